//! Why a request was not carried out. Whatever the reason, nothing was changed.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use crate::engine::{Refusal, View};
use crate::present::controls::{RecoveryControl, button};
use crate::present::parts::Screen;
use crate::present::words;
use crate::store::{self, Unreadable};
use crate::table::{GameId, Objection};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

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

impl From<Objection> for Failure {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::Refused(Refusal::Unexpected) => Self::Bug(Refusal::Unexpected.into()),
            objection => Self::Refused(objection.to_string()),
        }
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

/// A failure as it is told to people.
#[derive(Serialize, Deserialize)]
pub(super) struct FailureNotice {
    pub text: String,
    /// The game that they may take back to its last good turn.
    rollback: Option<GameId>,
}

impl FailureNotice {
    pub fn screen(self) -> Screen {
        let go_back =
            |game| button(game, RecoveryControl::Rollback, "Go back to the last good turn");
        Screen::new(self.text).buttons(self.rollback.map(go_back))
    }
}

impl Failure {
    /// Logs what is not the asker's doing, under an id that they are given too.
    pub(super) fn explain(self) -> FailureNotice {
        let (what, rollback) = match &self {
            Self::Refused(text) => return FailureNotice { text: text.clone(), rollback: None },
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
        FailureNotice { text, rollback }
    }
}

/// An id that is easy to read out and to find in a log.
pub(super) fn new_reference() -> String {
    format!("{:04X}-{:04X}", rand::random::<u16>(), rand::random::<u16>())
}

/// An objection in words, which for the rules' own takes the board to explain.
pub fn explained(view: &View, objection: Objection) -> Failure {
    match objection {
        Objection::Refused(refusal) if refusal != Refusal::Unexpected => {
            Failure::Refused(words::refusal(view, refusal))
        }
        other => other.into(),
    }
}

/// Turns a request down with a private message.
pub fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(Failure::Refused(reason.into()))
}

/// Keeps a panic within the work that caused it. That is sound because a table is changed on a
/// copy, which is dropped unsaved.
pub(super) fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow::anyhow!("panic").into()))
}
