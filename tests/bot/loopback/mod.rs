//! A small Discord on 127.0.0.1, with the bot running against it.
//!
//! People act through [`Person`] and get back what they would see. Reading a channel first waits
//! until the bot owes nothing more, so no test sleeps.

mod bot;
mod message;
mod person;
mod server;
mod table;
mod world;

use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};

pub use bot::Bot;
use message::Origin;
pub use message::{Control, Message};
pub use person::Person;
pub use table::Table;
pub use world::{Call, Fault, TOKEN};
use world::{Event, Shared, World};

/// Generous, because a debug build may share its cores with a compiler.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    pub id: u64,
    pub is_direct: bool,
}

pub struct Discord {
    pub bot: Bot,
    world: Shared,
    _server: tokio::runtime::Runtime,
}

impl Discord {
    /// A Discord with the bot connected to it, on an empty database.
    pub fn start() -> Self {
        let discord = Self::without_bot();
        discord.start_bot();
        discord
    }

    pub fn without_bot() -> Self {
        let world = Arc::new(World::default());
        let (server, address) = server::start(world.clone());
        Self { bot: Bot::new(&address), world, _server: server }
    }

    pub fn start_bot(&self) {
        self.start_bot_as(self.bot.command(["run"]));
    }

    /// Returns once the first shard has connected.
    pub fn start_bot_as(&self, command: Command) {
        self.world.lock().gateways.clear();
        self.bot.spawn(command);
        wait_until("the bot to connect", || {
            assert!(self.bot.is_running(), "the bot exited");
            self.connected_shards() > 0
        });
    }

    pub fn recommend_shards(&self, count: u64) {
        self.world.lock().shards = Some(count);
    }

    pub fn connected_shards(&self) -> usize {
        self.world.lock().gateways.len()
    }

    pub fn close_gateway(&self, code: Option<u16>) {
        for (_, gateway) in self.world.lock().gateways.drain() {
            gateway.send(Event::Close(code)).unwrap();
        }
    }

    /// Kills the bot without warning and starts it again on the same database.
    pub fn restart(&self) {
        self.bot.kill();
        self.start_bot();
    }

    /// Sends SIGTERM and waits for the bot to end.
    pub fn stop_bot(&self) -> ExitStatus {
        self.bot.terminate()
    }

    pub fn person(&self, name: &str) -> Person<'_> {
        Person::new(self, name, self.world.lock().new_id())
    }

    /// A new text channel in the one server.
    pub fn channel_of_kind(&self, kind: u8) -> Channel {
        let channel = self.channel();
        self.world.lock().kinds.insert(channel.id, kind);
        channel
    }

    pub fn channel(&self) -> Channel {
        Channel { id: self.world.lock().new_id(), is_direct: false }
    }

    /// Puts a post of an earlier run back in its channel.
    pub fn adopt(&self, channel: Channel, id: u64, body: serde_json::Value) {
        let mut world = self.world.lock();
        while world.new_id() < id {}
        let post = Message { id, channel, body, files: Vec::new(), origin: Origin::Post };
        world.messages.insert(id, post);
    }

    /// People write this many messages in a channel.
    pub fn chatter(&self, channel: Channel, count: usize) {
        let mut world = self.world.lock();
        for _ in 0..count {
            let (id, body) = (world.new_id(), serde_json::json!({ "content": "Any news?" }));
            let message = Message { id, channel, body, files: Vec::new(), origin: Origin::Chatter };
            world.messages.insert(id, message);
        }
    }

    /// The threads that the bot has opened, oldest first.
    pub fn threads(&self) -> Vec<Channel> {
        self.world.lock().threads.iter().map(|&id| Channel { id, is_direct: false }).collect()
    }

    /// The time as the bot sees it.
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + self.world.lock().clock_shift
    }

    /// Moves the clock of the bot, running or not, and that of Discord.
    pub fn advance(&self, by: SignedDuration) {
        let mut world = self.world.lock();
        world.clock_shift += SignedDuration::from_secs(by.as_secs());
        self.bot.shift_clock(world.clock_shift);
    }

    /// Waits until the outbox is empty and no reminder or automatic turn is due.
    pub fn settle(&self) {
        let database = self.bot.database();
        let owed =
            "SELECT EXISTS (SELECT 1 FROM outbox UNION SELECT 1 FROM games WHERE due_at <= ?)";
        wait_until("the bot to send all it owes", || {
            !database
                .query_row(owed, [self.now().as_millisecond()], |row| row.get(0))
                .unwrap_or(true)
        });
    }

    /// Everything that all of a channel can see, oldest first.
    pub fn posts(&self, channel: Channel) -> Vec<Message> {
        self.settle();
        self.posts_so_far(channel)
    }

    /// The same, without waiting for what the bot still owes.
    pub fn posts_so_far(&self, channel: Channel) -> Vec<Message> {
        self.world.lock().posts(channel.id).cloned().collect()
    }

    /// Whether the message, public or private, is still there.
    pub fn shows(&self, message: &Message) -> bool {
        self.world.lock().messages.contains_key(&message.id)
    }

    /// The newest post with a control whose id starts with `name`, or whose label contains it.
    #[track_caller]
    pub fn latest(&self, channel: Channel, name: &str) -> Message {
        self.settle();
        let found = self.world.lock().posts(channel.id).rfind(|post| post.offers(name)).cloned();
        found.unwrap_or_else(|| panic!("no post offers {name}: {:#?}", self.posts(channel).last()))
    }

    /// Lets `fault` spoil any of the bot's requests from now on, in place of any earlier one.
    pub fn spoil(&self, fault: impl FnMut(&Call) -> Option<Fault> + Send + 'static) {
        self.world.lock().fault = Some(Box::new(fault));
    }

    pub fn mend(&self) {
        self.world.lock().fault = None;
    }

    /// Every request that the bot has made.
    pub fn calls(&self) -> Vec<Call> {
        self.world.lock().calls.clone()
    }

    /// Takes one permission, by the number of its bit, from what the bot is told it may do.
    pub fn revoke(&self, bit: u32) {
        self.world.lock().revoked |= 1 << bit;
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.bot.kill();
        let log = self.bot.log();
        if std::thread::panicking() {
            return eprintln!("The bot's log:\n{log}");
        }
        assert_eq!(self.world.lock().violations, [""; 0], "the bot broke Discord's rules");
        assert!(!log.contains("panicked") && !log.contains(TOKEN), "{log}");
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
