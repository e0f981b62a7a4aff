//! Why a request was not carried out. Whatever the reason, nothing was changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::{Refusal, View};
pub(super) use crate::present::refusals::FailureNotice;
use crate::present::refusals::{Denial, Fault};
use crate::store::{self, Unreadable};
use crate::table::{GameId, Objection};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(Denial),
    #[error(transparent)]
    Store(store::Error),
    #[error("game {0} cannot be read: {1}")]
    Unreadable(GameId, Unreadable),
    /// A fault of the bot's own. It is logged, and the person gets an error id.
    #[error(transparent)]
    Bug(#[from] anyhow::Error),
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::ChannelTaken => Self::Refused(Denial::ChannelTaken),
            error => Self::Store(error),
        }
    }
}

impl From<Objection> for Failure {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::Refused(Refusal::Unexpected) => Self::Bug(Refusal::Unexpected.into()),
            objection => Self::Refused(objection.into()),
        }
    }
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        Self::Refused(denial)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Bug(error.into())
    }
}

/// For a row other than the snapshot, which no rollback would mend.
impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Self {
        Self::Bug(error.into())
    }
}

impl Failure {
    /// Logs what is not the asker's doing, under an id that they are given too.
    pub(super) fn explain(self) -> FailureNotice {
        let fault = match &self {
            Self::Refused(denial) => return FailureNotice::of_denial(denial),
            Self::Store(store::Error::Full) => Fault::DiskFull,
            Self::Store(store::Error::Locked) => Fault::DatabaseLocked,
            Self::Store(_) => Fault::DatabaseFailed,
            Self::Unreadable(_, Unreadable::Newer(_)) => Fault::NewerSave,
            Self::Unreadable(game, _) => Fault::DamagedSave(*game),
            Self::Bug(_) => Fault::Bug,
        };
        let id = new_reference();
        tracing::error!(error_id = id, "{self:#}");
        FailureNotice::of_fault(fault, &id)
    }
}

/// An id that is easy to read out and to find in a log.
pub(super) fn new_reference() -> String {
    format!("{:04X}-{:04X}", rand::random::<u16>(), rand::random::<u16>())
}

/// An objection, with the board that it takes to explain one of the rules' own.
pub fn explained(view: &View, objection: Objection) -> Failure {
    match objection {
        Objection::Refused(refusal) if refusal != Refusal::Unexpected => {
            Failure::Refused(Denial::Rules(Box::new(view.clone()), refusal))
        }
        other => other.into(),
    }
}

/// Turns a request down with a private message.
pub fn refuse<T>(reason: impl Into<Denial>) -> Result<T> {
    Err(Failure::Refused(reason.into()))
}

/// Keeps a panic within the work that caused it. That is sound because a table is changed on a
/// copy, which is dropped unsaved.
pub(super) fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow::anyhow!("panic").into()))
}
