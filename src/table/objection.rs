//! Why a table will not do what was asked. An objection changes nothing.

use jiff::Timestamp;

use crate::engine::{Refusal, SetupError};
use crate::script::{Misfit, MisfitCause};

/// `present/refusals/` has the words for each.
#[derive(Debug, PartialEq, derive_more::From)]
pub enum Objection {
    NotStarted,
    Started,
    Over,
    Paused,
    NotSeated,
    AlreadySeated,
    SeatTaken,
    Full,
    NoSuchSeat,
    EmptySeats,
    NobodyPlays,
    Unconfirmed,
    #[from]
    Setup(SetupError),
    Stale,
    NotYours,
    #[from]
    Refused(Refusal),
    Conflict,
    Away,
    OutOfReach,
    VoteClosed,
    NoVote,
    /// With the number of the vote that is open.
    AlreadyProposed(u32),
    AlreadySo,
    /// With the time from which they could be replaced, if the game is waiting for them.
    NotAbsent(Option<Timestamp>),
    ExpectedBack(Timestamp),
    AlreadyLent,
    OwnSeat,
    NotYourSeat,
    NotOpener,
    NotDeserted,
    NobodyToNudge,
    NudgedLately(Timestamp),
    NobodyThere,
    NotOffered,
    NoRematch,
    BreaksPromise,
    NoDealPartner,
    NoOfferDraft,
    EmptyOffer,
    CannotBeMet,
    TooManyPromises(usize),
    TooManyDeals(usize),
    OfferClosed,
    NotYourOffer,
    NotYourBill,
    TooLong(usize),
    NoPlan,
    CannotPlan,
    PlanOvertaken,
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
