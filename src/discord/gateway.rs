//! The connection on which interactions arrive.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    Client, ClientBuilder, Context, EventHandler, GatewayError, GatewayIntents, Interaction, Ready,
};
use tokio::sync::RwLock;
use tracing::{Instrument, field};

use super::responder::Responder;
use super::rest::{Call, Error};
use super::retry::{Backoff, insist};
use super::{Bot, interaction};

/// How long to spend on logging off. Serenity takes its shards one by one, and waits five seconds
/// for each while another has yet to connect.
const FAREWELL: Duration = Duration::from_secs(1);

pub struct Gateway {
    client: Client,
    /// Whether interactions are taken. Each holds it for reading, so closing waits for them all.
    open: Arc<RwLock<bool>>,
}

#[derive(Deserialize)]
struct Address {
    url: String,
}

impl Gateway {
    pub async fn new(bot: &Arc<Bot>) -> anyhow::Result<Self> {
        let rest = &bot.rest;
        let call = Call::get("/gateway/bot");
        let address: Address = insist(|| rest.fetch(&call)).await?;
        let open = Arc::new(RwLock::new(true));
        let handler = Handler { bot: bot.clone(), open: open.clone() };
        let builder = ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::empty());
        let client = builder.event_handler(handler).await?;
        // Had its own look-up failed, serenity would dial the real Discord whatever the settings.
        *client.ws_url.lock().await = address.url;
        Ok(Self { client, open })
    }

    /// Serenity reconnects by itself, so this returns only when Discord has refused for good.
    pub async fn run(&mut self) -> anyhow::Result<()> {
        let mut backoff = Backoff::default();
        loop {
            match self.client.start_autosharded().await {
                Err(serenity::Error::Http(error)) => tracing::warn!("{error}; trying again"),
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    return Err(Error::TokenRejected.into());
                }
                outcome => return Ok(outcome?),
            }
            backoff.pause().await;
        }
    }

    /// Takes no more interactions, and waits for those already taken.
    pub async fn close(&self) {
        *self.open.write().await = false;
        tokio::time::timeout(FAREWELL, self.client.shard_manager.shutdown_all()).await.ok();
    }
}

struct Handler {
    bot: Arc<Bot>,
    open: Arc<RwLock<bool>>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "connected");
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let open = self.open.read().await;
        if !*open {
            return;
        }
        let Some((request, action, source)) = interaction::read(&interaction) else { return };
        // At the level of errors, so that the ids are on every line whatever the log level.
        let span = tracing::error_span!("interaction", id = %interaction.id(), game = field::Empty);
        let work =
            span.in_scope(|| self.bot.host.blocking(move |host| host.handle(&request, &action)));
        let responder = Responder::new(&self.bot, &interaction, source);
        // It carries the whole message that was pressed, and many may be waiting at once.
        drop(interaction);
        if let Err(error) = responder.answer(work).instrument(span.clone()).await {
            span.in_scope(|| tracing::warn!(%error, "cannot answer"));
        }
    }
}
