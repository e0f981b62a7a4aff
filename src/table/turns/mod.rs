//! Making moves at a running table, and publishing them.

mod computer;
mod draft;
pub mod format_2;
mod posts;

pub use draft::Source;
use draft::{Draft, Publication};
pub use posts::ChannelNews;
use posts::LatestPost;

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{Answer, Decision, DecisionId, Fact, Fix, Game, Role};
use crate::script::Script;
use crate::table::{Agreements, Move, Objection, Proposal, Seat, Table, UndoPoint, UserId};

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::table) struct Play {
    /// The game with the draft's steps in it. Shared, because every press copies its table.
    pub game: Arc<Game>,
    pub draft: Option<Draft>,
    /// The latest moves that can be taken back, oldest first.
    #[serde(rename = "marks")]
    pub undo_points: Vec<UndoPoint>,
    #[serde(rename = "marks_made")]
    pub undo_points_made: u32,
    /// Corrections that were agreed in the middle of an action, and wait for its end.
    pub fixes: Vec<Fix>,
    pub wait: LatestPost,
    pub last_move: Timestamp,
    pub dormant: bool,
    #[serde(default)]
    pub agreed: Agreements,
    /// Seeds the computer's guesses. It is as secret as the deal.
    #[serde(rename = "whim")]
    pub computer_seed: u64,
}

impl Play {
    pub fn new(game: Game, seed: u64, now: Timestamp) -> Self {
        Self {
            wait: LatestPost::before(&game),
            game: Arc::new(game),
            draft: None,
            undo_points: Vec::new(),
            undo_points_made: 0,
            fixes: Vec::new(),
            last_move: now,
            dormant: false,
            agreed: Agreements::default(),
            // Not the deal's own seed, or the computer's guess at the decks could be right.
            computer_seed: !seed.rotate_left(17),
        }
    }

    pub fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    /// Notes a sign of life.
    pub fn note_activity(&mut self, now: Timestamp) {
        self.last_move = now;
        self.dormant = false;
    }
}

impl Table {
    /// What `role` has to decide now, within their draft if they have one.
    pub fn decision_of(&self, role: Role) -> Option<&Decision> {
        self.running().ok()?.game.decision_of(role)
    }

    /// The open decisions of the published game.
    pub fn awaited(&self) -> impl Iterator<Item = &Decision> {
        self.running().into_iter().flat_map(|play| play.published().decisions())
    }

    pub fn has_draft(&self) -> bool {
        self.running().is_ok_and(|play| play.draft.is_some())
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
        let decision = self.decision_of(self.decider(user, id)?).ok_or(Objection::Stale)?;
        if answers.len() > decision.several.map_or(1, usize::from) {
            return Err(Objection::Conflict);
        }
        self.follow(user, id, &Script::picking(decision, answers), now)
    }

    /// Gives a person's script, which begins at the decision `id`. One that goes against a
    /// promise is only held, with [`Table::warnings`] to show.
    pub fn follow(
        &mut self,
        user: UserId,
        id: DecisionId,
        script: &Script,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let role = self.decider(user, id)?;
        if self.hold(role, id, script) { Ok(()) } else { self.make_move(role, script, now) }
    }

    pub(in crate::table) fn make_move(
        &mut self,
        role: Role,
        script: &Script,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let tips = self.tips_after_answer(role);
        self.play_script(role, script, Source::Person, now)?;
        self.seat_mut(role)?.tips = tips;
        self.seat_mut(role)?.orders.note_own_answers(script.choices());

        self.running_mut()?.note_activity(now);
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

    /// Every answer at a table comes through here.
    pub(in crate::table) fn play_script(
        &mut self,
        role: Role,
        script: &Script,
        source: Source,
        now: Timestamp,
    ) -> Result<(), Objection> {
        if script.is_empty() {
            return Err(Objection::Stale);
        }
        // The computer has looked for a way to keep its word, and must move even if there is none.
        if !matches!(source, Source::Person | Source::Computer) && self.would_break(role, script) {
            return Err(Objection::BreaksPromise);
        }
        match self.running_mut()?.extend_draft(role, script, source)? {
            Some(publication) => self.publish(publication, now),
            None => Ok(()),
        }
    }

    fn publish(&mut self, publication: Publication, now: Timestamp) -> Result<(), Objection> {
        let Publication { draft, revealed, automa_turns } = publication;
        let (source, script) = (draft.source(), draft.script());
        let Draft { role, base, mut facts, .. } = draft;
        let after = Arc::clone(&self.running()?.game);
        self.settle_promises(&Move {
            mover: role,
            before: base.board(),
            after: &after,
            script: &script,
            facts: &facts,
        });
        let (before_sequel, in_person) = (own_part(&facts), source == Source::Person);
        if in_person && base.board().turn.is_some_and(|turn| turn.role == role) {
            self.silence_alarms(role);
        }
        self.raise_alarms(role, &facts[before_sequel..], after.board());
        for other in base.board().opponents(role) {
            self.raise_alarms(other, &facts, base.board());
        }
        let by_person = in_person || source == Source::Plan;
        if by_person {
            self.keep_undo_point(role, Arc::unwrap_or_clone(base))?;
        }
        self.record_move(role, source, script, now);
        self.end_countdown(role);
        self.record_turns(automa_turns, &facts);
        self.update_orders_after_move(role, &facts);
        self.note_reveals(&facts, revealed, by_person)?;
        // Consent to an undo covers what had happened when it was asked for, and no more.
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        let sequel = facts.split_off(before_sequel);
        self.record_facts(facts);
        if in_person {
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
