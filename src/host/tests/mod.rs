//! The host within the test's own process, which is far faster than through a loopback Discord.

mod ahead;
mod consent;
mod crowd;
mod dead_ends;
mod faults;
mod keeping_on;
mod learning;
mod manners;
mod names;
mod people;
mod posts;
mod record;
mod transcript;

use jiff::Timestamp;
use serde_json::Value;
use tempfile::TempDir;

use super::*;
use crate::engine::{Role, SeatKind};
use crate::present::controls::{Control, Key, LobbyControl, TurnControl};
use crate::present::parts::Screen;
use crate::simulate::recorded::{Recording, answers_named};
use crate::table::{ChannelId, GameId, GuildId, Holder, Lasts, Order, Table, local_user};

const GAME: GameId = GameId(1);
const PLACE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(10) };

/// One game in one channel, with a person for each role.
struct Room {
    host: Host,
    folder: TempDir,
}

impl Room {
    fn empty(seed: u64) -> Self {
        Self::open(tempfile::tempdir().unwrap(), seed)
    }

    /// A new host on the same database, which deals by another seed.
    fn restarted(self, seed: u64) -> Self {
        drop(self.host);
        Self::open(self.folder, seed)
    }

    fn open(folder: TempDir, seed: u64) -> Self {
        let store = Store::open(&folder.path().join("games.sqlite")).unwrap();
        let clock = Clock::Shifted(folder.path().join("clock"));
        let settings = Settings { fixed_seed: Some(seed), clock, pictures: false };
        Self { host: Host::new(store, Offline, settings).unwrap(), folder }
    }

    /// The recorded game, as it was dealt.
    fn dealt(recording: &Recording) -> Self {
        let holder = |role| match recording.setup.seats[role] {
            Some(SeatKind::Automa(mode)) => Holder::Automa(mode),
            _ => Holder::Person(local_user(role)),
        };
        let room = Self::empty(recording.seed);
        let mut table = Table::seated(recording.setup, recording.seed, holder).unwrap();
        // The recorded players answered even the bids that could change nothing.
        for (_, user) in table.people().collect::<Vec<_>>() {
            let orders = (&[][..], &[Order::AskEveryBid][..]);
            table.give_orders(user, Lasts::Game, orders, Timestamp::UNIX_EPOCH).unwrap();
        }
        room.host.games.create(PLACE, table, |_| Ok(())).unwrap();
        room
    }

    fn channel(&self) -> LocalChannel<'_> {
        LocalChannel { host: &self.host, place: PLACE }
    }

    fn table(&self) -> Table {
        self.host.games.read(GAME).unwrap().table
    }

    fn press(
        &self,
        role: Role,
        control: impl Into<Control>,
        values: Vec<String>,
    ) -> Option<Screen> {
        shown(self.channel().press(local_user(role), &control.into().id(GAME), values))
    }

    fn command(&self, role: Role, name: &str, arguments: Arguments) -> Screen {
        shown(self.channel().command(local_user(role), name, arguments)).unwrap()
    }

    /// Gives a recorded answer, by a control of the released form.
    fn give(&self, role: Role, line: &Value) -> Option<Screen> {
        let table = self.table();
        let decision = table.decision_of(role).unwrap();
        let keys = answers_named(decision, line).into_iter().map(|it| Key::of(&it).to_string());
        self.press(role, TurnControl::Move(decision.id, None), keys.collect())
    }

    fn mail(&self) -> Vec<Arrival> {
        self.channel().collect_mail(&Role::ALL.map(local_user)).unwrap()
    }

    /// Puts the clock this many hours ahead of the real one.
    fn set_clock(&self, hours: i64) {
        std::fs::write(self.folder.path().join("clock"), (hours * 3600).to_string()).unwrap();
    }
}

fn shown(response: Response) -> Option<Screen> {
    match response {
        Response::Private(screen) | Response::Panel(screen) | Response::Public(screen) => {
            Some(screen)
        }
        _ => None,
    }
}

/// All the words of a screen, but for its controls.
fn text_of(screen: &Screen) -> String {
    let blocks = screen.blocks.iter().flat_map(|block| [&block.title, &block.body]);
    itertools::join([&screen.text].into_iter().chain(blocks), "\n")
}
