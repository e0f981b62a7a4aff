//! Setting buttons out for a phone's width.

use super::height::WIDTH;
use super::{BUTTONS_IN_ROW, Button, Row};

/// What a button's edges take beside its label.
const BUTTON_EDGES: usize = 4;

pub fn lines_of_buttons(labels: &[String]) -> usize {
    lines(labels, |label| label).len()
}

/// Whether a label shows whole.
pub fn fits_button(label: &str) -> bool {
    label.chars().count() <= WIDTH
}

/// Buttons in at most `most` rows if they fit, each row ending where a line does if it can.
pub fn button_rows(buttons: Vec<Button>, most: usize) -> Vec<Row> {
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for line in lines(&buttons, |button| &button.label) {
        match rows.last_mut() {
            Some(row) if row.len() + line.len() <= BUTTONS_IN_ROW => row.extend_from_slice(line),
            _ => rows.push(line.to_vec()),
        }
    }
    if rows.len() > most {
        rows = buttons.chunks(BUTTONS_IN_ROW).map(<[Button]>::to_vec).collect();
    }
    rows.into_iter().map(Row::Buttons).collect()
}

/// The buttons that share each line.
fn lines<T>(mut buttons: &[T], label: impl Fn(&T) -> &String) -> Vec<&[T]> {
    let mut lines = Vec::new();
    while !buttons.is_empty() {
        let mut used = 0;
        let fitting = buttons.iter().take(BUTTONS_IN_ROW).take_while(|button| {
            used += label(button).chars().count() + BUTTON_EDGES + 1;
            used <= WIDTH + 1
        });
        let (line, rest) = buttons.split_at(fitting.count().max(1));
        lines.push(line);
        buttons = rest;
    }
    lines
}
