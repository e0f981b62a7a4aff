//! The scores if the game ended after this round.

use itertools::Itertools;

use super::short_role;
use crate::engine::View;

/// As in "Middle 107 · Working 100", leader first.
pub fn projected_scores(view: &View) -> String {
    let projection = view.projection();
    let about = if projection.is_sure { "" } else { "about " };
    let standings = projection.standings.iter();
    let mut scores = standings.map(|it| format!("{} {}", short_role(it.role), it.vp.0));
    format!("{about}{}", scores.join(" · "))
}
