//! Loads a game, applies a request, saves it and notifies the table.
//!
//! Everything here blocks and runs off the async threads. [`flows`], [`lookup`] and [`care`]
//! hold the commands and controls; the rest is what they stand on.

mod archive;
mod care;
mod change;
mod clock;
mod command;
mod costly;
mod dispatch;
mod failure;
mod flows;
pub mod limits;
mod locks;
mod lookup;
mod mail;
mod recent;
mod request;
mod saving;
mod schedule;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod transcript;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use serde::de::DeserializeOwned;

pub use archive::Archive;
pub use change::{Change, Sitting};
pub use clock::Clock;
pub use command::{Command, Kind, Parameter};
pub use failure::{Failure, Outcome, refuse};
pub use request::{Account, Action, Control, Options, Permission, Request, Response, Value};
pub use schedule::keep_schedule;

use crate::store::{Lane, Packed, Store};
pub use crate::store::{Listing, Member, Place, Stage, Summary};
use crate::table::{ChannelId, GameId, Happening};

/// What the host needs from the chat service it runs on.
pub trait Chat: Send + Sync {
    /// The outbox has new letters in this lane.
    fn letters_await(&self, lane: Lane);
    /// Some game's due time has changed.
    fn schedule_changed(&self);
    fn open_thread(&self, parent: ChannelId, name: &str) -> anyhow::Result<ChannelId>;
}

/// For the subcommands that work on a database without Discord. A running bot finds what they
/// leave on its next round.
pub struct Offline;

impl Chat for Offline {
    fn letters_await(&self, _: Lane) {}

    fn schedule_changed(&self) {}

    fn open_thread(&self, _: ChannelId, _: &str) -> anyhow::Result<ChannelId> {
        anyhow::bail!("not connected to Discord")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub clock: Clock,
    /// Makes every deal the same, for tests.
    pub fixed_seed: Option<u64>,
    /// Whether posts carry the board. A picture that someone asks for is always drawn.
    pub pictures: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { clock: Clock::System, fixed_seed: None, pictures: true }
    }
}

pub struct Host {
    store: Store,
    chat: Box<dyn Chat>,
    settings: Settings,
    commands: Vec<Command>,
    locks: locks::Locks,
    recent: recent::Recent,
    costly: costly::Queue,
    forgetting: Mutex<()>,
    started_at: Timestamp,
}

impl Host {
    pub fn new(
        store: Store,
        chat: impl Chat + 'static,
        settings: Settings,
    ) -> std::io::Result<Self> {
        Ok(Self {
            store,
            chat: Box::new(chat),
            started_at: settings.clock.now(),
            forgetting: Mutex::default(),
            settings,
            commands: dispatch::commands(),
            locks: locks::Locks::default(),
            recent: recent::Recent::default(),
            costly: costly::Queue::start()?,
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

    /// For finding games, and for people's preferences and notes.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        self.settings.clock.now()
    }

    /// A seed for a deal or a reshuffle: from the operating system, unless it is fixed for tests.
    pub fn seed(&self) -> u64 {
        self.settings.fixed_seed.unwrap_or_else(rand::random)
    }

    pub fn seed_is_fixed(&self) -> bool {
        self.settings.fixed_seed.is_some()
    }

    /// Opens a public thread under a channel.
    pub fn open_thread(&self, parent: Place, name: &str) -> Outcome<Place> {
        match self.chat.open_thread(parent.channel, name) {
            Ok(channel) => Ok(Place { channel, ..parent }),
            Err(error) => {
                tracing::warn!(%error, "cannot open a thread");
                refuse(
                    "I could not open a thread here. Make one yourself and use the command there.",
                )
            }
        }
    }

    /// Runs slow work, such as a hint, on threads of its own. Refuses at once if too much waits.
    pub fn costly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        self.costly.run(costly::Urgency::AskedFor, work)
    }

    /// The history entries with these numbers, oldest first.
    pub fn history(&self, game: GameId, numbers: Range<u32>) -> Outcome<Vec<Happening>> {
        self.store.history(game, numbers)?.iter().map(unpack).collect()
    }

    /// A position saved by [`Change::checkpoint`].
    pub fn checkpoint<T: DeserializeOwned>(&self, game: GameId, number: u32) -> Outcome<Option<T>> {
        self.store.checkpoint(game, number)?.as_ref().map(unpack).transpose()
    }
}

fn unpack<T: DeserializeOwned>(packed: &Packed) -> Outcome<T> {
    Ok(packed.open().map_err(anyhow::Error::from)?)
}
