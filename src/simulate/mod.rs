//! Plays many games without people, to find faults and to measure.

mod audit;
mod planning;
mod playthrough;
#[cfg(test)]
pub mod recorded;
mod report;
mod seats;
mod table;
#[cfg(test)]
mod tests;
mod waits;

pub use audit::Books;
pub use report::Report;
pub use seats::Seats;

use std::time::Instant;

use enum_map::EnumMap;
use rayon::prelude::*;

use crate::engine::{Modules, Setup, SetupError};
use crate::players::computer::Effort;
use report::Tally;

#[derive(Clone, Copy)]
pub struct Simulation {
    pub games: u32,
    pub seats: Seats,
    /// The first game's seed. Each later game takes the next number, so any can be run alone.
    pub seed: u64,
    pub modules: Modules,
    pub quick_table: bool,
    /// Every seat has standing orders.
    pub orders: bool,
    /// The seats that plan their turns.
    pub plans: EnumMap<crate::engine::Role, bool>,
    /// Test the invariants after every answer.
    pub check: bool,
    /// In place of each level's own.
    pub effort: Option<Effort>,
}

impl Simulation {
    /// Plays on all cores, calling `on_game` as each game ends. The cores do not affect the result.
    pub fn run(&self, on_game: impl Fn() + Sync) -> Result<Report, SetupError> {
        self.setup().check()?;
        let started = Instant::now();
        let tally = (0..self.games)
            .into_par_iter()
            .map(|index| playthrough::play(self, self.seed.wrapping_add(index.into())))
            .inspect(|_| on_game())
            .reduce(Tally::default, Tally::merge);
        Ok(Report { simulation: *self, tally, took: started.elapsed() })
    }

    fn setup(&self) -> Setup {
        Setup { seats: self.seats.kinds(), modules: self.modules, quick_table: self.quick_table }
    }
}
