//! A choice that no decision list covers, made in the Automa's best interest.

use std::cmp::Reverse;

use super::bills;
use super::shortlist::Shortlist;
use crate::engine::step::Request;
use crate::engine::{Answer, Decision, Game, LOAN, Money, Policy, Vp};

/// The answer, Skip aside, that leaves it the most VP, then the most money, then the Policies
/// nearest to its own. Chance settles what is left.
pub fn best(game: &mut Game, decision: &Decision) -> Option<Answer> {
    let request = &game.open.iter().find(|open| open.id == decision.id)?.request;
    let options = decision.answers.iter().copied().filter(|&answer| answer != Answer::Skip);
    Shortlist::of(options).most(|&answer| standing_after(game, request, answer)).pick(game)
}

/// Looks no further than the next question or draw.
fn standing_after(
    game: &Game,
    request: &Request,
    answer: Answer,
) -> Option<(Vp, Money, Reverse<u32>)> {
    let (mut trial, class) = (game.scratch(), request.role);
    request.clone().resolve(&mut trial, answer).ok()?;
    trial.tidy();
    while trial.open.is_empty()
        && trial.journal.revealed_at.is_none()
        && let Some(step) = trial.steps.pop()
    {
        step.run(&mut trial);
        trial.tidy();
    }
    let board = &trial.board;
    let distance =
        Policy::ALL.into_iter().map(|policy| bills::distance(board, class, policy)).sum();
    Some((
        board.scores.total(class),
        board.funds(class) - LOAN * board[class].loans,
        Reverse(distance),
    ))
}
