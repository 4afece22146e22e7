-- The encoding that a pack's file was read in. NULL for a pack from before this format.
ALTER TABLE packs ADD COLUMN encoding TEXT;
-- The file's SHA-256, and the file itself, deflated, so that it can be read in another encoding. NULL if it is ASCII.
ALTER TABLE packs ADD COLUMN source_digest TEXT;
ALTER TABLE packs ADD COLUMN source BLOB;

-- played or assisted, if an export said so: the origin that an imported solution has while it counts as the player's.
ALTER TABLE solutions ADD COLUMN exported_origin TEXT;
