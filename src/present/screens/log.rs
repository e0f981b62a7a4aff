//! The history in words: in full for posts and `/log`, and in brief for a panel.

use std::mem::discriminant;
use std::ops::Range;

use itertools::Itertools;

use super::{NumberedTable, block};
use crate::engine::{Board, Fact, Role};
use crate::present::controls::LookControl;
use crate::present::parts::{Block, Screen};
use crate::present::words::{self, Passage};
use crate::table::{Happening, Moment};

/// How much of a panel, in bytes, may go to what has happened.
const DIGEST: usize = 1400;
/// How much a page of the log may hold, unless one entry alone is longer.
const PAGE: usize = 3500;

/// As in "round 1, turn 2, with the Working Class to take a turn".
pub fn moment(mover: Role, moment: &Moment) -> String {
    let (role, round) = (words::role(mover), moment.round);
    let when = match moment.turn {
        Some(turn) => format!("round {round}, turn {turn}"),
        None => format!("round {round}, {}", words::phase(moment.phase)),
    };
    format!("{when}, with the {role} {}", words::awaited(&moment.question))
}

/// What the table did, as opposed to what happened in the game.
fn table_news(happening: &Happening) -> Option<String> {
    let role = |role: &Role| words::role(*role);
    Some(match happening {
        Happening::Played(_) | Happening::Cancelled(_) => return None,
        Happening::Undone { by, mover, to, reshuffled } => format!(
            "**Undo**, asked for by the {}: back to {}.{}",
            role(by),
            moment(*mover, to),
            if *reshuffled { " Everything unseen was shuffled again." } else { "" }
        ),
        Happening::FixDropped(fix) => {
            format!("An agreed fix no longer fitted the board: {}.", words::fix(fix))
        }
        Happening::SeatTaken { role: seat } => format!("The {} has a new player.", role(seat)),
        Happening::Lent { role: seat } => format!("The computer now plays the {}.", role(seat)),
        Happening::Returned { role: seat } => format!("The {}'s player is back.", role(seat)),
        Happening::AbsenceEnded { role: seat } => {
            format!("The computer no longer plays the {}.", role(seat))
        }
        Happening::DeadlinePassed { role: seat } => {
            format!("The deadline passed, so the computer decides once for the {}.", role(seat))
        }
        Happening::Paused { by } => format!("The {} paused the game.", role(by)),
        Happening::Resumed { by } => format!("The {} resumed the game.", role(by)),
        Happening::Abandoned => "The game was ended before its time.".into(),
    })
}

/// Facts that follow each other are told together, whatever was published at once. What an undo
/// cancelled is struck through.
pub fn reports(history: &[Happening]) -> Vec<Passage> {
    let is_table_news = |happening: &Happening| table_news(happening).is_some();
    let alike = |a: &Happening, b: &Happening| {
        discriminant(a) == discriminant(b) || (is_table_news(a) && is_table_news(b))
    };
    let tell = |run: &[Happening]| {
        let facts = run.iter().flat_map(|happening| match happening {
            Happening::Played(facts) | Happening::Cancelled(facts) => &facts[..],
            _ => &[],
        });
        let told = words::narrate(&facts.cloned().collect_vec());
        match run[0] {
            Happening::Played(_) => told,
            Happening::Cancelled(_) => told.into_iter().map(struck).collect(),
            _ => {
                let lines = run.iter().filter_map(table_news).collect();
                vec![Passage { title: "At the table".into(), lines }]
            }
        }
    };
    history.chunk_by(alike).flat_map(tell).collect()
}

fn struck(Passage { title, lines }: Passage) -> Passage {
    Passage { title, lines: lines.iter().map(|line| format!("~~{line}~~")).collect() }
}

/// A post's story. It opens under the turn or phase that the `earlier` entries left off in.
pub fn blocks(earlier: &[Happening], history: &[Happening]) -> Vec<Block> {
    let opens = |fact: &&Fact| matches!(fact, Fact::TurnBegan { .. } | Fact::PhaseBegan { .. });
    let undone = earlier.iter().rposition(|it| matches!(it, Happening::Undone { .. }));
    let facts = earlier[undone.unwrap_or(0)..].iter().flat_map(Happening::public_facts);
    let heading = facts.filter(opens).last().map(|fact| Happening::Played(vec![fact.clone()]));
    let story = heading.into_iter().chain(history.iter().cloned()).collect_vec();
    reports(&story).into_iter().map(block).collect()
}

fn lines(reports: Vec<Passage>) -> Vec<String> {
    let titled = |Passage { title, lines }: Passage| {
        let title = (!title.is_empty() && !lines.is_empty()).then(|| format!("*{title}*"));
        title.into_iter().chain(lines)
    };
    reports.into_iter().flat_map(titled).collect()
}

/// The latest of `lines` that fit in `room`, with a word on where the rest are.
fn latest(lines: &[String], room: usize) -> String {
    let mut used = 0;
    let fitting = lines.iter().rev().take_while(|line| {
        used += line.len() + 1;
        used <= room
    });
    let cut = lines.len() - fitting.count();
    let pointer = (cut > 0).then(|| "-# Earlier lines are in `/log`.".to_owned());
    pointer.iter().chain(&lines[cut..]).join("\n")
}

pub fn digest(title: &str, history: &[Happening]) -> Option<Block> {
    let body = latest(&lines(reports(history)), DIGEST);
    (!body.is_empty()).then(|| Block::new(title, body))
}

/// What happened since `role` last moved: what their orders did and what touched them first.
pub fn recap(
    role: Role,
    board: &Board,
    followed: &[String],
    history: &[Happening],
) -> Option<Block> {
    let history =
        history.iter().filter(|it| !matches!(it, Happening::Cancelled(_))).cloned().collect_vec();
    let facts = history.iter().flat_map(Happening::public_facts);
    let own = facts.filter(|fact| fact.concerns(role, board)).cloned().collect_vec();
    let own = words::narrate(&own).into_iter().flat_map(|report| report.lines).collect_vec();
    // The lines are those of the full story, since a fact torn from its context can mislead.
    let (touching, others): (Vec<_>, Vec<_>) = (reports(&history).into_iter())
        .flat_map(|report| report.lines)
        .partition(|line| own.contains(line) || line.contains(words::short_role(role)));
    let alone = followed.is_empty() && touching.is_empty();
    let parts = [
        ("**Your orders**\n", latest(followed, DIGEST / 3)),
        ("**What touched you**\n", latest(&touching, DIGEST / 2)),
        (if alone { "" } else { "**Also**\n" }, latest(&others, DIGEST / 2)),
    ];
    let parts = parts.iter().filter(|(_, body)| !body.is_empty());
    let body = parts.map(|(heading, body)| format!("{heading}{body}")).join("\n");
    (!body.is_empty()).then(|| Block::new("Since you last moved", body))
}

/// How many of these entries, taken in this order, make a page.
pub fn page_length<'a>(history: impl Iterator<Item = &'a Happening>) -> usize {
    let mut used = 0;
    let fits = |happening: &&Happening| {
        let first = used == 0;
        used += 1 + lines(reports(std::slice::from_ref(happening))).concat().len();
        first || used <= PAGE
    };
    history.take_while(fits).count()
}

/// The entries `shown` of a history that has `total`.
pub fn page(table: NumberedTable, history: &[Happening], shown: Range<u32>, total: u32) -> Screen {
    let body = lines(reports(history)).join("\n");
    let (first, last) = (shown.start == 0, shown.end >= total);
    let text =
        format!("**{}**: entries {} to {} of {total}", table.title(), shown.start + 1, shown.end);
    Screen::new(text).block(Block::new("", body)).buttons([
        table.button(LookControl::LogFrom(0), "First").disabled(first),
        table.button(LookControl::Log(Some(shown.start)), "Earlier").disabled(first),
        table.button(LookControl::LogFrom(shown.end), "Later").disabled(last),
        table.button(LookControl::Log(None), "Latest"),
    ])
}
