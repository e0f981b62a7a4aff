//! One sentence for each fact, or for each run of like facts.

mod companies;

mod ledger;
mod line;
mod politics;

mod trade;
mod turns;
mod workers;

pub use line::line;
pub use trade::sales;
pub use workers::moves;

use crate::engine::Fact;

/// Whether a fact needs words, so that those that do can share a line across those that do not.
pub fn is_told(fact: &Fact) -> bool {
    ledger::is_told(fact) && line(&[fact]).is_some()
}

pub fn share_a_line(first: &Fact, second: &Fact) -> bool {
    use Fact::*;
    match (first, second) {
        (WorkerArrived { class: a, .. }, WorkerArrived { class: b, .. })
        | (WorkerLeft { class: a, .. }, WorkerLeft { class: b, .. })
        | (Produced { owner: a, .. }, Produced { owner: b, .. })
        | (WageSet { owner: a, .. }, WageSet { owner: b, .. })
        | (PriceSet { role: a, .. }, PriceSet { role: b, .. })
        | (Taxed { role: a, .. }, Taxed { role: b, .. })
        | (MarketDiscarded { role: a, .. }, MarketDiscarded { role: b, .. }) => a == b,
        (Lost { role: a, no_room, .. }, Lost { role: b, no_room: also, .. }) => {
            (a, no_room) == (b, also)
        }
        (Borrowed { role: a, cause, .. }, Borrowed { role: b, cause: also, .. }) => {
            (a, cause) == (b, also)
        }
        (HandFilled { .. }, HandFilled { .. }) | (PolicyMoved { .. }, PolicyMoved { .. }) => true,
        _ => ledger::share_a_line(first, second),
    }
}

/// The parts of each fact in a run that match a pattern.
macro_rules! each {
    ($run:expr, $pattern:pat => $part:expr) => {
        $run.iter().filter_map(|fact| if let $pattern = **fact { Some($part) } else { None })
    };
}
pub(super) use each;
