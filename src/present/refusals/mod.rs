//! Why a request was not carried out, as types that logic can match on, and in words.

mod faults;
mod objections;

use std::ops::RangeInclusive;

use itertools::Itertools;

pub use faults::{FailureNotice, Fault, ended_unread, rolled_back};

use super::parts::{mention, relative_time};
use super::words;
use crate::engine::{Refusal, View};
use crate::table::{GameId, IntervalError, Objection, QuietHoursError, UserId};

/// A request that is turned down. It displays as Markdown for the person who asked.
#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error(transparent)]
    Table(#[from] Objection),
    /// The rules' own refusal, which takes the board to explain.
    #[error("{}", words::refusal(.0, *.1))]
    Rules(Box<View>, Refusal),
    #[error("{0}")]
    Worded(String),

    // What was typed.
    #[error("`{0}` must be {1}.")]
    BadOption(&'static str, Expected),
    #[error(transparent)]
    Interval(#[from] IntervalError),
    #[error("I could not read that. Try “3 days”, “until Monday”, “until 3 May” or “back”.")]
    UnreadableAbsence,
    #[error(transparent)]
    QuietHours(#[from] QuietHoursError),

    // Limits.
    #[error(
        "This channel already has a game. Use a thread or another channel, or finish that game \
         with `/game end`."
    )]
    ChannelTaken,
    #[error(
        "{} already sits in {limit} unfinished games, which is the limit. `/games` lists them and \
         `/game end` ends one.",
        mention(*.user)
    )]
    TooManyGames { user: UserId, limit: usize },
    #[error("Notes hold up to {limit} characters. Yours are unchanged.")]
    NoteTooLong { limit: usize },
    #[error("You have called on the others very often just now. Try again {}; moves are never held back.", relative_time(*.again))]
    TooOften { again: jiff::Timestamp },
    #[error("Only you can see this, since you have shown the channel a lot just now.")]
    KeptPrivate,
    /// By their names in Discord's settings.
    #[error("I cannot run a game here until a moderator grants me **{}**.", .0.iter().join("**, **"))]
    LacksPermissions(Vec<String>),

    // Finding the game and the command.
    #[error("There is no game here. `/game new` opens one, and `/games` lists yours.")]
    NoGameHere,
    #[error("You have several games. Use this command in the channel of one.")]
    SeveralGames,
    #[error("There is no game here. Use this command in a game's channel.")]
    NoGameToCopy,
    #[error("That game no longer exists.")]
    GameGone,
    #[error("That button's game is no longer played here. `/games` lists yours.")]
    StrayControl,
    #[error("I do not know that command. `/help` lists mine.")]
    UnknownCommand,
    #[error("I do not know that button. `/play` shows where the game stands.")]
    UnknownControl,
    #[error("I am too busy for that just now. Try again in a few seconds.")]
    Busy,

    // Opening and moving a game.
    #[error("Others cannot join a game in a DM. Use `/game solo`, or a server's channel.")]
    LobbyInDm,
    #[error("I could not open a thread here. Make one yourself and use the command there.")]
    NoThread,
    #[error("I cannot post in this private thread. Mention me here to let me in, and try again.")]
    OutsideThread,
    #[error("Pick one of the suggested games, or give its number.")]
    WhichGame,
    #[error("The other players could not follow the game into your DMs.")]
    OthersCannotFollow,
    #[error("A lobby that others have joined stays on its server. Open a new one here.")]
    LobbyStays,
    #[error("The channel that the table agreed on has a game by now, so this one stays here.")]
    DestinationTaken,
    #[error("You have no running game.")]
    NoRunningGame,

    // Seats and votes.
    #[error("A bot cannot take a seat, but `/away` lets the computer play yours.")]
    BotInSeat,
    #[error("Only its players or a moderator can end a game.")]
    NotYoursToEnd,
    #[error("Only a moderator can end a game without a vote.")]
    EndNeedsVote,
    #[error("Say with `by` how much to add, or with a minus how much to take away.")]
    FixByHowMuch,
    #[error("I cannot tell what to correct. Type a few words and pick a suggestion.")]
    FixWhat,

    // Playing and looking things up.
    #[error("You are not playing in this game, so you have no hand.")]
    NoHand,

    #[error("Pick the Class that pays.")]
    WhoPays,
    #[error("A forecast needs a running game. Use `/forecast` in the game's channel.")]
    ForecastNeedsGame,
    #[error("That game's history is no longer kept.")]
    HistoryGone,
    #[error("This game has no turn on record yet. `/log` tells what has happened.")]
    NoTurnsOnRecord,
    #[error("Others are still playing, so you can have your review once the game is over.")]
    ReviewTooEarly,
    #[error("This game has no turn of yours on record to review.")]
    NothingToReview,
    #[error("Other people's records are shown only in a server, for the games played there.")]
    StatsNeedServer,
    #[error("I do not know that time zone. Type a large city, a country or an offset like UTC+2.")]
    UnknownZone,
    /// Each zone that may be meant, with its time.
    #[error("That could be several time zones. Which is yours?\n- {}\nGive its city to `/settings`.", .0.join("\n- "))]
    WhichZone(Vec<String>),

    // Saves and copies.
    #[error("Only this game's players or a moderator can take it back.")]
    NotYoursToRollBack,
    #[error("This game can be read again, so there is nothing to take back.")]
    ReadableAgain,
    #[error(
        "I cannot read this game or any of its last turns. Whoever hosts me can restore a backup, \
         or a moderator can end it."
    )]
    NoSpare(GameId),
    #[error("This game can still be read, or taken back to a turn that can. Try `/status`.")]
    NotBeyondRepair,
    #[error("Only this game's players or a moderator can report on it.")]
    NotYoursToReport,
    #[error("The file holds everybody's cards, so it is offered once the game is over.")]
    DownloadTooEarly,
    #[error("There is no game or report with that id.")]
    NoSuchReport,
}

impl From<&str> for Denial {
    fn from(text: &str) -> Self {
        Self::Worded(text.into())
    }
}

impl From<String> for Denial {
    fn from(text: String) -> Self {
        Self::Worded(text)
    }
}

/// What a command's option takes.
#[derive(Debug, derive_more::Display)]
pub enum Expected {
    #[display("text of at most {_0} characters")]
    Text(usize),
    #[display("one of the choices offered")]
    Choice,
    #[display("a number from {} to {}", _0.start(), _0.end())]
    Integer(RangeInclusive<i64>),
    #[display("True or False")]
    Flag,
    #[display("a person")]
    Person,
}
