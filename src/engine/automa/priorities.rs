//! Advanced Mode's two ladders, and how they follow what happens at the table.

use serde::{Deserialize, Serialize};

use super::{AiAction, Ladder, bills};
use crate::engine::{Board, Fact, Game, Phase, Policy, Role};

const ROWS_DROPPED: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Priorities {
    pub actions: Ladder<AiAction>,
    pub policies: Ladder<Policy>,
}

pub fn lay_out(board: &mut Board, class: Role) {
    use AiAction::*;
    let actions = Ladder::of(match class {
        Role::Working => &[&[Special, Strike, Demonstration], &[AssignWorkers, Buy, ProposeBill]],
        Role::Middle => &[&[Special, Export, ProposeBill], &[Buy, BuildCompany, AssignWorkers]],
        _ => &[&[Special, Lobby, SellCompany], &[BuildCompany, Export, ProposeBill]],
    });
    board.automas.priorities[class] = Some(Priorities { actions, policies: Ladder::of(&[]) });
    Policy::ALL.into_iter().for_each(|policy| seat(board, class, policy));
}

pub fn demote(board: &mut Board, class: Role, action: AiAction) {
    if let Some(Priorities { actions, .. }) = &mut board.automas.priorities[class] {
        actions.lower(action, ROWS_DROPPED);
        actions.collapse();
    }
}

/// Puts a Policy's card in the row that its distance earns, or aside.
fn seat(board: &mut Board, class: Role, policy: Policy) {
    let row = bills::distance(board, class, policy).checked_sub(1);
    let row = row.filter(|_| !bills::is_barred(board, policy));
    if let Some(Priorities { policies, .. }) = &mut board.automas.priorities[class] {
        match row {
            Some(row) => policies.put(policy, row),
            None => policies.set_aside(policy),
        }
    }
}

pub fn seat_for_all(board: &mut Board, policy: Policy) {
    Role::CLASSES.into_iter().for_each(|class| seat(board, class, policy));
}

fn set_barred_aside(board: &mut Board) {
    for policy in Policy::ALL {
        if bills::is_barred(board, policy) {
            seat_for_all(board, policy);
        }
    }
}

/// Brings back the cards that were set aside for the round.
pub fn prepare(board: &mut Board) {
    set_barred_aside(board);
    for class in Role::CLASSES {
        for policy in Policy::ALL {
            let priorities = board.automas.priorities[class].as_ref();
            if priorities.is_some_and(|it| it.policies.row_of(policy).is_none()) {
                seat(board, class, policy);
            }
        }
    }
    bring_back(board, AiAction::Strike);
}

fn working_actions(board: &mut Board) -> Option<&mut Ladder<AiAction>> {
    board.automas.priorities[Role::Working].as_mut().map(|it| &mut it.actions)
}

fn set_aside(board: &mut Board, action: AiAction) {
    if let Some(actions) = working_actions(board) {
        actions.set_aside(action);
    }
}

fn bring_back(board: &mut Board, action: AiAction) {
    if let Some(actions) = working_actions(board).filter(|it| it.row_of(action).is_none()) {
        actions.put(action, 0);
    }
}

/// Sees each fact as it is recorded.
pub fn notice(game: &mut Game, fact: &Fact) {
    let board = &mut game.board;
    if board.automas.priorities.values().all(Option::is_none) {
        return;
    }
    match *fact {
        // Only now is it certain that a Bill waits: a failed Immediate Vote leaves its card alone.
        Fact::TurnEnded(_) | Fact::Locked(_) => set_barred_aside(board),
        Fact::PolicyMoved { to, .. } if board.phase != Phase::Elections => {
            seat_for_all(board, to.policy);
        }
        Fact::BillDiscarded(bill) => seat_for_all(board, bill.stance.policy),
        Fact::StrikeCalled(_) if board.strike_tokens_left() == 0 => {
            set_aside(board, AiAction::Strike);
        }
        Fact::DemonstrationCalled => set_aside(board, AiAction::Demonstration),
        Fact::DemonstrationEnded | Fact::DemonstrationHeld { .. } => {
            bring_back(board, AiAction::Demonstration);
        }
        _ => {}
    }
}
