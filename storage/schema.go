package storage

// migrations take a file from the format version of their index to the next. Released ones never change.
var migrations = []string{format1, format2}

// Each row's data column holds the whole record as JSON; the other columns serve lists and foreign keys.
const format1 = `
CREATE TABLE encounters (
	id   TEXT PRIMARY KEY,
	name TEXT NOT NULL,
	map  TEXT REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
	data TEXT NOT NULL
) STRICT;

CREATE TABLE campaign (
	id             INTEGER PRIMARY KEY CHECK (id = 1),
	open_encounter TEXT REFERENCES encounters DEFERRABLE INITIALLY DEFERRED,
	data           TEXT NOT NULL
) STRICT;

CREATE TABLE pictures (
	id    TEXT PRIMARY KEY,
	bytes BLOB NOT NULL
) STRICT;

CREATE TABLE pages (
	id    TEXT PRIMARY KEY,
	title TEXT NOT NULL,
	data  TEXT NOT NULL
) STRICT;

CREATE TABLE characters (
	id        TEXT PRIMARY KEY,
	name      TEXT NOT NULL,
	kind      TEXT NOT NULL CHECK (kind IN ('pc', 'npc', 'copy')),
	tags      TEXT NOT NULL,
	alias     TEXT NOT NULL,
	presence  TEXT NOT NULL,
	portrait  TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
	unsettled INTEGER NOT NULL,
	data      TEXT NOT NULL
) STRICT;
CREATE INDEX characters_by_portrait ON characters (portrait) WHERE portrait IS NOT NULL;

CREATE TABLE combatants (
	id        TEXT PRIMARY KEY,
	encounter TEXT NOT NULL REFERENCES encounters DEFERRABLE INITIALLY DEFERRED,
	character TEXT REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
	data      TEXT NOT NULL
) STRICT;
CREATE INDEX combatants_by_encounter ON combatants (encounter);
CREATE INDEX combatants_by_character ON combatants (character);

CREATE TABLE maps (
	id      TEXT PRIMARY KEY,
	picture TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
	data    TEXT NOT NULL
) STRICT;

CREATE TABLE marks (
	id   TEXT PRIMARY KEY,
	map  TEXT NOT NULL REFERENCES maps DEFERRABLE INITIALLY DEFERRED,
	data TEXT NOT NULL
) STRICT;
CREATE INDEX marks_by_map ON marks (map);

CREATE TABLE fog (
	id       TEXT PRIMARY KEY REFERENCES encounters DEFERRABLE INITIALLY DEFERRED,
	by_sight INTEGER NOT NULL,
	data     TEXT NOT NULL
) STRICT;

CREATE TABLE log (
	id    INTEGER PRIMARY KEY,
	kind  TEXT NOT NULL,
	night INTEGER NOT NULL,
	words TEXT NOT NULL,
	data  TEXT NOT NULL
) STRICT;
CREATE INDEX log_by_night ON log (night);
-- A search reads this alone, and not the far larger rows.
CREATE INDEX log_words ON log (id, kind, words);

-- Outside undo, and without a foreign key, so that a deletion that is undone finds its row again.
CREATE TABLE printed (
	character   TEXT PRIMARY KEY,
	fingerprint TEXT NOT NULL
) STRICT;

-- data holds the rows that the step replaced or, once it is undone, the rows that it wrote.
CREATE TABLE undo (
	id     INTEGER PRIMARY KEY,
	undone INTEGER NOT NULL,
	label  TEXT NOT NULL,
	data   TEXT NOT NULL
) STRICT;
CREATE INDEX undo_by_state ON undo (undone, id);

-- Every transaction draws a new value, so two files with the same one hold the same campaign in the same state.
CREATE TABLE stamp (value TEXT NOT NULL) STRICT;
INSERT INTO stamp VALUES ('');
`

// format2 is not released yet, so a change to the format goes at its end.
const format2 = `
-- These three are outside undo. See Identity.
CREATE TABLE identity (
	id            TEXT NOT NULL,
	from_format_1 INTEGER NOT NULL
) STRICT;
INSERT INTO identity SELECT lower(hex(randomblob(16))), user_version = 1 FROM pragma_user_version;

CREATE TABLE paths (
	id   INTEGER PRIMARY KEY,
	path TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE past_stamps (value TEXT NOT NULL) STRICT;

-- Format 1 showed the players whichever scene was open. That one is live, unless it was still being prepared.
UPDATE campaign SET data = json_set(data, '$.live', open_encounter)
WHERE open_encounter IN (SELECT id FROM encounters WHERE data ->> 'lineup' IS NOT NULL);
UPDATE undo SET data = json_set(data, '$.campaign.live', data ->> '$.campaign.open')
WHERE data ->> '$.campaign.open' IN (
	SELECT id FROM encounters WHERE data ->> 'lineup' IS NOT NULL
	UNION SELECT key FROM undo AS step, json_each(step.data, '$.encounters') WHERE value ->> 'round' > 0);

CREATE TABLE handouts (
	id        TEXT PRIMARY KEY,
	picture   TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
	thumbnail TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
	data      TEXT NOT NULL
) STRICT;

ALTER TABLE characters ADD COLUMN vehicle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN ours INTEGER NOT NULL DEFAULT 0;
`
