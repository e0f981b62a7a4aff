//! Running the end of the round ahead of time, on a copy.

use super::{Moment, Task};
use crate::engine::step::Step;
use crate::engine::{Answer, Board, Decision, Fact, Game, Phase, Question};

pub fn rehearse(now: &Game) -> Vec<Fact> {
    let mut game = now.scratch();
    game.board.turn = None;
    match game.board.phase {
        Phase::Setup | Phase::Preparation | Phase::Action => {
            let in_play = game.board.phase == Phase::Action;
            game.board.resolving = Default::default();
            game.then_all(in_play.then_some(Task::Reach(Moment::ActionPhaseEnds)));
            game.then_all([Phase::Production, Phase::Scoring].map(Task::Begin));
        }
        Phase::Production => {
            let next_phase =
                now.steps.iter().rposition(|it| matches!(it, Step::Task(Task::Begin(_))));
            game.steps.push(Task::Begin(Phase::Scoring).into());
            game.steps.extend_from_slice(&now.steps[next_phase.map_or(0, |place| place + 1)..]);
            game.open = now.open.clone();
        }
        Phase::Elections => game.then(Task::Begin(Phase::Scoring)),
        Phase::Scoring | Phase::GameEnd => {}
    }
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
