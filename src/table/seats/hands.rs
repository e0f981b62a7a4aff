//! Noticing when a person holds cards that they have not been sent.

use serde::{Deserialize, Serialize};

use crate::engine::{ActionCard, Game, HiddenAgenda, Role};
use crate::table::Table;

/// What only one seat knows and is sent by direct message.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::table) struct KnownCards {
    hand: Vec<ActionCard>,
    agendas: Vec<HiddenAgenda>,
}

impl KnownCards {
    fn of(game: &Game, role: Role) -> Self {
        let view = game.view(Some(role));
        Self { hand: view.hand().to_vec(), agendas: view.hidden_agendas().to_vec() }
    }

    /// Playing a card is no news to the one who played it.
    fn adds_to(&self, known: &Self) -> bool {
        self.hand.len() > known.hand.len()
            || self.hand.iter().any(|card| !known.hand.contains(card))
            || (self.agendas != known.agendas && !self.agendas.is_empty())
    }
}

impl Table {
    pub(in crate::table) fn send_secrets(&mut self) {
        let Some(play) = &self.play else { return };
        // A step within a draft changes no published hand.
        if play.draft.is_some() && self.news.entries.is_empty() {
            return;
        }
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat.as_mut().filter(|seat| seat.present().is_some()) else {
                continue;
            };
            let held = KnownCards::of(play.published(), role);
            // A coach brings the cards up when their time comes.
            let is_coached =
                seat.tips.as_ref().is_some_and(|it| it.is_coached(play.published().board()));
            if held.adds_to(&seat.told) && !is_coached && !self.news.hands.contains(&role) {
                self.news.hands.push(role);
            }
            seat.told = held;
        }
    }
}
