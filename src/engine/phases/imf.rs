//! Check IMF, and the intervention.

use super::Task;

use crate::engine::{
    Cause, Fact, Game, LATE_REPAYMENT, Policies, Policy, Resource, Role, Stance, WageLevel,
    expansion, policies,
};

pub fn check(game: &mut Game) {
    let state = &game.board[Role::State];
    let (loans, treasury) = (state.loans, state.money);
    // The fewest Loans whose repayment leaves the State below the threshold.
    let excess = (loans + 1).saturating_sub(game.board.policies.imf_threshold());
    if treasury >= LATE_REPAYMENT * excess {
        return game.clear_loans(Role::State, excess, LATE_REPAYMENT * excess, Cause::Repayment);
    }
    game.record(Fact::ImfIntervened { loans, treasury });
    if !expansion::respond_to_crisis(game) {
        intervene(game);
    }
}

fn intervene(game: &mut Game) {
    let stances: Vec<Stance> = Policies::AFTER_IMF.stances().collect();
    let moved = policies::impose(game, &Policy::ALL, &stances, Cause::Imf);
    game.then_all(moved.contains(&Policy::Fiscal).then_some(Task::Enact(Policy::Fiscal)));
    game.then_all([Task::ImfResetsWagesAndPrices, Task::ImfCollects]);
}

pub fn reset_wages_and_prices(game: &mut Game) {
    for company in &mut game.board.companies {
        company.wage = WageLevel::L1;
    }
    game.record(Fact::WagesCut);
    policies::offer_new_prices(game, &Resource::STORED);
}

pub fn collect(game: &mut Game) {
    settle_loans(game);
    for class in Role::CLASSES {
        game.halve_legitimacy(class, Cause::Imf);
    }
}

/// The State repays what it can, and the rest is written off.
pub fn settle_loans(game: &mut Game) {
    let state = &game.board[Role::State];
    game.clear_loans(
        Role::State,
        state.loans,
        state.money.min(LATE_REPAYMENT * state.loans),
        Cause::Imf,
    );
}
