//! `hegemony play`: the bot's own posts and panels in a terminal, one line in for each press.

mod page;
mod terminal;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::print;
use crate::engine::{AutomaMode, Modules, Role, Setup};
use crate::host::{Host, LocalChannel, Offline, Place, Settings};
use crate::present::words;
use crate::store::Store;
use crate::table::{ChannelId, GameId, Holder, Stage, Table, local_user};
use terminal::Terminal;

/// No channel on Discord has so small a number.
const PLACE: Place = Place { guild: None, channel: ChannelId(1) };

#[derive(clap::Args)]
pub struct Args {
    /// How many roles are played
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Your role: working, middle, capitalist or state. Give several to share the keyboard
    #[arg(long = "as", value_name = "ROLE", value_delimiter = ',', value_parser = role)]
    #[arg(default_value = "working")]
    roles: Vec<Role>,
    /// Who plays the other roles; the computer always plays the State
    #[arg(long, value_enum, default_value_t = Opponents::Computer)]
    opponents: Opponents,
    /// Play with every module of Crisis & Control that the table allows
    #[arg(long)]
    modules: bool,
    /// Play with Historical Events
    #[arg(long)]
    historical_events: bool,
    /// Deal the same game again
    #[arg(long, env = "HEGEMONY_SEED")]
    seed: Option<u64>,
    /// Keep the game in this file, or resume the one that is in it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Opponents {
    ComputerEasy,
    Computer,
    ComputerHard,
    /// The Automas in Advanced Mode
    Automa,
    AutomaSimple,
    /// People at the same keyboard
    HotSeat,
}

fn role(text: &str) -> Result<Role, String> {
    Role::from_id(text)
        .ok_or_else(|| format!("the roles are {}", Role::ALL.map(Role::id).join(", ")))
}

impl Args {
    fn table(&self) -> anyhow::Result<Table> {
        let (on, players) = (self.modules, usize::from(self.players));
        if let Some(absent) = self.roles.iter().find(|it| !Role::at_table(players).contains(it)) {
            bail!("a game of {players} has no {}; raise --players", words::role(*absent));
        }
        let modules = Modules {
            crisis_response: on,
            alternative_events: on && players == 4,
            hidden_agendas: on,
            new_action_cards: on,
            historical_events: self.historical_events,
        };
        let holder = |role| match self.opponents {
            _ if self.roles.contains(&role) => Holder::Person(local_user(role)),
            Opponents::HotSeat => Holder::Person(local_user(role)),
            Opponents::ComputerEasy => Holder::EasyComputer,
            Opponents::Computer => Holder::Computer,
            Opponents::ComputerHard => Holder::HardComputer,
            Opponents::Automa => Holder::Automa(AutomaMode::Advanced),
            Opponents::AutomaSimple => Holder::Automa(AutomaMode::Simple),
        };
        let setup = Setup { modules, ..Setup::for_players(players) };
        Ok(Table::seated(setup, self.seed.unwrap_or_else(rand::random), holder)?)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let table = args.table()?;
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let file = args.save.unwrap_or_else(|| scratch.path().join("game"));
    let host = open(&file).with_context(|| format!("cannot keep a game in {}", file.display()))?;
    let game = match unfinished_game(&host)? {
        Some(game) => {
            print(format!(
                "Resuming the game in {}, with its own seats and rules.",
                file.display()
            ))?;
            game
        }
        None => host.games.create(PLACE, table, |change| Ok(change.id))?,
    };
    let channel = LocalChannel { host: &host, place: PLACE };
    match Terminal::new(channel, game, io::stdout().lock()).play(io::stdin().lock()) {
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
        outcome => outcome,
    }
}

fn open(file: &Path) -> anyhow::Result<Host> {
    let store = Store::open(file)?;
    let first = store.snapshot(GameId(1))?;
    ensure!(first.is_none_or(|game| game.place == PLACE), "it is a bot's database");
    Ok(Host::new(store, Offline, Settings::default())?)
}

fn unfinished_game(host: &Host) -> anyhow::Result<Option<GameId>> {
    let Some(game) = host.store().game_in(PLACE.channel)? else { return Ok(None) };
    Ok((host.games.read(game)?.table.stage() == Stage::Playing).then_some(game))
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
