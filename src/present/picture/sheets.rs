//! The whole board, and the players' own boards: pictures to zoom into.

use super::canvas::{Drawing, Paint, abreast, column};
use super::panels::{cards, companies, header, legend, politics, roles, trade, workers};
use super::scene::Scene;
use super::theme::*;
use crate::engine::Role;

/// Politics across the top, and under it a column for each role. A panel never changes columns,
/// and those that grow come last.
pub fn board(scene: &Scene) -> Drawing {
    let board = scene.board;
    let estate = |(role, card): (Role, Drawing)| {
        let above = match role {
            Role::Working => vec![
                workers::unemployed(board, COLUMN),
                trade::foreign_market(board, COLUMN),
                trade::deals(board, COLUMN),
                cards::crisis(board, COLUMN),
                cards::historical_event(board, COLUMN),
            ],
            Role::Middle | Role::Capitalist => vec![companies::market(board, role, COLUMN)],
            Role::State => vec![cards::political_agenda(board, COLUMN)],
        };
        let below = (role == Role::State).then(|| stack(cards::events(board, COLUMN)));
        stack([card].into_iter().chain(above).chain([companies::owned(scene, role)]).chain(below))
    };
    let shown = scene.roles();
    let columns = abreast(GAP, shown.iter().copied().zip(roles::cards(scene, &shown)).map(estate));
    let width = columns.width;
    let (strip, bag) = (politics::strip(board, width), politics::bag(board, width));
    let parts = [header::header(scene, width), strip, bag, columns, legend::legend(width)];
    stack(parts).padded(14.0, 14.0).on(Paint::Fill(NIGHT), 0.0)
}

pub fn players(scene: &Scene) -> Drawing {
    let shown = scene.roles();
    let pairs = shown.chunks(2).map(|pair| abreast(GAP, roles::cards(scene, pair)));
    let automas = Role::CLASSES.map(|class| roles::automa(scene.board, class, 2.0 * COLUMN + GAP));
    stack(pairs.chain(automas))
}

fn stack(panels: impl IntoIterator<Item = Drawing>) -> Drawing {
    column(GAP, panels)
}
