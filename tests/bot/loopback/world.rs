//! What the loopback Discord knows, and how it answers each request.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::message::Origin;
use super::{Channel, Message};

pub const TOKEN: &str = "loopback.test.token";
pub const BOT: u64 = 100;
pub const GUILD: u64 = 200;

/// Ids are as long as real ones, and beyond what a float holds.
const FIRST_ID: u64 = 1_400_000_000_000_000_000;
const NONCE_LIFE: SignedDuration = SignedDuration::from_secs(120);

/// A request of the bot's.
#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    /// Below `/api/v10`.
    pub path: String,
    pub query: HashMap<String, u64>,
    pub body: Value,
}

impl Call {
    pub fn has_files(&self) -> bool {
        self.body["attachments"].get(0).is_some()
    }

    pub fn reads_history(&self) -> bool {
        self.method == "GET" && self.path.ends_with("/messages")
    }

    pub fn posts_in(&self, channel: Channel) -> bool {
        self.method == "POST" && self.path == format!("/channels/{}/messages", channel.id)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Refused with this status and Discord error code.
    Refuse(u16, u32),
    /// Answered 503 without being served.
    Outage,
    /// Served, but answered 502.
    LoseAnswer,
    /// Answered 429.
    Throttle(Duration),
}

/// What the gateway sends of its own accord.
pub enum Event {
    Interaction(Value),
    /// Closes the connection, with a code or without.
    Close(Option<u16>),
}

pub type Spoiler = Box<dyn FnMut(&Call) -> Option<Fault> + Send>;
pub type Files = Vec<(String, Vec<u8>)>;
pub type Shared = Arc<World>;

#[derive(Default)]
pub struct World {
    state: Mutex<State>,
    pub answered: Condvar,
}

impl World {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An interaction, and how far the bot has answered it.
pub struct Exchange {
    pub channel: Channel,
    /// The message that its token edits.
    pub original: Option<u64>,
    pub callback: Option<u64>,
    /// What the person sees in answer, in order.
    pub shown: Vec<Message>,
}

#[derive(Default)]
pub struct State {
    pub address: String,
    /// How many shards to recommend, if more than one.
    pub shards: Option<u64>,
    /// The way to each shard that has identified, by its number.
    pub gateways: HashMap<u64, UnboundedSender<Event>>,
    pub commands: Value,
    pub messages: BTreeMap<u64, Message>,
    pub exchanges: HashMap<u64, Exchange>,
    pub threads: Vec<u64>,
    /// Discord's number for the type of each channel that is no ordinary one.
    pub kinds: HashMap<u64, u8>,
    pub closed_dms: HashSet<u64>,
    pub revoked: u64,
    pub clock_shift: SignedDuration,
    pub fault: Option<Spoiler>,
    pub calls: Vec<Call>,
    pub violations: Vec<String>,
    nonces: HashMap<String, (Timestamp, u64)>,
    ids_taken: u64,
}

pub fn user(id: u64, name: &str) -> Value {
    json!({ "id": id.to_string(), "username": name, "discriminator": "0", "bot": id == BOT })
}

/// Ids are even, so that the next number can be a person's direct conversation.
pub fn direct_channel(user: u64) -> Channel {
    Channel { id: user + 1, is_direct: true }
}

fn refusal(status: u16, code: u32) -> (u16, Value) {
    (status, json!({ "code": code, "message": "Refused" }))
}

impl State {
    pub fn new_id(&mut self) -> u64 {
        self.ids_taken += 1;
        FIRST_ID + 2 * self.ids_taken
    }

    pub fn shard_count(&self) -> u64 {
        self.shards.unwrap_or(1)
    }

    /// Connects the shard that calls itself `[number, count]`.
    pub fn identify(&mut self, shard: &Value, events: UnboundedSender<Event>) {
        if shard[1] != self.shard_count() {
            self.violations.push(format!("shard {shard} is not one of those recommended"));
        }
        self.gateways.insert(shard[0].as_u64().unwrap(), events);
    }

    /// Direct conversations reach the first shard, as on Discord. The one server is on the last.
    pub fn gateway_for(&self, channel: Channel) -> &UnboundedSender<Event> {
        let shard = if channel.is_direct { 0 } else { self.shard_count() - 1 };
        self.gateways.get(&shard).expect("the shard is not connected")
    }

    /// Everything but Administrator, unless it was revoked.
    pub fn permissions(&self) -> String {
        (((1_u64 << 47) - 1) & !8 & !self.revoked).to_string()
    }

    pub fn posts(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |post| post.channel.id == channel && !post.is_private())
    }

    pub fn handle(&mut self, call: Call, files: Files, authorized: bool) -> (u16, Value) {
        self.calls.push(call.clone());
        let open_to_all = ["/interactions", "/webhooks"].iter().any(|p| call.path.starts_with(p));
        if !authorized && !open_to_all {
            return refusal(401, 0);
        }
        match self.fault.as_mut().and_then(|fault| fault(&call)) {
            None => self.serve(&call, files),
            Some(Fault::Refuse(status, code)) => refusal(status, code),
            Some(Fault::Outage) => (503, Value::Null),
            Some(Fault::LoseAnswer) => (502, self.serve(&call, files).1),
            Some(Fault::Throttle(wait)) => (429, json!({ "retry_after": wait.as_secs_f64() })),
        }
    }

    fn serve(&mut self, call: &Call, files: Files) -> (u16, Value) {
        let body = &call.body;
        let number = |text: &str| text.parse::<u64>().unwrap();
        let answer = match (&*call.method, &call.path.split('/').skip(1).collect::<Vec<_>>()[..]) {
            ("GET", ["gateway", ..]) => json!({
                "url": format!("ws://{}/socket", self.address), "shards": self.shard_count(),
                "session_start_limit":
                    { "total": 1000, "remaining": 999, "reset_after": 1, "max_concurrency": 1 },
            }),
            ("GET", ["applications", "@me"]) => {
                json!({ "id": BOT.to_string(), "name": "Hegemony" })
            }
            ("GET", ["users", "@me", "guilds"]) => json!([
                { "id": GUILD.to_string(), "name": "Game night", "permissions": self.permissions() }
            ]),
            ("GET", ["applications", _, "commands"]) => json!([{ "type": 4, "name": "launch" }]),
            ("PUT", ["applications", _, "commands"]) => {
                self.commands = body.clone();
                json!([])
            }
            ("POST", ["users", "@me", "channels"]) => {
                json!({ "id": direct_channel(number(body["recipient_id"].as_str().unwrap())).id })
            }
            ("POST", ["channels", _, "threads"]) => {
                let id = self.new_id();
                self.threads.push(id);
                self.kinds.insert(id, body["type"].as_u64().unwrap() as u8);
                json!({ "id": id })
            }
            ("GET", ["channels", channel, "messages"]) => {
                self.history(number(channel), &call.query)
            }
            ("POST", ["channels", channel, "messages"]) => {
                return self.create(number(channel), body, files);
            }
            ("PATCH", ["channels", _, "messages", id]) => self.edit(number(id), body, files).json(),
            ("POST", ["interactions", id, _, "callback"]) => {
                return self.callback(number(id), body, files);
            }
            (method, ["webhooks", _, token, ..]) => {
                self.webhook(method, number(token), body, files)
            }
            _ => {
                self.violations.push(format!("no such route: {} {}", call.method, call.path));
                return refusal(404, 0);
            }
        };
        (200, answer)
    }

    /// One page of a channel's messages, newest first.
    fn history(&self, channel: u64, query: &HashMap<String, u64>) -> Value {
        let before = query.get("before").copied().unwrap_or(u64::MAX);
        let limit = query.get("limit").map_or(50, |&limit| limit.min(100) as usize);
        let earlier = self.posts(channel).rev().filter(|post| post.id < before);
        earlier.take(limit).map(Message::json).collect()
    }

    fn create(&mut self, channel: u64, body: &Value, files: Files) -> (u16, Value) {
        if self.closed_dms.contains(&channel) {
            return refusal(403, 50007);
        }
        let (nonce, now) = (body["nonce"].to_string(), Timestamp::now() + self.clock_shift);
        if let Some((at, id)) = self.nonces.get(&nonce)
            && body["enforce_nonce"] == true
            && now.duration_since(*at) < NONCE_LIFE
        {
            return (200, self.messages[id].json());
        }
        let channel = Channel { id: channel, is_direct: channel % 2 == 1 };
        let message = self.post(channel, body, files, Origin::Post);
        self.nonces.insert(nonce, (now, message.id));
        (200, message.json())
    }

    fn post(&mut self, channel: Channel, body: &Value, files: Files, origin: Origin) -> Message {
        let id = self.new_id();
        self.keep(Message { id, channel, body: body.clone(), files, origin })
    }

    fn edit(&mut self, id: u64, body: &Value, files: Files) -> Message {
        let mut message = self.messages[&id].clone();
        for (key, value) in body.as_object().unwrap() {
            message.body[key] = value.clone();
        }
        if body.get("attachments").is_some() {
            message.files = files;
        }
        self.keep(message)
    }

    fn keep(&mut self, message: Message) -> Message {
        self.violations.extend(message.violation());
        self.messages.insert(message.id, message.clone());
        message
    }

    fn callback(&mut self, id: u64, body: &Value, files: Files) -> (u16, Value) {
        let Exchange { channel, mut original, callback: None, .. } = self.exchanges[&id] else {
            return refusal(400, 40060);
        };
        let (kind, data) = (body["type"].as_u64().unwrap(), &body["data"]);
        let shown = match kind {
            4 | 5 => {
                let mut thinking = json!({ "content": "…", "allowed_mentions": { "parse": [] } });
                thinking["flags"] = data["flags"].clone();
                let body = if kind == 4 { data } else { &thinking };
                let message = self.post(channel, body, files, Origin::Interaction);
                original = Some(message.id);
                (kind == 4).then_some(message)
            }
            6 => None,
            7 => Some(self.edit(original.unwrap(), data, files)),
            // Suggestions or a form, which takes the id of the message that it was opened from.
            _ => {
                let (id, body) = (original.unwrap_or(0), data.clone());
                let form = Message { id, channel, body, files, origin: Origin::Interaction };
                self.violations.extend(form.violation().filter(|_| form.is_form()));
                Some(form)
            }
        };
        let shown = shown.into_iter().collect();
        self.exchanges.insert(id, Exchange { channel, original, callback: Some(kind), shown });
        (200, Value::Null)
    }

    fn webhook(&mut self, method: &str, id: u64, body: &Value, files: Files) -> Value {
        let Exchange { channel, original, .. } = self.exchanges[&id];
        let message = match method {
            "POST" => self.post(channel, body, files, Origin::Interaction),
            "PATCH" => self.edit(original.unwrap(), body, files),
            _ => return self.messages.remove(&original.unwrap()).unwrap().json(),
        };
        self.exchanges.get_mut(&id).unwrap().shown.push(message.clone());
        message.json()
    }
}
