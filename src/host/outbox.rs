//! The letters that a change leaves in the outbox, and how a table's news becomes letters.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::failure::{FailureNotice, Result};
use crate::engine::Role;
use crate::present::screens::deals::DealNotice;
use crate::present::screens::motions::MotionPost;
use crate::present::screens::post::TurnPost;
use crate::store::{Lane, Letter, Packed, Place, Placement, Store};
use crate::table::{
    Alert, ChannelNews, Contact, DealId, Motion, News, PlayedPlan, Preferences, Stage, Table,
    UserId, Verdict,
};

/// What a letter says.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Notice(Notice),
    Text(String),
    #[serde(rename = "trouble")]
    Failure(FailureNotice),
}

/// A turn's post is frozen; the others show the table as it is when they are sent, so that no
/// hand lies in the outbox and no reminder outlives its wait.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Turn(Box<TurnPost>),
    Lobby,
    Hand(UserId),
    Call {
        role: Role,
        silent: bool,
    },
    Reminder(Role),
    #[serde(rename = "ballot")]
    Motion(MotionPost),
    Seat(Role),
    Dormant,
    Moved,
    /// Asks one person for their vote on the motion with this number.
    Ask(u32, Role),
    Rematch(Role),
    Alert(Alert),
    /// The same notice, with a ping for the people in these seats.
    Pinging(Vec<Role>, Box<Notice>),
    Deal(DealNotice),
    PlanPlayed(PlayedPlan),
}

/// The name under which a post is remembered, to be edited later.
#[derive(Clone, Copy, derive_more::Display)]
pub enum Slot {
    #[display("lobby")]
    Lobby,
    #[display("deal-{_0}")]
    Deal(DealId),
    #[display("turn")]
    Turn,
    #[display("motion-{_0}")]
    Motion(u32),
    #[display("seat-{}", _0.id())]
    Seat(Role),
}

pub struct Mail {
    /// Set it to move the game. Posts go to where the game is when they are written.
    pub place: Place,
    pub letters: Vec<Letter>,
    pub(super) now: Timestamp,
}

impl Content {
    pub fn letter(&self, lane: Lane, placement: Placement) -> Result<Letter> {
        Ok(Letter { lane, placement, content: Packed::new(self)? })
    }
}

impl Mail {
    pub fn new(place: Place, now: Timestamp) -> Self {
        Self { place, letters: Vec::new(), now }
    }

    pub fn say(&mut self, text: &str) -> Result<()> {
        let text = Content::Text(text.into());
        self.letters.push(text.letter(Lane::Channel(self.place.channel), Placement::New)?);
        Ok(())
    }

    pub fn post(&mut self, notice: Notice) -> Result<()> {
        self.send(Lane::Channel(self.place.channel), Placement::New, notice)
    }

    pub fn post_as(&mut self, slot: Slot, notice: Notice) -> Result<()> {
        self.send(
            Lane::Channel(self.place.channel),
            Placement::Remembered(slot.to_string()),
            notice,
        )
    }

    /// Rewrites a remembered post, keeping its picture. If it is gone, posts anew.
    pub fn edit(&mut self, slot: Slot, notice: Notice) -> Result<()> {
        self.send(Lane::Channel(self.place.channel), Placement::Edit(slot.to_string()), notice)
    }

    pub fn edit_motion(&mut self, motion: Motion, verdict: Verdict) -> Result<()> {
        self.edit(Slot::Motion(motion.id), Notice::Motion(MotionPost { motion, verdict }))
    }

    /// Sends a direct message, if the person is still a member when its turn comes.
    pub fn dm(&mut self, user: UserId, notice: Notice) -> Result<()> {
        self.send(Lane::Person(user), Placement::New, notice)
    }

    /// Sends a direct message that holds no secret, or posts it if the person takes none.
    pub(super) fn dm_or_post(&mut self, user: UserId, notice: Notice) -> Result<()> {
        self.send(Lane::Person(user), Placement::OrIn(self.place.channel), notice)
    }

    fn send(&mut self, lane: Lane, placement: Placement, notice: Notice) -> Result<()> {
        self.letters.push(Content::Notice(notice).letter(lane, placement)?);
        Ok(())
    }

    /// Writes the letters for all that a table has to tell.
    pub fn tell(&mut self, news: &News, table: &Table, store: &Store) -> Result<()> {
        for (motion, verdict) in &news.closed_motions {
            self.edit_motion(motion.clone(), *verdict)?;
        }
        for (deal, told) in &news.deals {
            self.tell_deal(deal, *told, table, store)?;
        }
        for &role in &news.open_seats {
            self.post_as(Slot::Seat(role), Notice::Seat(role))?;
        }
        for motion in &news.open_motions {
            self.post_motion(motion, table, store)?;
        }
        for &alert in &news.alerts {
            self.tell_alert(alert, table, store)?;
        }
        for (_, user) in people(table, &news.hands) {
            self.dm(user, Notice::Hand(user))?;
        }
        for played in &news.played_plans {
            for (_, user) in people(table, &[played.role]) {
                self.dm(user, Notice::PlanPlayed(played.clone()))?;
            }
        }
        if let Some(post) = &news.post {
            self.post_turn(post, table, store)?;
        }
        for (role, user) in people(table, &news.reminders) {
            match preferences(store, user).contact {
                Contact::Mention => self.post(Notice::Reminder(role))?,
                Contact::Dm => self.dm_or_post(user, Notice::Reminder(role))?,
            }
        }
        if news.dormant { self.post(Notice::Dormant) } else { Ok(()) }
    }

    fn post_turn(&mut self, post: &ChannelNews, table: &Table, store: &Store) -> Result<()> {
        let Some(mut frozen) = TurnPost::of(table).map(Box::new) else { return Ok(()) };
        // A post that calls nobody still marks those who are awaited, without a sound.
        (frozen.pings, frozen.silent) = (awaited_by_mention(table, store), true);
        let ChannelNews::New { entries, called, before } = post else {
            let amend = Placement::Amend(Slot::Turn.to_string());
            return self.send(Lane::Channel(self.place.channel), amend, Notice::Turn(frozen));
        };
        let (mut awake, mut asleep) = (Vec::new(), Vec::new());
        let is_over = table.stage() != Stage::Playing;
        for (role, user) in people(table, if is_over { &Role::ALL } else { called }) {
            let preferences = preferences(store, user);
            let silent = preferences.quiet_until(self.now).is_some();
            match preferences.contact {
                Contact::Dm if !is_over => self.dm_or_post(user, Notice::Call { role, silent })?,
                _ if silent => asleep.push((role, user)),
                _ => awake.push(user),
            }
        }
        // A post is silent for all or for none, so sleepers among others get a silent call each.
        if !awake.is_empty() || !asleep.is_empty() || is_over {
            frozen.silent = awake.is_empty() && !asleep.is_empty();
            frozen.pings = awake;
        }
        for (role, user) in asleep {
            if frozen.silent {
                frozen.pings.push(user);
            } else if !is_over {
                self.post(Notice::Call { role, silent: true })?;
            }
        }
        (frozen.entries, frozen.marks.before) = (entries.clone(), before.clone());
        self.post_as(Slot::Turn, Notice::Turn(frozen))
    }
}

fn awaited_by_mention(table: &Table, store: &Store) -> Vec<UserId> {
    let in_line = table.called_early().into_iter().map(|(role, _)| role);
    let awaited = table.awaited().map(|open| open.role).chain(in_line);
    let present = awaited.filter_map(|role| table.seat(role)?.present());
    present.filter(|&user| preferences(store, user).contact == Contact::Mention).collect()
}

pub(super) fn people(table: &Table, roles: &[Role]) -> Vec<(Role, UserId)> {
    table.people().filter(|(role, _)| roles.contains(role)).collect()
}

/// Being called in the usual way is better than not being called, so this cannot fail.
pub fn preferences(store: &Store, user: UserId) -> Preferences {
    store.preferences(user).unwrap_or_default()
}
