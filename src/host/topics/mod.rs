//! Each topic has its slash commands, what its controls do, and the handlers of both.
//!
//! A handler finds the game, asks the table for a change, and answers with a screen.

mod away;
mod calculators;
mod command;
pub mod consent;
mod context;
pub mod deals;
pub mod early;
mod fix;
pub mod forgetting;
pub mod learning;
pub mod lobby;
pub mod looking;
pub mod lookup;
mod moving;
pub mod orders;
pub mod personal;
pub mod plans;
pub mod recovery;
pub mod reminders;
pub mod replay;
mod reports;
pub mod seats;
pub mod stats;
pub mod turns;

pub use command::{Command, Parameter, ParameterKind};
pub use context::Context;

pub fn commands() -> Vec<Command> {
    let topics = [
        learning::commands,
        lobby::commands,
        turns::commands,
        looking::commands,
        orders::commands,
        deals::commands,
        personal::commands,
        stats::commands,
        reminders::commands,
        consent::commands,
        fix::commands,
        away::commands,
        seats::commands,
        moving::commands,
        reports::commands,
        forgetting::commands,
        lookup::commands,
        calculators::commands,
    ];
    topics.into_iter().flat_map(|commands| commands()).collect()
}
