//! Policy sections as people type them.

use itertools::Itertools;

use crate::engine::Stance;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSections {
    #[error("Write each Policy as its number (1 to 7) and section (A to C), like 3B or 2A,3B.")]
    Unreadable,
    #[error("A Policy stands in one section, so {0} and {1} cannot both hold.")]
    Twice(Stance, Stance),
}

/// Words that may stand beside a section, as in "Taxation 3B and 2A".
const FILLERS: [&str; 15] = [
    "and",
    "bill",
    "bills",
    "policy",
    "fiscal",
    "labor",
    "labour",
    "market",
    "taxation",
    "health",
    "benefits",
    "education",
    "foreign",
    "trade",
    "immigration",
];

/// Reads "2B,3A", "2b 3a" and the like, and gives them in Policy order.
pub fn sections(text: &str) -> Result<Vec<Stance>, BadSections> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| c.is_whitespace() || ",;+&/-.".contains(c));
    let marks = words.filter(|word| !FILLERS.contains(word)).flat_map(str::chars).collect_vec();
    let stances = marks.chunks(2).map(|pair| String::from_iter(pair).parse::<Stance>());
    let stances: Vec<Stance> = stances.try_collect().map_err(|_| BadSections::Unreadable)?;
    if stances.is_empty() && !text.trim().is_empty() {
        return Err(BadSections::Unreadable);
    }
    let stances = stances.into_iter().sorted().dedup().collect_vec();
    match stances.iter().tuple_windows().find(|(one, other)| one.policy == other.policy) {
        Some((&one, &other)) => Err(BadSections::Twice(one, other)),
        None => Ok(stances),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Policy, Section};

    #[test]
    fn sections_are_read_however_they_are_parted() {
        let meant = vec![Policy::LaborMarket.at(Section::A), Policy::Taxation.at(Section::B)];
        for text in
            ["2A3B", "3b, 2a", " 2 A + 3-B ", "Labor Market 2A and Taxation 3B.", "2a 3b 2a"]
        {
            assert_eq!(sections(text), Ok(meant.clone()), "{text}");
        }
        for text in ["8A", "2D", "2", "B2", "税税", "taxation"] {
            assert_eq!(sections(text), Err(BadSections::Unreadable), "{text}");
        }
    }
}
