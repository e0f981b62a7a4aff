//! Asking everyone in a line at once, and applying their answers in the rules' order.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{Game, Phase, Question, Role};
use crate::script::{Run, Script};
use crate::table::{FollowedOrder, Objection, Source, Table, UserId};

/// What a person has said about a question whose place in the line is yet to come.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct EarlyAnswer {
    question: Question,
    script: Script,
    /// If not, they are called when their place comes.
    complete: bool,
}

/// A question that a role is next in line for, on the board as it stands.
pub struct EarlyQuestion {
    pub question: Question,
    /// A copy of the game in which it is open.
    pub game: Game,
    /// The answers so far. `None` until the person has responded.
    pub given: Option<Script>,
}

impl EarlyQuestion {
    /// The answer that has been begun, while there is more of it to give.
    pub fn so_far(&self, role: Role) -> Option<Run> {
        let given = self.given.as_ref().filter(|script| !script.is_empty())?;
        given.run(&self.game, role).ok().filter(|run| run.decision().is_some())
    }
}

impl Table {
    pub fn early_question(&self, role: Role) -> Option<EarlyQuestion> {
        let game = self.running().ok()?.published().with_place_reached(role)?;
        let question = game.decision_of(role)?.question.clone();
        let early = self.seat(role)?.orders.early.as_ref().filter(|it| it.question == question);
        Some(EarlyQuestion { question, game, given: early.map(|it| it.script.clone()) })
    }

    /// The people who are next in line and have neither answered nor asked to wait.
    pub fn called_early(&self) -> Vec<(Role, Question)> {
        let Ok(play) = self.running() else { return Vec::new() };
        let call = |role| {
            let orders = &self.seat(role).filter(|seat| seat.present().is_some())?.orders;
            let EarlyQuestion { question, game, given } = self.early_question(role)?;
            let waits = matches!(question, Question::Side(bill) if orders.waits_for_side(bill));
            let ordered = orders.answer(game.board(), game.decision_of(role)?).is_some();
            (given.is_none() && !waits && !ordered).then_some((role, question))
        };
        play.published().next_in_line().filter_map(call).collect()
    }

    /// What `role` could answer now to spare the table a wait: an open question, the one that
    /// they are next in line for, or one of this Elections Phase.
    pub fn question_for(&self, role: Role) -> Option<Question> {
        let open = self.awaited().find(|open| open.role == role).map(|open| open.question.clone());
        let early = || self.called_early().into_iter().find(|call| call.0 == role).map(|it| it.1);
        let in_elections = self.game()?.board().phase == Phase::Elections;
        let vote = || self.open_votes(role).iter().find_map(|vote| vote.question());
        open.or_else(early).or_else(|| vote().filter(|_| in_elections))
    }

    /// Keeps `script` as all that `user` has said about their early question. If it leaves any of
    /// that open, as an empty one does, they are called when their place comes.
    pub fn answer_early(
        &mut self,
        user: UserId,
        script: &Script,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let role = self.player(user)?;
        let EarlyQuestion { question, game, .. } =
            self.early_question(role).ok_or(Objection::Stale)?;
        let run = script.run(&game, role)?;
        // Prices cannot change within a line, and in the real game more follows the last answer.
        let script = run.script.on_any_terms();
        let complete = run.decision().is_none();
        self.seat_mut(role)?.orders.early = Some(EarlyAnswer { question, script, complete });
        self.conclude(Some(role), now);
        Ok(())
    }

    /// Gives one early answer whose place has come, and drops those that no longer fit.
    pub(super) fn follow_an_early_answer(&mut self, now: Timestamp) -> bool {
        for role in Role::ALL {
            let in_line = self.game().is_some_and(|game| game.next_in_line().any(|it| it == role));
            let seat = self.seats[role].as_mut().filter(|_| !in_line);
            let Some(early) = seat.and_then(|seat| seat.orders.early.take()) else { continue };
            let EarlyAnswer { question, script, complete } = early;
            let asked = self.decision_of(role).is_some_and(|open| open.question == question);
            if complete && asked && self.play_script(role, &script, Source::Order, now).is_ok() {
                let answers = script.steps().iter().map(|step| step.answer).collect();
                if let Some(seat) = &mut self.seats[role] {
                    seat.orders.note(FollowedOrder { question, answers });
                }
                return true;
            }
        }
        false
    }
}
