//! What `docs/privacy.md` promises: `/forget`, and a log without secrets.

use rusqlite::types::Value as Stored;
use serde_json::json;

use super::count;
use crate::loopback::{Discord, Table};

#[test]
fn forget_leaves_no_trace_of_a_person_and_keeps_the_others_game() {
    let discord = Discord::start();
    let mut table = Table::start(&discord, 2);
    let (ada, bo) = (table.players[0].clone(), table.players[1].clone());
    table.play_turn();
    ada.command(table.channel, "game report", json!({}));
    let form = ada.press(&ada.command(table.channel, "notes", json!({})), "Edit");
    ada.submit(&form, &["Bo always bluffs"]);
    ada.command(discord.channel(), "game new", json!({ "players": 3 }));
    discord.settle();

    let offer = ada.command(ada.dm(), "forget", json!({}));
    ada.press(&offer, "Forget me").assert_says("nothing stored about you");

    discord.settle();
    assert!(!stored_text(&discord).contains(&ada.id.to_string()));
    assert!(stored_text(&discord).contains(&bo.id.to_string()));
    for file in ["hegemony.sqlite", "hegemony.sqlite-wal"] {
        let bytes = std::fs::read(discord.bot.path(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("always bluffs"), "{file}");
    }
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

/// Every value of every table, unpacked. Turns are left out: the engine knows no people.
fn stored_text(discord: &Discord) -> String {
    let (database, mut text) = (discord.bot.database(), String::new());
    let mut tables = database
        .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'turns'")
        .unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap() {
        let mut all = database.prepare(&format!("SELECT * FROM {}", table.unwrap())).unwrap();
        let (columns, mut rows) = (all.column_count(), all.query([]).unwrap());
        while let Some(row) = rows.next().unwrap() {
            for column in 0..columns {
                match row.get(column).unwrap() {
                    Stored::Blob(packed) => {
                        text += &String::from_utf8(zstd::decode_all(&*packed).unwrap()).unwrap();
                    }
                    value => text += &format!("{value:?}"),
                }
            }
        }
    }
    text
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
