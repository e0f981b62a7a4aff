//! Writing a game's record, and reading it back.

use std::ops::Range;

use super::Games;
use crate::engine::Game;
use crate::host::failure::Result;
use crate::present::screens::NumberedTable;
use crate::store::{Packed, RecordRows};
use crate::table::{Checkpoint, GameId, Happening, News, PublishedMove, Stage, Table};

impl Games {
    /// The history entries with these numbers, oldest first, as readers are to see them.
    pub fn history(&self, table: NumberedTable, numbers: Range<u32>) -> Result<Vec<Happening>> {
        Ok(table.read_history(numbers.start, self.stored_history(table.id, numbers)?))
    }

    pub(super) fn stored_history(
        &self,
        game: GameId,
        numbers: Range<u32>,
    ) -> Result<Vec<Happening>> {
        self.store.history(game, numbers)?.iter().map(|entry| Ok(entry.open()?)).collect()
    }

    /// A game's first moves, cancelled ones included.
    pub fn moves(&self, game: GameId, count: u32) -> Result<Vec<PublishedMove>> {
        let open = |(person, packed): (_, Packed)| Ok(PublishedMove { person, ..packed.open()? });
        self.store.moves(game, count)?.into_iter().map(open).collect()
    }

    /// The game at the start of a turn, with every secret in it.
    pub fn turn(&self, game: GameId, number: u32) -> Result<Option<Game>> {
        Ok(self.store.turn(game, number)?.map(|turn| turn.open()).transpose()?)
    }

    pub fn checkpoint(&self, game: GameId, number: u32) -> Result<Option<Checkpoint>> {
        Ok(self.store.checkpoint(game, number)?.map(|point| point.open()).transpose()?)
    }

    pub(super) fn record_rows(
        &self,
        game: GameId,
        table: &Table,
        news: &News,
        was_over: bool,
    ) -> Result<RecordRows> {
        let mut rows = RecordRows::default();
        for (entry, number) in news.entries.iter().rev().zip((0..table.lengths().entries).rev()) {
            rows.history.push((number, Packed::new(entry)?));
        }
        for made in &news.moves {
            // The person has a column of their own, from which they can be forgotten.
            let nameless = PublishedMove { person: None, ..made.clone() };
            rows.moves.push((made.number, made.person, Packed::new(&nameless)?));
        }
        for (number, game) in &news.turns {
            rows.turns.push((*number, Packed::new(game)?));
        }
        if matches!(table.stage(), Stage::Over(_)) && !was_over {
            let stored = self.moves(game, table.lengths().moves)?;
            rows.results = table.results(&[stored, news.moves.clone()].concat());
        }
        Ok(rows)
    }
}
