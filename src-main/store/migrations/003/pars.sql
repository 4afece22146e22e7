-- What the search for a level's par has come to. The rows are narrow, so that a whole library can be sorted by them.
CREATE TABLE pars (
  key TEXT PRIMARY KEY,
  -- The fewest known of each; NULL until a solution is found.
  moves INTEGER,
  pushes INTEGER,
  moves_proven INTEGER NOT NULL,
  pushes_proven INTEGER NOT NULL,
  in_one_solution INTEGER NOT NULL,
  -- How many positions the solver examined to find its first solution. NULL if it has found none by itself.
  positions INTEGER,
  -- How many of the background passes, each longer than the last, the level has had.
  passes INTEGER NOT NULL,
  -- Whether it needs no more: its par is proven or came with the app, or it has no solution.
  settled INTEGER NOT NULL
) STRICT;

-- The solution behind each par, replayed before it came here. These are not among the level's solutions.
CREATE TABLE par_solutions (
  key TEXT PRIMARY KEY REFERENCES pars (key) ON DELETE CASCADE,
  moves_lurd TEXT NOT NULL,
  pushes_lurd TEXT NOT NULL
) STRICT;
