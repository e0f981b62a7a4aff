//! The one way out: every request to Discord, with its timeout and its rate limit.

use std::fmt;
use std::time::Duration;

use jiff::SignedDuration;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder};
use serenity::model::id::GenericId;
use tokio::sync::{Notify, Semaphore};

use super::limiter::Limiter;
use crate::present::parts::File;

const TIMEOUT: Duration = Duration::from_secs(20);

/// Requests under way at once, apart from answers to interactions. It bounds the refusals that
/// one brush with the global limit can bring.
const AT_ONCE: usize = 16;

/// A request that is made to wait longer than this is given back to its caller.
const LONG_WAIT: Duration = Duration::from_secs(15);
/// How long to hold back after a ban that names no time.
const UNTIMED_BAN: f64 = 60.0;

/// A bot's token. It never shows in a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(pub String);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request may have taken effect or not, and may succeed later.
    #[error("no clear answer from Discord: {0}")]
    Unsure(String),
    /// The request had no effect. A repeat waits until it may go.
    #[error(
        "Discord's rate limit holds the bot back for {0:#}; on shared hosting, another bot may be the cause"
    )]
    Throttled(SignedDuration),
    #[error("Discord refused with status {status}, code {code}: {message}")]
    Refused { status: u16, code: u32, message: String },
    #[error(
        "Discord rejected the token. Make a new one with Reset Token on your application's Bot \
         page at https://discord.com/developers/applications"
    )]
    TokenRejected,
}

impl Error {
    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        // The address may hold an interaction's token.
        Self::Unsure(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

pub struct Call {
    method: Method,
    path: String,
    body: Option<Value>,
    files: Vec<File>,
}

impl Call {
    pub fn new(method: Method, path: impl Into<String>, body: Option<Value>) -> Self {
        Self { method, path: path.into(), body, files: Vec::new() }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path, None)
    }

    pub fn post(path: impl Into<String>, body: Value) -> Self {
        Self::new(Method::POST, path, Some(body))
    }

    pub fn patch(path: impl Into<String>, body: Value) -> Self {
        Self::new(Method::PATCH, path, Some(body))
    }

    pub fn with_files(self, files: Vec<File>) -> Self {
        Self { files, ..self }
    }

    /// What its rate limit belongs to, such as `/channels/1`. Answers to an interaction carry
    /// their own token and are outside the bot's limits.
    fn bucket(&self) -> Option<&str> {
        let end = self.path.match_indices('/').nth(2).map_or(self.path.len(), |(at, _)| at);
        let exempt = ["/interactions/", "/webhooks/"].iter().any(|p| self.path.starts_with(p));
        (!exempt).then(|| &self.path[..end])
    }
}

/// The body of a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

struct Reply {
    status: StatusCode,
    /// Seconds until the bucket refills, if this request emptied it.
    refill: Option<f64>,
    retry_after: Option<f64>,
    body: Vec<u8>,
}

#[derive(Deserialize)]
struct Created {
    id: GenericId,
}

pub struct Rest {
    client: Client,
    base: String,
    token: Token,
    limiter: Limiter,
    under_way: Semaphore,
    rejected: Notify,
}

impl Rest {
    /// `base` stands for `https://discord.com`.
    pub fn new(base: &str, token: Token) -> anyhow::Result<Self> {
        let agent = serenity::constants::USER_AGENT;
        Ok(Self {
            client: Client::builder().user_agent(agent).timeout(TIMEOUT).build()?,
            base: base.trim_end_matches('/').to_owned(),
            token,
            limiter: Limiter::default(),
            under_way: Semaphore::new(AT_ONCE),
            rejected: Notify::new(),
        })
    }

    /// Serenity's runner must have one, though it sends nothing through it. With its limiter on
    /// it would ignore `base`.
    pub(super) fn for_serenity(&self) -> Http {
        let builder = HttpBuilder::new(&self.token.0).client(self.client.clone());
        builder.proxy(&self.base).ratelimiter_disabled(true).build()
    }

    /// Returns once Discord has rejected the token.
    pub(super) async fn token_rejected(&self) {
        self.rejected.notified().await;
    }

    /// Returns the id of what the call made.
    pub(super) async fn create(&self, call: &Call) -> Result<u64, Error> {
        Ok(self.fetch::<Created>(call).await?.id.get())
    }

    pub(super) async fn fetch<T: DeserializeOwned>(&self, call: &Call) -> Result<T, Error> {
        let body = self.send(call).await?;
        serde_json::from_slice(&body).map_err(|_| Error::Unsure("an unreadable body".into()))
    }

    /// Waits out short rate limits, but repeats nothing else: only the caller knows if that is safe.
    pub(super) async fn send(&self, call: &Call) -> Result<Vec<u8>, Error> {
        let mut waited = Duration::ZERO;
        loop {
            let reply = self.exchange(call).await?;
            if reply.status.is_success() {
                return Ok(reply.body);
            }
            let complaint: Complaint = serde_json::from_slice(&reply.body).unwrap_or_default();
            if reply.status != StatusCode::TOO_MANY_REQUESTS {
                return Err(self.judge(call, reply.status, complaint));
            }
            // Without Discord's own body, it is a ban on this machine's address.
            let global = complaint.global || complaint.retry_after.is_none();
            let wait = seconds(complaint.retry_after.or(reply.retry_after).unwrap_or(UNTIMED_BAN));
            tracing::debug!(?wait, global, "rate limited");
            waited += wait;
            match call.bucket() {
                Some(_) if global => self.limiter.block_all(wait),
                Some(bucket) => self.limiter.block(bucket, wait),
                None if waited <= LONG_WAIT => tokio::time::sleep(wait).await,
                None => {}
            }
            if waited > LONG_WAIT {
                return Err(Error::Throttled(SignedDuration::from_secs(
                    waited.as_secs().cast_signed(),
                )));
            }
        }
    }

    fn judge(&self, call: &Call, status: StatusCode, complaint: Complaint) -> Error {
        const OPENING_DMS_TOO_FAST: u32 = 40003;
        let Complaint { code, message, .. } = complaint;
        if status == StatusCode::UNAUTHORIZED && call.bucket().is_some() {
            self.rejected.notify_one();
            Error::TokenRejected
        } else if status.is_client_error() && !message.is_empty() && code != OPENING_DMS_TOO_FAST {
            Error::Refused { status: status.as_u16(), code, message }
        } else {
            // Without Discord's own words, the answer came from something on the way there.
            Error::Unsure(format!("status {status}"))
        }
    }

    async fn exchange(&self, call: &Call) -> Result<Reply, Error> {
        let Some(bucket) = call.bucket() else { return receive(self.request(call)).await };
        self.limiter.admit(bucket).await;
        let _permit = self.under_way.acquire().await;
        let authorization = format!("Bot {}", self.token.0);
        let reply = receive(self.request(call).header("Authorization", authorization)).await?;
        if let Some(refill) = reply.refill {
            self.limiter.block(bucket, seconds(refill));
        }
        Ok(reply)
    }

    fn request(&self, call: &Call) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.base, call.path);
        let request = self.client.request(call.method.clone(), url);
        match &call.body {
            None => request,
            Some(body) if call.files.is_empty() => request.json(body),
            Some(body) => {
                let attach = |form: Form, (index, file): (usize, &File)| {
                    let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                    form.part(format!("files[{index}]"), part)
                };
                let form = Form::new().text("payload_json", body.to_string());
                request.multipart(call.files.iter().enumerate().fold(form, attach))
            }
        }
    }
}

async fn receive(request: RequestBuilder) -> Result<Reply, Error> {
    let response = request.send().await?;
    let header = |name| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
    let emptied = header("x-ratelimit-remaining").is_some_and(|remaining| remaining < 1.0);
    Ok(Reply {
        status: response.status(),
        refill: header("x-ratelimit-reset-after").filter(|_| emptied),
        retry_after: header("retry-after"),
        body: response.bytes().await?.into(),
    })
}

fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(86_400.0)).unwrap_or_default()
}
