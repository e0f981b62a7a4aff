//! The bot makes no sound at night, says which game it means, and lets nobody flood a channel.

use super::people::*;
use super::*;
use crate::present::controls::{ConsentControl, LookupControl, SeatsControl};
use crate::present::lookup::Link;
use crate::reference::Topic;
use crate::store::Lane;
use Role::{Capitalist, Middle, Working};

#[test]
fn no_hand_vote_offer_or_rematch_sounds_in_quiet_hours() {
    let room = Room::lobby(3);
    room.sleep(Capitalist, -1, 5);
    let sleeper = local_user(Capitalist);
    let assert_silent_call = |words| {
        let mail = room.mail();
        let mut calls = mail
            .iter()
            .filter(|it| it.lane == Lane::Person(sleeper) || it.screen.pings.contains(&sleeper));
        assert!(calls.all(|it| it.screen.silent), "{words}");
        assert!(call_to(&mail, Capitalist, words).is_some(), "{words}");
        mail
    };

    room.tap(Working, LobbyControl::Start);
    assert_silent_call("you are the");
    room.tap(Working, ConsentControl::ProposeEnd);
    let mail = assert_silent_call("end the game");
    assert!(!call_to(&mail, Middle, "end the game").unwrap().screen.silent);
    room.ask(&moderator(STRANGER, PLACE), press(SeatsControl::OpenSeat(Capitalist)));
    assert_silent_call("your seat is on offer");
    room.agree(Middle);
    room.tap(Working, LobbyControl::Rematch);
    assert_silent_call("I agree");
}

#[test]
fn the_opener_of_a_lobby_that_cannot_be_posted_is_told_which_and_why() {
    let room = Room::empty(1);
    room.command(Working, "game new", typed([("name", "Friday")]));
    for letter in room.host.store().letters(Lane::Channel(PLACE.channel), 9).unwrap() {
        room.host.bounce(&letter).unwrap();
    }
    assert_says(&call_to(&room.mail(), Working, "I cannot post in").unwrap().screen, "**Friday**");
}

#[test]
fn games_with_long_names_that_begin_alike_can_be_told_apart() {
    let (room, user) = (Room::empty(1), local_user(Working));
    for number in [1, 2] {
        let name = format!("{} {number}", "The long winter league".repeat(3));
        let mut options = typed([("role", "working"), ("name", &name)]);
        options.0.insert("players".into(), Argument::Integer(2));
        let place = Place { channel: ChannelId(number), ..PLACE };
        room.ask(&Request::new(user, place), command("game solo", options));
    }
    let list = room.command(Working, "games", Arguments::default());
    let [first, second] = labels(&list)[..] else { panic!("{:?}", labels(&list)) };
    assert_ne!(first, second);
}

#[test]
fn a_button_pressed_away_from_its_game_seats_nobody() {
    let room = Room::lobby(2);
    room.tap(Capitalist, LobbyControl::Leave);
    let elsewhere = Request::new(STRANGER, Place { channel: ChannelId(11), ..PLACE });
    assert_says(&room.ask(&elsewhere, press(LobbyControl::RandomSeat)), "no longer played here");
    assert_eq!(room.table().vacancies(), [Capitalist]);
}

#[test]
fn forty_public_answers_or_invitations_reach_the_channel_twelve_times() {
    let room = Room::empty(1);
    room.command(Working, "game new", Arguments::default());
    let share = Request::new(local_user(Middle), PLACE);
    let share =
        || room.host.handle(&share, &press(LookupControl::Share(Link::Rule(Topic::Strike))));
    assert_eq!((0..40).filter(|_| matches!(share(), Response::Public(_))).count(), 12);

    for _ in 0..40 {
        room.press(Working, SeatsControl::Invite, vec![STRANGER.to_string()]);
    }
    assert_eq!(room.mail().iter().filter(|it| it.screen.pings == [STRANGER]).count(), 12);
}
