//! What an Automa makes of Historical Events: their triggers, granted actions and choices.

use std::cmp::Reverse;

use itertools::Itertools;

use super::shortlist::Shortlist;
use super::{AiCard, assign, bills, build, occasions, skills, trade};
use crate::engine::actions::export;
use crate::engine::cards::Effect;
use crate::engine::step::{Ask, Prompt};
use crate::engine::{Action, Answer, AutomaMode, Board, Company, Game, Money, Role};

pub fn can_trigger(game: &Game, class: Role, action: Action) -> bool {
    game.board.history.action_of(class) == Some(action) && action.check(game, class).is_ok()
}

/// A Basic Action trigger replaces its Special Action, unless the AI card itself called for that.
pub fn replaces_special(game: &Game, card: AiCard, mode: AutomaMode) -> bool {
    let called_for = || {
        let verdict = occasions::verdict(game, card);
        if mode == AutomaMode::Simple { verdict.selects } else { verdict.rows > 0 }
    };
    can_trigger(game, card.class, Action::TriggerBasic) && !called_for()
}

/// Takes an action that a card grants, by its own lists. False if this is no Automa's to take.
pub fn take_granted(game: &mut Game, class: Role, effect: &Effect) -> bool {
    let (Effect::May(prompt) | Effect::IfAble(prompt)) = effect else { return false };
    if game.board.setup.automa(class).is_none() {
        return false;
    }
    match prompt {
        Prompt::AssignWorkers(terms) => assign::assign_granted(game, class, terms.movers),
        Prompt::Build(terms) => build::build_granted(game, class, terms),
        Prompt::Export(terms) => sell(game, class, terms.at_most),
        Prompt::MakeDeal(_) => trade::make_deal(game, class),
        Prompt::Either(_) => sell_or_deal(game, class),
        Prompt::Train(_) => skills::train(game, class),
        // The engine offers the most first.
        Prompt::Buy(terms) => {
            if let Some(&most) = terms.offer(game, class).answers.first() {
                game.carry_out(terms.clone(), class, most);
            }
        }
        _ => return false,
    }
    true
}

/// Its usual transactions, or as many of the best paid as are allowed.
fn sell(game: &mut Game, class: Role, at_most: Option<u32>) {
    let best = trade::sales(&game.board, class, None).into_iter().sorted_by_key(|it| -it.gain);
    let sales = best.take(at_most.map_or(usize::MAX, |most| most as usize)).collect_vec();
    if !sales.is_empty() {
        export::sell(game, class, &sales, Money::ZERO);
    }
}

fn sell_or_deal(game: &mut Game, class: Role) {
    let worth_selling = trade::sales(&game.board, class, None).len() >= trade::WORTH_EXPORTING;
    if worth_selling || trade::affordable_deals(&game.board, class).next().is_none() {
        sell(game, class, None);
    } else {
        trade::make_deal(game, class);
    }
}

/// Toward its Desired Policies, the most distant first.
pub fn policy_to_move(game: &mut Game, class: Role, offered: &[Answer]) -> Option<Answer> {
    let board = &game.board;
    let urgency = |answer: &Answer| urgency(board, class, *answer);
    Shortlist::of(offered.iter().copied().filter(|it| urgency(it).is_some()))
        .most(urgency)
        .pick(game)
}

/// How far a Policy is from where the Class wants it, if this answer brings it nearer.
fn urgency(board: &Board, class: Role, answer: Answer) -> Option<u32> {
    let Answer::Stance(stance) = answer else { return None };
    let now = bills::distance(board, class, stance.policy);
    (bills::distance_from(class, stance) < now).then_some(now)
}

pub fn to_part_with(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    Shortlist::of(options).least(|company| company.id.cost).pick(game)
}

pub fn to_take_over(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    Shortlist::of(options)
        .prefer(Company::is_operational)
        .most(|company| (company.id.production, Reverse(company.id.cost)))
        .pick(game)
}
