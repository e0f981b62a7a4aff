//! The Production Phase: Strikes, the Demonstration and producing.

use serde::{Deserialize, Serialize};

use super::{Moment, Task};
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Company, Fact, Game, Money, Policy, Purse, Question, Resource, Role,
    Store, Vp, WageLevel,
};

pub fn begin(game: &mut Game) {
    game.then_all([
        Task::Reach(Moment::ProductionOpens),
        Task::ResolveStrikes,
        Task::ResolveDemonstration,
        Task::Reach(Moment::Producing),
    ]);
    game.then_all(Role::ALL.into_iter().rev().map(Task::Produce));
    game.then_all([Task::FinishProducing, Task::Reach(Moment::CoveringNeeds)]);
    game.then_each(
        game.board.playing(Role::WITH_WORKERS).rev().map(|it| Task::CoverNeeds(it).into()),
    );
    game.then_all([
        Task::Reach(Moment::CheckingImf),
        Task::CheckImf,
        Task::Reach(Moment::PayingTaxes),
    ]);
    let wages_under = game.board.policies[Policy::LaborMarket];
    game.then_all(
        game.board.playing(Role::CLASSES).rev().map(|role| Task::PayTaxes { role, wages_under }),
    );
    game.then(Task::Reach(Moment::ProductionEnds));
}

pub fn resolve_strikes(game: &mut Game) {
    for index in 0..game.board.companies.len() {
        let company = &mut game.board.companies[index];
        if company.strike {
            // A Strike that holds keeps its token until everyone has produced.
            company.strike = company.wage < WageLevel::L3;
            let (company, held) = (company.id, company.strike);
            game.record(Fact::StrikeResolved { company, held });
            if held {
                game.gain_influence(Role::Working, 1, Cause::Strike);
            }
        }
    }
}

pub fn resolve_demonstration(game: &mut Game) {
    if !std::mem::take(&mut game.board.demonstration) {
        return;
    }
    let (unemployed, unions) =
        (game.board.unemployed_count(Role::Working), game.board.union_count());
    game.record(Fact::DemonstrationHeld { unemployed, unions });
    game.gain_influence(Role::Working, 1, Cause::Demonstration);
    let left = (unemployed + unions).min(room_for_losses(&game.board, Role::Working));
    ShareLosses::ask_after(game, Role::Working, left);
}

/// The most that the players after `role` in turn order can lose to a Demonstration.
fn room_for_losses(board: &Board, role: Role) -> u32 {
    board.roles().iter().filter(|&&other| other > role).map(|&other| board.free_spaces(other)).sum()
}

/// The Working Class shares out a Demonstration's VP loss, one opponent at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShareLosses {
    target: Role,
    left: u32,
}

impl ShareLosses {
    fn ask_after(game: &mut Game, previous: Role, left: u32) {
        if let Some(&target) = game.board.roles().iter().find(|&&role| role > previous) {
            game.ask(Role::Working, ShareLosses { target, left });
        }
    }
}

impl Ask for ShareLosses {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let ShareLosses { target, left } = *self;
        let least = left.saturating_sub(room_for_losses(&game.board, target));
        Offer::new(Question::DemonstrationLoss { target, left })
            .amounts(least..=left.min(game.board.free_spaces(target)))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Amount(loss) = answer else { return Err(Unexpected) };
        game.score(self.target, Vp(-1) * loss, Cause::Demonstration);
        ShareLosses::ask_after(game, self.target, self.left - loss);
        Ok(())
    }
}

pub fn produce_all(game: &mut Game, owner: Role) {
    let working: Vec<Company> =
        game.board.companies_of(owner).filter(|it| it.output() > 0).copied().collect();
    for company in &working {
        produce(game, company);
    }
    if owner == Role::State {
        Role::WITH_WORKERS.into_iter().for_each(|class| pay_wage_bonus(game, class, &working));
    }
}

fn pay_wage_bonus(game: &mut Game, class: Role, public: &[Company]) {
    let earners = public.iter().filter_map(Company::wage_due).filter(|&(it, _)| it == class);
    let amount = game.board.rates().public_wage_bonus(class) * count(earners);
    if amount > Money::ZERO {
        game.record(Fact::WageBonus { class, amount });
        game.pay(Role::State, Purse::Of(class), amount, Cause::Wage);
        game.score(Role::State, Vp(1), Cause::EventBenefit);
    }
}

/// One production: the owner pays the Wage, with Loans if need be, and takes the output.
pub fn produce(game: &mut Game, company: &Company) {
    let (owner, resource) = (company.owner, company.id.resource());
    let (units, wage) = (game.board.rates().output(company), company.wage_due());
    game.record(Fact::Produced { owner, company: company.id, units, wage });
    if let Some((class, amount)) = wage {
        game.pay(owner, Purse::Of(class), amount, Cause::Wage);
    }
    let for_own_use =
        owner == Role::Working || (resource == Resource::Influence && owner != Role::State);
    let store = if for_own_use { Store::Goods(owner) } else { Store::Storage(owner) };
    game.deliver(resource, units, Store::Supply, store, Cause::Output);
}

pub fn finish(game: &mut Game) {
    game.gain_influence(Role::Working, game.board.union_count(), Cause::TradeUnion);
    release_workers(&mut game.board);
}

/// Ends every Strike and every commitment.
pub fn release_workers(board: &mut Board) {
    for company in &mut board.companies {
        company.strike = false;
        company.set_commitment(false);
    }
}
