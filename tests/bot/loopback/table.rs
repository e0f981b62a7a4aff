//! People who play a game by pressing at random, knowing nothing but the prefixes of controls.

use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Channel, Discord, Message, Person};

pub struct Table<'a> {
    pub channel: Channel,
    /// In the order they sat down. The first opened the lobby.
    pub players: Vec<Person<'a>>,
    discord: &'a Discord,
    chance: ChaCha8Rng,
}

impl<'a> Table<'a> {
    /// A running game in a new channel.
    pub fn start(discord: &'a Discord, players: usize) -> Self {
        Self::start_with(discord, json!({ "players": players }))
    }

    /// The same, with these options of `/game new`.
    pub fn start_with(discord: &'a Discord, options: Value) -> Self {
        Self::gather(discord, options["players"].as_u64().unwrap() as usize).begin(options)
    }

    /// Opens a lobby with these options, seats everyone and starts.
    pub fn begin(self, options: Value) -> Self {
        let (table, discord) = (&self, self.discord);
        table.players[0].command(table.channel, "game new", options);
        for player in &table.players {
            player.press(&discord.latest(table.channel, "seat:"), "seat:");
        }
        table.players[0].press(&discord.latest(table.channel, "start:"), "start:");
        discord.settle();
        self
    }

    /// People in a new channel, with no game yet.
    pub fn gather(discord: &'a Discord, players: usize) -> Self {
        let players = ["ada", "bo", "cy", "dee"][..players].iter().map(|name| discord.person(name));
        let (players, chance) = (players.collect(), ChaCha8Rng::seed_from_u64(1));
        Self { channel: discord.channel(), players, discord, chance }
    }

    /// The latest post that asks someone to play.
    pub fn prompt(&self) -> Message {
        self.discord.latest(self.channel, "act:")
    }

    /// The first player whom the prompt names and who has a move, with their panel.
    pub fn open_panel(&self) -> (Person<'a>, Message) {
        let prompt = self.prompt();
        let named = self.players.iter().filter(|player| player.is_awaited_in(&prompt));
        let mut panels = named.map(|player| (player.clone(), player.press(&prompt, "act:")));
        panels
            .find(|(_, panel)| panel.offers("move:"))
            .unwrap_or_else(|| panic!("stuck: {prompt:?}"))
    }

    /// Uses one of a panel's moves, and returns what the panel shows next.
    pub fn make_move(&mut self, player: &Person, panel: &Message) -> Message {
        let moves =
            panel.controls().into_iter().filter(|c| c.id.starts_with("move:")).collect_vec();
        let control = moves.choose(&mut self.chance).unwrap();
        let bound = |name: &str| control.json[name].as_u64().unwrap_or(0) as usize;
        let count = self.chance.random_range(bound("min_values")..=bound("max_values"));
        let picks =
            control.choices.sample(&mut self.chance, count).map(|(value, _)| value.as_str());
        let shown = player.operate(panel, control, &picks.collect_vec());
        if shown.is_form() { player.submit(&shown, &[]) } else { shown }
    }

    /// Makes moves until the panel has none left. It reads nothing from the channel.
    pub fn finish_panel(&mut self, player: &Person, mut panel: Message) -> Message {
        while panel.offers("move:") {
            panel = self.make_move(player, &panel);
        }
        assert!(
            !panel.text().contains("nothing for you to answer ahead"),
            "an empty sheet, unasked"
        );
        panel
    }

    /// One awaited player does all that they are asked. Returns who it was.
    pub fn play_turn(&mut self) -> Person<'a> {
        let (player, panel) = self.open_panel();
        self.finish_panel(&player, panel);
        player
    }

    /// The post that ends the game, once there is one.
    pub fn final_scores(&self) -> Option<Message> {
        let mut latest = self.discord.posts(self.channel).into_iter().rev().take(3);
        latest.find(|post| post.text().contains("Final scores"))
    }

    /// Returns the post with the final scores.
    pub fn play_to_end(&mut self) -> Message {
        loop {
            if let Some(scores) = self.final_scores() {
                return scores;
            }
            self.play_turn();
        }
    }
}
