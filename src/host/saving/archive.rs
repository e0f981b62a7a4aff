//! One game as a JSON file, for `export`, `import` and `/game download`.

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Games, SavedGame, screening};
use crate::engine::Game;
use crate::host::failure::{Result, contain, refuse};
use crate::host::limits;
use crate::present::refusals::Denial;
use crate::store::{FORMAT, Place};
use crate::table::{GameId, Happening, PublishedMove, Table};

/// No float holds this number, so a tool that rounds ids and random states is found out.
const PRECISION_CHECK: u64 = 9_007_199_254_740_993;

#[derive(Serialize, Deserialize)]
pub struct Archive {
    hegemony_format: u32,
    precision_check: u64,
    pub place: Place,
    table: Table,
    history: Vec<Happening>,
    #[serde(default)]
    moves: Vec<PublishedMove>,
    /// The game at the start of each turn.
    #[serde(default)]
    turns: Vec<Game>,
}

/// What says whether the rest of a file is worth reading.
#[derive(Deserialize)]
struct Heading {
    hegemony_format: Option<u64>,
    precision_check: Option<serde_json::Number>,
}

impl Archive {
    /// Reads a file's text and checks all of it.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        serde_json::from_str::<serde::de::IgnoredAny>(text).context("it is not valid JSON")?;
        screening::screen(text)?;
        match serde_json::from_str(text) {
            Err(_) | Ok(Heading { hegemony_format: None, .. }) => {
                bail!("it is not an exported game: it has no \"hegemony_format\" number")
            }
            Ok(Heading { hegemony_format: Some(format), .. }) if format > FORMAT.into() => {
                bail!(
                    "it has format {format}, and this release reads up to {FORMAT}; upgrade first"
                )
            }
            Ok(Heading { precision_check, .. }) => ensure!(
                precision_check == Some(PRECISION_CHECK.into()),
                "a tool has rounded its large numbers; export it again and use a text editor"
            ),
        }
        let (mut json, mut unknown) = (serde_json::Deserializer::from_str(text), None);
        let note = |path: serde_ignored::Path| {
            unknown.get_or_insert_with(|| format!("/{path}").replace(".?", "").replace('.', "/"));
        };
        let archive: Self =
            serde_ignored::deserialize(&mut json, note).context("it is not as export wrote it")?;
        if let Some(path) = unknown {
            bail!("it has a key that means nothing here: {}", path.escape_debug());
        }
        let checked = contain(|| Ok(archive.check().map_err(anyhow::Error::msg)?));
        checked.map_err(|why| anyhow!("no game can reach its position: {why:#}"))?;
        let name = archive.table.name().unwrap_or_default();
        ensure!(name.chars().count() <= limits::NAME_LENGTH, "its name is too long");
        Ok(archive)
    }

    fn check(&self) -> Result<(), String> {
        self.table.check(self.history.len())?;
        let in_order = self.moves.iter().zip(0..).all(|(made, number)| made.number == number);
        in_order.then_some(()).ok_or("its moves are not numbered in order".into())
    }
}

impl Games {
    pub fn archive(&self, SavedGame { id, place, table, .. }: SavedGame) -> Result<Archive> {
        let lengths = table.lengths();
        let turns = (0..lengths.turns).map_while(|number| self.turn(id, number).transpose());
        Ok(Archive {
            hegemony_format: FORMAT,
            precision_check: PRECISION_CHECK,
            history: self.stored_history(id, 0..lengths.entries)?,
            moves: self.moves(id, lengths.moves)?,
            turns: turns.collect::<Result<_>>()?,
            place,
            table,
        })
    }

    /// The game as it stood when a player asked for this report.
    pub fn reported(&self, report: &str) -> Result<SavedGame> {
        let Some((id, table)) = self.store.report(report)? else {
            return refuse(Denial::NoSuchReport);
        };
        Ok(SavedGame { id, place: self.snapshot(id)?.place, table: table.open()?, revision: 0 })
    }

    /// Stores the archive as a new game, and shows its table where it stands.
    pub fn import(&self, archive: Archive) -> Result<GameId> {
        let Archive { place, table, history, moves, turns, .. } = archive;
        contain(|| {
            self.create(place, table, |change| {
                change.table.import_record(history, moves, turns);
                change.show_afresh().map(|()| change.id)
            })
        })
    }
}
