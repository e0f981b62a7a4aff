//! What one role, or a spectator, may know.

use serde::{Deserialize, Serialize};

use super::phases::{end, forecast};
use super::{
    Action, ActionCard, Board, Comparison, Decision, Event, Fact, Game, HiddenAgenda, Passing,
    Projection, Question, Reason, Role, Stance, Standing, cards, expansion,
};

/// A game from which every secret of the other roles has been wiped, not merely hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    viewer: Option<Role>,
    masked: Game,
}

impl Game {
    pub fn view(&self, viewer: Option<Role>) -> View {
        let mut masked = self.clone();
        masked.secrets.mask(viewer);
        for decision in masked.decisions.iter_mut().filter(|it| Some(it.role) != viewer) {
            (decision.answers, decision.barred, decision.several) = (Vec::new(), Vec::new(), None);
        }
        View { viewer, masked }
    }

    /// A role's hand without the cost of a view, for a search through imagined games.
    pub(crate) fn hand_of(&self, role: Role) -> &[ActionCard] {
        &self.secrets.actions[role].seen
    }

    /// The scores as they stand, leader first.
    pub fn standings(&self) -> Vec<Standing> {
        end::standings(&self.board)
    }
}

impl View {
    pub fn viewer(&self) -> Option<Role> {
        self.viewer
    }

    /// The same without the viewer's own secrets.
    pub fn public(&self) -> View {
        self.masked.view(None)
    }

    pub fn board(&self) -> &Board {
        &self.masked.board
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.masked.standings()
    }

    /// The viewer's own open decision. A role never has two.
    pub fn decision(&self) -> Option<&Decision> {
        self.masked.decisions.iter().find(|decision| Some(decision.role) == self.viewer)
    }

    /// Everyone the game waits for, and what for.
    pub fn awaited(&self) -> impl Iterator<Item = (Role, &Question)> {
        self.masked.decisions.iter().map(|decision| (decision.role, &decision.question))
    }

    pub fn hand(&self) -> &[ActionCard] {
        self.viewer.map_or(&[], |role| self.masked.hand_of(role))
    }

    /// Whether a card's text could be played on the board as it stands.
    pub fn playable(&self, card: ActionCard) -> Result<(), Reason> {
        cards::playable(&self.masked, card)
    }

    /// What would bar an action to the viewer on the board as it stands, whoever's turn it is.
    pub fn why_not(&self, action: Action) -> Option<Reason> {
        action.check(&self.masked, self.viewer?).err()
    }

    /// The Events that the viewer has peeked at and that still lie on the deck, top first.
    pub fn peeked_events(&self) -> &[Event] {
        if self.viewer == Some(Role::State) { &self.masked.secrets.events.seen } else { &[] }
    }

    /// The viewer's unrevealed Hidden Agenda, or the two still to choose from.
    pub fn hidden_agendas(&self) -> &[HiddenAgenda] {
        self.viewer.map_or(&[], |role| &self.masked.secrets.agendas[role].cards)
    }

    /// The viewer's sealed bid in the election being held.
    pub fn bid(&self) -> Option<u32> {
        self.masked.secrets.bids[self.viewer?]
    }

    /// A whole game that agrees with this view, its secrets guessed from `seed`.
    pub fn imagine(&self, seed: u64) -> Game {
        let mut game = self.masked.clone();
        game.secrets.reshuffle(seed, |role| Some(role) == self.viewer);
        expansion::guess_secrets(&mut game, self.viewer);
        if game.decisions.iter().any(|decision| Some(decision.role) != self.viewer) {
            game.refresh();
        }
        game
    }

    /// What the real Production and Scoring would bring if the Action Phase ended now.
    ///
    /// No election is held, Food comes from the cheapest seller, and every other choice is left as
    /// it is. Once Production has begun, only what is left of the two phases is forecast.
    pub fn forecast(&self) -> Vec<Fact> {
        forecast::rest_of_round(&self.masked)
    }

    /// The scores if the game ended after the [forecast](Self::forecast) round. No Hidden Agenda
    /// counts but the viewer's own and those that lie open.
    pub fn projection(&self) -> Projection {
        forecast::project(&self.masked)
    }

    /// What would follow if Bills for these sections passed, and if not, from public facts alone.
    ///
    /// Nobody takes another turn, and choices are made as in the [forecast](Self::forecast).
    pub fn compare(&self, passed: &[Stance], passing: Passing) -> Comparison {
        forecast::compare(&self.public().masked, passed, passing)
    }
}
