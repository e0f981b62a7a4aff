//! Sending one letter, through outages and refusals.

use std::ops::ControlFlow;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::recall;
use crate::discord::rest::{Call, Error};
use crate::discord::retry::{Backoff, insist};
use crate::discord::{Bot, payload, uploads};
use crate::host::{Failure, Host, Result};
use crate::present::parts::Screen;
use crate::store::{Lane, MessageId, Outgoing, Placement, Receipt};
use crate::table::ChannelId;

/// Discord remembers a nonce for "a few minutes". Beyond this, it is not relied on.
const NONCE_LIFE: SignedDuration = SignedDuration::from_secs(60);

/// After this many failures a post goes without its picture, in case that is the trouble.
const FAILURES_WITH_PICTURE: u32 = 4;

pub struct Delivery<'a> {
    pub bot: &'a Bot,
    pub outgoing: &'a Outgoing,
    /// Whether the lane has time for a picture.
    pub unhurried: bool,
}

impl Delivery<'_> {
    /// Sends the letter or gives it up, and takes it out of the outbox. If the token is rejected
    /// it breaks instead, and the letter stays.
    pub async fn make(&self) -> ControlFlow<()> {
        let Some(screen) = self.persist(Host::render).await.flatten() else {
            self.discard().await;
            return ControlFlow::Continue(());
        };
        match self.send(screen).await {
            Ok(()) => {}
            Err(Error::TokenRejected) => return ControlFlow::Break(()),
            Err(error) => {
                tracing::warn!(%error, "a message was not taken");
                self.persist(Host::bounce).await;
            }
        }
        ControlFlow::Continue(())
    }

    pub async fn discard(&self) {
        self.persist(|host, outgoing| Ok(host.store().discard(outgoing)?)).await;
    }

    async fn send(&self, screen: Screen) -> Result<(), Error> {
        let channel = self.channel().await?;
        if self.rewrite(channel, &screen).await? {
            self.discard().await;
            return Ok(());
        }
        let mut pages = self.bot.pages(screen);
        let last = pages.len() - 1;
        self.illustrate(&mut pages[last]).await;
        // A later release may need fewer pages for a letter than an earlier one has sent.
        let sent = (self.outgoing.pages_sent as usize).min(last);
        for (number, page) in pages.into_iter().enumerate().skip(sent) {
            let message = self.post(channel, number, page).await?;
            let receipt = Receipt { channel, message, is_last_page: number == last };
            self.persist(move |host, letter| Ok(host.store().delivered(letter, receipt)?)).await;
        }
        Ok(())
    }

    async fn channel(&self) -> Result<ChannelId, Error> {
        let user = match self.outgoing.letter.lane {
            Lane::Channel(channel) => return Ok(channel),
            Lane::Person(user) => user,
        };
        let known = self.persist(move |host, _| Ok(host.store().dm_channel(user)?)).await;
        if let Some(channel) = known.flatten() {
            return Ok(channel);
        }
        let call = Call::post("/users/@me/channels", json!({ "recipient_id": user.to_string() }));
        let channel = ChannelId(insist(|| self.bot.rest.create(&call)).await?);
        self.persist(move |host, _| Ok(host.store().set_dm_channel(user, channel)?)).await;
        Ok(channel)
    }

    /// Edits the remembered post, if that is what the letter asks. Says whether that settled it.
    async fn rewrite(&self, channel: ChannelId, screen: &Screen) -> Result<bool, Error> {
        let (slot, whole) = match &self.outgoing.letter.placement {
            Placement::Edit(slot) => (slot.clone(), true),
            Placement::Amend(slot) => (slot.clone(), false),
            _ => return Ok(false),
        };
        let find = move |host: &Host, letter: &Outgoing| {
            Ok(host.store().post(letter.game, &slot, channel)?)
        };
        let Some(message) = self.persist(find).await.flatten() else { return Ok(false) };
        let page = self.bot.pages(screen.clone()).pop().unwrap_or_default();
        let body = if whole { payload::rewrite(&page) } else { payload::text(&page) };
        let call = Call::patch(format!("/channels/{channel}/messages/{message}"), body);
        match insist(|| self.bot.rest.send(&call)).await {
            // The post was deleted, or its thread archived. A new post mends both.
            Err(Error::Refused { .. }) => Ok(false),
            outcome => outcome.map(|_| true),
        }
    }

    /// Draws the page's picture or, failing that, adds its text if there is room.
    async fn illustrate(&self, page: &mut Screen) {
        let Some(picture) = page.picture.clone() else { return };
        if self.unhurried {
            page.files.extend(self.bot.host.blocking(|host| host.draw_if_idle(picture)).await);
        }
        if page.files.is_empty() {
            uploads::do_without(page);
        }
    }

    /// Posts one page exactly once, for however long that takes.
    async fn post(
        &self,
        channel: ChannelId,
        number: usize,
        mut page: Screen,
    ) -> Result<MessageId, Error> {
        // A letter older than this process may have been sent by the last one.
        let inherited = self.outgoing.created_at <= self.bot.host.started_at();
        let mut maybe_sent_at: Option<Timestamp> = inherited.then_some(self.outgoing.created_at);
        let mut backoff = Backoff::default();
        loop {
            let now = self.bot.host.now();
            let forgotten = maybe_sent_at.is_some_and(|then| now.duration_since(then) > NONCE_LIFE);
            match self.attempt(channel, number, &page, forgotten).await {
                Err(error @ Error::Throttled(_)) => tracing::warn!("{error}"),
                Err(Error::Unsure(why)) => {
                    tracing::warn!(why, "a message may not have arrived; trying again");
                    maybe_sent_at.get_or_insert(now);
                    if backoff.failures == FAILURES_WITH_PICTURE {
                        uploads::do_without(&mut page);
                    }
                    backoff.pause().await;
                }
                Err(Error::Refused { .. }) if !page.files.is_empty() => {
                    uploads::do_without(&mut page);
                }
                settled => return settled,
            }
        }
    }

    async fn attempt(
        &self,
        channel: ChannelId,
        number: usize,
        page: &Screen,
        look_first: bool,
    ) -> Result<MessageId, Error> {
        if look_first {
            let lane = self.outgoing.letter.lane;
            let last = self.persist(move |host, _| Ok(host.store().last_message(lane)?)).await;
            if let Some(message) =
                recall::find(&self.bot.rest, channel, page, last.flatten()).await?
            {
                return Ok(message);
            }
        }
        let mut body = payload::public(page);
        body["nonce"] = format!("{}-{number}", self.outgoing.nonce).into();
        body["enforce_nonce"] = true.into();
        let call = Call::post(format!("/channels/{channel}/messages"), body);
        self.bot.rest.create(&call.with_files(page.files.clone())).await.map(MessageId)
    }

    /// Does work on the host, again and again while the database fails. `None` after any other
    /// failure, which no repeat would mend.
    async fn persist<T: Send + 'static>(
        &self,
        work: impl Fn(&Host, &Outgoing) -> Result<T> + Clone + Send + 'static,
    ) -> Option<T> {
        let mut backoff = Backoff::default();
        loop {
            let (work, outgoing) = (work.clone(), self.outgoing.clone());
            match self.bot.host.blocking(move |host| work(host, &outgoing)).await {
                Ok(value) => return Some(value),
                Err(Failure::Store(error)) => tracing::error!(%error, "the outbox is held up"),
                Err(failure) => {
                    tracing::error!("a message is lost: {failure:#}");
                    return None;
                }
            }
            backoff.pause().await;
        }
    }
}
