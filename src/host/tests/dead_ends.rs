//! There is always a way on, or a way out.

use super::people::*;
use super::*;
use crate::present::controls::{ConsentControl, ForgetControl, RecoveryControl, SeatsControl};
use crate::store::Lane;
use crate::table::{Ending, Stage};
use Role::{Capitalist, Working};

#[test]
fn a_vote_whose_post_is_lost_comes_by_dm_on_asking_again_and_after_a_move() {
    let room = Room::started(2);
    room.tap(Working, ConsentControl::ProposeEnd);
    for letter in room.host.store().letters(Lane::Channel(PLACE.channel), 9).unwrap() {
        room.host.bounce(&letter).unwrap();
    }
    assert!(call_to(&room.mail(), Capitalist, "end the game").is_some());
    assert_eq!(labels(&room.tap(Capitalist, ConsentControl::ProposeEnd)), ["Agree", "Decline"]);

    room.command(Working, "game handover", Arguments::default());
    let there = LocalChannel { place: Place { channel: ChannelId(11), ..PLACE }, ..room.channel() };
    there.command(local_user(Working), "game move", typed([("game", "1")]));
    let mail = there.collect_mail(&[]).unwrap();
    assert!(call_to(&mail, Capitalist, "end the game").is_some());
    assert!(mail.iter().any(|it| labels(&it.screen).contains(&"Take seat")));
}

fn beyond_repair() -> Room {
    let room = Room::started(2);
    let damage = "UPDATE snapshots SET packed = x'00'; UPDATE spares SET packed = x'00'";
    let database = rusqlite::Connection::open(room.folder.path().join("games.sqlite")).unwrap();
    database.execute_batch(damage).unwrap();
    room
}

#[test]
fn a_moderator_can_end_a_game_of_which_no_save_can_be_read() {
    let (sound, room) = (Room::started(2), beyond_repair());
    let end = |room: &Room, request| room.ask(&request, press(RecoveryControl::EndUnreadable));
    assert_says(&end(&sound, moderator(STRANGER, PLACE)), "can still be read");

    assert_eq!(labels(&room.command(Working, "game end", Arguments::default())), ["End this game"]);
    assert_eq!(labels(&room.tap(Working, RecoveryControl::Rollback)), ["End this game"]);
    assert_says(&end(&room, Request::new(local_user(Working), PLACE)), "Only a moderator");
    end(&room, moderator(STRANGER, PLACE));
    assert_says(&room.command(Working, "game new", Arguments::default()), "lobby is open");
}

#[test]
fn such_a_game_does_not_keep_anyone_from_being_forgotten() {
    let room = beyond_repair();
    assert_says(&room.tap(Working, ForgetControl::Forget), "nothing stored");
    assert_eq!(room.host.store().games_naming(local_user(Working)).unwrap(), []);
}

/// The Working Class has been silent for 73 hours, and the table has lent its seat.
fn lent_by_vote(players: usize) -> Room {
    let room = Room::started(players);
    room.at_hour(73);
    room.tap(Capitalist, SeatsControl::LendSeat(Working));
    room
}

#[test]
fn a_seat_lent_by_vote_can_then_be_offered_to_a_person() {
    let room = lent_by_vote(3);
    let asked = format!("until <@{}> (Working Class) is back", local_user(Working));
    room.agree(Role::Middle);
    assert_says(
        &room.mail().iter().rfind(|it| it.screen.text.contains("Agreed")).unwrap().screen,
        &asked,
    );

    room.tap(Capitalist, SeatsControl::OpenSeat(Working));
    room.agree(Role::Middle);
    room.ask(&Request::new(STRANGER, PLACE), press(SeatsControl::TakeSeat(Working)));
    assert_eq!(room.table().seat(Working).unwrap().present(), Some(STRANGER));
}

#[test]
fn someone_silent_for_two_weeks_is_asked_about_ending_but_cannot_block_it() {
    let room = lent_by_vote(2);
    room.tap(Capitalist, ConsentControl::ProposeEnd);
    room.at_hour(14 * 24 - 1);
    assert_eq!(room.table().stage(), Stage::Playing);

    room.tap(Capitalist, ConsentControl::ProposeEnd);
    assert!(call_to(&room.mail(), Working, "end the game").is_some());
    room.at_hour(16 * 24);
    assert_eq!(room.table().stage(), Stage::Over(Ending::Abandoned));
}

#[test]
fn only_the_opener_removes_a_no_show_who_is_told() {
    let room = Room::lobby(3);
    let remove = |by| {
        let freed = Key::of(&(Capitalist, Holder::Nobody)).to_string();
        room.press(by, LobbyControl::Fill, vec![freed]);
        room.table().vacancies()
    };
    assert_eq!(remove(Role::Middle), []);
    assert_eq!(remove(Working), [Capitalist]);
    assert!(call_to(&room.mail(), Capitalist, "was freed").is_some());
}
