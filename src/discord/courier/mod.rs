//! Drains the outbox: each lane in order, each letter once, and no lane waiting for another.

mod delivery;
mod recall;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tracing::Instrument;

use super::Bot;
use super::retry::Backoff;
use crate::store::{Lane, Outgoing};
use delivery::Delivery;

/// How often to look for letters that another process left, as `import` does.
const ROUNDS: Duration = Duration::from_secs(30);

/// A lane with this many letters is behind, and sends its posts without pictures.
const BEHIND: u32 = 4;

struct Courier {
    bot: Arc<Bot>,
    /// The lanes being drained, and whether more letters came for each since that began.
    busy: HashMap<Lane, bool>,
    drains: JoinSet<Lane>,
}

/// Runs until `stop` closes and the lanes in hand are empty.
pub async fn run(
    bot: Arc<Bot>,
    mut woken: mpsc::UnboundedReceiver<Lane>,
    mut stop: watch::Receiver<()>,
) {
    let mut courier = Courier { bot, busy: HashMap::new(), drains: JoinSet::new() };
    let mut rounds = tokio::time::interval(ROUNDS);
    loop {
        tokio::select! {
            biased;
            _ = rounds.tick() => courier.make_round().await,
            Some(Ok(lane)) = courier.drains.join_next() => {
                if courier.busy.remove(&lane) == Some(true) {
                    courier.wake(lane);
                }
            }
            Some(lane) = woken.recv() => courier.wake(lane),
            _ = stop.changed(), if courier.busy.is_empty() => return,
        }
    }
}

impl Courier {
    async fn make_round(&mut self) {
        match self.bot.host.blocking(|host| host.store().lanes_with_letters()).await {
            Ok(lanes) => lanes.into_iter().for_each(|lane| self.wake(lane)),
            Err(error) => tracing::error!(%error, "cannot read the outbox"),
        }
    }

    fn wake(&mut self, lane: Lane) {
        if let Some(more_came) = self.busy.get_mut(&lane) {
            *more_came = true;
            return;
        }
        self.busy.insert(lane, false);
        let draining = tokio::spawn(drain(self.bot.clone(), lane));
        // Awaited in a task of its own, so that the lane is given back even after a panic.
        self.drains.spawn(async move {
            draining.await.ok();
            lane
        });
    }
}

async fn drain(bot: Arc<Bot>, lane: Lane) {
    let mut backoff = Backoff::default();
    loop {
        let letters = match bot.host.blocking(move |host| host.store().letters(lane, BEHIND)).await
        {
            Ok(letters) => letters,
            Err(error) => {
                tracing::error!(%error, "cannot read the outbox");
                backoff.pause().await;
                continue;
            }
        };
        let Some(outgoing) = letters.first() else { return };
        let span = tracing::error_span!("letter", game = outgoing.game.0);
        let unhurried = letters.len() < BEHIND as usize;
        let delivery = Delivery { bot: &bot, outgoing, unhurried };
        if letters.get(1).is_some_and(|next| supersedes(next, outgoing)) {
            delivery.discard().instrument(span).await;
        } else if delivery.make().instrument(span).await.is_break() {
            return;
        }
    }
}

/// Of two edits in a row to the same post, only the second need be made.
fn supersedes(next: &Outgoing, outgoing: &Outgoing) -> bool {
    let placement = &outgoing.letter.placement;
    placement.is_edit() && (next.game, &next.letter.placement) == (outgoing.game, placement)
}
