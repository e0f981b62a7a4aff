//! Advanced Mode's checks, which raise priority cards.

use super::companies::operational_in;
use super::{
    AiAction, AiCard, Ground, Priority, Raise, assign, bills, build, buy, companies, occasions,
    trade, turn,
};
use crate::engine::board::count;
use crate::engine::{
    Board, Company, CompanyId, Game, Industry, Money, Policy, ROUNDS, Role, Section, WageLevel,
};
use AiAction::{
    AssignWorkers, BuildCompany, Buy, Demonstration, Export, Lobby, ProposeBill, SellCompany,
    Special, Strike,
};

/// A price per unit up to which goods count as cheap.
const CHEAP: Money = Money(6);
/// The most money with which the Middle Class Automa is keen to export.
const SHORT_OF_MONEY: Money = Money(15);

/// Runs the card's four checks, collapses the ladders, and lists what moved.
pub fn run(game: &mut Game, card: AiCard) -> Vec<Raise> {
    let mut moved = Vec::new();
    for icon in card.icons {
        if icon == AssignWorkers {
            assign::swap(game, card.class);
        }
        let raises = check(game, card, icon);
        if let Some(priorities) = &mut game.board.automas.priorities[card.class] {
            moved.extend(raises.into_iter().filter(|raise| match raise.card {
                Priority::Action(action) => priorities.actions.raise(action, raise.rows),
                Priority::Policy(policy) => priorities.policies.raise(policy, raise.rows),
            }));
        }
    }
    if let Some(priorities) = &mut game.board.automas.priorities[card.class] {
        priorities.actions.collapse();
        priorities.policies.collapse();
    }
    moved
}

/// What one check would raise.
pub(super) fn check(game: &Game, card: AiCard, icon: AiAction) -> Vec<Raise> {
    let board = &*turn::with_bonus(game, card, icon);
    let bonus_money = board.funds(card.class).less(game.board.funds(card.class));
    let mut check = Check { board, card, icon, bonus_money, raises: Vec::new() };
    match icon {
        AssignWorkers => check.workers(),
        Buy => check.goods(),
        ProposeBill => check.policies(),
        Strike => check.strikes(),
        BuildCompany if card.class == Role::Middle => check.middle_companies(),
        BuildCompany => check.capitalist_companies(),
        Export => check.foreign_market(),
        Lobby => check.influence(),
        Special => check.raise(Special, occasions::verdict(game, card).rows, Ground::Bonus),
        Demonstration | SellCompany | AiAction::Trigger => {}
    }
    check.raises
}

struct Check<'a> {
    board: &'a Board,
    card: AiCard,
    icon: AiAction,
    /// What the card's bonus would pay it before the action.
    bonus_money: Money,
    raises: Vec<Raise>,
}

impl Check<'_> {
    fn raise(&mut self, action: AiAction, rows: u32, ground: Ground) {
        self.push(Priority::Action(action), rows, ground);
    }

    fn push(&mut self, card: Priority, rows: u32, ground: Ground) {
        if rows > 0 {
            self.raises.push(Raise { check: self.icon, card, rows, ground });
        }
    }

    /// Raises the Special Action if the check has so far come to fewer rows than this.
    fn special_if_under(&mut self, rows: u32) {
        if self.raises.iter().map(|raise| raise.rows).sum::<u32>() < rows {
            self.raise(Special, 1, Ground::LittleToGain);
        }
    }

    fn workers(&mut self) {
        let (board, class) = (self.board, self.card.class);
        let (jobs, unions) = assign::prospects(board, self.card);
        if jobs >= assign::WORTH_ASSIGNING {
            self.raise(AssignWorkers, jobs, Ground::Jobs(jobs));
        }
        self.raise(AssignWorkers, 2 * unions, Ground::TradeUnions(unions));
        self.special_if_under(1);
        if class == Role::Working {
            let excess = board.unemployed_count(class).saturating_sub(board.vacant_slots());
            self.raise(Demonstration, excess, Ground::Unplaceable(excess));
        }
    }

    fn goods(&mut self) {
        let population = self.board.population(self.card.class);
        for resource in buy::WANTED {
            if let Some(cost) = buy::least_cost(self.board, self.card, resource) {
                let cost = cost.less(self.bonus_money);
                let rows = match cost {
                    Money::ZERO => 3,
                    _ if cost <= CHEAP * population => 2,
                    _ => 1,
                };
                self.raise(Buy, rows, Ground::Price(resource, cost));
            }
        }
        self.special_if_under(1);
    }

    fn policies(&mut self) {
        let (board, card) = (self.board, self.card);
        let key = match card.class {
            Role::Working => Some(Policy::LaborMarket),
            Role::Capitalist => Some(Policy::Taxation),
            _ => None,
        };
        let ladder = board.automas.priorities[card.class].as_ref().map(|it| &it.policies);
        for &policy in &card.face().policies {
            let seated = ladder.is_some_and(|ladder| ladder.row_of(policy).is_some());
            if seated && bills::bill_on(board, card, policy).is_some() {
                let distance = bills::distance(board, card.class, policy);
                let rows = distance + u32::from(key == Some(policy));
                self.raise(ProposeBill, rows, Ground::Distance(policy, distance));
                self.push(Priority::Policy(policy), rows, Ground::Distance(policy, distance));
            }
        }
        self.special_if_under(1);
    }

    fn strikes(&mut self) {
        let board = self.board;
        let minimum = board.policies.minimum_wage();
        let targets = count(companies::strike_targets(board).filter(|it| it.wage == minimum));
        let ground = Ground::MinimumWages(targets);
        if board.policies[Policy::LaborMarket] == Section::C {
            self.raise(Strike, targets / 2, ground);
            self.push(Priority::Policy(Policy::LaborMarket), 1, Ground::LaborMarketAtC);
        } else if companies::has_cause_to_strike(board) {
            self.raise(Strike, targets / 3, ground);
        }
    }

    fn cannot_produce(&self, company: CompanyId) -> bool {
        operational_in(self.board, self.card.class, company.industry) == 0
    }

    fn middle_companies(&mut self) {
        let (board, class) = (self.board, self.card.class);
        let for_time = productions_left(board) / 2;
        for company in build::within_reach(board, self.card) {
            let hires = for_time > 0 && build::finds_employee(board, company);
            let for_employee = if hires { 2 } else { 0 };
            let for_resource = if self.cannot_produce(company) { 2 } else { 0 };
            let rows = for_time + for_employee + for_resource;
            self.raise(BuildCompany, rows, Ground::CouldBuild(company));
        }
        if board.prosperity(class) >= board.fully_operational_companies(class) {
            self.raise(BuildCompany, 2, Ground::FewCompanies);
        }
        self.special_if_under(2);
    }

    fn capitalist_companies(&mut self) {
        let (board, card) = (self.board, self.card);
        for company in build::within_reach(board, card).filter(|&it| build::is_ready(board, it)) {
            let rows = productions_left(board) / 2 + u32::from(self.cannot_produce(company));
            self.raise(BuildCompany, rows, Ground::CouldBuild(company));
        }
        if board.demonstration {
            self.raise(BuildCompany, 3, Ground::Demonstration);
        }
        self.special_if_under(2);
        for (company, price) in build::idle(board, card) {
            if price >= build::WORTH_SELLING {
                self.raise(SellCompany, price.covers(Money(10)), Ground::Idle(company.id, price));
            }
        }
    }

    fn foreign_market(&mut self) {
        let (class, plan) = (self.card.class, trade::export_plan(self.board, self.card));
        if plan.len() >= trade::WORTH_EXPORTING {
            self.raise(Export, count(&plan), Ground::Transactions(count(&plan)));
            if class == Role::Middle && self.board.funds(class) <= SHORT_OF_MONEY {
                self.raise(Export, 1, Ground::ShortOfMoney);
            }
        }
        self.special_if_under(1);
    }

    fn influence(&mut self) {
        let (board, class) = (self.board, self.card.class);
        if board.politics.bills.is_empty() {
            return self.raise(Special, 1, Ground::NoBill);
        }
        let rivals: u32 = board.opponents(class).map(|it| influence_for_votes(board, it)).sum();
        let own = influence_for_votes(board, class);
        let (action, rows) = if rivals > own { (Lobby, rivals - own) } else { (Special, 1) };
        self.raise(action, rows, Ground::Influence { rivals, own });
    }
}

/// This round's included.
pub fn productions_left(board: &Board) -> u32 {
    ROUNDS + 1 - board.round
}

/// The Influence that a role would hold at this round's elections if the board stayed as it is.
fn influence_for_votes(board: &Board, role: Role) -> u32 {
    let holds = |company: &Company| company.strike && company.wage < WageLevel::L3;
    let gain = match role {
        Role::Working => {
            let strikes = count(board.companies.iter().filter(|company| holds(company)));
            board.union_count() + strikes + u32::from(board.demonstration)
        }
        Role::Middle | Role::Capitalist => {
            let media = board.companies_in(role, Industry::Media);
            media.map(|it| board.rates().output(&Company { strike: holds(it), ..*it })).sum()
        }
        Role::State => board.refill_influence(),
    };
    board.influence(role) + gain
}
