//! A move that is suggested to a seat, and the computer's Hints.

use itertools::Itertools;

use crate::engine::{Answer, Decision, View};
use crate::players::computer;
use crate::script::{Run, Script};

/// One guess at the secrets for all advice, so that a press finds again what was shown.
pub(super) const GUESS: u64 = 0x5eed;
/// The best move, and two alternatives.
const HINTS: usize = 3;

pub struct Advice {
    /// Each answer of the move, with the decision that it answers.
    pub answers: Vec<(Decision, Answer)>,
    pub start: Run,
    pub whole: Run,
    /// As much of the move as stays private.
    pub draft: Run,
    /// The score that the computer expects to end with, if the move is a Hint.
    pub final_score: Option<f32>,
}

impl Advice {
    /// `None` unless the first answer, at least, can be given.
    pub fn new(view: &View, move_: impl IntoIterator<Item = Answer>) -> Option<Self> {
        let start = Run::start(&view.imagine(GUESS), view.viewer()?);
        let (mut answers, mut whole, mut draft) = (Vec::new(), start.clone(), start.clone());
        for answer in move_ {
            let Some((decision, next)) = whole.decision().cloned().zip(whole.then(answer)) else {
                break;
            };
            answers.push((decision, answer));
            whole = next;
            if !whole.publish {
                draft = whole.clone();
            }
        }
        (!answers.is_empty()).then_some(Self { answers, start, whole, draft, final_score: None })
    }

    /// Whether the move begins with something that Back could take back.
    pub fn has_draft(&self) -> bool {
        self.is_on_own_turn() && !self.draft.script.is_empty()
    }

    /// What a Hint's button plays: the draft or, without one, the answer itself.
    pub fn to_try(&self) -> &Script {
        if self.has_draft() { &self.draft.script } else { &self.whole.script }
    }

    fn is_on_own_turn(&self) -> bool {
        let board = self.start.game.board();
        board.politics.election.is_none()
            && board.turn.is_some_and(|turn| turn.role == self.start.role())
    }
}

/// What the computer would do in the viewer's place, best first.
pub fn hints(view: &View) -> Vec<Advice> {
    let turns = computer::best_turns(view, GUESS, HINTS).into_iter();
    let advice = turns.filter_map(|turn| {
        let advice = Advice::new(view, turn.script.choices())?;
        Some(Advice { final_score: Some(turn.final_score), ..advice })
    });
    advice.unique_by(|it| it.to_try().choices().collect_vec()).collect()
}
