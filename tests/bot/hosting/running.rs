//! Starting the bot, `doctor`, and the limits that keep it small.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use super::{assert_fails, succeed};
use crate::loopback::{Discord, Fault, Table, wait_until};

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

fn doctor(discord: &Discord) -> Command {
    let mut doctor = discord.bot.command(["doctor"]);
    doctor.env_remove("HEGEMONY_SEED");
    doctor
}

#[test]
fn doctor_passes_a_healthy_bot_and_names_a_missing_permission() {
    const ATTACH_FILES: u32 = 15;
    let discord = Discord::start();

    let printed = succeed(&mut doctor(&discord));

    assert!(printed.contains("no config.toml") && printed.contains("is sound; a bot is running"));
    discord.revoke(ATTACH_FILES);
    assert_fails(&mut doctor(&discord), "in Game night it lacks Attach Files");
}

#[test]
fn doctor_says_how_to_mend_the_token_the_database_the_connection_and_the_settings() {
    let discord = Discord::without_bot();
    let doctor = || doctor(&discord);

    assert_fails(doctor().env("DISCORD_TOKEN", "old"), "Reset Token");
    assert_fails(doctor().env("HEGEMONY_DATABASE", "no/such/folder"), "its folder exists");
    discord.spoil(|_| Some(Fault::Outage));
    assert_fails(&mut doctor(), "see that this machine can reach Discord");
    std::fs::write(discord.bot.path("config.toml"), "\ndatabse = 'x'").unwrap();
    assert_fails(&mut doctor(), "line 2: unknown key `databse`; did you mean `database`?");
}

#[test]
fn doctor_fails_on_a_long_rate_limit_and_on_a_damaged_game() {
    let discord = Discord::start();
    Table::start(&discord, 2);
    discord.spoil(|_| Some(Fault::Throttle(Duration::from_secs(23 * 3600))));
    assert_fails(&mut doctor(&discord), "holds the bot back for 23h");
    discord.mend();
    discord.bot.database().execute("UPDATE history SET packed = x'00'", []).unwrap();
    assert_fails(&mut doctor(&discord), "these games have damaged data: 1.");
    discord.restart();
    wait_until("the damage to be logged", || discord.bot.log().contains("damaged data: 1."));
}

#[test]
fn doctor_notices_that_there_is_no_room_to_write() {
    let discord = Discord::without_bot();
    let doctor = doctor(&discord);
    let mut cramped = Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" doctor"]).arg(doctor.get_program());
    cramped.envs(doctor.get_envs().filter_map(|(name, value)| Some((name, value?))));

    assert_fails(cramped.current_dir(discord.bot.path("")), "less than 1 MiB to spare");
}

#[test]
fn a_database_that_cannot_be_written_is_refused_before_anyone_plays() {
    let discord = Discord::without_bot();
    // A folder, because root may write to any file.
    std::fs::create_dir(discord.bot.path("hegemony.sqlite")).unwrap();

    for mut command in [doctor(&discord), discord.bot.command(["run"])] {
        assert_fails(&mut command, "a file that the bot's user owns and may write to");
    }
}

#[test]
fn output_that_nobody_reads_is_no_error() {
    let discord = Discord::start();
    Table::start(&discord, 2);
    let others = ["export 1", "backup copy.sqlite", "rules strike"];
    let others = others.map(|args| discord.bot.command(args.split(' ')));

    for mut command in others.into_iter().chain([doctor(&discord)]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(succeed(command.stdout(writer)), "");
    }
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
