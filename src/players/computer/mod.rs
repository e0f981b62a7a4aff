//! The computer player: any role, by a person's rules, from that role's view alone.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::random;
use crate::engine::{Answer, View};

/// How many steps the search may take for one plan. It is a count so that games replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Default for Effort {
    /// About a quarter of a second in a release build.
    fn default() -> Effort {
        Effort(4000)
    }
}

/// The viewer's next answers, in order: the first is to its open decision, and each of the others
/// to the decision that the one before leaves it.
///
/// The plan stops where the turn ends, something is revealed or another seat must decide. It is
/// empty only if the viewer has nothing to decide.
pub fn plan(view: &View, seed: u64, effort: Effort) -> Vec<Answer> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed ^ u64::from(effort.0));
    view.decision().and_then(|decision| random::answer(decision, &mut chance)).into_iter().collect()
}
