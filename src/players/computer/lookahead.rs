//! Playing a line of answers out on an imagined game, and judging where it ends.

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::style::Style;
use super::value::{Judge, Network, hands};
use super::{PerRole, outlook};
use crate::engine::{
    Action, ActionCard, Answer, Board, Decision, Game, Outcome, Question, Role, View,
};

/// No action takes this many answers, so a line that does is going round in circles.
pub const LONGEST_LINE: usize = 64;

/// Answers that follow one another, and what they are worth to the viewer in VP.
#[derive(Clone)]
pub struct Line {
    pub answers: Vec<Answer>,
    pub value: f32,
    /// Each role's expected final score after it.
    pub scores: PerRole,
    /// It ends in something that the viewer cannot foresee.
    pub uncertain: bool,
}

impl Line {
    /// The most valuable line; of equals, the first.
    pub fn best(lines: impl IntoIterator<Item = Line>) -> Option<Line> {
        lines.into_iter().min_by(|a, b| b.value.total_cmp(&a.value))
    }
}

/// Where an answer leaves the viewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// With another question of the same action.
    Asked,
    /// Between actions, where a position can be judged.
    Rest,
    /// Past a draw, or waiting for another seat.
    Chance,
}

pub struct Lookahead<'a> {
    pub view: &'a View,
    decision: &'a Decision,
    pub style: Style,
    pub judge: Judge<'a>,
    pub seed: u64,
    /// How many guessed games an uncertain line is averaged over.
    guesses: u32,
    /// The card that is taken to pay for a Basic Action, until the turn is settled.
    spare: Option<ActionCard>,
    /// Answers tried so far.
    pub steps: u32,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        view: &'a View,
        decision: &'a Decision,
        seed: u64,
        style: Style,
        network: &'a Network,
    ) -> Self {
        let effort = style.effort;
        let guesses = match decision.question {
            Question::Side(_) => 1,
            _ => (effort.0 / 500).clamp(2, 16),
        };
        let judge = Judge::near(view, style.temper, network);
        let mut lookahead =
            Lookahead { view, decision, style, judge, seed, guesses, spare: None, steps: 0 };
        if view.board().turn.is_some_and(|turn| turn.role == decision.role) {
            lookahead.spare = lookahead.least_useful_card(view.board(), view.hand());
        }
        lookahead
    }

    pub fn role(&self) -> Role {
        self.decision.role
    }

    /// The viewer's decision in an imagined game.
    pub fn asked<'g>(&self, game: &'g Game) -> Option<&'g Decision> {
        game.decision_of(self.role())
    }

    /// Gives the viewer's answer, if it is on offer.
    pub fn give(&mut self, game: &mut Game, answer: Answer) -> Option<Outcome> {
        self.steps += 1;
        game.explore(self.asked(game)?.id, answer).ok()
    }

    /// Gives the viewer's answer, and says where that leaves the viewer.
    fn step(&mut self, game: &mut Game, answer: Answer) -> Stop {
        let Some(outcome) = self.give(game, answer) else { return Stop::Rest };
        match self.asked(game).map(|decision| &decision.question) {
            _ if outcome.revealed => Stop::Chance,
            None if !game.decisions().is_empty() => Stop::Chance,
            None | Some(Question::Turn | Question::Discard) => Stop::Rest,
            Some(_) => Stop::Asked,
        }
    }

    /// The line that gives `answer` after `path` and then finishes the action in the plainest way,
    /// with where `answer` itself stopped.
    pub fn attempt(&mut self, game: &Game, path: &[Answer], answer: Answer) -> (Line, Stop) {
        let (mut game, mut answers) = (game.clone(), [path, &[answer]].concat());
        let first = self.step(&mut game, answer);
        let line = match self.finish(&mut game, first, &mut answers) {
            Stop::Chance => self.average(answers),
            _ => self.line_to(&game, answers),
        };
        (line, first)
    }

    /// The line of `answers`, which led to `game` with nothing left to chance.
    pub fn line_to(&self, game: &Game, answers: Vec<Answer>) -> Line {
        let (value, scores) = self.appraise(game);
        Line { value: value - cost_of_answering(&answers), scores, answers, uncertain: false }
    }

    /// The card of the viewer's hand that would be missed the least.
    pub fn least_useful_card(&self, board: &Board, hand: &[ActionCard]) -> Option<ActionCard> {
        let worth = |&card: &ActionCard| (card, self.appraise_with(board, &without(hand, card)).0);
        hand.iter().dedup().map(worth).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(card, _)| card)
    }

    /// What a game is worth to the viewer, and the final scores that it promises.
    pub fn appraise(&self, game: &Game) -> (f32, PerRole) {
        let (board, hand) = (game.board(), game.hand_of(self.role()));
        match self.spare.filter(|_| board.turn.is_some_and(|turn| turn.owes_card)) {
            Some(spare) => self.appraise_with(board, &without(hand, spare)),
            None => self.appraise_with(board, hand),
        }
    }

    fn appraise_with(&self, board: &Board, hand: &[ActionCard]) -> (f32, PerRole) {
        let mut scores = self.judge.final_scores(board, &hands::only(self.role(), hand));
        outlook::adjust_for_agendas(&mut scores, board, self.role(), self.view);
        (self.style.worth(board, &scores, self.role()), scores)
    }

    /// Gives plain answers, and adds them to `answers`, until the action is over.
    fn finish(&mut self, game: &mut Game, mut stop: Stop, answers: &mut Vec<Answer>) -> Stop {
        while stop == Stop::Asked && answers.len() < LONGEST_LINE {
            let Some(decision) = self.asked(game) else { break };
            let Some(answer) = plain_answer(game.board(), decision) else { break };
            answers.push(answer);
            stop = self.step(game, answer);
        }
        stop
    }

    /// Every line meets the same guesses, so that luck does not tell two lines apart.
    fn average(&mut self, answers: Vec<Answer>) -> Line {
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut value, mut scores, share) = (0.0, PerRole::default(), 1.0 / self.guesses as f32);
        for _ in 0..self.guesses {
            let seed = chance.next_u64();
            let mut game = self.view.imagine(seed);
            for &answer in &answers {
                self.give(&mut game, answer);
            }
            self.play_on(&mut game);
            let (worth, guessed) = self.appraise(&game);
            value += share * worth;
            scores = scores.map(|role, sum| sum + share * guessed[role]);
        }
        Line { value: value - cost_of_answering(&answers), scores, answers, uncertain: true }
    }

    /// Plays one guessed game on until it can be judged. The outlook judges an open election.
    pub fn play_on(&mut self, game: &mut Game) {
        for _ in 0..LONGEST_LINE {
            let Some(decision) = self.asked(game).or(game.decisions().first()) else { return };
            let mine = decision.role == self.decision.role;
            let answer = match decision.question {
                Question::Turn | Question::Discard | Question::Side(_) | Question::Bid(_) => None,
                _ if mine => self.greedy_answer(game, decision),
                _ => plain_answer(game.board(), decision),
            };
            self.steps += 1;
            let id = decision.id;
            if answer.is_none_or(|answer| game.explore(id, answer).is_err()) {
                return;
            }
        }
    }

    /// The answer that looks best at a glance, which never sees past the next chance.
    fn greedy_answer(&mut self, game: &Game, decision: &Decision) -> Option<Answer> {
        if game.board().turn.is_none() {
            return plain_answer(game.board(), decision);
        }
        let lines = decision.answers.iter().map(|&answer| {
            let (mut trial, mut answers) = (game.clone(), vec![answer]);
            let stop = self.step(&mut trial, answer);
            let blind = self.finish(&mut trial, stop, &mut answers) == Stop::Chance;
            self.line_to(if blind { game } else { &trial }, answers)
        });
        Line::best(lines).map(|line| line.answers[0])
    }
}

fn without(hand: &[ActionCard], card: ActionCard) -> Vec<ActionCard> {
    let place = hand.iter().position(|&it| it == card);
    hand.iter().enumerate().filter(|&(index, _)| Some(index) != place).map(|(_, &it)| it).collect()
}

/// The VP that answers must gain to be worth giving. It rules out going round in circles, and
/// spares the table changes that gain next to nothing.
fn cost_of_answering(answers: &[Answer]) -> f32 {
    let cost = |answer: &Answer| match answer {
        Answer::Price { .. } => 0.25,
        Answer::Worker(_) => 0.25,
        Answer::Swap { .. } | Answer::Wage { .. } | Answer::Buy { .. } => 0.1,
        // Benefits that are left lying are lost when the State next Provides.
        Answer::Action(Action::ReceiveBenefits) => -0.5,
        Answer::Action(Action::AdjustWages | Action::GiveBonus | Action::SwapWorkers) => 0.15,
        _ => 0.01,
    };
    answers.iter().map(cost).sum()
}

/// Stops if it may. Otherwise the engine lists the largest or most usual answer first.
fn plain_answer(board: &Board, decision: &Decision) -> Option<Answer> {
    if matches!(decision.question, Question::Food { .. }) {
        return decision.cheapest_food(board);
    }
    let stop = decision.answers.iter().find(|it| matches!(it, Answer::Done | Answer::Skip));
    stop.or(decision.answers.first()).copied()
}
