//! Taking moves back, and correcting the board.

use serde_json::json;

use super::{DISCARD, Game, hours};
use crate::loopback::Discord;

#[test]
fn a_player_takes_a_turn_back_alone_until_someone_else_acts() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let hand = game.run(ada, "hand").text();
    let over = game.pass(ada);
    let stale = game.run(bo, "play");
    discord.restart();

    ada.pick(&ada.press(&over, "Undo"), &["turn 1"]).assert_says("Done");

    assert!(game.last_post().assert_says("**Undo**").pings(ada.id));
    assert_eq!(game.run(ada, "hand").text(), hand);
    super::choose(bo, &stale, "Lobby").assert_says("no longer open");
    game.run(bo, "log").assert_says("3 Working cubes").assert_says("**Undo**");

    game.pass(ada);
    game.play(bo, &["Pressure"]);
    ada.pick(&game.run(ada, "undo"), &["turn 1"]).assert_says("asked the table");
    game.last_post().assert_says("Nothing was revealed");
}

#[test]
fn going_back_past_a_reveal_needs_everyone_and_says_what_was_seen() {
    let discord = Discord::start();
    let game = Game::start(&discord, 3);
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);
    game.play(bo, &["For"]);
    game.play(cy, &["Against"]);

    ada.pick(&game.run(ada, "undo"), &["Working Class"]);
    let request = game.last_post();
    request.assert_says("Revealed since: cubes from the bag");
    bo.press(&request, "Agree");
    assert!(!game.awaits(ada));
    discord.restart();
    discord.person("eve").press(&request, "Agree").assert_says("Only the people playing");
    cy.press(&request, "Agree");

    assert!(game.last_post().assert_says("shuffled again").pings(ada.id));
    assert!(game.run(ada, "play").assert_says("turn 1/5").offers("move:"));
}

#[test]
fn a_request_to_undo_lapses_without_stalling_play() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    game.pass(ada);
    game.pass(bo);
    ada.pick(&game.run(ada, "undo"), &["Working Class"]);
    let request = game.last_post();

    game.pass(ada);

    assert!(!game.posts_saying("has lapsed")[0].offers("Agree"));
    assert!(request.offers("Agree") && game.awaits(bo));
}

#[test]
fn a_fix_needs_consent_keeps_to_the_limits_and_is_announced() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let fix = |what, by| ada.command(game.channel, "game fix", json!({ "what": what, "by": by }));
    assert_eq!(ada.suggestions(game.channel, "game fix", "what", "work vp"), ["Working Class: VP"]);
    fix("working money", -31).assert_says("-30");
    fix("money", 5).assert_says("pick a suggestion");

    fix("working vp", 9);
    bo.press(&game.last_post(), "Decline");
    fix("working vp", 8);
    discord.advance(hours(49));
    assert_eq!(game.posts_saying("has lapsed").len(), 1);
    fix("working vp", 7);
    discord.restart();
    bo.press(&game.last_post(), "Agree");

    assert!(game.status_of("Working Class").contains("**7 VP**"));
    game.last_post().assert_says("7 VP");
    game.run(bo, "log").assert_says("7 VP");
}

#[test]
fn a_fix_agreed_during_a_vote_waits_for_its_end() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);
    ada.command(game.channel, "game fix", json!({ "what": "capitalist vp", "by": 50 }));
    bo.press(&game.last_post(), "Agree");
    assert!(game.status_of("Capitalist Class").contains("**0 VP**"));

    game.play(bo, &["Against", "Bid nothing"]);

    assert!(game.status_of("Capitalist Class").contains("**50 VP**"));
}
