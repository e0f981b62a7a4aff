//! `hegemony run`: the bot.

use std::fs::File;
use std::io::{ErrorKind, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, SendError};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::config;
use crate::discord::{self, Rest};
use crate::store::{self, Claim, OpenError, Store};

/// Presses being worked on at once. Most of them are waiting for a commit that they share.
pub const BLOCKING_THREADS: usize = 32;

/// How long the start waits for the check of the database.
const INSPECTION: Duration = Duration::from_secs(2);

pub fn run(args: &config::Args) -> anyhow::Result<()> {
    let config = args.load()?;
    let rest = Rest::new(&config.discord_api, config.token()?)?;
    start_logging(config.log);
    let (_claim, store) =
        take_database(&config.database).with_context(|| config.unusable_database())?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %config.database.display(), "starting");
    if config.host.fixed_seed.is_some() {
        tracing::warn!("HEGEMONY_SEED is set, so every game is dealt the same cards");
    }
    runtime()?.block_on(discord::serve(rest, store, config.host))
}

fn take_database(path: &Path) -> anyhow::Result<(Claim, Store)> {
    check_writable(path)?;
    let taken = (Claim::new(path)?, Store::open(path)?);
    look_for_damage(path)?;
    Ok(taken)
}

/// Writing to a file with a damaged page would spread the damage, so it is refused. A large file
/// takes too long to wait for, and damage that is found after the start is only logged.
fn look_for_damage(path: &Path) -> Result<(), OpenError> {
    let (path, (verdict, awaited)) = (path.to_owned(), mpsc::sync_channel(0));
    std::thread::spawn(move || {
        let inspected = store::inspect(&path).map(drop);
        let is_sound = inspected.is_ok();
        if let Err(SendError(Err(damage))) = verdict.send(inspected) {
            tracing::error!("stop the bot: its database cannot be trusted, as {damage}");
        }
        if is_sound && let Err(damage) = check_games(&path) {
            tracing::error!("{damage:#}");
        }
    });
    awaited.recv_timeout(INSPECTION).unwrap_or(Ok(()))
}

pub fn check_games(database: &Path) -> anyhow::Result<()> {
    let damaged = store::damaged_games(database)?;
    ensure!(
        damaged.is_empty(),
        "these games have damaged data: {}. Check the disk, and consider restoring a backup",
        damaged.iter().join(", ")
    );
    Ok(())
}

/// SQLite quietly opens for reading a file that it may not write, and then every move fails.
/// Call this before SQLite has the file, since closing it would release SQLite's locks.
pub fn check_writable(database: &Path) -> anyhow::Result<()> {
    match File::options().write(true).open(database) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            bail!("{error}; it must be a file that the bot's user owns and may write to")
        }
        _ => Ok(()),
    }
}

/// One thread is enough to pass messages along, since all real work is done off it.
pub fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    builder.max_blocking_threads(BLOCKING_THREADS).enable_all().build()
}

fn start_logging(level: LevelFilter) {
    // Below warnings serenity logs tokens, and its socket warns with whole messages, hands and all.
    let targets = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_target("serenity::gateway::ws", LevelFilter::OFF)
        .with_target("hegemony", level);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let lines = lines.with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(lines).with(targets).init();

    std::panic::set_hook(Box::new(|panic| {
        // A formatted message may quote a hand, so only fixed ones are logged.
        let message = panic.payload().downcast_ref::<&str>().unwrap_or(&"");
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("panicked at {place} {message}");
    }));
}
