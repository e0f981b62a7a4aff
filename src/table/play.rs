//! Making moves at a running table, and publishing them.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::draft::{Draft, Publication, Source};
use super::posts::Wait;
use super::undo::Mark;
use super::{Objection, Proposal, Seat, Table, UserId};
use crate::engine::{Answer, Decision, DecisionId, Fact, Fix, Game, Role};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Play {
    /// The game with the draft's steps in it. Shared, because every press copies its table.
    pub game: Arc<Game>,
    pub draft: Option<Draft>,
    /// The latest moves that can be taken back, oldest first.
    pub marks: Vec<Mark>,
    pub marks_made: u32,
    /// Corrections that were agreed in the middle of an action, and wait for its end.
    pub fixes: Vec<Fix>,
    pub wait: Wait,
    pub last_move: Timestamp,
    pub dormant: bool,
    /// Seeds the computer's guesses. It is as secret as the deal.
    pub whim: u64,
}

impl Play {
    pub fn new(game: Game, seed: u64, now: Timestamp) -> Self {
        Self {
            wait: Wait::before(&game),
            game: Arc::new(game),
            draft: None,
            marks: Vec::new(),
            marks_made: 0,
            fixes: Vec::new(),
            last_move: now,
            dormant: false,
            // Not the deal's own seed, or the computer's guess at the decks could be right.
            whim: !seed.rotate_left(17),
        }
    }

    pub fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    /// Notes a sign of life.
    pub fn stir(&mut self, now: Timestamp) {
        self.last_move = now;
        self.dormant = false;
    }
}

impl Table {
    /// What `role` has to decide now, within their draft if they have one.
    pub fn decision_of(&self, role: Role) -> Option<&Decision> {
        self.running().ok()?.decision_of(role)
    }

    /// The open decisions of the published game.
    pub fn awaited(&self) -> impl Iterator<Item = &Decision> {
        self.running().into_iter().flat_map(|play| play.published().decisions())
    }

    /// What the steps of `role`'s draft have done so far, if they have one.
    pub fn drafted(&self, role: Role) -> Option<&[Fact]> {
        Some(&self.running().ok()?.draft_of(role)?.facts)
    }

    /// Gives a person's answer, or their ticks where the decision takes several.
    pub fn answer(
        &mut self,
        user: UserId,
        id: DecisionId,
        answers: &[Answer],
        now: Timestamp,
    ) -> Result<(), Objection> {
        let role = self.decider(user, id)?;
        self.step(role, id, answers, Source::Person)?;
        self.seat_mut(role)?.orders.overhear(answers);
        self.lapse_motions(|motion| motion.proposal.absentee() == Some(role));
        self.running_mut()?.stir(now);
        self.conclude(Some(role), now);
        Ok(())
    }

    /// Takes back the last step of a draft. `id` is the decision that the person is looking at.
    pub fn back(&mut self, user: UserId, id: DecisionId) -> Result<(), Objection> {
        self.decider(user, id)?;
        self.running_mut().map(Play::step_back)
    }

    pub fn start_over(&mut self, user: UserId, id: DecisionId) -> Result<(), Objection> {
        self.decider(user, id)?;
        self.running_mut().map(Play::drop_draft)
    }

    /// Changes a sealed bid while others are still missing.
    pub fn change_bid(&mut self, user: UserId, amount: u32) -> Result<(), Objection> {
        let role = self.mover(user)?;
        Ok(self.running_mut()?.game_mut().change_bid(role, amount)?)
    }

    /// The role of `user`, if the open decision `id` is theirs to make.
    pub fn decider(&self, user: UserId, id: DecisionId) -> Result<Role, Objection> {
        let role = self.mover(user)?;
        let open = self.running()?.game_of(role).decisions().iter().find(|open| open.id == id);
        let theirs = open.ok_or(Objection::Stale)?.role == role;
        theirs.then_some(role).ok_or(Objection::NotYours)
    }

    pub(super) fn step(
        &mut self,
        role: Role,
        id: DecisionId,
        answers: &[Answer],
        source: Source,
    ) -> Result<(), Objection> {
        if let Some(publication) = self.running_mut()?.step(role, id, answers, source)? {
            self.publish(publication)?;
        }
        Ok(())
    }

    fn publish(&mut self, Publication { draft, revealed }: Publication) -> Result<(), Objection> {
        let Draft { role, base, steps, mut facts } = draft;
        let by_person = steps.iter().any(|step| step.source == Source::Person);
        if by_person {
            self.mark(role, Arc::unwrap_or_clone(base))?;
        }
        self.note_reveals(&facts, revealed, by_person)?;
        // Consent to an undo covers what had happened when it was asked for, and no more.
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        let sequel = facts.split_off(own_part(&facts));
        self.record_facts(facts);
        if by_person {
            self.seat_mut(role)?.recap_from = self.entries;
        }
        self.record_facts(sequel);
        Ok(())
    }

    fn mover(&self, user: UserId) -> Result<Role, Objection> {
        let role = self.player(user)?;
        if self.paused {
            Err(Objection::Paused)
        } else if self.seat(role).is_some_and(Seat::played_by_computer) {
            Err(Objection::Away)
        } else {
            Ok(role)
        }
    }
}

/// How many of the facts that a move led to are the move itself. The rest, such as an election's
/// result or an Automa's turn, are news to the mover too and belong in their next recap.
fn own_part(facts: &[Fact]) -> usize {
    let sequel = facts.iter().position(|fact| {
        matches!(
            fact,
            Fact::TurnBegan { .. }
                | Fact::PhaseBegan { .. }
                | Fact::CubesDrawn(_)
                | Fact::ElectionHeld { .. }
        )
    });
    sequel.filter(|&at| at + 1 < facts.len()).unwrap_or(facts.len())
}
