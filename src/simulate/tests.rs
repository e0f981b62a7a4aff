use serde_json::Value;

use super::seats::BadSeats;
use super::table::SimulatedTable;
use super::waits::WaitCause;
use super::*;
use crate::engine::{Cause, Decision, Fact, Game, Money, Purse, Role};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn simulation(seats: &str, games: u32) -> Simulation {
    Simulation {
        games,
        seats: seats.parse().unwrap(),
        seed: 7,
        modules: Modules::default(),
        quick_table: false,
        orders: false,
        plans: Default::default(),
        check: true,
        effort: Some(Effort(10)),
    }
}

fn json(simulation: Simulation) -> Value {
    let mut json = simulation.run(|| ()).unwrap().json();
    assert_eq!(json["failures"], Value::Array(Vec::new()));
    json["seconds"].take();
    json
}

const TWO: &str = "working=random,capitalist=random";

#[test]
fn a_seed_repeats_a_run_and_each_game_in_it() {
    let both = json(simulation(TWO, 2));
    let first = json(simulation(TWO, 1));
    let second = json(Simulation { seed: 8, ..simulation(TWO, 1) });

    let decisions = |run: &Value| run["decisions"].as_u64().unwrap();
    assert_eq!(both, json(simulation(TWO, 2)));
    assert_eq!(decisions(&both), decisions(&first) + decisions(&second));
    assert_ne!(first, second);
}

#[test]
fn the_report_counts_winners_turns_and_cards() {
    let run = json(simulation(TWO, 3));

    assert_eq!(run["finished"], 3);
    let roles = run["roles"].as_object().unwrap();
    assert_eq!(Vec::from_iter(roles.keys()), ["capitalist", "working"]);
    assert_eq!(roles.values().map(|role| role["wins"].as_u64().unwrap()).sum::<u64>(), 3);
    assert!(run["waits"].as_f64().unwrap() >= 50.0);
    let played = run["played"].as_object().unwrap();
    let decks = played.keys().map(|key| key.split_once('/').unwrap().0);
    assert_eq!(itertools::Itertools::dedup(decks).collect::<Vec<_>>(), ["capitalist", "working"]);
}

#[test]
fn every_kind_of_seat_finishes_a_checked_game() {
    for seats in ["working=computer,capitalist=automa", "working=automa-simple,capitalist=automa"] {
        assert_eq!(json(simulation(seats, 1))["finished"], 1, "{seats}");
    }
}

#[test]
fn an_automas_turns_count_as_waits() {
    let run = json(simulation("working=automa,capitalist=automa", 1));

    // Of the 50 turns, only those that follow the same role's own side in a vote need no wait.
    assert!((25.0..=50.0).contains(&run["waits_by_cause"]["turn"].as_f64().unwrap()));
}

#[test]
fn standing_orders_take_away_the_waits_for_sides() {
    let plain = json(simulation(TWO, 1));
    let ordered = json(Simulation { orders: true, ..simulation(TWO, 1) });

    assert!(plain["waits_by_cause"]["side"].as_f64().unwrap() > 0.0);
    assert_eq!(ordered["waits_by_cause"]["side"], 0.0);
}

#[test]
fn mistyped_seats_say_what_is_wrong() {
    let error = |text: &str| text.parse::<Seats>().unwrap_err();

    assert_eq!(error("working"), BadSeats::Form);
    assert_eq!(error("king=random"), BadSeats::Role("king".into()));
    assert_eq!(error("state=clever"), BadSeats::Kind("clever".into()));
    assert_eq!(error("state=random, State=computer"), BadSeats::Twice("state"));
    let impossible = simulation("working=random,middle=random", 1);
    assert_eq!(impossible.run(|| ()).err(), Some(SetupError::Roles));
}

#[test]
fn the_books_catch_money_that_moves_without_a_fact() {
    let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
    let mut board = game.board().clone();
    board[Role::Working].money += Money(5);
    let to = Purse::Of(Role::Working);
    let paid = Fact::Paid { from: Purse::Supply, to, amount: Money(5), cause: Cause::Fix };

    let unexplained = Books::open(game.board()).reconcile(&[], &board).unwrap_err();

    assert_eq!(unexplained.to_string(), "the facts put Money(Working) at 30, but the board has 35");
    assert_eq!(Books::open(game.board()).reconcile(&[paid], &board), Ok(()));
}

#[test]
fn orders_take_over_the_routine_questions() {
    let mut table = SimulatedTable::new(Setup::for_players(4), 3, true).unwrap();
    let (mut chance, mut sides) = (ChaCha8Rng::seed_from_u64(3), 0);
    while let Some(Decision { id, answers, .. }) = table.next_decision().cloned() {
        let facts = table.answer(id, *answers.choose(&mut chance).unwrap()).unwrap();
        sides += facts.iter().filter(|fact| matches!(fact, Fact::Declared { .. })).count();
    }
    let waits = table.waits();
    assert!(sides > 20 && waits[WaitCause::Turn] > 80);
    assert_eq!(
        [WaitCause::Side, WaitCause::Bid, WaitCause::Market, WaitCause::Repricing]
            .map(|it| waits[it]),
        [0; 4]
    );
}

#[test]
fn plans_spare_waits_for_turns_and_keep_the_books() {
    let plans = enum_map::EnumMap::from_fn(|_| true);
    let turns = |report: serde_json::Value| report["waits_by_cause"]["turn"].as_f64().unwrap();
    let planned = json(Simulation { orders: true, plans, ..simulation(TWO, 1) });
    assert_eq!(planned["finished"], 1, "{planned}");
    // Two seats take 50 turns, and without plans each is a wait.
    assert!(turns(planned) < 45.0);
}
