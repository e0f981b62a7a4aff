//! Lays a decision's answers out as buttons and menus, in as few presses as will fit.

use itertools::Itertools;

use super::{NumberedTable, bullets};
use crate::engine::{Answer, Decision, View};
use crate::present::controls::{Key, TurnControl};
use crate::present::parts::{Button, Choice, Row, Select, Style};
use crate::present::words;
use crate::script::Script;

const IN_MENU: usize = 25;
const IN_ROW: usize = 5;
/// What a phone shows of a button's label, and of the second line of a menu's entry.
const LABEL_ROOM: usize = 34;
const DETAIL_ROOM: usize = 100;

/// Which part of a long list is on show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub group: Option<Key>,
    pub page: usize,
}

impl Focus {
    pub fn of(group: Option<Key>, page: usize) -> Self {
        Self { group, page }
    }
}

/// What a control of a panel stands for.
pub enum Picked {
    Script(Script),
    Focus(Focus),
}

/// Reads the controls of a panel back.
pub struct Picker<'a>(Choices<'a>);

impl<'a> Picker<'a> {
    pub fn new(table: NumberedTable<'a>, view: &'a View) -> Option<Self> {
        Some(Self(Choices::new(table, view, view.decision()?)))
    }

    pub fn picked(&self, values: &[String]) -> Option<Picked> {
        let answers = Key::picked(self.0.decision.answers.iter().copied(), values);
        if answers.len() == values.len() {
            return Some(Picked::Script(Script::picking(self.0.decision, &answers)));
        }
        let group = values.first()?.parse().ok().filter(|&group| self.0.has_group(group))?;
        Some(Picked::Focus(Focus::of(Some(group), 0)))
    }
}

struct Entry {
    answer: Answer,
    words: words::Caption,
}

/// A decision's answers in words.
pub struct Choices<'a> {
    table: NumberedTable<'a>,
    decision: &'a Decision,
    entries: Vec<Entry>,
    /// The answers that stop or decline, which are always buttons.
    closers: Vec<Entry>,
}

impl<'a> Choices<'a> {
    pub fn new(table: NumberedTable<'a>, view: &View, decision: &'a Decision) -> Self {
        let entry = |&answer| Entry { answer, words: words::choice(view, decision, answer) };
        let closes =
            |it: &Entry| matches!(it.answer, Answer::Skip | Answer::Done | Answer::EndTurn);
        let (closers, entries) = decision.answers.iter().map(entry).partition(closes);
        Self { table, decision, entries, closers }
    }

    pub fn has_group(&self, key: Key) -> bool {
        self.entries.iter().any(|entry| Key::of(&entry.words.group) == key)
    }

    /// The prices and results that the controls have no room for.
    pub fn details(&self) -> String {
        let cut = |entry: &&Entry| {
            self.as_buttons()
                || (self.entries.len() <= 10 && entry.words.detail.len() > DETAIL_ROOM)
        };
        let line = |Entry { answer, words }: &Entry| {
            // A card's own text is in the hand, just above.
            let text = match answer {
                Answer::Card(card) => card.effect.as_str(),
                Answer::Agenda(_) => return None,
                _ => "",
            };
            let detail = words
                .detail
                .strip_suffix(text)
                .unwrap_or(&words.detail)
                .trim_end_matches([' ', '·']);
            (!detail.is_empty()).then(|| format!("**{}**: {detail}", words.label))
        };
        bullets(self.entries.iter().filter(cut).chain(&self.closers).filter_map(line))
    }

    pub fn closers(&self) -> Vec<Button> {
        let button = |entry: &Entry| {
            let style = if entry.answer == Answer::Skip { Style::Primary } else { Style::Success };
            self.button(entry).style(style)
        };
        self.closers.iter().map(button).collect()
    }

    /// The controls for the other answers, in at most `room` rows.
    pub fn rows(&self, focus: Focus, room: usize) -> Vec<Row> {
        if self.as_buttons() {
            let buttons = self.entries.iter().map(|entry| self.button(entry).style(Style::Primary));
            return vec![Row::Buttons(buttons.collect())];
        }
        let menus = self.menus(focus.group, room);
        if menus.len() <= room && focus.group.is_none() {
            return menus.into_iter().map(Row::Select).collect();
        }
        let pages = menus.chunks(room.saturating_sub(1).max(1)).collect_vec();
        let page = focus.page.min(pages.len().saturating_sub(1));
        let to = |group, page, label| {
            self.table.button(TurnControl::Page(self.decision.id, group, page), label)
        };
        let pager = [
            focus.group.map(|_| to(None, 0, "All choices")),
            page.checked_sub(1).map(|page| to(focus.group, page, "Previous choices")),
            (page + 1 < pages.len()).then(|| to(focus.group, page + 1, "More choices")),
        ];
        let shown = pages.get(page).into_iter().copied().flatten().cloned().map(Row::Select);
        shown.chain([Row::Buttons(pager.into_iter().flatten().collect())]).collect()
    }

    fn as_buttons(&self) -> bool {
        let fits = |entry: &Entry| entry.words.label.chars().count() <= LABEL_ROOM;
        self.decision.several.is_none()
            && self.entries.len() <= IN_ROW
            && self.entries.iter().all(fits)
            && self.entries.iter().map(|entry| &entry.words.label).all_unique()
    }

    /// A menu for each group if they fit; else one for all; else one that leads to the groups.
    fn menus(&self, only: Option<Key>, room: usize) -> Vec<Select> {
        let mut groups = self.groups();
        if let Some(key) = only.filter(|&key| self.has_group(key)) {
            groups.retain(|(name, _)| Key::of(name) == key);
        }
        let plain = |entry: &&Entry| choice(entry, entry.words.label.clone());
        let by_group = groups.iter().flat_map(|(name, entries)| {
            self.menu(if name.is_empty() { self.hint() } else { name }, entries.iter().map(plain))
        });
        let by_group = by_group.collect_vec();
        if groups.len() == 1 || (by_group.len() <= room && self.decision.several.is_none()) {
            by_group
        } else if self.entries.len() <= IN_MENU || self.decision.several.is_some() {
            self.menu(self.hint(), groups.iter().flat_map(|group| &group.1).map(|it| in_full(it)))
        } else {
            let lead = |(name, entries): &(&str, Vec<&Entry>)| match entries[..] {
                [entry] => in_full(entry),
                _ => Key::choice(name, if name.is_empty() { "Other" } else { name })
                    .description(format!("{} choices", entries.len())),
            };
            self.menu(self.hint(), groups.iter().map(lead))
        }
    }

    fn groups(&self) -> Vec<(&str, Vec<&Entry>)> {
        let names = self.entries.iter().map(|entry| entry.words.group.as_str()).unique();
        let members = |name| self.entries.iter().filter(|it| it.words.group == name).collect();
        names.map(|name| (name, members(name))).collect()
    }

    fn hint(&self) -> &'static str {
        if self.decision.several.is_some() { "Tick one or more" } else { "Choose" }
    }

    fn menu(&self, name: &str, choices: impl Iterator<Item = Choice>) -> Vec<Select> {
        let choices = choices.collect_vec();
        let parts = choices.len().div_ceil(IN_MENU);
        let most = self.decision.several.map_or(1, usize::from);
        let menu = |(index, choices): (usize, &[Choice])| {
            let part =
                if parts > 1 { format!(" ({} of {parts})", index + 1) } else { String::new() };
            let press = TurnControl::Move(self.decision.id, None);
            self.table.select(press, &format!("{name}{part}…"), choices.to_vec()).picks(1, most)
        };
        choices.chunks(IN_MENU).enumerate().map(menu).collect()
    }

    fn button(&self, entry: &Entry) -> Button {
        let press = TurnControl::Move(self.decision.id, Some(Key::of(&entry.answer)));
        self.table.button(press, &entry.words.label)
    }
}

fn choice(entry: &Entry, label: String) -> Choice {
    Key::choice(&entry.answer, label).description(&entry.words.detail)
}

/// An entry that stands outside its group's menu, and so names the group itself.
fn in_full(entry: &Entry) -> Choice {
    let words::Caption { group, label, .. } = &entry.words;
    choice(entry, if label.contains(group) { label.clone() } else { format!("{group}: {label}") })
}
