-- Version 3. Tables come before those that refer to them. Times are Unix seconds.
-- A clock can be set back, so a column named `..._after` holds the number of the last attempt made
-- before something happened.

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    paused INTEGER NOT NULL DEFAULT 0,
    -- The activity that the teacher last sent to everyone, and when.
    sent TEXT,
    sent_at REAL NOT NULL DEFAULT 0 CHECK (sent_at BETWEEN 0 AND 1e10),
    opened_at REAL NOT NULL,
    sent_after INTEGER NOT NULL DEFAULT 0,
    -- How many times anything was sent.
    sendings INTEGER NOT NULL DEFAULT 0,
    -- Tells this class's homework from another's.
    home_key TEXT NOT NULL DEFAULT (lower(hex(randomblob(4))))
) STRICT;

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- A hash of the cookie of the browser that holds this name.
    device TEXT UNIQUE,
    seen_at REAL NOT NULL DEFAULT 0 CHECK (seen_at BETWEEN 0 AND 1e10),
    team INTEGER,
    activity TEXT NOT NULL DEFAULT 'home',
    -- The class's code as that browser gave it.
    joined_with TEXT NOT NULL DEFAULT '',
    moved_after INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class_id);

-- What a pupil's screens would keep in a browser, such as the practice record.
CREATE TABLE stored (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (pupil_id, key)
) STRICT;

CREATE TABLE attempts (
    -- Its number, which gives the order.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    time REAL NOT NULL CHECK (time BETWEEN 0 AND 1e10),
    source TEXT NOT NULL,
    -- Empty for a puzzle, whose fact is its activity.
    skill TEXT NOT NULL,
    fact TEXT NOT NULL,
    answer TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    aided INTEGER NOT NULL,
    is_first INTEGER NOT NULL,
    mistake TEXT,
    -- The attempt's own id, which it has wherever it is stored.
    uid TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX attempts_by_pupil ON attempts (pupil_id);
CREATE INDEX attempts_by_skill ON attempts (pupil_id, skill);
CREATE INDEX attempts_by_time ON attempts (time);

CREATE TABLE work (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    activity TEXT NOT NULL,
    set_at REAL NOT NULL CHECK (set_at BETWEEN 0 AND 1e10),
    due TEXT NOT NULL,
    set_after INTEGER NOT NULL,
    -- If not, it is for the pupils in `given`.
    is_for_all INTEGER NOT NULL,
    -- The group that they were when it was set, if they were one.
    group_name TEXT NOT NULL
) STRICT;

-- Work stays with the pupils who got it, whichever group they are in later.
CREATE TABLE given (
    work_id INTEGER NOT NULL REFERENCES work ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (work_id, pupil_id)
) STRICT, WITHOUT ROWID;

-- What a pupil was sent in place of the class's `sent`.
CREATE TABLE sent_apart (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    sent TEXT NOT NULL,
    sent_at REAL NOT NULL CHECK (sent_at BETWEEN 0 AND 1e10),
    sent_after INTEGER NOT NULL
) STRICT;

-- Pupils who are taught together. Those who share a table at a game are a `team`.
CREATE TABLE teaching_groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- What it was proposed for; empty if the teacher made it.
    need TEXT NOT NULL
) STRICT;

CREATE TABLE members (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES teaching_groups ON DELETE CASCADE
) STRICT;

-- How far a pupil has got with set work. It changes in one transaction with the attempt.
CREATE TABLE headway (
    work_id INTEGER NOT NULL REFERENCES work ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    done INTEGER NOT NULL,
    finished_at REAL CHECK (finished_at BETWEEN 0 AND 1e10),
    PRIMARY KEY (work_id, pupil_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX headway_by_pupil ON headway (pupil_id);

-- Where a game starts: a saved game with no names, and any moves already made.
CREATE TABLE positions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    game TEXT NOT NULL,
    saved TEXT NOT NULL
) STRICT;

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    position_id INTEGER NOT NULL REFERENCES positions ON DELETE CASCADE,
    is_over INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX matches_by_position ON matches (position_id);

-- A seat holds a pupil or a robot of some level.
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    place INTEGER NOT NULL,
    pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE,
    level INTEGER CHECK (level BETWEEN 1 AND 4),
    CHECK ((pupil_id IS NULL) != (level IS NULL)),
    PRIMARY KEY (match_id, place)
) STRICT;
CREATE INDEX seats_by_pupil ON seats (pupil_id);

-- The key is what keeps a move from being applied twice.
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT;

-- What holds for the whole computer, such as the address of the site for homework.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- How much of each copy of homework has been taken in.
CREATE TABLE handed_in (
    copy TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    taken INTEGER NOT NULL
) STRICT;
