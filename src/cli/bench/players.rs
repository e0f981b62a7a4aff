//! Four people who play by pressing at random, with the host but without Discord.

use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::host::{
    Argument, Arguments, Arrival, Host, Input, LocalChannel, Place, Press, Response,
};
use crate::present::parts::{Picture, Row, Screen};
use crate::store::{Lane, Placement};
use crate::table::{ChannelId, GameId, GuildId, UserId};

pub struct RandomPlayers<'a> {
    host: &'a Host,
    place: Place,
    users: [UserId; 4],
    chance: ChaCha8Rng,
    /// The latest post with controls.
    post: Screen,
    /// How long each move took, from the press to its saved answer.
    pub moves: Vec<Duration>,
    /// How many messages were sent or edited for each wait.
    pub calls: Vec<usize>,
    /// That of the latest post.
    pub picture: Option<Picture>,
}

/// The channel and the people of the players with this number. Ids are as long as Discord's.
pub fn ids(number: u64) -> (Place, [UserId; 4]) {
    let first = 1_400_000_000_000_000_000 + 10 * number;
    let place = Place { guild: Some(GuildId(1)), channel: ChannelId(first) };
    (place, [1, 2, 3, 4].map(|seat| UserId(first + seat)))
}

impl<'a> RandomPlayers<'a> {
    pub fn join(host: &'a Host, number: u64) -> Self {
        let ((place, users), chance) = (ids(number), ChaCha8Rng::seed_from_u64(number));
        let (post, moves, calls, picture) = Default::default();
        Self { host, place, users, chance, post, moves, calls, picture }
    }

    pub fn start(host: &'a Host, number: u64) -> anyhow::Result<Self> {
        let mut players = Self::join(host, number);
        let users = players.users;
        players.command("game new", Arguments([("players".into(), Argument::Integer(4))].into()));
        for (user, prefix) in
            users.map(|user| (user, "seat:")).into_iter().chain([(users[0], "start:")])
        {
            players.read_mail()?;
            players.press_on_post(user, prefix)?;
        }
        players.read_mail()?;
        Ok(players)
    }

    pub fn game(&self) -> anyhow::Result<GameId> {
        self.host.store().game_in(self.place.channel)?.context("the game was not created")
    }

    pub fn command(&self, name: &str, arguments: Arguments) -> Response {
        self.channel().command(self.users[0], name, arguments)
    }

    /// Plays until so many waits have passed or the game is over.
    pub fn play(&mut self, waits: usize) -> anyhow::Result<()> {
        for _ in 0..waits {
            let Some(&user) = self.host.store().awaited(self.game()?)?.first() else { break };
            let mut shown = self.press_on_post(user, "act:")?;
            let before = self.moves.len();
            while let Some(control) = self.choose_move(&shown) {
                let start = Instant::now();
                shown = self.channel().ask(user, &Input::Press(control));
                self.moves.push(start.elapsed());
            }
            if self.moves.len() == before {
                bail!("the game is stuck at {shown:?}");
            }
            let calls = self.read_mail()?;
            self.calls.push(calls);
        }
        Ok(())
    }

    fn channel(&self) -> LocalChannel<'a> {
        LocalChannel { host: self.host, place: self.place }
    }

    fn press_on_post(&mut self, user: UserId, prefix: &str) -> anyhow::Result<Response> {
        let first = |row: &Row| match row {
            Row::Buttons(all) => {
                all.iter().find(|b| !b.disabled && b.id.starts_with(prefix)).cloned()
            }
            Row::Select(_) => None,
        };
        let button = self.post.rows.iter().find_map(first).context("the post lacks a button")?;
        Ok(self.channel().press(user, &button.id, Vec::new()))
    }

    fn choose_move(&mut self, shown: &Response) -> Option<Press> {
        let control = |id: &String| Press { id: id.clone(), ..Press::default() };
        let screen = match shown {
            Response::Form(form) => {
                let inputs =
                    form.inputs.iter().map(|input| (input.id.clone(), input.value.clone()));
                return Some(Press { inputs: inputs.collect(), ..control(&form.id) });
            }
            Response::Private(screen) | Response::Panel(screen) => screen,
            _ => return None,
        };
        let chance = &mut self.chance;
        let controls = screen.rows.iter().flat_map(|row| match row {
            Row::Buttons(all) => {
                all.iter().filter(|b| !b.disabled).map(|b| control(&b.id)).collect()
            }
            Row::Select(menu) => {
                let count =
                    chance.random_range(menu.min_picks..=menu.max_picks.max(menu.min_picks));
                let values = menu.choices.sample(chance, count).map(|c| c.value.clone()).collect();
                vec![Press { values, ..control(&menu.id) }]
            }
        });
        let controls = controls.filter(|control| control.id.starts_with("move:")).collect_vec();
        controls.choose(&mut self.chance).cloned()
    }

    /// Empties the outbox as the courier would, and counts the calls that this would take.
    pub fn read_mail(&mut self) -> anyhow::Result<usize> {
        let mut calls = 0;

        for Arrival { lane, placement, screen } in self.channel().collect_mail(&self.users)? {
            let pages = screen.pages();
            calls += pages.len();
            let has_controls = |page: &Screen| {
                matches!(lane, Lane::Channel(_))
                    && !matches!(placement, Placement::Amend(_))
                    && !page.rows.is_empty()
            };
            if let Some(mut page) = pages.into_iter().rfind(has_controls) {
                self.picture = page.picture.take();
                self.post = page;
            }
        }
        Ok(calls)
    }
}
