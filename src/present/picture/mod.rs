//! The board and the score charts as pictures, drawn in process from what a spectator may see.
//!
//! `canvas` draws, `theme` and `pieces` give the game its look, and each of the `panels` shows one
//! part of a `scene`. `phone` and `sheets` lay panels out as whole pictures.

mod canvas;
mod marks;
mod panels;
mod phone;
mod pieces;
mod scene;
mod sheets;
#[cfg(test)]
mod tests;
mod theme;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::parts::Picture;
use super::words;
use crate::engine::{Question, Role, Standing, View};
use canvas::Drawing;
pub use marks::Marks;
use scene::Scene;

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    /// The position at a glance, for a post.
    Overview,
    Board,
    Politics,
    Companies,
    CompaniesOf(Role),
    Players,
    Markets,
    MarketOf(Role),
    Prices,
    Cards,
    Scores,
}

impl Subject {
    /// Those that can be picked from a menu.
    pub const ALL: [Subject; 9] = [
        Self::Board,
        Self::Overview,
        Self::Politics,
        Self::Companies,
        Self::Markets,
        Self::Prices,
        Self::Cards,
        Self::Players,
        Self::Scores,
    ];

    /// Those of the menu, and each role's own part of them.
    pub fn every() -> impl Iterator<Item = Subject> {
        let own = Role::ALL.into_iter().flat_map(|it| [Self::CompaniesOf(it), Self::MarketOf(it)]);
        Self::ALL.into_iter().chain(own)
    }

    /// The part of the board that `role` needs to see in order to answer a question.
    pub fn beside(question: &Question, role: Role) -> Option<Subject> {
        use Question as Q;
        Some(match *question {
            Q::Bill { .. } | Q::ImmediateVote { .. } | Q::Side(_) | Q::Bid(_) => Self::Politics,
            Q::ShiftPolicy | Q::ProtectPolicy | Q::CancelBill => Self::Politics,
            Q::Assign { .. } | Q::WorkerToMove { .. } | Q::Destination { .. } => Self::Companies,
            Q::Swap | Q::Strike { .. } | Q::WorkerToTrain | Q::NewWorker(_) => Self::Companies,
            Q::Poach { .. } | Q::Nationalize { .. } | Q::AccidentIndustry(_) => Self::Companies,
            Q::CompanyToStaff | Q::TemporaryWage => Self::Companies,
            Q::SellCompany | Q::ExtraShift | Q::Bonus => Self::CompaniesOf(role),
            Q::Wages { .. } | Q::Machinery => Self::CompaniesOf(role),
            Q::OpenPublic { .. } | Q::ClosePublic { .. } | Q::Privatize => {
                Self::CompaniesOf(Role::State)
            }
            Q::Build { owner } => Self::MarketOf(owner),
            Q::Market => Self::MarketOf(role),
            Q::ResourceToBuy | Q::Seller(_) | Q::Food { .. } | Q::Prices { .. } => Self::Prices,
            Q::Export { .. } | Q::Deal => Self::Prices,
            _ => return None,
        })
    }

    /// The name used in menus' values and in file names.
    pub fn id(self) -> &'static str {
        match self {
            Self::Overview => "overview",
            Self::Board => "board",
            Self::Politics => "politics",
            Self::Companies | Self::CompaniesOf(_) => "companies",
            Self::Players => "players",
            Self::Markets | Self::MarketOf(_) => "markets",
            Self::Prices => "prices",
            Self::Cards => "cards",
            Self::Scores => "scores",
        }
    }

    pub fn find(id: &str) -> Option<Subject> {
        Self::ALL.into_iter().find(|subject| subject.id() == id)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Overview => "At a glance",
            Self::Board => "The whole board",
            Self::Politics => "Politics",
            Self::Companies | Self::CompaniesOf(_) => "Companies and Workers",
            Self::Players => "Money, stock and tracks",
            Self::Markets | Self::MarketOf(_) => "Companies to build",
            Self::Prices => "Prices, Export and Deals",
            Self::Cards => "Events and other cards",
            Self::Scores => "Scores",
        }
    }

    /// Takes some tens of milliseconds, so keep it off the async threads.
    pub fn png(self, view: &View, marks: &Marks) -> anyhow::Result<Vec<u8>> {
        canvas::png(&self.draw(&Scene::new(view, marks)))
    }

    /// For a screen, which draws it only when it is sent.
    pub fn picture(self, view: View, marks: Marks) -> Picture {
        let description = self.describe(&Scene::new(&view, &marks));
        Picture::new(format!("{}.png", self.id()), description, move || self.png(&view, &marks))
    }

    fn draw(self, scene: &Scene) -> Drawing {
        const OWNERS: [Role; 4] = [Role::Capitalist, Role::State, Role::Middle, Role::Working];
        let part = match self {
            Self::Overview => return phone::overview(scene),
            Self::Board => return sheets::board(scene),
            Self::Politics => phone::politics(scene),
            Self::Companies => phone::companies(scene, &OWNERS),
            Self::CompaniesOf(owner) => phone::companies(scene, &[owner]),
            Self::Players => sheets::players(scene),
            Self::Markets => phone::markets(scene.board, &Role::IN_BUSINESS),
            Self::MarketOf(class) => phone::markets(scene.board, &[class]),
            Self::Prices => phone::prices(scene.board),
            Self::Cards => phone::cards(scene.board),
            Self::Scores => phone::scores(scene),
        };
        phone::part(self.title(), scene.board, part)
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
