//! Workers and the places they can be.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Industry, Role};
use crate::engine::CompanyId;

/// A Worker's color.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Unskilled,
    Agriculture,
    Luxury,
    Healthcare,
    Education,
    Media,
}

/// So many Workers of each skill.
pub type Pool = EnumMap<Skill, u32>;

impl Skill {
    pub const SKILLED: [Skill; 5] =
        [Self::Agriculture, Self::Luxury, Self::Healthcare, Self::Education, Self::Media];

    /// Whether a Worker with this skill may take a slot that asks for `needed`.
    pub fn fits(self, needed: Skill) -> bool {
        needed == Skill::Unskilled || self == needed
    }

    /// How many such Workers a Class has in the box. Only the totals are published.
    pub fn pieces_in_game(self, class: Role) -> u32 {
        match (class, self) {
            (Role::Working, Skill::Unskilled) => 23,
            (Role::Middle, Skill::Unskilled) => 17,
            (Role::Working | Role::Middle, _) => 5,
            _ => 0,
        }
    }
}

/// Where a Worker is, or is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    Unemployed,
    /// Slots are counted among those open to the Worker's Class, so an employee is in slot 0.
    Slot(CompanyId, u8),
    Union(Industry),
    Supply,
}

/// One Worker of a Class that the context makes clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Worker {
    pub post: Post,
    pub skill: Skill,
}

impl Worker {
    pub fn unemployed(skill: Skill) -> Worker {
        Worker { post: Post::Unemployed, skill }
    }

    pub fn company(self) -> Option<CompanyId> {
        match self.post {
            Post::Slot(company, _) => Some(company),
            _ => None,
        }
    }
}

/// The Workers of one Class in one Company, slot by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Crew {
    pub class: Role,
    slots: [Option<Skill>; 3],
}

impl Crew {
    pub fn new(class: Role, skills: impl IntoIterator<Item = Skill>) -> Crew {
        let mut skills = skills.into_iter().fuse();
        Crew { class, slots: std::array::from_fn(|_| skills.next()) }
    }

    pub fn skills(self) -> impl Iterator<Item = Skill> + Clone {
        self.slots.into_iter().flatten()
    }

    pub fn size(self) -> u32 {
        self.slots.iter().map(|slot| u32::from(slot.is_some())).sum()
    }

    pub fn skill_in(self, slot: u8) -> Option<Skill> {
        *self.slots.get(usize::from(slot))?
    }

    /// The same crew with another Worker in one slot.
    pub fn with(mut self, slot: u8, skill: Skill) -> Crew {
        if let Some(place) = self.slots.get_mut(usize::from(slot)) {
            *place = Some(skill);
        }
        self
    }
}
