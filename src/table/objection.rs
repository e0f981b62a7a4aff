//! Why a table will not do what was asked. An objection changes nothing.

use thiserror::Error;

use crate::engine::{Refusal, SetupError};
use crate::script::{Misfit, MisfitCause};

#[derive(Debug, Error, PartialEq)]
pub enum Objection {
    #[error("This game has not started yet.")]
    NotStarted,
    #[error("This game has already started.")]
    Started,
    #[error("This game is over.")]
    Over,
    #[error("This game is paused. Any player can go on with `/game resume`.")]
    Paused,
    #[error("Only the people playing this game can do that.")]
    NotSeated,
    #[error("One person holds one seat, and that person already has theirs.")]
    AlreadySeated,
    #[error("That seat is not free.")]
    SeatTaken,
    #[error("Every seat is taken.")]
    Full,
    #[error("That role is not part of this game.")]
    NoSuchSeat,
    #[error("Every seat needs a player first.")]
    EmptySeats,
    #[error("At least one seat needs a person in it.")]
    NobodyPlays,
    #[error("The rules were changed, and not everyone seated has agreed yet.")]
    Unconfirmed,
    #[error("That cannot be set up: {0}.")]
    Setup(#[from] SetupError),
    #[error("That question is no longer open, so nothing changed.")]
    Stale,
    #[error("That question is for another player, so nothing changed.")]
    NotYours,
    #[error("The rules do not allow that.")]
    Refused(#[from] Refusal),
    #[error(
        "Those picks do not go together, so nothing changed. Pick one for each thing, within what you have."
    )]
    Conflict,
    #[error("The computer is playing your seat. Take it back first, with `/away for:back`.")]
    Away,
    #[error("That move can no longer be taken back.")]
    OutOfReach,
    #[error("That vote is closed.")]
    VoteClosed,
    #[error("You have no say in this vote.")]
    NoVote,
    #[error("The table is already voting on that.")]
    AlreadyProposed,
    #[error(
        "The table can replace a player after three missed reminders. A moderator need not wait."
    )]
    NotAbsent,
    #[error("No person holds that seat.")]
    NobodyThere,
    #[error("That seat is not on offer to you.")]
    NotOffered,
    #[error("A rematch needs a game that was played and is over.")]
    NoRematch,
}

impl From<Misfit> for Objection {
    fn from(misfit: Misfit) -> Self {
        match misfit.cause {
            MisfitCause::Refused(refusal) if misfit.step == 0 => Self::Refused(refusal),
            MisfitCause::NotAsked if misfit.step == 0 => Self::Stale,
            _ => Self::Conflict,
        }
    }
}
