-- Times are milliseconds since 1970. A packed column is gzipped JSON.

-- What can be asked about a game without opening it. Derived from its snapshot at every save.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild      INTEGER, -- NULL in a direct conversation
    channel    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    stage      TEXT NOT NULL CHECK (stage IN ('lobby', 'playing', 'over')),
    due_at     INTEGER, -- the next reminder or automatic turn
    stalled    INTEGER NOT NULL DEFAULT 0, -- whether that work has failed and the table was told
    changed_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_game_per_channel ON games (channel) WHERE stage != 'over';
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE members (
    user    INTEGER NOT NULL,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    awaited INTEGER NOT NULL,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_game ON members (game);

-- The truth about a game.
CREATE TABLE snapshots (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    format   INTEGER NOT NULL,
    packed   BLOB NOT NULL
) STRICT;

-- The snapshots of the last few turns, in case the present one cannot be read.
CREATE TABLE spares (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    format   INTEGER NOT NULL,
    packed   BLOB NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT;

-- Positions that an undo can return to. They go when the game ends.
CREATE TABLE checkpoints (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    format INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- Append-only, numbered from 0. It names roles, never users.
CREATE TABLE history (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    format INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- Messages that are owed. A lane is one channel or one person, and is sent in order of id.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    lane       TEXT NOT NULL CHECK (lane IN ('channel', 'person')),
    target     INTEGER NOT NULL,
    placement  TEXT NOT NULL, -- JSON: a new message, or an edit of a remembered one
    nonce      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    pages_sent INTEGER NOT NULL DEFAULT 0,
    format     INTEGER NOT NULL,
    packed     BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane, target);
CREATE INDEX outbox_by_game ON outbox (game);

-- The last message known to have arrived in each lane.
CREATE TABLE lanes (
    lane    TEXT NOT NULL,
    target  INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (lane, target)
) STRICT, WITHOUT ROWID;

-- Posts that may be edited later.
CREATE TABLE posts (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot    TEXT NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (game, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    user        INTEGER PRIMARY KEY,
    preferences TEXT, -- JSON
    dm_channel  INTEGER
) STRICT;

CREATE TABLE notes (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (user, game)
) STRICT;

-- A game as it stood when a player reported a fault.
CREATE TABLE reports (
    id          TEXT PRIMARY KEY,
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    created_at  INTEGER NOT NULL,
    history_len INTEGER NOT NULL,
    format      INTEGER NOT NULL,
    packed      BLOB NOT NULL
) STRICT;
CREATE INDEX reports_by_game ON reports (game, created_at);
