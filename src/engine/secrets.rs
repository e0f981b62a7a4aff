//! What no player may see, or only one: chance, decks, hands, Agendas and sealed bids.

use enum_map::EnumMap;
use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::automa::Piles;
use super::shared::Shared;
use super::{
    ActionCard, CompanyId, Crisis, Deal, Event, Export, HiddenAgenda, Immigration, PoliticalAgenda,
    Role,
};

/// It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets {
    pub chance: Chance,
    /// Each role's Action cards, with its hand as the cards it has seen.
    pub actions: EnumMap<Role, Deck<ActionCard>>,
    pub companies: EnumMap<Role, Deck<CompanyId>>,
    pub exports: Deck<Export>,
    pub deals: Deck<Deal>,
    pub immigration: Deck<Immigration>,
    /// With the cards on top that the State has peeked at as the cards seen.
    pub events: Deck<Event>,
    pub political_agendas: Deck<PoliticalAgenda>,
    pub crises: Deck<Crisis>,
    pub agendas: EnumMap<Role, HeldAgendas>,
    pub bids: EnumMap<Role, Option<u32>>,
    pub automa_piles: Piles,
}

/// A role's unrevealed Hidden Agendas: two until it has kept one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct HeldAgendas {
    pub cards: Vec<HiddenAgenda>,
    /// Met during a draft, and waiting for it to be published.
    pub met: bool,
}

impl HeldAgendas {
    pub fn is_choosing(&self) -> bool {
        self.cards.len() > 1
    }
}

impl Secrets {
    /// Forgets all that `viewer` does not know, leaving the same result whatever that was.
    pub fn mask(&mut self, viewer: Option<Role>) {
        self.chance = Chance::new(0);
        self.rearrange(|role| Some(role) == viewer, None);
        for role in Role::ALL.into_iter().filter(|&role| Some(role) != viewer) {
            // That a role has yet to choose is public, so any two cards stand in for its own.
            let stand_ins = if self.agendas[role].is_choosing() { 2 } else { 0 };
            let cards = HiddenAgenda::of(role).take(stand_ins).collect();
            self.agendas[role] = HeldAgendas { cards, met: false };
            self.bids[role] = self.bids[role].map(|_| 0);
        }
    }

    /// Starts chance afresh and shuffles the decks, with the cards of roles that are not `known`.
    pub fn reshuffle(&mut self, seed: u64, known: impl Fn(Role) -> bool) {
        let mut chance = Chance::new(seed);
        self.rearrange(known, Some(&mut chance));
        self.chance = chance;
    }

    fn rearrange(&mut self, known: impl Fn(Role) -> bool, mut chance: Option<&mut Chance>) {
        let chance = &mut chance;
        for role in Role::ALL {
            self.actions[role].rearrange(known(role), chance);
            self.companies[role].rearrange(false, chance);
        }
        self.events.rearrange(known(Role::State), chance);
        self.exports.rearrange(false, chance);
        self.deals.rearrange(false, chance);
        self.immigration.rearrange(false, chance);
        self.political_agendas.rearrange(false, chance);
        self.crises.rearrange(false, chance);
        self.automa_piles.rearrange(chance);
    }
}

/// The game's one source of randomness: ChaCha8, which is the same on every machine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64) -> Chance {
        Chance(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `limit`, or 0 if there is none.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit.max(1))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

pub(super) type Deck<T> = Shared<Cards<T>>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Cards<T> {
    /// Face down, with the top card last.
    pub pile: Vec<T>,
    /// Drawn, and known to one role alone.
    pub seen: Vec<T>,
    pub discards: Vec<T>,
}

impl<T> Default for Cards<T> {
    fn default() -> Self {
        Cards { pile: Vec::new(), seen: Vec::new(), discards: Vec::new() }
    }
}

impl<T: Ord> Deck<T> {
    pub fn shuffled(cards: impl IntoIterator<Item = T>, chance: &mut Chance) -> Deck<T> {
        let mut pile: Vec<T> = cards.into_iter().collect();
        chance.shuffle(&mut pile);
        Cards { pile, ..Cards::default() }.into()
    }
}

impl<T: Ord> Cards<T> {
    /// Takes the top card, shuffling the discards into a new pile only if there is none.
    pub fn draw(&mut self, chance: &mut Chance) -> Option<T> {
        if self.pile.is_empty() {
            self.pile.append(&mut self.discards);
            chance.shuffle(&mut self.pile);
        }
        self.pile.pop()
    }

    /// Sorts the unknown cards and then, given chance, shuffles them.
    pub fn rearrange(&mut self, keep_seen: bool, chance: &mut Option<&mut Chance>) {
        let redealt = if keep_seen { 0 } else { self.seen.len() };
        self.pile.extend(self.seen.drain(..redealt));
        self.pile.sort_unstable();
        if let Some(chance) = chance {
            chance.shuffle(&mut self.pile);
        }
        self.seen.extend(self.pile.drain(self.pile.len() - redealt..).sorted());
    }
}

/// Takes one copy of `item` out of `items`.
pub(super) fn remove_one<T: PartialEq>(items: &mut Vec<T>, item: &T) {
    if let Some(position) = items.iter().position(|it| it == item) {
        items.remove(position);
    }
}
