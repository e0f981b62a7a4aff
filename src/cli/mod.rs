//! Subcommands and configuration.

mod lookup;
mod play;
mod simulate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A Discord bot that referees Hegemony: Lead Your Class to Victory.
#[derive(Parser)]
#[command(name = "hegemony", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal; no token is needed
    Play(play::Args),
    /// Play many games without people
    Simulate(simulate::Args),
    #[command(flatten)]
    Lookup(lookup::Args),
}

/// Runs the subcommand named on the command line.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Play(args) => play::run(args),
        Command::Simulate(args) => simulate::run(args),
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
