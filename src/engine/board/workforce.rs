//! Counting Workers: Population, vacancies, Trade Unions and who could be hired.

use super::{Board, count};
use crate::engine::{Company, Crew, Industry, Pool, Role, Skill, Worker};

/// The other Workers an industry needs for a Trade Union.
pub const UNION_QUORUM: u32 = 4;
pub const WORKERS_PER_POPULATION: u32 = 3;
pub const POPULATION_RANGE: std::ops::RangeInclusive<u32> = 3..=10;

pub fn population_of(workers: u32) -> u32 {
    (workers / WORKERS_PER_POPULATION).clamp(*POPULATION_RANGE.start(), *POPULATION_RANGE.end())
}

impl Board {
    /// Every Worker a Class has in play, by skill.
    pub fn workers(&self, class: Role) -> Pool {
        let mut workers = self[class].unemployed;
        for staff in self.companies.iter().filter_map(|company| company.staff_of(class)) {
            staff.crew.skills().for_each(|skill| workers[skill] += 1);
        }
        if class == Role::Working {
            self.trade_unions().for_each(|industry| workers[industry.skill()] += 1);
        }
        workers
    }

    pub fn worker_count(&self, class: Role) -> u32 {
        let staff = self.companies.iter().filter_map(|company| company.staff_of(class));
        let in_unions = if class == Role::Working { self.union_count() } else { 0 };
        staff.map(|it| it.crew.size()).sum::<u32>() + self.unemployed_count(class) + in_unions
    }

    pub fn unemployed_count(&self, class: Role) -> u32 {
        self[class].unemployed.values().sum()
    }

    pub fn workers_in_supply(&self, class: Role) -> Pool {
        self.workers(class).map(|skill, used| skill.pieces_in_game(class).saturating_sub(used))
    }

    pub fn population(&self, class: Role) -> u32 {
        population_of(self.worker_count(class))
    }

    /// One unemployed Worker of each skill that has any.
    pub fn unemployed_kinds(&self, class: Role) -> impl Iterator<Item = Worker> + use<> {
        let kinds = self[class].unemployed.into_iter().filter(|&(_, count)| count > 0);
        kinds.map(|(skill, _)| Worker::unemployed(skill))
    }

    pub fn trade_unions(&self) -> impl Iterator<Item = Industry> + use<> {
        self.unions.into_iter().filter_map(|(industry, founded)| founded.then_some(industry))
    }

    pub fn union_count(&self) -> u32 {
        count(self.trade_unions())
    }

    /// The Working Class Workers in an industry's Companies.
    pub fn workers_in_industry(&self, industry: Industry) -> u32 {
        self.crew_sizes_in(industry).sum()
    }

    /// Whether an industry has enough Workers for a Trade Union.
    pub(in crate::engine) fn has_quorum(&self, industry: Industry) -> bool {
        let mut workers = 0;
        self.crew_sizes_in(industry).any(|size| {
            workers += size;
            workers >= UNION_QUORUM
        })
    }

    fn crew_sizes_in(&self, industry: Industry) -> impl Iterator<Item = u32> {
        let companies = self.companies.iter().filter(move |it| it.id.industry == industry);
        companies.filter_map(|it| it.staff_of(Role::Working)).map(|it| it.crew.size())
    }

    /// The slots open to the Working Class, whatever skill they need.
    pub fn vacant_slots(&self) -> u32 {
        count(self.companies.iter().flat_map(|company| company.vacancies(Role::Working)))
    }

    /// How many Working Class Workers must be unemployed for a Demonstration.
    pub fn demonstration_threshold(&self) -> u32 {
        self.vacant_slots() + 2
    }

    /// The crews of one Class that an owner may hire from the unemployed.
    pub fn crews_for_hire(&self, company: &Company, class: Role) -> Vec<Crew> {
        crews_from(self[class].unemployed, class, company.vacancies(class))
    }
}

/// Every way to fill `slots` from `pool`, using skilled stand-ins only once the unskilled run out.
pub fn crews_from(pool: Pool, class: Role, slots: &[Skill]) -> Vec<Crew> {
    let mut crews = Vec::new();
    if !slots.is_empty() {
        fill(pool, Crew::new(class, []), slots, Skill::Unskilled, &mut crews);
    }
    crews
}

/// Stand-ins are taken in rising order from `lowest`, so that each crew comes up once.
fn fill(pool: Pool, crew: Crew, slots: &[Skill], lowest: Skill, crews: &mut Vec<Crew>) {
    let Some((&needed, rest)) = slots.split_first() else { return crews.push(crew) };
    let exact = needed != Skill::Unskilled || pool[needed] > 0;
    for (skill, &available) in &pool {
        if available > 0 && if exact { skill == needed } else { skill >= lowest } {
            let mut pool = pool;
            pool[skill] -= 1;
            let crew = Crew::new(crew.class, crew.skills().chain([skill]));
            fill(pool, crew, rest, if exact { lowest } else { skill }, crews);
        }
    }
}
