//! A ladder of priority cards.

use arrayvec::ArrayVec;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The cards in rows, each with its row, best rank first. A card that is not here is set aside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder<T>(ArrayVec<(T, u32), 7>);

impl<T: Copy + PartialEq> Ladder<T> {
    /// Takes the rows from the bottom up, each with its front first.
    pub(super) fn of(rows: &[&[T]]) -> Ladder<T> {
        let mut ladder = Ladder(ArrayVec::new());
        for (row, cards) in (0..).zip(rows) {
            cards.iter().for_each(|&card| ladder.put(card, row));
        }
        ladder
    }

    /// The cards from the best rank down.
    pub fn ranking(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|&(card, _)| card)
    }

    /// The rows that hold cards, from the top down, each with its number.
    pub fn rows(&self) -> Vec<(u32, Vec<T>)> {
        let rows = self.0.chunk_by(|a, b| a.1 == b.1);
        rows.map(|row| (row[0].1, row.iter().map(|&(card, _)| card).collect_vec())).collect()
    }

    /// `None` for a card that is set aside.
    pub(super) fn row_of(&self, card: T) -> Option<u32> {
        self.0.iter().find(|(it, _)| *it == card).map(|&(_, row)| row)
    }

    pub(super) fn set_aside(&mut self, card: T) {
        self.0.retain(|(it, _)| *it != card);
    }

    /// Puts a card at the back of a row, wherever it was.
    pub(super) fn put(&mut self, card: T, row: u32) {
        self.set_aside(card);
        let place = self.0.partition_point(|&(_, other)| other >= row);
        // There are at most seven different cards, so only a damaged save leaves no room.
        self.0.try_insert(place, (card, row)).ok();
    }

    /// Moves a card up, and says whether it moved.
    pub(super) fn raise(&mut self, card: T, rows: u32) -> bool {
        let row = self.row_of(card).filter(|_| rows > 0);
        row.map(|row| self.put(card, row.saturating_add(rows))).is_some()
    }

    /// Moves a card down, or to the back of the bottom row.
    pub(super) fn lower(&mut self, card: T, rows: u32) {
        if let Some(row) = self.row_of(card) {
            self.put(card, row.saturating_sub(rows));
        }
    }

    /// Deletes the empty rows.
    pub(super) fn collapse(&mut self) {
        for (number, row) in (0..).zip(self.0.chunk_by_mut(|a, b| a.1 == b.1).rev()) {
            row.iter_mut().for_each(|(_, row)| *row = number);
        }
    }
}
