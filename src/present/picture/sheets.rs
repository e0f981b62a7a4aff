//! Panels laid out as whole pictures.

use super::Scene;
use super::canvas::{Drawing, Paint, Pen, abreast, apart, column};
use super::panels::{cards, charts, companies, header, legend, politics, roles, trade, workers};
use super::theme::*;
use crate::engine::{Board, Policy, Role};

/// A section is two columns wide, so on a phone it comes out twice as large as the board.
const SECTION: f32 = 2.0 * COLUMN + GAP;
const ENLARGEMENT: f32 = 1.5;

/// Politics across the top, and under it a column for each role with all that the role owns.
pub fn board(scene: &Scene) -> Drawing {
    let board = scene.board;
    let roles = shown(board);
    let cards = roles::cards(scene, &roles, |role| roles::holdings(board, role));
    let estate = |(&role, card)| stack([card, estate(board, role)]);
    let mut columns: Vec<_> = roles.iter().zip(cards).map(estate).collect();
    let others = [stack([trade::foreign_market(board), trade::deals(board)])];
    pour(
        &mut columns,
        others.into_iter().chain(cards::events(board)).chain([cards::crisis(board)]),
    );
    let columns = abreast(GAP, columns);
    let width = columns.width;
    let (strip, bag) = (politics::strip(board, width), politics::bag(board, width));
    sheet([header::header(scene, width), strip, bag, columns, legend::legend(width)])
}

/// The State has money and Companies even when nobody plays it.
fn shown(board: &Board) -> Vec<Role> {
    Role::ALL.into_iter().filter(|&role| board.plays(role) || role == Role::State).collect()
}

fn estate(board: &Board, role: Role) -> Drawing {
    let owned = companies::owned(board, role);
    stack(match role {
        Role::Working => [workers::unemployed(board), owned],
        Role::Middle | Role::Capitalist => [owned, companies::market(board, role)],
        Role::State => [owned, cards::political_agenda(board)],
    })
}

pub fn politics(board: &Board) -> Drawing {
    let policies = Policy::ALL.map(|policy| politics::in_full(board, policy, SECTION));
    let cards = two_columns([cards::political_agenda(board), cards::crisis(board)]);
    stack(policies.into_iter().chain([politics::bag(board, SECTION), cards]))
}

pub fn companies(board: &Board) -> Drawing {
    let owners = [Role::Capitalist, Role::State, Role::Middle, Role::Working];
    let owned = owners.map(|owner| companies::owned(board, owner));
    let unions = super::pieces::framed(workers::trade_unions(board), COLUMN);
    let panels = owned.into_iter().chain([workers::unemployed(board), unions]);
    stack([two_columns(panels), legend::legend(SECTION)])
}

pub fn players(scene: &Scene) -> Drawing {
    in_pairs(scene, &shown(scene.board), |role| roles::holdings(scene.board, role))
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
    let when = Pen::plain(22.0, MUTED).write(header::round(board));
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
    stack(roles.chunks(2).map(|pair| abreast(GAP, roles::cards(scene, pair, &body))))
}

fn two_columns(panels: impl IntoIterator<Item = Drawing>) -> Drawing {
    let mut columns = [Drawing::default(), Drawing::default()];
    pour(&mut columns, panels);
    abreast(GAP, columns)
}

/// Adds each panel to the column that is shortest so far.
fn pour(columns: &mut [Drawing], panels: impl IntoIterator<Item = Drawing>) {
    for panel in panels {
        if let Some(shortest) = columns.iter_mut().min_by(|a, b| a.height.total_cmp(&b.height)) {
            *shortest = stack([std::mem::take(shortest), panel]);
        }
    }
}
