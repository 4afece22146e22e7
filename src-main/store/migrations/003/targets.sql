-- The engine's best game on a board, which the player's scores are measured against.
CREATE TABLE engine_games (
  game TEXT NOT NULL,
  -- The plain form of the board's ID.
  board TEXT NOT NULL,
  score INTEGER NOT NULL,
  -- Whether no game scores better.
  proven INTEGER NOT NULL,
  moves TEXT NOT NULL,
  PRIMARY KEY (game, board)
) STRICT;

-- Boards imported from a text file of IDs. Bests belong to the boards, and are read from the scores.
CREATE TABLE board_sets (
  uuid TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  title TEXT NOT NULL,
  -- The title before any renaming, by which a longer copy of the file finds the set.
  imported_as TEXT NOT NULL,
  -- JSON: each board's ID and title, in order.
  boards TEXT NOT NULL
) STRICT;
