//! `hegemony backup`, `export` and `import`. All three work while the bot runs.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::config::{self, Config};
use super::text_file;
use crate::host::{Archive, Host, Offline, Place, limits};
use crate::store::{self, Store};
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
    let about_database = || format!("cannot use the database {}", config.database.display());
    match args {
        Args::Backup { file } => {
            store::inspect(&config.database).with_context(about_database)?;
            ensure!(!file.try_exists()?, "{} exists already; choose a new name", file.display());
            let copied = store::backup(&config.database, &file);
            copied.with_context(|| format!("cannot write {}", file.display()))?;
            println!("Copied {} to {}.", config.database.display(), file.display());
        }
        Args::Export { game } => {
            store::inspect(&config.database).with_context(about_database)?;
            export(&open(&config).with_context(about_database)?, game.trim())?;
        }
        Args::Import { file, channel } => {
            let text = text_file::read(&file, limits::ARCHIVE_MIB);
            let archive = text.and_then(|text| Archive::parse(&text));
            let mut archive =
                archive.with_context(|| format!("cannot import {}", file.display()))?;
            archive.place = channel.unwrap_or(archive.place);
            let link = archive.place.link();
            let game = open(&config).with_context(about_database)?.import(archive);
            println!("Imported as game {}, in {link}.", game.context("nothing was imported")?);
        }
    }
    Ok(())
}

fn open(config: &Config) -> anyhow::Result<Host> {
    Ok(Host::new(Store::open(&config.database)?, Offline, config.host.clone())?)
}

fn export(host: &Host, id: &str) -> anyhow::Result<()> {
    let sitting = match id.parse() {
        Ok(number) => host.read(host.store().game_in(ChannelId(number))?.unwrap_or(GameId(number))),
        Err(_) => host.reported(id),
    };
    let json = serde_json::to_string_pretty(&host.archive(sitting?)?)?;
    Ok(writeln!(std::io::stdout(), "{json}")?)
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
