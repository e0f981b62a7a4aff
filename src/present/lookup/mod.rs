//! Rules, cards, sums and forecasts as pages, and the advice that a game's panels borrow.

mod advice;
mod arithmetic;
mod calculators;
mod cards;
mod forecast;
mod gains;
mod link;
mod live;
mod own_position;
mod page;
mod projection;
mod rules;
#[cfg(test)]
mod tests;

pub use advice::{bill_odds, declaring_odds, end_turn_warnings};
pub use arithmetic::report_page;
pub use calculators::{taxes_page, vote_page};
pub use cards::{card_label, card_page, no_such_card};
pub use forecast::forecast_page;
pub use gains::{gain_line, gains_page};
pub use link::{Link, keep_to_game};
pub use page::Page;
pub use projection::who_leads;
pub use rules::{no_such_rule, rule_page, rules_about, which_rule, why_not_page};

use super::controls::LookupControl;
use super::parts::{Button, Screen};
use crate::engine::{Answer, Question, Reason, Role, View};
use crate::reference::{Card, Topic};

const WHY: &str = "Why?";

/// Opens the rule behind a question or, if a card asks it, that card.
pub fn why_asked(view: &View, question: &Question) -> Button {
    let link = match view.board().resolving.card {
        Some(card) if Topic::from(question) == Topic::ActionCards => Link::Card(Card::Action(card)),
        _ => Link::Rule(question.into()),
    };
    LookupControl::Open(link).button(WHY)
}

/// Opens the action or card that is barred, or else the rule that bars the answer.
pub fn why_barred(answer: Answer, reason: Reason) -> Button {
    let link = match answer {
        Answer::Action(action) => Link::Rule(action.into()),
        Answer::Card(card) => Link::Card(Card::Action(card)),
        Answer::Event(event) => Link::Card(Card::Event(event)),
        _ => Link::Rule((&reason).into()),
    };
    LookupControl::Open(link).button(WHY)
}

pub fn rule_button(topic: Topic) -> Button {
    LookupControl::Open(Link::Rule(topic)).button(&topic.article().title)
}

/// How a role scores, what it owes each round and, once the game is dealt, how it might open.
pub fn role_guide(role: Role, view: Option<&View>) -> Screen {
    rule_page(role.into(), view).screen(LookupControl::Open)
}
