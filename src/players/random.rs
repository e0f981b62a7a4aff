//! A player that answers at random, to take games where no sensible player would.

use rand::Rng;
use rand::distr::{Distribution, Uniform};

use crate::engine::{Action, Answer, Decision};

/// How much likelier playing a card is than any other answer: there are many cards to reach.
const CARD_WEIGHT: u32 = 3;

/// Any of the answers on offer, or `None` if there are none.
pub fn answer(decision: &Decision, chance: &mut impl Rng) -> Option<Answer> {
    // Playing a card comes first wherever it is on offer.
    let has_card = decision.answers.first() == Some(&Answer::Action(Action::PlayCard));
    let extra = if has_card { CARD_WEIGHT - 1 } else { 0 };
    let lot = Uniform::new(0, decision.answers.len() as u32 + extra).ok()?.sample(chance);
    decision.answers.get(lot.saturating_sub(extra) as usize).copied()
}
