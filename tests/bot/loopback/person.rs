//! Somebody at a Discord client. Each action returns what it showed them.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::{Value, json};

use super::message::items;
use super::world::{BOT, Event, Exchange, GUILD, State, direct_channel, user};
use super::{Channel, Control, Discord, Message, PATIENCE};

/// A silent acknowledgement that comes sooner than this is the whole answer, not a deferral.
const BEFORE_DEFERRING: Duration = Duration::from_millis(1400);

#[derive(Clone)]
pub struct Person<'a> {
    pub id: u64,
    discord: &'a Discord,
    name: String,
    moderates: bool,
}

impl<'a> Person<'a> {
    /// A post mentions those whom it pings, and spells out the name of anyone else it waits for.
    pub fn is_awaited_in(&self, post: &Message) -> bool {
        let text = post.text();
        let mut calls = text.lines().filter(|line| line.starts_with("Waiting for"));
        text.contains(&format!("<@{}>", self.id))
            || calls.any(|it| it.contains(&format!(" {} (", self.name)))
    }

    pub(super) fn new(discord: &'a Discord, name: &str, id: u64) -> Self {
        Self { id, discord, name: name.to_owned(), moderates: false }
    }

    pub fn as_moderator(&self) -> Self {
        Self { moderates: true, ..self.clone() }
    }

    /// Their direct conversation with the bot.
    pub fn dm(&self) -> Channel {
        direct_channel(self.id)
    }

    pub fn close_dms(&self) {
        self.discord.world.lock().closed_dms.insert(self.dm().id);
    }

    /// Runs `/name` with an object of options, in which a person is given by their id.
    #[track_caller]
    pub fn command(&self, channel: Channel, name: &str, options: Value) -> Message {
        self.interact(2, channel, None, self.invocation(name, &options, false))
    }

    /// The labels suggested for what they have typed in an option.
    #[track_caller]
    pub fn suggestions(
        &self,
        channel: Channel,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let data = self.invocation(name, &json!({ option: typed }), true);
        let answer = self.interact(4, channel, None, data);
        items(&answer.body["choices"])
            .map(|choice| choice["name"].as_str().unwrap().into())
            .collect()
    }

    /// Presses the button that [`Message::control`] finds by this name.
    #[track_caller]
    pub fn press(&self, message: &Message, name: &str) -> Message {
        let Some(button) = message.control(name) else { panic!("no {name:?} in {message:?}") };
        self.operate(message, &button, &[])
    }

    /// Picks, in the first menu that has them, the choices with these values or words in their labels.
    #[track_caller]
    pub fn pick(&self, message: &Message, names: &[&str]) -> Message {
        for menu in message.controls().iter().filter(|control| !control.choices.is_empty()) {
            let find = |name: &&str| {
                let by_label = || menu.choices.iter().find(|(_, label)| label.contains(name));
                let choice = menu.choices.iter().find(|(value, _)| value == name).or_else(by_label);
                choice.map(|(value, _)| value.as_str())
            };
            if let Some(values) = names.iter().map(find).collect::<Option<Vec<_>>>() {
                return self.operate(message, menu, &values);
            }
        }
        panic!("no menu has {names:?} in {message:?}")
    }

    /// Presses a button, or picks these values in a menu.
    #[track_caller]
    pub fn operate(&self, message: &Message, control: &Control, values: &[&str]) -> Message {
        let kind = &control.json["type"];
        let data = json!({ "custom_id": control.id, "component_type": kind, "values": values });
        self.interact(3, message.channel, Some(message.id), data)
    }

    /// Submits a form with these texts in its first inputs, and the rest as they were filled in.
    #[track_caller]
    pub fn submit(&self, form: &Message, typed: &[&str]) -> Message {
        assert!(form.is_form(), "not a form: {form:?}");
        let row = |(index, input): (usize, &Control)| {
            let value = typed.get(index).copied().or(input.json["value"].as_str()).unwrap_or("");
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": input.id, "value": value }] })
        };
        let rows = form.controls().iter().enumerate().map(row).collect_vec();
        let data = json!({ "custom_id": form.body["custom_id"], "components": rows });
        self.interact(5, form.channel, Some(form.id).filter(|&id| id != 0), data)
    }

    #[track_caller]
    fn invocation(&self, name: &str, options: &Value, focused: bool) -> Value {
        let named = |list: &Value, name: &str| {
            let found = items(list).find(|declared| declared["name"] == name).cloned();
            found.unwrap_or_else(|| panic!("the bot has not registered {name:?}"))
        };
        let (first, second) = name.split_once(' ').map_or((name, None), |(a, b)| (a, Some(b)));
        let family = named(&self.discord.world.lock().commands, first);
        let declared = second.map_or(family.clone(), |second| named(&family["options"], second));
        let option = |(name, value): (&String, &Value)| {
            let kind = &named(&declared["options"], name)["type"];
            let value = if kind == 6 { value.to_string().into() } else { value.clone() };
            json!({ "name": name, "type": kind, "value": value, "focused": focused })
        };
        let mut given: Value = options.as_object().into_iter().flatten().map(option).collect();
        if let Some(second) = second {
            given = json!([{ "name": second, "type": 1, "options": given }]);
        }
        json!({ "id": "1", "type": 1, "name": first, "options": given })
    }

    #[track_caller]
    fn interact(&self, kind: u8, channel: Channel, source: Option<u64>, data: Value) -> Message {
        let (world, sent) = (&self.discord.world, Instant::now());
        let mut state = world.lock();
        let id = state.new_id();
        let mut event = self.event(&state, channel);
        event["id"] = id.to_string().into();
        event["token"] = id.to_string().into();
        event["type"] = kind.into();
        event["data"] = data;
        if let Some(source) = source {
            event["message"] = state.messages[&source].json();
        }
        let exchange = Exchange { channel, original: source, callback: None, shown: vec![] };
        state.exchanges.insert(id, exchange);
        state.gateway_for(channel).send(Event::Interaction(event)).unwrap();

        // Only a post is ever acknowledged in silence. A panel waits so for its picture.
        let on_post = source.is_some_and(|source| !state.messages[&source].is_private());
        let unanswered = |state: &mut State| match &state.exchanges[&id] {
            exchange
                if on_post && exchange.callback == Some(6) && sent.elapsed() < BEFORE_DEFERRING =>
            {
                false
            }
            exchange => exchange.shown.is_empty(),
        };
        let (state, wait) = world.answered.wait_timeout_while(state, PATIENCE, unanswered).unwrap();
        assert!(!wait.timed_out(), "the bot never answered");
        let shown = state.exchanges[&id].shown.first();
        shown.unwrap_or_else(|| &state.messages[&source.unwrap()]).clone()
    }

    fn event(&self, state: &State, channel: Channel) -> Value {
        const MANAGE_MESSAGES: u64 = 1 << 13;
        let kind = state.kinds.get(&channel.id).copied().unwrap_or(channel.is_direct.into());
        let mut event = json!({
            "application_id": BOT.to_string(), "version": 1, "locale": "en-US", "entitlements": [],
            "channel_id": channel.id.to_string(), "attachment_size_limit": 10 << 20,
            "channel": { "id": channel.id.to_string(), "type": kind },
            "app_permissions": state.permissions(),
        });
        if channel.is_direct {
            event["user"] = user(self.id, &self.name);
        } else {
            event["guild_id"] = GUILD.to_string().into();
            event["member"] = json!({
                "user": user(self.id, &self.name), "roles": [], "flags": 0, "deaf": false, "mute": false,
                "permissions": (MANAGE_MESSAGES * u64::from(self.moderates)).to_string(),
            });
        }
        event
    }
}
