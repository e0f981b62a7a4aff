//! Corrections for a table that reads a rule differently, within the game's limits.

use serde::{Deserialize, Serialize};

use super::actions::workers;
use super::ledger::LEGITIMACY_RANGE;
use super::{
    Cause, CubePlace, Fact, Game, Money, Outcome, Purse, Question, Reason, Refusal, Resource, Role,
    Skill, Stance, Store, Vp, policies,
};

/// The largest single correction to money or VP.
const LARGEST: i32 = 1000;

/// One correction. Each `by` is a change, up or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fix {
    Money {
        purse: Purse,
        by: i32,
    },
    /// A role's own Influence is in its `Store::Goods`.
    Resource {
        store: Store,
        resource: Resource,
        by: i32,
    },
    Vp {
        role: Role,
        by: i32,
    },
    /// Cubes in the bag.
    Cubes {
        class: Role,
        by: i32,
    },
    Legitimacy {
        class: Role,
        by: i32,
    },
    /// Moves a Policy with all the usual effects, discarding any Bill on it.
    Policy(Stance),
    /// Unemployed Workers.
    Workers {
        class: Role,
        skill: Skill,
        by: i32,
    },
}

impl Game {
    /// Applies a correction, at a moment when no action or election is half done.
    pub fn fix(&mut self, fix: Fix) -> Result<Outcome, Refusal> {
        if !self.is_between_actions() {
            return Err(Refusal::NotOpen);
        }
        self.check_fix(fix).map_err(Refusal::Barred)?;
        // The turn's question waits for whatever the correction asks, and then gets a new id.
        let waiting = std::mem::take(&mut self.open);
        self.steps.extend(waiting.into_iter().map(|open| open.request.into()));
        self.record(Fact::Fixed(fix));
        self.apply_fix(fix);
        self.tidy();
        self.conclude(None)
    }

    /// Whether a player is choosing the next action of a turn.
    pub fn is_between_actions(&self) -> bool {
        matches!(self.decisions(), [decision] if decision.question == Question::Turn)
    }

    /// Whether a correction stays within the game's limits.
    pub fn check_fix(&self, fix: Fix) -> Result<(), Reason> {
        let board = &self.board;
        let within = |by: i32, down: u32, up: u32| {
            let limit = |room: u32| i32::try_from(room).unwrap_or(LARGEST).min(LARGEST);
            let (lowest, highest) = (-limit(down), limit(up));
            Reason::NoEffect.unless(by != 0)?;
            Reason::OutOfRange { lowest, highest }.unless((lowest..=highest).contains(&by))
        };
        let present = |role: Role| Reason::NotInGame(role).unless(board.plays(role));
        let holder = |holder: Option<Role>| match holder {
            Some(Role::State) => Ok(()),
            Some(role) => present(role),
            None => Err(Reason::NoEffect),
        };
        match fix {
            Fix::Money { purse, by } => {
                holder(purse.holder())?;
                let held =
                    if let Purse::Of(role) = purse { board[role].money } else { board.capital };
                within(by, held.0.unsigned_abs(), u32::MAX)
            }
            Fix::Resource { store, resource, by } => {
                holder(store.holder())?;
                let kept_there = match store {
                    Store::Goods(role) if resource == Resource::Influence => board.plays(role),
                    Store::Goods(role) => Role::WITH_WORKERS.contains(&role),
                    _ => store != Store::Storage(Role::Working),
                };
                Reason::NoRoom(store, resource).unless(kept_there)?;
                let room = board.room(store, resource).min(board.units(Store::Supply, resource));
                within(by, board.units(store, resource), room)
            }
            Fix::Vp { role, by } => present(role).and(within(by, u32::MAX, u32::MAX)),
            Fix::Cubes { class, by } => {
                within(by, board.politics.bag[class], board.cubes_in_supply(class))
            }
            Fix::Legitimacy { class, by } => {
                present(Role::State)?;
                Reason::NoEffect.unless(class != Role::State)?;
                let now = board[class].legitimacy;
                within(by, now - LEGITIMACY_RANGE.start(), LEGITIMACY_RANGE.end() - now)
            }
            Fix::Policy(stance) => Reason::NoEffect.when(board.policies.holds(stance)),
            Fix::Workers { class, skill, by } => {
                present(class)?;
                within(by, board[class].unemployed[skill], board.workers_in_supply(class)[skill])
            }
        }
    }

    fn apply_fix(&mut self, fix: Fix) {
        /// Where things come from and go to, given the sign of the change.
        fn route<T>(by: i32, supply: T, place: T) -> (T, T) {
            if by > 0 { (supply, place) } else { (place, supply) }
        }
        let cause = Cause::Fix;
        match fix {
            Fix::Money { purse, by } => {
                let (from, to) = route(by, Purse::Supply, purse);
                self.transfer(from, to, Money(by.abs()), cause);
            }
            Fix::Resource { store, resource, by } => {
                let (from, to) = route(by, Store::Supply, store);
                self.shift(resource, by.unsigned_abs(), from, to, cause);
            }
            Fix::Vp { role, by } => self.score(role, Vp(by), cause),
            Fix::Cubes { class, by } => {
                let (from, to) = route(by, CubePlace::Supply, CubePlace::Bag);
                self.move_cubes(class, by.unsigned_abs(), from, to, cause);
            }
            Fix::Legitimacy { class, by } => {
                self.set_legitimacy(
                    class,
                    self.board[class].legitimacy.saturating_add_signed(by),
                    cause,
                );
            }
            Fix::Policy(stance) => {
                super::actions::bill::discard(self, stance.policy);
                policies::change(self, stance);
            }
            Fix::Workers { class, skill, by } => {
                let change = if by > 0 { workers::add } else { workers::remove };
                (0..by.abs()).for_each(|_| change(self, class, skill));
            }
        }
    }
}
