//! Promises, and what became of them.

use super::{company, counted, resource, short_role, side};
use crate::table::{Judgment, Pledge, Promise, PromiseOutcome, PromiseRecord};

/// Finishes "I promise to …".
pub fn pledge(pledge: Pledge) -> String {
    match pledge {
        Pledge::Side { bill, side: it } => format!("vote {} {bill}", side(it)),
        Pledge::Bid { bill, side: it, at_least } => {
            format!("bid at least {at_least} {} {bill}", side(it))
        }
        Pledge::Propose(bill) => format!("propose {bill}"),
        Pledge::NotPropose(bill) => format!("not propose {bill}"),
        Pledge::Price { resource: it, at_most } => {
            format!("sell {} at {at_most} or less", resource(it))
        }
        Pledge::Wage { company: None, at_least } => format!("pay at least {at_least} everywhere"),
        Pledge::Wage { company: Some(it), at_least } => {
            format!("pay at least {at_least} at the {}", company(it))
        }
        Pledge::NoStrike { owner } => format!("not strike against {}", short_role(owner)),
        Pledge::Pick { event, class } => format!("pick {} for {}", short_role(class), event.name),
    }
}

pub fn end(through: u32) -> String {
    format!("through round {through}")
}

/// As in "vote For 3B, through round 2" or, once it is settled, "vote For 3B: **kept**".
pub fn promise(promise: &Promise) -> String {
    let what = pledge(promise.pledge);
    match promise.outcome() {
        None => format!("{what}, {}", end(promise.through)),
        Some(PromiseOutcome::Kept) => format!("{what}: **kept**"),
        Some(PromiseOutcome::Broken) => format!("{what}: **broken**"),
        Some(PromiseOutcome::Void) => format!("{what}: came to nothing"),
    }
}

/// As in "kept 2, broke 1"; nothing for someone who has done neither.
pub fn record(record: PromiseRecord) -> Option<String> {
    (record != PromiseRecord::default())
        .then(|| format!("kept {}, broke {}", record.kept, record.broken))
}

/// The computer's reason, in its own voice.
pub fn judgment(judgment: Judgment) -> String {
    match judgment {
        Judgment::Worthwhile { gets, gives } => {
            format!("I put your side at {gets} to me, and mine costs me {gives}.")
        }
        Judgment::TooLittle { gets, .. } if gets.0 <= 0 => "Your side brings me nothing.".into(),
        Judgment::TooLittle { gets, gives } => {
            format!("I put your side at only {gets} to me, and mine costs me {gives}.")
        }
        Judgment::Distrusted { broken } => {
            format!("Not on your word: you have broken {}.", counted(broken, "promise"))
        }
        Judgment::CannotKeep => "I could not be sure of keeping my side of it.".into(),
    }
}
