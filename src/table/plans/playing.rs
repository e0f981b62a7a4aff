//! What becomes of a plan when its turn comes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Alarm, Plan, PlanMode, PlanSlot, PlannedTurn, new_wages};
use crate::engine::{Answer, Fact, Game, Question, Reason, Refusal, Role};
use crate::script::{MisfitCause, Run, Script};
use crate::table::{Source, Table};

/// Why a plan was not played for its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    AskFirst,
    /// There has been an undo or a fix.
    Unconfirmed,
    Alarm(Alarm),
    Illegal,
    WorseTerms,
    /// The turn now asks something that the plan has no answer to.
    Unfinished,
    BreaksPromise,
}

/// A plan that has been played, and so is no secret any more.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedPlan {
    pub role: Role,
    pub turn: u32,
    /// What stood in its way, if it was the fallback that was played.
    pub passed_over: Option<Hold>,
    pub facts: Vec<Fact>,
}

/// As much of a plan or its fallback as can be played now, on today's terms.
pub struct PlanLeft {
    pub slot: PlanSlot,
    /// On a guess at the secrets.
    pub run: Run,
    /// The answer that it stops short of, with why if the engine says.
    pub refused: Option<(Answer, Option<Reason>)>,
}

impl Table {
    /// The plan for the turn that `role` is about to take.
    pub fn plan_at_hand(&self, role: Role) -> Option<&Plan> {
        let turn = self.running().ok()?.published().board().turn?;
        let is_asked = self.decision_of(role).is_some_and(|it| it.question == Question::Turn);
        let is_untouched = is_asked && turn.role == role && !turn.main_taken && !self.has_draft();
        self.plans(role)?.for_turn(turn.number).filter(|_| is_untouched)
    }

    /// What `role` can still use of the plan at hand, and of its fallback.
    pub fn plan_left(&self, role: Role) -> Vec<PlanLeft> {
        let (Some(plan), Some(game)) = (self.plan_at_hand(role), self.game()) else {
            return Vec::new();
        };
        let guess = game.view(Some(role)).imagine(0);
        let left = |(slot, way): (PlanSlot, &PlannedTurn)| {
            let script = way.script.on_any_terms();
            let (run, refused) = match script.run(&guess, role) {
                Ok(run) => (run, None),
                Err(misfit) => {
                    let sound: Script = script.steps()[..misfit.step].iter().cloned().collect();
                    let barred = match misfit.cause {
                        MisfitCause::Refused(Refusal::Barred(reason)) => Some(reason),
                        _ => None,
                    };
                    (
                        sound.run(&guess, role).ok()?,
                        Some((script.steps()[misfit.step].answer, barred)),
                    )
                }
            };
            Some(PlanLeft { slot, run, refused })
        };
        plan.ways().filter_map(left).collect()
    }

    /// Plays the plan for the turn that has come, or holds it back. Says whether it was played.
    pub(in crate::table) fn follow_a_plan(&mut self, now: Timestamp) -> bool {
        let Some(board) = self.play.as_deref().map(|play| play.published().board()) else {
            return false;
        };
        for (role, seat) in &mut self.seats {
            seat.iter_mut().for_each(|seat| seat.plans.expire(board, role));
        }
        let Some(role) = board.turn.map(|turn| turn.role).filter(|_| !self.paused) else {
            return false;
        };
        let Some(plan) = self.plan_at_hand(role).filter(|plan| plan.hold.is_none()) else {
            return false;
        };
        let turn = plan.turn;
        let played = self.way_to_play(role, plan).and_then(|(run, passed_over)| {
            self.play_script(role, &run.script, Source::Plan, now).or(Err(Hold::Illegal))?;
            self.news.played_plans.push(PlayedPlan {
                role,
                turn,
                passed_over,
                facts: run.certain_facts().to_vec(),
            });
            Ok(())
        });
        let Some(plans) = self.seats[role].as_mut().map(|seat| &mut seat.plans) else {
            return false;
        };
        match played {
            Ok(()) => plans.queue.retain(|plan| plan.turn != turn),
            Err(hold) => {
                plans.for_turn_mut(turn).into_iter().for_each(|plan| plan.hold = Some(hold))
            }
        }
        played.is_ok()
    }

    /// The plan, or else its fallback with what stands in the plan's own way.
    fn way_to_play(&self, role: Role, plan: &Plan) -> Result<(Run, Option<Hold>), Hold> {
        self.hold_in_store(role).map_or(Ok(()), Err)?;
        let game = self.game().ok_or(Hold::Illegal)?;
        match (self.tried(game, role, &plan.first), plan.mode) {
            (first, PlanMode::AskFirst) => first.and(Err(Hold::AskFirst)),
            (Ok(run), PlanMode::PlayIt) => Ok((run, None)),
            (Err(hold), PlanMode::PlayIt) => {
                let fallback =
                    plan.fallback.as_ref().and_then(|it| self.tried(game, role, it).ok());
                fallback.map(|run| (run, Some(hold))).ok_or(hold)
            }
        }
    }

    fn tried(&self, game: &Game, role: Role, way: &PlannedTurn) -> Result<Run, Hold> {
        let run = way.script.run(game, role).map_err(|misfit| match misfit.cause {
            MisfitCause::WorseTerms(_) => Hold::WorseTerms,
            MisfitCause::NotAsked | MisfitCause::Refused(_) => Hold::Illegal,
        })?;
        if new_wages(game.board(), &run) < way.new_wages {
            Err(Hold::WorseTerms)
        } else if !run.publish {
            Err(Hold::Unfinished)
        } else if self.would_break(role, &way.script) {
            Err(Hold::BreaksPromise)
        } else {
            Ok(run)
        }
    }
}
