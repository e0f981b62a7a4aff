//! Work that falls due by itself: reminders, lapses and automatic turns.
//!
//! The database is the only timetable, so a restart loses nothing and idle games cost nothing.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tracing::Instrument;

use super::failure::{Failure, Result, contain};
use super::outbox::{Content, preferences};
use super::{Host, slow_work};
use crate::store::{Lane, Placement};
use crate::table::GameId;

/// When to try again after work that changed nothing, and after work that failed.
const AFTER_IDLING: SignedDuration = SignedDuration::from_mins(1);
const AFTER_FAILING: SignedDuration = SignedDuration::from_hours(1);

/// Keeps a game from spinning while nothing can be saved.
const WHILE_UNSAVED: Duration = Duration::from_secs(5);

/// Runs until `stop` closes and the work in hand is done.
pub async fn keep_schedule(
    host: Arc<Host>,
    rescheduled: Arc<Notify>,
    mut stop: watch::Receiver<()>,
) {
    let mut in_hand = HashSet::new();
    let mut workers = JoinSet::new();
    loop {
        let mut sleep = host.games.settings.clock.longest_sleep();
        let limit = slow_work::threads() as u32 + 1;
        let upcoming = host.blocking(move |host| host.games.store.next_due(limit)).await;
        for (game, due) in upcoming.unwrap_or_default() {
            match Duration::try_from(due.duration_since(host.now())) {
                Ok(wait) => sleep = sleep.min(wait),
                Err(_) if in_hand.len() < slow_work::threads() && in_hand.insert(game) => {
                    let span = tracing::error_span!("due", game = game.0);
                    workers.spawn(work(host.clone(), game).instrument(span));
                }
                Err(_) => {}
            }
        }
        tokio::select! {
            Some(Ok(game)) = workers.join_next() => drop(in_hand.remove(&game)),
            () = rescheduled.notified() => {}
            () = tokio::time::sleep(sleep) => {}
            _ = stop.changed() => break,
        }
    }
    workers.join_all().await;
}

async fn work(host: Arc<Host>, game: GameId) -> GameId {
    if let Err(failure) = host.blocking(move |host| host.tend(game)).await {
        tracing::error!("cannot do a game's due work: {failure:#}");
        tokio::time::sleep(WHILE_UNSAVED).await;
    }
    game
}

impl Host {
    fn do_due_work(&self, game: GameId) -> Result<()> {
        self.games.change(game, |change| {
            let now = change.now;
            change.table.pass_time(now, |user| preferences(self.store(), user).quiet_until(now));
            Ok(change.table.play_computer(now)?)
        })
    }

    /// Does a game's due work. If that fails, the table is told once and it is tried again later.
    fn tend(&self, game: GameId) -> Result<()> {
        let before = self.games.snapshot(game)?;
        let (wait, complaint) = match contain(|| self.do_due_work(game)) {
            Ok(()) if self.games.snapshot(game)?.revision != before.revision => return Ok(()),
            Ok(()) | Err(Failure::Refused(_)) => (AFTER_IDLING, None),
            Err(failure @ Failure::Store(_)) => return Err(failure),
            Err(failure) => (AFTER_FAILING, Some(failure.explain())),
        };
        let lane = Lane::Channel(before.place.channel);
        let complain = |failure| Content::Failure(failure).letter(lane, Placement::New);
        let letter = complaint.map(complain).transpose()?;
        self.games.store.postpone(game, before.revision, self.now(), wait, letter)?;
        self.games.chat.letters_await(lane);
        Ok(())
    }
}
