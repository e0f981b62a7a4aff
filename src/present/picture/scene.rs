//! All that a picture may show. Nothing secret gets in, whoever's view it was made from.

use itertools::Itertools;

use super::Marks;
use super::canvas::{Drawing, Paint};
use super::theme::CHANGED;
use crate::engine::{AutomaMode, Board, Phase, Role, SeatKind, Standing, View};

pub struct Scene<'a> {
    pub board: &'a Board,
    pub marks: &'a Marks,
    pub awaited: Vec<Role>,
    /// Leader first.
    pub standings: Vec<Standing>,
    /// The scores if the game ended after this round. Empty once it has.
    pub projected: Vec<Standing>,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, marks: &'a Marks) -> Self {
        let awaited = view.awaited().map(|(role, _)| role).sorted().collect();
        // A seat's projection would count its Hidden Agenda.
        let may_project = view.board().phase != Phase::GameEnd;
        let projected = if may_project { view.public().projection().standings } else { Vec::new() };
        Scene { board: view.board(), marks, awaited, standings: view.standings(), projected }
    }

    /// The State has money and Companies even when nobody plays it.
    pub fn roles(&self) -> Vec<Role> {
        let shown = |&role: &Role| self.board.plays(role) || role == Role::State;
        Role::ALL.into_iter().filter(shown).collect()
    }

    pub fn player(&self, role: Role) -> &str {
        match self.board.setup.seats[role] {
            None => "No player",
            Some(SeatKind::Player) => &self.marks.players[role],
            Some(SeatKind::Automa(AutomaMode::Simple)) => "Simple Automa",
            Some(SeatKind::Automa(AutomaMode::Advanced)) => "Advanced Automa",
        }
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> Vec<Role> {
        let over = self.board.phase == Phase::GameEnd;
        self.standings.iter().filter(|it| over && it.winner).map(|it| it.role).collect()
    }

    pub fn before(&self) -> &'a Board {
        self.marks.before.as_deref().unwrap_or(self.board)
    }

    /// Rings a drawing if what it shows has changed. That takes no room, so nothing moves.
    pub fn marked<T: PartialEq>(&self, shown: impl Fn(&Board) -> T, drawing: Drawing) -> Drawing {
        if shown(self.before()) == shown(self.board) { drawing } else { ringed(drawing) }
    }
}

pub fn ringed(drawing: Drawing) -> Drawing {
    let ring = Drawing::blank(drawing.width + 6.0, drawing.height + 6.0);
    drawing.with(-3.0, -3.0, ring.on(Paint::Outline(CHANGED, 2.0), 7.0))
}
