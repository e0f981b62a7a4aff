//! The history in brief: a post's story, a panel's recap, and News.

use std::ops::{Range, RangeInclusive};

use enum_map::EnumMap;
use itertools::Itertools;

use super::{NumberedTable, log};
use crate::engine::{Board, Question, Role};
use crate::present::controls::LookControl;
use crate::present::parts::{Block, Button, PHONE_LINES, Screen, display_name, lines_on_a_phone};
use crate::present::words::counted;
use crate::present::words::summary::{self, Entry, Space, Voice};
use crate::table::Happening;

const RECAP_ENTRIES: usize = 4;
/// A recap takes what its panel leaves of a phone's screen, within these.
const RECAP_LINES: RangeInclusive<usize> = 2..=6;
/// A question between turns needs less of a reminder.
const BRIEF_RECAP_LINES: usize = 3;
/// The height that a post keeps to by shortening entries, and the one by leaving them out.
const POST_LINES: usize = 16;
const TALLEST_POST: usize = 38;
const NEWS: Space = Space { entries: usize::MAX, lines: 40, most_lines: 80 };

/// What was undone is left out.
fn entries(history: &[Happening], voice: &Voice) -> Vec<Entry> {
    let (mut facts, mut notices) = (Vec::new(), Vec::new());
    for happening in history {
        facts.extend(happening.public_facts());
        if let Some(full) = log::table_news(happening) {
            let is_undo = matches!(happening, Happening::Undone { .. });
            let brief =
                if is_undo { "**Undo:** a move was taken back.".into() } else { full.clone() };
            notices.push((facts.len(), Entry::notice(full, brief)));
        }
    }
    summary::summarize(&facts, notices, voice)
}

/// The story for a post that is `height` lines tall without it. `board` is what it led to.
pub(super) fn story(
    table: NumberedTable,
    board: &Board,
    history: &[Happening],
    height: usize,
) -> Option<Block> {
    let names = EnumMap::from_fn(|role| {
        let present = table.seat(role).is_some_and(|seat| !seat.played_by_computer());
        table.name_of(role).filter(|_| present).map(display_name)
    });
    let entries = entries(history, &Voice::public(board, names));
    let (lines, most_lines) =
        (POST_LINES.saturating_sub(height), TALLEST_POST.saturating_sub(height));
    let shown = summary::fit(&entries, Space { entries: usize::MAX, lines, most_lines });
    (!shown.is_empty()).then(|| Block::new("", shown.join("\n")))
}

/// What happened since a player last moved, to be cut to the room that their panel has.
pub struct Recap {
    entries: Vec<Entry>,
    /// How many answers their orders gave.
    followed: usize,
    /// It is what their own move has just led to.
    is_fresh: bool,
}

impl Recap {
    pub fn since(role: Role, board: &Board, followed: usize, history: &[Happening]) -> Self {
        Self { entries: entries(history, &Voice::to(role, board)), followed, is_fresh: false }
    }

    pub fn just_now(role: Role, board: &Board, history: &[Happening]) -> Self {
        Self { is_fresh: true, ..Self::since(role, board, 0, history) }
    }

    /// The panel, with this before its other blocks.
    pub(super) fn above(&self, mut panel: Screen, question: Option<&Question>) -> Screen {
        let mut room = PHONE_LINES.saturating_sub(panel.height() + 1);
        if question.is_some_and(|it| *it != Question::Turn) {
            room = room.min(BRIEF_RECAP_LINES);
        }
        let orders = (self.followed > 0).then(|| {
            format!("-# I gave {} for you: see News.", counted(self.followed as u32, "answer"))
        });
        let lines = room.clamp(*RECAP_LINES.start(), *RECAP_LINES.end())
            - orders.as_deref().map_or(0, lines_on_a_phone);
        // The result of one's own move is told even if the panel grows by it.
        let most_lines = if self.is_fresh { *RECAP_LINES.end() } else { lines };
        // A vote's own question says how it stands.
        let is_voting = matches!(question, Some(Question::Side(_) | Question::Bid(_)));
        let entries = self.entries.iter().filter(|it| !(is_voting && it.is_vote_under_way()));
        let entries = entries.cloned().collect_vec();
        let shown = summary::fit(&entries, Space { entries: RECAP_ENTRIES, lines, most_lines });
        let title = match shown.len() == entries.len() && orders.is_none() {
            _ if self.is_fresh => "Just now",
            true => "Since you last moved",
            false => "Since you last moved (more in News)",
        };
        let body = shown.into_iter().chain(orders.as_deref()).join("\n");
        if !body.is_empty() {
            panel.blocks.insert(0, Block::new(title, body));
        }
        panel
    }
}

pub fn button(table: NumberedTable) -> Button {
    table.button(LookControl::News, "News")
}

pub(super) fn details_button(table: NumberedTable, entries: &Range<u32>) -> Option<Button> {
    let control = LookControl::Details(entries.start, entries.end);
    (!entries.is_empty()).then(|| table.button(control, "Details"))
}

/// All that the recap has no room for. `numbers` are those of the `history`.
pub fn news(
    table: NumberedTable,
    voice: &Voice,
    followed: &[String],
    history: &[Happening],
    numbers: Range<u32>,
) -> Screen {
    let entries = entries(history, voice);
    let story = Some(summary::fit(&entries, NEWS).join("\n")).filter(|story| !story.is_empty());
    let story = story.unwrap_or_else(|| "Nothing has happened.".into());
    let mut screen = Screen::default().block(Block::new("Since you last moved", story));
    screen
        .blocks
        .extend((!followed.is_empty()).then(|| Block::new("Your orders", followed.join("\n"))));
    let log = table.button(LookControl::Log(None), "The whole log");
    screen.buttons(details_button(table, &numbers).into_iter().chain([log]))
}
