//! The Classes' actions that ask nothing.

use super::workers::Train;
use crate::engine::phases::Task;
use crate::engine::step::Request;
use crate::engine::{
    Board, Cause, CubePlace, Fact, Game, Holdings, LOAN, Money, Purse, Reason, Resource, Role,
    Skill, Store, Vp,
};

const LOBBY_COST: Money = Money(30);
/// What Use Healthcare scores on top of the Prosperity.
pub const HEALTHCARE: Vp = Vp(2);

pub fn apply_pressure(game: &mut Game, class: Role) {
    game.add_cubes(class, 3, Cause::Pressure);
}

pub fn may_lobby(board: &Board, role: Role) -> Result<(), Reason> {
    board.holds(Store::Supply, Resource::Influence, 1)?;
    board.afford(role, LOBBY_COST)
}

pub fn lobby(game: &mut Game, role: Role) {
    game.pay_from_capital(role, Purse::Supply, LOBBY_COST, Cause::Lobby);
    game.gain_influence(role, 3, Cause::Lobby);
}

pub fn may_use(board: &Board, class: Role, resource: Resource) -> Result<(), Reason> {
    let held = Store::Goods(class);
    board.holds(held, resource, board.population(class))
}

/// Trades a Population's worth of a resource for 1 Prosperity.
pub fn consume(game: &mut Game, class: Role, resource: Resource) {
    let units = game.board.population(class);
    game.shift(resource, units, Store::Goods(class), Store::Supply, Cause::Prosperity);
    gain_prosperity(game, class, Cause::Prosperity);
}

/// Use Healthcare, Use Education or Use Luxury.
pub fn use_up(game: &mut Game, class: Role, resource: Resource) {
    consume(game, class, resource);
    match resource {
        Resource::Health => {
            game.score(class, HEALTHCARE, Cause::Healthcare);
            game.then(Task::AddWorker(class, Skill::Unskilled));
        }
        Resource::Education => game.then(Request::must(class, Train::default())),
        _ => {}
    }
}

/// Advances one space and scores the space reached; on the last space, scores it again.
pub fn gain_prosperity(game: &mut Game, class: Role, cause: Cause) {
    move_prosperity(game, class, 1, cause);
    game.score(class, Vp(1) * game.board.prosperity(class), cause);
}

pub fn move_prosperity(game: &mut Game, class: Role, spaces: i32, cause: Cause) {
    let from = game.board.prosperity(class);
    let space = &mut game.board[class].prosperity;
    *space = space.saturating_add_signed(spaces).min(Holdings::LAST_PROSPERITY_SPACE);
    game.record(Fact::Prosperity { class, from, to: game.board.prosperity(class), cause });
}

pub fn has_benefits(board: &Board, class: Role) -> Result<(), Reason> {
    Reason::NoBenefits.unless(!board[class].benefits.is_empty())
}

pub fn receive_benefits(game: &mut Game, class: Role) {
    let (waiting, cause) = (game.board[class].benefits, Cause::Benefits);
    game.transfer(Purse::Benefits(class), Purse::Of(class), waiting.money, cause);
    for (resource, units) in waiting.goods {
        game.receive(class, resource, units, Store::Benefits(class), cause);
    }
    game.move_cubes(class, waiting.cubes, CubePlace::Benefits, CubePlace::Bag, cause);
    game.score(Role::State, Vp(1), cause);
}

pub fn may_pay_off_loan(board: &Board, role: Role) -> Result<(), Reason> {
    Reason::NoLoan.unless(board[role].loans > 0)?;
    board.afford(role, LOAN)
}

pub fn pay_off_loan(game: &mut Game, role: Role) {
    game.clear_loans(role, 1, LOAN, Cause::Repayment);
}
