//! Four people who play by pressing at random, with the host but without Discord.

use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::host::{Action, Control, Host, Options, Place, Request, Response, Value};
use crate::present::screen::{Picture, Row, Screen};
use crate::store::{Lane, MessageId, Receipt};
use crate::table::{ChannelId, GameId, GuildId, UserId};

pub struct Party<'a> {
    host: &'a Host,
    place: Place,
    users: [UserId; 4],
    whims: ChaCha8Rng,
    /// The latest post with controls.
    post: Screen,
    /// How long each move took, from the press to its saved answer.
    pub moves: Vec<Duration>,
    /// How many messages were sent or edited for each wait.
    pub calls: Vec<usize>,
    /// That of the latest post.
    pub picture: Option<Picture>,
}

/// The channel and the people of the party with this number. Ids are as long as Discord's.
pub fn ids(number: u64) -> (Place, [UserId; 4]) {
    let first = 1_400_000_000_000_000_000 + 10 * number;
    let place = Place { guild: Some(GuildId(1)), channel: ChannelId(first) };
    (place, [1, 2, 3, 4].map(|seat| UserId(first + seat)))
}

impl<'a> Party<'a> {
    pub fn join(host: &'a Host, number: u64) -> Self {
        let ((place, users), whims) = (ids(number), ChaCha8Rng::seed_from_u64(number));
        let (post, moves, calls, picture) = Default::default();
        Self { host, place, users, whims, post, moves, calls, picture }
    }

    pub fn start(host: &'a Host, number: u64) -> anyhow::Result<Self> {
        let mut party = Self::join(host, number);
        let users = party.users;
        party.command("game new", Options([("players".into(), Value::Integer(4))].into()));
        for (user, prefix) in
            users.map(|user| (user, "seat:")).into_iter().chain([(users[0], "start:")])
        {
            party.read_mail()?;
            party.press_on_post(user, prefix)?;
        }
        party.read_mail()?;
        Ok(party)
    }

    pub fn game(&self) -> anyhow::Result<GameId> {
        self.host.store().game_in(self.place.channel)?.context("the game was not created")
    }

    pub fn command(&self, name: &str, options: Options) -> Response {
        self.ask(self.users[0], &Action::Command { name: name.into(), options })
    }

    /// Plays until so many waits have passed or the game is over.
    pub fn play(&mut self, waits: usize) -> anyhow::Result<()> {
        for _ in 0..waits {
            let Some(&user) = self.host.store().awaited(self.game()?)?.first() else { break };
            let mut shown = self.press_on_post(user, "act:")?;
            let before = self.moves.len();
            while let Some(control) = self.choose_move(&shown) {
                let start = Instant::now();
                shown = self.ask(user, &Action::Control(control));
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

    fn ask(&self, user: UserId, action: &Action) -> Response {
        let (place, missing) = (self.place, Vec::new());
        self.host
            .handle(&Request { user, place, in_thread: false, moderator: false, missing }, action)
    }

    fn press_on_post(&mut self, user: UserId, prefix: &str) -> anyhow::Result<Response> {
        let first = |row: &Row| match row {
            Row::Buttons(all) => {
                all.iter().find(|b| !b.disabled && b.id.starts_with(prefix)).cloned()
            }
            Row::Select(_) => None,
        };
        let button = self.post.rows.iter().find_map(first).context("the post lacks a button")?;
        Ok(self.ask(user, &Action::Control(Control { id: button.id, ..Control::default() })))
    }

    fn choose_move(&mut self, shown: &Response) -> Option<Control> {
        let control = |id: &String| Control { id: id.clone(), ..Control::default() };
        let screen = match shown {
            Response::Form(form) => {
                let inputs =
                    form.inputs.iter().map(|input| (input.id.clone(), input.value.clone()));
                return Some(Control { inputs: inputs.collect(), ..control(&form.id) });
            }
            Response::Private(screen) | Response::Panel(screen) => screen,
            _ => return None,
        };
        let whims = &mut self.whims;
        let controls = screen.rows.iter().flat_map(|row| match row {
            Row::Buttons(all) => {
                all.iter().filter(|b| !b.disabled).map(|b| control(&b.id)).collect()
            }
            Row::Select(menu) => {
                let count = whims.random_range(menu.min_picks..=menu.max_picks.max(menu.min_picks));
                let values = menu.choices.sample(whims, count).map(|c| c.value.clone()).collect();
                vec![Control { values, ..control(&menu.id) }]
            }
        });
        let controls = controls.filter(|control| control.id.starts_with("move:")).collect_vec();
        controls.choose(&mut self.whims).cloned()
    }

    /// Empties the outbox as the courier would, and counts the calls that this would take.
    pub fn read_mail(&mut self) -> anyhow::Result<usize> {
        let (store, channel, mut calls) = (self.host.store(), self.place.channel, 0);
        for lane in self.users.map(Lane::Person).into_iter().chain([Lane::Channel(channel)]) {
            for outgoing in store.letters(lane, u32::MAX)? {
                let pages = self.host.render(&outgoing)?.map(Screen::pages).unwrap_or_default();
                calls += pages.len();
                let receipt = Receipt { channel, message: MessageId(1), is_last_page: true };
                store.delivered(&outgoing, receipt)?;
                let has_controls =
                    |page: &Screen| lane == Lane::Channel(channel) && !page.rows.is_empty();
                if let Some(mut page) = pages.into_iter().rfind(has_controls) {
                    self.picture = page.picture.take();
                    self.post = page;
                }
            }
        }
        Ok(calls)
    }
}
