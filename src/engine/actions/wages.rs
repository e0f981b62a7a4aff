//! Adjust Wages.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{
    Answer, Board, Company, CompanyId, Fact, Game, Question, Reason, Role, WageLevel,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdjustWages {
    /// A Policy change offers the chance, so a raise commits nobody.
    pub after_policy: bool,
    /// Public Companies that have just opened; `None` for all of the owner's.
    pub only: Option<Vec<CompanyId>>,
    pub changed: Vec<CompanyId>,
}

impl AdjustWages {
    /// What a change of the Labor Market offers each owner.
    pub fn cuts() -> AdjustWages {
        AdjustWages { after_policy: true, ..AdjustWages::default() }
    }

    fn cuts_only(&self) -> bool {
        self.after_policy && self.only.is_none()
    }

    fn levels(&self, board: &Board, company: &Company) -> impl Iterator<Item = WageLevel> {
        let allowed = |&level: &WageLevel| {
            company.may_pay(level) && (level < company.wage || !self.cuts_only())
        };
        board.policies.legal_wages().filter(allowed)
    }

    fn companies<'a>(
        &'a self,
        board: &'a Board,
        owner: Role,
    ) -> impl Iterator<Item = &'a Company> + Clone {
        let concerned = |id| self.only.as_ref().is_none_or(|only| only.contains(&id));
        board
            .companies_of(owner)
            .filter(move |it| concerned(it.id) && !self.changed.contains(&it.id))
    }
}

impl Ask for AdjustWages {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let companies = self.companies(&game.board, owner);
        let minimum = game.board.policies.minimum_wage();
        let many_cuts = companies.clone().filter(|it| it.may_pay(minimum)).nth(1).is_some();
        let changes = companies.clone().flat_map(|company| {
            let levels = self.levels(&game.board, company);
            levels.map(|level| Answer::Wage { company: company.id, level })
        });
        // A game may have been saved at this question by an owner who has nothing to cut.
        let nothing_to_cut = self.cuts_only() && self.possible(game, owner).is_err();
        Offer::new(Question::Wages { commits: !self.after_policy })
            .with(many_cuts.then_some(Answer::CutWages(minimum)))
            .with(changes)
            .several(count(companies))
            .done_if(!self.changed.is_empty() || nothing_to_cut)
            .or_else(Reason::NoWageChange)
    }

    fn resolve(mut self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let changes: Vec<(CompanyId, WageLevel)> = match answer {
            Answer::Wage { company, level } => vec![(company, level)],
            Answer::CutWages(level) => self
                .companies(&game.board, owner)
                .filter(|it| it.may_pay(level))
                .map(|it| (it.id, level))
                .collect(),
            _ => return expect(answer, Answer::Done),
        };
        for (company, level) in changes {
            set_wage(game, company, level, !self.after_policy);
            self.changed.push(company);
        }
        game.ask(owner, self);
        Ok(())
    }

    fn possible(&self, game: &Game, owner: Role) -> Result<(), Reason> {
        let adjustable = |company: &Company| self.levels(&game.board, company).next().is_some();
        Reason::NoWageChange.unless(self.companies(&game.board, owner).any(adjustable))
    }
}

impl Company {
    /// Whether the Wage could be set to `level`, the Labor Market aside.
    pub(in crate::engine) fn may_pay(&self, level: WageLevel) -> bool {
        let protected = self.wage_earners().is_some_and(|staff| staff.committed);
        self.id.wages.is_some() && (level > self.wage || (level < self.wage && !protected))
    }
}

pub fn set_wage(game: &mut Game, id: CompanyId, level: WageLevel, raise_commits: bool) {
    let Some(company) = game.board.company_mut(id) else { return };
    let committed = raise_commits && level > company.wage && company.staff.is_some();
    if committed {
        company.set_commitment(true);
    }
    let (owner, from) = (company.owner, std::mem::replace(&mut company.wage, level));
    if from != level && id.wages.is_some() {
        game.record(Fact::WageSet { owner, company: id, level, committed });
    }
}
