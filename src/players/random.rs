//! A player that answers at random, to take games where no sensible player would.

use rand::Rng;
use rand::distr::{Distribution, Uniform};

use crate::engine::{Action, Answer, Decision};

/// How much likelier playing a card is than any other answer: there are many cards to reach.
const CARD_WEIGHT: u32 = 3;

/// Any of the answers on offer, or `None` if there are none.
pub fn answer(decision: &Decision, chance: &mut impl Rng) -> Option<Answer> {
    let weight = |answer: &Answer| match answer {
        Answer::Action(Action::PlayCard) => CARD_WEIGHT,
        _ => 1,
    };
    let total: u32 = decision.answers.iter().map(weight).sum();
    let mut left = Uniform::new(0, total).ok()?.sample(chance);
    decision
        .answers
        .iter()
        .copied()
        .find(|answer| left.checked_sub(weight(answer)).map(|rest| left = rest).is_none())
}
