//! A move through the whole bot, gateway and HTTP included, beside a bare commit.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/bot/loopback/mod.rs"]
mod loopback;

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use loopback::{Call, Discord, Table};

const GAMES: usize = 5;

/// SQLite's log grows to this many pages, and is then written over.
const LOG_PAGES: usize = 1000;

/// The least that a durable write can cost: one small row, changed and synced.
struct BareCommits(Connection);

impl BareCommits {
    fn open(path: &Path) -> Self {
        let db = Connection::open(path).unwrap();
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             CREATE TABLE one (value); INSERT INTO one VALUES (0);",
        )
        .unwrap();
        let bare = Self(db);
        // A commit that grows the log is slower, which would flatter the bot.
        for _ in 0..LOG_PAGES {
            bare.time();
        }
        bare
    }

    fn time(&self) -> Duration {
        let mut statement = self.0.prepare_cached("UPDATE one SET value = random()").unwrap();
        let start = Instant::now();
        statement.execute([]).unwrap();
        start.elapsed()
    }
}

/// When each answer to a press reached Discord. A deferral is not one.
fn answers(discord: &Discord) -> Receiver<Instant> {
    let (arrived, answers) = mpsc::channel();
    discord.spoil(move |call: &Call| {
        let is_reply = ["/interactions", "/webhooks"].iter().any(|it| call.path.starts_with(it));
        if is_reply && !matches!(call.body["type"].as_u64(), Some(5 | 6)) {
            arrived.send(Instant::now()).ok();
        }
        None
    });
    answers
}

/// Plays a four-player game to its end, and times each move and a bare commit after it.
fn play() -> (Vec<Duration>, Vec<Duration>) {
    let discord = Discord::without_bot();
    let mut as_hosted = discord.bot.command(["run"]);
    as_hosted.env_remove("HEGEMONY_PICTURES").env_remove("HEGEMONY_LOG");
    discord.start_bot_as(as_hosted);
    let bare = BareCommits::open(&discord.bot.path("bare.sqlite"));
    let (mut table, answers) = (Table::start(&discord, 4), answers(&discord));
    let (mut moves, mut commits) = (Vec::new(), Vec::new());
    while table.final_scores().is_none() {
        let (player, mut panel) = table.open_panel();
        while panel.offers("move:") {
            let pressed = Instant::now();
            panel = table.make_move(&player, &panel);
            moves.push(answers.try_iter().find(|&at| at > pressed).unwrap() - pressed);
            commits.push(bare.time());
        }
    }
    (moves, commits)
}

fn percentile(samples: &mut [Duration], rank: usize) -> Duration {
    *samples.select_nth_unstable(samples.len() * rank / 100).1
}

fn main() {
    for _ in 0..GAMES {
        let (mut moves, mut commits) = play();
        let (p50, p99) = (percentile(&mut moves, 50), percentile(&mut moves, 99));
        let commit = percentile(&mut commits, 50);
        println!(
            "{} moves: p50 {p50:.2?}, p99 {p99:.2?}; a bare commit p50 {commit:.2?}; ratio {:.2}",
            moves.len(),
            p50.div_duration_f64(commit)
        );
    }
}
