//! What a panel says of promises: at the decisions they concern, and before one is broken.

use itertools::Itertools;

use crate::engine::{Board, Decision, Question, Role};
use crate::present::controls::DealsControl;
use crate::present::parts::{Screen, Style};
use crate::present::screens::NumberedTable;
use crate::present::words::{self, short_role};
use crate::script::Script;
use crate::table::{Bearing, Promise, Table};

fn own_promise(to: Role, promise: &Promise) -> String {
    format!("You promised {} to {}.", short_role(to), words::deals::pledge(promise.pledge))
}

/// The decider's own promises that bear on a question and, in a vote, those made to them.
pub fn promises(table: &Table, board: &Board, decision: &Decision) -> Vec<String> {
    let (me, question) = (decision.role, &decision.question);
    let own = table.promises_of(me).filter(|(_, it)| it.bears_on(board, question));
    let is_vote = matches!(question, Question::Side(_) | Question::Bid(_));
    let theirs = board.opponents(me).flat_map(|other| table.promises_of(other));
    let theirs = theirs.filter(|&(to, it)| is_vote && to == me && it.bears_on(board, question));
    let theirs = theirs.map(|(_, it)| {
        format!("{} promised to {}.", short_role(it.by), words::deals::pledge(it.pledge))
    });
    own.map(|(to, it)| format!("🤝 {}", own_promise(to, it))).chain(theirs).unique().collect()
}

/// The sign on a choice that keeps or breaks a promise.
pub fn sign(table: &Table, role: Role, script: &Script) -> Option<char> {
    table.bearing(role, script).map(|bearing| match bearing {
        Bearing::Keeps => '🤝',
        Bearing::Breaks => '💔',
    })
}

/// Takes the panel's place while a move that goes against a promise is held.
pub fn warning(table: NumberedTable, role: Role) -> Option<Screen> {
    let (id, against) = (table.decision_of(role)?.id, table.warnings(role));
    let promises = against.iter().map(|(to, it)| own_promise(*to, it)).unique().join("\n");
    let text = format!(
        "💔 **That goes against your word.**\n{promises}\nThe rules allow it. A broken promise is \
         announced, and goes on your record."
    );
    (!against.is_empty()).then(|| {
        Screen::new(text).buttons([
            table.button(DealsControl::Warned(id, false), "Choose again").style(Style::Primary),
            table.button(DealsControl::Warned(id, true), "Do it anyway").style(Style::Danger),
        ])
    })
}
