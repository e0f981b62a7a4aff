//! Translates interactions for `host`, and delivers its messages. The only serenity.
//!
//! Serenity holds the gateway. Everything the bot sends goes through [`rest`], because serenity's
//! own limiter can be pointed at no other server and repeats no failed request.

mod courier;
mod gateway;
mod interaction;
mod limiter;
mod mentions;
mod payload;
mod responder;
mod rest;
mod retry;
mod setup;
mod uploads;

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::ChannelType;
use tokio::runtime::Handle;
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::error::Elapsed;

pub use rest::{Error, Rest, Token};
pub use setup::Application;

use crate::host::{self, ChannelKind, Chat, Host, Settings};
use crate::present::parts::{Screen, shorten};
use crate::store::{Lane, Store};
use crate::table::ChannelId;
use mentions::Mentions;
use rest::Call;

/// How long a stopping bot goes on sending. What is left goes out after the next start.
const GRACE: Duration = Duration::from_secs(10);

/// What answering an interaction and sending a letter both need.
struct Bot {
    host: Arc<Host>,
    rest: Arc<Rest>,
    mentions: Mentions,
}

impl Bot {
    /// The messages that a screen is sent as.
    fn pages(&self, mut screen: Screen) -> Vec<Screen> {
        self.mentions.add_to(&mut screen);
        screen.pages()
    }
}

/// Runs the bot until it is told to stop, or Discord will not have it.
pub async fn serve(rest: Rest, store: Store, settings: Settings) -> anyhow::Result<()> {
    let rest = Arc::new(rest);
    let (letters, lanes) = mpsc::unbounded_channel();
    let rescheduled = Arc::new(Notify::new());
    let chat = Discord {
        rest: rest.clone(),
        runtime: Handle::current(),
        letters,
        rescheduled: rescheduled.clone(),
    };
    let host = Arc::new(Host::new(store, chat, settings)?);

    let application = retry::insist(|| Application::fetch(&rest)).await?;
    let mentions = setup::register(&rest, &application, host.commands()).await?;
    tracing::info!("invite {} to a server with {}", application.name, application.invite_link());
    let bot = Arc::new(Bot { host: host.clone(), rest: rest.clone(), mentions });
    let mut gateway = gateway::Gateway::open(bot.clone()).await?;

    let (stop_work, work_stopped) = watch::channel(());
    let (stop_sending, sending_stopped) = watch::channel(());
    let work = tokio::spawn(host::keep_schedule(host, rescheduled, work_stopped));
    let sending = tokio::spawn(courier::run(bot, lanes, sending_stopped));

    let outcome = tokio::select! {
        outcome = gateway.run() => outcome,
        outcome = stop_signal() => outcome.map_err(Into::into),
        () = rest.token_rejected() => Err(Error::TokenRejected.into()),
    };
    tracing::info!("stopping");
    let finish = async {
        gateway.close().await;
        drop(stop_work);
        work.await.ok();
        drop(stop_sending);
        sending.await.ok();
    };
    if tokio::time::timeout(GRACE, finish).await.is_err() {
        tracing::warn!("some messages are unsent; they go out after the next start");
    }
    outcome
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}

/// The host's way back into the async world.
struct Discord {
    rest: Arc<Rest>,
    runtime: Handle,
    letters: mpsc::UnboundedSender<Lane>,
    rescheduled: Arc<Notify>,
}

impl Discord {
    /// Waits for a call on which somebody's answer depends, and so not for long.
    fn wait_for<T>(&self, call: impl Future<Output = T>) -> Result<T, Elapsed> {
        const PATIENCE: Duration = Duration::from_secs(10);
        self.runtime.block_on(async { tokio::time::timeout(PATIENCE, call).await })
    }
}

impl Chat for Discord {
    fn letters_await(&self, lane: Lane) {
        self.letters.send(lane).ok();
    }

    fn schedule_changed(&self) {
        self.rescheduled.notify_one();
    }

    fn keeps_schedule(&self) -> bool {
        true
    }

    fn is_shut_out(&self, channel: ChannelId) -> bool {
        let call = Call::get(format!("/channels/{channel}"));
        matches!(self.wait_for(self.rest.send(&call)), Ok(Err(Error::Refused { status: 403, .. })))
    }

    fn open_thread(
        &self,
        parent: ChannelId,
        kind: ChannelKind,
        name: &str,
    ) -> anyhow::Result<ChannelId> {
        const ONE_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
        let name = if name.trim().is_empty() { "Hegemony".into() } else { shorten(name, 100) };
        let body = json!({
            "name": name,
            "type": if kind == ChannelKind::Announcements { ChannelType::NewsThread } else { ChannelType::PublicThread },
            "auto_archive_duration": ONE_WEEK_IN_MINUTES,
        });
        let call = Call::post(format!("/channels/{parent}/threads"), body);
        Ok(ChannelId(self.wait_for(self.rest.create(&call))??))
    }
}
