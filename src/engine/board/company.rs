//! Companies in play.

use serde::{Deserialize, Serialize};

use super::{Board, count};
use crate::engine::{CompanyId, Crew, Industry, Money, Post, Role, Skill, WageLevel, Worker};

const STRIKE_TOKENS: u32 = 7;
const MACHINERY_TOKENS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub id: CompanyId,
    pub owner: Role,
    pub wage: WageLevel,
    pub staff: Option<Staff>,
    /// The Working Class Worker in a Middle Class Company.
    pub employee: Option<Staff>,
    pub strike: bool,
    pub machinery: bool,
    /// Bought from the Public Sector, to which it returns if sold.
    pub privatized: bool,
}

/// A crew at work. It is committed as a whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Staff {
    pub crew: Crew,
    pub committed: bool,
}

impl Company {
    pub fn new(id: CompanyId, owner: Role, wage: WageLevel) -> Company {
        Company {
            id,
            owner,
            wage,
            staff: None,
            employee: None,
            strike: false,
            machinery: false,
            privatized: false,
        }
    }

    pub fn is_operational(&self) -> bool {
        self.staff.is_some() || self.id.is_automated()
    }

    pub fn is_fully_operational(&self) -> bool {
        self.is_operational() && (self.employee.is_some() || self.id.employee.is_none())
    }

    /// Automated Companies count as having a token.
    pub fn has_machinery(&self) -> bool {
        self.machinery || self.id.is_automated()
    }

    pub fn everyone(&self) -> impl Iterator<Item = Staff> + use<> {
        self.staff.into_iter().chain(self.employee)
    }

    pub fn has_committed_workers(&self) -> bool {
        self.everyone().any(|staff| staff.committed)
    }

    /// The Workers of one Class here.
    pub fn staff_of(&self, class: Role) -> Option<Staff> {
        let place = if self.seats_as_employee(class) { self.employee } else { self.staff };
        place.filter(|staff| staff.crew.class == class)
    }

    pub fn workers_of(&self, class: Role) -> impl Iterator<Item = Worker> + use<> {
        let id = self.id;
        let skills = self.staff_of(class).into_iter().flat_map(|staff| staff.crew.skills());
        (0..).zip(skills).map(move |(slot, skill)| Worker { post: Post::Slot(id, slot), skill })
    }

    /// Whether a Class's Workers here may leave. A committed employee holds the owner in place.
    pub fn lets_go(&self, class: Role) -> bool {
        self.staff_of(class).is_some_and(|staff| !staff.committed)
            && self.employee.is_none_or(|employee| !employee.committed)
    }

    /// The slots a Class could fill now: all of its slots, or none.
    pub fn vacancies(&self, class: Role) -> &'static [Skill] {
        let vacant = if self.seats_as_employee(class) {
            self.staff.is_some() && self.employee.is_none()
        } else {
            self.staff.is_none()
        };
        if vacant { self.id.kind.face().slots_for(class) } else { &[] }
    }

    /// Those who receive the Wage.
    pub fn wage_earners(&self) -> Option<Staff> {
        let staff = if self.owner == Role::Middle { self.employee } else { self.staff };
        staff.filter(|_| self.id.wages.is_some())
    }

    pub fn wage_at(&self, level: WageLevel) -> Option<Money> {
        self.id.wages.map(|wages| wages[level])
    }

    /// The Wage one production costs now, and the Class that gets it.
    pub fn wage_due(&self) -> Option<(Role, Money)> {
        let earners = self.wage_earners().filter(|_| !self.strike)?;
        Some((earners.crew.class, self.wage_at(self.wage)?))
    }

    /// What one production yields before any modifier; `Rates::output` adds those. In a Middle
    /// Class Company only the employee strikes.
    pub fn output(&self) -> u32 {
        if !self.is_operational() || (self.strike && self.owner != Role::Middle) {
            return 0;
        }
        let machinery = if self.machinery { self.id.machinery_bonus } else { 0 };
        let employee =
            self.id.employee.as_ref().filter(|_| self.employee.is_some() && !self.strike);
        self.id.production + machinery + employee.map_or(0, |slot| slot.bonus)
    }

    pub(in crate::engine) fn place_of(&mut self, class: Role) -> &mut Option<Staff> {
        if self.seats_as_employee(class) { &mut self.employee } else { &mut self.staff }
    }

    pub(in crate::engine) fn set_commitment(&mut self, committed: bool) {
        for staff in self.staff.iter_mut().chain(&mut self.employee) {
            staff.committed = committed;
        }
    }

    fn seats_as_employee(&self, class: Role) -> bool {
        self.owner == Role::Middle && class == Role::Working
    }
}

impl Board {
    pub fn company(&self, id: CompanyId) -> Option<&Company> {
        self.companies.iter().find(|company| company.id == id)
    }

    pub(in crate::engine) fn company_mut(&mut self, id: CompanyId) -> Option<&mut Company> {
        self.companies.iter_mut().find(|company| company.id == id)
    }

    pub fn companies_of(&self, owner: Role) -> impl Iterator<Item = &Company> + Clone {
        self.companies.iter().filter(move |company| company.owner == owner)
    }

    pub fn company_count(&self, owner: Role) -> u32 {
        count(self.companies_of(owner))
    }

    pub fn companies_in(&self, owner: Role, industry: Industry) -> impl Iterator<Item = &Company> {
        self.companies_of(owner).filter(move |company| company.id.industry == industry)
    }

    pub fn free_spaces(&self, owner: Role) -> u32 {
        owner.company_spaces().saturating_sub(self.company_count(owner))
    }

    pub fn operational_companies(&self, owner: Role) -> u32 {
        count(self.companies_of(owner).filter(|company| company.is_operational()))
    }

    pub fn fully_operational_companies(&self, owner: Role) -> u32 {
        count(self.companies_of(owner).filter(|company| company.is_fully_operational()))
    }

    /// The Capitalist and Public Companies that a Class staffs.
    pub fn employers_of(&self, class: Role) -> impl Iterator<Item = &Company> {
        self.companies.iter().filter(move |company| {
            matches!(company.owner, Role::Capitalist | Role::State)
                && company.staff_of(class).is_some()
        })
    }

    pub fn strike_tokens_left(&self) -> u32 {
        STRIKE_TOKENS.saturating_sub(count(self.companies.iter().filter(|company| company.strike)))
    }

    pub fn machinery_tokens_left(&self) -> u32 {
        MACHINERY_TOKENS
            .saturating_sub(count(self.companies.iter().filter(|company| company.machinery)))
    }
}
