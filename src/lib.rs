//! A Discord bot that referees *Hegemony: Lead Your Class to Victory*.
//!
//! The supported surface is the command line and the bot's commands, so the library offers
//! only [`main`]. `docs/architecture.md` explains the modules.

mod cli;
mod discord;
mod engine;
mod host;
mod players;
mod present;
mod reference;
mod script;
mod simulate;
mod store;
mod table;
mod teaching;
mod whole_moves;

pub use cli::main;
