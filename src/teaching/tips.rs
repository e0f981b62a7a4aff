//! Which ideas a player has been told, so that each comes once.

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::engine::{Board, Decision, Policy, QuestionKind};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tips {
    /// A coach suggests moves too, until round 1 is over.
    coached: bool,
    told: Vec<(Idea, Occasion)>,
}

/// A question as a player would know it again after Back, which changes a decision's id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Occasion {
    round: u32,
    /// Its number, and whether its Main Action is taken.
    turn: Option<(u32, bool)>,
    election: Option<Policy>,
    question: QuestionKind,
}

impl Occasion {
    fn of(board: &Board, decision: &Decision) -> Self {
        Self {
            round: board.round,
            turn: board.turn.map(|turn| (turn.number, turn.main_taken)),
            election: board.politics.election.map(|it| it.bill.stance.policy),
            question: decision.question.kind(),
        }
    }
}

impl Tips {
    pub fn with_coach() -> Self {
        Self { coached: true, ..Self::default() }
    }

    pub fn is_coached(&self, board: &Board) -> bool {
        self.coached && board.round == 1
    }

    /// The one idea to explain with this decision, if any is new.
    pub fn idea(&self, board: &Board, decision: &Decision) -> Option<Idea> {
        let now = Occasion::of(board, decision);
        let is_fresh =
            |idea: &Idea| self.told.iter().all(|(told, when)| told != idea || *when == now);
        Idea::at(board, decision)
            .filter(|&idea| self.coached || idea != Idea::OnYourOwn)
            .find(is_fresh)
    }

    /// Takes note that the player is answering this decision, and so has seen its tip.
    pub fn move_on(&mut self, board: &Board, decision: &Decision) {
        let new = self
            .idea(board, decision)
            .filter(|idea| self.told.iter().all(|(told, _)| told != idea));
        self.told.extend(new.map(|idea| (idea, Occasion::of(board, decision))));
    }
}
