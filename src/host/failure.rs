//! Why a request was not carried out. Whatever the reason, nothing was changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::store::{self, Unreadable};
use crate::table::GameId;

pub type Outcome<T> = Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A sentence for the person who asked, in Markdown.
    #[error("{0}")]
    Refused(String),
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
            store::Error::ChannelTaken => Self::Refused(
                "This channel already has a game. Use a thread or another channel, or finish \
                 that game with `/game end`."
                    .into(),
            ),
            error => Self::Store(error),
        }
    }
}

/// Turns a request down with a private message.
pub fn refuse<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Failure::Refused(reason.into()))
}

/// Keeps a panic within the work that caused it. That is sound because a table is changed on a
/// copy, which is dropped unsaved.
pub(super) fn contain<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow::anyhow!("panic").into()))
}
