//! A whole turn: a Main Action, perhaps a Free Action before or after it, and the card that pays.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lookahead::{Line, Lookahead};
use super::style::Style;
use super::{Effort, foresight, tree};
use crate::engine::{Action, ActionKind, Answer, Decision, Game, Question};
use crate::script::Run;

/// How many of the best first actions of one kind are tried with a second, and how hard.
struct Pairing {
    lines: usize,
    /// Each gets the turn's effort divided by this.
    divisor: u32,
}

const MAIN_FIRST: Pairing = Pairing { lines: 4, divisor: 20 };
/// After a Free Action the Main Actions must be searched anew, which takes more.
const FREE_FIRST: Pairing = Pairing { lines: 2, divisor: 6 };

/// Below this effort, half as many first actions are tried with a second.
const HASTE: u32 = 1_000;

impl Pairing {
    fn lines(&self, effort: Effort) -> usize {
        if effort.0 < HASTE { self.lines / 2 } else { self.lines }
    }
}

/// The ways to play the rest of the viewer's turn.
pub struct Turn<'t, 'a> {
    lookahead: &'t mut Lookahead<'a>,
    game: &'t Game,

    /// Best first, no two with the same Main Action or card.
    ranked: Vec<Line>,
}

impl<'t, 'a> Turn<'t, 'a> {
    pub fn search(lookahead: &'t mut Lookahead<'a>, game: &'t Game) -> Self {
        let effort = lookahead.style.effort;
        let mut turn = Turn { lookahead, game, ranked: Vec::new() };
        let mut lines = if game.board().turn.is_some_and(|turn| turn.main_taken || turn.free_taken)
        {
            // Nothing can follow a discard that opens an Immediate Vote.
            let rest = turn.follow(&[], effort);
            vec![rest.unwrap_or_else(|| turn.lookahead.line_to(game, turn.paid_for(&[]).1))]
        } else {
            turn.pair(effort)
        };
        lines.sort_by(|a, b| b.value.total_cmp(&a.value));
        turn.ranked = lines.into_iter().unique_by(main_action).collect();
        turn
    }

    /// The best ways, each to the end of the turn.
    pub fn best(&self) -> impl Iterator<Item = Line> {
        self.ranked.iter().map(|line| self.completed(line))
    }

    /// The way that the seat's style takes, and the best way.
    pub fn choose(&mut self) -> Option<(Line, &Line)> {
        let Style { carelessness, effort, .. } = self.lookahead.style;
        if self.lookahead.style.foresight > 0 {
            return foresight::best(self.lookahead, self.best()).zip(self.ranked.first());
        }
        let mut chance = ChaCha8Rng::seed_from_u64(self.lookahead.seed);
        let appeal =
            self.ranked.iter().map(|line| line.value + carelessness * chance.random::<f32>());
        let place = appeal.position_min_by(|a, b| b.total_cmp(a))?;
        let mut line = self.ranked[place].clone();
        // Only the best were tried with a Free Action, and no seat is to waste its own.
        if place > 0 && !line.uncertain {
            line =
                self.follow(&line.answers, Effort(effort.0 / MAIN_FIRST.divisor)).unwrap_or(line);
        }
        Some((self.completed(&line), &self.ranked[0]))
    }

    fn completed(&self, line: &Line) -> Line {
        let (run, mut answers) = self.paid_for(&line.answers);
        if run.decision().is_some_and(may_end) {
            answers.push(Answer::EndTurn);
        }
        Line { answers, ..*line }
    }

    /// Searches every action alone, and then what could follow the best of them.
    fn pair(&mut self, effort: Effort) -> Vec<Line> {
        let mut openings = tree::search(self.lookahead, self.game, &[], Effort(effort.0 / 3 * 2));
        openings.sort_by(|a, b| b.value.total_cmp(&a.value));
        let idle = self.lookahead.line_to(self.game, Vec::new()).value;
        let (mut lines, free): (Vec<_>, Vec<_>) = openings.into_iter().partition(is_main);
        let main = lines.iter().filter(|line| !line.uncertain).take(MAIN_FIRST.lines(effort));
        let free = free.iter().filter(|line| !line.uncertain && line.value > idle);
        let firsts = (main.map(|line| (line, MAIN_FIRST.divisor)))
            .chain(free.take(FREE_FIRST.lines(effort)).map(|line| (line, FREE_FIRST.divisor)));
        let pairs: Vec<Line> = firsts
            .filter_map(|(line, divisor)| self.follow(&line.answers, Effort(effort.0 / divisor)))
            .collect();
        lines.extend(pairs);
        lines
    }

    /// The best line that adds one action to `path`, or none if the turn may end there.
    fn follow(&mut self, path: &[Answer], effort: Effort) -> Option<Line> {
        let (run, path) = self.paid_for(path);
        let may_end = may_end(run.decision()?);
        let lines = tree::search(self.lookahead, &run.game, &path, effort);
        let enough = may_end.then(|| self.lookahead.line_to(&run.game, path));
        Line::best(enough.into_iter().chain(lines))
    }

    /// The game after `path`, and the path with the card that pays for it.
    fn paid_for(&self, path: &[Answer]) -> (Run, Vec<Answer>) {
        let mut run = Run::start(self.game, self.lookahead.role());
        run.answer(path.iter().copied()).ok();
        let discard = run.decision().filter(|it| it.question == Question::Discard);
        let (board, hand) = (run.game.board(), run.game.hand_of(self.lookahead.role()));
        let card =
            discard.and_then(|_| self.lookahead.least_useful_card(board, hand)).map(Answer::Card);
        run.answer(card).ok();
        (run, path.iter().copied().chain(card).collect())
    }
}

/// The line's Main Action and, if that plays a card, the card.
fn main_action(line: &Line) -> (Option<Answer>, Option<Answer>) {
    let is_main =
        |it: &Answer| matches!(it, Answer::Action(action) if action.kind() != ActionKind::Free);
    let mut rest = line.answers.iter().copied().skip_while(|it| !is_main(it));
    let action = rest.next();
    (action, rest.next().filter(|_| action == Some(Answer::Action(Action::PlayCard))))
}

fn may_end(decision: &Decision) -> bool {
    decision.answers.contains(&Answer::EndTurn)
}

fn is_main(line: &Line) -> bool {
    let is_main = |action: Action| matches!(action.kind(), ActionKind::Basic | ActionKind::Card);
    matches!(line.answers.first(), Some(&Answer::Action(action)) if is_main(action))
}
