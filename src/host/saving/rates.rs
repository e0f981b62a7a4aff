//! Keeps one person from flooding a table with messages. Moves are never held back.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use jiff::Timestamp;

use super::Change;
use crate::host::failure::{Result, refuse};
use crate::host::limits::{BETWEEN_CALLS, CALLS_AT_ONCE};
use crate::present::controls::NO_GAME;
use crate::present::refusals::Denial;
use crate::store::{Lane, Letter};
use crate::table::{Alert, GameId, News, Stage, UserId};

/// When each person will have their whole allowance at each table again.
#[derive(Default)]
pub struct Rates(Mutex<HashMap<(UserId, GameId), Timestamp>>);

impl Rates {
    /// Counts one call, or refuses it.
    pub fn admit(&self, user: UserId, game: GameId, now: Timestamp) -> Result<()> {
        let mut whole_at = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        whole_at.retain(|_, time| *time > now);
        let whole_at = whole_at.entry((user, game)).or_insert(now);
        let again = *whole_at - BETWEEN_CALLS * (CALLS_AT_ONCE - 1);
        if again > now {
            return refuse(Denial::TooOften { again });
        }
        *whole_at += BETWEEN_CALLS;
        Ok(())
    }

    /// Counts a change if it is no move and yet sends others a new message.
    pub(super) fn admit_change(&self, change: &Change, news: &News) -> Result<()> {
        let Some(asker) = change.asker.filter(|_| news.moves.is_empty()) else { return Ok(()) };
        let company = change.table.people().any(|(_, user)| user != asker);
        let disturbs =
            |letter: &Letter| !letter.placement.is_edit() && letter.lane != Lane::Person(asker);
        let outsiders = !news.open_seats.is_empty()
            || news.alerts.iter().any(|it| matches!(it, Alert::Invited(_) | Alert::Unseated(_)));
        if !(company || outsiders) || !change.mail.letters.iter().any(disturbs) {
            return Ok(());
        }
        // One new lobby after another must not bring a fresh allowance each.
        let game = if change.table.stage() == Stage::Lobby { NO_GAME } else { change.id };
        self.admit(asker, game, change.now)
    }
}
