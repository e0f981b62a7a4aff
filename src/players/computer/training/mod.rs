//! Learning the value of a position from self-play, by temporal differences.
//!
//! Games are slow to play and quick to study, so each is kept and studied many times, with its
//! targets worked out afresh by the network of the day.

mod episode;
mod learner;
mod self_play;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use ndarray::{Array1, Axis};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::Effort;
pub use super::value::Network;
use super::value::{Reading, Temper};
use crate::engine::{Game, Setup, SetupError};
use episode::Episode;
use learner::Learner;
pub use self_play::Record;

/// Training takes its seeds from here up, so a measurement on smaller ones meets only new games.
const FIRST_SEED: u64 = 1 << 40;
/// The games whose positions are shuffled together.
const GAMES_PER_STUDY: usize = 200;

#[derive(Clone, Copy)]
pub struct Settings {
    pub effort: Effort,
    /// The latest so many games are kept for study.
    pub memory: usize,
    /// How many games are studied for each that is played.
    pub replays: usize,
    /// λ, over one turn of every seat.
    pub trace: f32,
    pub rate: f32,
    pub decay: f32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            effort: Effort(300),
            memory: 20_000,
            replays: 30,
            trace: 0.5,
            rate: 5e-4,
            decay: 0.3,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum CannotTrain {
    #[error("it was made for other features; delete it, and a new one learns from the same games")]
    OtherFeatures,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

pub struct Training {
    pub settings: Settings,
    learner: Learner,
    memory: VecDeque<Episode>,
    next_seed: u64,
    chance: ChaCha8Rng,
}

impl Training {
    /// Goes on from a network or, given none, starts from the outlook alone.
    pub fn new(settings: Settings, network: Option<Network>) -> Result<Training, CannotTrain> {
        let mut chance = ChaCha8Rng::seed_from_u64(FIRST_SEED);
        let (game, _) = Game::new(Setup::for_players(2), FIRST_SEED)?;
        let inputs =
            Reading::of(game.board(), &Default::default(), Temper::Builders).features.len();
        let network = network.unwrap_or_else(|| learner::untrained(inputs, &mut chance));
        if !network.takes(inputs) {
            return Err(CannotTrain::OtherFeatures);
        }
        let learner = Learner::new(network);
        Ok(Training { settings, learner, memory: VecDeque::new(), next_seed: FIRST_SEED, chance })
    }

    pub fn network(&self) -> &Network {
        &self.learner.network
    }

    /// Plays new games on all cores.
    pub fn play(&mut self, games: usize) -> Vec<Record> {
        let first = self.next_seed;
        self.next_seed += games as u64;
        let play = |seed| self_play::play(seed, self.settings.effort, self.network());
        (first..self.next_seed).into_par_iter().filter_map(play).collect()
    }

    /// Keeps games for study, and says by how many VP the network misjudged them.
    pub fn remember(&mut self, records: &[Record]) -> f32 {
        self.next_seed = records.iter().map(|it| it.seed + 1).fold(self.next_seed, u64::max);
        let latest = &records[records.len().saturating_sub(self.settings.memory)..];
        let episodes: Vec<Episode> = latest.par_iter().filter_map(Episode::of).collect();
        if self.network().centre.iter().all(|&it| it == 0.0) {
            self.centre_on(&episodes);
        }
        let error = self.learner.error(&Vec::from_iter(&episodes), 1.0);
        self.memory.extend(episodes);
        self.memory.drain(..self.memory.len().saturating_sub(self.settings.memory));
        error
    }

    /// Studies as much as is due for so many new games.
    pub fn study(&mut self, new_games: usize) {
        let due = if self.memory.is_empty() { 0 } else { new_games * self.settings.replays };
        for studied in (0..due).step_by(GAMES_PER_STUDY) {
            let pick = |_| &self.memory[self.chance.random_range(0..self.memory.len())];
            let episodes: Vec<&Episode> = (studied..due).take(GAMES_PER_STUDY).map(pick).collect();
            self.learner.study(&episodes, &self.settings, &mut self.chance);
        }
    }

    fn centre_on(&mut self, episodes: &[Episode]) {
        let means = episodes.iter().filter_map(|episode| episode.inputs().mean_axis(Axis(0)));
        let sum = means.fold(Array1::zeros(self.network().centre.len()), |sum, mean| sum + mean);
        let centre = sum / episodes.len().max(1) as f32;
        self.learner = Learner::new(Network { centre, ..self.network().clone() });
    }
}
