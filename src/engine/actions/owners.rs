//! Running Companies: selling them, extra shifts, bonuses, storage, prices and Wages.

use serde::{Deserialize, Serialize};

use super::workers;
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::phases::production;
use crate::engine::step::Ask;
use crate::engine::{
    Answer, Board, Cause, Company, CompanyId, Fact, Game, Money, Purse, Question, Reason, Resource,
    Role, WageLevel,
};

const BONUS: Money = Money(5);
pub const STORAGE_TILE_COST: Money = Money(20);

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

impl Ask for SellCompany {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        offer_companies(Question::SellCompany, &game.board, owner, |company| {
            Reason::Committed.unless(!company.has_committed_workers())?;
            Reason::HasMachinery.unless(!(self.double && company.has_machinery()))
        })
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) {
        let Answer::Company(company) = answer else { return };
        close(game, company, company.cost * if self.double { 2 } else { 1 });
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

/// The Company as it works an Extra Shift: without an employee who is committed or on Strike.
pub fn shift_crew(company: &Company) -> Company {
    let employee = company.employee.filter(|employee| !employee.committed && !company.strike);
    Company { employee, ..*company }
}

impl Ask for ExtraShift {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        offer_companies(Question::ExtraShift, &game.board, owner, |company| {
            let staff = company.staff.ok_or(Reason::NotOperational)?;
            Reason::Committed.unless(!staff.committed)?;
            Reason::NoEmployee.unless(!self.with_employee || company.employee.is_some())?;
            shift_crew(company)
                .wage_due()
                .map_or(Ok(()), |(_, wage)| game.board.afford(owner, wage))
        })
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) {
        let Answer::Company(id) = answer else { return };
        let Some(company) = game.board.company_mut(id) else { return };
        let mut working = shift_crew(company);
        working.set_commitment(true);
        company.staff = working.staff;
        company.employee = working.employee.or(company.employee);
        production::produce(game, &working, 0);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GiveBonus;

impl Ask for GiveBonus {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let offer = Offer::new(Question::Bonus);
        if let Err(reason) = game.board.afford(owner, BONUS) {
            return offer.or_else(reason);
        }
        let staffed = game.board.companies_of(owner).filter(|company| company.staff.is_some());
        offer.with(staffed.map(|company| Answer::Company(company.id))).or_else(Reason::NoCompany)
    }

    fn resolve(self, game: &mut Game, owner: Role, answer: Answer) {
        let Answer::Company(id) = answer else { return };
        let Some(staff) = game.board.company_mut(id).and_then(|it| it.staff.as_mut()) else {
            return;
        };
        staff.committed = true;
        let class = staff.crew.class;
        game.record(Fact::BonusGiven { company: id, class, amount: BONUS });
        game.pay(owner, Purse::Of(class), BONUS, Cause::Bonus);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BuyStorage;

/// The resources for which a role has no Storage tile yet.
pub fn without_tile(board: &Board, role: Role) -> impl Iterator<Item = Resource> {
    Resource::STORED.into_iter().filter(move |&resource| !board[role].storage_tiles[resource])
}

pub fn add_storage_tile(game: &mut Game, role: Role, resource: Resource, cost: Money) {
    game.board[role].storage_tiles[resource] = true;
    game.record(Fact::StorageTileAdded { role, resource });
    game.pay(role, Purse::Supply, cost, Cause::StorageTile);
}

impl Ask for BuyStorage {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::StorageTile);
        if let Err(reason) = game.board.afford(role, STORAGE_TILE_COST) {
            return offer.or_else(reason);
        }
        let resources =
            without_tile(&game.board, role).filter(|_| game.board.storage_tiles_left() > 0);
        offer.with(resources.map(Answer::Resource)).or_else(Reason::NoStorageTile)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) {
        let Answer::Resource(resource) = answer else { return };
        add_storage_tile(game, role, resource, STORAGE_TILE_COST);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdjustPrices {
    /// The resources that a Policy change lets be repriced; `None` for the Free Action.
    pub after_policy: Option<Vec<Resource>>,
    pub changed: Vec<Resource>,
}

impl Ask for AdjustPrices {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let resources = self.after_policy.as_deref().unwrap_or(&Resource::STORED);
        let open = resources.iter().copied().filter(|resource| !self.changed.contains(resource));
        let changes = open.clone().flat_map(|resource| {
            let others = resource
                .price_options()
                .iter()
                .filter(move |&&it| it != game.board[role].prices[resource]);
            others.map(move |&price| Answer::Price { resource, price })
        });
        Offer::new(Question::Prices { after_policy: self.after_policy.is_some() })
            .with(changes)
            .several(count(open))
            .done_if(!self.changed.is_empty())
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) {
        let Answer::Price { resource, price } = answer else { return };
        set_price(game, role, resource, price);
        self.changed.push(resource);
        game.ask(role, self);
    }

    fn possible(&self, _: &Game, _: Role) -> Result<(), Reason> {
        Ok(())
    }
}

pub fn set_price(game: &mut Game, role: Role, resource: Resource, price: Money) {
    if std::mem::replace(&mut game.board[role].prices[resource], price) != price {
        game.record(Fact::PriceSet { role, resource, price });
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdjustWages {
    /// A Policy change offers the chance, so a raise commits nobody.
    pub after_policy: bool,
    /// The Companies concerned; `None` for all of the owner's.
    pub only: Option<Vec<CompanyId>>,
    pub changed: Vec<CompanyId>,
}

impl Company {
    /// Whether the Wage could be set to `level`, the Labor Market aside.
    pub(in crate::engine) fn may_pay(&self, level: WageLevel) -> bool {
        let protected = self.wage_earners().is_some_and(|staff| staff.committed);
        self.id.wages.is_some() && (level > self.wage || (level < self.wage && !protected))
    }
}

impl AdjustWages {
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
        let policies = &game.board.policies;
        let companies = self.companies(&game.board, owner);
        let minimum = policies.minimum_wage();
        let many_cuts = companies.clone().filter(|it| it.may_pay(minimum)).nth(1).is_some();
        let changes = companies.clone().flat_map(|company| {
            let levels = policies.legal_wages().filter(|&level| company.may_pay(level));
            levels.map(|level| Answer::Wage { company: company.id, level })
        });
        Offer::new(Question::Wages { commits: !self.after_policy })
            .with(many_cuts.then_some(Answer::CutWages(minimum)))
            .with(changes)
            .several(count(companies))
            .done_if(!self.changed.is_empty())
            .or_else(Reason::NoWageChange)
    }

    fn resolve(mut self, game: &mut Game, owner: Role, answer: Answer) {
        let changes: Vec<(CompanyId, WageLevel)> = match answer {
            Answer::Wage { company, level } => vec![(company, level)],
            Answer::CutWages(level) => self
                .companies(&game.board, owner)
                .filter(|it| it.may_pay(level))
                .map(|it| (it.id, level))
                .collect(),
            _ => return,
        };
        for (company, level) in changes {
            set_wage(game, company, level, !self.after_policy);
            self.changed.push(company);
        }
        game.ask(owner, self);
    }

    fn possible(&self, game: &Game, owner: Role) -> Result<(), Reason> {
        let adjustable =
            |company: &Company| game.board.policies.legal_wages().any(|it| company.may_pay(it));
        Reason::NoWageChange.unless(self.companies(&game.board, owner).any(adjustable))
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
