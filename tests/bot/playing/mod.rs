//! Lobbies, turns, reminders, undo and seats, as players meet them.

mod ahead;
mod deals;
mod lobby;
mod reminders;
mod seats;
mod terminal;
mod turns;
mod undo;

use jiff::SignedDuration;
use serde_json::{Value, json};

use crate::loopback::{Channel, Discord, Message, Person, Table};

fn hours(hours: i64) -> SignedDuration {
    SignedDuration::from_hours(hours)
}

/// Uses the button, or the entry of a menu, whose label holds these words.
#[track_caller]
fn choose(person: &Person, panel: &Message, words: &str) -> Message {
    let moves = panel.controls().into_iter().filter(|control| control.id.starts_with("move:"));
    let moves: Vec<_> = moves.collect();
    let buttons = || moves.iter().filter(|control| control.choices.is_empty());
    let exact = if words == DISCARD {
        buttons().next_back()
    } else {
        buttons().find(|it| it.label == words)
    };
    if let Some(button) = exact {
        return person.operate(panel, button, &[]);
    }
    for control in moves {
        let entry = control.choices.iter().find(|(_, label)| label.contains(words));
        match entry {
            Some((value, _)) => return person.operate(panel, &control, &[value]),
            None if control.choices.is_empty() && control.label.contains(words) => {
                return person.operate(panel, &control, &[]);
            }
            None => {}
        }
    }
    panic!("no move says {words:?} in {panel:?}")
}

#[track_caller]
fn choose_all(person: &Person, panel: Message, steps: &[&str]) -> Message {
    steps.iter().fold(panel, |panel, words| choose(person, &panel, words))
}

/// Matches the last card to discard.
const DISCARD: &str = "any discard";
/// Matches whichever answer comes first.
const ANY: &str = "";

/// A running game whose players sit in turn order, with nothing left of its setup.
struct Game<'a> {
    discord: &'a Discord,
    channel: Channel,
    players: Vec<Person<'a>>,
}

impl<'a> Game<'a> {
    fn start(discord: &'a Discord, players: usize) -> Self {
        Self::start_with(discord, json!({ "players": players }))
    }

    fn start_with(discord: &'a Discord, options: Value) -> Self {
        let Table { channel, players, .. } = Table::start_with(discord, options);
        let game = Self { discord, channel, players };
        if let [_, middle, _, ..] = &game.players[..] {
            game.play(middle, &[ANY]);
        }
        game
    }

    fn prompt(&self) -> Message {
        self.discord.latest(self.channel, "act:")
    }

    fn posts(&self) -> Vec<Message> {
        self.discord.posts(self.channel)
    }

    fn last_post(&self) -> Message {
        self.posts().pop().unwrap()
    }

    fn posts_saying(&self, words: &str) -> Vec<Message> {
        self.posts().into_iter().filter(|post| post.text().contains(words)).collect()
    }

    fn run(&self, person: &Person, command: &str) -> Message {
        person.command(self.channel, command, json!({}))
    }

    #[track_caller]
    fn play(&self, person: &Person, steps: &[&str]) -> Message {
        choose_all(person, self.run(person, "play"), steps)
    }

    /// A Class's turn that reveals nothing and asks nobody else anything.
    #[track_caller]
    fn pass(&self, person: &Person) -> Message {
        self.play(person, &["Pressure", DISCARD])
    }

    fn awaits(&self, person: &Person) -> bool {
        person.is_awaited_in(&self.prompt())
    }

    /// The role's line of `/status`, which holds its player and its score.
    fn status_of(&self, role: &str) -> String {
        let status = self.run(&self.players[0], "status").text();
        status.lines().find(|line| line.starts_with("- ") && line.contains(role)).unwrap().into()
    }
}
