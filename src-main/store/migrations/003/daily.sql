-- A day's board is kept from when it is first opened, since a later release may make a different one for that date.
CREATE TABLE daily_boards (
  game TEXT NOT NULL,
  -- YYYY-MM-DD.
  date TEXT NOT NULL CHECK (date IS date(date)),
  -- JSON: the game ID, the set-up, the pars and their solutions.
  board TEXT NOT NULL CHECK (json_valid(board)),
  -- Only these count for the streak. The result itself is in puzzle_results.
  won_on_the_day INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (game, date)
) STRICT;
