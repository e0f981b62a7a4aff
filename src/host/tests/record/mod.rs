//! What is kept of a game for good.

mod looking_back;

use itertools::Itertools;
use jiff::SignedDuration;

use super::*;
use crate::engine::{Action, Answer, Setup};
use crate::present::controls::{ConsentControl, ForgetControl};
use crate::table::{PersonalResult, Source};
use Role::{Capitalist, Working};

fn played_out(name: &str) -> (Room, Recording) {
    let recording = Recording::read(name);
    let room = Room::dealt(&recording);
    for (role, line) in &recording.lines {
        room.give(*role, line);
    }
    room.mail();
    (room, recording)
}

fn two_players() -> Room {
    Room::dealt(&Recording { setup: Setup::for_players(2), ..Recording::read("two") })
}

fn apply_pressure(room: &Room, role: Role) {
    let pressure = Answer::Action(Action::PoliticalPressure);
    room.give(role, &serde_json::json!(pressure));
    room.give(role, &serde_json::json!(room.table().decision_of(role).unwrap().answers[0]));
    room.give(role, &serde_json::json!(Answer::EndTurn));
}

fn results(room: &Room) -> Vec<PersonalResult> {
    let table = room.table();
    table.results(&room.host.games.moves(GAME, table.lengths().moves).unwrap())
}

#[test]
fn every_turn_of_a_finished_game_can_be_shown_to_each_role_and_survives_an_export() {
    let (room, _) = played_out("three-modules-automas");
    let archive = room.host.games.archive(room.host.games.read(GAME).unwrap()).unwrap();
    let archive = Archive::parse(&serde_json::to_string(&archive).unwrap()).unwrap();
    let copy = room.host.games.import(archive).unwrap();

    let expected = itertools::iproduct!(1..=5, 1..=5, Role::CLASSES);
    for (number, (round, turn, role)) in (0..).zip(expected) {
        let game = room.host.games.turn(GAME, number).unwrap().unwrap();
        let (board, now) = (game.board(), game.board().turn.unwrap());
        assert_eq!((board.round, now.number, now.role), (round, turn, role));
        // Seven cards at the start of a round, and one fewer after each turn.
        let played = turn - 1;
        assert_eq!(game.view(Some(Capitalist)).hand().len() as u32, 7 - played);
        assert_eq!(room.host.games.turn(copy, number).unwrap(), Some(game));
    }
    assert_eq!(room.host.games.turn(GAME, 75).unwrap(), None);
}

#[test]
fn a_move_is_recorded_with_its_time_its_person_and_its_wait() {
    let room = two_players();
    apply_pressure(&room, Working);
    room.set_clock(3);
    room.give(Capitalist, &serde_json::json!(Answer::Action(Action::Lobby)));
    room.press(
        Capitalist,
        TurnControl::Back(room.table().decision_of(Capitalist).unwrap().id),
        vec![],
    );
    room.set_clock(5);
    apply_pressure(&room, Capitalist);

    let [first, second] = &room.host.games.moves(GAME, 9).unwrap()[..] else { panic!() };
    assert_eq!((second.role, second.source), (Capitalist, Source::Person));
    assert_eq!(second.person, Some(local_user(Capitalist)));
    let hours = |time: SignedDuration| time.as_hours();
    assert_eq!([second.at.duration_since(first.at), second.waited.unwrap()].map(hours), [5, 5]);
}

#[test]
fn what_an_undo_cancelled_is_struck_in_the_log_and_counts_nowhere_else() {
    let room = two_players();
    apply_pressure(&room, Working);
    let undo_point = Key::of(&room.table().rewinds()[0].checkpoint).to_string();
    room.press(Working, ConsentControl::Undo, vec![undo_point]);

    let log = text_of(&room.command(Working, "log", Arguments::default()));
    let recap = text_of(&room.command(Capitalist, "play", Arguments::default()));
    assert!(log.contains("~~The Working Class applies political pressure.~~"), "{log}");
    assert!(recap.contains("Undo") && !recap.contains("pressure"), "{recap}");
    assert_eq!(room.table().lengths().turns, 1);

    apply_pressure(&room, Working);
    room.host
        .games
        .change(GAME, |change| {
            change.table.abandon();
            Ok(())
        })
        .unwrap();
    let moves =
        results(&room).iter().map(|it| (it.role, it.own_moves, it.seat_moves)).collect_vec();
    assert_eq!(moves, [(Working, 1, 1), (Capitalist, 0, 0)]);
}

#[test]
fn a_finished_game_gives_each_person_a_result_stays_small_and_can_forget_them() {
    let (room, recording) = played_out("four");
    let copy = room.folder.path().join("copy.sqlite");
    crate::store::backup(&room.folder.path().join("games.sqlite"), &copy).unwrap();
    assert!(copy.metadata().unwrap().len() < 380_000, "300 kB, and the empty tables");
    for result in results(&room) {
        assert_eq!(result.vp.0, recording.scores[result.role.id()]);
        assert!(result.own_moves >= 25 && result.own_moves == result.seat_moves);
    }

    room.press(Working, ForgetControl::Forget, Vec::new());

    let roles = results(&room).iter().map(|result| result.role).collect_vec();
    assert_eq!(roles, Role::ALL[1..]);
}
