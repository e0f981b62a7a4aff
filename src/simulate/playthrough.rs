//! One game, from the deal to the final scores.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, anyhow, ensure};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::report::{Failure, Tally};
use super::seats::Seat;
use super::{Books, Simulation};
use crate::engine::{Answer, Decision, Game, Role};
use crate::players::{computer, random};

/// A game of four takes under 2,000 answers, so one that needs this many will never end.
const MOST_ANSWERS: u64 = 50_000;

pub fn play(simulation: &Simulation, seed: u64) -> Tally {
    let mut tally = Tally::default();
    // One game's panic must not cost the run, nor the seed that repeats it.
    let outcome = catch_unwind(AssertUnwindSafe(|| play_out(simulation, seed, &mut tally)));
    if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("it panicked"))) {
        tally.failures.push(Failure {
            seed,
            answers: tally.decisions,
            error: format!("{error:#}"),
        });
    }
    tally
}

fn play_out(simulation: &Simulation, seed: u64, tally: &mut Tally) -> anyhow::Result<()> {
    let (mut game, opening) = Game::new(simulation.setup(), seed)?;
    tally.notice(&opening.facts);
    let mut players = Players::new(simulation, seed);
    let mut books = simulation.check.then(|| Books::open(game.board()));
    while let Some(decision) = game.decisions().first() {
        ensure!(tally.decisions < MOST_ANSWERS, "it does not end");
        let (id, role) = (decision.id, decision.role);
        let answer = players.answer(&game, decision).context("a decision has no answer")?;
        let context = || format!("{} answered {answer:?}", role.id());
        let facts = game.choose(id, answer).with_context(context)?.facts;
        tally.decisions += 1;
        tally.notice(&facts);
        if let Some(books) = &mut books {
            game.check().with_context(context)?;
            books.reconcile(&facts, game.board()).with_context(context)?;
        }
    }
    ensure!(game.is_over(), "nobody has anything to decide");
    game.check()?;
    tally.finish(&game);
    Ok(())
}

/// The programs in the seats.
struct Players<'a> {
    simulation: &'a Simulation,
    chance: ChaCha8Rng,
    /// What is left of the computer's last plan, next answer last.
    plan: Vec<(Role, Answer)>,
}

impl Players<'_> {
    fn new(simulation: &Simulation, seed: u64) -> Players<'_> {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        // On the game's own stream, the players' luck would follow the shuffle.
        chance.set_stream(1);
        Players { simulation, chance, plan: Vec::new() }
    }

    fn answer(&mut self, game: &Game, decision: &Decision) -> Option<Answer> {
        let role = decision.role;
        if self.simulation.seats.0[role] != Some(Seat::Computer) {
            self.plan.clear();
            return random::answer(decision, &mut self.chance);
        }
        let fits = |(planner, next): &_| *planner == role && decision.answers.contains(next);
        if !self.plan.last().is_some_and(fits) {
            let plan = computer::plan(
                &game.view(Some(role)),
                self.chance.random(),
                self.simulation.effort,
            );
            self.plan = plan.into_iter().rev().map(|answer| (role, answer)).collect();
        }
        self.plan.pop().map(|(_, answer)| answer)
    }
}
