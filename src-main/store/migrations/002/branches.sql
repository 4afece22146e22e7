-- JSON: the names of a play's branches, by the step that ended each when it was named. An empty name was taken away.
ALTER TABLE plays ADD COLUMN branch_names TEXT NOT NULL DEFAULT '{}';
