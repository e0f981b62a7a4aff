//! Taking published moves back.

use serde::{Deserialize, Serialize};

use super::{Happening, Means, Objection, Proposal, Table};
use crate::engine::{CubePlace, Fact, Game, Phase, Question, Role};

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
pub(super) struct Mark {
    number: u32,
    mover: Role,
    moment: Moment,
    revealed: Vec<Reveal>,
    /// Chance fell, if only for an automatic seat.
    chance: bool,
    /// The table has agreed on a fix since.
    pub fixed: bool,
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
        let rewind = |mark: &Mark| {
            actors.push(mark.mover);
            fixed |= mark.fixed;
            merge(&mut revealed, mark.revealed.iter().copied());
            Rewind {
                checkpoint: mark.number,
                mover: mark.mover,
                moment: mark.moment.clone(),
                revealed: revealed.clone(),
                others_acted: fixed || actors.iter().any(|&actor| actor != mark.mover),
            }
        };
        play.marks.iter().rev().map(rewind).collect()
    }

    /// Keeps the game as it stood before `mover` moved.
    pub(super) fn mark(&mut self, mover: Role, game: Game) -> Result<(), Objection> {
        let decision = game.decisions().iter().find(|decision| decision.role == mover);
        let question = decision.ok_or(Objection::Stale)?.question.clone();
        let board = game.board();
        let turn = board.turn.map(|turn| turn.number);
        let moment = Moment { round: board.round, phase: board.phase, turn, question };
        let play = self.running_mut()?;
        play.marks_made += 1;
        let number = play.marks_made;
        let revealed = Vec::new();
        play.marks.push(Mark { number, mover, moment, revealed, chance: false, fixed: false });
        play.marks.drain(..play.marks.len().saturating_sub(UNDO_DEPTH));
        self.news.checkpoints.push(Checkpoint { number, game });
        Ok(())
    }

    pub(super) fn note_reveals(
        &mut self,
        facts: &[Fact],
        chance: bool,
        by_person: bool,
    ) -> Result<(), Objection> {
        let present: Vec<Role> = self.present().collect();
        // What only an automatic seat saw stands in nobody's way.
        let automatic =
            |reveal: &Reveal| matches!(reveal, Reveal::Cards(it) if !present.contains(it));
        let mut seen: Vec<Reveal> = facts.iter().filter_map(Reveal::of).collect();
        // Some draws, such as an Immigration card, have no fact of their own.
        let own_turn = facts.iter().all(|fact| !matches!(fact, Fact::Automa(_)));
        if chance && by_person && own_turn && seen.is_empty() {
            seen.push(Reveal::BoardCards);
        }
        if let Some(mark) = self.running_mut()?.marks.last_mut() {
            merge(&mut mark.revealed, seen.into_iter().filter(|reveal| !automatic(reveal)));
            mark.chance |= chance;
        }
        Ok(())
    }

    pub(super) fn undo(
        &mut self,
        by: Role,
        rewind: &Rewind,
        means: Means,
    ) -> Result<(), Objection> {
        let checkpoint = means.checkpoint.filter(|found| found.number == rewind.checkpoint);
        let game = checkpoint.ok_or(Objection::OutOfReach)?.game.clone();
        let play = self.running_mut()?;
        let index = play.marks.iter().position(|mark| mark.number == rewind.checkpoint);
        let undone = play.marks.split_off(index.ok_or(Objection::OutOfReach)?);
        let reshuffled = undone.iter().any(|mark| mark.chance);
        if let Some(earlier) = play.marks.last_mut() {
            // Going back further must not return to the order of cards that has been seen.
            earlier.chance |= reshuffled;
        }
        play.draft = None;
        play.game_mut().rewind_to(game, reshuffled.then_some(means.seed));
        let (mover, to) = (rewind.mover, rewind.moment.clone());
        self.record(Happening::Undone { by, mover, to, reshuffled });
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        self.running_mut()?.stir(means.now);
        self.call_again(means.now);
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
