//! Export, Business Deal, Immigration and Political Agenda cards.

use enum_map::EnumMap;
use serde::Deserialize;

use super::{catalog, read_cards};
use crate::engine::{Money, Resource, Role, Section, Skill, Stance};

catalog!(Export => ExportCard = read_cards(include_str!("data/exports.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportCard {
    pub id: String,
    food: [Transaction; 2],
    luxury: [Transaction; 2],
    health: [Transaction; 2],
    education: [Transaction; 2],
}

/// Exactly `sell` units for `gain` in all.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Transaction {
    pub sell: u32,
    pub gain: Money,
}

impl ExportCard {
    pub fn transactions(&self, resource: Resource) -> &[Transaction] {
        match resource {
            Resource::Food => &self.food,
            Resource::Luxury => &self.luxury,
            Resource::Health => &self.health,
            Resource::Education => &self.education,
            Resource::Influence => &[],
        }
    }
}

catalog!(Deal => DealCard = read_cards(include_str!("data/business-deals.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DealCard {
    pub id: String,
    pub copies: usize,
    pub food: u32,
    pub luxury: u32,
    pub cost: Money,
    /// For the whole Deal, by the section of Foreign Trade.
    pub tariff: EnumMap<Section, Money>,
}

impl DealCard {
    pub fn units(&self, resource: Resource) -> u32 {
        match resource {
            Resource::Food => self.food,
            Resource::Luxury => self.luxury,
            _ => 0,
        }
    }
}

catalog!(Immigration => ImmigrationCard = read_cards(include_str!("data/immigration.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ImmigrationCard {
    pub id: String,
    pub copies: usize,
    working: Skill,
    middle: Skill,
}

impl ImmigrationCard {
    pub fn worker_for(&self, class: Role) -> Skill {
        if class == Role::Middle { self.middle } else { self.working }
    }
}

catalog! {
    PoliticalAgenda => PoliticalAgendaCard = read_cards(include_str!("data/political-agendas.toml"))
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoliticalAgendaCard {
    pub id: String,
    /// What the State wants of Policies 1 to 5.
    pub sections: [Stance; 5],
}
