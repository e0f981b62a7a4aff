//! The three Classes and the State.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

/// A Class or the State. The order is turn order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Working,
    Middle,
    Capitalist,
    State,
}

use Role::{Capitalist, Middle, State, Working};

impl Role {
    pub const ALL: [Role; 4] = [Working, Middle, Capitalist, State];
    pub const CLASSES: [Role; 3] = [Working, Middle, Capitalist];
    /// The Classes that have Workers, Population and Prosperity.
    pub const WITH_WORKERS: [Role; 2] = [Working, Middle];
    /// The Classes that have a Market and set prices.
    pub const IN_BUSINESS: [Role; 2] = [Middle, Capitalist];

    /// The roles played by this many players, in turn order; none for an impossible count.
    pub fn at_table(players: usize) -> &'static [Role] {
        match players {
            2 => &[Working, Capitalist],
            3 => &Self::CLASSES,
            4 => &Self::ALL,
            _ => &[],
        }
    }

    /// The name used in saved games and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Working => "working",
            Middle => "middle",
            Capitalist => "capitalist",
            State => "state",
        }
    }

    /// The role with this id, in any case.
    pub fn from_id(id: &str) -> Option<Role> {
        Self::ALL.into_iter().find(|role| role.id().eq_ignore_ascii_case(id.trim()))
    }

    /// How many Companies this role has room for. The Working Class's are Cooperative Farms.
    pub fn company_spaces(self) -> u32 {
        match self {
            Working => 2,
            Middle => 8,
            Capitalist => 12,
            State => 9,
        }
    }
}
