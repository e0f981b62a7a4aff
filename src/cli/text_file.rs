//! Reads a text file however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{anyhow, ensure};
// Unlike the usual decoders, it also knows UTF-16 that has no byte order mark.
use rlsp_yaml_parser::encoding::{decode, normalize_line_breaks};

/// The file's text, with plain line ends and no byte order mark.
pub fn read(path: &Path, max_mib: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((max_mib << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_mib << 20, "it is larger than the limit of {max_mib} MiB");
    let text = decode(&bytes).map_err(|_| anyhow!("it is not UTF-8; save the file as UTF-8"))?;
    Ok(normalize_line_breaks(text).trim_start_matches('\u{feff}').to_owned())
}
