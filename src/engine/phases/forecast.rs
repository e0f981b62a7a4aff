//! Running the end of the round ahead of time, on a copy.

use super::Task;
use crate::engine::{Answer, Board, Decision, Fact, Game, Phase, Question};

pub fn rehearse(mut game: Game) -> Vec<Fact> {
    let phases: &[Phase] = match game.board.phase {
        Phase::Setup | Phase::Preparation | Phase::Action => &[Phase::Production, Phase::Scoring],
        Phase::Production | Phase::Elections => &[Phase::Scoring],
        Phase::Scoring | Phase::GameEnd => &[],
    };
    game.board.turn = None;
    game.board.resolving = Default::default();
    if game.board.phase == Phase::Action {
        game.then(Task::Reach(super::Moment::ActionPhaseEnds));
    }
    game.then_all(phases.iter().copied().map(Task::Begin));
    game.tidy();
    game.advance();
    while let Some(decision) = game.decisions.first() {
        let answer = default_answer(&game.board, decision);
        game.resolve(0, answer);
        game.advance();
    }
    // Nobody knows the next Crisis card, nor what would follow if it had to be used.
    let facts =
        game.journal.facts.into_iter().take_while(|it| !matches!(it, Fact::CrisisPassedOver(_)));
    facts.filter(|fact| !matches!(fact, Fact::CrisisRevealed(_))).collect()
}

fn default_answer(board: &Board, decision: &Decision) -> Answer {
    let leave_as_it_is = decision.answers.contains(&Answer::Skip).then_some(Answer::Skip);
    let preferred = match decision.question {
        Question::Food { .. } => decision.cheapest_food(board),
        Question::UseBenefit => None,
        _ => leave_as_it_is,
    };
    preferred.unwrap_or(decision.answers[0])
}
