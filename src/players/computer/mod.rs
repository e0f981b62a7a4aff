//! The computer player: any role, by a person's rules, from that role's view alone.
//!
//! [`outlook`] says what a position is worth, [`lookahead`] plays a line of answers out to such a
//! position, [`tree`] picks the lines to try, and [`turn`] pairs a Main with a Free Action.

mod lookahead;
mod outlook;
#[cfg(test)]
mod tests;
mod tree;
mod turn;

use crate::engine::{Answer, Question, View};
use crate::script::{Run, Script};
use lookahead::Lookahead;

/// About how many answers the search may try for one plan. It is a count so that games replay.
///
/// Every answer to the open decision is tried once, however low the effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Default for Effort {
    fn default() -> Effort {
        Effort(40_000)
    }
}

/// The viewer's next answers, from its open decision on.
///
/// The plan stops where the turn ends, something is revealed or another seat must decide. It is
/// empty only if the viewer has nothing to decide.
pub fn plan(view: &View, seed: u64, effort: Effort) -> Script {
    let Some(decision) = view.decision() else { return Script::default() };
    let mut lookahead = Lookahead::new(view, decision, seed, effort);
    let game = view.imagine(seed);
    let answers = match decision.question {
        Question::KeepAgenda => Vec::from_iter(outlook::likeliest_agenda(view).map(Answer::Agenda)),
        Question::Turn | Question::Discard => turn::best(&mut lookahead, &game, effort),
        _ => tree::best(&mut lookahead, &game, effort),
    };
    let mut run = Run::start(&game, decision.role);
    // An answer that misfits changes nothing, and the plan ends before it.
    run.answer(answers).ok();
    run.script
}
