//! What whoever hosts the bot does: starting it, checking it, and moving its data.

use std::process::Command;

use serde_json::json;

use crate::loopback::Discord;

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
