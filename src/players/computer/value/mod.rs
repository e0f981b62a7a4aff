//! The learned value of a position: each role's expected final score.
//!
//! The [outlook](super::outlook) does the arithmetic, and a network that has been trained by
//! self-play says how far off that will turn out to be.

mod features;
pub mod hands;
mod network;

use serde::{Deserialize, Serialize};

use super::PerRole;
use super::outlook::{BillEffects, Outlook};
use crate::engine::{Board, View};
pub use features::Features;
use hands::Hands;
pub use network::{Layer, Network};

/// How the seats play, which changes what a position will come to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Temper {
    /// Each goes mostly after its own score.
    Builders,
    /// Each plays to win, and would rather be poor than behind.
    Rivals,
}

/// A position as the network meets it.
pub struct Reading {
    pub features: Features,
    /// The outlook's final scores.
    pub projected: PerRole,
    /// The VP that one unit of the network's output stands for. It shrinks toward the end of the
    /// game, where the outlook is nearly exact.
    pub scale: f32,
}

impl Reading {
    pub fn of(board: &Board, hands: &Hands, temper: Temper) -> Reading {
        Reading::sharing(board, hands, temper, &BillEffects::default())
    }

    fn sharing(board: &Board, hands: &Hands, temper: Temper, effects: &BillEffects) -> Reading {
        let outlook = Outlook::of(board, effects);
        let scale = 2.0 + 18.0 * outlook.time_left().sqrt();
        let features = Features::of(&outlook, hands, temper);
        Reading { features, projected: outlook.scores, scale }
    }

    pub fn corrected(&self, output: PerRole) -> PerRole {
        self.projected.map(|role, score| score + self.scale * output[role])
    }
}

/// Judges the positions of one search. They differ from its first in a few features, so only
/// those are put through the network's large first layer.
pub struct Judge<'a> {
    pub network: &'a Network,
    temper: Temper,
    first: Features,
    sums: Vec<f32>,
    effects: BillEffects,
}

impl<'a> Judge<'a> {
    pub fn near(view: &View, temper: Temper, network: &'a Network) -> Judge<'a> {
        let (board, hands, effects) = (view.board(), &hands::seen_in(view), BillEffects::default());
        let first = Reading::sharing(board, hands, temper, &effects).features;
        Judge { network, temper, sums: network.first_sums(&first), first, effects }
    }

    /// The final scores that one view promises.
    pub fn expects(view: &View, temper: Temper, network: &Network) -> PerRole {
        Judge::near(view, temper, network).final_scores(view.board(), &hands::seen_in(view))
    }

    pub fn final_scores(&self, board: &Board, hands: &Hands) -> PerRole {
        let reading = Reading::sharing(board, hands, self.temper, &self.effects);
        reading.corrected(self.network.output_near(&self.first, &self.sums, &reading.features))
    }
}
