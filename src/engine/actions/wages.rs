//! Adjust Wages.

use serde::{Deserialize, Serialize};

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
        let (now, may_cut) = (company.wage, company.may_cut_wage());
        let may_raise = company.id.wages.is_some() && !self.cuts_only();
        board.policies.legal_wages().filter(move |&it| it < now && may_cut || it > now && may_raise)
    }

    fn companies<'a>(&'a self, board: &'a Board, owner: Role) -> impl Iterator<Item = &'a Company> {
        let concerned = |id| self.only.as_ref().is_none_or(|only| only.contains(&id));
        board
            .companies_of(owner)
            .filter(move |it| concerned(it.id) && !self.changed.contains(&it.id))
    }
}

impl Ask for AdjustWages {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let minimum = game.board.policies.minimum_wage();
        let mut offer = Offer::new(Question::Wages { commits: !self.after_policy });
        let (mut companies, mut cuts) = (0, 0);
        for company in self.companies(&game.board, owner) {
            companies += 1;
            cuts += u32::from(company.may_pay(minimum));
            for level in self.levels(&game.board, company) {
                offer.add(Answer::Wage { company: company.id, level });
            }
        }
        if cuts > 1 {
            offer.answers.insert(0, Answer::CutWages(minimum));
        }
        // A game may have been saved at this question by an owner who has nothing to cut.
        let nothing_to_cut = self.cuts_only() && self.possible(game, owner).is_err();
        offer
            .several(companies)
            .done_if(!self.changed.is_empty() || nothing_to_cut)
            .or_else(Reason::NoWageChange)
    }

    fn resolve(mut self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let earlier = self.changed.len();
        let level = match answer {
            Answer::Wage { company, level } => {
                self.changed.push(company);
                level
            }
            Answer::CutWages(level) => {
                let cut = self.companies(&game.board, owner).filter(|it| it.may_pay(level));
                self.changed.extend(cut.map(|it| it.id).collect::<Vec<_>>());
                level
            }
            _ => return expect(answer, Answer::Done),
        };
        for &company in &self.changed[earlier..] {
            set_wage(game, company, level, !self.after_policy);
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
        level > self.wage && self.id.wages.is_some() || level < self.wage && self.may_cut_wage()
    }

    fn may_cut_wage(&self) -> bool {
        self.id.wages.is_some() && self.wage_earners().is_none_or(|staff| !staff.committed)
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
