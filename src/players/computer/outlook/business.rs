//! What an owner's Companies make and pay in one round, added up.

use std::sync::LazyLock;

use enum_map::EnumMap;

use super::curves::vardis;
use super::{PerRole, weights};
use crate::engine::{
    Board, Company, CompanyId, Crew, Policies, Policy, Pool, Rates, Resource, Role, Section, Skill,
    Staff, WageLevel,
};

#[derive(Clone, Copy, Default)]
pub struct Business {
    pub output: EnumMap<Resource, f32>,
    /// The Wages paid to each Class, if every Company paid at one level.
    pub wages: EnumMap<WageLevel, PerRole>,
    /// What each Class is paid above the minimum.
    pub premium: PerRole,
    pub operational: f32,
    pub fully_operational: f32,
    pub middle_class_crews: f32,
}

impl Business {
    /// The average Company of an owner's deck, staffed by the Working Class where it can be.
    pub fn typical(owner: Role) -> &'static Business {
        static TYPICAL: LazyLock<EnumMap<Role, Business>> = LazyLock::new(|| {
            EnumMap::from_fn(|owner| {
                let share = 1.0 / CompanyId::deck_of(owner).count() as f32;
                let lowest_wages =
                    Rates::of(Policies::AT_SETUP).with(Policy::LaborMarket.at(Section::C));
                let mut business = Business::default();
                for id in CompanyId::deck_of(owner) {
                    let mut company = Company::new(id, owner, WageLevel::L1);
                    if owner == Role::Middle {
                        company = staffed(company, owner);
                    }
                    business.count(&staffed(company, Role::Working), lowest_wages, share);
                }
                business
            })
        });
        &TYPICAL[owner]
    }

    pub fn add(&mut self, other: &Business, times: f32) {
        fn add_each(sums: &mut [f32], others: &[f32], times: f32) {
            sums.iter_mut().zip(others).for_each(|(sum, other)| *sum += other * times);
        }
        add_each(self.output.as_mut_slice(), other.output.as_slice(), times);
        for level in WageLevel::ALL {
            add_each(self.wages[level].as_mut_slice(), other.wages[level].as_slice(), times);
        }
        add_each(self.premium.as_mut_slice(), other.premium.as_slice(), times);
        self.operational += other.operational * times;
        self.fully_operational += other.fully_operational * times;
        self.middle_class_crews += other.middle_class_crews * times;
    }

    /// Adds a `share` of one Company.
    fn count(&mut self, company: &Company, rates: Rates, share: f32) {
        if !company.is_operational() {
            return;
        }
        self.output[company.id.resource()] += share * rates.output(company) as f32;
        self.operational += share;
        self.fully_operational += share * f32::from(company.is_fully_operational());
        let employs = company.owner != Role::Middle && company.staff_of(Role::Middle).is_some();
        self.middle_class_crews += share * f32::from(employs);
        if let Some(((class, due), wages)) = company.wage_due().zip(company.id.wages) {
            for (level, wage) in wages {
                self.wages[level][class] += share * vardis(wage);
            }
            self.premium[class] += share * vardis(due - wages[rates.policies.minimum_wage()]);
        }
    }
}

/// Every owner's business in this round and in later ones, with the jobs likely to be filled.
pub struct Businesses {
    pub now: EnumMap<Role, Business>,
    pub later: EnumMap<Role, Business>,
}

impl Businesses {
    /// `time` is how much of this round each role can still make use of, from 0 to 1.
    pub fn of(board: &Board, time: &PerRole) -> Businesses {
        let (rates, later_rates) = (board.rates(), Rates::of(board.policies));
        let mut unemployed = EnumMap::from_fn(|class| board[class].unemployed);
        let (mut now, mut later) = <(EnumMap<Role, Business>, EnumMap<Role, Business>)>::default();
        for company in &board.companies {
            let (now, later) = (&mut now[company.owner], &mut later[company.owner]);
            let at_work = Company { strike: false, ..*company };
            // What the Company may become, and the chance of that in this round and in later ones.
            let (filled, soon, eventually) = match likely_crew(board, company, &mut unemployed) {
                Some((class, true)) => (
                    staffed(at_work, class),
                    weights::FILLED_NOW * time[class],
                    weights::FILLED_LATER,
                ),
                Some((class, false)) => (staffed(at_work, class), 0.0, weights::FILLED_ANYWAY),
                None if company.strike => {
                    (Company { wage: WageLevel::L3, ..at_work }, settles(board, company, time), 0.0)
                }
                None => {
                    now.count(company, rates, 1.0);
                    later.count(company, later_rates, 1.0);
                    continue;
                }
            };
            now.count(company, rates, 1.0 - soon);
            now.count(&filled, rates, soon);
            later.count(&at_work, later_rates, 1.0 - eventually);
            later.count(&filled, later_rates, eventually);
        }
        Businesses { now, later }
    }
}

/// The chance that a struck Company works after all.
pub fn settles(board: &Board, company: &Company, time: &PerRole) -> f32 {
    if company.wage == WageLevel::L3 {
        1.0
    } else if time[company.owner] > 0.0 || board.setup.automa(company.owner).is_some() {
        weights::STRIKE_SETTLED
    } else {
        0.0
    }
}

/// The Class likeliest to fill a Company's vacancies, and whether it has the Workers at hand.
fn likely_crew(
    board: &Board,
    company: &Company,
    unemployed: &mut EnumMap<Role, Pool>,
) -> Option<(Role, bool)> {
    let mut first = None;
    for class in board.playing(Role::WITH_WORKERS) {
        let slots = company.vacancies(class);
        if slots.is_empty() {
            continue;
        }
        if let Some(rest) = after_filling(unemployed[class], slots) {
            unemployed[class] = rest;
            return Some((class, true));
        }
        first = first.or(Some((class, false)));
    }
    first
}

pub fn can_staff(pool: Pool, slots: &[Skill]) -> bool {
    after_filling(pool, slots).is_some()
}

fn after_filling(mut pool: Pool, slots: &[Skill]) -> Option<Pool> {
    for &slot in slots {
        *pool.iter_mut().find(|(skill, left)| **left > 0 && skill.fits(slot))?.1 -= 1;
    }
    Some(pool)
}

fn staffed(mut company: Company, class: Role) -> Company {
    let slots = company.vacancies(class);
    if !slots.is_empty() {
        let place =
            if company.staff.is_some() { &mut company.employee } else { &mut company.staff };
        *place = Some(Staff { crew: Crew::new(class, slots.iter().copied()), committed: false });
    }
    company
}
