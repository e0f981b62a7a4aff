//! An owner hiring from the unemployed.

use serde::{Deserialize, Serialize};

use super::strike;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{
    Answer, Board, Company, CompanyId, Crew, Fact, Game, Money, Purse, Question, Reason, Role,
    Staff,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hire {
    /// The one Company to staff; otherwise any of the hirer's.
    pub company: Option<CompanyId>,
    /// Hiring is part of building it, and so can end a Demonstration.
    pub newly_built: bool,
    /// The one Class to hire from. The Middle Class hires employees unless this names itself.
    pub class: Option<Role>,
    /// How many further Companies may be staffed after this one.
    pub more: u32,
    /// What the State pays the hirer for each Worker.
    pub subsidy: Money,
    pub begun: bool,
}

impl Hire {
    pub fn for_new(company: CompanyId) -> Hire {
        Hire { company: Some(company), newly_built: true, ..Hire::default() }
    }
}

impl Ask for Hire {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let class = self.class.or((role == Role::Middle).then_some(Role::Working));
        let own = game
            .board
            .companies_of(role)
            .filter(|it| self.company.is_none_or(|only| only == it.id));
        Offer::new(Question::Hire)
            .with(options(&game.board, own, class))
            .done_if(self.begun)
            .or_else(Reason::NoCrew)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Staff { company, crew } = answer else { return expect(answer, Answer::Done) };
        hire(game, company, crew);
        if self.newly_built {
            strike::after_new_jobs(game, crew);
        }
        game.pay(
            Role::State,
            Purse::Of(role),
            self.subsidy * crew.size(),
            game.board.resolving.cause,
        );
        if self.more > 0 {
            game.ask(role, Hire { more: self.more - 1, begun: true, ..self });
        }
        Ok(())
    }
}

/// Every crew that could be hired into these Companies, from one Class or from either.
pub fn options<'a>(
    board: &Board,
    companies: impl Iterator<Item = &'a Company>,
    only: Option<Role>,
) -> Vec<Answer> {
    let mut answers = Vec::new();
    for company in companies {
        for class in Role::WITH_WORKERS.into_iter().filter(|&it| only.is_none_or(|only| only == it))
        {
            let crews = board.crews_for_hire(company, class);
            answers
                .extend(crews.into_iter().map(|crew| Answer::Staff { company: company.id, crew }));
        }
    }
    answers
}

/// Takes a crew out of unemployment and into a Company.
pub fn hire(game: &mut Game, company: CompanyId, crew: Crew) {
    for skill in crew.skills() {
        game.board[crew.class].unemployed[skill] -= 1;
    }
    seat(game, company, crew);
}

/// Puts Workers who are nowhere else into a Company, committed.
pub fn seat(game: &mut Game, id: CompanyId, crew: Crew) {
    if let Some(company) = game.board.company_mut(id) {
        *company.place_of(crew.class) = Some(Staff { crew, committed: true });
        game.record(Fact::Staffed { company: id, crew });
    }
}
