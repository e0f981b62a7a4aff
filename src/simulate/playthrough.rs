//! One game, from the deal to the final scores.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, anyhow, ensure};
use enum_map::EnumMap;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::report::{Failure, Tally};
use super::seats::Seat;
use super::table::SimulatedTable;
use super::waits::{WaitCause, Waits};
use super::{Books, Simulation};
use crate::engine::{Answer, Decision, DecisionId, Fact, Game, Role, View};
use crate::players::computer::{self, Computer};
use crate::players::random;
use crate::script::Script;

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
    let mut game = SimulatedGame::open(simulation, seed, tally)?;
    let mut players = Players::new(simulation, seed);
    let mut books = simulation.check.then(|| Books::open(game.game().board()));
    while let Some(decision) = game.next_decision() {
        ensure!(tally.decisions < MOST_ANSWERS, "it does not end");
        let (id, role) = (decision.id, decision.role);
        let answer = players.answer(game.game(), decision).context("a decision has no answer")?;
        let context = || format!("{} answered {answer:?}", role.id());
        let facts = game.answer(id, role, answer).with_context(context)?;
        tally.decisions += 1;
        tally.notice(&facts);
        if let SimulatedGame::Table(table) = &mut game
            && simulation.plans[role]
        {
            table.plan(role, |view| players.ways(view)).context("a plan was refused")?;
        }
        if let Some(books) = &mut books {
            game.game().check().with_context(context)?;
            books.reconcile(&facts, game.game().board()).with_context(context)?;
        }
    }
    ensure!(game.game().is_over(), "nobody has anything to decide");
    game.game().check()?;
    tally.finish(game.game(), game.waits());
    Ok(())
}

/// Standing orders and plans need a real table. Without them the engine alone is much faster.
enum SimulatedGame {
    Bare { game: Box<Game>, waits: Waits, last_actor: Option<Role> },
    Table(Box<SimulatedTable>),
}

impl SimulatedGame {
    fn open(
        simulation: &Simulation,
        seed: u64,
        tally: &mut Tally,
    ) -> anyhow::Result<SimulatedGame> {
        let setup = simulation.setup();
        let people =
            setup.seats.iter().any(|(it, seat)| seat.is_some() && setup.automa(it).is_none());
        if (simulation.orders || simulation.plans.values().any(|&it| it)) && people {
            return Ok(SimulatedGame::Table(Box::new(SimulatedTable::new(
                setup,
                seed,
                simulation.orders,
            )?)));
        }
        let (game, opening) = Game::new(setup, seed)?;
        tally.notice(&opening.facts);
        let mut waits = Waits::default();
        waits.observe(&game, [], None, &opening.facts);
        Ok(SimulatedGame::Bare { game: Box::new(game), waits, last_actor: None })
    }

    fn game(&self) -> &Game {
        match self {
            SimulatedGame::Bare { game, .. } => game,
            SimulatedGame::Table(table) => table.game(),
        }
    }

    fn waits(&self) -> &EnumMap<WaitCause, u32> {
        match self {
            SimulatedGame::Bare { waits, .. } => waits.by_cause(),
            SimulatedGame::Table(table) => table.waits(),
        }
    }

    /// Whoever acted last is still at hand, and goes first.
    fn next_decision(&self) -> Option<&Decision> {
        match self {
            SimulatedGame::Bare { game, last_actor, .. } => {
                let open = game.decisions();
                open.iter().find(|it| Some(it.role) == *last_actor).or(open.first())
            }
            SimulatedGame::Table(table) => table.next_decision(),
        }
    }

    fn answer(&mut self, id: DecisionId, role: Role, answer: Answer) -> anyhow::Result<Vec<Fact>> {
        match self {
            SimulatedGame::Bare { game, waits, last_actor } => {
                let outcome = game.choose(id, answer)?;
                *last_actor = Some(role);
                waits.observe(game, game.next_in_line(), *last_actor, &outcome.facts);
                Ok(outcome.facts)
            }
            SimulatedGame::Table(table) => Ok(table.answer(id, answer)?),
        }
    }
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

    /// A plan and its fallback. A seat that plays at random has one answer.
    fn ways(&mut self, view: &View) -> Vec<Script> {
        let Some(decision) = view.decision() else { return Vec::new() };
        if self.simulation.seats.0[decision.role] == Some(Seat::Random) {
            let answer = random::answer(decision, &mut self.chance);
            return Vec::from_iter(answer.map(|it| Script::answering(decision, it)));
        }
        computer::best_turns(view, self.chance.random(), 2)
            .into_iter()
            .map(|it| it.script)
            .collect()
    }

    fn answer(&mut self, game: &Game, decision: &Decision) -> Option<Answer> {
        let role = decision.role;
        let Some(Seat::Computer(level)) = self.simulation.seats.0[role] else {
            self.plan.clear();
            return random::answer(decision, &mut self.chance);
        };
        let fits = |(planner, next): &_| *planner == role && decision.answers.contains(next);
        if !self.plan.last().is_some_and(fits) {
            let effort = self.simulation.effort.unwrap_or(Computer::from(level).effort);
            let plan = computer::plan(
                &game.view(Some(role)),
                self.chance.random(),
                Computer { level, effort },
            );
            self.plan = plan.choices().rev().map(|answer| (role, answer)).collect();
        }
        self.plan.pop().map(|(_, answer)| answer)
    }
}
