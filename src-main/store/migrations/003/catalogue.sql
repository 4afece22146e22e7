-- A level's difficulty, once it has been rated.
CREATE TABLE ratings (
  key TEXT PRIMARY KEY,
  -- NULL if it has no solution.
  difficulty INTEGER CHECK (difficulty BETWEEN 1 AND 100)
) STRICT;

-- What the player has marked a level with. A level that has neither has no row.
CREATE TABLE level_marks (
  key TEXT PRIMARY KEY,
  favourite INTEGER NOT NULL,
  -- Joined by commas, which no tag holds.
  tags TEXT NOT NULL
) STRICT;

-- The group that the player has put a pack in.
ALTER TABLE packs ADD COLUMN group_name TEXT;
