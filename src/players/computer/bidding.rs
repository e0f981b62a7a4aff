//! A sealed bid, which is a guess at the other bids, as they are guesses at it.
//!
//! The vote is rehearsed many times. Each bidder leans toward the bids that would have served it
//! best so far (regret matching), and the viewer takes the bid that did best in all.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::PerRole;
use super::lookahead::{Line, Lookahead};
use crate::engine::{Answer, Game, Role};

const REHEARSALS: std::ops::RangeInclusive<u32> = 8..=100;
/// The VP that each Influence must gain to be bid, so that none is thrown away.
const THRIFT: f32 = 0.05;

/// How often a bidder is taken to bid anything at all, as people do. It makes certainty worth buying.
const WHIM: f64 = 0.2;

struct Bidder {
    role: Role,
    /// One for each amount, from 0 up.
    bids: Vec<Bid>,
}

struct Bid {
    amount: u32,
    /// Sums over the rehearsals.
    worth: f32,
    scores: PerRole,
    /// How much better it would have done than the bids that were made.
    regret: f32,
}

impl Bidder {
    fn new(role: Role, influence: u32) -> Bidder {
        let bid = |amount| Bid { amount, worth: 0.0, scores: PerRole::default(), regret: 0.0 };
        Bidder { role, bids: (0..=influence).map(bid).collect() }
    }

    fn pick(&self, chance: &mut impl Rng) -> u32 {
        let is_whim = chance.random_bool(WHIM);
        let regretted =
            self.bids.choose_weighted(chance, |bid| bid.regret.max(0.0)).ok().filter(|_| !is_whim);
        regretted.or_else(|| self.bids.choose(chance)).map_or(0, |bid| bid.amount)
    }

    /// Takes in what each of its bids would have come to, against the others' bids.
    fn learn(&mut self, made: u32, results: &[(f32, PerRole)]) {
        let worth = |amount: u32| results[amount as usize].0 - THRIFT * amount as f32;
        for (bid, (_, scores)) in self.bids.iter_mut().zip(results) {
            bid.worth += worth(bid.amount);
            bid.regret += worth(bid.amount) - worth(made);
            bid.scores = bid.scores.map(|role, sum| sum + scores[role]);
        }
    }
}

pub fn best(lookahead: &mut Lookahead) -> Option<Line> {
    let mut chance = ChaCha8Rng::seed_from_u64(lookahead.seed);
    let table = before_any_bid(lookahead, &mut chance);
    let roles = table.decisions().iter().map(|decision| decision.role);
    let mut bidders = roles.map(|it| Bidder::new(it, table.board().influence(it))).collect_vec();
    let tries: usize = bidders.iter().map(|bidder| bidder.bids.len()).sum();
    let rehearsals = (lookahead.style.effort.0 / 4).checked_div(tries as u32)?;
    let rehearsals = rehearsals.clamp(*REHEARSALS.start(), *REHEARSALS.end());
    for _ in 0..rehearsals {
        let table = before_any_bid(lookahead, &mut chance);
        let made = bidders.iter().map(|it| (it.role, it.pick(&mut chance))).collect_vec();
        for (bidder, &(role, amount)) in bidders.iter_mut().zip(&made) {
            let instead = |bid: &Bid| {
                let bids =
                    made.iter().map(|&it| if it.0 == role { (role, bid.amount) } else { it });
                result(lookahead, table.clone(), bids, role)
            };
            let results: Option<Vec<_>> = bidder.bids.iter().map(instead).collect();
            bidder.learn(amount, &results?);
        }
    }
    let own = bidders.iter().find(|bidder| bidder.role == lookahead.role())?;
    Line::best(own.bids.iter().map(|bid| Line {
        answers: vec![Answer::Amount(bid.amount)],
        value: bid.worth / rehearsals as f32,
        scores: bid.scores.map(|_, sum| sum / rehearsals as f32),
        uncertain: true,
    }))
}

/// A guessed game in which the bids already sealed are open again.
fn before_any_bid(lookahead: &Lookahead, chance: &mut impl Rng) -> Game {
    let mut game = lookahead.view.imagine(chance.next_u64());
    game.rewind_to(game.clone(), Some(chance.next_u64()));
    game
}

/// What these bids are worth to `bidder`, and the final scores that they promise.
fn result(
    lookahead: &mut Lookahead,
    mut game: Game,
    bids: impl Iterator<Item = (Role, u32)>,
    bidder: Role,
) -> Option<(f32, PerRole)> {
    for (role, amount) in bids {
        game.explore(game.decision_of(role)?.id, Answer::Amount(amount)).ok()?;
    }
    lookahead.play_on(&mut game);
    let (_, scores) = lookahead.appraise(&game);
    Some((lookahead.style.worth(game.board(), &scores, bidder), scores))
}
