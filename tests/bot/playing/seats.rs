//! Seats that change hands, and games that change channels.

use serde_json::json;

use super::{Game, hours};
use crate::loopback::Discord;

#[test]
fn a_seat_handed_over_takes_its_secrets_along() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let (ada, eve, zed) = (&game.players[0], discord.person("eve"), discord.person("zed"));
    let old_panel = game.run(ada, "play");
    let hand = discord.posts(ada.dm())[0].text();
    ada.command(game.channel, "game handover", json!({ "to": eve.id }));
    let offer = game.last_post();
    assert!(offer.pings(eve.id));
    discord.restart();

    zed.press(&offer, "Take seat").assert_says("not on offer to you");
    eve.press(&offer, "Take seat");

    assert_eq!(discord.posts(eve.dm())[0].text(), hand);
    assert!(game.prompt().pings(eve.id) && game.run(&eve, "play").offers("move:"));
    game.run(ada, "hand").assert_says("no hand");
    assert!(!super::choose(ada, &old_panel, "Bill").offers("move:"));
}

#[test]
fn after_three_days_those_who_respond_open_the_seat() {
    let discord = Discord::start();
    let game = Game::start(&discord, 3);
    let (bo, eve) = (&game.players[1], discord.person("eve"));
    let replace = || bo.command(game.channel, "game replace", json!({ "role": "working" }));
    for _ in 0..3 {
        replace().assert_says("waited 3 days");
        discord.advance(hours(25));
        discord.settle();
    }
    bo.press(&replace(), "Offer the seat");
    assert!(!game.last_post().offers("Take seat"));

    discord.restart();
    discord.advance(hours(49));
    eve.press(&discord.latest(game.channel, "Take seat"), "Take seat");

    assert!(game.awaits(&eve));
}

#[test]
fn a_moderator_need_not_wait_and_the_player_can_come_back() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let moderator = discord.person("mo").as_moderator();
    let menu = moderator.command(game.channel, "game replace", json!({ "role": "working" }));

    moderator.press(&menu, "Let the computer play");

    assert!(game.prompt().assert_says("computer now plays the Working Class").pings(bo.id));
    ada.press(&game.run(ada, "play"), "I'm back");
    assert!(!game.status_of("Working Class").contains("computer"));
}

#[test]
fn a_seat_lent_for_a_time_returns_by_itself() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    bo.command(game.channel, "away", json!({ "for": "3 hours" }));
    game.pass(ada);
    assert!(game.awaits(ada) && game.status_of("Capitalist Class").contains("computer"));

    discord.restart();
    discord.advance(hours(3));

    assert!(game.posts_saying("your time away is over")[0].pings(bo.id));
}

#[test]
fn a_game_moves_to_another_channel_and_its_old_buttons_follow() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let (old_prompt, there) = (game.prompt(), discord.channel());
    assert_eq!(bo.suggestions(there, "game move", "game", ""), ["Game 1"]);
    let bring = json!({ "game": "1" });
    discord.person("eve").command(there, "game move", bring.clone()).assert_says("Only the people");
    bo.command(bo.dm(), "game move", bring.clone()).assert_says("could not follow");

    bo.command(there, "game move", bring);
    discord.restart();

    assert!(discord.latest(there, "act:").pings(ada.id));
    discord.posts(ada.dm()).last().unwrap().assert_says(&format!("/{}", there.id));
    assert!(ada.press(&old_prompt, "Play").offers("move:"));
    game.run(ada, "status").assert_says("no game here");
}
