//! Nobody loses a seat, a secret or a game without a real chance to object.

use super::people::*;
use super::*;
use crate::present::controls::{ConsentControl, SeatsControl};
use crate::store::Lane;
use crate::table::Stage;
use Role::{Capitalist, Middle, Working};

const ELSEWHERE: Place = Place { guild: Some(GuildId(2)), channel: ChannelId(20) };

fn take_seat(room: &Room, role: Role) -> bool {
    room.ask(&Request::new(STRANGER, PLACE), press(SeatsControl::TakeSeat(role)));
    room.table().role_of(STRANGER) == Some(role)
}

#[test]
fn with_everyone_away_the_game_waits_and_then_calls_whoever_is_due_back() {
    let room = Room::started(2);
    room.go_away(Capitalist, "30 days");
    assert_says(&room.go_away(Working, "20 days"), "Everyone is away");
    let mail = room.at_hour(1);
    assert_eq!(labels(&mail.last().unwrap().screen)[..2], ["I'm back", "Let the computer finish"]);
    assert_eq!(room.table().lengths().moves, 0);

    let mail = room.at_hour(20 * 24 + 1);
    assert!(call_to(&mail, Working, "your time away is over").is_some());
    assert!(mail.iter().all(|it| !text_of(&it.screen).contains("player is back")));
    assert!(call_to(&room.at_hour(21 * 24 + 2), Working, "The wait began").is_some());
}

#[test]
fn the_computer_finishes_only_if_all_agree_and_until_someone_is_back() {
    let room = Room::started(2);
    assert_says(&room.tap(Working, ConsentControl::ProposeFinish), "not waiting for everyone");
    room.go_away(Capitalist, "30 days");
    room.go_away(Working, "30 days");
    room.tap(Working, ConsentControl::ProposeFinish);
    assert_eq!(room.table().computer_to_move(), None);
    room.agree(Capitalist);
    assert_eq!(room.table().computer_to_move(), Some(Working));

    room.go_away(Capitalist, "back");
    room.go_away(Capitalist, "1 day");
    assert_eq!(room.table().computer_to_move(), None);
}

#[test]
fn people_who_are_away_keep_their_vote_and_are_asked() {
    let room = Room::started(3);
    room.go_away(Middle, "30 days");
    room.go_away(Capitalist, "30 days");
    let mut fix = typed([("what", "working vp")]);
    fix.0.insert("by".into(), Argument::Integer(100));
    assert_says(&room.command(Working, "game fix", fix), "asked the table");
    let mail = room.mail();
    assert!([Middle, Capitalist].iter().all(|&it| call_to(&mail, it, "fix the board").is_some()));
    assert_says(&room.tap(Working, ConsentControl::ProposeEnd), "asked the table");

    room.at_hour(49);
    let table = room.table();
    assert_eq!(table.stage(), Stage::Playing);
    assert_eq!(table.game().unwrap().board().scores.total(Working).0, 0);
}

#[test]
fn replacing_takes_three_days_whatever_the_pace_and_ends_when_they_move() {
    let room = Room::started(2);
    room.command(Capitalist, "game pace", typed([("every", "5m")]));
    for hour in [1, 2, 3, 71] {
        room.at_hour(hour);
        assert_says(&room.tap(Capitalist, SeatsControl::OpenSeat(Working)), "waited 3 days");
    }
    room.at_hour(73);
    room.tap(Capitalist, SeatsControl::OpenSeat(Working));
    let mail = room.mail();
    let warning = call_to(&mail, Working, "your seat is on offer").unwrap();
    assert_eq!(warning.lane, Lane::Person(local_user(Working)));

    room.begin_turn(Working);
    assert!(!take_seat(&room, Working));
    assert_says(&room.tap(Capitalist, SeatsControl::OpenSeat(Working)), "waited 3 days");
}

#[test]
fn a_pause_is_no_waiting_and_an_objection_starts_the_three_days_again() {
    let room = Room::started(2);
    let open = || room.tap(Capitalist, SeatsControl::OpenSeat(Working));
    room.command(Capitalist, "game pause", Arguments::default());
    room.at_hour(100);
    assert_says(&open(), "waited 3 days");
    room.command(Capitalist, "game resume", Arguments::default());
    assert_says(&open(), "waited 3 days");

    room.at_hour(173);
    assert_says(&open(), "Done");
    room.tap(Working, SeatsControl::KeepSeat(Working));
    assert_says(&open(), "waited 3 days");
    assert!(!take_seat(&room, Working));
}

#[test]
fn the_seat_of_someone_on_holiday_is_safe_until_their_date_or_for_two_weeks() {
    let room = Room::started(2);
    room.go_away(Capitalist, "30 days");
    assert_says(&room.tap(Working, SeatsControl::OpenSeat(Capitalist)), "would be back");

    room.command(Capitalist, "away", Arguments::default());
    room.tap(Working, SeatsControl::OpenSeat(Capitalist));
    assert!(call_to(&room.at_hour(13 * 24), Capitalist, "You can stop that").is_some());
    assert!(!take_seat(&room, Capitalist));
    room.at_hour(14 * 24 + 1);
    assert!(take_seat(&room, Capitalist));
}

#[test]
fn a_newcomer_is_not_bound_by_the_last_holders_vote() {
    let room = Room::started(3);
    room.tap(Working, ConsentControl::ProposeHints);
    room.agree(Middle);
    room.command(Middle, "game handover", Arguments::default());
    assert!(take_seat(&room, Middle));
    assert!(room.table().motions().is_empty());
}

#[test]
fn moving_to_another_server_takes_consent_and_gives_its_moderators_no_power() {
    let room = Room::started(2);
    let owner = Request { manages_server: true, ..moderator(local_user(Working), ELSEWHERE) };
    let place = || room.host.games.read(GAME).unwrap().place;
    room.ask(&owner, command("game move", typed([("game", "1")])));
    assert_eq!(place(), PLACE);
    let mail = room.mail();
    let request = call_to(&mail, Capitalist, "move the game").unwrap();
    assert_eq!(request.lane, Lane::Person(local_user(Capitalist)));

    room.agree(Capitalist);
    assert_eq!(place(), ELSEWHERE);
    assert_says(&room.ask(&owner, press(SeatsControl::OpenSeat(Capitalist))), "waited 3 days");
    room.ask(&owner, press(ConsentControl::EndNow));
    assert_eq!(room.table().stage(), Stage::Playing);
}

#[test]
fn nor_does_a_move_within_the_server_empower_the_moderator_of_one_channel() {
    let room = Room::started(2);
    let own_channel = moderator(STRANGER, Place { channel: ChannelId(11), ..PLACE });
    room.ask(&own_channel, command("game move", typed([("game", "1")])));
    room.ask(&own_channel, press(SeatsControl::OpenSeat(Capitalist)));
    assert!(!take_seat(&room, Capitalist));

    room.ask(&Request { manages_server: true, ..own_channel }, press(ConsentControl::EndNow));
    assert_ne!(room.table().stage(), Stage::Playing);
}

#[test]
fn a_rematch_calls_the_others_and_waits_for_them() {
    let room = Room::started(2);
    room.ask(&moderator(STRANGER, PLACE), press(ConsentControl::EndNow));
    room.mail();
    room.tap(Working, LobbyControl::Rematch);
    assert!(call_to(&room.mail(), Capitalist, "I agree").is_some());

    let press = |role, control: LobbyControl| {
        room.channel().press(local_user(role), &Control::from(control).id(GameId(2)), Vec::new());
        room.host.games.read(GameId(2)).unwrap().table.stage()
    };
    assert_eq!(press(Working, LobbyControl::Start), Stage::Lobby);
    press(Capitalist, LobbyControl::Confirm);
    assert_eq!(press(Working, LobbyControl::Start), Stage::Playing);
}
