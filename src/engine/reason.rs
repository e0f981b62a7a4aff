//! Why something cannot be done now.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    Ban, Closure, Condition, HistoricalEvent, Money, Policy, Resource, Role, Section, Store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// An action must move, buy, sell or place at least one thing.
    NoEffect,
    NoPlayableCard,
    NeedsMoney {
        cost: Money,
        has: Money,
    },
    NeedsResource {
        store: Store,
        resource: Resource,
        needed: u32,
        has: u32,
    },
    NeedsAnyInfluence {
        needed: u32,
        has: u32,
    },
    NeedsSection {
        policy: Policy,
        allowed: EnumMap<Section, bool>,
        now: Section,
    },
    /// A card's own condition.
    Needs(Condition),
    NotInGame(Role),
    /// What a card demands next could not be done afterwards.
    CannotFinish,

    NoBillMarker,
    PolicyClosed(Policy, Closure),
    NoOpenPolicy,
    NoCubes(Role),
    NoBillToCancel,

    NoAssignment,
    NoSwap,
    /// Nobody suitable is available to staff it.
    NoCrew,
    Committed,
    OnStrike,
    TopWage,
    NoStrikeTarget,
    AlreadyDemonstrating,
    TooFewUnemployed {
        needed: u32,
        has: u32,
    },

    NoCompany,
    NoSpace(Role),
    EmptyMarket,
    WrongIndustry,
    TooCheap(Money),
    HasMachinery,
    NotOperational,
    NoEmployee,
    NoMachineryTokens,
    NoWageChange,
    PricesFrozen,

    SoldOut,
    NothingAffordable,
    NothingToExport,
    NoDeal,
    NoRoom(Store, Resource),
    NoStorageTile,
    NoBenefits,
    NoLoan,

    NoEvent,
    /// The State can neither find nor buy all that it would have to Provide.
    CannotProvide,
    NoLegitimacyToLose,

    Banned(Ban),
    /// The Historical Event's requirement does not hold.
    NotReady(HistoricalEvent),
    /// A correction would leave the game's limits.
    OutOfRange {
        lowest: i32,
        highest: i32,
    },
}

impl Reason {
    /// Passes if `fine`, and otherwise fails for this reason.
    pub(super) fn unless(self, fine: bool) -> Result<(), Reason> {
        if fine { Ok(()) } else { Err(self) }
    }

    /// Fails for this reason if it `applies`, and otherwise passes.
    pub(super) fn when(self, applies: bool) -> Result<(), Reason> {
        self.unless(!applies)
    }
}
