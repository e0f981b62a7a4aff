//! What the bot tells and asks Discord before play: who it is, its commands, its permissions.

use itertools::Itertools;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::application::{InstallationContext, InteractionContext};
use serenity::model::id::{ApplicationId, CommandId, GuildId};

use super::mentions::Mentions;
use super::rest::{Call, Error, Rest};
use super::retry::insist;
use crate::host::{ChannelKind, Command, Parameter, ParameterKind, Permission};

/// The type of the command that launches an Activity.
const ENTRY_POINT: u8 = 4;

const NEEDED: [(Permission, Permissions); 7] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::EmbedLinks, Permissions::EMBED_LINKS),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (Permission::ReadMessageHistory, Permissions::READ_MESSAGE_HISTORY),
    (Permission::CreatePublicThreads, Permissions::CREATE_PUBLIC_THREADS),
    (Permission::SendMessagesInThreads, Permissions::SEND_MESSAGES_IN_THREADS),
];

pub(super) fn missing(granted: Permissions, kind: ChannelKind) -> Vec<Permission> {
    let lacks = |bits: Permissions| !granted.contains(bits) && !granted.administrator();
    let voice = (kind == ChannelKind::Voice).then_some((Permission::Connect, Permissions::CONNECT));
    NEEDED.into_iter().chain(voice).filter(|(_, bits)| lacks(*bits)).map(|(name, _)| name).collect()
}

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    pub name: String,
    /// If it is set, Discord sends presses there instead of to the bot.
    pub interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
pub struct Server {
    id: GuildId,
    pub name: String,
    permissions: Permissions,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, Error> {
        rest.fetch(&Call::get("/applications/@me")).await
    }

    pub fn invite_link(&self) -> String {
        let permissions = NEEDED.iter().fold(0, |all, (_, bits)| all | bits.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands\
             &permissions={permissions}",
            self.id
        )
    }

    /// The servers that the bot is in.
    pub async fn servers(rest: &Rest) -> Result<Vec<Server>, Error> {
        const PAGE: usize = 200;
        let mut servers: Vec<Server> = Vec::new();
        loop {
            let after = servers.last().map_or(0, |last| last.id.get());
            let path = format!("/users/@me/guilds?limit={PAGE}&after={after}");
            let page: Vec<Server> = rest.fetch(&Call::get(path)).await?;
            let is_last = page.len() < PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }
}

impl Server {
    /// What the bot's roles lack. A channel's own settings can take more away.
    pub fn missing(&self) -> Vec<Permission> {
        missing(self.permissions, ChannelKind::Text)
    }
}

/// Replaces the bot's commands with these.
pub(super) async fn register(
    rest: &Rest,
    application: &Application,
    commands: &[Command],
) -> Result<Mentions, Error> {
    let path = format!("/applications/{}/commands", application.id);
    let present = Call::get(&path);
    let present: Vec<Value> = insist(|| rest.fetch(&present)).await?;
    // Discord adds this one when Activities are switched on, and refuses a list without it.
    let entry_points = present.into_iter().filter(|it| it["type"] == ENTRY_POINT);
    let call = Call::new(Method::PUT, path, Some(declare(commands).chain(entry_points).collect()));
    let families: Vec<Registered> = insist(|| rest.fetch(&call)).await?;
    let with_id = |command: &Command| {
        let family = families.iter().find(|family| family.name == first_word(&command))?;
        Some((command.name, family.id.get()))
    };
    Ok(Mentions(commands.iter().filter_map(with_id).collect()))
}

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

fn first_word(command: &&Command) -> &'static str {
    command.name.split(' ').next().unwrap_or_default()
}

fn declare(commands: &[Command]) -> impl Iterator<Item = Value> {
    let families = commands.iter().into_group_map_by(first_word);
    let declared = families.into_iter().sorted_by_key(|(name, _)| *name).map(|(name, family)| {
        if let [command] = family[..]
            && command.name == name
        {
            return declare_command(command, name);
        }
        // Discord wants a description of the family but shows only those of its members.
        let member = |command: &&Command| declare_command(command, command.name[name.len()..].trim());
        json!({ "name": name, "description": name, "options": family.iter().map(member).collect_vec() })
    });
    // Installed by a user, a command would come from places where the bot cannot post.
    declared.map(|mut family| {
        family["integration_types"] = json!([InstallationContext::Guild]);
        family["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
        family
    })
}

fn declare_command(command: &Command, name: &str) -> Value {
    let parameters = command.parameters.iter().sorted_by_key(|parameter| !parameter.required);
    // Type 1 is a slash command at the top, and a subcommand below it.
    json!({
        "type": 1,
        "name": name,
        "description": command.description,
        "options": parameters.map(declare_parameter).collect_vec(),
    })
}

fn declare_parameter(parameter: &Parameter) -> Value {
    use serenity::model::application::CommandOptionType as Type;
    let mut declared = match &parameter.kind {
        ParameterKind::Text(limit) => json!({ "type": Type::String, "max_length": limit }),
        ParameterKind::Suggested(limit, _) => {
            json!({ "type": Type::String, "max_length": limit, "autocomplete": true })
        }
        ParameterKind::OneOf(choices) => {
            json!({ "type": Type::String, "choices": super::payload::choices(choices) })
        }
        ParameterKind::Integer(range) => {
            json!({ "type": Type::Integer, "min_value": range.start(), "max_value": range.end() })
        }
        ParameterKind::Flag => json!({ "type": Type::Boolean }),
        ParameterKind::Person => json!({ "type": Type::User }),
    };
    declared["name"] = parameter.name.into();
    declared["description"] = parameter.description.into();
    declared["required"] = parameter.required.into();
    declared
}
