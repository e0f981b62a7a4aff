//! A real table with a program in each person's chair, to measure what orders and plans save.

use enum_map::EnumMap;
use jiff::Timestamp;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::planning::plan_ahead;
use super::waits::{WaitCause, Waits};
use crate::engine::{
    Answer, Decision, DecisionId, Fact, Game, Policy, Role, SeatKind, Section, Setup, Side, Skill,
    View,
};
use crate::script::Script;
use crate::table::{BidAhead, Holder, Lasts, Objection, Order, Stage, Table, local_user};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

pub struct SimulatedTable {
    table: Table,
    /// The game as it was dealt.
    game: Game,
    last_actor: Option<Role>,
    waits: Waits,
}

impl SimulatedTable {
    /// With `orders`, gives each person every standing order, with sides and the Worker's colour at
    /// random, and bids of what it takes to be sure, up to 3.
    pub fn new(setup: Setup, seed: u64, orders: bool) -> Result<Self, Objection> {
        let mut table = Table::seated(setup, seed, |role| match setup.seats[role] {
            Some(SeatKind::Automa(mode)) => Holder::Automa(mode),
            _ => Holder::Person(local_user(role)),
        })?;
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        for (_, user) in table.people().filter(|_| orders).collect::<Vec<_>>() {
            table.give_orders(user, Lasts::Game, (&[], &every_order(&mut chance)), NOW)?;
        }
        let game = table.game().ok_or(Objection::NotStarted)?.clone();
        let mut waits = Waits::default();
        let entries = table.take_news().entries;
        let opening: Vec<Fact> = entries.iter().flat_map(|it| it.public_facts()).cloned().collect();
        waits.observe(&game, [], None, &opening);
        Ok(Self { table, game, last_actor: None, waits })
    }

    pub fn game(&self) -> &Game {
        let latest = self.last_actor.and_then(|role| self.table.game_of(role));
        latest.or(self.table.game()).unwrap_or(&self.game)
    }

    /// What a person must answer now. Whoever acted last is still at hand, and goes first.
    pub fn next_decision(&self) -> Option<&Decision> {
        let open = self.game().decisions();
        open.iter().find(|decision| Some(decision.role) == self.last_actor).or(open.first())
    }

    /// Gives an answer. The facts are all that came of it, through standing orders too.
    pub fn answer(&mut self, id: DecisionId, answer: Answer) -> Result<Vec<Fact>, Objection> {
        let open = self.game().decisions().iter().find(|decision| decision.id == id);
        let (role, script) =
            open.map(|it| (it.role, Script::answering(it, answer))).ok_or(Objection::Stale)?;
        let known = self.table.drafted(role).map_or(0, <[Fact]>::len);
        self.table.follow(local_user(role), id, &script, NOW)?;
        self.last_actor = Some(role);
        let entries = self.table.take_news().entries;
        let published = entries.iter().flat_map(|entry| entry.public_facts());
        let drafted = self.table.drafted(role).unwrap_or_default();
        let facts: Vec<Fact> = published.chain(drafted).skip(known).cloned().collect();
        if let Some(game) = self.table.game_of(role) {
            let in_line = self.table.called_early().into_iter().map(|(role, _)| role);
            self.waits.observe(game, in_line, self.last_actor, &facts);
        }
        Ok(facts)
    }

    /// Lets `role` plan ahead, if they have nothing more to decide now.
    pub fn plan(
        &mut self,
        role: Role,
        think: impl FnMut(&View) -> Vec<Script>,
    ) -> Result<(), Objection> {
        let is_free =
            self.table.stage() == Stage::Playing && self.table.decision_of(role).is_none();
        if is_free { plan_ahead(&mut self.table, role, think) } else { Ok(()) }
    }

    pub fn waits(&self) -> &EnumMap<WaitCause, u32> {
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
        Order::Bids(BidAhead::ToBeSure(Some(3))),
    ];
    orders.extend(Skill::SKILLED.choose(chance).copied().map(Order::Colour));
    for (policy, toward) in itertools::iproduct!(Policy::ALL, [Section::A, Section::C]) {
        let side = if chance.random() { Side::For } else { Side::Against };
        orders.push(Order::Side { policy, toward, side });
    }
    orders
}
