-- The plays of a slot form one list, in which Undo and Redo step from game to game. A link to the previous play could
-- not hold two games that were started from the same one.
ALTER TABLE plays ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
UPDATE plays SET sequence = active_at;
ALTER TABLE plays DROP COLUMN previous;

-- For a play loaded from a save file, the play that was first saved.
ALTER TABLE plays ADD COLUMN copy_of TEXT;

-- Steps up to this number were made before or during a try that took help.
ALTER TABLE plays ADD COLUMN helped_steps INTEGER NOT NULL DEFAULT 0;

ALTER TABLE snapshots ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

-- Every later play of one of these boards counts as helped too.
CREATE TABLE helped_boards (
  game TEXT NOT NULL,
  -- The game ID in lower case; or the play's UUID, in a game of several players, where the ID names an empty board.
  board TEXT NOT NULL,
  PRIMARY KEY (game, board)
) STRICT;
INSERT INTO helped_boards
  SELECT game, lower(game_id) FROM plays WHERE helped AND game IN ('samegame', 'gripple')
  UNION SELECT game, lower(game_id) FROM scores WHERE helped AND game IN ('samegame', 'gripple');

-- A lost game held the winner's atoms. Whoever loses has none.
UPDATE scores SET score = 0 WHERE game = 'atoms' AND result = 'lost';
