//! Answering an interaction within Discord's three seconds, however long the work takes.

use std::mem::take;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{Interaction, MessageFlags};

use super::payload;
use super::rest::{Backoff, Call, Error, Rest};
use crate::host::Response;
use crate::present::screen::Screen;

/// How long the work may take before the interaction is acknowledged without its result.
const PATIENCE: Duration = Duration::from_millis(1500);
const ATTEMPTS: u32 = 4;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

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

pub struct Answer {
    callback: String,
    webhook: String,
    /// Whether the message that the control sits on is private, if there is one.
    source_is_private: Option<bool>,
    can_defer: bool,
    progress: Progress,
}

impl Answer {
    pub fn new(interaction: &Interaction, source_is_private: Option<bool>) -> Self {
        let token = interaction.token();
        Self {
            callback: format!("/interactions/{}/{token}/callback", interaction.id()),
            webhook: format!("/webhooks/{}/{token}", interaction.application_id()),
            source_is_private,
            can_defer: !matches!(interaction, Interaction::Autocomplete(_)),
            progress: Progress::Unanswered,
        }
    }

    pub async fn give(
        mut self,
        rest: &Rest,
        work: impl Future<Output = Response>,
    ) -> Result<(), Error> {
        let mut work = std::pin::pin!(work);
        let response = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(response) => response,
            Err(_) => {
                tracing::info!("the answer is slow, so it is deferred");
                let (deferred, response) = tokio::join!(self.defer(rest), work);
                deferred.map(|()| response)?
            }
        };
        self.respond(rest, response).await
    }

    async fn defer(&mut self, rest: &Rest) -> Result<(), Error> {
        if !self.can_defer {
            Ok(())
        } else if self.source_is_private.is_some() {
            repeat(rest, &self.callback(Callback::Quiet, Value::Null)).await
        } else {
            // Private, because what fills it may be a hand.
            let call =
                self.callback(Callback::Thinking, json!({ "flags": MessageFlags::EPHEMERAL }));
            self.progress = Progress::Thinking;
            repeat(rest, &call).await
        }
    }

    async fn respond(&mut self, rest: &Rest, response: Response) -> Result<(), Error> {
        let (unanswered, source) = (self.progress == Progress::Unanswered, self.source_is_private);
        match response {
            Response::Panel(screen) if source == Some(true) => self.update(rest, screen).await,

            Response::Private(screen) | Response::Panel(screen) => {
                self.say(rest, screen.pages(), true).await
            }
            Response::Public(screen) => self.say(rest, screen.pages(), false).await,
            Response::Form(modal) if unanswered => {
                repeat(rest, &self.callback(Callback::Modal, payload::modal(&modal))).await
            }
            Response::Form(_) => {
                let apology = Screen::new("I was too slow to open the form. Please try again.");
                self.say(rest, vec![apology], true).await
            }
            Response::Nothing if source.is_none() => {
                self.say(rest, vec![Screen::new("Done.")], true).await
            }
            Response::Nothing if unanswered => self.defer(rest).await,
            Response::Nothing => Ok(()),
            Response::Suggestions(choices) => {
                let data = json!({ "choices": payload::choices(&choices) });
                repeat(rest, &self.callback(Callback::Suggestions, data)).await
            }
        }
    }

    /// The page with the controls stays in place, and any overflow follows privately.
    async fn update(&mut self, rest: &Rest, screen: Screen) -> Result<(), Error> {
        let mut pages = screen.pages();
        let page = pages.pop().unwrap_or_default();
        let body = payload::replacement(&page);
        let call = match self.progress {
            Progress::Unanswered => self.callback(Callback::Update, body),
            _ => Call::patch(self.original(), body),
        };
        repeat(rest, &call.with_files(page.files)).await?;
        self.say(rest, pages, true).await
    }

    async fn say(&mut self, rest: &Rest, pages: Vec<Screen>, private: bool) -> Result<(), Error> {
        // A private "thinking" cannot become public, so it is filled, and removed afterwards.
        let stand_in = self.progress == Progress::Thinking && !private;
        if stand_in {
            repeat(rest, &self.fill(json!({ "content": "Posted." }))).await?;
        }
        for mut page in pages {
            let (body, filling) = (payload::message(&page, private), payload::replacement(&page));
            let files = take(&mut page.files);
            match self.progress {
                Progress::Unanswered => {
                    repeat(rest, &self.callback(Callback::Message, body).with_files(files)).await?;
                }
                Progress::Thinking => repeat(rest, &self.fill(filling).with_files(files)).await?,
                Progress::Acknowledged => {
                    let call = Call::post(&self.webhook, body).with_files(files);
                    // A follow-up has no nonce, so a public one is never risked twice.
                    if private {
                        repeat(rest, &call).await?
                    } else {
                        rest.send(&call).await.map(drop)?
                    }
                }
            }
        }
        if stand_in {
            rest.send(&Call::new(Method::DELETE, self.original(), None)).await?;
        }
        Ok(())
    }

    fn callback(&mut self, kind: Callback, data: Value) -> Call {
        self.progress = Progress::Acknowledged;
        Call::post(&self.callback, json!({ "type": kind as u8, "data": data }))
    }

    fn fill(&mut self, body: Value) -> Call {
        self.progress = Progress::Acknowledged;
        Call::patch(self.original(), body)
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook)
    }
}

async fn repeat(rest: &Rest, call: &Call) -> Result<(), Error> {
    let mut backoff = Backoff::default();
    loop {
        match rest.send(call).await {
            Err(Error::Unsure(_)) if backoff.failures + 1 < ATTEMPTS => backoff.pause().await,
            Err(error) if error.code() != Some(ALREADY_ACKNOWLEDGED) => return Err(error),
            _ => return Ok(()),
        }
    }
}
