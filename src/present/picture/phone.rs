//! Pictures that can be read as they come on a phone: a post's, and the parts of the board.

use super::canvas::*;
use super::panels::{
    cards, charts, companies, header, policies, politics, roles, summary, trade, workers,
};
use super::pieces::*;
use super::scene::{Scene, ringed};
use super::theme::*;
use crate::engine::{Board, Phase, Role};

const HALF: f32 = (PHONE - SPACE) / 2.0;
const SPACE: f32 = 6.0;
/// Gives two pixels for each of a phone's.
const SHARPNESS: f32 = 1.4;

/// Its size and the place of all that is in it depend on the seats and modules alone.
pub fn overview(scene: &Scene) -> Drawing {
    let summaries = scene.roles().into_iter().map(|role| summary::summary(scene, role));
    let heap = |class| {
        let count = [badge(class, 22.0), STRONG.write(scene.board.politics.bag[class])];
        scene.marked(|it| it.politics.bag[class], row(4.0, count).wide(50.0))
    };
    let bag = labelled("Cubes in the bag", row(8.0, Role::CLASSES.map(heap)));
    let key = NOTE.coloured(CHANGED).write("changed").padded(3.0, 0.0);
    let key = if scene.marks.before.is_some() { ringed(key) } else { Drawing::default() };
    let foot = apart(PHONE - 12.0, bag, key).centred(PHONE, 26.0);
    let history = cards::historical_headline(scene.board, PHONE);
    let parts = [history, policies::strip(scene)].into_iter().chain(summaries).chain([foot]);
    sheet(&header::round(scene.board), &header::phase(scene.board), stack(parts))
}

pub fn politics(scene: &Scene) -> Drawing {
    let board = scene.board;
    let votes = politics::votes(board, PHONE);
    stack([policies::table(board), votes, cards::political_agenda(board, PHONE)])
}

pub fn companies(scene: &Scene, owners: &[Role]) -> Drawing {
    let owned = owners.iter().map(|&owner| companies::listed(scene, owner));
    stack([workers::unemployed(scene.board, PHONE)].into_iter().chain(owned))
}

pub fn markets(board: &Board, classes: &[Role]) -> Drawing {
    let markets = classes.iter().map(|&class| companies::market(board, class, PHONE));
    stack(markets.chain([workers::unemployed(board, PHONE)]))
}

pub fn prices(board: &Board) -> Drawing {
    let abroad = [trade::foreign_market(board, PHONE), trade::deals(board, PHONE)];
    stack([trade::prices(board, PHONE)].into_iter().chain(abroad))
}

pub fn cards(board: &Board) -> Drawing {
    let others = [cards::political_agenda(board, PHONE), cards::crisis(board, PHONE)];
    let history = cards::historical_event(board, PHONE);
    let cards = stack([history].into_iter().chain(cards::events(board, PHONE)).chain(others));
    if cards.is_empty() { framed(BODY.write("None at this table."), PHONE) } else { cards }
}

pub fn scores(scene: &Scene) -> Drawing {
    let sources = scene.standings.chunks(2).map(|pair| {
        let bodies: Vec<_> =
            pair.iter().map(|it| charts::by_source(scene, it.role, HALF)).collect();
        let height = tallest(&bodies);
        let cards = pair.iter().zip(bodies);
        abreast(SPACE, cards.map(|(it, body)| roles::card(scene, it.role, body.high(height), HALF)))
    });
    stack([charts::by_round(scene, PHONE)].into_iter().chain(sources))
}

/// A part of the board under its title, as a picture of its own.
pub fn part(title: &str, board: &Board, part: Drawing) -> Drawing {
    let over = board.phase == Phase::GameEnd;
    sheet(title, &if over { header::phase(board) } else { header::round(board) }, part)
}

fn sheet(title: &str, aside: &str, body: Drawing) -> Drawing {
    let title = apart(body.width - 8.0, FIGURE.write(title), BODY.coloured(MUTED).write(aside));
    let sheet = stack([title.centred(body.width, 28.0), body]).padded(SPACE, SPACE);
    sheet.on(Paint::Fill(NIGHT), 0.0).scaled(SHARPNESS)
}

fn stack(panels: impl IntoIterator<Item = Drawing>) -> Drawing {
    column(SPACE, panels)
}
