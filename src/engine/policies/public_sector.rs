//! Fiscal Policy: opening, staffing and closing Public Companies.

use serde::{Deserialize, Serialize};

use crate::engine::actions::build::Project;
use crate::engine::actions::wages::AdjustWages;
use crate::engine::actions::{hire, owners, strike};
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{Answer, Board, CompanyId, Game, Money, Question, Role};
use Role::State;

/// Opens or closes Public Companies until there are as many as Fiscal Policy says.
pub fn resize(game: &mut Game, free: bool) {
    game.ask(State, Resize { free, opened: Vec::new() });
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resize {
    /// Opening costs the State nothing.
    free: bool,
    opened: Vec<CompanyId>,
}

/// How many Companies are still to open, and how many to close.
fn gap(board: &Board) -> (u32, u32) {
    let (wanted, open) = (board.policies.public_companies(), board.company_count(State));
    (wanted.saturating_sub(open).min(count(&board.closed)), open.saturating_sub(wanted))
}

impl Resize {
    /// A discount is rounded once, on the total.
    fn price(&self, board: &Board, company: CompanyId) -> Money {
        if self.free {
            return Money::ZERO;
        }
        let (rates, so_far) = (board.rates(), self.opened.iter().map(|it| it.cost).sum::<Money>());
        rates.opening_cost(so_far + company.cost) - rates.opening_cost(so_far)
    }
}

impl Ask for Resize {
    /// A State without a player has one answer each time: it goes row by row.
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let board = &game.board;
        let choices = if board.plays(State) { usize::MAX } else { 1 };
        let (question, companies, left): (_, Vec<CompanyId>, _) = match gap(board) {
            (0, 0) => return Offer::new(Question::OpenPublic { left: 0 }),
            (0, left) => {
                let newest_first = board.companies.iter().rev().filter(|it| it.owner == State);
                (Question::ClosePublic { left }, newest_first.map(|it| it.id).collect(), left)
            }
            (left, _) => (Question::OpenPublic { left }, board.closed.clone(), left),
        };
        Offer::new(question)
            .with(companies.into_iter().take(choices).map(Answer::Company))
            .exactly(left)
    }

    fn resolve(mut self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        if game.board.closed.contains(&company) {
            remove_one(&mut game.board.closed, &company);
            Project::at(company, self.price(&game.board, company)).place(game, State);
            self.opened.push(company);
        } else {
            owners::close(game, company, company.cost);
        }
        if gap(&game.board) != (0, 0) {
            game.ask(State, self);
        } else if game.board.plays(State) {
            let only = Some(self.opened.clone());
            game.then(Request::may(
                State,
                AdjustWages { after_policy: true, only, changed: Vec::new() },
            ));
            game.then(Request::must(State, StaffNew { opened: self.opened, class: None }));
        } else {
            staff_without_state(game, self.opened);
        }
        Ok(())
    }
}

fn crews(board: &Board, opened: &[CompanyId], class: Option<Role>) -> Vec<Answer> {
    hire::options(board, board.companies.iter().filter(|it| opened.contains(&it.id)), class)
}

fn staff_without_state(game: &mut Game, opened: Vec<CompanyId>) {
    let chooser = if game.board.plays(Role::Middle) { Role::Middle } else { Role::Working };
    game.then(Request::must(chooser, StaffingClass { opened }));
}

/// Without a State player, the Middle Class says which Class staffs the next Company.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StaffingClass {
    opened: Vec<CompanyId>,
}

impl Ask for StaffingClass {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let able = |&class: &Role| !crews(&game.board, &self.opened, Some(class)).is_empty();
        Offer::new(Question::StaffingClass)
            .with(Role::WITH_WORKERS.into_iter().filter(able).map(Answer::Role))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Role(class) = answer else { return Err(Unexpected) };
        game.then(Request::must(class, StaffNew { opened: self.opened, class: Some(class) }));
        Ok(())
    }
}

/// Staffs the new Companies, one at a time, for as long as any can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StaffNew {
    opened: Vec<CompanyId>,
    /// The Class that staffs the next one and picks it, where there is no State player to.
    class: Option<Role>,
}

impl Ask for StaffNew {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        Offer::new(Question::Hire).with(crews(&game.board, &self.opened, self.class))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Staff { company, crew } = answer else { return Err(Unexpected) };
        hire::hire(game, company, crew);
        strike::after_new_jobs(game, crew);
        match self.class {
            None => game.ask(role, self),
            Some(_) => staff_without_state(game, self.opened),
        }
        Ok(())
    }
}
