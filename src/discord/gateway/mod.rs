//! The connections on which interactions arrive, and keeping each of them alive.

mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use serenity::all::{BotGateway, GatewayError, ShardId, ShardInfo};
use tokio::sync::{Mutex, RwLock, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{Instrument, field};

use super::responder::Responder;
use super::rest::{Call, Error, Rest};
use super::retry::{Backoff, insist};
use super::{Bot, interaction};
use interaction::Incoming;
use session::{End, Session};

/// Discord allows one identify in this time.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that uses up its identifies for the day.
const SPARE_IDENTIFIES: u64 = 10;
/// Serenity logs the final close codes 4010 to 4012 but reports none, so they show only as one
/// session after another that Discord does not admit.
const REFUSALS: u32 = 8;

pub struct Gateway {
    bot: Arc<Bot>,
    shards: JoinSet<anyhow::Result<()>>,
    arrivals: mpsc::UnboundedReceiver<Incoming>,
    /// Each interaction in hand holds it for reading, so closing waits for them all.
    in_hand: Arc<RwLock<()>>,
    stop: watch::Sender<()>,
}

impl Gateway {
    pub async fn open(bot: Arc<Bot>) -> anyhow::Result<Self> {
        let total = look_up(&bot.rest).await?.shards;
        let ((inbox, arrivals), stop) = (mpsc::unbounded_channel(), watch::Sender::new(()));
        let (rest, next_identify) = (bot.rest.clone(), Mutex::new(Instant::now()));
        let keeper = Arc::new(Keeper { rest, inbox, next_identify });
        let keep = |id| keeper.clone().keep(ShardInfo { id: ShardId(id), total }, stop.subscribe());
        let shards = (0..total).map(keep).collect();
        Ok(Self { bot, shards, arrivals, in_hand: Arc::default(), stop })
    }

    /// Answers interactions, and returns only when Discord has refused for good.
    pub async fn run(&mut self) -> anyhow::Result<()> {
        loop {
            tokio::select! {
                Some(incoming) = self.arrivals.recv() => {
                    let (bot, in_hand) = (self.bot.clone(), self.in_hand.clone().read_owned().await);
                    // At the level of errors, so that the ids are on every line at any log level.
                    let id = incoming.address.id;
                    let span = tracing::error_span!("interaction", %id, game = field::Empty);
                    tokio::spawn(async move {
                        answer(&bot, incoming).instrument(span).await;
                        drop(in_hand);
                    });
                }
                Some(ended) = self.shards.join_next() => return ended?,
            }
        }
    }

    /// Waits for the interactions already taken, and logs off.
    pub async fn close(self) {
        drop(self.in_hand.write().await);
        drop(self.stop);
        self.shards.join_all().await;
    }
}

async fn answer(bot: &Bot, Incoming { address, asked }: Incoming) {
    let work = bot.host.blocking(move |host| match asked {
        Some((request, input)) => host.handle(&request, &input),
        None => interaction::apology(address.source),
    });
    if let Err(error) = Responder::new(bot, &address).answer(work).await {
        tracing::warn!(%error, "cannot answer");
    }
}

async fn look_up(rest: &Rest) -> Result<BotGateway, Error> {
    let call = Call::get("/gateway/bot");
    insist(|| rest.fetch(&call)).await
}

/// Gives each shard one session after another.
struct Keeper {
    rest: Arc<Rest>,
    inbox: mpsc::UnboundedSender<Incoming>,
    next_identify: Mutex<Instant>,
}

impl Keeper {
    async fn keep(
        self: Arc<Self>,
        shard: ShardInfo,
        mut stop: watch::Receiver<()>,
    ) -> anyhow::Result<()> {
        let (mut backoff, mut refusals) = (Backoff::default(), 0);
        loop {
            let url = tokio::select! {
                url = self.turn_to_identify(&mut backoff) => url?,
                _ = stop.changed() => return Ok(()),
            };
            let mut session =
                Session::start(url, shard, self.rest.for_serenity(), self.inbox.clone())?;
            let end = tokio::select! {
                end = session.end() => Some(end),
                _ = stop.changed() => None,
            };
            match end {
                None => {
                    session.log_off().await;
                    return Ok(());
                }
                Some(End::Final(GatewayError::InvalidAuthentication)) => {
                    bail!(Error::TokenRejected)
                }
                Some(End::Final(cause)) => bail!("Discord closed the gateway for good: {cause}"),
                Some(End::Lost) => (backoff, refusals) = (Backoff::default(), 0),
                Some(End::Refused) => refusals += 1,
                Some(End::Unreachable) => {}
            }
            if refusals == REFUSALS {
                bail!(
                    "Discord closed the gateway {REFUSALS} times running; the warnings above say why"
                );
            }
            tracing::warn!(shard = shard.id.0, "the gateway is lost; connecting afresh");
        }
    }

    /// Waits until Discord allows a new session, and returns the address to connect to.
    async fn turn_to_identify(&self, backoff: &mut Backoff) -> Result<String, Error> {
        backoff.pause().await;
        let mut next = self.next_identify.lock().await;
        sleep_until(*next).await;
        let BotGateway { url, session_start_limit: limit, .. } = look_up(&self.rest).await?;
        if limit.remaining <= SPARE_IDENTIFIES {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!(?wait, "Discord allows no more connections today; waiting");
            sleep(wait).await;
        }
        *next = Instant::now() + BETWEEN_IDENTIFIES;
        Ok(url)
    }
}
