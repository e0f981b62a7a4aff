//! How each change to a table ends, and what it leaves to be stored and delivered.

use jiff::Timestamp;

use super::{
    Alert, ChannelNews, Checkpoint, DealNews, Destination, Ending, Happening, Lengths, Motion,
    PlayerDeal, PublishedMove, Table, Verdict,
};
use crate::engine::{Game, Role};

#[derive(Clone, Default)]
pub struct News {
    pub entries: Vec<Happening>,
    pub moves: Vec<PublishedMove>,
    /// The game at the start of each new turn, with the turn's number.
    pub turns: Vec<(u32, Game)>,
    pub checkpoints: Vec<Checkpoint>,
    pub post: Option<ChannelNews>,
    /// Seats whose hand or Hidden Agenda holds something they have not been sent.
    pub hands: Vec<Role>,
    pub played_plans: Vec<super::PlayedPlan>,
    pub reminders: Vec<Role>,
    pub dormant: bool,
    pub open_seats: Vec<Role>,
    pub alerts: Vec<Alert>,
    /// Where the table has agreed to move.
    pub destination: Option<Destination>,
    pub deals: Vec<(PlayerDeal, DealNews)>,
    /// Votes to be put before the table.
    pub open_motions: Vec<Motion>,
    pub closed_motions: Vec<(Motion, Verdict)>,
}

impl Table {
    /// Takes a restored or imported table up again: earlier controls go stale, and nothing can be
    /// undone. `stored` says how much of its record there is.
    pub fn restore(&mut self, stored: Lengths) {
        self.resume_record(stored);
        if let Some(play) = &mut self.play {
            play.drop_draft();
            let present = Game::clone(&play.game);
            play.game_mut().rewind_to(present, None);
            play.undo_points.clear();
            play.wait.limit_to(stored.entries);
        }
        self.lapse_motions(|_| true);
    }

    /// Calls everyone awaited as if for the first time.
    pub fn call_again(&mut self, now: Timestamp) {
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
        if let Some(role) = actor {
            self.hear_from(role);
        }
        while self.make_fix() || self.follow_an_order(now) || self.follow_a_plan(now) {}
        // Once a plan has been played, whoever moved is no longer the last to have acted.
        let actor = actor.filter(|_| self.news.played_plans.is_empty());
        if self.awaited().next().is_none() {
            self.close(Ending::PlayedOut);
            return self.announce(Vec::new());
        }
        self.lapse_impossible_offers();
        self.send_secrets();
        self.schedule_reminders(actor, now);
        self.schedule_deadlines(now);
        self.tell_channel(actor);
    }
}
