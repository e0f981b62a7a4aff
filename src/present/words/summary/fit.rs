//! Chooses which entries to show in a given space, and at which length.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Entry, Weight};
use crate::present::parts::lines_on_a_phone;

#[derive(Clone, Copy)]
pub struct Space {
    pub entries: usize,
    /// Lines on a phone. Within them, entries are as long as they can be.
    pub lines: usize,
    /// How far the brief forms may overrun, rather than leave out something that matters.
    pub most_lines: usize,
}

/// The entries that fit, in their order. Grave news has first claim, and the latest of it always
/// shows. Then come the last entry that matters, what touches the reader, and the later before the
/// earlier.
pub fn fit(entries: &[Entry], space: Space) -> Vec<&str> {
    let last = entries.iter().rposition(|it| it.weight > Weight::Minor);
    let claim = |&(at, entry): &(usize, &Entry)| {
        Reverse((entry.weight == Weight::Grave, Some(at) == last, entry.weight, at))
    };
    let by_claim = entries.iter().enumerate().sorted_by_key(claim);
    let (mut shown, mut used) = (Vec::new(), 0);
    for (at, entry) in by_claim {
        let limit = if entry.weight == Weight::Minor { space.lines } else { space.most_lines };
        let needed = used + lines_on_a_phone(&entry.brief);
        let is_due = entry.weight == Weight::Grave && shown.is_empty();
        if is_due || (shown.len() < space.entries && needed <= limit) {
            shown.push((at, entry.brief.as_str()));
            used = needed;
        }
    }
    for (at, text) in &mut shown {
        let full = &entries[*at].full;
        let needed = used + lines_on_a_phone(full) - lines_on_a_phone(text);
        if needed <= space.lines.max(used) {
            (*text, used) = (full, needed);
        }
    }
    shown.into_iter().sorted().map(|(_, text)| text).collect()
}
