//! Carries a request out. Everything here blocks, and runs off the async threads.
//!
//! It reads in one direction: a [`request`] comes in, [`route`] hands it to one of the [`topics`],
//! [`saving`] stores the changed game with the letters that [`outbox`] writes for it, and
//! [`delivery`] turns each letter into messages. [`schedule`] does what nobody asks for.

mod clock;
mod deal_mail;
mod delivery;
mod failure;
pub mod limits;
mod local;
mod outbox;
mod request;
mod route;
mod saving;
mod schedule;
mod slow_work;
mod table_mail;
#[cfg(test)]
mod tests;
mod topics;

use std::sync::Arc;

use jiff::Timestamp;

pub use clock::Clock;
pub use failure::{Failure, Result};
pub use local::{Arrival, LocalChannel};
pub use request::{
    Account, Argument, Arguments, ChannelKind, Input, Permission, Press, Request, Response,
};
pub use saving::{Archive, Chat, Games, Offline, Settings};
pub use schedule::keep_schedule;
pub use topics::{Command, Parameter, ParameterKind};

pub use crate::store::Place;
use crate::store::Store;
use slow_work::SlowWork;

pub struct Host {
    pub games: Games,
    commands: Vec<Command>,
    slow_work: SlowWork,
    started_at: Timestamp,
}

impl Host {
    pub fn new(
        store: Store,
        chat: impl Chat + 'static,
        settings: Settings,
    ) -> std::io::Result<Self> {
        Ok(Self {
            started_at: settings.clock.now(),
            games: Games::new(store, chat, settings),
            commands: topics::commands(),
            slow_work: SlowWork::start()?,
        })
    }

    /// The way in from async code: starts `work` at once, on a thread that may block.
    pub fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> impl Future<Output = T> {
        let (host, span) = (self.clone(), tracing::Span::current());
        let task = tokio::task::spawn_blocking(move || span.in_scope(|| work(&host)));
        async {
            match task.await {
                Ok(value) => value,
                Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
                // The process is ending.
                Err(_) => std::future::pending().await,
            }
        }
    }

    pub fn started_at(&self) -> Timestamp {
        self.started_at
    }

    pub fn store(&self) -> &Store {
        &self.games.store
    }

    pub fn now(&self) -> Timestamp {
        self.games.now()
    }
}
