//! A turn's first screen: whole moves, actions, and the cards that can be played.

use itertools::Itertools;

use super::{Focus, Layout, Part};
use crate::engine::{Action, Answer};
use crate::present::parts::{self, BUTTONS_IN_ROW, Button, Row};
use crate::present::screens::panel::entries::{Entry, EntryKind};
use crate::present::words;

const WHOLE_MOVES: usize = 4;
/// How many Free Actions are named, before they go behind one button.
const FREE_ACTIONS: usize = 4;
/// Cards that would take more lines than this have their names cut short.
const CARD_LINES: usize = 3;

impl<'a> Layout<'a> {
    pub(super) fn first_screen(&mut self) {
        let whole = self.entries.of_kind(EntryKind::Whole);
        let room = WHOLE_MOVES.saturating_sub(self.first.len());
        let whole = self.buttons(&whole[..whole.len().min(room)]);
        self.add(vec![Row::Buttons([self.first.clone(), whole].concat())]);

        let (actions, cards) = (self.actions(), self.entries.of_kind(EntryKind::Card));
        let fits = actions.len() + cards.len() <= self.room * BUTTONS_IN_ROW;
        // Someone who is learning gets the menu, which shows each text unasked.
        if cards.is_empty() || !fits || !self.has_hand || self.table.has_tips(self.decision.role) {
            self.add(parts::button_rows(actions, 2));
            return self.cards(&cards, "Play a card");
        }
        self.read_cards = Some(self.link(Focus::on(Part::Cards), "Read cards"));
        let cards = self.cards_by_name(&cards);
        let apart = [actions.clone(), cards.clone()].map(|it| parts::button_rows(it, 2)).concat();
        self.add(match apart.len() <= self.room {
            true => apart,
            false => parts::button_rows([actions, cards].concat(), self.room),
        });
    }

    fn actions(&mut self) -> Vec<Button> {
        let mut actions = self.buttons(&self.entries.of_kind(EntryKind::Single));
        // These are on offer too seldom to be looked for behind a button.
        let (rare, free): (Vec<_>, Vec<_>) =
            (self.entries.of_kind(EntryKind::FreeAction)).into_iter().partition(|it| {
                matches!(
                    it.answer,
                    Some(Answer::Action(Action::TriggerFree | Action::ReceiveBenefits))
                )
            });
        actions.extend(self.buttons(&rare));
        if free.len() <= FREE_ACTIONS.min((2 * BUTTONS_IN_ROW).saturating_sub(actions.len())) {
            actions.extend(self.buttons(&free));
        } else {
            actions.push(self.link(Focus::on(Part::FreeActions), "Free Actions"));
        }
        actions
    }

    /// A card that Back could not undo is never played unread: its button opens its text.
    fn cards_by_name(&self, cards: &[&Entry]) -> Vec<Button> {
        let labels = |is_short| {
            cards.iter().map(|it| words::card_button(&it.caption.label, is_short)).collect_vec()
        };
        let labels = labels(parts::lines_of_buttons(&labels(false)) > CARD_LINES);
        let button = |(card, label): (&&Entry, String)| {
            let button = Button { label, ..self.button(card) };
            let text = self.link(Focus { part: Some(card.key()), page: 0 }, "");
            if card.caption.is_final { Button { id: text.id, ..button } } else { button }
        };
        cards.iter().zip(labels).map(button).collect()
    }

    /// The playable cards that a focus is on: all, one or none.
    pub(super) fn cards_in(&self, focus: Focus) -> Vec<&'a Entry> {
        let mut cards = self.entries.of_kind(EntryKind::Card);
        cards.retain(|it| [Focus::on(Part::Cards).part, Some(it.key())].contains(&focus.part));
        cards
    }

    pub(super) fn cards_with_texts(&mut self, cards: &[&Entry], focus: Focus) {
        self.shows_hand = focus.part == Focus::on(Part::Cards).part;
        self.has_final = cards.iter().any(|it| it.caption.is_final);
        if !self.shows_hand {
            self.notes.extend(cards.iter().filter_map(|it| it.caption.note()));
        }
        let marked = |it: &&Entry| Button {
            label: words::card_button(&it.caption.on_button(), false),
            ..self.button(it)
        };
        let buttons = cards.iter().map(marked).collect();
        self.add(parts::button_rows(buttons, 2));
        self.add(vec![Row::Buttons(vec![self.link(Focus::default(), "Other moves")])]);
    }
}
