//! Early answers, standing orders and the quick table.

use serde_json::json;

use super::{DISCARD, Game};
use crate::loopback::Discord;

#[test]
fn the_fifth_turn_offers_a_sheet_whose_answers_apply_in_the_rules_order() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    for bill in ["", "", "3B", "7C"] {
        game.pass(ada);
        match bill {
            "" => game.pass(bo),
            bill => game.play(bo, &["Bill", bill, DISCARD]),
        };
    }

    let sheet = game.pass(ada);
    sheet.assert_says("last turn this round");
    let sheet = ada.pick(&sheet, &["cheapest"]);
    let sheet = ada.pick(&sheet, &["For Taxation 3B"]);
    ada.pick(&sheet, &["Against Taxation 3B", "Ask me about Immigration 7C"])
        .assert_says("- Against Taxation 3B");
    assert!(!game.posts().iter().any(|post| post.text().contains("Against")));
    discord.restart();
    game.pass(bo);

    let opening = game.prompt();
    opening.assert_says("Vote on").assert_says("3B").assert_says("7C");
    assert!(opening.offers("Ballot"));
    ada.press(&game.run(ada, "play"), "News")
        .assert_says("Bought 3 Food from the Capitalist Class")
        .assert_says("Declared Against Taxation 3B");
    game.play(ada, &["Bid nothing"]);
    game.play(bo, &["Bid nothing"]);
    assert!(game.run(ada, "play").assert_says("7C").offers("Against"));
}

#[test]
fn a_standing_order_covers_an_immediate_vote_and_shows_in_the_recap() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let sheet = bo.pick(&game.run(bo, "orders"), &["Against moving Labor Market toward A"]);
    assert!(sheet.assert_says("for the rest of the game").is_private());
    discord.restart();

    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);

    let panel = game.run(bo, "play");
    panel.assert_says("I gave 1 answer for you");
    bo.press(&panel, "News").assert_says("Declared Against Labor Market 2A");
}

#[test]
fn always_do_this_answers_now_and_becomes_an_order() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);

    let next = bo.pick(&game.run(bo, "play"), &["For moving Labor Market toward A"]);

    assert!(!next.assert_says("Your order stands").offers("Against"));
    let sheet = game.run(bo, "orders");
    sheet.assert_says("- For moving Labor Market toward A");
    assert!(!bo.press(&sheet, "Cancel all").text().contains("Labor Market"));
}

#[test]
fn a_quick_table_takes_sides_from_everyone_at_once() {
    let discord = Discord::start();
    let game = Game::start_with(&discord, json!({ "players": 3, "quick_table": true }));
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    game.posts()[0].assert_says("Quick table (house rule)");

    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);
    assert!(game.prompt().pings(bo.id) && game.prompt().pings(cy.id));
    discord.restart();

    game.play(cy, &["Against"]);
    assert!(game.awaits(bo) && !game.awaits(cy));
}

#[test]
fn a_turn_that_waits_for_another_seat_can_be_ended_ahead() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    game.pass(ada);
    let waiting = game.play(bo, &["Bill", "7C", "Vote, carry on", DISCARD]);

    bo.press(&waiting, "End my turn instead").assert_says("will then end by itself");
    discord.restart();
    game.play(ada, &["Against", "Bid nothing"]);

    assert!(game.prompt().assert_says("turn 2 of 5").offers("Play") && game.awaits(ada));
}
