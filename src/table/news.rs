//! How each change to a table ends, and what it leaves to be stored and delivered.

use jiff::Timestamp;

use super::{Checkpoint, Ending, Happening, Motion, Post, Table, Verdict};
use crate::engine::{Game, Role};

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

impl News {
    pub fn is_empty(&self) -> bool {
        let Self {
            entries,
            checkpoints,
            post,
            hands,
            reminders,
            dormant,
            open_seats,
            closed_motions,
        } = self;
        let stored = entries.len() + checkpoints.len();
        let sent = hands.len() + reminders.len() + open_seats.len() + closed_motions.len();
        stored + sent == 0 && post.is_none() && !dormant
    }
}

impl Table {
    /// Shows the table afresh after it was moved or restored, with a history of this length.
    pub fn reopen(&mut self, entries: u32, now: Timestamp) {
        self.entries = entries;
        if let Some(play) = &mut self.play {
            play.wait.limit_to(entries);
        }
        self.call_again(now);
    }

    /// Makes every control of an earlier panel stale, and forgets what could be undone.
    pub fn restore(&mut self) {
        if let Some(play) = &mut self.play {
            play.drop_draft();
            let present = Game::clone(&play.game);
            play.game_mut().rewind_to(present, None);
            play.marks.clear();
        }
        self.lapse_motions(|_| true);
    }

    /// Calls everyone awaited as if for the first time.
    pub(super) fn call_again(&mut self, now: Timestamp) {
        if let Some(play) = &mut self.play {
            play.wait.forget_calls();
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
}
