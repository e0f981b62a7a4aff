//! `hegemony train`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::print;
use crate::players::computer::Effort;
use crate::players::computer::training::{Record, Settings, Training};

const NETWORK: &str = "network.json";
const GAMES: &str = "games.jsonl";
const GAMES_PER_CHECKPOINT: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// Where the network and the games are kept; training goes on from what is there
    folder: PathBuf,
    /// Stop when the folder holds this many games
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: usize,
    /// How many steps a seat may search for each plan
    #[arg(long, value_name = "N", default_value_t = Settings::default().effort.0)]
    effort: u32,
}

pub fn run(Args { folder, games, effort }: Args) -> anyhow::Result<()> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (network_file, games_file) = (folder.join(NETWORK), folder.join(GAMES));
    let network = read_if_there(&network_file)?.map(|text| serde_json::from_str(&text)).transpose();
    let network =
        network.with_context(|| format!("{} is not a network", network_file.display()))?;
    let is_new = network.is_none();
    let mut training =
        Training::new(Settings { effort: Effort(effort), ..Settings::default() }, network)
            .with_context(|| format!("cannot go on from {}", network_file.display()))?;

    // A run that was cut off may have left half a line.
    let earlier = read_if_there(&games_file)?.unwrap_or_default();
    let records: Vec<Record> =
        earlier.lines().filter_map(|it| serde_json::from_str(it).ok()).collect();
    let mut played = records.len();
    training.remember(&records);
    if is_new && played > 0 {
        print(format!("Studying the {played} games in {}.", games_file.display()))?;
        training.study(played);
        save(&training, &network_file)?;
    }

    let cannot_log = || format!("cannot write {}", games_file.display());
    let mut log =
        File::options().create(true).append(true).open(&games_file).with_context(cannot_log)?;
    let started = Instant::now();
    while played < games {
        let records = training.play(GAMES_PER_CHECKPOINT.min(games - played));
        ensure!(!records.is_empty(), "no game could be played to its end");
        played += records.len();
        for record in &records {
            write!(log, "\n{}", serde_json::to_string(record)?).with_context(cannot_log)?;
        }
        let error = training.remember(&records);
        training.study(records.len());
        save(&training, &network_file)?;
        let scores = records.iter().flat_map(Record::computer_scores).collect_vec();
        let mean = scores.iter().sum::<f32>() / scores.len() as f32;
        let took = started.elapsed().as_secs();
        print(format!(
            "{played} of {games} games, {took} s: mean score {mean:.0}, foreseen to within {error:.1} VP"
        ))?;
    }
    Ok(print(format!("The network is in {}.", network_file.display()))?)
}

fn read_if_there(path: &Path) -> anyhow::Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Replaces the file whole, so that stopping at any moment leaves a checkpoint.
fn save(training: &Training, path: &Path) -> anyhow::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, serde_json::to_string(training.network())?)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
