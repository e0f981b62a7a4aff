-- Format 3 keeps a full record, and saves a draft in the snapshot alone. The upgrade also gives
-- each row of drafted_answers to its snapshot, drops that table, and fills in results.

-- Append-only, numbered from 0: when each move was published, and by whom.
CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user   INTEGER, -- who held the seat; NULL for the computer, and once they are forgotten
    format INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- The game at the start of each turn, numbered from 0. Every twentieth is packed alone, and is
-- the Zstandard dictionary of the nineteen after it.
CREATE TABLE turns (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    format INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- How each finished game came out for each person who held a seat in it.
CREATE TABLE results (
    user       INTEGER NOT NULL,
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    role       TEXT NOT NULL,
    vp         INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    played_out INTEGER NOT NULL, -- 0 if the game was ended early
    own_moves  INTEGER NOT NULL, -- those of the seat's moves that this person or their orders made
    seat_moves INTEGER NOT NULL, -- 0 if the game was played before format 3
    ended_at   INTEGER NOT NULL,
    PRIMARY KEY (user, game, role)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_game ON results (game);
