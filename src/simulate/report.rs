//! What a simulation found, as text and as JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use enum_map::EnumMap;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::Simulation;
use super::waits::WaitCause;
use crate::engine::{
    ActionCard, Crisis, Event, EventSet, Fact, Game, HiddenAgenda, HistoricalEvent, Role, SeatKind,
};

/// A game that did not reach its end, or broke a rule on the way.
#[derive(Debug, Serialize, thiserror::Error)]
#[error("the game with seed {seed} failed after {answers} answers: {error}")]
pub struct Failure {
    pub seed: u64,
    pub answers: u64,
    pub error: String,
}

/// Any card that can take effect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Card {
    Action(ActionCard),
    Event(Event),
    Crisis(Crisis),
    Agenda(HiddenAgenda),
    Historical(HistoricalEvent),
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Action(card) => f.write_str(&card.id),
            Card::Event(card) if card.set == EventSet::Alternative => {
                write!(f, "alternative-event/{}", card.id)
            }
            Card::Event(card) => write!(f, "event/{}", card.id),
            Card::Crisis(card) => write!(f, "crisis/{}", card.id),
            Card::Historical(card) => write!(f, "historical-event/{}", card.id),
            Card::Agenda(card) => write!(f, "agenda/{}", card.id),
        }
    }
}

/// Sums over any number of games.
#[derive(Default)]
pub struct Tally {
    pub decisions: u64,
    pub failures: Vec<Failure>,
    finished: u32,
    elections: i64,
    waits: EnumMap<WaitCause, i64>,
    wins: EnumMap<Role, u32>,
    points: EnumMap<Role, i64>,
    companies: EnumMap<Role, i64>,
    played: BTreeMap<Card, u64>,
    last_game: Option<Game>,
}

impl Tally {
    pub fn notice(&mut self, facts: &[Fact]) {
        for fact in facts {
            self.elections += i64::from(matches!(fact, Fact::ElectionHeld { .. }));
            let card = match *fact {
                Fact::CardPlayed(card) => Card::Action(card),
                Fact::EventAnswered(card) => Card::Event(card),
                Fact::CrisisFollowed(card) => Card::Crisis(card),
                Fact::HistoricalEventHappened { card, .. } => Card::Historical(card),
                Fact::AgendaRevealed(card) => Card::Agenda(card),
                _ => continue,
            };
            *self.played.entry(card).or_default() += 1;
        }
    }

    pub fn finish(&mut self, game: &Game, waits: &EnumMap<WaitCause, u32>) {
        self.finished += 1;
        waits.iter().for_each(|(cause, &count)| self.waits[cause] += i64::from(count));
        for standing in game.standings() {
            self.wins[standing.role] += u32::from(standing.winner);
            self.points[standing.role] += i64::from(standing.vp.0);
            self.companies[standing.role] += i64::from(game.board().company_count(standing.role));
        }
        self.last_game = Some(game.clone());
    }

    pub fn merge(mut self, later: Tally) -> Tally {
        self.decisions += later.decisions;
        self.failures.extend(later.failures);
        self.finished += later.finished;
        self.elections += later.elections;
        later.waits.into_iter().for_each(|(cause, count)| self.waits[cause] += count);
        later.wins.into_iter().for_each(|(role, wins)| self.wins[role] += wins);
        later.points.into_iter().for_each(|(role, points)| self.points[role] += points);
        later.companies.into_iter().for_each(|(role, count)| self.companies[role] += count);
        for (card, times) in later.played {
            *self.played.entry(card).or_default() += times;
        }
        Tally { last_game: later.last_game.or(self.last_game), ..self }
    }

    fn mean(&self, sum: i64) -> f64 {
        sum as f64 / f64::from(self.finished.max(1))
    }

    fn mean_waits(&self) -> f64 {
        self.mean(self.waits.values().sum())
    }
}

pub struct Report {
    pub(super) simulation: Simulation,
    pub(super) tally: Tally,
    pub(super) took: Duration,
}

impl Report {
    pub fn failures(&self) -> &[Failure] {
        &self.tally.failures
    }

    /// The last game that finished.
    pub fn last_game(&self) -> Option<&Game> {
        self.tally.last_game.as_ref()
    }

    pub fn json(&self) -> Value {
        let Report { simulation, tally, took } = self;
        let roles = simulation.seats.taken().map(|(role, _)| {
            let mean_score = tally.mean(tally.points[role]);
            let (wins, companies) = (tally.wins[role], tally.mean(tally.companies[role]));
            (
                role.id(),
                json!({ "wins": wins, "mean_score": mean_score, "mean_companies": companies }),
            )
        });
        let played = tally.played.iter().map(|(card, times)| (card.to_string(), times));
        json!({
            "games": simulation.games,
            "finished": tally.finished,
            "decisions": tally.decisions,
            "seconds": took.as_secs_f64(),
            "waits": tally.mean_waits(),
            "waits_by_cause": tally.waits.map(|_, sum| tally.mean(sum)),
            "elections": tally.mean(tally.elections),
            "roles": roles.collect::<BTreeMap<_, _>>(),
            "played": played.collect::<BTreeMap<_, _>>(),
            "failures": tally.failures,
        })
    }

    /// Every card that these seats and modules bring into a game.
    fn cards_in_use(&self) -> Vec<Card> {
        let setup = self.simulation.setup();
        let modules = setup.modules;
        let mut cards = Vec::new();
        for role in Role::ALL.into_iter().filter(|&it| setup.seats[it] == Some(SeatKind::Player)) {
            cards.extend(ActionCard::deck(role, modules).dedup().map(Card::Action));
            cards.extend(Event::deck(modules).filter(|_| role == Role::State).map(Card::Event));
            cards.extend(
                HiddenAgenda::of(role).filter(|_| modules.hidden_agendas).map(Card::Agenda),
            );
        }
        cards.extend(Crisis::all().filter(|_| modules.crisis_response).map(Card::Crisis));
        cards.extend(
            HistoricalEvent::all().filter(|_| modules.historical_events).map(Card::Historical),
        );
        cards
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A longer list would say only that the run was short.
        const MOST_LISTED: usize = 20;
        let Report { simulation, tally, took } = self;
        let (finished, games, decisions) = (tally.finished, simulation.games, tally.decisions);
        writeln!(f, "{finished} of {games} games finished: {decisions} decisions in {took:.1?}.")?;

        writeln!(f, "\n{:<12}{:<15}{:>7}{:>12}", "Role", "Seat", "Wins", "Mean score")?;
        for (role, seat) in simulation.seats.taken() {
            let (wins, score) = (tally.wins[role], tally.mean(tally.points[role]));
            writeln!(f, "{:<12}{:<15}{wins:>7}{score:>12.1}", role.id(), seat.id())?;
        }

        let (elections, waits) = (tally.mean(tally.elections), tally.mean_waits());
        writeln!(f, "\nPer game: {elections:.1} elections and {waits:.1} waits.")?;
        let mut causes =
            tally.waits.iter().map(|(it, &sum)| format!("{it} {:.1}", tally.mean(sum)));
        writeln!(f, "Waits by cause: {}.", causes.join(", "))?;

        let cards = self.cards_in_use();
        let missed = cards.iter().filter(|card| !tally.played.contains_key(card)).collect_vec();
        write!(f, "{} of {} cards took effect", cards.len() - missed.len(), cards.len())?;
        if (1..=MOST_LISTED).contains(&missed.len()) {
            write!(f, ", all but {}", missed.iter().join(", "))?;
        }
        write!(f, ".")
    }
}
