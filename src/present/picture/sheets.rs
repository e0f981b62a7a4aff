//! Panels laid out as whole pictures.

use itertools::Itertools;

use super::Scene;
use super::canvas::{Drawing, Paint, Pen, abreast, apart, column};
use super::panels::{cards, charts, companies, header, legend, politics, roles, trade, workers};
use super::pieces::framed;
use super::theme::*;
use crate::engine::{Board, Phase, Policy, Role};

/// A section is two columns wide, so on a phone it comes out twice as large as the board.
const SECTION: f32 = 2.0 * COLUMN + GAP;
const ENLARGEMENT: f32 = 1.5;

/// Politics across the top, and under it a column for each role with all that the role owns.
pub fn board(scene: &Scene) -> Drawing {
    let board = scene.board;
    let roles = shown(board);
    let cards = roles::cards(scene, &roles, |role| roles::holdings(board, role));
    let estate = |(&role, card)| {
        let unemployed = (role == Role::Working).then(|| workers::unemployed(board));
        stack([card].into_iter().chain(unemployed).chain([companies::owned(board, role)]))
    };
    let under = |role| roles.iter().position(|&it| it == role).unwrap_or_default();
    let has_room = if board.plays(Role::State) { Role::Working } else { Role::State };
    let loose = [
        (under(Role::Middle), companies::market(board, Role::Middle)),
        (under(Role::Capitalist), companies::market(board, Role::Capitalist)),
        (under(has_room), trade::foreign_market(board)),
        (under(has_room), trade::deals(board)),
        (under(Role::State), cards::political_agenda(board)),
        (under(Role::State), stack(cards::events(board))),
        (under(Role::State), cards::crisis(board)),
    ];
    let columns = balanced(roles.iter().zip(cards).map(estate).collect(), loose);
    let width = columns.width;
    let (strip, bag) = (politics::strip(board, width), politics::bag(board, width));
    sheet([header::header(scene, width), strip, bag, columns, legend::legend(width)])
}

/// The State has money and Companies even when nobody plays it.
fn shown(board: &Board) -> Vec<Role> {
    Role::ALL.into_iter().filter(|&role| board.plays(role) || role == Role::State).collect()
}

pub fn politics(board: &Board) -> Drawing {
    let policies = Policy::ALL.map(|policy| politics::in_full(board, policy, SECTION));
    let cards = two_columns([cards::political_agenda(board), cards::crisis(board)]);
    stack(policies.into_iter().chain([politics::bag(board, SECTION), cards]))
}

pub fn companies(board: &Board) -> Drawing {
    let owners = [Role::Capitalist, Role::State, Role::Middle, Role::Working];
    let owned = owners.map(|owner| companies::owned(board, owner));
    let unions = framed(workers::trade_unions(board), COLUMN);
    let panels = owned.into_iter().chain([workers::unemployed(board), unions]);
    stack([two_columns(panels), legend::legend(SECTION)])
}

pub fn players(scene: &Scene) -> Drawing {
    let cards = in_pairs(scene, &shown(scene.board), |role| roles::holdings(scene.board, role));
    let automas = Role::CLASSES.map(|class| roles::automa(scene.board, class, SECTION));
    stack([cards].into_iter().chain(automas))
}

pub fn markets(board: &Board) -> Drawing {
    let markets = Role::IN_BUSINESS.map(|class| companies::market(board, class));
    let abroad = [trade::foreign_market(board), trade::deals(board)];
    let panels = markets.into_iter().chain(abroad).chain(cards::events(board));
    stack([trade::prices(board, SECTION), two_columns(panels)])
}

pub fn scores(scene: &Scene) -> Drawing {
    let roles: Vec<_> = scene.standings.iter().map(|standing| standing.role).collect();
    let sources = in_pairs(scene, &roles, |role| charts::by_source(scene, role));
    stack([charts::by_round(scene, SECTION), sources])
}

/// A section under its title, as a picture of its own.
pub fn enlarged(title: &str, board: &Board, section: Drawing) -> Drawing {
    let when =
        if board.phase == Phase::GameEnd { header::phase(board) } else { header::round(board) };
    let when = Pen::plain(22.0, MUTED).write(when);
    let title = apart(SECTION - 8.0, HEADLINE.write(title), when).padded(4.0, 0.0);
    sheet([title, section]).scaled(ENLARGEMENT)
}

fn sheet(parts: impl IntoIterator<Item = Drawing>) -> Drawing {
    stack(parts).padded(14.0, 14.0).on(Paint::Fill(NIGHT), 0.0)
}

fn stack(panels: impl IntoIterator<Item = Drawing>) -> Drawing {
    column(GAP, panels)
}

fn in_pairs(scene: &Scene, roles: &[Role], body: impl Fn(Role) -> Drawing) -> Drawing {
    let pairs = roles.chunks(2).map(|pair| abreast(GAP, roles::cards(scene, pair, &body)));
    stack(pairs.map(|pair| {
        let margin = (SECTION - pair.width) / 2.0;
        pair.padded(margin, 0.0)
    }))
}

/// Left, right, left and so on, unless another order is much shorter.
fn two_columns(panels: impl IntoIterator<Item = Drawing>) -> Drawing {
    let panels = panels.into_iter().filter(|panel| !panel.is_empty());
    balanced(vec![Drawing::default(); 2], (0..2).cycle().zip(panels))
}

/// Adds each panel to its usual column, or to another if that makes the picture much shorter.
fn balanced(
    mut columns: Vec<Drawing>,
    loose: impl IntoIterator<Item = (usize, Drawing)>,
) -> Drawing {
    /// The height a move must save, since players look for a panel where it was last time.
    const WORTH_A_MOVE: f32 = 70.0;
    let loose = loose.into_iter().filter(|(_, panel)| !panel.is_empty()).collect_vec();
    let cost = |places: &Vec<usize>| {
        let mut heights = columns.iter().map(|column| column.height).collect_vec();
        let mut moves = 0.0;
        for (&place, (usual, panel)) in places.iter().zip(&loose) {
            heights[place] += GAP + panel.height;
            moves += f32::from(place != *usual);
        }
        (heights.into_iter().fold(0.0, f32::max) + moves * WORTH_A_MOVE) as u32
    };
    let best = loose.iter().map(|_| 0..columns.len()).multi_cartesian_product().min_by_key(cost);
    for (place, (_, panel)) in best.into_iter().flatten().zip(loose) {
        columns[place] = stack([std::mem::take(&mut columns[place]), panel]);
    }
    abreast(GAP, columns)
}
