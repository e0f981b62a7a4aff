//! Industries, what they make, and who sells it.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Money, Role, Skill};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Resource {
    Food,
    Luxury,
    Health,
    Education,
    Influence,
}

/// So many units of each resource.
pub type Stock = EnumMap<Resource, u32>;

impl Resource {
    pub const ALL: [Resource; 5] =
        [Self::Food, Self::Luxury, Self::Health, Self::Education, Self::Influence];
    /// What the Middle and Capitalist Classes store, price and export.
    pub const STORED: [Resource; 4] = [Self::Food, Self::Luxury, Self::Health, Self::Education];
    /// What can be imported or kept in the Free Trade Zone.
    pub const GOODS: [Resource; 2] = [Self::Food, Self::Luxury];

    pub fn units_in_game(self) -> u32 {
        match self {
            Self::Food => 62,
            Self::Luxury | Self::Health | Self::Education => 64,
            Self::Influence => 35,
        }
    }

    /// The prices a Class may ask, lowest first.
    pub fn price_options(self) -> &'static [Money] {
        match self {
            Self::Food => &[Money(9), Money(12), Money(15)],
            Self::Luxury | Self::Health | Self::Education => &[Money(5), Money(8), Money(10)],
            Self::Influence => &[],
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Industry {
    Agriculture,
    Luxury,
    Healthcare,
    Education,
    Media,
}

impl Industry {
    pub const ALL: [Industry; 5] =
        [Self::Agriculture, Self::Luxury, Self::Healthcare, Self::Education, Self::Media];

    pub fn resource(self) -> Resource {
        match self {
            Self::Agriculture => Resource::Food,
            Self::Luxury => Resource::Luxury,
            Self::Healthcare => Resource::Health,
            Self::Education => Resource::Education,
            Self::Media => Resource::Influence,
        }
    }

    pub fn skill(self) -> Skill {
        match self {
            Self::Agriculture => Skill::Agriculture,
            Self::Luxury => Skill::Luxury,
            Self::Healthcare => Skill::Healthcare,
            Self::Education => Skill::Education,
            Self::Media => Skill::Media,
        }
    }
}

/// Where a resource can be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seller {
    State,
    Middle,
    Capitalist,
    ForeignMarket,
}

impl Seller {
    pub const ALL: [Seller; 4] = [Self::State, Self::Middle, Self::Capitalist, Self::ForeignMarket];

    pub fn role(self) -> Option<Role> {
        match self {
            Self::State => Some(Role::State),
            Self::Middle => Some(Role::Middle),
            Self::Capitalist => Some(Role::Capitalist),
            Self::ForeignMarket => None,
        }
    }
}
