//! Limits on what one person can make the bot keep. `docs/hosting.md` states them.

/// Unfinished games in which one person may sit.
pub const GAMES_PER_PERSON: usize = 50;

/// Characters in a game's name.
pub const NAME_LENGTH: usize = 80;

/// Characters in one person's notes on one game.
pub const NOTE_LENGTH: usize = 4000;

/// The size of a file that `import` reads. A whole game takes a few MiB.
pub const ARCHIVE_MIB: u64 = 32;
