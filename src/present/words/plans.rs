//! Planned turns in words. Only their owner reads these.

use super::{choice, prompt, reason, summary};
use crate::engine::{Answer, Board, Fact, Role, View};
use crate::table::{Alarm, Hold, Plan, PlanLeft, PlanMode, PlanSlot, PlannedTurn};

/// Explains the mark on a button, while a turn is being planned.
pub const FINAL_LEGEND: &str =
    "-# A choice marked ⚠ ends the plan, at a draw or another player's decision.";

/// As in "Buy 3 Health from the State for 15V. Discard Cooperative Farm."
fn steps(facts: &[Fact], role: Role, board: &Board) -> Option<String> {
    let discard = facts.iter().find_map(|fact| match fact {
        Fact::CardDiscarded(card) => Some(format!("Discard {}.", card.name)),
        _ => None,
    });
    summary::to_do(facts, role, board)
        .into_iter()
        .chain(discard)
        .reduce(|all, next| format!("{all} {next}"))
}

pub fn planned(way: &PlannedTurn, role: Role, board: &Board) -> String {
    steps(&way.facts, role, board).unwrap_or_else(|| "Change nothing.".into())
}

pub fn mode(mode: PlanMode) -> &'static str {
    match mode {
        PlanMode::AskFirst => "Ask me first",
        PlanMode::PlayIt => "Play it for me",
    }
}

/// Finishes "Wait for me after…".
pub fn alarm(alarm: Alarm) -> &'static str {
    match alarm {
        Alarm::Unrest => "a Strike or Demonstration against me",
        Alarm::Card => "a card played on me",
        Alarm::Policy => "a changed Policy",
        Alarm::Offer => "an offer made to me",
    }
}

pub fn cause(hold: Hold) -> &'static str {
    match hold {
        Hold::AskFirst => "you wanted to be asked first",
        Hold::Unconfirmed => "there has been an undo or a fix",
        Hold::Alarm(Alarm::Unrest) => "a Strike or Demonstration was called against you",
        Hold::Alarm(Alarm::Card) => "a card was played on you",
        Hold::Alarm(Alarm::Policy) => "a Policy has changed",
        Hold::Alarm(Alarm::Offer) => "an offer awaits your answer",
        Hold::Illegal => "the plan is no longer possible",
        Hold::WorseTerms => "the plan's terms are worse now",
        Hold::Unfinished => "the turn now asks more than the plan answers",
        Hold::BreaksPromise => "the plan goes against a promise of yours",
    }
}

pub fn held(hold: Hold) -> String {
    format!("📋 **I have waited for you**, since {}.", cause(hold))
}

/// What a plan or its fallback would do now and, where that is the trouble, what was meant.
pub fn left(view: &View, plan: &Plan, left: &PlanLeft) -> String {
    let (role, board) = (left.run.role(), view.board());
    let (name, way) = match left.slot {
        PlanSlot::First => ("Plan", &plan.first),
        PlanSlot::Fallback => ("Fallback", plan.fallback.as_ref().unwrap_or(&plan.first)),
    };
    let meant = planned(way, role, board);
    match steps(left.run.certain_facts(), role, board).filter(|_| left.run.publish) {
        Some(now) if now == meant => format!("{name}: {now}"),
        Some(now) => format!("{name}, now: {now}\n-# It was: {meant}"),
        None => {
            let why = match (left.refused, left.run.decision()) {
                (Some((_, Some(why))), _) => reason(view, why),
                (Some((action @ Answer::Action(_), None)), Some(decision)) => {
                    format!("**{}** is not possible now.", choice(board, decision, action).label)
                }
                (Some((Answer::Card(card), _)), _) if !view.hand().contains(&card) => {
                    format!("You no longer hold {}.", card.name)
                }
                (Some(_), Some(decision)) => format!(
                    "Its answer no longer fits here: {}",
                    prompt(&left.run.game.view(Some(role)), decision)
                        .lines()
                        .last()
                        .unwrap_or_default()
                ),
                _ => "You will have to finish it.".into(),
            };
            format!("{name}: {meant}\n-# {why}")
        }
    }
}
