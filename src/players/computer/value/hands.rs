//! The Action cards in hand, as inputs of the network.
//!
//! Each input says how many more of a card are held than usual. An unseen hand is therefore all
//! zeros, and a network that has studied open hands can judge from one seat's view.

use std::sync::LazyLock;

use enum_map::EnumMap;

use crate::engine::{ActionCard, HAND_SIZE, Role, TURNS_PER_ROUND, View};
use crate::players::computer::outlook::{Position, usable};

/// An empty hand is one that is not known.
pub type Hands<'a> = EnumMap<Role, &'a [ActionCard]>;

/// The cards that a role still holds after its last turn of a round.
const KEPT: f32 = HAND_SIZE as f32 - TURNS_PER_ROUND as f32;

pub fn only(role: Role, hand: &[ActionCard]) -> Hands<'_> {
    EnumMap::from_fn(|holder| if holder == role { hand } else { &[] })
}

pub fn seen_in(view: &View) -> Hands<'_> {
    view.viewer().map_or_else(Hands::default, |role| only(role, view.hand()))
}

/// Adds an input for each card, and a second for one that a Policy can forbid.
pub fn add_inputs(row: &mut Vec<f32>, position: &Position, hands: &Hands) {
    for (role, deck) in DECKS.iter() {
        let start = row.len();
        row.resize(start + deck.inputs, 0.0);
        if !hands[role].is_empty() {
            deck.fill(&mut row[start..], position, role, hands[role]);
        }
    }
}

static DECKS: LazyLock<EnumMap<Role, Deck>> = LazyLock::new(|| EnumMap::from_fn(Deck::of));

struct Deck {
    /// Each card with the place of its first input.
    cards: Vec<(ActionCard, usize)>,
    inputs: usize,
}

impl Deck {
    fn of(role: Role) -> Deck {
        let mut deck = Deck { cards: Vec::new(), inputs: 0 };
        for card in ActionCard::all().filter(|card| card.role == role) {
            deck.cards.push((card, deck.inputs));
            deck.inputs += if card.requires.is_empty() { 1 } else { 2 };
        }
        deck
    }

    fn fill(&self, inputs: &mut [f32], position: &Position, role: Role, hand: &[ActionCard]) {
        let board = position.board;
        let in_game = |(card, _): &&(ActionCard, usize)| card.is_dealt_with(board.setup.modules);
        let size: usize = self.cards.iter().filter(in_game).map(|(card, _)| card.copies).sum();
        let usual = (KEPT + position.turns[role]) / size as f32;
        // A card is worth nothing once no turn is left to play it in.
        let time = usable(position.turns_in_game(role));
        for &(card, place) in self.cards.iter().filter(in_game) {
            let held = hand.iter().filter(|&&it| it == card).count() as f32;
            inputs[place + usize::from(card.is_forbidden_by(&board.policies))] =
                time * (held - usual * card.copies as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::harness::{Capitalist, Game, Setup, Working, card};

    fn inputs(hands: &Hands) -> Vec<f32> {
        let (game, mut row) = (Game::new(Setup::for_players(2), 1).unwrap().0, Vec::new());
        add_inputs(&mut row, &Position::of(game.board()), hands);
        row
    }

    #[test]
    fn unseen_hands_count_as_the_usual_ones() {
        assert!(inputs(&Hands::default()).iter().all(|&input| input == 0.0));
        // Before its first turn a role holds 7 cards, so what it has more of it has less of elsewhere.
        let full = inputs(&only(Capitalist, &[card(Capitalist, "exit-strategy"); 7]));
        assert!(full.iter().any(|&input| input > 1.0));
        assert!(full.iter().sum::<f32>().abs() < 0.001);
    }

    #[test]
    fn a_card_that_the_law_forbids_has_an_input_of_its_own() {
        // The game starts under 1C and 2B.
        for (id, forbidden) in [("boost-domestic-tourism", 1), ("general-strike", 0)] {
            let card = card(Working, id);
            let first = DECKS[Working].cards.iter().find(|it| it.0 == card).unwrap().1;
            let held = inputs(&only(Working, &[card])).iter().position(|&input| input > 0.0);
            assert_eq!(held, Some(first + forbidden), "{id}");
        }
    }
}
