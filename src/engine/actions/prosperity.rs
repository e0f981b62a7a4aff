//! Use Healthcare, Use Education and Use Luxury, and the Prosperity track that they climb.

use super::train::Train;
use crate::engine::phases::Task;
use crate::engine::step::Request;
use crate::engine::{
    Action, Board, Cause, Fact, Game, Holdings, Reason, Resource, Role, Skill, Store, Vp,
};

/// What Use Healthcare scores on top of the Prosperity.
pub const HEALTHCARE: Vp = Vp(2);

pub fn may_use(board: &Board, class: Role, resource: Resource) -> Result<(), Reason> {
    board.holds(Store::Goods(class), resource, board.population(class))
}

/// Trades a Population's worth of a resource for 1 Prosperity.
pub fn consume(game: &mut Game, class: Role, resource: Resource) {
    let units = game.board.population(class);
    game.shift(resource, units, Store::Goods(class), Store::Supply, Cause::Prosperity);
    gain(game, class, Cause::Prosperity);
    let action = match resource {
        Resource::Health => Action::UseHealthcare,
        Resource::Education => Action::UseEducation,
        _ => Action::UseLuxury,
    };
    game.reward(class, action);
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
pub fn gain(game: &mut Game, class: Role, cause: Cause) {
    move_marker(game, class, 1, cause);
    game.score(class, Vp(1) * game.board.prosperity(class), cause);
}

pub fn move_marker(game: &mut Game, class: Role, spaces: i32, cause: Cause) {
    let from = game.board.prosperity(class);
    let space = &mut game.board[class].prosperity;
    *space = space.saturating_add_signed(spaces).min(Holdings::LAST_PROSPERITY_SPACE);
    game.record(Fact::Prosperity { class, from, to: game.board.prosperity(class), cause });
}
