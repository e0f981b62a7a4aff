//! A copy of the game that is played on with nobody at it, every choice left as it is.

use super::{Moment, Task};
use crate::engine::automa::Report;
use crate::engine::step::Step;
use crate::engine::{Answer, Board, Decision, Fact, Game, Phase, Question};

pub struct Rehearsal {
    pub game: Game,
}

impl Rehearsal {
    /// Drops the turn or election under way, and finishes what else the phase has begun.
    pub fn new(now: &Game) -> Rehearsal {
        let mut game = now.scratch();
        game.board.turn = None;
        let voting = game.board.politics.election.take().is_some();
        if game.board.phase <= Phase::Action || voting {
            game.board.resolving = Default::default();
        } else {
            let later = now.steps.iter().rposition(lies_beyond_the_phase);
            game.steps = now.steps[later.map_or(0, |place| place + 1)..].to_vec();
            game.open = now.open.clone();
        }
        let mut rehearsal = Rehearsal { game };
        rehearsal.play([]);
        rehearsal
    }

    pub fn board(&self) -> &Board {
        &self.game.board
    }

    pub fn play(&mut self, tasks: impl IntoIterator<Item = Task>) {
        self.game.then_all(tasks);
        self.play_preferring(|_| false);
    }

    /// Runs all that is queued, giving any answer that is `wanted` before the plainest.
    pub fn play_preferring(&mut self, wanted: impl Fn(&Answer) -> bool) {
        let game = &mut self.game;
        game.tidy();
        game.advance();
        while let Some(decision) = game.decisions.first() {
            let answer = decision.answers.iter().copied().find(&wanted);
            game.resolve(0, answer.unwrap_or_else(|| decision.plainest_answer(&game.board)));
            game.advance();
        }
    }

    /// Plays this round's Production, unless that is past.
    pub fn produce(&mut self) {
        if self.board().phase == Phase::Action {
            self.play([Task::Reach(Moment::ActionPhaseEnds)]);
        }
        if self.board().phase <= Phase::Action {
            self.play([Task::Begin(Phase::Production)]);
        }
    }

    /// Plays on to the end of Scoring, holding no election.
    pub fn finish_round(&mut self) {
        self.produce();
        if self.board().phase < Phase::Scoring {
            self.play([Task::Begin(Phase::Scoring)]);
        }
    }

    /// Ends the game after this round.
    pub fn finish_game(&mut self) {
        self.finish_round();
        if !self.game.is_over() {
            self.play([Task::Reach(Moment::RoundEnds), Task::Begin(Phase::GameEnd)]);
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.game.journal.facts
    }

    /// Whether all that happened follows from cards that are face up.
    pub fn is_sure(&self) -> bool {
        let blind = |fact: &Fact| {
            matches!(fact, Fact::CrisisPassedOver(_) | Fact::Automa(Report::Strike { .. }))
        };
        !self.facts().iter().any(blind)
    }
}

fn lies_beyond_the_phase(step: &Step) -> bool {
    use Task::{Begin, NextElection, Reach};
    matches!(step, Step::Task(Begin(_) | NextElection | Reach(Moment::RoundEnds)))
}

impl Decision {
    /// The answer that forecasts assume: the cheapest Food, every Benefit, and no other change.
    pub fn plainest_answer(&self, board: &Board) -> Answer {
        let leave_as_it_is = [Answer::Skip, Answer::Done];
        let preferred = match self.question {
            Question::Food { .. } => self.cheapest_food(board),
            Question::UseBenefit => None,
            _ => leave_as_it_is.into_iter().find(|it| self.answers.contains(it)),
        };
        preferred.unwrap_or(self.answers[0])
    }
}
