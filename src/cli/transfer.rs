//! `hegemony backup`, `export` and `import`. All three work while the bot runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::config::{self, Config};
use super::{print, text_file};
use crate::host::{Archive, Failure, Host, Offline, Place, limits};
use crate::store::{self, Claim, OpenError, Store};
use crate::table::{ChannelId, GameId, GuildId};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Copy the database, even while the bot runs
    Backup {
        /// Where to write the copy; it must not exist yet
        file: PathBuf,
    },
    /// Print one game as JSON, secrets included
    Export {
        /// A game's number, the id of its channel, or an id from /game report
        game: String,
    },
    /// Add a game from a file that export wrote
    Import {
        file: PathBuf,
        /// Put the game here: the address that Copy Link gives for a channel
        #[arg(long, value_name = "LINK", value_parser = place)]
        channel: Option<Place>,
    },
}

pub fn run(args: Args, settings: &config::Args) -> anyhow::Result<()> {
    let config = settings.load()?;
    match args {
        Args::Backup { file } => backup(&config, &file),
        Args::Export { game } => export(&config, game.trim()),
        Args::Import { file, channel } => import(&config, &file, channel),
    }
}

fn backup(config: &Config, file: &Path) -> anyhow::Result<()> {
    store::inspect(&config.database).with_context(|| config.unusable_database())?;
    let cannot_write = || format!("cannot write {}", file.display());
    let exists = file.try_exists().with_context(cannot_write)?;
    ensure!(!exists, "{} exists already; choose a new name", file.display());
    store::backup(&config.database, file).with_context(cannot_write)?;
    Ok(print(format!("Copied {} to {}.", config.database.display(), file.display()))?)
}

fn export(config: &Config, id: &str) -> anyhow::Result<()> {
    let host = open(config, IfMissing::Refuse)?;
    let saved = match id.parse() {
        Ok(number) => {
            host.games.read(host.store().game_in(ChannelId(number))?.unwrap_or(GameId(number)))
        }
        Err(_) => host.games.reported(id),
    };
    let saved = match saved {
        Err(Failure::Refused(_)) => {
            bail!("no game, channel or report in {} has that id", config.database.display())
        }
        saved => saved?,
    };
    Ok(print(serde_json::to_string_pretty(&host.games.archive(saved)?)?)?)
}

fn import(config: &Config, file: &Path, channel: Option<Place>) -> anyhow::Result<()> {
    let archive = text_file::read(file, limits::ARCHIVE_MIB).and_then(|text| Archive::parse(&text));
    let mut archive = archive.with_context(|| format!("cannot import {}", file.display()))?;
    archive.place = channel.unwrap_or(archive.place);
    let link = archive.place.link();
    let game = open(config, IfMissing::Create)?.games.import(archive);
    let game = game.with_context(|| format!("nothing was imported into {link}"))?;
    Ok(print(format!("Imported as game {game}, in {link}."))?)
}

#[derive(PartialEq)]
enum IfMissing {
    Create,
    Refuse,
}

fn open(config: &Config, if_missing: IfMissing) -> anyhow::Result<Host> {
    let store =
        open_store(&config.database, if_missing).with_context(|| config.unusable_database())?;
    Ok(Host::new(store, Offline, config.host.clone())?)
}

/// Opening upgrades the file, which must not happen under a bot of an older release.
fn open_store(path: &Path, if_missing: IfMissing) -> anyhow::Result<Store> {
    let needs_upgrade = match store::inspect(path) {
        Err(OpenError::Missing) if if_missing == IfMissing::Create => false,
        inspected => inspected?,
    };
    let _claim = match needs_upgrade.then(|| Claim::new(path)).transpose() {
        Err(OpenError::InUse) => {
            bail!("an older release is running on it; restart the bot with this release first")
        }
        claim => claim?,
    };
    Ok(Store::open(path)?)
}

fn place(link: &str) -> anyhow::Result<Place> {
    let read = || {
        let mut ids = link.trim().split_once("/channels/")?.1.split('/');
        let guild = match ids.next()? {
            "@me" => None,
            guild => Some(GuildId(guild.parse().ok()?)),
        };
        Some(Place { guild, channel: ids.next()?.parse().ok()? })
    };
    read().context("it should look like https://discord.com/channels/123/456")
}
