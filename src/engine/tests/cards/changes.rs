//! Holds a test to every figure on the board, so that a card can have no side effect unnoticed.

use std::collections::BTreeSet;

use super::*;

/// A role's figures, each with the words that follow the number when a test writes it.
fn figures(board: &Board, role: Role) -> Vec<(String, i32)> {
    let held = &board[role];
    let sums = [
        ("V", held.money.0),
        (" Capital", (board.funds(role) - held.money).0),
        ("V waiting", held.benefits.money.0),
        (" VP", board.scores.total(role).0),
    ];
    let counts = [
        (" Loan", held.loans),
        (" Worker", board.worker_count(role)),
        (" Prosperity", held.prosperity),
        (" cube", board.politics.bag[role]),
        (" cubes waiting", held.benefits.cubes),
        (" Legitimacy", held.legitimacy),
        (" token", held.legitimacy_tokens),
    ];
    let stock = Resource::ALL.into_iter().flat_map(|it| {
        let zone = if role == Capitalist { board.free_trade_zone[it] } else { 0 };
        let stored = if it == Influence { "Media" } else { "stored" };
        [
            (format!(" {it:?}"), held.goods[it]),
            (format!(" {stored} {it:?}"), held.storage[it]),
            (format!(" {it:?} in the Zone"), zone),
            (format!(" {it:?} waiting"), held.benefits.goods[it]),
        ]
    });
    let counts = counts.map(|(words, count)| (words.to_owned(), count)).into_iter().chain(stock);
    let sums = sums.map(|(words, sum)| (words.to_owned(), sum));
    counts.map(|(words, count)| (words, count.cast_signed())).chain(sums).collect()
}

impl Play {
    /// No question is left open but whose turn it is, and these figures changed and no others.
    ///
    /// Changes read like `"-15V, +3 Health, -2 stored Food, +1 Legitimacy"`. What is "waiting" lies
    /// in State Benefits, and Legitimacy and its tokens are listed under the Class they are with.
    #[track_caller]
    pub fn assert_changes(&self, expected: &[(Role, &str)]) {
        let asked = self.asked();
        assert!(asked.iter().all(|(_, it)| *it == Question::Turn), "still open: {asked:?}");

        let listed = expected.iter().flat_map(|&(role, changes)| {
            let changes = changes.split(", ").filter(|it| !it.is_empty());
            changes.map(move |it| (role, it.trim_end_matches('s').to_owned()))
        });
        let found = Role::ALL.into_iter().flat_map(|role| {
            let pairs = figures(self.board(), role).into_iter().zip(figures(&self.before, role));
            let changed = pairs.filter(|(now, before)| now != before);
            changed.map(move |((words, now), (_, was))| (role, format!("{:+}{words}", now - was)))
        });
        assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(listed));
    }
}
