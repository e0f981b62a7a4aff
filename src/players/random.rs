//! A player that answers at random, to take games where no sensible player would.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::{Action, Answer, Decision};

/// How much likelier playing a card is than any other answer: there are many cards to reach.
const CARD_WEIGHT: u32 = 3;

/// Any of the answers on offer, or `None` if there are none.
pub fn answer(decision: &Decision, chance: &mut impl Rng) -> Option<Answer> {
    let weight = |answer: &Answer| match answer {
        Answer::Action(Action::PlayCard) => CARD_WEIGHT,
        _ => 1,
    };
    decision.answers.choose_weighted(chance, weight).ok().copied()
}
