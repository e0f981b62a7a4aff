//! An interaction as a request to the host.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOptionValue as Given,
    ComponentInteractionDataKind, Event, Interaction, InteractionType, Message, MessageFlags,
    ModalInteractionData, Permissions,
};

use super::responder::{Address, Source};
use super::setup;
use crate::host::{
    Account, Argument, Arguments, ChannelKind, Input, Place, Press, Request, Response,
};
use crate::present::parts::original_id;
use crate::table::{ChannelId, DisplayName, GuildId, UserId};

const MANAGING: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);
const MODERATING: Permissions =
    MANAGING.union(Permissions::MANAGE_MESSAGES).union(Permissions::MANAGE_THREADS);

/// Serenity's kinds of interaction share these fields, but no type or trait.
macro_rules! request {
    ($event:expr) => {{
        let guild = $event.guild_id.map(|guild| GuildId(guild.get()));
        let theirs = $event.member.as_ref().and_then(|member| member.permissions);
        let ours = $event.app_permissions.filter(|_| guild.is_some());
        let kind =
            $event.channel.as_ref().map_or(ChannelKind::Text, |channel| kind_of(channel.kind));
        let nickname = $event.member.as_ref().and_then(|member| member.nick.as_deref());
        let names = [nickname, $event.user.global_name.as_deref(), Some(&*$event.user.name)];
        Request {
            user: UserId($event.user.id.get()),
            name: names.into_iter().flatten().find_map(DisplayName::new),
            place: Place { guild, channel: ChannelId($event.channel_id.get()) },
            kind,
            moderator: theirs.is_some_and(|theirs| theirs.intersects(MODERATING)),
            manages_server: theirs.is_some_and(|theirs| theirs.intersects(MANAGING)),
            missing: ours.map(|ours| setup::missing(ours, kind)).unwrap_or_default(),
        }
    }};
}

pub struct Incoming {
    pub address: Address,
    /// Who asks what, if that could be read.
    pub asked: Option<(Request, Input)>,
}

/// The interaction that an event brings, if it brings one.
pub fn read(event: Event) -> Option<Incoming> {
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(mut event) if event.kind == "INTERACTION_CREATE" => {
            simplify(&mut event.value);
            match Interaction::deserialize(&event.value) {
                Ok(interaction) => interaction,
                Err(_) => return unreadable(&event.value),
            }
        }
        _ => return None,
    };
    let (request, input, source) = understand(&interaction)?;
    let (id, application) = (interaction.id(), interaction.application_id());
    let address = Address { id, application, token: interaction.token().into(), source };
    Some(Incoming { address, asked: Some((request, input)) })
}

/// The answer to an interaction that could not be read.
pub fn apology(source: Source) -> Response {
    // The parser's complaint is left out, since it may quote a hand.
    tracing::warn!("Discord sent an interaction that cannot be read");
    match source {
        Source::Typing => Response::Suggestions(Vec::new()),
        _ => Response::say("I could not read what Discord sent me, so nothing has changed."),
    }
}

/// Mends an interaction where serenity is stricter than Discord, in parts that the bot never uses.
fn simplify(interaction: &mut Value) {
    fn strip(value: &mut Value) {
        const ORNAMENTS: [&str; 5] =
            ["avatar", "avatar_decoration_data", "banner", "collectibles", "primary_guild"];
        match value {
            Value::Object(fields) => {
                fields.retain(|key, _| !ORNAMENTS.contains(&key.as_str()));
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    strip(interaction);
    let channel = interaction["channel"]["id"].clone();
    if let Some(fields) = interaction.as_object_mut() {
        fields.entry("channel_id").or_insert(channel);
        fields.insert("entitlements".into(), json!([]));
    }
}

fn unreadable(interaction: &Value) -> Option<Incoming> {
    let typing = interaction["type"] == u8::from(InteractionType::Autocomplete);
    let address = Address {
        id: Deserialize::deserialize(&interaction["id"]).ok()?,
        application: Deserialize::deserialize(&interaction["application_id"]).ok()?,
        token: interaction["token"].as_str()?.into(),
        source: if typing { Source::Typing } else { Source::Command },
    };
    Some(Incoming { address, asked: None })
}

/// Who asks what, and from where. `None` for a kind of interaction that the bot never causes.
fn understand(interaction: &Interaction) -> Option<(Request, Input, Source)> {
    let (request, action, message) = match interaction {
        Interaction::Command(event) => {
            let (name, arguments) = command(&event.data);
            (request!(event), Input::Command { name, arguments }, None)
        }
        Interaction::Autocomplete(event) => {
            let focus = event.data.autocomplete()?;
            let (parameter, typed) = (focus.name.to_owned(), focus.value.to_owned());
            let name = command(&event.data).0;
            (request!(event), Input::Suggest { name, parameter, typed }, None)
        }
        Interaction::Component(event) => {
            let mut control = control(&event.data.custom_id);
            control.values = match &event.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                ComponentInteractionDataKind::UserSelect { values } => {
                    values.iter().map(ToString::to_string).collect()
                }
                _ => Vec::new(),
            };
            (request!(event), Input::Press(control), Some(&*event.message))
        }
        Interaction::Modal(event) => {
            let form =
                Press { inputs: inputs(&event.data).collect(), ..control(&event.data.custom_id) };
            (request!(event), Input::Press(form), event.message.as_deref())
        }
        _ => return None,
    };
    let source = match message {
        Some(message) if is_private(&request, message) => Source::PrivateMessage,
        Some(_) => Source::PublicMessage,
        None if matches!(action, Input::Suggest { .. }) => Source::Typing,
        None => Source::Command,
    };
    Some((request, action, source))
}

fn kind_of(channel: ChannelType) -> ChannelKind {
    match channel {
        ChannelType::News => ChannelKind::Announcements,
        ChannelType::Voice | ChannelType::Stage => ChannelKind::Voice,
        ChannelType::PublicThread | ChannelType::NewsThread => ChannelKind::Thread,
        ChannelType::PrivateThread => ChannelKind::PrivateThread,
        _ => ChannelKind::Text,
    }
}

fn is_private(request: &Request, message: &Message) -> bool {
    request.place.guild.is_none()
        || message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

fn control(id: &str) -> Press {
    Press { id: original_id(id).to_owned(), ..Press::default() }
}

fn inputs(form: &ModalInteractionData) -> impl Iterator<Item = (String, String)> {
    form.components.iter().flat_map(|row| &row.components).filter_map(|component| {
        let ActionRowComponent::InputText(input) = component else { return None };
        Some((input.custom_id.clone(), input.value.clone().unwrap_or_default()))
    })
}

fn command(data: &CommandData) -> (String, Arguments) {
    let (name, given) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((word, Given::SubCommand(given))) => (format!("{} {word}", data.name), given),
        _ => (data.name.clone(), &data.options),
    };
    let arguments = given.iter().filter_map(|option| {
        let value = match &option.value {
            Given::String(text) => Argument::Text(text.clone()),
            Given::Integer(number) => Argument::Integer(*number),
            Given::Boolean(flag) => Argument::Flag(*flag),
            Given::User(id) => Argument::Person(Account {
                id: UserId(id.get()),
                is_bot: data.resolved.users.get(id).is_some_and(|user| user.bot),
            }),
            _ => return None,
        };
        Some((option.name.clone(), value))
    });
    (name, Arguments(arguments.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrival(data: Value) -> Incoming {
        let decoration = json!({ "asset": "v2_0f3c", "sku_id": null });
        let interaction = json!({
            "id": "1", "application_id": "2", "token": "t", "type": 2, "version": 1,
            "locale": "en-US", "attachment_size_limit": 1, "channel": { "id": "3", "type": 1 },
            "user": { "id": "4", "username": "eve", "avatar_decoration_data": decoration },
            "data": data,
        });
        let event = json!({ "t": "INTERACTION_CREATE", "d": interaction });
        read(serde_json::from_value(event).unwrap()).unwrap()
    }

    #[test]
    fn only_the_chat_of_a_voice_channel_needs_connect() {
        let granted = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::CONNECT;
        let missing = |channel| setup::missing(granted, kind_of(channel));
        assert_eq!(missing(ChannelType::Voice), [crate::host::Permission::Connect]);
        assert_eq!(missing(ChannelType::Text), []);
    }

    #[test]
    fn an_interaction_that_serenity_rejects_is_read_or_at_least_answered() {
        let (request, _) = arrival(json!({ "id": "5", "type": 1, "name": "help" })).asked.unwrap();
        assert_eq!((request.user, request.place.channel), (UserId(4), ChannelId(3)));
        let garbled = arrival(json!("help"));
        assert!(garbled.asked.is_none() && garbled.address.token == "t");
    }
}
