//! The transactions that bring the most money.

use itertools::Itertools;

use super::Aim;
use super::routine::finish;
use crate::engine::{Answer, Money, Question, Resource, Sale, SaleKind, exportable};
use crate::script::Run;

pub fn usual(from: &Run) -> Vec<(Aim, Run)> {
    let prices = from.game.board()[from.role()].prices;
    let best = sell(from, |sale| sale.gain >= prices[sale.resource] * sale.units);
    let moves = [(Aim::ExportAll, all_that_pays(from)), (Aim::ExportBest, best)];
    moves.into_iter().filter_map(|(aim, run)| Some((aim, finish(run?)))).collect()
}

pub fn all_that_pays(from: &Run) -> Option<Run> {
    sell(from, |_| true)
}

fn sell(from: &Run, is_wanted: impl Fn(&Sale) -> bool) -> Option<Run> {
    let sale = |answer: &Answer| if let Answer::Sell(sale) = *answer { Some(sale) } else { None };
    let offered = from.decision()?.answers.iter().filter_map(sale).filter(is_wanted).collect_vec();
    let richest = |resource| {
        let stock = exportable(from.game.board(), from.role(), resource);
        let sets = offered.iter().copied().filter(|sale| sale.resource == resource).powerset();
        let possible = sets.filter(|set| {
            set.iter().map(|sale| sale.units).sum::<u32>() <= stock
                && set.iter().filter(|sale| sale.kind == SaleKind::Extra).count() <= 1
        });
        possible
            .max_by_key(|set| set.iter().map(|sale| sale.gain).sum::<Money>())
            .unwrap_or_default()
    };
    let mut sales = Resource::STORED.into_iter().flat_map(richest).map(Answer::Sell);
    let first = from.then(sales.next()?)?;
    let run = sales.fold(first, |run, sale| run.then(sale).unwrap_or(run));
    let is_open = run.decision().is_some_and(|it| matches!(it.question, Question::Export { .. }));
    if is_open { run.then(Answer::Done) } else { Some(run) }
}
