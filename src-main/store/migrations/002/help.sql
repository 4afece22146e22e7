-- How much help was taken, as a JSON object of counts by kind. NULL if none was, or if only the mark was kept.
ALTER TABLE plays ADD COLUMN help TEXT CHECK (json_valid(ifnull(help, '{}')));
-- That of the attempts that helped_steps covers.
ALTER TABLE plays ADD COLUMN earlier_help TEXT CHECK (json_valid(ifnull(earlier_help, '{}')));
ALTER TABLE helped_boards ADD COLUMN help TEXT CHECK (json_valid(ifnull(help, '{}')));
ALTER TABLE scores ADD COLUMN help TEXT CHECK (json_valid(ifnull(help, '{}')));
ALTER TABLE solutions ADD COLUMN help TEXT CHECK (json_valid(ifnull(help, '{}')));
ALTER TABLE snapshots ADD COLUMN help TEXT CHECK (json_valid(ifnull(help, '{}')));
