//! A player's private review: their best turns, and those that cost most.

use itertools::Itertools;

use super::replay::when;
use super::{NumberedTable, board};
use crate::engine::View;
use crate::players::review::Opinion;
use crate::present::controls::ReplayControl;
use crate::present::parts::{Block, Choice, Screen, shorten};
use crate::present::picture::{Marks, Subject};
use crate::present::words::{counted, summary};
use crate::table::PastTurn;

const BEST: usize = 2;
const COSTLIEST: usize = 3;
/// What two lines on a phone are sure to hold.
const TWO_LINES: usize = 66;

pub struct ReviewedTurn {
    pub turn: PastTurn,
    /// The player's, as the turn began.
    pub view: View,
    pub opinion: Opinion,
}

impl ReviewedTurn {
    /// In whole VP, since the estimate is no finer.
    fn cost(&self) -> i32 {
        self.opinion.cost.round() as i32
    }

    fn edge(&self) -> i32 {
        self.opinion.edge.round() as i32
    }

    /// What it cost or, if it cost nothing, what it gained.
    fn worth(&self) -> i32 {
        if self.cost() > 0 { -self.cost() } else { self.edge().max(0) }
    }

    fn title(&self) -> String {
        format!("{}: {:+} VP", when(&self.turn), self.worth())
    }

    fn played(&self) -> String {
        summary::own(self.turn.own_facts(), self.turn.role, self.view.board()).join(" ")
    }

    fn instead(&self) -> Option<String> {
        let best = summary::to_do(&self.opinion.best, self.turn.role, self.view.board());
        best.filter(|_| self.cost() > 0)
    }

    fn in_brief(&self, instead: Option<String>) -> String {
        let lines = [Some(self.played()), instead.map(|it| format!("Better: {it}"))];
        // A cut must not leave a mark of emphasis open.
        let mut lines = lines.iter().flatten().map(|it| shorten(&it.replace("**", ""), TWO_LINES));
        format!("**{}**\n{}", self.title(), lines.join("\n"))
    }
}

pub fn review(table: NumberedTable, turns: &[ReviewedTurn]) -> Screen {
    let worst_first = turns.iter().sorted_by_key(|it| it.worth()).collect_vec();
    // A chance that was missed turn after turn is listed once.
    let costly = worst_first.iter().filter(|it| it.cost() > 0).unique_by(|it| it.instead());
    let costly = costly.take(COSTLIEST).collect_vec();
    let is_better = |it: &&&ReviewedTurn| costly.iter().all(|bad| it.worth() > bad.worth());
    let mut best =
        worst_first.iter().rev().filter(is_better).take(BEST).map(|it| it.in_brief(None));
    let block = |title, lines: String, none: &str| {
        Block::new(title, if lines.is_empty() { none.into() } else { lines })
    };
    let choices = turns.iter().map(|it| {
        Choice::new(it.turn.number.to_string(), it.title())
            .description(it.played().replace("**", ""))
    });
    Screen::new(format!("**The computer's view** of {}", counted(turns.len() as u32, "turn")))
        .block(block("Your best", best.join("\n"), "None stood out."))
        .block(block(
            "What cost most",
            costly.iter().map(|it| it.in_brief(it.instead())).join("\n"),
            "It would have done no better.",
        ))
        .select(table.select(ReplayControl::ReviewTurn, "See a turn in full…", choices))
}

/// `public` is a spectator's view as the turn began.
pub fn turn(table: NumberedTable, reviewed: &ReviewedTurn, public: View) -> Screen {
    let verdict = match (reviewed.cost(), reviewed.edge()) {
        (cost @ 1.., _) => format!("It cost about **{cost} VP**."),
        (_, edge @ 1..) => format!("It beat the computer's second choice by about **{edge} VP**."),
        _ => "The computer found nothing better.".into(),
    };
    let hand = reviewed.view.hand().iter().map(|card| &card.name).join(", ");
    let lines = [
        Some(format!("**{}**", when(&reviewed.turn))),
        Some(reviewed.played()),
        Some(verdict),
        reviewed.instead().map(|best| format!("**Better:** {best}")),
        Some(format!("-# You held {hand}.")),
        Some("-# An estimate of your lead at the end, from only what you knew then.".into()),
    ];
    let replay = ReplayControl::Replay(reviewed.turn.number, Subject::Overview);
    Screen::new(lines.into_iter().flatten().join("\n"))
        .picture(board::picture(public, Subject::Overview, Marks::of(&table)))
        .buttons([table.button(replay, "Step on from here")])
}
