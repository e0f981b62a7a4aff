//! How interactions arrive and are answered: over several shards, and when the work is slow.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::json;

use crate::loopback::{Call, Discord, Fault, Message, Table, wait_until};

/// It takes five seconds, which serenity leaves between one shard and the next.
#[test]
fn with_two_shards_a_turn_begun_in_a_server_is_finished_in_a_dm() {
    let discord = Discord::without_bot();
    discord.recommend_shards(2);
    discord.start_bot();
    wait_until("the second shard", || discord.connected_shards() == 2);

    let mut table = Table::start(&discord, 2);
    let (prompt, (player, panel)) = (table.prompt(), table.open_panel());
    table.make_move(&player, &panel);
    table.finish_panel(&player, player.command(player.dm(), "play", json!({})));

    assert!(table.prompt().id > prompt.id);
    #[cfg(unix)]
    assert!(discord.stop_bot().success());
}

#[cfg(unix)]
#[test]
fn the_bot_stops_without_waiting_for_shards_that_have_yet_to_connect() {
    let discord = Discord::without_bot();
    discord.recommend_shards(4);
    discord.start_bot();
    let asked = Instant::now();

    assert!(discord.stop_bot().success());

    assert!(asked.elapsed() < Duration::from_secs(4));
    assert_eq!(discord.connected_shards(), 1);
}

fn defers_privately(call: &Call) -> bool {
    call.body == json!({ "type": 5, "data": { "flags": 64 } })
}

#[test]
fn slow_work_is_acknowledged_first_and_answered_afterwards() {
    let discord = Discord::start();
    let (ada, channel) = (discord.person("ada"), discord.channel());
    let mut slow_answers = 1;
    discord.spoil(move |call| {
        let slow = call.path.ends_with("/threads") && std::mem::take(&mut slow_answers) > 0;
        slow.then_some(Fault::Throttle(Duration::from_secs(2)))
    });

    let answer = ada.command(channel, "game new", json!({ "players": 2, "thread": true }));

    assert!(discord.calls().iter().any(defers_privately));
    answer.assert_says(&discord.threads()[0].id.to_string());
}

const PACE: &str = "I remind whoever is awaited after 2 hours";

/// Everyone sets the pace at once, which has a public answer, while the database is locked. They
/// queue for the game, and the lock ends once somebody has been told to wait. Returns what was
/// first shown to those who were not refused meanwhile.
fn set_the_pace_slowly(discord: &Discord, table: &Table) -> Vec<Message> {
    let other_program = discord.bot.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let answers = std::thread::scope(|scope| {
        let askers = table.players.iter().map(|player| {
            scope.spawn(|| player.command(table.channel, "game pace", json!({ "every": "2h" })))
        });
        let askers = askers.collect_vec();
        wait_until("a deferral", || discord.calls().iter().any(defers_privately));
        other_program.execute_batch("ROLLBACK").unwrap();
        askers.into_iter().map(|asker| asker.join().unwrap()).collect_vec()
    });
    let accepted = answers.into_iter().filter(|it| !it.text().contains("locked")).collect_vec();
    assert!(!accepted.is_empty() && accepted.iter().all(Message::is_private));
    accepted
}

fn announcements(discord: &Discord, table: &Table) -> usize {
    discord.posts(table.channel).iter().filter(|post| post.text().contains(PACE)).count()
}

#[test]
fn a_slow_public_answer_is_posted_once_and_its_private_placeholder_is_removed() {
    let discord = Discord::start();
    let table = Table::start(&discord, 4);

    let placeholders = set_the_pace_slowly(&discord, &table);

    wait_until("the placeholders to go", || placeholders.iter().all(|it| !discord.shows(it)));
    assert_eq!(announcements(&discord, &table), placeholders.len());
}

#[test]
fn a_slow_public_answer_that_cannot_be_posted_stays_with_whoever_asked() {
    let discord = Discord::start();
    let table = Table::start(&discord, 4);
    let follows_up = |call: &Call| call.method == "POST" && call.path.starts_with("/webhooks/");
    discord.spoil(move |call| follows_up(call).then_some(Fault::Outage));

    let placeholders = set_the_pace_slowly(&discord, &table);

    let given_up = || discord.bot.log().matches("cannot answer").count();
    wait_until("the bot to give up", || given_up() == placeholders.len());
    assert!(placeholders.iter().all(|it| discord.shows(it.assert_says(PACE))));
    assert_eq!(announcements(&discord, &table), 0);
}

#[test]
fn after_a_close_that_hangs_serenity_the_bot_connects_afresh() {
    let hung = [Some(4003), None].map(|code| {
        let discord = Discord::start();
        discord.close_gateway(code);
        discord
    });
    let closed = Instant::now();
    for discord in &hung {
        wait_until("a new session", || discord.connected_shards() == 1);
        discord
            .person("ada")
            .command(discord.channel(), "games", json!({}))
            .assert_says("no games");
    }
    assert!(closed.elapsed() < Duration::from_secs(30));
}

#[test]
fn a_final_close_code_stops_the_bot_with_its_cause() {
    let discord = Discord::start();
    discord.close_gateway(Some(4014));
    wait_until("the bot to stop", || !discord.bot.is_running());
    assert!(discord.bot.log().contains("for good: Disallowed gateway intents"));
}

#[test]
fn an_upload_is_deferred_and_goes_as_text_if_it_is_refused() {
    let discord = Discord::start();
    let table = Table::start(&discord, 2);
    discord.spoil(|call| call.has_files().then_some(Fault::Refuse(403, 400_001)));
    let board = table.players[0].command(table.channel, "board", json!({}));
    assert!(board.files.is_empty() && board.text().contains("Working Class"), "{board:?}");
    assert!(discord.calls().iter().any(defers_privately));
}

#[test]
fn commands_are_for_server_installs_and_an_activitys_entry_command_is_kept() {
    let calls = Discord::start().calls();
    let registered = &calls.iter().find(|call| call.method == "PUT").unwrap().body;
    let (entry, ours) = registered.as_array().unwrap().split_last().unwrap();
    assert_eq!(entry["name"], "launch");
    assert!(
        ours.iter()
            .all(|it| it["integration_types"] == json!([0]) && it["contexts"] == json!([0, 1]))
    );
}
