//! How a value is kept: compressed JSON beside the number of its format.

use std::io;

use flate2::read::GzDecoder;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zstd::bulk::Compressor;

/// The format of the database and of all that is packed in it. It goes up, with a migration,
/// whenever an older release could not read what this one writes.
pub const FORMAT: u32 = 3;

/// Lower levels make poor use of a dictionary.
const DICTIONARY_LEVEL: i32 = 9;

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
    pub fn new(value: &impl Serialize) -> io::Result<Self> {
        Self::compress(
            Compressor::new(zstd::DEFAULT_COMPRESSION_LEVEL)?,
            &serde_json::to_vec(value)?,
        )
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        if self.format > FORMAT {
            return Err(Unreadable::Newer(self.format));
        }
        let json = self.json().map_err(|_| Unreadable::Damaged)?;
        serde_json::from_str(&json).map_err(|error| Unreadable::Unexpected(error.column()))
    }

    /// The same value in far fewer bytes, which only [`Packed::expand`] reads, given `model`.
    pub(super) fn shrink(&self, model: &Self) -> io::Result<Self> {
        let compressor = Compressor::with_dictionary(DICTIONARY_LEVEL, model.json()?.as_bytes())?;
        Self::compress(compressor, self.json()?.as_bytes())
    }

    pub(super) fn expand(&self, model: &Self) -> io::Result<Self> {
        let decoder = zstd::Decoder::with_dictionary(&*self.bytes, model.json()?.as_bytes())?;
        Ok(Self { format: self.format, bytes: zstd::encode_all(decoder, 0)? })
    }

    fn compress(mut compressor: Compressor, json: &[u8]) -> io::Result<Self> {
        compressor.include_checksum(true)?;
        Ok(Self { format: FORMAT, bytes: compressor.compress(json)? })
    }

    pub(super) fn is_whole(&self) -> bool {
        self.json().is_ok()
    }

    pub(super) fn contains(&self, text: &str) -> bool {
        self.json().is_ok_and(|json| json.contains(text))
    }

    fn json(&self) -> io::Result<String> {
        match self.format {
            1 => io::read_to_string(GzDecoder::new(&*self.bytes)),
            _ => io::read_to_string(zstd::Decoder::new(&*self.bytes)?),
        }
    }

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { format: row.get("format")?, bytes: row.get("packed")? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_value_is_never_read_as_another() {
        let value: Vec<u32> = (0..100).map(|n| n * n).collect();
        let packed = Packed::new(&value).unwrap();

        for at in 0..packed.bytes.len() {
            let (mut flipped, mut cut) = (packed.clone(), packed.clone());
            flipped.bytes[at] ^= 1;
            cut.bytes.truncate(at);
            assert!(flipped.open::<Vec<u32>>().ok().is_none_or(|read| read == value), "{at}");
            assert!(cut.open::<Vec<u32>>().is_err(), "{at}");
        }
    }
}
