//! The end of the round, the end of the game and the passing of Bills, run ahead on a copy.

use super::rehearsal::Rehearsal;
use super::{Task, elections, preparation, production};
use crate::engine::{Answer, Board, Fact, Game, Phase, Policy, ROUNDS, Stance, Standing, policies};

/// The scores if the game ended after this round.
#[derive(Clone, Debug, PartialEq)]
pub struct Projection {
    /// Leader first.
    pub standings: Vec<Standing>,
    /// False if they hang on a card that nobody has seen, for which another stood in.
    pub is_sure: bool,
}

/// When a Bill is voted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// By an Immediate Vote, and so before this round's Production.
    AtOnce,
    InElections,
}

impl Passing {
    /// When a vote on these sections would be held, if nobody said otherwise.
    pub fn likely(board: &Board, sections: &[Stance]) -> Passing {
        let election = board.politics.election.filter(|it| sections.contains(&it.bill.stance));
        if election.is_some_and(|it| it.immediate) { Passing::AtOnce } else { Passing::InElections }
    }
}

/// The game played on twice, once without some Bills and once with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The round whose Production they first bear on, if one is left.
    pub round: Option<u32>,
    pub without: Future,
    pub with: Future,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Future {
    /// The board just after the vote.
    pub enacted: Board,
    /// All that happens until that Production is over or, in the last round, the game.
    pub facts: Vec<Fact>,
    pub is_sure: bool,
}

pub fn rest_of_round(now: &Game) -> Vec<Fact> {
    let mut rehearsal = Rehearsal::new(now);
    rehearsal.finish_round();
    // Nobody knows the next Crisis card, nor what would follow if it had to be used.
    let facts = rehearsal.facts().iter().take_while(|it| !matches!(it, Fact::CrisisPassedOver(_)));
    facts.filter(|fact| !matches!(fact, Fact::CrisisRevealed(_))).cloned().collect()
}

pub fn project(now: &Game) -> Projection {
    let mut rehearsal = Rehearsal::new(now);
    rehearsal.finish_game();
    Projection { standings: rehearsal.game.standings(), is_sure: rehearsal.is_sure() }
}

pub fn compare(now: &Game, passed: &[Stance], passing: Passing) -> Comparison {
    let at_once = passing == Passing::AtOnce && now.board.phase <= Phase::Action;
    // Immigrants come only in the Preparation Phase.
    let this_round = at_once && passed.iter().any(|it| it.policy != Policy::Immigration);
    let round = now.board.round + u32::from(!this_round);
    let future = |passed| {
        let mut rehearsal = Rehearsal::new(now);
        let is_last_round = now.board.round == ROUNDS;
        match (at_once, is_last_round) {
            (true, _) => {}
            (false, true) => rehearsal.produce(),
            (false, false) => skip_production(&mut rehearsal),
        }
        pass(&mut rehearsal, passed);
        let enacted = rehearsal.board().clone();
        match (is_last_round, this_round) {
            (true, _) => rehearsal.finish_game(),
            (false, true) => rehearsal.produce(),
            (false, false) => produce_next_round(&mut rehearsal),
        }
        Future { enacted, is_sure: rehearsal.is_sure(), facts: rehearsal.game.journal.facts }
    };
    Comparison {
        round: (round <= ROUNDS).then_some(round),
        without: future(&[]),
        with: future(passed),
    }
}

/// Two Productions with no turn between them would drain every purse, and so foretell Loans that
/// will never be taken. This one is left out, but for the Strikes and commitments that it ends.
fn skip_production(rehearsal: &mut Rehearsal) {
    production::release_workers(&mut rehearsal.game.board);
    rehearsal.game.board.demonstration = false;
}

fn produce_next_round(rehearsal: &mut Rehearsal) {
    skip_production(rehearsal);
    rehearsal.game.board.round += 1;
    rehearsal.game.board.modifiers.clear();
    preparation::bring_in_workers(&mut rehearsal.game);
    rehearsal.play([Task::Begin(Phase::Production)]);
}

/// Moves the Policies. Whoever pays the minimum Wage follows it down, where they may.
fn pass(rehearsal: &mut Rehearsal, passed: &[Stance]) {
    for &stance in passed {
        let game = &mut rehearsal.game;
        let before = game.board.clone();
        if let Some(bill) = before.politics.bill_on(stance.policy).filter(|it| it.stance == stance)
        {
            game.board.politics.bills.retain(|&other| other != bill);
            elections::reward_proposer(game, bill);
        }
        policies::change(game, stance);
        let minimum = game.board.policies.minimum_wage();
        let paid_minimum =
            |id| before.company(id).is_some_and(|it| it.wage == before.policies.minimum_wage());
        rehearsal.play_preferring(|answer| {
            matches!(*answer, Answer::Wage { company, level } if level == minimum && paid_minimum(company))
        });
    }
}
