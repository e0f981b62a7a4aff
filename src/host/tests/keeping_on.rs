//! What keeps a game moving: nudges, a deadline, the next game, invitations and Hints.

use super::people::*;
use super::*;
use crate::present::controls::{ConsentControl, RemindersControl, SeatsControl};
use crate::table::{Away, Interval, UserId};
use Role::{Capitalist, Working};

fn with_deadline(hours: u32) -> Room {
    let room = Room::started(2);
    let deadline = Key::of(&Some(Interval::hours(hours))).to_string();
    room.press(Capitalist, ConsentControl::ProposeDeadline, vec![deadline]);
    assert_eq!(room.table().deadline(), None);
    room.agree(Working);
    room
}

fn is_warned(room: &Room, hour: i64) -> bool {
    call_to(&room.at_hour(hour), Working, "The table's deadline is").is_some()
}

fn awaited(room: &Room) -> Role {
    room.table().awaited().next().unwrap().role
}

#[test]
fn a_player_can_nudge_once_in_a_while_and_not_into_quiet_hours() {
    let room = Room::started(2);
    let nudge = |role| room.tap(role, RemindersControl::Nudge);
    let is_nudged = |hour| call_to(&room.at_hour(hour), Working, "asked me to remind").is_some();
    room.sleep(Working, 6, 10);
    assert_says(&nudge(Working), "nobody else");
    assert_says(
        &room.ask(&Request::new(STRANGER, PLACE), press(RemindersControl::Nudge)),
        "Only the people",
    );
    nudge(Capitalist);
    assert!(is_nudged(0));
    assert_says(&nudge(Capitalist), "nudge again");
    assert!(!is_nudged(7));
    nudge(Capitalist);
    assert_eq!([7, 9, 11, 12].map(is_nudged), [false, false, true, false]);
}

#[test]
fn after_a_warning_the_computer_takes_one_turn_and_the_seat_stays() {
    let room = with_deadline(12);
    assert_eq!([8, 10].map(|hour| is_warned(&room, hour)), [false, true]);
    room.at_hour(12);
    assert_eq!(awaited(&room), Working, "a late warning leaves its full three hours");

    assert!(call_to(&room.at_hour(14), Working, "The seat is still yours").is_some());
    let table = room.table();
    assert_eq!(awaited(&room), Capitalist);
    assert!(!table.seat(Working).unwrap().played_by_computer());
}

#[test]
fn pauses_and_quiet_hours_do_not_count_toward_a_deadline() {
    let room = with_deadline(12);
    room.sleep(Working, 1, 5);
    room.set_clock(7);
    room.command(Capitalist, "game pause", Arguments::default());
    room.at_hour(12);
    room.command(Capitalist, "game resume", Arguments::default());
    // Three hours have counted, and the warning comes after nine.
    assert_eq!([17, 19].map(|hour| is_warned(&room, hour)), [false, true]);
}

#[test]
fn deadlines_do_not_play_out_a_game_that_everyone_has_left() {
    let room = with_deadline(6);
    (1..40).for_each(|step| drop(room.at_hour(step * 7)));
    let turn = room.table().game().unwrap().board().turn.unwrap();
    assert!(turn.number <= 2 && room.table().game().unwrap().board().round == 1);
}

/// A second game, which waits for the Working Class's person, in their DM.
fn solo(room: &Room) {
    let user = local_user(Working);
    let mut options = typed([("role", "working"), ("name", "Solo")]);
    options.0.insert("players".into(), Argument::Integer(2));
    room.ask(&Request::new(user, dm(user)), command("game solo", options));
}

#[test]
fn after_a_move_the_panel_offers_my_next_waiting_game() {
    let room = Room::started(2);
    solo(&room);
    let offers = |panel: Screen| labels(&panel).contains(&"Next: Solo (game 2)");
    assert!(!offers(room.tap(Working, TurnControl::Panel)));
    assert!(offers(room.take_turn(Working)));
    assert!(!offers(room.take_turn(Capitalist)));
}

#[test]
fn away_in_a_dm_covers_all_my_games_until_a_day() {
    let room = Room::started(2);
    solo(&room);
    let from_dm = Request::new(local_user(Working), dm(local_user(Working)));
    let absences = || {
        [1, 2].map(|id| room.host.games.read(GameId(id)).unwrap().table.seat(Working).unwrap().away)
    };
    assert_says(
        &room.ask(&from_dm, command("away", typed([("for", "until soon")]))),
        "until Monday",
    );
    room.ask(&from_dm, command("away", typed([("for", "until Monday")])));
    for away in absences() {
        let Some(Away::Until(end)) = away else { panic!("{away:?}") };
        assert_eq!(end.strftime("%A %H:%M").to_string(), "Monday 09:00");
    }
    room.ask(&from_dm, press(SeatsControl::ComeBackEverywhere));
    assert_eq!(absences(), [None, None]);
}

#[test]
fn a_lobby_and_an_open_seat_invite_by_name_and_are_listed_on_their_server() {
    let guest = || ("invite".to_owned(), Argument::Person(Account { id: STRANGER, is_bot: false }));
    let invitation = |room: &Room| {
        let post = room.mail().into_iter().find(|it| it.screen.pings == [STRANGER])?;
        Some(labels(&post.screen).join(", "))
    };
    let listed = |room: &Room, place| {
        text_of(&room.ask(&Request::new(UserId(51), place), command("games", Arguments::default())))
    };

    let lobby = Room::empty(1);
    let options = [guest(), ("players".into(), Argument::Integer(2))];
    lobby.command(Working, "game new", Arguments(options.into()));
    lobby.tap(Working, LobbyControl::Seat(Working));
    assert_eq!(invitation(&lobby).unwrap(), "Play the Capitalist Class");
    assert!(listed(&lobby, PLACE).contains(&format!("{} · Capitalist", PLACE.link())));
    assert!(!listed(&lobby, Place { guild: Some(GuildId(2)), ..PLACE }).contains("Open seats"));

    let game = Room::started(2);
    let invite = || game.press(Capitalist, SeatsControl::Invite, vec![STRANGER.to_string()]);
    invite();
    assert_eq!(invitation(&game), None);
    assert!(!listed(&game, PLACE).contains("Open seats"));
    game.command(Working, "game handover", Arguments::default());
    invite();
    assert_eq!(invitation(&game).unwrap(), "Play the Working Class");
    assert!(listed(&game, PLACE).contains("Working (under way)"));
}

#[test]
fn a_table_can_agree_to_hints_later() {
    let room = Room::started(2);
    assert_eq!(labels(&room.tap(Working, ConsentControl::TableRules)), ["Propose Hints"]);
    room.tap(Working, ConsentControl::ProposeHints);
    assert!(!room.table().options().hints);
    room.agree(Capitalist);
    assert!(room.table().options().hints);
}
