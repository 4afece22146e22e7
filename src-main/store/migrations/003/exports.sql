-- The solutions that have been exported as improvements. Each keeps its measures, so that removing the solution does not
-- make a worse one look new.
CREATE TABLE exported_solutions (
  key TEXT NOT NULL,
  id TEXT NOT NULL,
  moves INTEGER NOT NULL,
  pushes INTEGER NOT NULL,
  box_lines INTEGER NOT NULL,
  box_changes INTEGER NOT NULL,
  pushing_sessions INTEGER NOT NULL,
  player_lines INTEGER NOT NULL,
  PRIMARY KEY (key, id)
) STRICT;
