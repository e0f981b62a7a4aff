//! Reminders, quiet hours and pauses, on a clock that the tests move.

use jiff::{Timestamp, ToSpan, civil::Weekday, tz::TimeZone};
use serde_json::json;

use super::{DISCARD, Game, hours};
use crate::loopback::Discord;

const REMINDER: &str = "The wait began";

#[test]
fn only_the_awaited_player_is_reminded_and_only_once_after_downtime() {
    let discord = Discord::start();
    let game = Game::start_with(&discord, json!({ "players": 2, "name": "Friday" }));
    let [ada, bo] = &game.players[..] else { unreachable!() };
    discord.advance(hours(23));
    assert!(game.posts_saying(REMINDER).is_empty());

    discord.stop_bot();
    discord.advance(hours(100));
    discord.start_bot();

    let [reminder] = &game.posts_saying(REMINDER)[..] else { panic!("{:?}", game.posts()) };
    reminder.assert_says("Friday").assert_says("to play");
    assert!(reminder.pings(ada.id) && !reminder.pings(bo.id) && reminder.offers("Play"));
    ada.press(reminder, "Snooze 4 hours");
    discord.advance(hours(4));
    assert_eq!(game.posts_saying(REMINDER).len(), 2);
    discord.advance(hours(24));
    assert_eq!(game.posts_saying(REMINDER).len(), 3);
}

#[test]
fn a_step_within_a_draft_puts_the_reminder_off() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    discord.advance(hours(20));
    game.play(&game.players[0], &["Pressure"]);

    discord.advance(hours(23));
    assert!(game.posts_saying(REMINDER).is_empty());
    discord.advance(hours(2));
    assert_eq!(game.posts_saying(REMINDER).len(), 1);
    game.play(&game.players[0], &[DISCARD]);
}

#[test]
fn the_pace_is_the_tables_and_a_person_may_be_called_by_dm() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let pace = |every| ada.command(game.channel, "game pace", json!({ "every": every }));
    let calls = || discord.posts(bo.dm()).iter().filter(|dm| dm.offers("Play")).count();
    pace("soonish").assert_says("could not read");
    pace("90 minutes").assert_says("1 hour 30 minutes");
    bo.command(bo.dm(), "settings", json!({ "notify": "dm" }));
    discord.restart();

    game.pass(ada);
    assert!(game.awaits(bo) && !game.prompt().pings(bo.id));
    assert_eq!(calls(), 1);
    discord.advance(hours(2));
    assert_eq!(calls(), 2);
    pace("off");
    discord.advance(hours(72));
    assert_eq!((calls(), game.posts_saying(REMINDER).len()), (2, 0));
}

/// 23:00 in Berlin on the eve of the next night in which its clocks go forward.
fn eve_of_summer_time(now: Timestamp) -> Timestamp {
    let berlin = TimeZone::get("Europe/Berlin").unwrap();
    let march = jiff::civil::date(berlin.to_datetime(now).year() + 1, 3, 1);
    let eve = march.nth_weekday_of_month(-1, Weekday::Sunday).unwrap() - 1.day();
    berlin.to_timestamp(eve.at(23, 0, 0, 0)).unwrap()
}

#[test]
fn quiet_hours_silence_a_notice_and_hold_reminders_across_a_clock_change() {
    let discord = Discord::start();
    discord.advance(eve_of_summer_time(discord.now()).duration_since(discord.now()));
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let suggested = bo.suggestions(bo.dm(), "settings", "time_zone", "berl");
    assert!(suggested[0].starts_with("Europe/Berlin, now 2"), "{suggested:?}");
    bo.command(bo.dm(), "settings", json!({ "time_zone": "IST" })).assert_says("Asia/Kolkata, now");
    bo.command(bo.dm(), "settings", json!({ "time_zone": "Berlin", "quiet_hours": "10pm to 8am" }))
        .assert_says("22:00 to 08:00");
    ada.command(game.channel, "game pace", json!({ "every": "2h" }));

    game.pass(ada);
    assert!(game.prompt().is_silent() && game.prompt().pings(bo.id));

    // The night is an hour short, so 08:00 comes after eight hours and not nine.
    discord.advance(hours(7));
    discord.restart();
    assert!(game.posts_saying(REMINDER).is_empty());
    discord.advance(hours(1) + hours(1) / 60);
    assert!(!game.last_post().assert_says(REMINDER).is_silent());
}

#[test]
fn a_sleeper_called_along_with_someone_awake_is_called_silently_and_reminded_later() {
    let discord = Discord::start();
    discord.advance(eve_of_summer_time(discord.now()).duration_since(discord.now()));
    let game = Game::start_with(&discord, json!({ "players": 3, "quick_table": true }));
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    cy.command(cy.dm(), "settings", json!({ "time_zone": "Berlin", "quiet_hours": "22-8" }));

    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);
    assert!(game.prompt().pings(bo.id) && game.awaits(cy) && !game.prompt().pings(cy.id));
    let [call] = &game.posts_saying("is waiting for you")[..] else { panic!("{:?}", game.posts()) };
    assert!(call.pings(cy.id) && call.is_silent());
    game.play(bo, &["For"]);

    // A day later it is night again, so the reminder waits for the morning.
    discord.advance(hours(25));
    assert!(game.posts_saying(REMINDER).is_empty());
    discord.advance(hours(8));
    let reminder = game.last_post();
    assert!(reminder.assert_says(REMINDER).pings(cy.id) && !reminder.is_silent());
}

#[test]
fn after_two_weeks_a_game_says_so_once_and_wakes_with_the_next_move() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    discord.advance(hours(14 * 24 + 1));
    game.last_post().assert_says("I will stop reminding");
    let posts = game.posts().len();

    discord.restart();
    discord.advance(hours(30 * 24));
    assert_eq!(game.posts().len(), posts);

    game.pass(&game.players[0]);
    discord.advance(hours(25));
    assert!(game.last_post().assert_says(REMINDER).pings(game.players[1].id));
}

#[test]
fn a_paused_game_neither_moves_nor_reminds() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    game.run(bo, "game pause");
    discord.restart();
    discord.advance(hours(20 * 24));

    game.last_post().assert_says("The game is paused");
    assert!(!game.run(ada, "play").offers("move:"));
    game.run(bo, "game resume");
    assert!(game.last_post().assert_says("resumed").pings(ada.id));
    assert!(game.run(ada, "play").offers("move:"));
}
