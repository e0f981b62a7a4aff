//! Keeps a card from leading to a dead end, by trying its answers out on a copy.

use super::{Effect, Scope, queue};
use crate::engine::decision::Offer;
use crate::engine::step::{Prompt, Request, Step};
use crate::engine::{Game, Reason};

pub fn chain_is_possible(
    game: &Game,
    scope: Scope,
    first: &[Effect],
    then: &Effect,
) -> Result<(), Reason> {
    let mut trial = game.scratch();
    queue(&mut trial, scope, first);
    trial.then(Step::Owed(scope, then.clone()));
    trial.tidy();
    Reason::CannotFinish.unless(can_finish(trial))
}

/// Bars the answers after which an effect still owed could not be carried out.
pub fn keep_viable(game: &Game, request: &Request, offer: &mut Offer) {
    let in_a_card = game.board.resolving.card.is_some();
    if !in_a_card || offer.answers.len() < 2 || game.board.politics.election.is_some() {
        return;
    }
    let owed_by_them =
        |step: &Step| matches!(step, Step::Owed(scope, _) if scope.you == request.role);
    let Some(owed) = game.steps.iter().rposition(owed_by_them) else { return };
    let (viable, dead_ends): (Vec<_>, Vec<_>) = offer.answers.iter().partition(|&&answer| {
        let mut trial = game.scratch();
        trial.steps = game.steps[owed..].to_vec();
        let carried_out = request.clone().resolve(&mut trial, answer).is_ok();
        trial.tidy();
        carried_out && can_finish(trial)
    });
    // Another player's choice can make the effect impossible anyway, and then it is skipped.
    if !viable.is_empty() {
        offer.answers = viable;
        offer.barred.extend(dead_ends.into_iter().map(|answer| (answer, Reason::CannotFinish)));
    }
}

fn can_finish(mut game: Game) -> bool {
    // An election depends on chance and sealed bids, so it is given the benefit of the doubt.
    while game.board.politics.election.is_none() {
        if let Some(open) = game.open.first() {
            let mut answers = open.request.offer(&game).answers;
            let last = answers.pop();
            // No Wage is paid before the card is over, so any will do.
            if matches!(open.request.prompt, Prompt::OpeningWage(_)) {
                answers.clear();
            }
            let leads_on = |answer| {
                let mut next = game.clone();
                next.resolve(0, answer);
                can_finish(next)
            };
            if answers.into_iter().any(leads_on) {
                return true;
            }
            // The last answer needs no copy.
            match last {
                Some(answer) => game.resolve(0, answer),
                None => drop(game.open.remove(0)),
            }
            continue;
        }
        match game.steps.pop() {
            Some(Step::Owed(scope, effect)) => return effect.prospect(&game, scope).is_possible(),
            Some(step) => step.run(&mut game),
            None => break,
        }
        game.tidy();
    }
    true
}
