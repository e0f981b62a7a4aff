//! The Play panel, the one post per wait, and coming back after a day.

use serde_json::json;

use super::{ANY, DISCARD, Game, choose, choose_all};
use crate::loopback::{Discord, Message, Table};

fn assert_turn_is_over(panel: &Message) {
    assert!(!panel.offers("move:"), "{panel:?}");
}

#[test]
fn everyday_turns_take_a_few_taps() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [working, capitalist] = &game.players[..] else { unreachable!() };

    assert_turn_is_over(&game.play(working, &["Buy 3 Health, use", DISCARD]));
    assert_turn_is_over(&game.play(capitalist, &["Build", ANY, "Prices", "Food 15V", DISCARD]));
    assert_turn_is_over(&game.play(working, &["Bill", "2A", DISCARD]));
}

#[test]
fn a_draft_is_private_survives_a_restart_and_goes_back_freely() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let (posts, log) = (game.posts().len(), game.run(bo, "log").text());
    let opening = game.run(ada, "play").text();

    game.play(ada, &["Buy", "Health", "3 Health, State"]);
    discord.restart();

    assert_eq!((game.posts().len(), game.run(bo, "log").text()), (posts, log));
    let panel = game.run(ada, "play");
    assert!(panel.assert_says("bought 3 Health").offers("Use Healthcare"));
    assert!(!ada.press(&panel, "Back").offers("Use Healthcare"));
    ada.press(&game.play(ada, &["3 Health, State"]), "Start over");
    assert_eq!(game.run(ada, "play").text(), opening);
}

#[test]
fn a_report_and_an_export_hold_the_open_draft() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let ada = &game.players[0];
    let steps_in = |id: &str| {
        let file = discord.bot.command(["export", id]).output().unwrap().stdout;
        let file: serde_json::Value = serde_json::from_slice(&file).unwrap();
        file["table"]["play"]["draft"]["steps"].as_array().map(Vec::len)
    };
    game.play(ada, &["Buy", "Health"]);
    assert_eq!(steps_in("1"), Some(2));
    let report = game.run(ada, "game report").text();
    assert_eq!(steps_in(report.split('`').nth(1).unwrap()), Some(2));
}

#[test]
fn a_stale_or_foreign_press_changes_nothing_and_shows_the_present() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let (first, second) = (game.run(ada, "play"), game.run(ada, "play"));

    choose(bo, &game.run(ada, "play"), "Bill").assert_says("for another player");
    choose_all(ada, first, &["Pressure"]);
    choose(ada, &second, "Bill").assert_says("no longer open").assert_says("Discard a card");
    assert!(!bo.press(&game.prompt(), "Play").assert_says("Hand: ").offers("move:"));
    discord.person("eve").press(&game.prompt(), "Play").assert_says("not playing");
}

#[test]
fn a_turn_makes_one_post_that_calls_the_next_player_alone() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let before = game.posts().len();

    game.pass(ada);

    let post = game.last_post();
    assert_eq!(game.posts().len(), before + 1);
    assert!(post.assert_says("gained 3 cubes").pings(bo.id) && !post.pings(ada.id));
}

#[test]
fn a_sealed_bid_can_change_until_the_last_one_is_in() {
    let discord = Discord::start();
    let game = Game::start(&discord, 3);
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    for voter in [bo, cy] {
        voter.pick(&game.run(voter, "orders"), &["Ask me for every bid"]);
    }
    game.play(ada, &["Bill", "2A", "Vote, carry on", DISCARD]);
    game.play(bo, &["For"]);
    game.play(cy, &["Against"]);
    assert!(game.awaits(bo) && game.awaits(cy));
    let posts = game.posts().len();

    game.play(cy, &["Bid 1"]).assert_says("sealed bid is **1**");
    assert!(game.awaits(bo) && !game.awaits(cy) && game.posts().len() == posts);
    discord.restart();
    let changed = cy.pick(&game.run(cy, "play"), &["Bid 0"]);
    changed.assert_says("sealed bid is **0**");
    game.play(bo, &["Bid nothing"]);

    cy.pick(&changed, &["Bid 1"]).assert_says("no longer open");
    let details = ada.press(&game.last_post(), "Details");
    assert!(!details.assert_says("Against: Capitalist").text().contains("1 Influence"));
}

#[test]
fn coming_back_there_is_a_recap_a_list_of_games_a_log_and_notes() {
    let discord = Discord::start();
    let game = Game::start_with(&discord, json!({ "players": 2, "name": "Friday" }));
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let form = ada.press(&game.run(ada, "notes"), "Edit");
    ada.submit(&form, &["never trust *bo*"]);
    game.pass(ada);
    game.play(bo, &["Bill", "3B", DISCARD]);
    ada.command(discord.channel(), "game new", json!({ "name": "Later" }));
    discord.restart();

    let recap = game.run(ada, "play");
    recap.assert_says("Since you last moved").assert_says("3B");
    assert!(!recap.text().contains("3 Working cubes"));
    let games = ada.command(ada.dm(), "games", json!({}));
    games.assert_says("Waiting for you\n- **Friday** https://discord.com/channels/");
    assert!(ada.press(&games, "Play Friday").offers("move:"));
    game.run(bo, "games").assert_says("Waiting for others");
    game.run(bo, "log").assert_says("3 Working cubes").assert_says("3B");
    game.run(ada, "notes").assert_says("never trust \\*bo\\*");
    game.run(bo, "notes").assert_says("Nothing yet");
}

#[test]
fn the_board_comes_as_a_picture_in_parts_and_in_words() {
    const ATTACH_FILES: u32 = 15;
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let eve = discord.person("eve");

    let board = game.run(&eve, "board");
    assert!(board.files[0].1.starts_with(b"\x89PNG"));
    assert_ne!(eve.pick(&board, &["Politics"]).files, board.files);
    eve.press(&board, "As text").assert_says("Labor Market");
    discord.revoke(ATTACH_FILES);
    assert!(game.run(&eve, "board").assert_says("Labor Market").files.is_empty());
}

#[test]
fn panels_and_posts_explain_themselves() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    assert!(game.run(ada, "help").assert_says("/game new").is_private());

    let why = ada.press(&game.run(ada, "play"), "Why?");
    assert!(why.assert_says("Not on offer now").assert_says("Demonstration").offers("The rule"));
    game.play(ada, &["Bill"]).assert_says("%");
    game.play(ada, &["2A", DISCARD]);
    assert!(bo.press(&game.prompt(), "Details").is_private());
}

#[test]
fn the_log_pages_back_to_the_deal() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    while !table.prompt().text().contains("Round 2 of 5, turn 3") {
        table.play_turn();
    }
    discord.restart();
    let eve = discord.person("eve");

    let latest = eve.command(table.channel, "log", json!({}));
    assert!(!latest.text().contains("Setup") && !latest.offers("Later"));
    assert!(eve.press(&latest, "Earlier").offers("Later"));
    assert!(!eve.press(&latest, "First").assert_says("Setup").offers("Earlier"));
}
