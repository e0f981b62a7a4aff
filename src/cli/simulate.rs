//! `hegemony simulate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use enum_map::EnumMap;
use indicatif::{ProgressBar, ProgressStyle};

use super::print;
use crate::engine::{Modules, Role};
use crate::players::computer::Effort;
use crate::present::picture::{Marks, Subject};
use crate::simulate::{Report, Seats, Simulation};

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Each role with its kind of seat: random, computer-easy, computer, computer-hard, automa
    /// or automa-simple
    #[arg(long, value_name = "ROLE=KIND,...")]
    #[arg(default_value = "working=random,middle=random,capitalist=random,state=random")]
    seats: Seats,
    /// The first game's seed; each later game takes the next number
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The modules to use, separated by commas
    #[arg(long, value_delimiter = ',')]
    modules: Vec<Module>,
    /// Give every seat standing orders for all but contested bids
    #[arg(long)]
    orders: bool,
    /// Let every seat, or those named, plan its next two turns whenever it has been called
    #[arg(long, value_name = "ROLE,...", num_args = 0.., require_equals = true, value_delimiter = ',')]
    #[arg(value_parser = |id: &str| Role::from_id(id).ok_or("use working, middle, capitalist or state"))]
    plans: Option<Vec<Role>>,
    /// Take sides, Food, Markets and repricing from everyone at once
    #[arg(long)]
    quick_table: bool,
    /// How many steps a computer seat may search for each plan, in place of its level's own
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
    /// Test the invariants after every answer, and exit with 1 on a breach
    #[arg(long)]
    check: bool,
    /// Write the last game's final board to this PNG file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Module {
    /// Every module of Crisis & Control that the number of players allows
    All,
    None,
    CrisisResponse,
    AlternativeEvents,
    HiddenAgendas,
    NewActionCards,
    /// Not included in `all`, and may be listed with it
    HistoricalEvents,
}

impl Args {
    fn simulation(&self) -> Simulation {
        let Args { games, seats, seed, orders, quick_table, check, .. } = *self;
        let (all, named) = (self.modules.contains(&Module::All), |it| self.modules.contains(&it));
        let modules = Modules {
            crisis_response: all || named(Module::CrisisResponse),
            alternative_events: (all && seats.taken().count() == 4)
                || named(Module::AlternativeEvents),
            hidden_agendas: all || named(Module::HiddenAgendas),
            new_action_cards: all || named(Module::NewActionCards),
            historical_events: named(Module::HistoricalEvents),
        };
        let effort = self.effort.map(Effort);
        let plans = EnumMap::from_fn(|role| {
            self.plans.as_ref().is_some_and(|it| it.is_empty() || it.contains(&role))
        });
        Simulation { games, seats, seed, modules, quick_table, orders, plans, check, effort }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // The bar is drawn only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    let report = args.simulation().run(|| progress.inc(1));
    progress.finish_and_clear();
    let report = report?;

    let text = if args.json { report.json().to_string() } else { report.to_string() };
    print(text)?;
    if let [first, ..] = report.failures() {
        bail!("{first}\nTo repeat it alone, use --games 1 --seed {}.", first.seed);
    }
    args.picture.map_or(Ok(()), |path| draw_last_board(&report, &path))
}

fn draw_last_board(report: &Report, path: &Path) -> anyhow::Result<()> {
    let game = report.last_game().context("no game finished")?;
    let png = Subject::Board.png(&game.view(None), &Marks::default())?;
    std::fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn modules(flags: &str) -> Modules {
        Command::parse_from(format!("simulate {flags}").split(' ')).args.simulation().modules
    }

    #[test]
    fn all_modules_are_those_that_the_players_allow() {
        let two = modules("--modules all --seats working=random,capitalist=automa");
        let named = modules("--modules crisis-response,hidden-agendas,new-action-cards");

        assert_eq!(two, named);
        assert_eq!(modules("--modules all"), Modules { alternative_events: true, ..named });
        assert_eq!(modules("--modules none"), Modules::default());
        let with_history = Modules { historical_events: true, ..modules("--modules all") };
        assert!(
            !named.historical_events && modules("--modules all,historical-events") == with_history
        );
    }
}
