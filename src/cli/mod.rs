//! Subcommands and configuration.

mod bench;
mod config;
mod doctor;
mod lookup;
mod play;
mod run;
mod simulate;
mod text_file;
mod train;
mod transfer;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A Discord bot that referees Hegemony: Lead Your Class to Victory.
#[derive(Parser)]
#[command(name = "hegemony", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: config::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run,
    /// Play a game in the terminal; no token is needed
    Play(play::Args),
    /// Play many games without people
    Simulate(simulate::Args),
    /// Train the computer player's network by self-play
    Train(train::Args),
    #[command(flatten)]
    Lookup(lookup::Args),
    /// Check the settings, the database, the token and the permissions
    Doctor,
    #[command(flatten)]
    Transfer(transfer::Args),
    /// Measure the bot's speed and size on this machine
    Bench(bench::Args),
}

/// Runs the subcommand named on the command line.
pub fn main() -> ExitCode {
    let Cli { command, settings } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Run) {
        Command::Run => run::run(&settings),
        Command::Bench(args) => bench::run(args),
        Command::Doctor => doctor::run(&settings),
        Command::Transfer(args) => transfer::run(args, &settings),
        Command::Play(args) => play::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Train(args) => train::run(args),
        Command::Lookup(args) => lookup::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
fn print(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
