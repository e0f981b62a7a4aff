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

/// All that pays of each resource of which nothing is `sold` yet.
pub fn of_each_resource(from: &Run, sold: &[Sale]) -> Vec<(Aim, Run)> {
    let untouched =
        Resource::STORED.into_iter().filter(|&it| sold.iter().all(|sale| sale.resource != it));
    let all_of = |resource| {
        let sales = richest(from, resource, |_| true);
        Some((Aim::Export(resource), selling(from, sales)?))
    };
    untouched.filter_map(all_of).collect()
}

/// Hands over what has been sold from the Zone, as far as it has the goods.
pub fn zone_first(sold: Run) -> Run {
    shipping(&sold, <[_]>::first).unwrap_or(sold)
}

pub fn storage_first(sold: &Run) -> Option<Run> {
    shipping(sold, <[_]>::last)
}

/// `pick` chooses among the amounts from the Zone, which come highest first. `None` if there is no choice.
fn shipping(sold: &Run, pick: fn(&[Answer]) -> Option<&Answer>) -> Option<Run> {
    let next = |run: &Run| {
        let decision =
            run.decision().filter(|it| matches!(it.question, Question::ExportFromZone { .. }))?;
        run.then(*pick(&decision.answers)?)
    };
    std::iter::successors(next(sold), next).last()
}

pub fn all_that_pays(from: &Run) -> Option<Run> {
    sell(from, |_| true)
}

fn sell(from: &Run, is_wanted: impl Fn(&Sale) -> bool) -> Option<Run> {
    let sales = Resource::STORED.into_iter().flat_map(|it| richest(from, it, &is_wanted));
    let run = selling(from, sales)?;
    let is_open = run.decision().is_some_and(|it| matches!(it.question, Question::Export { .. }));
    if is_open { run.then(Answer::Done) } else { Some(run) }
}

/// The sales of one resource that bring the most for the stock there is.
fn richest(from: &Run, resource: Resource, is_wanted: impl Fn(&Sale) -> bool) -> Vec<Sale> {
    let answers = from.decision().into_iter().flat_map(|it| &it.answers);
    let offered = answers.filter_map(|answer| match *answer {
        Answer::Sell(sale) if sale.resource == resource && is_wanted(&sale) => Some(sale),
        _ => None,
    });
    let stock = exportable(from.game.board(), from.role(), resource);
    let possible = offered.powerset().filter(|set| {
        set.iter().map(|sale| sale.units).sum::<u32>() <= stock
            && set.iter().filter(|sale| sale.kind == SaleKind::Extra).count() <= 1
    });
    possible.max_by_key(|set| set.iter().map(|sale| sale.gain).sum::<Money>()).unwrap_or_default()
}

fn selling(from: &Run, sales: impl IntoIterator<Item = Sale>) -> Option<Run> {
    let mut sales = sales.into_iter().map(Answer::Sell);
    let first = from.then(sales.next()?)?;
    Some(sales.fold(first, |run, sale| run.then(sale).unwrap_or(run)))
}
