//! Backups, and one game as a file.

use serde_json::{Value, json};

use super::{assert_fails, count, succeed};
use crate::loopback::{Discord, Table};

fn export(discord: &Discord, id: &str) -> String {
    succeed(&mut discord.bot.command(["export", id]))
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
        ("[".repeat(100_000), "not valid JSON"),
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

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_countless_small_values_is_refused_in_little_memory() {
    let discord = Discord::start();
    Table::start(&discord, 2);
    let good = export(&discord, "1");
    for (count, cause) in [(4_500_000, "more than 1000000 values"), (490_000, "cannot import")] {
        let values = format!(r#""steps": [{}"#, r#"{"":0},"#.repeat(count));
        std::fs::write(discord.bot.path("bad.json"), good.replacen(r#""steps": ["#, &values, 1))
            .unwrap();
        let mut cramped = std::process::Command::new("sh");
        cramped.args([
            "-c",
            "ulimit -v 1000000; exec \"$0\" import bad.json",
            env!("CARGO_BIN_EXE_hegemony"),
        ]);
        assert_fails(cramped.current_dir(discord.bot.path("")), cause);
    }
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
fn exporting_an_unknown_id_says_where_it_was_looked_for() {
    let discord = Discord::start();

    for id in ["12", "3F9A-07C2"] {
        let advice = "no game, channel or report in hegemony.sqlite has that id";
        assert_fails(&mut discord.bot.command(["export", id]), advice);
    }
}

#[test]
fn a_database_is_not_upgraded_under_an_older_bot() {
    let discord = Discord::without_bot();
    let (old, path) =
        (include_bytes!("../../saves/format-1.sqlite"), discord.bot.path("hegemony.sqlite"));
    std::fs::write(&path, old).unwrap();
    std::fs::write(discord.bot.path("game.json"), export(&discord, "1")).unwrap();
    std::fs::write(&path, old).unwrap();
    let older_bot = std::fs::File::create(discord.bot.path("hegemony.sqlite.lock")).unwrap();
    older_bot.lock().unwrap();

    for args in [["export", "1"], ["import", "game.json"]] {
        assert_fails(&mut discord.bot.command(args), "restart the bot with this release first");
    }

    assert!(std::fs::read(path).unwrap() == old);
}
