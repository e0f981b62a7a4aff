//! Following the best few turns through the others' replies, as far as the viewer's next turn.

use itertools::Itertools;

use super::lookahead::{Line, Lookahead};
use super::style::Style;
use super::turn::Turn;
use super::{Effort, decide};
use crate::engine::{Decision, Question, TURNS_PER_ROUND};

/// How many of the best turns stay in each stage, and the share of the guessed games that they
/// have been followed in by its end.
const STAGES: [(usize, f32); 3] = [(6, 0.25), (3, 0.5), (2, 1.0)];
/// A turn that looks worse than the best by this many VP is not followed.
const MARGIN: f32 = 3.0;
/// How much the guessed games count, against a turn's first value, which has no luck in it.
const TRUST: f32 = 0.6;
/// The effort of every seat in a guessed game.
const GLANCE: Effort = Effort(250);
/// More plans than lie between two turns of one seat.
const MOST_PLANS: usize = 100;

/// A turn, and what following it has shown.
struct Candidate {
    turn: Line,
    /// What its next turn came to in each guessed game, over its own first value.
    gains: Vec<f32>,
}

impl Candidate {
    fn value(&self) -> f32 {
        self.turn.value + TRUST * self.gains.iter().sum::<f32>() / self.gains.len().max(1) as f32
    }
}

/// The most promising of some whole turns, which come best first.
pub fn best(lookahead: &Lookahead, mut turns: impl Iterator<Item = Line>) -> Option<Line> {
    // Beyond a round's last turn lie Elections and a new hand, whose luck drowns the difference.
    let number = lookahead.view.board().turn.map_or(TURNS_PER_ROUND, |turn| turn.number);
    let first = turns.next()?;
    if number == TURNS_PER_ROUND {
        return Some(first);
    }
    let least = first.value - MARGIN;
    let close = [first].into_iter().chain(turns.take_while(|turn| turn.value > least));
    let mut candidates = close.map(|turn| Candidate { turn, gains: Vec::new() }).collect_vec();
    // A larger table has more replies to play, in the same time.
    let all_guesses =
        2.0 * lookahead.style.foresight as f32 / lookahead.view.board().roles().len() as f32;
    for (count, share) in STAGES {
        candidates.truncate(count);
        if candidates.len() == 1 {
            break;
        }
        let guesses = (share * all_guesses).ceil() as u64;
        for Candidate { turn, gains } in &mut candidates {
            for guess in gains.len() as u64..guesses {
                let next = next_turn(lookahead, turn, number, lookahead.seed.wrapping_add(guess));
                gains.push(next.map_or(0.0, |value| value - turn.value));
            }
        }

        candidates.sort_by(|a, b| b.value().total_cmp(&a.value()));
    }
    candidates.into_iter().next().map(|it| it.turn)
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
