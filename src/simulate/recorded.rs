//! Whole games as files of answers in `tests/games/`, which replay to their exact final scores.
//!
//! They only guard against change. After a deliberate change to a rule,
//! `HEGEMONY_RECORD_GAMES=1 cargo test --lib recorded` records anew those that no longer replay.

use std::fmt::Write;
use std::mem::discriminant;
use std::path::PathBuf;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::Seats;
use super::seats::Seat;
use crate::engine::{Answer, Decision, Game, Modules, Role, Setup};
use crate::players::computer::{self, Effort};
use crate::players::random;
use crate::script::Script;

/// Each game's name, its seats, and whether it has every module that they allow.
const GAMES: [(&str, &str, bool); 7] = [
    ("two", "working=computer,capitalist=computer", false),
    ("two-modules-automa", "working=computer,capitalist=automa", true),
    ("three", "working=random,middle=computer,capitalist=random", false),
    ("three-modules-automas", "working=automa-simple,middle=automa,capitalist=random", true),
    ("four", "working=computer,middle=computer,capitalist=computer,state=computer", false),
    ("four-modules", "working=random,middle=random,capitalist=computer,state=computer", true),
    ("four-modules-automas", "working=automa,middle=random,capitalist=automa,state=random", true),
];

/// A file has the setup, the seed, a line for each answer or list of ticks, and the scores.
pub struct Recording {
    pub setup: Setup,
    pub seed: u64,
    pub lines: Vec<(Role, Value)>,
    pub scores: Value,
}

fn path(name: &str) -> PathBuf {
    PathBuf::from(format!("{}/tests/games/{name}.txt", env!("CARGO_MANIFEST_DIR")))
}

impl Recording {
    pub fn read(name: &str) -> Self {
        let text = std::fs::read_to_string(path(name)).unwrap();
        let entry = |line: &str| {
            let (key, json) = line.split_once(' ').unwrap();
            (key.to_owned(), serde_json::from_str::<Value>(json).unwrap())
        };
        let entries = text.lines().filter(|line| !line.starts_with('#')).map(entry).collect_vec();
        let [(_, setup), (_, seed), lines @ .., (_, scores)] = &entries[..] else { panic!() };
        let line = |(role, json): &(String, Value)| (Role::from_id(role).unwrap(), json.clone());
        Self {
            setup: serde_json::from_value(setup.clone()).unwrap(),
            seed: seed.as_u64().unwrap(),
            lines: lines.iter().map(line).collect(),
            scores: scores.clone(),
        }
    }
}

/// The answers on offer that a line names.
pub fn answers_named(decision: &Decision, line: &Value) -> Vec<Answer> {
    let find = |name: &Value| {
        let found = decision.answers.iter().find(|&&answer| written(decision, answer) == *name);
        *found.unwrap_or_else(|| panic!("{name} is no answer to {:?}", decision.question))
    };
    line.as_array().map_or_else(|| vec![find(line)], |ticks| ticks.iter().map(find).collect())
}

fn written(decision: &Decision, answer: Answer) -> Value {
    match answer {
        Answer::Alternative(id) => json!({ "alternative": decision.question.label_of(id) }),
        _ => json!(answer),
    }
}

fn give(game: &mut Game, role: Role, line: &Value) {
    let decision = game.decisions().iter().find(|decision| decision.role == role).unwrap();
    *game = Script::picking(decision, &answers_named(decision, line)).run(game, role).unwrap().game;
}

fn scores(game: &Game) -> Value {
    game.standings().iter().map(|standing| (standing.role.id(), standing.vp.0)).collect()
}

fn record(seats: Seats, all_modules: bool, seed: u64) -> String {
    let modules = Modules {
        crisis_response: all_modules,
        alternative_events: all_modules && seats.taken().count() == 4,
        hidden_agendas: all_modules,
        new_action_cards: all_modules,
        ..Modules::default()
    };
    let setup = Setup { seats: seats.kinds(), modules, quick_table: false };
    let (mut game, mut chance) = (Game::new(setup, seed).unwrap().0, ChaCha8Rng::seed_from_u64(0));
    let (mut text, mut heading) = (format!("setup {}\nseed {seed}\n", json!(setup)), String::new());
    while let Some(decision) = game.decisions().first().cloned() {
        let (board, role) = (game.board(), decision.role);
        let turn = board.turn.map_or(String::new(), |turn| format!(", turn {}", turn.number));
        let now = format!("# Round {}, {:?}{turn}\n", board.round, board.phase);
        if now != heading {
            text += &now;
            heading = now;
        }
        let plan = match seats.0[role] {
            Some(Seat::Computer(_)) => {
                computer::plan(&game.view(Some(role)), chance.random(), Effort(1500))
                    .choices()
                    .collect()
            }
            _ => Vec::from_iter(random::answer(&decision, &mut chance)),
        };
        let line = match decision.several {
            Some(_) => json!(ticks(&game, &decision, &plan)),
            None => written(&decision, plan[0]),
        };
        writeln!(text, "{} {line}", role.id()).unwrap();
        give(&mut game, role, &line);
    }
    format!("{text}scores {}\n", scores(&game))
}

/// The first answers of a plan, for as long as a person could tick them together.
fn ticks(game: &Game, decision: &Decision, plan: &[Answer]) -> Vec<Answer> {
    let alike = plan.iter().take_while(|it| discriminant(*it) == discriminant(&plan[0]));
    let offered = alike.take_while(|it| decision.answers.contains(it)).count();
    let accepted =
        |ticks: &&[Answer]| Script::picking(decision, ticks).run(game, decision.role).is_ok();
    (1..=offered).rev().map(|count| &plan[..count]).find(accepted).unwrap().to_vec()
}

fn replay(name: &str) {
    let recording = Recording::read(name);
    let (mut game, _) = Game::new(recording.setup, recording.seed).unwrap();
    for (role, line) in &recording.lines {
        give(&mut game, *role, line);
    }
    assert!(game.is_over(), "{name}");
    assert_eq!(scores(&game), recording.scores, "{name}");
}

#[test]
fn recorded_games_replay_to_their_exact_scores() {
    for ((name, seats, all_modules), seed) in GAMES.into_iter().zip(1..) {
        let renewing = std::env::var_os("HEGEMONY_RECORD_GAMES").is_some();
        if renewing && std::panic::catch_unwind(|| replay(name)).is_err() {
            std::fs::write(path(name), record(seats.parse().unwrap(), all_modules, seed)).unwrap();
        }
        replay(name);
    }
}
