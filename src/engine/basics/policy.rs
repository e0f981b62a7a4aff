//! The seven Policies and the figures they set.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use derive_more::Display;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Resource, Role};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Policy {
    Fiscal,
    LaborMarket,
    Taxation,
    Health,
    Education,
    ForeignTrade,
    Immigration,
}

impl Policy {
    pub const ALL: [Policy; 7] = [
        Self::Fiscal,
        Self::LaborMarket,
        Self::Taxation,
        Self::Health,
        Self::Education,
        Self::ForeignTrade,
        Self::Immigration,
    ];

    /// The number printed on the Politics table.
    pub fn number(self) -> usize {
        self.into_usize() + 1
    }

    pub fn numbered(number: usize) -> Option<Policy> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn at(self, section: Section) -> Stance {
        Stance { policy: self, section }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Enum, Serialize, Deserialize,
)]
pub enum Section {
    A,
    B,
    C,
}

impl Section {
    pub const ALL: [Section; 3] = [Self::A, Self::B, Self::C];

    pub fn distance(self, other: Section) -> usize {
        self.into_usize().abs_diff(other.into_usize())
    }

    /// The entry for this section in a row printed A, B, C.
    pub fn pick<T: Copy>(self, row: [T; 3]) -> T {
        row[self.into_usize()]
    }

    /// The section that scores for a Class at the end of the game.
    pub fn favoured_by(role: Role) -> Option<Section> {
        match role {
            Role::Working => Some(Self::A),
            Role::Middle => Some(Self::B),
            Role::Capitalist => Some(Self::C),
            Role::State => None,
        }
    }
}

/// A Policy in a section, written like `2B`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize)]
#[display("{}{section}", policy.number())]
#[serde(into = "String", try_from = "String")]
pub struct Stance {
    pub policy: Policy,
    pub section: Section,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a Policy section is a number from 1 to 7 and a letter from A to C, like 2B")]
pub struct NotAStance;

impl Stance {
    /// The sections one step away.
    pub fn neighbors(self) -> impl Iterator<Item = Stance> {
        let sections = Section::ALL.into_iter().filter(move |it| it.distance(self.section) == 1);
        sections.map(move |section| self.policy.at(section))
    }
}

impl FromStr for Stance {
    type Err = NotAStance;

    fn from_str(text: &str) -> Result<Stance, NotAStance> {
        let &[digit @ b'1'..=b'7', letter] = text.as_bytes() else { return Err(NotAStance) };
        let section = match letter.to_ascii_uppercase() {
            b'A' => Section::A,
            b'B' => Section::B,
            b'C' => Section::C,
            _ => return Err(NotAStance),
        };
        Ok(Policy::numbered(usize::from(digit - b'0')).ok_or(NotAStance)?.at(section))
    }
}

impl TryFrom<String> for Stance {
    type Error = NotAStance;

    fn try_from(text: String) -> Result<Stance, NotAStance> {
        text.parse()
    }
}

impl From<Stance> for String {
    fn from(stance: Stance) -> String {
        stance.to_string()
    }
}

impl fmt::Debug for Stance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum WageLevel {
    L1,
    L2,
    L3,
}

impl WageLevel {
    pub const ALL: [WageLevel; 3] = [Self::L1, Self::L2, Self::L3];

    /// The levels one step away.
    pub fn neighbors(self) -> &'static [WageLevel] {
        match self {
            Self::L1 | Self::L3 => &[Self::L2],
            Self::L2 => &[Self::L1, Self::L3],
        }
    }
}

/// The sections in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policies(EnumMap<Policy, Section>);

impl Policies {
    pub const AT_SETUP: Policies = {
        use Section::{A, B, C};
        Policies(EnumMap::from_array([C, B, A, B, C, B, B]))
    };

    pub const AFTER_IMF: Policies = {
        use Section::{A, B, C};
        Policies(EnumMap::from_array([C, C, A, B, C, B, B]))
    };

    pub fn stances(self) -> impl Iterator<Item = Stance> {
        self.0.into_iter().map(|(policy, section)| policy.at(section))
    }

    pub fn holds(&self, stance: Stance) -> bool {
        self[stance.policy] == stance.section
    }

    pub fn count_held(&self, stances: &[Stance]) -> u32 {
        stances.iter().map(|&stance| u32::from(self.holds(stance))).sum()
    }

    pub fn public_companies(&self) -> u32 {
        self[Policy::Fiscal].pick([9, 6, 3])
    }

    /// The number of State Loans that brings the IMF.
    pub fn imf_threshold(&self) -> u32 {
        self[Policy::Fiscal].pick([2, 2, 1])
    }

    pub fn minimum_wage(&self) -> WageLevel {
        self[Policy::LaborMarket].pick([WageLevel::L3, WageLevel::L2, WageLevel::L1])
    }

    pub fn legal_wages(&self) -> impl Iterator<Item = WageLevel> + use<> {
        let minimum = self.minimum_wage();
        WageLevel::ALL.into_iter().filter(move |&level| level >= minimum)
    }

    /// The section of the Welfare Policy that governs a service.
    pub fn welfare(&self, resource: Resource) -> Option<Section> {
        match resource {
            Resource::Health => Some(self[Policy::Health]),
            Resource::Education => Some(self[Policy::Education]),
            _ => None,
        }
    }

    pub fn deals_per_round(&self) -> u32 {
        self[Policy::ForeignTrade].pick([0, 1, 2])
    }

    pub fn immigrants_per_round(&self) -> u32 {
        self[Policy::Immigration].pick([0, 1, 2])
    }
}

impl Index<Policy> for Policies {
    type Output = Section;

    fn index(&self, policy: Policy) -> &Section {
        &self.0[policy]
    }
}

impl IndexMut<Policy> for Policies {
    fn index_mut(&mut self, policy: Policy) -> &mut Section {
        &mut self.0[policy]
    }
}
