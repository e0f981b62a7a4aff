//! Taking published moves back.

use serde::{Deserialize, Serialize};

use crate::engine::{CubePlace, Fact, Game, Phase, Question, Role};
use crate::table::{Happening, Lengths, Objection, Proposal, Table, VoteContext};

/// How many moves back an undo can reach.
pub const UNDO_DEPTH: usize = 20;

/// The published game just before a person's move. It is stored apart from the table.
#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    pub number: u32,
    game: Game,
}

/// When in a game something was decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub round: u32,
    pub phase: Phase,
    /// Which of the five turns, in the Action Phase.
    pub turn: Option<u32>,
    pub question: Question,
}

/// Knowledge that an undo cannot take out of people's heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reveal {
    Cubes,
    Bids,
    Cards(Role),
    BoardCards,
    Agenda,
}

/// A move that has a checkpoint, and what came of it before the next one.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::table) struct UndoPoint {
    number: u32,
    mover: Role,
    moment: Moment,
    revealed: Vec<Reveal>,
    /// Chance fell, if only for an automatic seat.
    chance: bool,
    /// The table has agreed on a fix since.
    pub fixed: bool,
    /// The record before the move. Format 2 did not note it.
    #[serde(default)]
    lengths: Option<Lengths>,
}

/// A way back to just before one move, and what stands in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rewind {
    pub checkpoint: u32,
    pub mover: Role,
    pub moment: Moment,
    pub revealed: Vec<Reveal>,
    /// Another person has moved since, or the table has agreed on a fix.
    pub others_acted: bool,
}

impl Rewind {
    /// Whether `role` may go back here without asking anyone.
    pub fn is_free_for(&self, role: Role) -> bool {
        self.mover == role && !self.others_acted && self.revealed.is_empty()
    }
}

impl Table {
    /// The moves that can be taken back, the latest first.
    pub fn rewinds(&self) -> Vec<Rewind> {
        let Ok(play) = self.running() else { return Vec::new() };
        let drafter = play.draft.as_ref().map(|draft| draft.role);
        let mut actors: Vec<Role> = drafter.into_iter().collect();
        let (mut revealed, mut fixed) = (Vec::new(), false);
        let rewind = |point: &UndoPoint| {
            actors.push(point.mover);
            fixed |= point.fixed;
            merge(&mut revealed, point.revealed.iter().copied());
            Rewind {
                checkpoint: point.number,
                mover: point.mover,
                moment: point.moment.clone(),
                revealed: revealed.clone(),
                others_acted: fixed || actors.iter().any(|&actor| actor != point.mover),
            }
        };
        play.undo_points.iter().rev().map(rewind).collect()
    }

    /// Keeps the game as it stood before `mover` moved.
    pub(in crate::table) fn keep_undo_point(
        &mut self,
        mover: Role,
        game: Game,
    ) -> Result<(), Objection> {
        let decision = game.decisions().iter().find(|decision| decision.role == mover);
        let question = decision.ok_or(Objection::Stale)?.question.clone();
        let board = game.board();
        let turn = board.turn.map(|turn| turn.number);
        let moment = Moment { round: board.round, phase: board.phase, turn, question };
        let lengths = Some(self.lengths());
        let play = self.running_mut()?;
        play.undo_points_made += 1;
        let number = play.undo_points_made;
        let revealed = Vec::new();
        play.undo_points.push(UndoPoint {
            number,
            mover,
            moment,
            revealed,
            chance: false,
            fixed: false,
            lengths,
        });
        play.undo_points.drain(..play.undo_points.len().saturating_sub(UNDO_DEPTH));
        self.news.checkpoints.push(Checkpoint { number, game });
        Ok(())
    }

    pub(in crate::table) fn note_reveals(
        &mut self,
        facts: &[Fact],
        chance: bool,
        by_person: bool,
    ) -> Result<(), Objection> {
        let people: Vec<Role> = self.people().map(|(role, _)| role).collect();
        // What only an automatic seat saw stands in nobody's way.
        let automatic =
            |reveal: &Reveal| matches!(reveal, Reveal::Cards(it) if !people.contains(it));
        let mut seen: Vec<Reveal> = facts.iter().filter_map(Reveal::of).collect();
        // Some draws, such as an Immigration card, have no fact of their own.
        let own_turn = facts.iter().all(|fact| !matches!(fact, Fact::Automa(_)));
        if chance && by_person && own_turn && seen.is_empty() {
            seen.push(Reveal::BoardCards);
        }
        if let Some(point) = self.running_mut()?.undo_points.last_mut() {
            merge(&mut point.revealed, seen.into_iter().filter(|reveal| !automatic(reveal)));
            point.chance |= chance;
        }
        Ok(())
    }

    pub(in crate::table) fn undo(
        &mut self,
        by: Role,
        rewind: &Rewind,
        context: VoteContext,
    ) -> Result<(), Objection> {
        let checkpoint = context.checkpoint.filter(|found| found.number == rewind.checkpoint);
        let game = checkpoint.ok_or(Objection::OutOfReach)?.game.clone();
        let play = self.running_mut()?;
        let index = play.undo_points.iter().position(|point| point.number == rewind.checkpoint);
        let undone = play.undo_points.split_off(index.ok_or(Objection::OutOfReach)?);
        let reshuffled = undone.iter().any(|point| point.chance);
        if let Some(earlier) = play.undo_points.last_mut() {
            // Going back further must not return to the order of cards that has been seen.
            earlier.chance |= reshuffled;
        }
        play.draft = None;
        play.game_mut().rewind_to(game, reshuffled.then_some(context.seed));
        if let Some(lengths) = undone.first().and_then(|point| point.lengths) {
            self.cancel_since(lengths);
        }
        let (mover, to) = (rewind.mover, rewind.moment.clone());
        self.record(Happening::Undone { by, mover, to, reshuffled });
        self.update_orders_after_undo(mover);
        self.unconfirm_plans();
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        self.running_mut()?.note_activity(context.now);
        self.call_again(context.now);
        Ok(())
    }
}

impl Reveal {
    fn of(fact: &Fact) -> Option<Self> {
        match fact {
            Fact::CubesDrawn(_) | Fact::Cubes { to: CubePlace::Drawn, .. } => Some(Self::Cubes),
            Fact::ElectionHeld { .. } => Some(Self::Bids),
            Fact::HandFilled { role, .. } => Some(Self::Cards(*role)),
            Fact::EventsPeekedAt => Some(Self::Cards(Role::State)),
            Fact::AgendaRevealed(_) => Some(Self::Agenda),
            Fact::MarketDealt { .. }
            | Fact::DealsRevealed(_)
            | Fact::ExportsRevealed(_)
            | Fact::EventRevealed(_)
            | Fact::PoliticalAgendaRevealed(_)
            | Fact::CrisisRevealed(_) => Some(Self::BoardCards),
            _ => None,
        }
    }
}

fn merge(known: &mut Vec<Reveal>, more: impl Iterator<Item = Reveal>) {
    for reveal in more {
        if !known.contains(&reveal) {
            known.push(reveal);
        }
    }
}
