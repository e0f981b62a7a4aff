//! A game from the lobby to the final scores.

use serde_json::{Value, json};

use crate::loopback::{Discord, Fault, Table};

#[test]
fn two_people_play_to_the_final_scores_and_download_the_game() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let (ada, channel) = (table.players[0].clone(), table.channel);
    assert!(table.players.iter().all(|player| !discord.posts(player.dm()).is_empty()));
    ada.command(channel, "game download", json!({})).assert_says("once the game is over");

    let scores = table.play_to_end();

    scores.assert_says("**Working**").assert_says("**Capitalist**");
    let first_turn = ada.press(&scores, "Look back");
    discord.restart();
    let second_turn = ada.press(&first_turn, "Later");
    assert!(
        second_turn.assert_says("turn 1: Capitalist to play").files[0].1.starts_with(b"\x89PNG")
    );
    let server = ada.press(&ada.command(channel, "stats", json!({})), "This server");
    assert!(!ada.press(&server, "Show the channel").assert_says("**1105**").is_private());
    let games = ada.command(ada.dm(), "games", json!({}));
    ada.pick(&games, &["game 1"]).assert_says("Round 1, turn 1");

    let download = ada.command(channel, "game download", json!({}));
    let game: Value = serde_json::from_slice(&download.files[0].1).unwrap();
    assert!(game["history"].as_array().unwrap().len() >= 50, "two players take 50 turns");
    let results = "SELECT count(*), sum(won), min(own_moves) >= 25 FROM results";
    let results = discord.bot.database().query_row(results, [], |row| row.try_into());
    assert_eq!(results, Ok((2, 1, true)));
    let kept = "SELECT count(*) FROM checkpoints";
    assert_eq!(discord.bot.database().query_row(kept, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_game_with_historical_events_shows_each_rounds_card_and_ends() {
    let discord = Discord::start();
    let options = json!({ "players": 3, "historical_events": true });
    let mut table = Table::start_with(&discord, options);
    let (ada, channel) = (table.players[0].clone(), table.channel);
    discord.posts(channel)[0].assert_says("our reading");
    let card = ada.command(channel, "card", json!({ "name": "oil crisis" }));
    card.assert_says("Historical Event for round 4").assert_says("15V for Food");

    table.play_to_end();

    let download = ada.command(channel, "game download", json!({}));
    let game = String::from_utf8(download.files[0].1.clone()).unwrap();
    assert_eq!(game.matches("historical-event-revealed").count(), 1 + 5);
}

#[test]
fn an_ordinary_turn_takes_at_most_two_rate_limited_calls() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 4);
    let limited = || {
        discord.settle();
        discord.calls().iter().filter(|call| call.path.starts_with("/channels")).count()
    };

    let mut calls_per_turn = Vec::new();
    for _ in 0..9 {
        let before = limited();
        table.play_turn();
        calls_per_turn.push(limited() - before);
    }

    assert!(calls_per_turn.iter().all(|calls| (1..=2).contains(calls)), "{calls_per_turn:?}");
}

#[test]
fn a_turns_post_carries_the_board_unless_the_channel_forbids_files() {
    let discord = Discord::without_bot();
    let mut command = discord.bot.command(["run"]);
    command.env_remove("HEGEMONY_PICTURES");
    discord.start_bot_as(command);
    let mut table = Table::start(&discord, 2);
    let first = table.prompt();
    assert!(first.files[0].1.starts_with(b"\x89PNG"));

    discord.spoil(|call| call.has_files().then_some(Fault::Refuse(403, 50013)));
    table.play_turn();

    assert!(table.prompt().id > first.id && table.prompt().files.is_empty());
}
