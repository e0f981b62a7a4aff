//! `hegemony bench taps`: how many taps the computer's turns would cost a person.

mod search;

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Context;
use itertools::Itertools;
use jiff::Timestamp;
use rayon::prelude::*;
use serde::Serialize;

use super::percentile;
use crate::engine::{Action, ActionKind, Answer, Role, Setup};
use crate::table::{Holder, Table, local_user};
use search::Goal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// For taps: how many four-player games
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// For taps: the first game's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// For taps: print one JSON object
    #[arg(long)]
    json: bool,
    /// For taps: list every turn with its answers
    #[arg(long, conflicts_with = "json")]
    list: bool,
}

#[derive(Default)]
struct Turn {
    taps: u32,
    answers: Vec<Answer>,
}

#[derive(Serialize)]
struct Report {
    turns: usize,
    mean: f64,
    p90: u32,
    /// The mean for each Main Action.
    by_action: BTreeMap<String, f64>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let games = (0..args.games).into_par_iter().map(|it| turns(args.seed.wrapping_add(it.into())));
    let turns = games.collect::<anyhow::Result<Vec<_>>>()?.into_iter().flatten().collect_vec();
    for turn in turns.iter().filter(|_| args.list) {
        crate::cli::print(format!("{} {}", turn.taps, serde_json::to_string(&turn.answers)?))?;
    }
    let report = Report::of(&turns);
    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(crate::cli::print(text)?)
}

/// All that a role decides during its own turn counts, a bid in its Immediate Vote included.
fn turns(seed: u64) -> anyhow::Result<Vec<Turn>> {
    let people = |role| Holder::Person(local_user(role));
    let mut table = Table::seated(Setup::for_players(4), seed, people)?;
    let (mut turns, mut last) = (BTreeMap::<_, Turn>::new(), None);
    while let Some(role) = next_role(&table, last) {
        let before = table.clone();
        let answers = play_move(&mut table, role)?;
        let board = before.game().context("the game has not begun")?.board();
        if let Some(now) = board.turn.filter(|turn| turn.role == role) {
            let turn = turns.entry((board.round, now.number, role)).or_default();
            let presses_play = turn.answers.is_empty() || last != Some(role);
            let goal = Goal { role, table: &table, answers: &answers };
            let taps = goal.fewest_taps(&before);
            turn.taps += taps.with_context(|| format!("no taps lead to {answers:?}"))?;
            turn.taps += u32::from(presses_play);
            turn.answers.extend(answers);
        }
        last = Some(role);
    }
    Ok(turns.into_values().collect())
}

/// Whoever moved last still has their panel open, and goes first.
fn next_role(table: &Table, last: Option<Role>) -> Option<Role> {
    table.awaited().map(|decision| decision.role).find_or_first(|&role| Some(role) == last)
}

/// Gives the computer's answers until they are published.
fn play_move(table: &mut Table, role: Role) -> anyhow::Result<Vec<Answer>> {
    let mut answers = Vec::new();
    while answers.is_empty() || table.has_draft() {
        let (task, decision) =
            table.computer_task(role).zip(table.decision_of(role)).context("stuck")?;
        let plan = task.plan();
        answers.extend(plan.steps().iter().map(|step| step.answer));
        table.follow(local_user(role), decision.id, &plan, Timestamp::UNIX_EPOCH)?;
    }
    table.take_news();
    Ok(answers)
}

impl Turn {
    fn main_action(&self) -> Option<Action> {
        self.answers.iter().find_map(|answer| match *answer {
            Answer::Action(it) if matches!(it.kind(), ActionKind::Basic | ActionKind::Card) => {
                Some(it)
            }
            _ => None,
        })
    }
}

impl Report {
    fn of(turns: &[Turn]) -> Self {
        let mean = |taps: &[u32]| f64::from(taps.iter().sum::<u32>()) / taps.len() as f64;
        let taps = turns.iter().map(|turn| turn.taps).collect_vec();
        let named = |turn: &Turn| {
            Some((serde_json::json!(turn.main_action()).as_str()?.to_owned(), turn.taps))
        };
        let by_action = turns.iter().filter_map(named).into_group_map().into_iter();
        let by_action = by_action.map(|(name, taps)| (name, mean(&taps))).collect();
        Self { turns: taps.len(), mean: mean(&taps), p90: percentile(&taps, 90), by_action }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Taps in {} turns: mean {:.2}, p90 {}", self.turns, self.mean, self.p90)?;
        self.by_action.iter().try_for_each(|(name, mean)| write!(f, "\n  {name:<19} {mean:.2}"))
    }
}
