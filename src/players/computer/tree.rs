//! The search within one action: a tree of answers that grows where it looks best or is least known.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Effort;
use super::lookahead::{LONGEST_LINE, Line, Lookahead, Stop};
use crate::engine::{Action, Answer, Board, Decision, Game, Phase, Question, ROUNDS};

/// The VP by which a branch that was tried once might yet improve. It shrinks with each try.
const HOPE: f32 = 10.0;

/// The best line found for each answer that can follow `path`, and for each card that can be played.
pub fn search(
    lookahead: &mut Lookahead,
    game: &Game,
    path: &[Answer],
    effort: Effort,
) -> Vec<Line> {
    let limit = lookahead.steps.saturating_add(effort.0);
    let mut search = Search { lookahead, seen: HashSet::new() };
    let mut root = search.fork(game.clone(), path.to_vec(), 0);
    search.try_each_answer(&mut root);
    let mut roots = search.split_off_cards(&mut root).into_iter().chain([root]).collect::<Vec<_>>();
    while search.lookahead.steps < limit {
        let promise = |fork: &Fork| fork.most_promising().map(|(_, promise)| promise);
        let open = roots.iter_mut().filter_map(|fork| Some((promise(fork)?, fork)));
        let Some((_, fork)) = open.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        search.grow(fork);
    }
    roots.into_iter().flat_map(|fork| fork.branches).map(|branch| branch.best).collect()
}

/// A decision, with the answers tried so far.
struct Fork {
    game: Game,
    path: Vec<Answer>,
    untried: Vec<(Answer, u64)>,
    branches: Vec<Branch>,
}

struct Branch {
    answer: Answer,
    /// The same for paths that differ only in the order of picks whose order does not matter.
    key: u64,
    best: Line,
    tries: u32,
    beyond: Beyond,
}

enum Beyond {
    Unexplored,
    Fork(Box<Fork>),
    Exhausted,
}

impl Fork {
    /// The index of the open branch to try next, and the most that it might come to.
    fn most_promising(&self) -> Option<(usize, f32)> {
        let branches = self.branches.iter().enumerate();
        let open = branches.filter(|(_, branch)| !matches!(branch.beyond, Beyond::Exhausted));
        open.map(|(index, it)| (index, it.best.value + HOPE / (it.tries as f32).sqrt()))
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

struct Search<'s, 'a> {
    lookahead: &'s mut Lookahead<'a>,
    /// The keys of the paths met so far.
    seen: HashSet<u64>,
}

impl Search<'_, '_> {
    fn fork(&mut self, game: Game, path: Vec<Answer>, key: u64) -> Fork {
        let mut untried = Vec::new();
        if let Some(decision) = self.lookahead.asked(&game) {
            let mut answers = decision.answers.clone();
            let cut = free_cut(game.board(), decision);
            answers.retain(|&it| {
                cut.map_or_else(|| worth_trying(game.board(), decision, it), |cut| it == cut)
            });
            // A question that has been reached must be answered somehow.
            if answers.is_empty() && path.is_empty() && decision.question != Question::Turn {
                answers.clone_from(&decision.answers);
            }
            let answers = answers.iter().rev();
            let keyed = answers.map(|&answer| (answer, key_after(key, decision, answer)));
            untried.extend(keyed.filter(|&(_, key)| self.seen.insert(key)));
        }
        Fork { game, path, untried, branches: Vec::new() }
    }

    /// Lets each card compete with the Basic Actions, rather than the whole hand as one.
    fn split_off_cards(&mut self, root: &mut Fork) -> Option<Fork> {
        let cards = |branch: &Branch| {
            branch.answer == Answer::Action(Action::PlayCard)
                && matches!(branch.beyond, Beyond::Unexplored)
        };
        let branch = root.branches.remove(root.branches.iter().position(cards)?);
        let mut hand = self.enter(root, &branch);
        self.try_each_answer(&mut hand);
        Some(hand)
    }

    fn try_each_answer(&mut self, fork: &mut Fork) {
        while !fork.untried.is_empty() {
            self.grow(fork);
        }
    }

    /// The fork behind a branch. The line that the branch was judged by need not be tried again.
    fn enter(&mut self, from: &Fork, branch: &Branch) -> Fork {
        let mut game = from.game.clone();
        self.lookahead.give(&mut game, branch.answer);
        let mut fork = self.fork(game, [&from.path[..], &[branch.answer]].concat(), branch.key);
        if let [next, rest @ ..] = &branch.best.answers[fork.path.len()..]
            && let Some(place) = fork.untried.iter().position(|(answer, _)| answer == next)
        {
            let (answer, key) = fork.untried.remove(place);
            let beyond = if rest.is_empty() { Beyond::Exhausted } else { Beyond::Unexplored };
            fork.branches.push(Branch { answer, key, best: branch.best.clone(), tries: 1, beyond });
        }
        fork
    }

    /// Tries one more line below a fork. `None` if there is none left.
    fn grow(&mut self, fork: &mut Fork) -> Option<Line> {
        if let Some((answer, key)) = fork.untried.pop() {
            let (line, stop) = self.lookahead.attempt(&fork.game, &fork.path, answer);
            let goes_on = stop == Stop::Asked && fork.path.len() < LONGEST_LINE;
            let beyond = if goes_on { Beyond::Unexplored } else { Beyond::Exhausted };
            fork.branches.push(Branch { answer, key, best: line.clone(), tries: 1, beyond });
            return Some(line);
        }
        while let Some((index, _)) = fork.most_promising() {
            if let branch @ Branch { beyond: Beyond::Unexplored, .. } = &fork.branches[index] {
                fork.branches[index].beyond = Beyond::Fork(Box::new(self.enter(fork, branch)));
            }
            let branch = &mut fork.branches[index];
            if let Beyond::Fork(next) = &mut branch.beyond
                && let Some(line) = self.grow(next)
            {
                branch.tries += 1;
                if line.value > branch.best.value {
                    branch.best = line.clone();
                }
                return Some(line);
            }
            branch.beyond = Beyond::Exhausted;
        }
        None
    }
}

/// Ending the turn is weighed by [`super::turn`], and never before the Free Action has been.
fn worth_trying(board: &Board, decision: &Decision, answer: Answer) -> bool {
    match answer {
        Answer::EndTurn => false,
        Answer::Price { .. } | Answer::Wage { .. } | Answer::CutWages(_)
            if trade_is_over(board) =>
        {
            false
        }
        Answer::Price { resource, .. } => board[decision.role].storage[resource] > 0,
        // Goods in the Zone are good for nothing else, so they go first.
        Answer::Amount(_) if matches!(decision.question, Question::ExportFromZone { .. }) => {
            decision.answers.first() == Some(&answer)
        }
        Answer::Vote { end_turn: true } => {
            !decision.answers.contains(&Answer::Vote { end_turn: false })
        }
        _ => true,
    }
}

/// Whether the last Wages have been paid and the last goods bought.
fn trade_is_over(board: &Board) -> bool {
    (board.round, board.phase) > (ROUNDS, Phase::Action)
}

/// The deepest Wage cut that a Policy change offers. The network hardly tells it from one made
/// later, which would cost a Free Action.
fn free_cut(board: &Board, decision: &Decision) -> Option<Answer> {
    if decision.question != (Question::Wages { commits: false }) || trade_is_over(board) {
        return None;
    }
    let saves_money = |answer: &&Answer| match **answer {
        Answer::Wage { company, level } => {
            board.company(company).is_some_and(|it| level < it.wage && it.wage_earners().is_some())
        }
        _ => false,
    };
    let single = decision.answers.iter().find(saves_money)?;
    let all = decision.answers.iter().find(|it| matches!(it, Answer::CutWages(_)));
    Some(*all.unwrap_or(single))
}

/// A sum forgets the order of its terms, so picks that commute reach the same key.
fn key_after(key: u64, decision: &Decision, answer: Answer) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let in_any_order = matches!(answer, Answer::Staff { .. })
        || (decision.several.is_some() && !matches!(answer, Answer::Done | Answer::Skip));
    if in_any_order {
        key.wrapping_add(hasher.hash_one(answer))
    } else {
        hasher.hash_one((key, answer))
    }
}
