-- A mistake to practise. It holds its whole position, so it outlives the play and the pack that it came from.
CREATE TABLE exercises (
  -- A hash of the position, however that was reached.
  key TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  game_id TEXT NOT NULL,
  setup TEXT NOT NULL,
  moves TEXT NOT NULL,
  -- JSON: the goal, the move played, the best line found, and the cost.
  finding TEXT NOT NULL,
  -- Right answers in a row.
  streak INTEGER NOT NULL DEFAULT 0,
  -- NULL once it is learnt.
  due_at INTEGER,
  answered_at INTEGER NOT NULL DEFAULT 0,
  -- The row stays, so that a later review or merge does not bring it back.
  removed INTEGER NOT NULL DEFAULT 0
) STRICT;
