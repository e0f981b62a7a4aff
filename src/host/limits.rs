//! Limits on what one person can make the bot keep or do. `docs/hosting.md` states them.

use jiff::SignedDuration;

/// Unfinished games in which one person may sit.
pub const GAMES_PER_PERSON: usize = 50;

/// Characters in a game's name.
pub const NAME_LENGTH: usize = 80;

/// Characters in one person's notes on one game.
pub const NOTE_LENGTH: usize = 4000;

/// The size of a file that `import` reads. A whole game takes a few MiB.
pub const ARCHIVE_MIB: u64 = 32;

/// How often one person may call on a table other than by a move: this many times at once, and
/// then once in [`BETWEEN_CALLS`].
pub const CALLS_AT_ONCE: i32 = 12;
pub const BETWEEN_CALLS: SignedDuration = SignedDuration::from_mins(5);

/// How long a lobby that never started is kept after its last change.
pub const LOBBY_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
