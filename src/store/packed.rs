//! How a value is kept: compressed JSON beside the number of its format.

use std::io::{self, Read};
use std::sync::{LazyLock, Mutex, PoisonError};

use flate2::read::GzDecoder;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zstd::bulk::Compressor;
use zstd::zstd_safe::DCtx;

/// The format of the database and of all that is packed in it. It goes up, with a migration,
/// whenever an older release could not read what this one writes.
pub const FORMAT: u32 = 2;

/// A press waits for its packing, and higher levels save little on so few bytes.
const ZSTD_LEVEL: i32 = 1;

// Making either takes longer than using it on a small value, above all in a virtual machine.
static COMPRESSOR: LazyLock<Mutex<Compressor>> = LazyLock::new(Mutex::default);
static DECOMPRESSOR: LazyLock<Mutex<DCtx>> = LazyLock::new(Mutex::default);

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
        let json = serde_json::to_vec(value)?;
        let mut compressor = COMPRESSOR.lock().unwrap_or_else(PoisonError::into_inner);
        compressor.set_compression_level(ZSTD_LEVEL)?;
        compressor.include_checksum(true)?;
        Ok(Self { format: FORMAT, bytes: compressor.compress(&json)? })
    }

    pub fn open<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        if self.format > FORMAT {
            return Err(Unreadable::Newer(self.format));
        }
        let json = self.json().map_err(|_| Unreadable::Damaged)?;
        serde_json::from_str(&json).map_err(|error| Unreadable::Unexpected(error.column()))
    }

    pub(super) fn contains(&self, text: &str) -> bool {
        self.json().is_ok_and(|json| json.contains(text))
    }

    fn json(&self) -> io::Result<String> {
        let mut json = String::new();
        match self.format {
            1 => GzDecoder::new(&*self.bytes).read_to_string(&mut json)?,
            _ => {
                let mut context = DECOMPRESSOR.lock().unwrap_or_else(PoisonError::into_inner);
                zstd::Decoder::with_context(&*self.bytes, &mut context).read_to_string(&mut json)?
            }
        };
        Ok(json)
    }

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { format: row.get("format")?, bytes: row.get("packed")? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_value_is_never_read_as_another_and_spoils_no_later_reading() {
        let value: Vec<u32> = (0..100).map(|n| n * n).collect();
        let packed = Packed::new(&value).unwrap();

        for at in 0..packed.bytes.len() {
            let (mut flipped, mut cut) = (packed.clone(), packed.clone());
            flipped.bytes[at] ^= 1;
            cut.bytes.truncate(at);
            assert!(flipped.open::<Vec<u32>>().ok().is_none_or(|read| read == value), "{at}");
            assert!(cut.open::<Vec<u32>>().is_err(), "{at}");
            assert_eq!(packed.open(), Ok(value.clone()), "{at}");
        }
    }
}
