//! Judging a set of moves as a whole.

mod search;

use enum_map::EnumMap;

use super::{Move, Movers};
use crate::engine::board::count;
use crate::engine::{
    Board, CompanyId, Crew, Industry, Pool, Post, Role, Skill, UNION_QUORUM, Worker,
};

/// A set of slots, one bit each. A Class can reach 85 at most.
type Slots = u128;

/// The slots that one Class could fill or leave in this action.
pub struct Layout {
    slots: Vec<Slot>,
    occupied: Slots,
    /// The slots of the empty Companies that take more than none, one and two Workers.
    empty_above: [Slots; 3],
    /// The slots that ask for each skill, and those whose Worker has it.
    asking: EnumMap<Skill, Slots>,
    holding: EnumMap<Skill, Slots>,
    unemployed: Pool,
    /// Workers who cannot move but count toward a Trade Union.
    anchored: EnumMap<Industry, u32>,
    free_unions: EnumMap<Industry, bool>,
    /// The fewest Workers who could fill a vacancy or found a Trade Union.
    smallest_opening: u32,
    movers: Movers,
}

#[derive(Clone, Copy)]
struct Slot {
    company: CompanyId,
    index: u8,
    /// All the Class's slots in the same Company.
    siblings: Slots,
    /// An earlier one of them asks for the same.
    repeats: bool,
    needs: Skill,
    occupant: Option<Skill>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Unemployed(Skill),
    Slot(usize),
}

#[derive(Clone, Copy)]
pub enum Target {
    Slot(usize),
    Union(Industry),
}

/// Some moves, in no order. A move may aim at a slot whose Worker has yet to be moved.
#[derive(Clone, Copy)]
pub struct Plan {
    left: Slots,
    filled: Slots,
    /// All the slots of the Companies in which one is filled.
    joined: Slots,
    unemployed: Pool,
    unions: EnumMap<Industry, bool>,
}

/// Something that a further move must put right.
#[derive(Clone, Copy)]
enum Flaw {
    /// A slot has been filled although its Worker is still there.
    Displaced(usize),
    /// A slot is empty in a Company that Workers are joining.
    Gap(usize),
    /// A new Trade Union has too few Workers in its industry.
    WeakUnion(Industry),
}

fn bit(slot: usize) -> Slots {
    1 << slot
}

impl Layout {
    pub fn new(board: &Board, class: Role, movers: Movers) -> Layout {
        let anywhere = movers != Movers::UnemployedToEmployers;
        let mut layout = Layout {
            slots: Vec::with_capacity(32),
            occupied: 0,
            empty_above: [0; 3],
            asking: EnumMap::default(),
            holding: EnumMap::default(),
            unemployed: board[class].unemployed,
            anchored: EnumMap::default(),
            free_unions: board
                .unions
                .map(|_, founded| class == Role::Working && anywhere && !founded),
            smallest_opening: u32::MAX,
            movers,
        };
        let mut employed: EnumMap<Industry, u32> = EnumMap::default();
        for company in &board.companies {
            let (card, crew) = (company.id.kind.face(), company.staff_of(class).map(|it| it.crew));
            let workers = crew.map_or(0, Crew::size);
            employed[card.industry] += workers;
            let is_open = if crew.is_some() {
                matches!(movers, Movers::Anyone | Movers::BetweenCompanies)
                    && company.lets_go(class)
            } else {
                (anywhere || matches!(company.owner, Role::Capitalist | Role::State))
                    && !company.vacancies(class).is_empty()
            };
            if !is_open {
                layout.anchored[card.industry] += workers;
                continue;
            }
            let needs = card.slots_for(class);
            let siblings = (bit(needs.len()) - 1) << layout.slots.len();
            for (index, &needs) in (0..).zip(needs) {
                let (company, slot) = (company.id, bit(layout.slots.len()));
                let occupant = crew.and_then(|crew| crew.skill_in(index));
                let repeats = layout.asking[needs] & siblings != 0;
                layout.asking[needs] |= slot;
                occupant.into_iter().for_each(|skill| layout.holding[skill] |= slot);
                layout.slots.push(Slot { company, index, siblings, repeats, needs, occupant });
            }
            if crew.is_some() {
                layout.occupied |= siblings;
            } else {
                layout.empty_above.iter_mut().take(needs.len()).for_each(|it| *it |= siblings);
                layout.smallest_opening = layout.smallest_opening.min(count(needs));
            }
        }
        if Industry::ALL
            .into_iter()
            .any(|it| layout.free_unions[it] && employed[it] >= UNION_QUORUM)
        {
            layout.smallest_opening = 1;
        }
        layout
    }

    pub fn empty_plan(&self) -> Plan {
        Plan {
            left: 0,
            filled: 0,
            joined: 0,
            unemployed: self.unemployed,
            unions: EnumMap::default(),
        }
    }

    /// `plan` with these moves added; `None` if one of them could never be made.
    pub fn extend(&self, mut plan: Plan, moves: impl IntoIterator<Item = Move>) -> Option<Plan> {
        for Move { worker, to } in moves {
            let target = match to {
                Post::Union(industry) => Target::Union(industry),
                post => Target::Slot(self.find(post)?),
            };
            self.add(&mut plan, self.source(worker)?, target)?;
        }
        Some(plan)
    }

    /// The one test of whether a plan may be carried out as it is.
    pub fn is_legal(&self, plan: &Plan) -> bool {
        self.flaw(plan).is_none()
    }

    pub fn source(&self, worker: Worker) -> Option<Source> {
        match worker.post {
            Post::Unemployed => Some(Source::Unemployed(worker.skill)),
            post => self
                .find(post)
                .filter(|&it| self.slots[it].occupant == Some(worker.skill))
                .map(Source::Slot),
        }
    }

    pub fn worker(&self, source: Source) -> Option<Worker> {
        match source {
            Source::Unemployed(skill) => Some(Worker::unemployed(skill)),
            Source::Slot(slot) => Some(Worker {
                post: self.post(Target::Slot(slot)),
                skill: self.slots[slot].occupant?,
            }),
        }
    }

    pub fn post(&self, target: Target) -> Post {
        match target {
            Target::Slot(slot) => Post::Slot(self.slots[slot].company, self.slots[slot].index),
            Target::Union(industry) => Post::Union(industry),
        }
    }

    fn find(&self, post: Post) -> Option<usize> {
        let Post::Slot(company, index) = post else { return None };
        self.slots.iter().position(|slot| (slot.company, slot.index) == (company, index))
    }

    /// Adds a move to a plan; `None` if it could never be made.
    fn add(&self, plan: &mut Plan, source: Source, target: Target) -> Option<()> {
        let (skill, home) = match source {
            Source::Unemployed(skill) if plan.unemployed[skill] > 0 => (skill, 0),
            Source::Slot(slot) if plan.left & bit(slot) == 0 => {
                (self.slots[slot].occupant?, self.slots[slot].siblings)
            }
            _ => return None,
        };
        let allowed = match target {
            Target::Slot(slot) => {
                (plan.filled | home) & bit(slot) == 0 && skill.fits(self.slots[slot].needs)
            }
            Target::Union(industry) => {
                skill == industry.skill()
                    && self.free_unions[industry]
                    && !plan.unions[industry]
                    && (home == 0 || self.movers == Movers::Anyone)
            }
        };
        allowed.then(|| {
            match source {
                Source::Unemployed(skill) => plan.unemployed[skill] -= 1,
                Source::Slot(slot) => plan.left |= bit(slot),
            }
            match target {
                Target::Slot(slot) => {
                    plan.filled |= bit(slot);
                    plan.joined |= self.slots[slot].siblings;
                }
                Target::Union(industry) => plan.unions[industry] = true,
            }
        })
    }

    /// The empty slots in the Companies that Workers are joining.
    fn gaps(&self, plan: &Plan) -> Slots {
        plan.joined & !plan.filled & (plan.left | !self.occupied)
    }

    /// The slots that have been filled although their Workers are still there.
    fn displaced(&self, plan: &Plan) -> Slots {
        self.occupied & !plan.left & plan.filled
    }

    fn manned(&self, plan: &Plan) -> Slots {
        self.occupied & !plan.left | plan.filled
    }

    /// The first thing that is wrong with a plan.
    fn flaw(&self, plan: &Plan) -> Option<Flaw> {
        let gap = members(self.gaps(plan)).next().map(Flaw::Gap);
        let is_weak = |&it: &Industry| plan.unions[it] && self.workers_in(plan, it) < UNION_QUORUM;
        gap.or_else(|| members(self.displaced(plan)).next().map(Flaw::Displaced))
            .or_else(|| Industry::ALL.into_iter().find(is_weak).map(Flaw::WeakUnion))
    }

    /// Those who would count toward an industry's Trade Union.
    fn workers_in(&self, plan: &Plan, industry: Industry) -> u32 {
        let empty = !self.manned(plan);
        let counts = |it: &&Slot| it.siblings & empty == 0 && it.company.industry == industry;
        self.anchored[industry] + count(self.slots.iter().filter(counts))
    }
}

impl Plan {
    /// The unemployed whom the plan has not placed.
    pub fn unemployed(&self) -> Pool {
        self.unemployed
    }
}

/// The number of each slot in a set, lowest first.
fn members(mut slots: Slots) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (slots != 0).then(|| slots.trailing_zeros() as usize);
        slots &= slots.wrapping_sub(1);
        first
    })
}
