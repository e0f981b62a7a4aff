//! The computer player: any role, by a person's rules, from that role's view alone.
//!
//! [`outlook`] says what a position is worth, [`lookahead`] plays a line of answers out to such a
//! position, [`tree`] picks the lines to try, and [`turn`] pairs a Main with a Free Action.

mod level;
mod lookahead;
mod outlook;
#[cfg(test)]
mod tests;
mod tree;
mod turn;
mod yardstick;

use crate::engine::{Answer, Question, View};
use crate::script::{Run, Script};
pub use level::{Computer, Effort, Level};
use lookahead::Lookahead;
pub use yardstick::usual_score;

/// One way to go on, and where the computer expects it to lead.
pub struct Suggestion {
    pub script: Script,
    /// The viewer's expected final score.
    pub final_score: f32,
}

/// The viewer's next answers, from its open decision on.
///
/// The plan stops where the turn ends, something is revealed or another seat must decide. It is
/// empty only if the viewer has nothing to decide.
pub fn plan(view: &View, seed: u64, computer: impl Into<Computer>) -> Script {
    let effort = computer.into().effort;
    let Some(decision) = view.decision() else { return Script::default() };
    let mut lookahead = Lookahead::new(view, decision, seed, effort);
    let game = view.imagine(seed);
    let answers = match decision.question {
        Question::KeepAgenda => Vec::from_iter(outlook::likeliest_agenda(view).map(Answer::Agenda)),
        Question::Turn | Question::Discard => {
            turn::ranked(&mut lookahead, &game, effort, 1).concat()
        }
        _ => tree::best(&mut lookahead, &game, effort),
    };
    let mut run = Run::start(&game, decision.role);
    // An answer that misfits changes nothing, and the plan ends before it.
    run.answer(answers).ok();
    run.script
}

/// Up to `count` ways to go on, best first, no two with the same Main Action or card.
pub fn best_turns(view: &View, seed: u64, count: usize) -> Vec<Suggestion> {
    let Some(decision) = view.decision() else { return Vec::new() };
    let (effort, game) = (Effort::default(), view.imagine(seed));
    let mut lookahead = Lookahead::new(view, decision, seed, effort);
    let turns = match decision.question {
        Question::Turn | Question::Discard => turn::ranked(&mut lookahead, &game, effort, count),
        _ => vec![plan(view, seed, effort).choices().collect()],
    };
    let suggestion = |answers: Vec<Answer>| {
        let mut run = Run::start(&game, decision.role);
        run.answer(answers).ok();
        let final_score = final_scores(&run.game.view(view.viewer()))[decision.role];
        Suggestion { script: run.script, final_score }
    };
    turns.into_iter().map(suggestion).collect()
}

/// Each role's expected final score, as far as this view can tell.
pub fn final_scores(view: &View) -> enum_map::EnumMap<crate::engine::Role, f32> {
    outlook::final_scores(view.board())
}
