//! Each Automa's hidden pile of AI cards.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::AiCard;
use crate::engine::board::count;
use crate::engine::secrets::{Chance, Deck};
use crate::engine::{Game, Role};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Piles(pub(super) EnumMap<Role, Deck<AiCard>>);

impl Piles {
    /// Sorts the unseen cards and then, given chance, shuffles them.
    pub(in crate::engine) fn rearrange(&mut self, chance: &mut Option<&mut Chance>) {
        for deck in self.0.values_mut() {
            deck.rearrange(false, chance);
            if chance.is_none() {
                // With the symbols at the bottom, a forecast assumes that none comes up.
                deck.pile.sort_by_key(|card| !card.has_symbol());
            }
        }
    }
}

pub fn shuffle(game: &mut Game, class: Role) {
    let cards = AiCard::all().filter(|card| card.class == class);
    game.secrets.automa_piles.0[class] = Deck::shuffled(cards, &mut game.secrets.chance);
}

pub fn draw(game: &mut Game, class: Role) -> Option<AiCard> {
    game.draw(|secrets| &mut secrets.automa_piles.0[class])
}

pub fn discard(game: &mut Game, card: AiCard) {
    game.secrets.automa_piles.0[card.class].discards.push(card);
}

/// Draws until the cards so far are `enough`, and puts them under the pile in the order drawn.
pub fn look(game: &mut Game, class: Role, enough: impl Fn(&[AiCard]) -> bool) -> Vec<AiCard> {
    let mut drawn = Vec::new();
    while !enough(&drawn)
        && let Some(card) = draw(game, class)
    {
        drawn.push(card);
    }
    game.secrets.automa_piles.0[class].pile.splice(..0, drawn.iter().rev().copied());
    drawn
}

/// How many of the next cards bear the Influence symbol.
pub fn symbols(game: &mut Game, class: Role, cards: u32) -> u32 {
    let drawn = look(game, class, |drawn| count(drawn) >= cards);
    count(drawn.into_iter().filter(|card| card.has_symbol()))
}

/// Answers a yes-or-no question by drawing one card.
pub fn says_yes(game: &mut Game, class: Role) -> bool {
    symbols(game, class, 1) == 1
}

/// Shuffles the discards and puts them under the pile.
pub fn recycle(game: &mut Game, class: Role) {
    let mut discards = std::mem::take(&mut game.secrets.automa_piles.0[class].discards);
    game.roll().shuffle(&mut discards);
    game.secrets.automa_piles.0[class].pile.splice(..0, discards);
}
