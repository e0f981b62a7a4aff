//! Everything a seat can say.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::{
    Action, ActionCard, Bond, CompanyId, Crew, Deal, Event, Export, HiddenAgenda, Industry, Money,
    Policy, Post, Resource, Role, Sale, Seller, Side, Skill, Stance, WageLevel, Worker,
};

/// An answer names things by what they are, never by their place in a list of answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// Yes, to an offer.
    Accept,
    /// No, to an optional question: keep the prices, leave the Company empty, hold no vote.
    Skip,
    /// Stop, after one or more picks.
    Done,
    EndTurn,

    Action(Action),
    Card(ActionCard),
    /// One of the alternatives that the question lists.
    Alternative(AlternativeId),
    Amount(u32),
    Role(Role),
    Resource(Resource),
    Industry(Industry),
    Policy(Policy),
    Stance(Stance),

    /// Call an Immediate Vote.
    Vote {
        end_turn: bool,
    },
    Side(Side),
    Cubes {
        class: Role,
        count: u32,
    },

    Company(CompanyId),
    Staff {
        company: CompanyId,
        crew: Crew,
    },
    /// Assign a Worker singly, from anywhere to anywhere.
    OneByOne,
    Worker(Worker),
    Post(Post),
    Skill(Skill),
    Swap {
        worker: Worker,
        with: Skill,
    },
    Wage {
        company: CompanyId,
        level: WageLevel,
    },
    /// Cut every Wage that can be cut to this level.
    CutWages(WageLevel),

    Buy {
        seller: Seller,
        units: u32,
    },
    Sell(Sale),
    Price {
        resource: Resource,
        price: Money,
    },
    Deal {
        deal: Deal,
        duty_free: bool,
    },
    Export(Export),

    Event(Event),
    SwapEvent {
        incoming: Event,
        outgoing: Event,
    },
    Agenda(HiddenAgenda),
    Lend(Bond),
}

/// Which of a card's alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AlternativeId {
    /// Its `id` in the card's data.
    Named(ArrayString<12>),
    /// Its place in the list, for a card half played in format 2, whose alternatives had no ids.
    Numbered(u8),
}
