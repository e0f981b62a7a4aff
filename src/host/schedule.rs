//! Work that falls due by itself: reminders, lapses and automatic turns.
//!
//! The database is the only timetable, so a restart loses nothing and idle games cost nothing.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tracing::Instrument;

use super::failure::{Failure, Result, contain};
use super::outbox::{Content, preferences};
use super::{Host, limits, slow_work};
use crate::store::{Lane, Placement};
use crate::table::GameId;

/// When to try again after work that changed nothing, and after work that failed.
const AFTER_IDLING: SignedDuration = SignedDuration::from_mins(1);
const AFTER_FAILING: SignedDuration = SignedDuration::from_hours(1);

const BETWEEN_SWEEPS: SignedDuration = SignedDuration::from_hours(1);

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
    let (mut round, mut swept) = (VecDeque::new(), Timestamp::UNIX_EPOCH);
    loop {
        let now = host.now();
        if now.duration_since(swept) > BETWEEN_SWEEPS {
            swept = now;
            host.blocking(Host::sweep).await;
        }
        // A round gives each group of people one turn, however many games they have.
        if round.is_empty() && in_hand.len() < slow_work::threads() {
            let due = host.blocking(move |host| host.store().due_for_each_party(now)).await;
            round
                .extend(due.unwrap_or_default().into_iter().filter(|game| !in_hand.contains(game)));
        }
        while in_hand.len() < slow_work::threads()
            && let Some(game) = round.pop_front()
        {
            in_hand.insert(game);
            let span = tracing::error_span!("due", game = game.0);
            workers.spawn(work(host.clone(), game).instrument(span));
        }
        let next = host.blocking(move |host| host.store().next_due(now)).await;
        let wait = next
            .ok()
            .flatten()
            .map(|due| due.duration_since(host.now()).try_into().unwrap_or_default());
        let sleep = wait.unwrap_or(Duration::MAX).min(host.games.settings.clock.longest_sleep());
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
    pub(super) fn sweep(&self) {
        if let Err(error) = self.store().drop_lobbies(self.now() - limits::LOBBY_LIFE) {
            tracing::error!(%error, "cannot remove old lobbies");
        }
    }

    fn do_due_work(&self, game: GameId) -> Result<()> {
        self.games.change_unlocked(game, |change| {
            let now = change.now;
            change.table.pass_time(now, |user| preferences(self.store(), user).quiet_until(now));
            change.table.send_nudges(now, |user| preferences(self.store(), user));
            change.table.keep_deadlines(now, |user| preferences(self.store(), user));
            Ok(change.table.play_computer(now)?)
        })
    }

    /// Does a game's due work. If that fails, the table is told once and it is tried again later.
    pub(super) fn tend(&self, game: GameId) -> Result<()> {
        // A press may have done the work since the round began.
        if !self.store().is_due(game, self.now())? {
            return Ok(());
        }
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
