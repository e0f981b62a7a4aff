//! Workers, Prosperity, Strikes and Demonstrations.

use itertools::Itertools;

use crate::engine::Move;
use crate::present::words::names::{self, company};

/// "2 unskilled Workers to the Radio Station; 1 Luxury Worker from the Hotel to the Stadium".
pub fn moves(moves: &[Move]) -> String {
    let route = |it: &&Move| (it.worker.company(), names::post(it.to));
    let groups = moves.iter().chunk_by(route);
    let mut groups = groups.into_iter().map(|((from, to), group)| {
        let from = from.map(|id| format!(" from the {}", company(id))).unwrap_or_default();
        format!("{}{from} to the {to}", names::workers(group.map(|it| it.worker.skill)))
    });
    groups.join("; ")
}
