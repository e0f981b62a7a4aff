//! Answering an interaction within Discord's three seconds, however long the work takes.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags};

use super::rest::{Call, Error, Rest};
use super::retry::Backoff;
use super::{Bot, payload, uploads};
use crate::host::Response;
use crate::present::parts::Screen;

/// How long the work may take before the interaction is acknowledged without its result.
const PATIENCE: Duration = Duration::from_millis(1500);

/// What an interaction came from, which settles how it may be answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    /// An option that is being typed, and wants suggestions.
    Typing,
    /// A control on a message that the whole channel sees.
    PublicMessage,
    /// A control on a message that only this person sees, which may be rewritten in place.
    PrivateMessage,
}

/// Where the answer to an interaction goes.
pub struct Address {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub source: Source,
}

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Quiet = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unanswered,
    /// A private "thinking" message waits to be filled.
    Thinking,
    Acknowledged,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    /// The path for the first answer, and the one for all that follows it.
    callback: String,
    webhook: String,
    source: Source,
    progress: Progress,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, Address { id, application, token, source }: &Address) -> Self {
        Self {
            bot,
            callback: format!("/interactions/{id}/{token}/callback"),
            webhook: format!("/webhooks/{application}/{token}"),
            source: *source,
            progress: Progress::Unanswered,
        }
    }

    /// Answers with the result of `work`, first telling Discord to wait if that is slow.
    pub async fn answer(mut self, work: impl Future<Output = Response>) -> Result<(), Error> {
        let mut work = std::pin::pin!(work);
        let response = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(response) => response,
            Err(_) => {
                tracing::info!("the answer is slow, so it is deferred");
                let (deferred, response) = tokio::join!(self.defer(), work);
                deferred?;
                response
            }
        };
        self.respond(response).await
    }

    async fn defer(&mut self) -> Result<(), Error> {
        match self.source {
            // Discord lets no suggestion wait.
            Source::Typing => Ok(()),
            Source::PublicMessage | Source::PrivateMessage => {
                repeat(&self.bot.rest, self.callback(Callback::Quiet, Value::Null)).await
            }
            Source::Command => self.think().await,
        }
    }

    /// Shows that a new message is on its way. It is private, because what fills it may be a hand.
    async fn think(&mut self) -> Result<(), Error> {
        let private = json!({ "flags": MessageFlags::EPHEMERAL });
        repeat(&self.bot.rest, self.callback(Callback::Thinking, private)).await
    }

    /// Sends a page, and again as text if Discord refuses it with its files.
    async fn upload(&self, mut page: Screen, call: impl Fn(&Screen) -> Call) -> Result<(), Error> {
        match repeat(&self.bot.rest, call(&page).with_files(page.files.clone())).await {
            Err(error @ Error::Refused { .. }) if !page.files.is_empty() => {
                tracing::warn!(%error, "a file was not taken");
                uploads::do_without(&mut page);
                repeat(&self.bot.rest, call(&page)).await
            }
            outcome => outcome,
        }
    }

    async fn respond(&mut self, response: Response) -> Result<(), Error> {
        let (unanswered, source) = (self.progress == Progress::Unanswered, self.source);
        // An upload counts toward the three seconds.
        if unanswered {
            match &response {
                Response::Panel(screen)
                    if source == Source::PrivateMessage && !screen.files.is_empty() =>
                {
                    self.defer().await?
                }
                Response::Panel(screen) | Response::Private(screen) | Response::Public(screen)
                    if !screen.files.is_empty() =>
                {
                    self.think().await?
                }
                _ => {}
            }
        }
        match response {
            Response::Panel(screen) if source == Source::PrivateMessage => {
                self.update(screen).await
            }
            Response::Private(screen) | Response::Panel(screen) => {
                self.tell(self.bot.pages(screen)).await
            }
            Response::Public(screen) => self.announce(self.bot.pages(screen)).await,
            Response::Form(modal) if unanswered => {
                repeat(&self.bot.rest, self.callback(Callback::Modal, payload::modal(&modal))).await
            }
            Response::Form(_) => {
                let apology = Screen::new("I was too slow to open the form. Please try again.");
                self.tell(vec![apology]).await
            }
            Response::Nothing if source == Source::Command => {
                self.tell(vec![Screen::new("Done.")]).await
            }
            Response::Nothing if unanswered => self.defer().await,
            Response::Nothing => Ok(()),
            Response::Suggestions(choices) => {
                let data = json!({ "choices": payload::choices(&choices) });
                repeat(&self.bot.rest, self.callback(Callback::Suggestions, data)).await
            }
        }
    }

    /// The page with the controls stays in place, and any overflow follows privately.
    async fn update(&mut self, screen: Screen) -> Result<(), Error> {
        let mut pages = self.bot.pages(screen);
        let page = pages.pop().unwrap_or_default();
        if self.progress == Progress::Unanswered {
            repeat(&self.bot.rest, self.callback(Callback::Update, payload::replacement(&page)))
                .await?;
        } else {
            self.edit_original(page).await?;
        }
        self.tell(pages).await
    }

    /// Shows the pages to the person alone.
    async fn tell(&mut self, pages: Vec<Screen>) -> Result<(), Error> {
        for page in pages {
            match self.progress {
                Progress::Unanswered => {
                    repeat(
                        &self.bot.rest,
                        self.callback(Callback::Message, payload::private(&page)),
                    )
                    .await?
                }
                Progress::Thinking => self.edit_original(page).await?,
                Progress::Acknowledged => {
                    self.upload(page, |page| Call::post(&self.webhook, payload::private(page)))
                        .await?
                }
            }
        }
        Ok(())
    }

    /// Shows the pages to the channel.
    async fn announce(&mut self, pages: Vec<Screen>) -> Result<(), Error> {
        // A private "thinking" cannot become public, and would swallow the first follow-up. So it
        // is filled with a copy, which goes once the channel has the answer and otherwise stays.
        let has_placeholder = self.progress == Progress::Thinking;
        if has_placeholder {
            self.tell(pages.first().cloned().into_iter().collect()).await?;
        }
        for page in pages {
            let body = payload::public(&page);
            if self.progress == Progress::Unanswered {
                repeat(&self.bot.rest, self.callback(Callback::Message, body)).await?;
            } else {
                // A follow-up has no nonce, so a public one is never risked twice.
                self.bot.rest.send(&Call::post(&self.webhook, body).with_files(page.files)).await?;
            }
        }
        if has_placeholder {
            self.bot.rest.send(&Call::new(Method::DELETE, self.original(), None)).await?;
        }
        Ok(())
    }

    /// The call that gives the first answer, which is noted as given.
    fn callback(&mut self, kind: Callback, data: Value) -> Call {
        self.progress = match kind {
            Callback::Thinking => Progress::Thinking,
            _ => Progress::Acknowledged,
        };
        Call::post(&self.callback, Value::from_iter([("type", json!(kind as u8)), ("data", data)]))
    }

    /// Rewrites the "thinking" message, or the one that the control sits on.
    async fn edit_original(&mut self, page: Screen) -> Result<(), Error> {
        self.progress = Progress::Acknowledged;
        self.upload(page, |page| Call::patch(self.original(), payload::replacement(page))).await
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook)
    }
}

/// Tries only a few times, since somebody is waiting and can press again.
async fn repeat(rest: &Rest, call: Call) -> Result<(), Error> {
    const ATTEMPTS: u32 = 4;
    /// An earlier attempt arrived after all.
    const ALREADY_ACKNOWLEDGED: u32 = 40060;
    let mut backoff = Backoff::default();
    loop {
        match rest.send(&call).await {
            Err(Error::Unsure(_)) if backoff.failures + 1 < ATTEMPTS => backoff.pause().await,
            Err(error) if error.code() != Some(ALREADY_ACKNOWLEDGED) => return Err(error),
            _ => return Ok(()),
        }
    }
}
