//! A role's later turns of the round, and trying one out before it has come.

use std::ops::RangeInclusive;

use super::actions::turn::Menu;
use super::{Board, Game, Phase, Role, TURNS_PER_ROUND, Turn};

impl Board {
    /// The numbers of `role`'s turns this round that have not begun.
    pub fn turns_to_come(&self, role: Role) -> RangeInclusive<u32> {
        let first = match self.turn {
            Some(turn) => turn.number + u32::from(role <= turn.role),
            None if self.phase < Phase::Action => 1,
            None => TURNS_PER_ROUND + 1,
        };
        first..=TURNS_PER_ROUND
    }
}

impl Game {
    /// A game imagined from `role`'s view, in which this turn of theirs begins on the board as it
    /// stands. It holds that one turn and goes no further.
    pub fn with_turn_begun(&self, role: Role, number: u32) -> Game {
        let Game { mut board, secrets, .. } = self.view(Some(role)).imagine(0);
        (board.phase, board.turn) = (Phase::Action, Some(Turn::new(role, number)));
        (board.politics.election, board.resolving) = Default::default();
        let mut game = Game::idle(board, secrets);
        game.ask(role, Menu);
        game.refresh();
        game
    }
}
