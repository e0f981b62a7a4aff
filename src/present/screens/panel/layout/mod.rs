//! Sets a decision's entries out as buttons and menus, for the fewest taps that fit one screen.

mod first_screen;

use std::collections::HashSet;

use itertools::Itertools;
use serde::Serialize;

use super::asking::Frame;
use super::entries::{Entries, Entry, EntryKind};
use super::purpose::Purpose;
use super::sheets::hand_button;
use crate::engine::{Answer, Decision, Question};
use crate::present::controls::Key;
use crate::present::parts::{self, BUTTONS_IN_ROW, Button, Choice, Row, Style};
use crate::present::screens::NumberedTable;
use crate::present::words;

/// So many whole moves stay buttons where the single answers go into menus.
const USUAL_CHOICES: usize = 7;
/// So few entries are buttons however much there is to read, since a menu would cut that short.
const ALWAYS_BUTTONS: usize = 3;
/// The lines that more entries may take as buttons, with what must be read about them.
const BUTTON_LINES: usize = 11;
/// The same for an action that could go on, above the end of the turn.
const CONTINUING_LINES: usize = 4;

/// Which part of a decision's entries is on show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    /// `None` for the usual ones.
    pub part: Option<Key>,
    pub page: usize,
}

#[derive(Serialize)]
enum Part {
    StepByStep,
    FreeActions,
    /// The whole hand with its texts.
    Cards,
}

impl Focus {
    fn on(part: Part) -> Self {
        Self { part: Some(Key::of(&part)), page: 0 }
    }

    pub(super) fn step_by_step() -> Self {
        Self::on(Part::StepByStep)
    }
}

pub struct Layout<'a> {
    table: NumberedTable<'a>,
    purpose: Purpose,
    decision: &'a Decision,
    entries: &'a Entries,
    /// Buttons that go before the whole moves of a turn's first screen, and in their place.
    first: Vec<Button>,
    /// Whether Hand is among the tools. Cards can be bare buttons only where it leads to their texts.
    has_hand: bool,
    /// How many rows are still free.
    room: usize,
    pub rows: Vec<Row>,
    /// The entries that have a button. A whole move may be the same as a single answer.
    buttoned: HashSet<Key>,
    /// What the buttons have no room to say.
    pub notes: Vec<String>,
    /// Whether the question that is open has controls on show, beside the end of the turn.
    pub continues: bool,
    /// Whether a button on show cannot be taken back, and whether one ends the turn.
    pub has_final: bool,
    pub has_ending: bool,
    /// What takes the place of Hand among the tools, where cards are shown by name alone.
    pub read_cards: Option<Button>,
    /// Whether the hand belongs above the buttons.
    pub shows_hand: bool,
}

impl<'a> Layout<'a> {
    pub fn new(
        table: NumberedTable<'a>,
        frame: &Frame,
        decision: &'a Decision,
        entries: &'a Entries,
        room: usize,
    ) -> Self {
        let (purpose, first) = (frame.purpose, frame.first.clone());
        let (rows, buttoned, notes) = Default::default();
        Self {
            table,
            purpose,
            decision,
            entries,
            first,
            has_hand: frame.tools.iter().any(|it| it.id == hand_button(table).id),
            room,
            rows,
            buttoned,
            notes,
            continues: false,
            has_final: false,
            has_ending: false,
            read_cards: None,
            shows_hand: false,
        }
    }

    pub fn show(mut self, focus: Focus) -> Self {
        let is_before_main = self.entries.start.game.board().turn.is_some_and(|it| !it.main_taken);
        let cards = self.cards_in(focus);
        match focus.part {
            Some(_) if !cards.is_empty() => self.cards_with_texts(&cards, focus),
            Some(_) => self.part(focus),
            None if self.decision.question == Question::Turn && is_before_main => {
                self.first_screen()
            }
            None if self.entries.settled.is_some() => {
                let after = self.entries.all.iter().filter(|it| it.is_after).collect_vec();
                self.closing(&after);
            }
            None if matches!(self.decision.question, Question::Turn | Question::Discard) => {
                self.closing(&self.entries.all.iter().collect_vec());
            }
            None => self.question(focus),
        }
        self
    }

    /// Free Actions, and then the discard or End turn. An action that could go on comes first.
    fn closing(&mut self, entries: &[&Entry]) {
        let of = |kind| entries.iter().copied().filter(|it| it.kind == kind).collect_vec();
        let (free, discards) = (self.buttons(&of(EntryKind::FreeAction)), of(EntryKind::Discard));
        let mut ending = self.buttons(&discards);
        ending.extend(self.buttons(&of(EntryKind::Closer)));
        let mut rows = parts::button_rows(free, 1);
        rows.extend(parts::button_rows(ending, 2));
        self.room = self.room.saturating_sub(rows.len());
        if self.entries.settled.is_some() {
            self.continuation();
        }
        self.rows.extend(rows);
        if self.room > 0 && discards.len() > 1 {
            self.cards(&discards, "Read the cards, and discard one");
        }
    }

    fn continuation(&mut self) {
        let further =
            |kind| self.entries.all.iter().filter(move |it| it.kind == kind && !it.is_after);
        let (whole, further) =
            (further(EntryKind::Whole).collect_vec(), further(EntryKind::Single).collect_vec());

        let all = [&whole[..], &further].concat();
        if all.is_empty() {
            return;
        }
        self.continues = fit_buttons(&all, self.room.max(1), CONTINUING_LINES);
        if self.continues {
            let buttons = self.buttons(&all);
            return self.add(parts::button_rows(buttons, self.room.max(1)));
        }
        let mut whole = self.buttons(&whole[..whole.len().min(BUTTONS_IN_ROW - 1)]);
        self.continues = !whole.is_empty();
        let has_room = whole.is_empty() || self.room > 1;
        let mut menu = Vec::new();
        if has_room && (2..=parts::CHOICES).contains(&further.len()) {
            let most = self.decision.several.map_or(1, usize::from);
            menu = self.menu("Add more first", further.iter().map(|it| choice(it, it.key())), most);
        } else {
            let label = if whole.is_empty() { "Add more first" } else { "Other amounts" };
            whole.push(self.link(Focus::step_by_step(), label));
        }
        self.add([vec![Row::Buttons(whole)], menu].concat());
    }

    fn question(&mut self, focus: Focus) {
        let [whole, singles, mut covered, closers] =
            [EntryKind::Whole, EntryKind::Single, EntryKind::Covered, EntryKind::Closer]
                .map(|kind| self.entries.of_kind(kind));
        covered.retain(|it| whole.iter().all(|whole| whole.key() != it.key()));
        let mut last = self.buttons(&closers);
        self.room -= usize::from(!last.is_empty());
        // The covered answers need a row, unless they can share that of the closers.
        let kept = usize::from(last.is_empty() && !covered.is_empty());
        self.room -= kept;
        let all = [&whole[..], &singles].concat();
        if whole.len() > USUAL_CHOICES || fit_buttons(&all, self.room, BUTTON_LINES) {
            self.list(&all, focus);
        } else {
            let whole = self.buttons(&whole);
            self.add(parts::button_rows(whole, 1));
            if fit_buttons(&singles, self.room, BUTTON_LINES) {
                self.list(&singles, focus);
            } else {
                // A menu has room for the covered answers too.
                covered.clear();
                self.room += kept;
                let is_listed =
                    |it: &&Entry| matches!(it.kind, EntryKind::Single | EntryKind::Covered);
                self.list(&self.entries.all.iter().filter(is_listed).collect_vec(), focus);
            }
        }

        let title = words::step_by_step(&self.decision.question);
        match covered[..] {
            [] => {}
            [_, _, ..] if covered.len() <= parts::CHOICES && self.room + kept > 0 => {
                let menu = self.menu(title, covered.iter().map(|it| choice(it, it.key())), 1);
                self.add(menu);
            }
            _ => last.push(self.link(Focus::step_by_step(), title)),
        }
        self.rows.push(Row::Buttons(last));
    }

    /// The Free Actions, or each answer on its own.
    fn part(&mut self, focus: Focus) {
        let only_free = focus.part == Focus::on(Part::FreeActions).part;
        let is_shown =
            |it: &&Entry| it.answer.is_some() && (!only_free || it.kind == EntryKind::FreeAction);
        let closes =
            |it: &&Entry| matches!(it.answer, Some(Answer::Done | Answer::Skip | Answer::EndTurn));
        let (closers, answers): (Vec<_>, Vec<_>) =
            self.entries.all.iter().filter(is_shown).partition(closes);
        let mut last = self.buttons(&closers);
        last.push(self.link(Focus::default(), "Usual choices"));
        self.room -= 1;
        self.continues = true;
        self.list(&answers, focus);
        self.rows.push(Row::Buttons(last));
    }

    /// Buttons where they fit, and else a menu for each group.
    fn list(&mut self, entries: &[&Entry], focus: Focus) {
        if fit_buttons(entries, self.room, BUTTON_LINES) {
            let buttons = self.buttons(entries);
            return self.add(parts::button_rows(buttons, self.room));
        }
        let titles = entries.iter().map(|it| it.caption.group.as_str()).unique().collect_vec();
        let members =
            |title| entries.iter().copied().filter(|it| it.caption.group == title).collect_vec();
        let (lone, groups): (Vec<_>, Vec<_>) =
            titles.iter().map(|&it| members(it)).partition(|it| it.len() == 1);
        let lone = self.buttons(&lone.concat());
        let mut rows = parts::button_rows(lone, 1);
        let is_whole_list = titles.len() == 1 && entries.len() <= parts::CHOICES;
        rows.extend(
            groups
                .iter()
                .flat_map(|group| self.menus(&group[0].caption.group, group, is_whole_list)),
        );
        if rows.len() > self.room && entries.len() <= self.room * parts::CHOICES {
            // One long list takes a tap less than turning a page.
            rows = self.menus("", entries, is_whole_list);
        }
        let link = |page, label: &str| self.link(Focus { page, ..focus }, label);
        let page = parts::page_of_rows(rows, self.room, focus.page, link);
        self.add(page);
    }

    fn menus(&self, title: &str, group: &[&Entry], is_whole_list: bool) -> Vec<Row> {
        let most = self.decision.several.map_or(1, usize::from);
        let title = match title {
            "" if most > 1 => "Tick one or more",
            "" => "Choose",
            title => title,
        };
        // Ticks in the one list that there is are complete, and so take Done with them.
        let key = |entry: &Entry| match entry.answer {
            Some(answer) if is_whole_list && most > 1 => Key::of(&answer),
            _ => entry.key(),
        };
        self.menu(title, group.iter().map(|it| choice(it, key(it))), most)
    }

    fn menu(&self, title: &str, choices: impl Iterator<Item = Choice>, most: usize) -> Vec<Row> {
        let control = self.purpose.answer(None);
        parts::menu_rows(self.table.select(control, &format!("{title}…"), choices).picks(1, most))
    }

    /// Cards go in a menu, where each has its text.
    fn cards(&mut self, cards: &[&Entry], title: &str) {
        let rows = match cards {
            // With tips on, a card's text would leave the tip no room.
            [card] if !self.table.has_tips(self.decision.role) => {
                self.notes.push(format!("**{}**: {}", card.caption.label, card.caption.detail));
                let label = format!("Play {}", card.caption.label);
                vec![Row::Buttons(vec![Button { label, ..self.button(card) }])]
            }
            _ => self.menu(title, cards.iter().map(|it| choice(it, it.key())), 1),
        };
        self.add(rows);
    }

    fn buttons(&mut self, entries: &[&Entry]) -> Vec<Button> {
        let entries = entries.iter().filter(|it| self.buttoned.insert(it.key())).collect_vec();
        self.notes.extend(entries.iter().filter_map(|it| it.caption.note()));
        self.has_final |= entries.iter().any(|it| it.caption.is_final);
        self.has_ending |= entries.iter().any(|it| it.caption.ends_turn);
        entries.iter().map(|it| self.button(it)).collect()
    }

    fn button(&self, entry: &Entry) -> Button {
        let style = match entry.kind {
            EntryKind::Whole | EntryKind::Discard | EntryKind::Closer => Style::Success,
            EntryKind::Single | EntryKind::Covered | EntryKind::Card => Style::Primary,
            EntryKind::FreeAction => Style::Secondary,
        };
        let control = self.purpose.answer(Some(entry.key()));
        self.table.button(control, entry.caption.on_button()).style(style)
    }

    fn link(&self, focus: Focus, label: &str) -> Button {
        self.table.button(self.purpose.page(focus), label)
    }

    fn add(&mut self, mut rows: Vec<Row>) {
        rows.retain(|row| *row != Row::Buttons(Vec::new()));
        self.room = self.room.saturating_sub(rows.len());
        self.rows.extend(rows);
    }
}

fn fit_buttons(entries: &[&Entry], rows: usize, lines: usize) -> bool {
    let labels = entries.iter().map(|it| it.caption.on_button()).collect_vec();
    let notes = entries.iter().filter_map(|it| it.caption.note()).join("\n");
    let is_short = parts::lines_of_buttons(&labels) + parts::lines_on_a_phone(&notes) <= lines;
    let is_legible = labels.iter().all_unique() && labels.iter().all(|it| parts::fits_button(it));
    entries.len() <= 1
        || (is_legible
            && entries.len() <= rows * BUTTONS_IN_ROW
            && (is_short || entries.len() <= ALWAYS_BUTTONS))
}

fn choice(entry: &Entry, key: Key) -> Choice {
    Choice::new(key.to_string(), &entry.caption.label).description(&entry.caption.detail)
}
