//! What owners do with a Company: Sell Company, Extra Shift and Give Bonus.

use serde::{Deserialize, Serialize};

use super::workers;
use crate::engine::decision::Offer;
use crate::engine::phases::production;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Company, CompanyId, Fact, Game, Money, Purse, Question, Reason, Role,
};

pub const BONUS: Money = Money(5);

/// Offers each of an owner's Companies that passes a test.
pub fn offer_companies(
    question: Question,
    board: &Board,
    owner: Role,
    test: impl Fn(&Company) -> Result<(), Reason>,
) -> Offer {
    let offer = Offer::new(question)
        .judged(board.companies_of(owner).map(|it| (Answer::Company(it.id), test(it))));
    offer.or_else(Reason::NoCompany)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SellCompany {
    /// Twice the printed cost, for a Company without Machinery.
    pub double: bool,
}

impl SellCompany {
    fn check(&self, company: &Company) -> Result<(), Reason> {
        Reason::Committed.when(company.has_committed_workers())?;
        Reason::HasMachinery.when(self.double && company.has_machinery())
    }
}

impl Ask for SellCompany {
    fn has_answer(&self, game: &Game, owner: Role) -> bool {
        game.board.companies_of(owner).any(|company| self.check(company).is_ok())
    }

    fn offer(&self, game: &Game, owner: Role) -> Offer {
        offer_companies(Question::SellCompany, &game.board, owner, |company| self.check(company))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        close(game, company, company.cost * if self.double { 2 } else { 1 });
        Ok(())
    }
}

/// Takes a Company off the board, lays its Workers off and pays its owner from the supply.
pub fn close(game: &mut Game, id: CompanyId, refund: Money) {
    let Some(&Company { owner, privatized, .. }) = game.board.company(id) else { return };
    game.record(Fact::Closed { owner, company: id, refund });
    for class in Role::WITH_WORKERS {
        workers::lay_off(game, id, class);
    }
    game.board.companies.retain(|company| company.id != id);
    if owner == Role::State || privatized {
        game.board.closed.insert(0, id);
    } else {
        game.secrets.companies[owner].discards.push(id);
    }
    game.earn(owner, refund, Cause::Sale);
    game.trim_public_services();
}

/// The Middle Class's Basic Action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExtraShift {
    /// Only a Company that has an employee.
    pub with_employee: bool,
}

impl ExtraShift {
    fn check(&self, board: &Board, company: &Company) -> Result<(), Reason> {
        let staff = company.staff.ok_or(Reason::NotOperational)?;
        Reason::Committed.when(staff.committed)?;
        Reason::NoEmployee.when(self.with_employee && company.employee.is_none())?;
        shift_crew(company).wage_due().map_or(Ok(()), |(_, wage)| board.afford(company.owner, wage))
    }
}

impl Ask for ExtraShift {
    fn has_answer(&self, game: &Game, owner: Role) -> bool {
        game.board.companies_of(owner).any(|company| self.check(&game.board, company).is_ok())
    }

    fn offer(&self, game: &Game, owner: Role) -> Offer {
        offer_companies(Question::ExtraShift, &game.board, owner, |it| self.check(&game.board, it))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(company) = game.board.company_mut(id) else { return Err(Unexpected) };
        let mut working = shift_crew(company);
        working.set_commitment(true);
        company.staff = working.staff;
        company.employee = working.employee.or(company.employee);
        production::produce(game, &working);
        Ok(())
    }
}

/// The Company as it works an Extra Shift: without an employee who is committed or on Strike.
pub fn shift_crew(company: &Company) -> Company {
    let employee = company.employee.filter(|employee| !employee.committed && !company.strike);
    Company { employee, ..*company }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GiveBonus;

fn staffed(board: &Board, owner: Role) -> impl Iterator<Item = CompanyId> {
    board.companies_of(owner).filter(|company| company.staff.is_some()).map(|company| company.id)
}

impl Ask for GiveBonus {
    fn has_answer(&self, game: &Game, owner: Role) -> bool {
        game.board.afford(owner, BONUS).is_ok() && staffed(&game.board, owner).next().is_some()
    }

    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let offer = Offer::new(Question::Bonus);
        if let Err(reason) = game.board.afford(owner, BONUS) {
            return offer.or_else(reason);
        }
        offer.with(staffed(&game.board, owner).map(Answer::Company)).or_else(Reason::NoCompany)
    }

    fn resolve(self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(staff) = game.board.company_mut(id).and_then(|it| it.staff.as_mut()) else {
            return Err(Unexpected);
        };
        staff.committed = true;
        let class = staff.crew.class;
        game.record(Fact::BonusGiven { company: id, class, amount: BONUS });
        game.pay(owner, Purse::Of(class), BONUS, Cause::Bonus);
        Ok(())
    }
}
