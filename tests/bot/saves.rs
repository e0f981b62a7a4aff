//! Saves last: a database of every format ever released is played to the end.
//!
//! `HEGEMONY_WRITE_SAVES=format-N cargo test --test bot saves` first writes one of today's format.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::loopback::{Discord, Table};

/// Says whether the game is where it should be stopped.
type Stop = fn(&Discord) -> bool;

/// Each saved game's number of players, and where it stands. Late rounds have full boards and
/// leave little to play, but cards of several steps are too rare to wait for one there.
const GAMES: [(usize, Stop); 3] = [
    (2, |discord| in_round(discord, 2) && in_a_card(discord)),
    (4, |discord| in_round(discord, 5) && in_an_election(discord)),
    (3, |discord| in_round(discord, 5) && in_a_draft(discord)),
];

/// What a table of the database holds for the newest game, or null.
fn newest(discord: &Discord, table: &str) -> Value {
    let sql = format!("SELECT packed FROM {table} WHERE game = (SELECT max(id) FROM games)");
    let packed = discord.bot.database().query_row(&sql, [], |row| row.get::<_, Vec<u8>>(0));
    packed.map_or(Value::Null, |packed| {
        serde_json::from_slice(&zstd::decode_all(&*packed).unwrap()).unwrap()
    })
}

fn saved_game(discord: &Discord) -> Value {
    newest(discord, "snapshots")["play"]["game"].take()
}

fn in_round(discord: &Discord, earliest: u64) -> bool {
    saved_game(discord)["board"]["round"].as_u64().unwrap() >= earliest
}

fn in_a_card(discord: &Discord) -> bool {
    let game = saved_game(discord);
    let steps = game["steps"].as_array().unwrap();
    steps.iter().any(|step| step.get("effect").or(step.get("owed")).is_some())
}

/// One bid is still missing, and the others are sealed.
fn in_an_election(discord: &Discord) -> bool {
    let game = saved_game(discord);
    matches!(&game["open"].as_array().unwrap()[..], [open] if open.to_string().contains("\"bid\""))
}

fn in_a_draft(discord: &Discord) -> bool {
    newest(discord, "snapshots")["play"]["draft"]["steps"]
        .as_array()
        .is_some_and(|it| it.len() >= 2)
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves")
}

/// Before anything else happens, so that people and channels have the same ids in every run.
fn gather(discord: &Discord) -> [Table<'_>; 3] {
    GAMES.map(|(players, _)| Table::gather(discord, players))
}

#[test]
fn games_saved_in_each_format_are_played_to_the_end_from_their_old_buttons() {
    if let Ok(name) = std::env::var("HEGEMONY_WRITE_SAVES") {
        write(&folder().join(name).with_extension("sqlite"));
    }
    let files = folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let saves =
        files.filter(|path| path.extension().is_some_and(|it| it == "sqlite")).collect_vec();
    let number = |save: &&PathBuf| save.to_str().map(|name| (name.len(), name.to_owned()));
    let latest = saves.iter().max_by_key(number);
    assert!(latest.is_some());

    for save in &saves {
        let discord = Discord::without_bot();
        let tables = gather(&discord);
        std::fs::copy(save, discord.bot.path("hegemony.sqlite")).unwrap();
        let prompts = std::fs::read(save.with_extension("json")).unwrap();
        let prompts: [(u64, Value); 3] = serde_json::from_slice(&prompts).unwrap();
        for (table, (id, body)) in tables.iter().zip(prompts) {
            discord.adopt(table.channel, id, body);
        }
        discord.start_bot();

        let format = save.file_stem().unwrap().to_str().unwrap();
        let backup = discord.bot.path(&format!("hegemony.sqlite.{format}.backup"));
        assert_eq!(backup.exists(), Some(save) != latest, "{format}");

        let panels = tables[2].players.iter().map(|it| (it, it.press(&tables[2].prompt(), "act:")));
        let drafts = panels.filter(|(_, panel)| panel.offers("back:")).collect_vec();
        let [(drafter, panel)] = &drafts[..] else { panic!("{format} lost its draft") };
        assert!(drafter.press(panel, "back:").offers("back:"), "{format} lost a step of its draft");
        for mut table in tables {
            table.play_to_end();
            table.players[0].command(table.channel, "log", json!({})).assert_says("Round 5");
        }
    }
}

/// Writes the database, and beside it the latest post of each game.
fn write(save: &Path) {
    let discord = Discord::start();
    let mut prompts = Vec::new();
    for (table, (players, stop)) in gather(&discord).into_iter().zip(GAMES) {
        let mut table = table.begin(json!({
            "players": players, "hidden_agendas": true, "crisis_response": true,
            "new_action_cards": true, "alternative_events": players == 4,
        }));
        play_until(&discord, &mut table, stop);
        let prompt = table.prompt();
        prompts.push((prompt.id, prompt.body));
    }
    std::fs::remove_file(save).ok();
    assert!(discord.bot.command(["backup", save.to_str().unwrap()]).status().unwrap().success());
    std::fs::write(save.with_extension("json"), format!("{}\n", json!(prompts))).unwrap();
}

fn play_until(discord: &Discord, table: &mut Table, stop: Stop) {
    loop {
        let (player, mut panel) = table.open_panel();
        while panel.offers("move:") {
            panel = match panel.control("Play a card") {
                Some(button) if button.id.starts_with("move:") => {
                    player.operate(&panel, &button, &[])
                }
                _ => table.make_move(&player, &panel),
            };
            if stop(discord) {
                return;
            }
        }
    }
}
