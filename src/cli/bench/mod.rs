//! `hegemony bench`: the figures of `docs/performance.md`, measured on this machine's disk.

mod players;
mod taps;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;
use rayon::prelude::*;

use super::run::BLOCKING_THREADS;
use crate::host::{Archive, Arguments, Host, Offline, Settings};
use crate::store::{self, Store};
use players::RandomPlayers;

/// How often each small thing is timed.
const SAMPLES: usize = 300;

#[derive(clap::Args)]
pub struct Args {
    /// What to measure [default: everything]
    #[arg(value_enum)]
    benchmarks: Vec<Benchmark>,
    /// Where to put the scratch databases, which are removed afterwards
    #[arg(long, default_value = ".")]
    folder: PathBuf,
    #[command(flatten)]
    taps: taps::Args,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Benchmark {
    /// One whole game: its presses, its messages, its pictures, its size
    Game,
    /// 200 games that are played without pause
    Load,
    /// 10,000 stored games beside 100
    Scale,
    /// The taps that the computer's turns would cost a person
    Taps,
}

/// A folder that goes when it is dropped.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let folder = args.folder.join(format!("hegemony-bench-{}", std::process::id()));
    std::fs::create_dir(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let scratch = Scratch(folder);
    let all = [Benchmark::Game, Benchmark::Load, Benchmark::Scale, Benchmark::Taps];
    for benchmark in if args.benchmarks.is_empty() { &all[..] } else { &args.benchmarks } {
        match benchmark {
            Benchmark::Game => game(&scratch.0)?,
            Benchmark::Load => load(&scratch.0)?,
            Benchmark::Scale => scale(&scratch.0)?,
            Benchmark::Taps => taps::run(&args.taps)?,
        }
    }
    Ok(())
}

fn open(path: &Path) -> anyhow::Result<Host> {
    let settings = Settings { fixed_seed: Some(1), ..Settings::default() };
    Ok(Host::new(Store::open(path)?, Offline, settings)?)
}

fn time<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<Duration> {
    let start = Instant::now();
    work().map(|_| start.elapsed())
}

fn percentile<T: Ord + Copy + Default>(samples: &[T], rank: usize) -> T {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() * rank / 100).copied().unwrap_or_default()
}

fn spread(samples: &[Duration]) -> String {
    format!("p50 {:.2?}, p99 {:.2?}", percentile(samples, 50), percentile(samples, 99))
}

fn ratio(samples: &[Duration], baseline: &[Duration]) -> f64 {
    percentile(samples, 50).div_duration_f64(percentile(baseline, 50))
}

/// The size of a database without its free pages.
fn size(database: &Path) -> anyhow::Result<u64> {
    let copy = database.with_extension("copy");
    store::backup(database, &copy)?;
    Ok(copy.metadata()?.len())
}

fn game(folder: &Path) -> anyhow::Result<()> {
    let path = folder.join("game.sqlite");
    let (host, empty) = (open(&path)?, size(&path)?);

    let (mut players, mut pictures) = (RandomPlayers::start(&host, 0)?, Vec::new());
    while !host.store().awaited(players.game()?)?.is_empty() {
        players.play(10)?;
        pictures.extend(players.picture.take());
    }
    let (mut drawing, mut largest) = (Vec::new(), 0);
    for picture in pictures {
        drawing.push(time(|| picture.draw().map(|file| largest = largest.max(file.bytes.len())))?);
    }
    let (moves, calls) = (&players.moves, &players.calls);
    println!("One four-player game: {} moves in {} waits", moves.len(), calls.len());
    println!("  a move            {}", spread(moves));

    println!("  a picture         {}, at most {} kB", spread(&drawing), largest / 1000);
    let mean = calls.iter().sum::<usize>() as f64 / calls.len() as f64;
    println!("  calls per wait    p50 {}, mean {mean:.2}", percentile(calls, 50));
    println!("  finished game     {} kB", (size(&path)? - empty) / 1000);
    Ok(())
}

fn threads() -> anyhow::Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(BLOCKING_THREADS).build()?)
}

fn load(folder: &Path) -> anyhow::Result<()> {
    let (host, threads) = (open(&folder.join("load.sqlite"))?, threads()?);
    let tables = (0..200).into_par_iter().map(|number| RandomPlayers::start(&host, number));
    let mut tables: Vec<_> = threads.install(|| tables.collect::<anyhow::Result<_>>())?;
    let took = time(|| {
        threads.install(|| tables.par_iter_mut().try_for_each(|players| players.play(20)))
    })?;
    let moves: Vec<_> = tables.into_iter().flat_map(|players| players.moves).collect();
    println!("200 games, {BLOCKING_THREADS} presses at a time: {} moves", moves.len());
    println!("  a move            {}", spread(&moves));
    println!("  moves a second    {:.0}", moves.len() as f64 / took.as_secs_f64());
    Ok(())
}

/// Fills a database with copies of a game in its second round, each with people of its own.
fn fill(path: &Path, games: u64) -> anyhow::Result<()> {
    let host = open(path)?;
    let mut model = RandomPlayers::start(&host, 0)?;
    model.play(40)?;
    let json = serde_json::to_string(&host.games.archive(host.games.read(model.game()?)?)?)?;
    let copy = |number| {
        let (place, users) = players::ids(number);
        let rename = |json: String, (old, new)| json.replace(&format!("{old}"), &format!("{new}"));
        let json = players::ids(0).1.into_iter().zip(users).fold(json.clone(), rename);
        let mut archive: Archive = serde_json::from_str(&json)?;
        archive.place = place;
        host.games.import(archive)?;
        RandomPlayers::join(&host, number).read_mail().map(drop)
    };
    threads()?.install(|| (1..games).into_par_iter().try_for_each(copy))
}

fn scale(folder: &Path) -> anyhow::Result<()> {
    const TASKS: [&str; 4] = ["start-up", "a move", "/games", "reminder sweep"];
    let paths = [folder.join("few.sqlite"), folder.join("many.sqlite")];
    fill(&paths[0], 100)?;
    fill(&paths[1], 10_000)?;
    let hosts = [open(&paths[0])?, open(&paths[1])?];
    let mut tables =
        [RandomPlayers::start(&hosts[0], 20_000)?, RandomPlayers::start(&hosts[1], 20_000)?];
    let mut samples: [[Vec<Duration>; 4]; 2] = Default::default();
    for which in (0..2).cycle().take(2 * SAMPLES) {
        let [start_up, moves, games, sweep] = &mut samples[which];
        let (players, store) = (&mut tables[which], hosts[which].store());
        start_up.push(time(|| Ok(open(&paths[which])?.store().lanes_with_letters()?))?);
        players.play(1)?;
        moves.append(&mut players.moves);
        games.push(time(|| Ok(players.command("games", Arguments::default())))?);
        let now = hosts[which].now();
        sweep.push(time(|| Ok((store.due_for_each_party(now)?, store.next_due(now)?)))?);
    }
    println!("10,000 stored games beside 100 (p50)");
    for (task, (few, many)) in TASKS.iter().zip(samples[0].iter().zip(&samples[1])) {
        let (before, after) = (percentile(few, 50), percentile(many, 50));
        println!("  {task:<17} {after:.2?} beside {before:.2?}: {:.2} times", ratio(many, few));
    }
    Ok(())
}
