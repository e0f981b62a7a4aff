//! How a value is kept: gzipped JSON beside the number of its format.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The format of snapshots, checkpoints, history entries and notices. It goes up whenever an
/// older release could not read what this one writes.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub(super) format: u32,
    pub(super) bytes: Vec<u8>,
}

/// Why a stored value cannot be used. It never quotes the value, which may hold a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it has format {0}, and this release reads up to format {FORMAT}")]
    Newer(u32),
    #[error("its bytes are damaged")]
    Damaged,
    #[error("its JSON is not as expected at byte {0}")]
    Unexpected(usize),
}

impl Packed {
    pub fn new(value: &impl Serialize) -> std::io::Result<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&serde_json::to_vec(value)?)?;
        Ok(Self { format: FORMAT, bytes: encoder.finish()? })
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        if self.format > FORMAT {
            return Err(Unreadable::Newer(self.format));
        }
        serde_json::from_str(&self.json()?).map_err(|error| Unreadable::Unexpected(error.column()))
    }

    pub(super) fn contains(&self, text: &str) -> bool {
        self.json().is_ok_and(|json| json.contains(text))
    }

    fn json(&self) -> Result<String, Unreadable> {
        let mut json = String::new();
        GzDecoder::new(&*self.bytes).read_to_string(&mut json).map_err(|_| Unreadable::Damaged)?;
        Ok(json)
    }

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { format: row.get("format")?, bytes: row.get("packed")? })
    }
}
