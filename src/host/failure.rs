//! Why a request was not carried out. Whatever the reason, nothing was changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use super::care;
use crate::present::screen::Screen;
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

/// A failure as it is told to people.
#[derive(Serialize, Deserialize)]
pub(super) struct Trouble {
    pub text: String,
    /// The game that they may take back to its last good turn.
    rollback: Option<GameId>,
}

impl Trouble {
    pub fn screen(self) -> Screen {
        Screen::new(self.text).buttons(self.rollback.map(care::rollback_button))
    }
}

impl Failure {
    /// Logs what is not the asker's doing, under an id that they are given too.
    pub(super) fn explain(self) -> Trouble {
        let (what, rollback) = match &self {
            Self::Refused(text) => return Trouble { text: text.clone(), rollback: None },
            Self::Store(store::Error::Full) => ("My disk is full, so I could not save that.", None),
            Self::Store(store::Error::Locked) => {
                ("My database is locked, so I could not save that. Try again in a moment.", None)
            }
            Self::Store(_) => ("My database failed, so I could not do that.", None),
            Self::Unreadable(_, Unreadable::Newer(_)) => {
                ("This game was saved by a newer release of mine, so I cannot read it.", None)
            }
            Self::Unreadable(game, _) => ("I cannot read this game as it was saved.", Some(*game)),
            Self::Bug(_) => ("Something went wrong on my side.", None),
        };
        let id = new_reference();
        tracing::error!(error_id = id, "{self:#}");
        let text =
            format!("{what} Nothing has changed. For whoever hosts me, this is error `{id}`.");
        Trouble { text, rollback }
    }
}

/// An id that is easy to read out and to find in a log.
pub(super) fn new_reference() -> String {
    format!("{:04X}-{:04X}", rand::random::<u16>(), rand::random::<u16>())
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
