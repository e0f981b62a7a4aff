//! One session of one shard, run by serenity on a thread of its own and watched from outside.
//!
//! After some closes serenity's runner loops without yielding, and on a connection that is never
//! answered it waits for good. In health it yields twice a second, so silence gives both away.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::sync::{Mutex, Notify, mpsc, oneshot};
use tokio::time::timeout;

use crate::discord::interaction::{self, Incoming};

/// Longer than the five seconds for which a runner rests before it ends.
const SILENCE: Duration = Duration::from_secs(7);
/// How long to spend on logging off.
const FAREWELL: Duration = Duration::from_secs(1);
const NORMAL_CLOSE: u16 = 1000;

pub enum End {
    Unreachable,
    /// It connected, but Discord never admitted it.
    Refused,
    /// It worked for a time.
    Lost,
    /// No new session would fare better.
    Final(GatewayError),
}

pub struct Session {
    signs: Arc<Signs>,
    /// The thread stops at its next yield once this is dropped.
    outcome: oneshot::Receiver<serenity::Result<()>>,
}

/// What the thread lets the rest of the process see.
struct Signs {
    pulse: Notify,
    runner: OnceLock<ShardMessenger>,
    admitted: AtomicBool,
    inbox: mpsc::UnboundedSender<Incoming>,
}

impl Session {
    pub fn start(
        url: String,
        shard: ShardInfo,
        http: Http,
        inbox: mpsc::UnboundedSender<Incoming>,
    ) -> std::io::Result<Self> {
        let (pulse, runner, admitted) = Default::default();
        let signs = Arc::new(Signs { pulse, runner, admitted, inbox });
        let (mut report, outcome) = oneshot::channel();
        let running = signs.clone().with_pulse(run(url, shard, Arc::new(http), signs.clone()));
        std::thread::Builder::new().name("gateway".into()).spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let work = async move {
                tokio::select! {
                    ended = running => drop(report.send(ended)),
                    () = report.closed() => {}
                }
            };
            match runtime {
                Ok(runtime) => runtime.block_on(work),
                Err(error) => tracing::error!(%error, "cannot run the gateway"),
            }
        })?;
        Ok(Self { signs, outcome })
    }

    /// Waits until the session is over, or has fallen silent.
    pub async fn end(&mut self) -> End {
        let silence =
            async { while timeout(SILENCE, self.signs.pulse.notified()).await.is_ok() {} };
        tokio::select! {
            ended = &mut self.outcome => match ended {
                Ok(Err(serenity::Error::Gateway(cause))) => return End::Final(cause),
                Ok(Err(error)) => tracing::warn!(%error, "cannot reach the gateway"),
                _ => {}
            },
            // A runner that loops on a closed socket ends when it fails to write to it.
            () = silence => self.tell(ShardRunnerMessage::Close(NORMAL_CLOSE, None)),
        }
        match self.signs.runner.get() {
            None => End::Unreachable,
            Some(_) if self.signs.admitted.load(Ordering::Relaxed) => End::Lost,
            Some(_) => End::Refused,
        }
    }

    pub async fn log_off(self) {
        if let Some(runner) = self.signs.runner.get() {
            runner.shutdown_clean();
            timeout(FAREWELL, self.outcome).await.ok();
        }
    }

    fn tell(&self, message: ShardRunnerMessage) {
        if let Some(runner) = self.signs.runner.get() {
            runner.send_to_shard(message);
        }
    }
}

impl Signs {
    /// Gives a pulse whenever `work` yields.
    async fn with_pulse<T>(self: Arc<Self>, work: impl Future<Output = T>) -> T {
        let mut work = Box::pin(work);
        std::future::poll_fn(|context| {
            let progress = work.as_mut().poll(context);
            self.pulse.notify_one();
            progress
        })
        .await
    }
}

#[serenity::async_trait]
impl RawEventHandler for Signs {
    async fn raw_event(&self, context: Context, event: Event) {
        self.admitted.store(true, Ordering::Relaxed);
        if let Event::Ready(event) = &event {
            let servers = event.ready.guilds.len();
            tracing::info!(shard = context.shard_id.0, servers, "connected");
        }
        if let Some(incoming) = interaction::read(event) {
            self.inbox.send(incoming).ok();
        }
    }
}

/// Resumes for as long as it can, and ends where it would have to identify again.
async fn run(
    url: String,
    info: ShardInfo,
    http: Arc<Http>,
    signs: Arc<Signs>,
) -> serenity::Result<()> {
    let (ws_url, intents) = (Arc::new(Mutex::new(url)), GatewayIntents::empty());
    let shard = Shard::new(ws_url, http.token(), info, intents, None).await?;
    // A runner must have a manager. This one has no address, so it can start no session itself.
    let (manager, _verdicts) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: http.clone(),
        intents,
        presence: None,
    });
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![signs.clone()],
        manager,
        shard,
        http,
    });
    signs.runner.get_or_init(|| ShardMessenger::new(&runner));
    runner.run().await
}
