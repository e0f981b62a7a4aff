//! A move through the whole bot, gateway and HTTP included.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/bot/loopback/mod.rs"]
mod loopback;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use loopback::{Call, Discord, Table};

const GAMES: usize = 5;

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

/// Plays a four-player game to its end, and times each move .
fn play() -> Vec<Duration> {
    let discord = Discord::without_bot();
    let mut as_hosted = discord.bot.command(["run"]);
    as_hosted.env_remove("HEGEMONY_PICTURES").env_remove("HEGEMONY_LOG");
    discord.start_bot_as(as_hosted);

    let (mut table, answers) = (Table::start(&discord, 4), answers(&discord));
    let mut moves = Vec::new();
    while table.final_scores().is_none() {
        let (player, mut panel) = table.open_panel();
        while panel.offers("move:") {
            let pressed = Instant::now();
            panel = table.make_move(&player, &panel);
            moves.push(answers.try_iter().find(|&at| at > pressed).unwrap() - pressed);
        }
    }
    moves
}

fn percentile(samples: &mut [Duration], rank: usize) -> Duration {
    *samples.select_nth_unstable(samples.len() * rank / 100).1
}

fn main() {
    for _ in 0..GAMES {
        let mut moves = play();
        let (p50, p99) = (percentile(&mut moves, 50), percentile(&mut moves, 99));
        println!("{} moves: p50 {p50:.2?}, p99 {p99:.2?}", moves.len());
    }
}
