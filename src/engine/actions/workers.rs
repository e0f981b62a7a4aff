//! Workers arriving, leaving and being laid off, whichever action or card is the cause.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{Answer, Board, CompanyId, Fact, Game, Post, Question, Role, Skill, Worker};

/// Adds an unemployed Worker, or the nearest thing to it that the supply has left.
pub fn add(game: &mut Game, class: Role, skill: Skill) {
    let supply = game.board.workers_in_supply(class);
    match [skill, Skill::Unskilled].into_iter().find(|&skill| supply[skill] > 0) {
        Some(skill) => {
            game.board[class].unemployed[skill] += 1;
            game.record(Fact::WorkerArrived { class, skill });
        }
        None => game.then(Request::must(class, NewWorker::default())),
    }
}

/// Returns an unemployed Worker to the supply.
pub fn remove(game: &mut Game, class: Role, skill: Skill) {
    game.board[class].unemployed[skill] -= 1;
    game.record(Fact::WorkerLeft { class, skill });
}

/// Sends a Class's Workers in a Company to unemployment, and with an employer the employee.
pub fn lay_off(game: &mut Game, id: CompanyId, class: Role) {
    let Some(company) = game.board.company_mut(id) else { return };
    let Some(staff) = company.place_of(class).take_if(|staff| staff.crew.class == class) else {
        return;
    };
    if class == Role::Working {
        company.strike = false;
    }
    for skill in staff.crew.skills() {
        game.board[class].unemployed[skill] += 1;
    }
    if staff.crew.size() > 0 {
        game.record(Fact::LaidOff { company: id, class, workers: staff.crew.size() });
    }
    if class == Role::Middle {
        lay_off(game, id, Role::Working);
    }
}

pub fn dissolve_weak_unions(game: &mut Game) {
    // This runs after every step, and mostly there is no Trade Union.
    if game.board.union_count() == 0 {
        return;
    }
    for industry in game.board.trade_unions() {
        if !game.board.has_quorum(industry) {
            game.board.unions[industry] = false;
            game.board[Role::Working].unemployed[industry.skill()] += 1;
            game.record(Fact::UnionDissolved(industry));
        }
    }
}

/// The colors that a Class still has in the supply.
pub fn skills_in_supply(board: &Board, class: Role) -> impl Iterator<Item = Skill> + Clone + use<> {
    let supply = board.workers_in_supply(class);
    Skill::SKILLED.into_iter().filter(move |&skill| supply[skill] > 0)
}

/// A new skilled Worker of any color.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewWorker {
    /// Whose it is, when that is not whoever picks.
    pub class: Option<Role>,
}

impl Ask for NewWorker {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let class = self.class.unwrap_or(role);
        let offer = Offer::new(Question::NewWorker(class));
        let offer = offer.with(skills_in_supply(&game.board, class).map(Answer::Skill));
        let only_unskilled =
            offer.answers.is_empty() && game.board.workers_in_supply(class)[Skill::Unskilled] > 0;
        offer.with(only_unskilled.then_some(Answer::Skill(Skill::Unskilled)))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Skill(skill) = answer else { return Err(Unexpected) };
        add(game, self.class.unwrap_or(role), skill);
        Ok(())
    }
}

/// A Class's Workers in slots that ask for no skill.
pub fn in_unskilled_slots(board: &Board, class: Role) -> impl Iterator<Item = Worker> {
    let crews =
        board.companies.iter().filter_map(move |it| Some((it.id, it.staff_of(class)?.crew)));
    crews.flat_map(move |(id, crew)| {
        let slots = (0..).zip(id.kind.face().slots_for(class));
        slots.filter(|&(_, &needs)| needs == Skill::Unskilled).filter_map(move |(slot, _)| {
            Some(Worker { post: Post::Slot(id, slot), skill: crew.skill_in(slot)? })
        })
    })
}

/// Keeps one of any neighbors that no rule tells apart.
pub fn distinct(workers: impl Iterator<Item = Worker>) -> impl Iterator<Item = Worker> {
    workers.dedup_by(|a, b| (a.company(), a.skill) == (b.company(), b.skill))
}

/// Puts a piece of another color in a Worker's place, leaving its commitment as it was.
pub fn exchange(board: &mut Board, class: Role, worker: Worker, skill: Skill) {
    if let Post::Slot(id, slot) = worker.post {
        if let Some(staff) = board.company_mut(id).and_then(|it| it.place_of(class).as_mut()) {
            staff.crew = staff.crew.with(slot, skill);
        }
    } else {
        board[class].unemployed[worker.skill] -= 1;
        board[class].unemployed[skill] += 1;
    }
}
