//! Company cards.

use std::ops::Deref;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{catalog, read_cards};
use crate::engine::{Industry, Money, Resource, Role, Skill, WageLevel};

catalog! {
    /// A Company's design, which up to three cards share.
    CompanyKind => CompanyCard = read_cards(include_str!("data/companies.toml"))
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyCard {
    pub id: String,
    pub name: String,
    /// Whose deck the card comes from.
    pub deck: Role,
    pub industry: Industry,
    pub copies: u8,
    pub cost: Money,
    pub production: u32,
    #[serde(default)]
    pub machinery_bonus: u32,
    /// The skill each slot asks for. An automated Company has none.
    pub slots: Vec<Skill>,
    pub employee: Option<EmployeeSlot>,
    pub wages: Option<EnumMap<WageLevel, Money>>,
}

/// The optional Working Class slot of some Middle Class Companies.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EmployeeSlot {
    pub skill: Skill,
    pub bonus: u32,
}

impl CompanyCard {
    pub fn resource(&self) -> Resource {
        self.industry.resource()
    }

    pub fn is_automated(&self) -> bool {
        self.slots.is_empty()
    }

    /// The slots that Workers of a Class may fill, all of them or none.
    pub fn slots_for(&self, class: Role) -> &[Skill] {
        match (self.deck, class) {
            (Role::Middle, Role::Working) => {
                self.employee.as_ref().map_or(&[], |slot| std::slice::from_ref(&slot.skill))
            }
            (Role::Working, Role::Middle) | (_, Role::Capitalist | Role::State) => &[],
            _ => &self.slots,
        }
    }
}

/// One Company card, told from its twins by a number that starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CompanyId {
    pub kind: CompanyKind,
    pub copy: u8,
}

impl CompanyId {
    /// Every card of a role's deck.
    pub fn deck_of(role: Role) -> impl Iterator<Item = CompanyId> {
        let kinds = CompanyKind::all().filter(move |kind| kind.deck == role);
        kinds.flat_map(|kind| (1..=kind.copies).map(move |copy| CompanyId { kind, copy }))
    }
}

impl Deref for CompanyId {
    type Target = CompanyCard;

    fn deref(&self) -> &CompanyCard {
        &self.kind
    }
}
