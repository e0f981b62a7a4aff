//! The computer keeps its word, in a seat of its own and as a stand-in.

use itertools::Itertools;

use super::Bearing;
use crate::engine::{Answer, Decision, Role, View};
use crate::script::{Run, Script};
use crate::table::Table;

/// How many other answers are thought through at each step of a plan that breaks a promise.
const ALTERNATIVES: usize = 6;

impl Table {
    /// The computer's plan, or the nearest one that keeps `role`'s promises. `think` plans anew.
    pub(in crate::table) fn keeping_word(
        &self,
        role: Role,
        plan: Script,
        think: impl Fn(View) -> Script,
    ) -> Script {
        let decision = self.decision_of(role).filter(|_| self.promises_of(role).next().is_some());
        let Some(decision) = decision else { return plan };
        match self.answer_that_keeps(decision, &plan) {
            Some(answer) => Script::answering(decision, answer),
            None if self.would_break(role, &plan) => {
                self.detour(role, &plan, think).unwrap_or(plan)
            }
            None => plan,
        }
    }

    /// The plan's own first answer if that will do, and else the one that concedes least.
    fn answer_that_keeps(&self, decision: &Decision, plan: &Script) -> Option<Answer> {
        let keeps = |&answer: &Answer| {
            self.bearing(decision.role, &Script::answering(decision, answer))
                == Some(Bearing::Keeps)
        };
        let concession = |answer: &Answer| match *answer {
            Answer::Price { price, .. } => -i64::from(price.0),
            Answer::Amount(bid) => bid.into(),
            Answer::Wage { level, .. } => level as i64,
            _ => 0,
        };
        let planned = plan.choices().next().filter(keeps);
        planned.or_else(|| decision.answers.iter().copied().filter(keeps).min_by_key(concession))
    }

    /// Leaves the plan as late as it can, and thinks again from there.
    fn detour(&self, role: Role, plan: &Script, think: impl Fn(View) -> Script) -> Option<Script> {
        let keeps_word = |run: &Run| !self.would_break(role, &run.script);
        let after = |run: &Run, answer| {
            let mut run = run.clone();
            run.answer([answer]).ok().map(|()| run).filter(keeps_word)
        };
        let finished = |mut run: Run| {
            if run.decision().is_some() && !run.publish {
                run.follow(&think(run.game.view(Some(role)))).ok()?;
            }
            keeps_word(&run).then_some(run.script)
        };
        let start = Run::start(&self.game_of(role)?.view(Some(role)).imagine(0), role);
        let mut answers = plan.choices();
        let sound = std::iter::successors(Some(start), |run| after(run, answers.next()?));
        let forks = sound.zip(plan.choices()).collect_vec();
        forks.iter().rev().find_map(|(run, planned)| {
            let others = run.decision()?.answers.iter().filter(|&answer| answer != planned);
            others.filter_map(|&answer| after(run, answer)).take(ALTERNATIVES).find_map(finished)
        })
    }
}
