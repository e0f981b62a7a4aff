//! The board and the score charts as pictures, drawn in process from what a spectator may see.
//!
//! `canvas` draws, `theme` and `pieces` give the game its look, each of the `panels` shows one part
//! of the board, and `sheets` lays panels out as whole pictures.

mod canvas;
mod panels;
mod pieces;
mod sheets;
#[cfg(test)]
mod tests;
mod theme;

use itertools::Itertools;

use super::parts::Picture;
use super::words;
use crate::engine::{Board, Phase, Role, Standing, View};
use canvas::Drawing;

/// What a picture shows: the whole board, one section drawn larger, or the charts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    Politics,
    Companies,
    Players,
    Markets,
    Scores,
}

impl Subject {
    pub const ALL: [Subject; 6] =
        [Self::Board, Self::Politics, Self::Companies, Self::Players, Self::Markets, Self::Scores];

    /// The name used in menus' values and in file names.
    pub fn id(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Politics => "politics",
            Self::Companies => "companies",
            Self::Players => "players",
            Self::Markets => "markets",
            Self::Scores => "scores",
        }
    }

    pub fn find(id: &str) -> Option<Subject> {
        Self::ALL.into_iter().find(|subject| subject.id() == id)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Board => "The whole board",
            Self::Politics => "Politics",
            Self::Companies => "Companies and Workers",
            Self::Players => "Money, stock and tracks",
            Self::Markets => "Prices, Markets and cards",
            Self::Scores => "Scores",
        }
    }

    /// Takes about a tenth of a second, so keep it off the async threads.
    pub fn png(self, view: &View) -> anyhow::Result<Vec<u8>> {
        canvas::png(&self.draw(&Scene::new(view)))
    }

    /// For a screen, which draws it only when it is sent.
    pub fn picture(self, view: View) -> Picture {
        let description = self.describe(&Scene::new(&view));
        Picture::new(format!("{}.png", self.id()), description, move || self.png(&view))
    }

    fn draw(self, scene: &Scene) -> Drawing {
        let section = match self {
            Self::Board => return sheets::board(scene),
            Self::Politics => sheets::politics(scene.board),
            Self::Companies => sheets::companies(scene.board),
            Self::Players => sheets::players(scene),
            Self::Markets => sheets::markets(scene.board),
            Self::Scores => sheets::scores(scene),
        };
        sheets::enlarged(self.title(), scene.board, section)
    }

    /// The headline facts, for a screen reader.
    fn describe(self, scene: &Scene) -> String {
        let score = |it: &Standing| format!("{} {}", words::role(it.role), it.vp);
        format!(
            "{}. {}, {}. {}. Policies: {}.",
            self.title(),
            panels::header::round(scene.board),
            panels::header::phase(scene.board),
            scene.standings.iter().map(score).join(", "),
            scene.board.policies.stances().join(", "),
        )
    }
}

/// All that a picture may show. Nothing secret gets in, whoever's view it was made from.
struct Scene<'a> {
    board: &'a Board,
    awaited: Vec<Role>,
    /// Leader first.
    standings: Vec<Standing>,
}

impl<'a> Scene<'a> {
    fn new(view: &'a View) -> Self {
        let awaited = view.awaited().map(|(role, _)| role).sorted().collect();
        Scene { board: view.board(), awaited, standings: view.standings() }
    }

    /// Nobody until the game is over.
    fn winners(&self) -> Vec<Role> {
        let over = self.board.phase == Phase::GameEnd;
        self.standings.iter().filter(|it| over && it.winner).map(|it| it.role).collect()
    }
}
