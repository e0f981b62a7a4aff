//! Reads a text file however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::ensure;

/// The file's text, with plain line ends and no byte order mark or NUL.
pub fn read(path: &Path, max_mib: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((max_mib << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_mib << 20, "it is larger than the limit of {max_mib} MiB");
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "it is not UTF-8; save the file as UTF-8");
    Ok(text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n"))
}
