//! Spreads a screen over messages that each keep to Discord's limits.

use std::collections::HashSet;
use std::mem::take;

use itertools::Itertools;

use super::text::{length, split};
use super::widgets::COPY_MARK;
use super::{Block, Button, Choice, Row, Screen, Select, Style, mention, shorten};
use crate::table::UserId;

// Discord's limits for one message, in characters or in items.
const TEXT: usize = 2000;
const BLOCKS: usize = 10;
const BLOCK_TITLE: usize = 256;
const BLOCK_BODY: usize = 4096;
const ALL_BLOCKS: usize = 6000;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
const BUTTON_LABEL: usize = 80;
pub const CHOICES: usize = 25;
const CHOICE_TEXT: usize = 100;
const PLACEHOLDER: usize = 150;

impl Screen {
    /// The messages to send, in order; there is always one. Text is never dropped. What overflows
    /// comes first, so that the last message has the pings, the picture and the first controls.
    pub fn pages(self) -> Vec<Screen> {
        let mut texts = split_text(&self.text, &self.pings);
        let mut blocks = pack_blocks(self.blocks);
        let mut rows = pack_rows(self.rows);
        let last = Screen {
            text: texts.pop().unwrap_or_default(),
            blocks: blocks.pop().unwrap_or_default(),
            rows: if rows.is_empty() { Vec::new() } else { rows.remove(0) },
            ..self
        };
        let texts = texts.into_iter().map(Screen::new);
        let blocks = blocks.into_iter().map(|blocks| Screen { blocks, ..Screen::default() });
        let rows = rows.into_iter().map(|rows| Screen { rows, ..Screen::new("More choices:") });
        let overflow = texts.chain(blocks).chain(rows).map(|page| page.silent(true));
        overflow.chain([last]).collect()
    }
}

fn split_text(text: &str, pings: &[UserId]) -> Vec<String> {
    let mentions = pings.iter().unique().map(|&user| mention(user)).collect_vec();
    let reserved: usize = mentions.iter().map(|mention| mention.len() + 1).sum();
    let mut parts = split(text, TEXT - reserved.min(TEXT / 2));
    if let Some(last) = parts.last_mut() {
        let missing = mentions.iter().filter(|mention| !last.contains(*mention)).join(" ");
        *last = format!("{last}\n{missing}").trim().to_owned();
    }
    parts
}

fn pack_blocks(blocks: Vec<Block>) -> Vec<Vec<Block>> {
    let mut pages: Vec<Vec<Block>> = Vec::new();
    let size = |block: &Block| length(&block.title) + length(&block.body);
    for block in blocks.into_iter().flat_map(split_block).filter(|part| size(part) > 0) {
        let has_room = |page: &[Block]| {
            page.len() < BLOCKS && page.iter().map(size).sum::<usize>() + size(&block) <= ALL_BLOCKS
        };
        match pages.last_mut() {
            Some(page) if has_room(page) => page.push(block),
            _ => pages.push(vec![block]),
        }
    }
    pages
}

fn split_block(Block { title, body, colour }: Block) -> impl Iterator<Item = Block> {
    let (mut title, body) = if length(&title) > BLOCK_TITLE {
        (String::new(), format!("**{title}**\n{body}"))
    } else {
        (title.trim().to_owned(), body)
    };
    let part = move |body| Block { title: take(&mut title), body, colour };
    split(&body, BLOCK_BODY).into_iter().map(part)
}

/// The rows themselves if there is room, and else one page of them, with `link`s to its neighbors.
pub fn page_of_rows(
    rows: Vec<Row>,
    room: usize,
    page: usize,
    link: impl Fn(usize, &str) -> Button,
) -> Vec<Row> {
    if rows.len() <= room.max(1) {
        return rows;
    }
    let pages = rows.chunks(room.saturating_sub(1).max(1)).collect_vec();
    let page = page.min(pages.len() - 1);
    let links = [
        page.checked_sub(1).map(|page| link(page, "Previous choices")),
        (page + 1 < pages.len()).then(|| link(page + 1, "More choices")),
    ];
    [pages[page], &[Row::Buttons(links.into_iter().flatten().collect())]].concat()
}

fn pack_rows(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut rows = rows.into_iter().flat_map(split_row).collect_vec();
    if rows.len() > ROWS {
        rows = close_up(rows);
    }
    if rows.len() > ROWS {
        rows.sort_by_key(|row| matches!(row, Row::Buttons(_)));
        rows = close_up(rows);
    }
    mark_twins(&mut rows);
    rows.chunks(ROWS).map(<[Row]>::to_vec).collect()
}

/// Lets neighboring rows of buttons share a row, which beats sending a second message.
fn close_up(rows: Vec<Row>) -> Vec<Row> {
    let mut joined = Vec::new();
    for row in rows {
        match (joined.last_mut(), row) {
            (Some(Row::Buttons(above)), Row::Buttons(below)) => above.extend(below),
            (_, row) => joined.push(row),
        }
    }
    joined.into_iter().flat_map(split_row).collect()
}

fn split_row(row: Row) -> Vec<Row> {
    match row {
        Row::Buttons(buttons) => {
            let fit = |button: &Button| Button {
                label: shorten(&button.label, BUTTON_LABEL),
                ..button.clone()
            };
            let row = |buttons: &[Button]| Row::Buttons(buttons.iter().map(fit).collect());
            buttons.chunks(BUTTONS_IN_ROW).map(row).collect()
        }
        Row::Select(select) if select.of_people => vec![Row::Select(select)],
        Row::Select(select) => menu_rows(select),
    }
}

/// A menu, as several if it is too long for one.
pub fn menu_rows(select: Select) -> Vec<Row> {
    let Select { id, placeholder, choices, min_picks, max_picks, of_people } = select;
    let choices = choices.into_iter().unique_by(|choice| choice.value.clone());
    let choices = choices.map(fit_choice).collect_vec();
    let count = choices.len().div_ceil(CHOICES);
    let part = |(index, choices): (usize, &[Choice])| {
        let which = if count > 1 { format!(" ({} of {count})", index + 1) } else { String::new() };
        let max_picks = max_picks.clamp(1, choices.len());
        let mut choices = choices.to_vec();
        for choice in choices.iter_mut().filter(|choice| choice.selected).skip(max_picks) {
            choice.selected = false;
        }
        Row::Select(Select {
            id: id.clone(),
            placeholder: shorten(&placeholder, PLACEHOLDER - which.len()) + &which,
            choices,
            min_picks: min_picks.min(max_picks),
            max_picks,
            of_people,
        })
    };
    choices.chunks(CHOICES).enumerate().map(part).collect()
}

/// A label that is too long runs on into the description.
fn fit_choice(choice: Choice) -> Choice {
    let mut lines = split(&choice.label, CHOICE_TEXT).into_iter();
    let label = lines.next().unwrap_or_default();
    let description = lines.chain([choice.description]).join(" ");
    Choice { label, description: shorten(description.trim(), CHOICE_TEXT), ..choice }
}

fn mark_twins(rows: &mut [Row]) {
    let mut seen = HashSet::new();
    let mut mark = |id: &mut String| {
        if seen.contains(id) {
            *id = format!("{id}{COPY_MARK}{}", seen.len());
        }
        seen.insert(id.clone());
    };
    for row in rows {
        match row {
            Row::Select(select) => mark(&mut select.id),
            Row::Buttons(buttons) => buttons
                .iter_mut()
                .filter(|button| button.style != Style::Link)
                .for_each(|button| mark(&mut button.id)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::original_id;
    use super::*;

    fn ink(text: &str) -> String {
        text.split_whitespace().collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(32))]

        #[test]
        fn text_of_any_size_fits_and_none_is_lost(
            text in "[a-c 🎲\n]{0,5000}",
            bodies in prop::collection::vec("[a-c 🎲\n]{0,5000}", 0..4),
        ) {
            let blocks = bodies.iter().map(|body| Block::new("Title", body)).collect();
            let pages = Screen { blocks, ..Screen::new(&text) }.pages();

            for page in &pages {
                prop_assert!(length(&page.text) <= 2000);
                let sizes = page.blocks.iter().map(|part| length(&part.title) + length(&part.body));
                prop_assert!(sizes.sum::<usize>() <= 6000);
                prop_assert!(page.blocks.iter().all(|part| length(&part.body) <= 4096));
            }
            let shown = pages.iter().flat_map(|page| &page.blocks).map(|part| &part.body).join("");
            prop_assert_eq!(ink(&shown), ink(&bodies.concat()));
            prop_assert_eq!(ink(&pages.iter().map(|page| &page.text).join("")), ink(&text));
        }
    }

    #[test]
    fn the_ping_stays_with_the_buttons_when_a_post_overflows() {
        let text = format!("<@7>, your turn.\n{}", "Something happened.\n".repeat(150));
        let pages = Screen::new(text).ping([UserId(7)]).buttons([Button::new("go", "Go")]).pages();

        let [first, last] = &pages[..] else { panic!("{} pages", pages.len()) };
        assert!(first.pings.is_empty() && first.rows.is_empty() && first.silent);
        assert!(last.text.ends_with("<@7>") && last.rows.len() == 1 && !last.silent);
    }

    #[test]
    fn a_long_menu_becomes_several_that_answer_to_the_same_id() {
        let choices = (0..130).map(|n| Choice::new(n.to_string(), format!("Choice {n}")));
        let pages = Screen::new("Pick").select(Select::new("pick", "Which?", choices)).pages();

        assert_eq!(pages.iter().map(|page| page.rows.len()).collect_vec(), [1, 5]);
        let menus = pages.iter().flat_map(|page| &page.rows).map(|row| match row {
            Row::Select(select) => select,
            Row::Buttons(_) => panic!("no buttons were added"),
        });
        assert_eq!(menus.clone().map(|menu| menu.choices.len()).sum::<usize>(), 130);
        assert!(menus.clone().map(|menu| &menu.id).all_unique());
        assert!(menus.clone().all(|menu| original_id(&menu.id) == "pick"));
    }

    #[test]
    fn rows_too_many_for_a_panel_are_paged_and_not_cut() {
        let choices = (0..200).map(|n| Choice::new(n.to_string(), format!("Choice {n}")));
        let menus = menu_rows(Select::new("pick", "Which?", choices));
        let link = |page: usize, label: &str| Button::new(page.to_string(), label);
        // Three menus of 25 fit beside the links, so 200 choices make three pages.
        let pages = [0, 1, 2].map(|page| page_of_rows(menus.clone(), 4, page, link));
        let shown = pages.iter().flat_map(|rows| &rows[..rows.len() - 1]).cloned().collect_vec();
        assert_eq!(shown, menus);
        assert_eq!(pages[2].last(), Some(&Row::Buttons(vec![link(1, "Previous choices")])));
    }

    #[test]
    fn short_rows_of_buttons_close_up_rather_than_overflow() {
        let add = |screen: Screen, n: u8| screen.buttons([Button::new(n.to_string(), "Go")]);
        let pages = (0..7).fold(Screen::new("Pick"), add).pages();

        assert_eq!(pages.iter().map(|page| page.rows.len()).collect_vec(), [2]);
    }
}
