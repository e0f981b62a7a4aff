//! Following the best few turns through the others' replies, as far as the viewer's next turn.

use super::lookahead::{Line, Lookahead};
use super::style::Style;
use super::turn::Turn;
use super::{Effort, decide};
use crate::engine::{Decision, Question, TURNS_PER_ROUND};

const CANDIDATES: usize = 3;
/// A turn that looks worse than the best by this many VP is not followed.
const MARGIN: f32 = 2.0;
/// How much the guessed games count, against a turn's first value, which has no luck in it.
const TRUST: f32 = 0.6;
/// The effort of every seat in a guessed game.
const GLANCE: Effort = Effort(250);
/// More plans than lie between two turns of one seat.
const MOST_PLANS: usize = 100;

/// The most promising of some whole turns, which come best first.
pub fn best(lookahead: &Lookahead, turns: impl Iterator<Item = Line>) -> Option<Line> {
    let mut turns: Vec<Line> = turns.take(CANDIDATES).collect();
    let least = turns.first()?.value - MARGIN;
    turns.retain(|turn| turn.value > least);
    // Beyond a round's last turn lie Elections and a new hand, whose luck drowns the difference.
    let number = lookahead.view.board().turn.map_or(TURNS_PER_ROUND, |turn| turn.number);
    if turns.len() > 1 && number < TURNS_PER_ROUND {
        let guesses = lookahead.style.foresight;
        for turn in &mut turns {
            let seeds = (0..guesses).map(|guess| lookahead.seed.wrapping_add(guess.into()));
            let values = seeds.filter_map(|seed| next_turn(lookahead, turn, number, seed));
            let gain: f32 = values.map(|value| value - turn.value).sum();
            turn.value += TRUST * gain / guesses as f32;
        }
    }
    Line::best(turns)
}

/// What the viewer's turn after turn `number` is worth in one guessed game.
fn next_turn(lookahead: &Lookahead, turn: &Line, number: u32, seed: u64) -> Option<f32> {
    let (viewer, network) = (lookahead.role(), lookahead.judge.network);
    let style = Style { effort: GLANCE, foresight: 0, ..lookahead.style };
    let mut game = lookahead.view.imagine(seed);
    for &answer in &turn.answers {
        let Some(decision) = game.decision_of(viewer) else { break };
        // After a draw, an answer may not fit this guess. The seat then plans afresh.
        game.choose(decision.id, answer).ok();
    }
    for _ in 0..MOST_PLANS {
        let decision @ &Decision { role, .. } = game.decisions().first()?;
        let view = game.view(Some(role));
        if role == viewer
            && decision.question == Question::Turn
            && game.board().turn?.number > number
        {
            let mut next = Lookahead::new(&view, decision, seed, style, network);
            return Turn::search(&mut next, &view.imagine(seed)).best().next().map(|it| it.value);
        }
        game = decide(&view, seed, style, network)?.script.run(&game, role).ok()?.game;
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::engine::tests::harness::*;
    use crate::players::computer::{Computer, Effort, Level, plan};

    #[test]
    fn looking_two_turns_ahead_uses_no_secret() {
        let hard = Computer { level: Level::Hard, effort: Effort(600) };
        assert!(hard.style().foresight > 0);
        let view = Game::new(Setup::for_players(2), 1).unwrap().0.view(Some(Working));
        let redealt = view.imagine(9).view(Some(Working));
        let planned = plan(&view, 3, hard);
        assert!(!planned.is_empty());
        assert_eq!(planned, plan(&redealt, 3, hard));
    }
}
