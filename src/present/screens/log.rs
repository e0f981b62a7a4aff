//! The history in full, for Details and `/log`.

use std::mem::discriminant;
use std::ops::Range;

use itertools::Itertools;

use super::{NumberedTable, block, board};
use crate::engine::Role;
use crate::present::controls::{LookControl, LookupControl};
use crate::present::lookup;
use crate::present::parts::{Block, Screen};
use crate::present::words::{self, Passage};
use crate::table::{Happening, Moment};

/// How much a page of the log may hold, unless one entry alone is longer.
const PAGE: usize = 3500;

/// As in "round 1, turn 2, with the Working Class to play".
pub fn moment(mover: Role, moment: &Moment) -> String {
    let (role, round) = (words::role(mover), moment.round);
    let when = match moment.turn {
        Some(turn) => format!("round {round}, turn {turn}"),
        None => format!("round {round}, {}", words::phase(moment.phase)),
    };
    format!("{when}, with the {role} {}", words::awaited(&moment.question))
}

/// What the table did, as opposed to what happened in the game.
pub(super) fn table_news(happening: &Happening) -> Option<String> {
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

/// The same, opening under the turn, phase or election that the `earlier` entries left off in.
fn continued(earlier: &[Happening], history: &[Happening]) -> Vec<Passage> {
    let mut reports = reports(history);
    if let Some(first) = reports.first_mut().filter(|first| first.title.is_empty()) {
        let title = words::title_after(earlier.iter().flat_map(Happening::public_facts));
        first.title = title.unwrap_or_default();
    }
    reports
}

/// The full story behind a summary, with its arithmetic. `is_last` if nothing can follow it.
pub fn details(
    table: NumberedTable,
    earlier: &[Happening],
    history: &[Happening],
    is_last: bool,
) -> Screen {
    let facts = history.iter().flat_map(Happening::public_facts).collect_vec();
    let mut screen = lookup::report_page(&facts).screen(LookupControl::Open);
    let end = table.public_view().filter(|_| is_last);
    let points = end.map(|view| board::standings(&view, "How the points were scored"));
    screen.blocks.splice(..0, continued(earlier, history).into_iter().map(block).chain(points));
    screen
}

fn lines(reports: Vec<Passage>) -> Vec<String> {
    let titled = |Passage { title, lines }: Passage| {
        let title = (!title.is_empty() && !lines.is_empty()).then(|| format!("*{title}*"));
        title.into_iter().chain(lines)
    };
    reports.into_iter().flat_map(titled).collect()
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
pub fn page(
    table: NumberedTable,
    earlier: &[Happening],
    history: &[Happening],
    shown: Range<u32>,
    total: u32,
) -> Screen {
    let body = lines(continued(earlier, history)).join("\n");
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
