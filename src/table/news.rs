//! What a change leaves to be stored and delivered, and when the channel gets a new post.

use std::ops::Range;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Checkpoint, Ending, Happening, Motion, Reminder, Table, Verdict};
use crate::engine::{ActionCard, DecisionId, Fact, Game, HiddenAgenda, Phase, Policy, Role};

#[derive(Clone, Default)]
pub struct News {
    pub entries: Vec<Happening>,
    pub checkpoints: Vec<Checkpoint>,
    pub post: Option<Post>,
    /// Seats whose hand or Hidden Agenda holds something they have not been sent.
    pub hands: Vec<Role>,
    pub reminders: Vec<Role>,
    pub dormant: bool,
    pub open_seats: Vec<Role>,
    pub closed_motions: Vec<(Motion, Verdict)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Post {
    /// Tells these entries of the history, and calls those for whom a wait begins.
    New { entries: Range<u32>, called: Vec<Role> },
    /// The latest post should now name someone else, or another question.
    Amended,
}

/// What the latest post says.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Wait {
    calls: Vec<(Role, DecisionId)>,
    scene: Scene,
    /// How much of the history has been told.
    told: u32,
}

/// The channel hears of each change of scene, even if the same person is still to decide.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Scene {
    round: u32,
    phase: Phase,
    election: Option<Policy>,
    cubes_drawn: bool,
}

impl Scene {
    fn of(game: &Game) -> Self {
        let board = game.board();
        let election = board.politics.election.map(|election| election.bill.stance.policy);
        let cubes_drawn = board.politics.drawn.values().any(|&cubes| cubes > 0);
        Self { round: board.round, phase: board.phase, election, cubes_drawn }
    }
}

impl Wait {
    pub fn before(game: &Game) -> Self {
        Self { calls: Vec::new(), scene: Scene::of(game), told: 0 }
    }
}

/// What only one seat knows and is sent by direct message.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets {
    hand: Vec<ActionCard>,
    agendas: Vec<HiddenAgenda>,
}

impl Secrets {
    fn of(game: &Game, role: Role) -> Self {
        let view = game.view(Some(role));
        Self { hand: view.hand().to_vec(), agendas: view.hidden_agendas().to_vec() }
    }

    /// Playing a card is no news to the one who played it.
    fn adds_to(&self, known: &Self) -> bool {
        self.hand.len() > known.hand.len()
            || self.hand.iter().any(|card| !known.hand.contains(card))
            || (self.agendas != known.agendas && !self.agendas.is_empty())
    }
}

impl Table {
    /// Shows the table afresh after it was moved or restored, with a history of this length.
    pub fn reopen(&mut self, entries: u32, now: Timestamp) {
        self.entries = entries;
        if let Some(play) = &mut self.play {
            play.wait.told = play.wait.told.min(entries);
        }
        self.call_again(now);
    }

    /// Makes every control of an earlier panel stale, and forgets what could be undone.
    pub fn restore(&mut self) {
        if let Some(play) = &mut self.play {
            play.drop_draft();
            play.game.rewind_to(play.game.clone(), None);
            play.marks.clear();
        }
        self.lapse_motions(|_| true);
    }

    /// Calls everyone awaited as if for the first time.
    pub(super) fn call_again(&mut self, now: Timestamp) {
        if let Some(play) = &mut self.play {
            play.wait.calls.clear();
        }
        self.conclude(None, now);
    }

    /// Ends each change to a running game. `actor` is the person's role, if a person moved.
    pub(super) fn conclude(&mut self, actor: Option<Role>, now: Timestamp) {
        if self.running().is_err() {
            return;
        }
        while self.make_fix() || self.follow_an_order() {}
        if self.awaited().next().is_none() {
            self.close(Ending::PlayedOut);
            return self.announce(Vec::new());
        }
        self.send_secrets();
        self.schedule_reminders(actor, now);
        self.tell_channel(actor);
    }

    fn tell_channel(&mut self, actor: Option<Role>) {
        let calls = self.calls();
        let Ok(play) = self.running() else { return };
        let (wait, scene) = (&play.wait, Scene::of(play.published()));
        let untold = wait.told < self.entries;
        if self.computer_to_move().is_some() {
            // Turns without a person share a post, but a whole game of them would not fit one.
            if scene.round != wait.scene.round && self.present().next().is_none() {
                self.announce(Vec::new());
            }
            return;
        }
        let fresh = calls.iter().filter(|call| !wait.calls.contains(call));
        let called: Vec<Role> = fresh.map(|call| call.0).filter(|&it| Some(it) != actor).collect();
        // Automas move within the change that hands them the turn, so no wait ends to mark it.
        let facts = || self.news.entries.iter().flat_map(Happening::public_facts);
        let others_moved = actor.is_none() || facts().any(|fact| matches!(fact, Fact::Automa(_)));
        if !called.is_empty() || (untold && (others_moved || scene != wait.scene)) {
            self.announce(if self.paused { Vec::new() } else { called });
        } else if calls != wait.calls
            && let Some(play) = &mut self.play
        {
            play.wait.calls = calls;
            self.news.post.get_or_insert(Post::Amended);
        }
    }

    /// Posts all that is untold.
    pub(super) fn announce(&mut self, mut called: Vec<Role>) {
        let calls = self.calls();
        let Some(play) = &mut self.play else { return };
        let mut from = play.wait.told;
        if let Some(Post::New { entries, called: earlier }) = self.news.post.take() {
            from = entries.start;
            called.extend(earlier);
        }
        let called = calls.iter().map(|call| call.0).filter(|role| called.contains(role)).collect();
        play.wait = Wait { calls, scene: Scene::of(play.published()), told: self.entries };
        self.news.post = Some(Post::New { entries: from..self.entries, called });
    }

    pub(super) fn calls(&self) -> Vec<(Role, DecisionId)> {
        let by_person = |role| self.present().any(|present| present == role);
        self.awaited()
            .filter(|open| by_person(open.role))
            .map(|open| (open.role, open.id))
            .collect()
    }

    fn send_secrets(&mut self) {
        let Some(play) = &self.play else { return };
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat.as_mut().filter(|seat| seat.present().is_some()) else {
                continue;
            };
            let held = Secrets::of(play.published(), role);
            if held.adds_to(&seat.told) && !self.news.hands.contains(&role) {
                self.news.hands.push(role);
            }
            seat.told = held;
        }
    }

    fn schedule_reminders(&mut self, actor: Option<Role>, now: Timestamp) {
        let calls = self.calls();
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat else { continue };
            let running = seat.reminder.filter(|_| actor != Some(role));
            let awaited = calls.iter().any(|call| call.0 == role);
            seat.reminder = awaited.then(|| running.unwrap_or(Reminder::starting(now, self.pace)));
        }
    }
}
