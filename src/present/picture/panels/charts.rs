//! The result, the scores by round, and each role's points by source.

use itertools::Itertools;

use crate::engine::{Board, Cause, Phase, ROUNDS, Role, Vp};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::scene::Scene;
use crate::present::picture::theme::*;
use crate::present::words;

const PLOT_HEIGHT: f32 = 170.0;
const MARKER: f32 = 22.0;
/// Left of the plot, for the axis and the table's badges.
const MARGIN: f32 = 40.0;

/// A role's total at the start, after each round so far, and after final scoring.
fn totals(board: &Board, role: Role) -> Vec<i32> {
    let rounds = (1..=board.round).map(|round| board.scores.after_round(role, round));
    let last = (board.phase == Phase::GameEnd).then(|| board.scores.total(role));
    [Vp::ZERO].into_iter().chain(rounds).chain(last).map(|vp| vp.0).collect()
}

/// A line for each role, over a table of the same figures.
pub fn by_round(scene: &Scene, width: f32) -> Drawing {
    let board = scene.board;
    let series = scene.standings.iter().map(|it| (it.role, totals(board, it.role))).collect_vec();
    let step = (width - 2.0 * GAP - MARGIN) / (ROUNDS as f32 + 1.5);
    let across = |first: Drawing, cells: Vec<Drawing>| {
        let cells = cells.into_iter().map(|cell| cell.centred(step, 24.0));
        row(0.0, [first.wide(MARGIN + step / 2.0).high(1.0)].into_iter().chain(cells))
    };
    let name = |round| match round {
        _ if round == board.round && board.phase != Phase::GameEnd => "Now".into(),
        _ => format!("Round {round}"),
    };
    let projected = &scene.projected;
    let last = if projected.is_empty() { "Final" } else { "End*" };
    let names = (1..=ROUNDS).map(name).chain([last.into()]).map(|it| NOTE.write(it));
    let figures = series.iter().map(|(role, totals)| {
        let mut cells = totals.iter().skip(1).map(|vp| STRONG.write(vp)).collect_vec();
        if let Some(standing) = projected.iter().find(|it| it.role == *role) {
            cells.resize(ROUNDS as usize, Drawing::default());
            cells.push(STRONG.write(standing.vp.0));
        }
        across(badge(*role, MARKER), cells)
    });
    let footnote =
        (!projected.is_empty()).then(|| NOTE.write("* If the game ended after this round"));
    let lines = [plot(&series, step), across(Drawing::default(), names.collect())];
    panel(
        width,
        heading("Victory Points by round"),
        Drawing::default(),
        lines.into_iter().chain(figures).chain(footnote),
    )
}

fn plot(series: &[(Role, Vec<i32>)], step: f32) -> Drawing {
    let points = series.iter().flat_map(|(_, totals)| totals.iter().copied());
    let (low, high) = points.chain([0, 10]).minmax().into_option().unwrap_or_default();
    let interval = [5, 10, 20, 25, 50].into_iter().find(|it| high - low <= it * 5).unwrap_or(100);
    let y = |vp: i32| MARKER / 2.0 + PLOT_HEIGHT * (high - vp) as f32 / (high - low) as f32;
    let x = |index: usize| MARGIN + step * index as f32;
    let right = x(ROUNDS as usize + 1);

    let mut plot = Drawing::blank(right + step / 2.0, PLOT_HEIGHT + MARKER);
    for vp in (low..=high).filter(|vp| vp % interval == 0) {
        let rule = Drawing::blank(right - MARGIN, 1.0).on(Paint::Fill(RAISED), 0.0);
        let label = NOTE.write(vp).centred(MARGIN - 6.0, 0.0);
        plot = plot.with(MARGIN, y(vp), rule).with(0.0, y(vp), label);
    }
    for (role, totals) in series.iter().rev() {
        let points = totals.iter().enumerate().map(|(index, &vp)| (x(index), y(vp))).collect_vec();
        let dot = Drawing::blank(10.0, 10.0).on(Paint::Fill(role_colour(*role)), 5.0);
        plot = points.iter().fold(plot, |plot, (x, y)| plot.with(x - 5.0, y - 5.0, dot.clone()));
        plot = plot.with(0.0, 0.0, Drawing::line(points, role_colour(*role), 3.0));
    }
    let ends =
        series.iter().filter_map(|(role, totals)| Some((*role, totals.len() - 1, *totals.last()?)));
    let ends = ends.collect_vec();
    let tops = spaced(ends.iter().map(|&(.., vp)| y(vp) - MARKER / 2.0).collect());
    let label = |plot: Drawing, (&(role, index, _), top)| {
        plot.with(x(index) + GAP, top, badge(role, MARKER))
    };
    ends.iter().zip(tops).fold(plot, label)
}

/// Moves labels, given from the top down, until none covers another or leaves the plot.
fn spaced(mut tops: Vec<f32>) -> Vec<f32> {
    let mut ceiling = 0.0;
    for top in &mut tops {
        *top = top.max(ceiling);
        ceiling = *top + MARKER + 2.0;
    }
    let mut floor = PLOT_HEIGHT;
    for top in tops.iter_mut().rev() {
        *top = top.min(floor);
        floor = *top - MARKER - 2.0;
    }
    tops
}

/// One bar for each source of a role's points, to a scale that all roles share.
pub fn by_source(scene: &Scene, role: Role, width: f32) -> Drawing {
    const LABEL: f32 = 140.0;
    let longest = width - 2.0 * GAP - LABEL - 46.0;
    let scores = &scene.board.scores;
    let everyone = scene.standings.iter().flat_map(|it| scores.by_cause(it.role));
    let most = everyone.map(|(_, vp)| vp.0.abs()).fold(1, i32::max);
    let bar = |(cause, vp): (Cause, Vp)| {
        let colour = role_colour(role);
        let paint = if vp > Vp::ZERO { Paint::Fill(colour) } else { Paint::Outline(colour, 1.5) };
        let bar = Drawing::blank((longest * vp.0.abs() as f32 / most as f32).max(4.0), 18.0);
        let label = NOTE.coloured(PAPER).write(words::cause(cause)).wide(LABEL);
        row(6.0, [label, bar.on(paint, 3.0), STRONG.write(vp.0)])
    };
    let bars = column(2.0, scores.by_cause(role).into_iter().map(bar));
    if bars.is_empty() { NOTE.write("No points yet") } else { bars }
}
