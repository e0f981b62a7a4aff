//! What whoever hosts the bot does: starting it, checking it, and moving its data.

use std::io::Read;
use std::process::Command;

use flate2::read::GzDecoder;
use rusqlite::types::Value as Stored;
use serde_json::{Value, json};

use crate::loopback::{Discord, Table};

/// Whether the command succeeded, and all that it printed.
fn run(command: &mut Command) -> (bool, String) {
    let output = command.output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_fails(command: &mut Command, words: &str) {
    let (succeeded, printed) = run(command);
    assert!(!succeeded && printed.contains(words), "expected a failure with {words:?}: {printed}");
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let (succeeded, printed) = run(command);
    assert!(succeeded, "{printed}");
    printed
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_how_to_play_without() {
    let discord = Discord::without_bot();

    for words in ["Reset Token", "hegemony play"] {
        assert_fails(discord.bot.command([]).env_remove("DISCORD_TOKEN"), words);
    }
}

#[test]
fn a_rejected_token_is_tried_once() {
    let discord = Discord::without_bot();

    assert_fails(discord.bot.command(["run"]).env("DISCORD_TOKEN", "old"), "rejected the token");

    assert_eq!(discord.calls().len(), 1);
}

#[test]
fn the_log_gives_an_invite_link_with_the_permissions_needed() {
    let discord = Discord::start();

    let needed = 117_760 + (1_u64 << 35) + (1 << 38);
    let link = format!("client_id=100&scope=bot+applications.commands&permissions={needed}");
    assert!(discord.bot.log().contains(&link));
}

#[test]
fn a_second_bot_on_the_same_database_is_refused() {
    let discord = Discord::start();

    assert_fails(&mut discord.bot.command(["run"]), "another bot is running on it");

    let answer = discord.person("ada").command(discord.channel(), "game report", json!({}));
    answer.assert_says("There is no game here");
}

#[test]
fn doctor_passes_a_healthy_bot_and_names_a_missing_permission() {
    let discord = Discord::start();
    let doctor = || {
        let mut doctor = discord.bot.command(["doctor"]);
        doctor.env_remove("HEGEMONY_SEED");
        doctor
    };

    assert!(succeed(&mut doctor()).contains("is sound; a bot is running on it"));
    discord.revoke(15);
    assert_fails(&mut doctor(), "in Game night it lacks Attach Files");
    assert_fails(doctor().env("DISCORD_TOKEN", "old"), "Reset Token");
    assert_fails(doctor().env("HEGEMONY_DATABASE", "no/such/folder"), "its folder exists");
    std::fs::write(discord.bot.path("config.toml"), "\ndatabse = 'x'").unwrap();
    assert_fails(&mut doctor(), "line 2: unknown key `databse`; did you mean `database`?");
}

fn export(discord: &Discord, id: &str) -> String {
    succeed(&mut discord.bot.command(["export", id]))
}

fn count(discord: &Discord, table: &str) -> u32 {
    let sql = format!("SELECT count(*) FROM {table}");
    discord.bot.database().query_row(&sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_backup_made_while_the_bot_runs_can_be_played_on() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let (prompt, saved) = (table.prompt(), export(&discord, "1"));

    succeed(&mut discord.bot.command(["backup", "copy.sqlite"]));

    assert_fails(&mut discord.bot.command(["backup", "copy.sqlite"]), "exists already");
    table.play_turn();
    discord.settle();
    assert!(discord.stop_bot().success());
    std::fs::rename(discord.bot.path("copy.sqlite"), discord.bot.path("hegemony.sqlite")).unwrap();
    discord.start_bot();
    assert_eq!(export(&discord, "1"), saved);
    assert!(table.players.iter().any(|player| player.press(&prompt, "act:").offers("move:")));
}

#[test]
fn an_exported_game_goes_on_elsewhere_after_a_trip_through_an_editor() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    table.play_turn();
    let exported = export(&discord, &table.channel.id.to_string());
    let edited = format!("\u{feff}{}\r\n ", exported.replace('\n', " \r\n"));
    std::fs::write(discord.bot.path("game.json"), edited).unwrap();
    assert_fails(&mut discord.bot.command(["import", "game.json"]), "already has a game");
    table.channel = discord.channel();
    let link = format!("https://discord.com/channels/200/{}", table.channel.id);

    let printed = succeed(&mut discord.bot.command(["import", "game.json", "--channel", &link]));

    let history = |json: &str| serde_json::from_str::<Value>(json).unwrap()["history"][0].clone();
    let copy = printed.strip_prefix("Imported as game ").unwrap().split(',').next().unwrap();
    assert_eq!(history(&export(&discord, copy)), history(&exported));
    discord.restart();
    table.play_turn();
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let discord = Discord::start();
    Table::start(&discord, 2);
    let good = export(&discord, "1");
    let with = |key: &str, value: Value| {
        let mut game: Value = serde_json::from_str(&good).unwrap();
        game[key] = value;
        game.to_string()
    };

    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "not valid JSON"),
        ("[".repeat(100_000), "recursion limit"),
        (" ".repeat(33 << 20), "limit of 32 MiB"),
        ("{}".into(), "not an exported game"),
        (with("hegemony_format", json!(99)), "upgrade first"),
        (with("precision_check", json!(9_007_199_254_740_992_u64)), "rounded its large numbers"),
        (with("tabel", json!(1)), "means nothing here: /tabel"),
        (with("table", json!({})), "missing field"),
        (with("history", json!([])), "history"),
    ] {
        std::fs::write(discord.bot.path("bad.json"), text).unwrap();
        let import = ["import", "bad.json", "--channel", "https://discord.com/channels/1/2"];
        assert_fails(&mut discord.bot.command(import), cause);
    }

    assert_eq!(count(&discord, "games"), 1);
}

#[test]
fn a_report_id_lets_the_host_export_the_game_as_it_stood() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let then = export(&discord, "1");

    let report = table.players[1].command(table.channel, "game report", json!({}));
    table.play_turn();

    assert!(report.is_private());
    assert_eq!(export(&discord, report.text().split('`').nth(1).unwrap()), then);
    let stranger = discord.person("eve").command(table.channel, "game report", json!({}));
    stranger.assert_says("Only this game's players");
}

#[test]
fn forget_leaves_no_trace_of_a_person_and_keeps_the_others_game() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let (ada, bo) = (table.players[0].clone(), table.players[1].clone());
    table.play_turn();
    ada.command(table.channel, "game report", json!({}));
    ada.command(discord.channel(), "game new", json!({ "players": 3 }));
    discord.settle();

    let offer = ada.command(ada.dm(), "forget", json!({}));
    ada.press(&offer, "Forget me").assert_says("nothing stored about you");

    discord.settle();
    assert!(!stored_text(&discord).contains(&ada.id.to_string()));
    assert!(stored_text(&discord).contains(&bo.id.to_string()));
    assert_eq!(count(&discord, "games"), 1, "her empty lobby goes, and the shared game stays");
}

#[test]
fn forgetting_one_player_of_a_damaged_game_does_not_cost_the_other_the_game() {
    let discord = Discord::start();
    let table = Table::start(&discord, 2);
    let (ada, bo) = (&table.players[0], &table.players[1]);
    discord.bot.database().execute("UPDATE snapshots SET packed = x'00'", []).unwrap();

    ada.press(&ada.command(ada.dm(), "forget", json!({})), "Forget me");

    discord.settle();
    assert!(!stored_text(&discord).contains(&ada.id.to_string()));
    bo.command(table.channel, "status", json!({})).assert_says("Round 1");
}

/// Every value of every table, unpacked.
fn stored_text(discord: &Discord) -> String {
    let (database, mut text) = (discord.bot.database(), String::new());
    let mut tables =
        database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap() {
        let mut all = database.prepare(&format!("SELECT * FROM {}", table.unwrap())).unwrap();
        let (columns, mut rows) = (all.column_count(), all.query([]).unwrap());
        while let Some(row) = rows.next().unwrap() {
            for column in 0..columns {
                match row.get(column).unwrap() {
                    Stored::Blob(packed) => {
                        drop(GzDecoder::new(&*packed).read_to_string(&mut text))
                    }
                    value => text += &format!("{value:?}"),
                }
            }
        }
    }
    text
}

#[test]
fn past_a_limit_comes_a_clear_refusal() {
    let discord = Discord::start();
    let ada = discord.person("ada");
    let open = |options: Value| ada.command(discord.channel(), "game new", options);

    open(json!({ "players": 2, "name": "x".repeat(81) })).assert_says("at most 80 characters");
    for _ in 0..50 {
        open(json!({ "players": 2 })).assert_says("The lobby is open");
    }
    open(json!({ "players": 2 })).assert_says("50 unfinished games");
}

#[test]
fn the_log_names_no_card_even_at_its_most_detailed() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let hand = discord.posts(table.players[0].dm())[0].text();

    table.play_turn();

    let names = hand.split("**").skip(1).step_by(2).filter(|name| name.len() > 5);
    assert!(names.clone().count() >= 4, "{hand}");
    let log = discord.bot.log();
    assert!(names.into_iter().all(|name| !log.contains(name)), "{log}");
}
