//! An interaction as a request to the host.

use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOptionValue as Given,
    ComponentInteractionDataKind, Interaction, Message, MessageFlags, ModalInteractionData,
    Permissions,
};

use super::responder::Source;
use super::setup;
use crate::host::{Account, Argument, Arguments, Input, Place, Press, Request};
use crate::present::parts::original_id;
use crate::table::{ChannelId, DisplayName, GuildId, UserId};

const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS);

/// Serenity's kinds of interaction share these fields, but no type or trait.
macro_rules! request {
    ($event:expr) => {{
        let guild = $event.guild_id.map(|guild| GuildId(guild.get()));
        let theirs = $event.member.as_ref().and_then(|member| member.permissions);
        let ours = $event.app_permissions.filter(|_| guild.is_some());
        let nickname = $event.member.as_ref().and_then(|member| member.nick.as_deref());
        let names = [nickname, $event.user.global_name.as_deref(), Some(&*$event.user.name)];
        Request {
            user: UserId($event.user.id.get()),
            name: names.into_iter().flatten().find_map(DisplayName::new),
            place: Place { guild, channel: ChannelId($event.channel_id.get()) },
            in_thread: $event.channel.as_ref().is_some_and(|channel| is_thread(channel.kind)),
            moderator: theirs.is_some_and(|theirs| theirs.intersects(MODERATING)),
            missing: ours.map(setup::missing).unwrap_or_default(),
        }
    }};
}

/// Who asks what, and from where. `None` for a kind of interaction that the bot never causes.
pub fn read(interaction: &Interaction) -> Option<(Request, Input, Source)> {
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
            if let ComponentInteractionDataKind::StringSelect { values } = &event.data.kind {
                control.values.clone_from(values);
            }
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

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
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
