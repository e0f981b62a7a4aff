//! A real table with a program in each person's chair, to measure what standing orders save.

use enum_map::EnumMap;
use jiff::Timestamp;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Cause, Holder, Lasts, Objection, Options, Order, Table, UserId, Waits};
use crate::engine::{
    Answer, Decision, DecisionId, Fact, Game, Policy, Role, SeatKind, Section, Setup, Side, Skill,
};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

pub struct Rehearsal {
    table: Table,
    /// The game as it was dealt.
    game: Game,
    last_actor: Option<Role>,
    waits: Waits,
}

impl Table {
    /// Starts a game in which each seat is held by `holder(role)`.
    pub fn seated(
        setup: Setup,
        seed: u64,
        holder: impl Fn(Role) -> Holder,
    ) -> Result<Self, Objection> {
        let options =
            Options { modules: setup.modules, quick_table: setup.quick_table, hints: true };
        let roles: Vec<Role> =
            Role::ALL.into_iter().filter(|&it| setup.seats[it].is_some()).collect();
        let host = UserId(0);
        let mut table = Table::new(host, None, &roles, options)?;
        for role in roles {
            table.fill_somehow(host, role, holder(role))?;
        }
        table.start(host, seed, NOW)?;
        Ok(table)
    }
}

/// The person in a role's chair, at a table that is not on Discord.
pub fn stand_in(role: Role) -> UserId {
    UserId(role as u64 + 1)
}

impl Rehearsal {
    /// Gives each person every standing order, with sides and the Worker's colour at random.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, Objection> {
        let mut table = Table::seated(setup, seed, |role| match setup.seats[role] {
            Some(SeatKind::Automa(mode)) => Holder::Automa(mode),
            _ => Holder::Person(stand_in(role)),
        })?;
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        for (_, user) in table.people().collect::<Vec<_>>() {
            table.give_orders(user, Lasts::Game, (&[], &every_order(&mut chance)), NOW)?;
        }
        let game = table.game().ok_or(Objection::NotStarted)?.clone();
        let mut waits = Waits::default();
        let entries = table.take_news().entries;
        let opening: Vec<Fact> = entries.iter().flat_map(|it| it.public_facts()).cloned().collect();
        waits.observe(&game, None, &opening);
        Ok(Self { table, game, last_actor: None, waits })
    }

    pub fn game(&self) -> &Game {
        self.table.play.as_ref().map_or(&self.game, |play| &play.game)
    }

    /// What a person must answer now. Whoever acted last is still at hand, and goes first.
    pub fn next_decision(&self) -> Option<&Decision> {
        let open = self.game().decisions();
        open.iter().find(|decision| Some(decision.role) == self.last_actor).or(open.first())
    }

    /// Gives an answer. The facts are all that came of it, through standing orders too.
    pub fn answer(&mut self, id: DecisionId, answers: &[Answer]) -> Result<Vec<Fact>, Objection> {
        let open = self.game().decisions().iter().find(|decision| decision.id == id);
        let role = open.ok_or(Objection::Stale)?.role;
        let known = self.table.drafted(role).map_or(0, <[Fact]>::len);
        self.table.answer(stand_in(role), id, answers, NOW)?;
        self.last_actor = Some(role);
        let entries = self.table.take_news().entries;
        let published = entries.iter().flat_map(|entry| entry.public_facts());
        let drafted = self.table.drafted(role).unwrap_or_default();
        let facts: Vec<Fact> = published.chain(drafted).skip(known).cloned().collect();
        if let Some(play) = &self.table.play {
            self.waits.observe(&play.game, self.last_actor, &facts);
        }
        Ok(facts)
    }

    pub fn waits(&self) -> &EnumMap<Cause, u32> {
        self.waits.by_cause()
    }
}

fn every_order(chance: &mut ChaCha8Rng) -> Vec<Order> {
    let mut orders = vec![
        Order::Food(None),
        Order::KeepPrices,
        Order::KeepMarket,
        Order::UseBenefits,
        Order::EndTurn,
        Order::BidNothing,
    ];
    orders.extend(Skill::SKILLED.choose(chance).copied().map(Order::Colour));
    for (policy, toward) in itertools::iproduct!(Policy::ALL, [Section::A, Section::C]) {
        let side = if chance.random() { Side::For } else { Side::Against };
        orders.push(Order::Side { policy, toward, side });
    }
    orders
}
