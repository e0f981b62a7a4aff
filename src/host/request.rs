//! What a person asks of the bot, and what they get back.

use std::collections::BTreeMap;

use derive_more::Display;

use crate::engine::Role;
use crate::present::parts::{Choice, Modal, Screen};
use crate::store::Place;
use crate::table::{DisplayName, UserId};

/// Who asks, and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub user: UserId,
    /// Their nickname on this server, or else their global name, or else their username.
    pub name: Option<DisplayName>,
    pub place: Place,
    pub kind: ChannelKind,
    /// Whether they may manage messages, threads or the server here.
    pub moderator: bool,
    /// Whether they may manage the server as a whole.
    pub manages_server: bool,
    /// What the bot may not do here.
    pub missing: Vec<Permission>,
}

/// What kind of channel a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Text,
    Announcements,
    /// The chat beside a voice or stage channel.
    Voice,
    Thread,
    PrivateThread,
}

impl ChannelKind {
    pub fn has_threads(self) -> bool {
        matches!(self, Self::Text | Self::Announcements)
    }

    fn is_thread(self) -> bool {
        matches!(self, Self::Thread | Self::PrivateThread)
    }
}

/// Somebody named in a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: UserId,
    pub is_bot: bool,
}

/// Displays as the name in Discord's settings.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Permission {
    #[display("View Channel")]
    ViewChannel,
    #[display("Send Messages")]
    SendMessages,
    #[display("Embed Links")]
    EmbedLinks,
    #[display("Attach Files")]
    AttachFiles,
    #[display("Read Message History")]
    ReadMessageHistory,
    #[display("Create Public Threads")]
    CreatePublicThreads,
    #[display("Send Messages in Threads")]
    SendMessagesInThreads,
    /// Needed only for the chat of a voice channel.
    #[display("Connect")]
    Connect,
}

impl Request {
    /// From an ordinary member, in a channel where the bot may do everything.
    pub fn new(user: UserId, place: Place) -> Self {
        Self {
            user,
            name: None,
            place,
            kind: ChannelKind::Text,
            moderator: false,
            manages_server: false,
            missing: Vec::new(),
        }
    }

    /// What the bot lacks for a game in this very channel, or in a new thread under it.
    pub fn lacks(&self, new_thread: bool) -> Vec<Permission> {
        let matters = |permission: &Permission| match permission {
            Permission::CreatePublicThreads => new_thread,
            Permission::SendMessagesInThreads => new_thread || self.kind.is_thread(),
            Permission::SendMessages => !new_thread && !self.kind.is_thread(),
            _ => true,
        };
        self.missing.iter().copied().filter(matters).collect()
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    /// A slash command, named in full: "game new".
    Command {
        name: String,
        arguments: Arguments,
    },
    /// Somebody is typing in a command's parameter.
    Suggest {
        name: String,
        parameter: String,
        typed: String,
    },
    Press(Press),
}

/// A pressed button, a used menu or a submitted form.
#[derive(Clone, Debug, Default)]
pub struct Press {
    pub id: String,
    /// The values picked in a menu.
    pub values: Vec<String>,
    /// A form's inputs by id.
    pub inputs: BTreeMap<String, String>,
}

/// The parameters given to a command. Each has the kind it was declared with and is in range.
#[derive(Clone, Debug, Default)]
pub struct Arguments(pub BTreeMap<String, Argument>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Account),
}

impl Arguments {
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Argument::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    pub fn integer<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        if let Argument::Integer(n) = *self.0.get(name)? { n.try_into().ok() } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Argument::Flag(flag) = *self.0.get(name)? { Some(flag) } else { None }
    }

    pub fn role(&self, name: &str) -> Option<Role> {
        self.text(name).and_then(Role::from_id)
    }

    pub fn person(&self, name: &str) -> Option<Account> {
        if let Argument::Person(person) = *self.0.get(name)? { Some(person) } else { None }
    }
}

/// The answer to the person who asked. What the table must hear goes through the outbox instead.
#[derive(Clone, Debug)]
pub enum Response {
    /// A new message that only they see.
    Private(Screen),
    /// A new message that the channel sees.
    Public(Screen),
    /// Rewrites the private message that the control sits on. Where there is none, it is the same
    /// as `Private`, so that a panel can never land on a public post.
    Panel(Screen),
    /// Opens a form. It cannot answer a form.
    Form(Modal),
    /// Nothing to show. It can only answer a control.
    Nothing,
    Suggestions(Vec<Choice>),
}

impl Response {
    /// A short private answer.
    pub fn say(text: impl Into<String>) -> Self {
        Self::Panel(Screen::new(text))
    }

    /// Answers in a new message. In a DM a post is private too, and must not be written over.
    pub fn apart(self) -> Self {
        match self {
            Self::Panel(screen) => Self::Private(screen),
            other => other,
        }
    }
}
