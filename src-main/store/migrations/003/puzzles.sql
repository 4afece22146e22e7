-- The best result on each puzzle: a lesson, a daily board or a board of a set.
CREATE TABLE puzzle_results (
  -- KIND:NAME.
  key TEXT PRIMARY KEY,
  -- 0 for bronze, 1 for silver and 2 for gold.
  medal INTEGER NOT NULL CHECK (medal BETWEEN 0 AND 2),
  value INTEGER NOT NULL,
  -- 1 where a higher value is better, and -1 where a lower one is.
  direction INTEGER NOT NULL,
  par INTEGER,
  helped INTEGER NOT NULL,
  help TEXT
) STRICT;
