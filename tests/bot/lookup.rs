//! Looking rules and cards up, and the calculators.

use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::loopback::{Discord, Table};

fn terminal(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hegemony")).args(args.split(' ')).output().unwrap()
}

fn terminal_json(args: &str) -> Value {
    serde_json::from_slice(&terminal(&format!("{args} --json")).stdout).unwrap()
}

#[test]
fn a_question_gets_its_article_in_private_until_it_is_shown_to_the_channel() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());

    let query = json!({ "query": "can i sell a company with committed workers" });
    let answer = ada.command(here, "rules", query);
    assert!(answer.assert_says("sell a Company with a committed Worker").is_private());
    assert!(discord.posts(here).is_empty());

    discord.restart();
    let related = ada.press(&answer, "Committed Workers");
    let shown = ada.press(&related, "Show the channel");
    assert!(!shown.assert_says("released once Companies have produced").is_private());
    assert!(!shown.pings(ada.id));
}

#[test]
fn no_match_says_so_and_suggests_topics() {
    let discord = Discord::start();
    let ada = discord.person("ada");

    let answer = ada.command(ada.dm(), "rules", json!({ "query": "@everyone zzqx qqq" }));
    assert!(answer.assert_says("No rule matches").offers("How to play"));
    ada.command(ada.dm(), "card", json!({ "name": "zzqx" })).assert_says("No card matches");
    ada.command(ada.dm(), "forecast", json!({})).assert_says("needs a running game");
}

#[test]
fn a_card_comes_with_its_rulings_and_ours_are_marked() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());

    let card = ada.command(here, "card", json!({ "name": "bid riging" }));
    card.assert_says("Bid Rigging").assert_says("FAQ:").assert_says("Our own reading");
    assert!(!ada.suggestions(here, "card", "name", "bid r").is_empty());
    ada.command(here, "rules", json!({ "query": "fake news" })).assert_says("Action card");
}

#[test]
fn a_game_lends_its_figures_to_the_rules_the_calculator_and_the_forecast() {
    let discord = Discord::start();
    let table = Table::start(&discord, 2);
    let (working, here) = (&table.players[0], table.channel);

    let rule = working.command(here, "rules", json!({ "query": "tax multiplier" }));
    rule.assert_says("The Tax Multiplier is 5 now");
    let taxes = working.command(here, "calc taxes", json!({ "role": "capitalist" }));
    taxes.assert_says("pays 50V");

    let forecast = working.command(here, "forecast", json!({}));
    assert!(forecast.assert_says("30V now, 62V afterwards").is_private());
    working.press(&forecast, "Capitalist Class").assert_says("Wealth: +12 VP");
}

#[test]
fn the_calculators_need_no_game() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());

    let odds = ada.command(here, "calc vote", json!({ "for": 8, "against": 16 }));
    odds.assert_says("19%").assert_says("7896 of the 42504");
    let figures = json!({ "role": "working", "policies": "2a 3a", "population": 6 });
    ada.command(here, "calc taxes", figures).assert_says("pays 42V");
    let figures = json!({ "role": "working", "policies": "9Z" });
    ada.command(here, "calc taxes", figures).assert_says("like 2B,3A,4B,5C");
}

#[test]
fn the_terminal_gives_the_same_answers_as_json() {
    assert_eq!(terminal_json("rules labour market")[0]["title"], "Policy 2: Labor Market");
    assert_eq!(terminal_json("card clinik")[0]["title"], "Clinic");
    assert_eq!(terminal_json("rules zzqx"), json!([]));
    let taxes = "calc taxes --role capitalist --policies 2B,3A,4B,5C --companies 4 --revenue 110";
    assert_eq!(terminal_json(taxes)["total"], 20 + 24);
    // One cube in six stays in the bag, and only an Against cube left there saves the Bill.
    assert_eq!(terminal_json("calc vote --for 3 --against 3 --lead -1")["passes"], 0.5);
}

#[test]
fn the_terminal_fails_with_advice_on_what_it_cannot_answer() {
    for (args, advice) in [
        ("rules zzqx", "no rule matches"),
        ("calc taxes --role state", "pays none"),
        ("calc taxes --role working --population 11", "from 3 to 10"),
    ] {
        let output = terminal(args);
        assert!(!output.status.success());
        assert!(String::from_utf8(output.stderr).unwrap().contains(advice), "{args}");
    }
}

#[test]
fn a_page_shown_to_the_channel_tells_nothing_of_a_draft() {
    let discord = Discord::start();
    let table = Table::start(&discord, 2);
    let (working, panel) = table.open_panel();
    working.press(&panel, "Pressure");

    let own = working.command(table.channel, "rules", json!({ "query": "bag" }));
    own.assert_says("Working Class: 11 cubes");
    working.press(&own, "Show the channel").assert_says("Working Class: 8 cubes");
}

#[test]
fn a_seat_comes_with_its_guide_and_a_post_with_its_arithmetic() {
    let discord = Discord::start();
    let mut table = Table::gather(&discord, 2);
    let (ada, bo, here) = (table.players[0].clone(), table.players[1].clone(), table.channel);
    ada.command(here, "game new", json!({ "players": 2 }));
    let guide = ada.press(&discord.latest(here, "seat:"), "Working");
    guide.assert_says("How you score").assert_says("What you owe each round");
    bo.press(&discord.latest(here, "seat:"), "Capitalist");
    ada.press(&discord.latest(here, "start:"), "start:");

    while !table.prompt().text().contains("**Production**") {
        table.play_turn();
    }
    let why = discord.person("onlooker").press(&table.prompt(), "Details");
    assert!(why.assert_says("Wages, Capitalist Class to Working Class: ").is_private());
}
