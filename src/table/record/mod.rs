//! What is kept of a game for good: its history, its moves, the game at each turn, and results.
//!
//! The lists themselves are stored apart from the table, which knows how long they are and which
//! parts an undo has cancelled.

mod history;
mod moves;
mod results;
mod turns;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use history::Happening;
pub use moves::PublishedMove;
pub use results::PersonalResult;
pub use turns::{OwnTurn, PastTurn};

use crate::engine::{Fact, Game};
use crate::table::Table;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::table) struct Record {
    moves: u32,
    turns: u32,
    cancelled: Vec<Cancelled>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Cancelled {
    entries: Range<u32>,
    moves: Range<u32>,
}

/// How long each list is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lengths {
    pub entries: u32,
    pub moves: u32,
    pub turns: u32,
}

impl Table {
    pub fn lengths(&self) -> Lengths {
        Lengths { entries: self.entries, moves: self.record.moves, turns: self.record.turns }
    }

    /// Cancels all since `then`. Entries and moves stay on record; turns are written over.
    pub(in crate::table) fn cancel_since(&mut self, then: Lengths) {
        let (entries, moves) = (then.entries..self.entries, then.moves..self.record.moves);
        self.record.cancelled.push(Cancelled { entries, moves });
        self.record.turns = then.turns;
        self.reopen_promises(then.moves);
    }

    /// Takes up a stored record, which runs on past this table if it is an earlier copy.
    pub(in crate::table) fn resume_record(&mut self, stored: Lengths) {
        let own = self.lengths();
        (self.entries, self.record.moves) = (stored.entries, stored.moves);
        self.record.turns = own.turns.min(stored.turns);
        if own.entries < stored.entries || own.moves < stored.moves {
            self.cancel_since(Lengths { turns: self.record.turns, ..own });
        }
    }

    /// Takes an imported table up again, with all its record as news to be stored.
    pub fn import_record(
        &mut self,
        history: Vec<Happening>,
        moves: Vec<PublishedMove>,
        turns: Vec<Game>,
    ) {
        let [entries, moves_made, turns_begun] =
            [history.len(), moves.len(), turns.len()].map(|it| it as u32);
        (self.news.entries, self.news.moves) = (history, moves);
        self.news.turns = (0..).zip(turns).collect();
        self.restore(Lengths { entries, moves: moves_made, turns: turns_begun });
    }

    /// Keeps the game as it stood at the start of each turn that `facts` began.
    pub(in crate::table) fn record_turns(&mut self, automa_turns: Vec<Game>, facts: &[Fact]) {
        let began = facts.iter().any(|fact| matches!(fact, Fact::TurnBegan { .. }));
        let players_turn = self.game().filter(|game| {
            let board = game.board();
            began && board.turn.is_some_and(|turn| board.setup.automa(turn.role).is_none())
        });
        for game in automa_turns.into_iter().chain(players_turn.cloned()) {
            self.news.turns.push((self.record.turns, game));
            self.record.turns += 1;
        }
    }
}
