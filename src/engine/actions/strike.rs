//! Calling Strikes and Demonstrations. They resolve in the Production Phase.

use serde::{Deserialize, Serialize};

use crate::engine::cards::Amount;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{
    Answer, Board, Company, CompanyId, Crew, Fact, Game, Question, Reason, Role, WageLevel,
};

/// The most Companies that the Basic Action strikes.
pub const STRIKE_LIMIT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strike {
    pub up_to: Amount,
    /// As many tokens as can be placed must be.
    pub compulsory: bool,
    pub placed: u32,
}

impl Default for Strike {
    fn default() -> Strike {
        Strike { up_to: Amount::Fixed(STRIKE_LIMIT), compulsory: false, placed: 0 }
    }
}

/// `None` for a Company where a Strike has no meaning.
pub fn may_strike(board: &Board, company: &Company) -> Option<Result<(), Reason>> {
    let workers = company.wage_earners().filter(|staff| staff.crew.class == Role::Working)?;
    (board.plays(company.owner) && !company.strike).then(|| {
        Reason::Committed.when(workers.committed)?;
        Reason::TopWage.unless(company.wage < WageLevel::L3)
    })
}

impl Strike {
    fn left(&self, board: &Board, role: Role) -> u32 {
        let allowed = self.up_to.of(board, role.into()).saturating_sub(self.placed);
        allowed.min(board.strike_tokens_left())
    }
}

impl Ask for Strike {
    fn has_answer(&self, game: &Game, role: Role) -> bool {
        let board = &game.board;
        board.companies.iter().any(|it| may_strike(board, it) == Some(Ok(())))
            && self.left(board, role) > 0
    }

    fn offer(&self, game: &Game, role: Role) -> Offer {
        let board = &game.board;
        let left = self.left(board, role);
        let companies = board.companies.iter().filter(|_| left > 0);
        let offer = Offer::new(Question::Strike { left })
            .judged(
                companies.filter_map(|it| Some((Answer::Company(it.id), may_strike(board, it)?))),
            )
            .or_else(Reason::NoStrikeTarget);
        if self.compulsory {
            offer.exactly(left)
        } else {
            offer.several(left).done_if(self.placed > 0)
        }
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return expect(answer, Answer::Done) };
        call(game, company);
        game.ask(role, Strike { placed: self.placed + 1, ..self });
        Ok(())
    }
}

pub fn call(game: &mut Game, id: CompanyId) {
    if let Some(company) = game.board.company_mut(id) {
        company.strike = true;
        game.record(Fact::StrikeCalled(id));
    }
}

pub fn may_demonstrate(board: &Board, class: Role) -> Result<(), Reason> {
    Reason::AlreadyDemonstrating.when(board.demonstration)?;
    let (needed, has) = (board.demonstration_threshold(), board.unemployed_count(class));
    Reason::TooFewUnemployed { needed, has }.unless(has >= needed)
}

pub fn demonstrate(game: &mut Game, _: Role) {
    game.board.demonstration = true;
    game.record(Fact::DemonstrationCalled);
}

/// Ends a Demonstration if the crew of a newly built Company took away its grounds.
pub fn after_new_jobs(game: &mut Game, crew: Crew) {
    let board = &game.board;
    if board.demonstration
        && crew.class == Role::Working
        && board.unemployed_count(Role::Working) < board.demonstration_threshold()
    {
        game.board.demonstration = false;
        game.record(Fact::DemonstrationEnded);
    }
}
