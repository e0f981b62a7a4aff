//! Everything that lies open on the table.

mod company;
mod holdings;
mod politics;
mod scores;
mod turn;
mod workforce;

pub use company::{Company, Staff};
pub use holdings::{Benefits, Holdings, Purse, Store, prosperity_value};
pub use politics::{BILL_MARKERS, Bill, Closure, Election, Politics, Side};
pub use scores::Scorecard;
pub use turn::{Phase, ROUNDS, TURNS_PER_ROUND, Turn};
pub use workforce::{
    POPULATION_RANGE, UNION_QUORUM, WORKERS_PER_POPULATION, crews_from, population_of,
};

use std::ops::{Index, IndexMut};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::automa::Automas;
use super::cards::Resolving;
use super::expansion::Expansion;
use super::history::History;
use super::{
    CompanyId, Deal, Event, Export, InForce, Industry, Money, Policies, PoliticalAgenda, Role,
    Setup, Stock,
};

/// The public part of a game. Index it by role for that role's holdings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub setup: Setup,
    pub round: u32,
    pub phase: Phase,
    pub turn: Option<Turn>,
    pub scores: Scorecard,

    pub policies: Policies,
    pub politics: Politics,

    /// Every face-up Company, in the order built or opened.
    pub companies: Vec<Company>,
    /// The face-down Public Companies, top row first.
    pub closed: Vec<CompanyId>,
    pub unions: EnumMap<Industry, bool>,
    pub demonstration: bool,

    pub holdings: EnumMap<Role, Holdings>,
    pub capital: Money,
    pub free_trade_zone: Stock,
    /// The Capitalist Class's Wealth marker.
    pub wealth: u32,

    pub export: Export,
    pub deals: Vec<Deal>,
    pub events: Vec<Event>,
    /// This round's card; after round 5 it stays, for the tie-break.
    pub political_agenda: Option<PoliticalAgenda>,

    /// What changes the rates until the round ends.
    #[serde(default)]
    pub modifiers: Vec<InForce>,
    pub resolving: Resolving,
    pub expansion: Expansion,
    #[serde(default, skip_serializing_if = "History::is_unused")]
    pub history: History,
    pub automas: Automas,
}

impl Board {
    /// The roles that have a seat, in turn order.
    pub fn roles(&self) -> &'static [Role] {
        Role::at_table(self.setup.players())
    }

    pub fn plays(&self, role: Role) -> bool {
        self.setup.seats[role].is_some()
    }

    /// Those of `roles` that have a seat.
    pub fn playing<const N: usize>(
        &self,
        roles: [Role; N],
    ) -> impl DoubleEndedIterator<Item = Role> + use<N> {
        let seats = self.setup.seats;
        roles.into_iter().filter(move |&role| seats[role].is_some())
    }

    pub fn opponents(&self, role: Role) -> impl Iterator<Item = Role> + use<> {
        self.roles().iter().copied().filter(move |&other| other != role)
    }

    /// How many sections on the Political Agenda card are in force.
    pub fn agenda_matches(&self) -> u32 {
        self.political_agenda.map_or(0, |agenda| self.policies.count_held(&agenda.sections))
    }

    /// The three Legitimacy tracks, lowest first.
    pub fn legitimacy_ranking(&self) -> [(u32, Role); 3] {
        let mut tracks = Role::CLASSES.map(|class| (self[class].legitimacy, class));
        tracks.sort_unstable();
        tracks
    }
}

impl Index<Role> for Board {
    type Output = Holdings;

    fn index(&self, role: Role) -> &Holdings {
        &self.holdings[role]
    }
}

impl IndexMut<Role> for Board {
    fn index_mut(&mut self, role: Role) -> &mut Holdings {
        &mut self.holdings[role]
    }
}

/// Counts as the game does, in `u32`.
pub(super) fn count<T>(items: impl IntoIterator<Item = T>) -> u32 {
    items.into_iter().map(|_| 1).sum()
}
