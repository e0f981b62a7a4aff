//! What finished games add up to: people's records and ratings.

mod rating;
#[cfg(test)]
mod tests;

use enum_map::EnumMap;
use itertools::Itertools;
use jiff::SignedDuration;

use super::{GameId, PersonalResult, PromiseRecord, PublishedMove, Source, Table, UserId};
use crate::engine::Role;
pub use rating::Rating;

/// Promises and the time to move are read from the games themselves, and from no more than these.
pub const RECENT_GAMES: usize = 20;

/// The results that count, in the order in which their games ended.
#[derive(Clone)]
pub struct Stats(Vec<(GameId, PersonalResult)>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub best: Option<PersonalResult>,
}

/// How people play, as against how well.
#[derive(Default)]
pub struct Habits {
    pub promises: PromiseRecord,
    waits: Vec<SignedDuration>,
}

impl PersonalResult {
    /// Whether the game was played out, and the seat mostly by this person.
    fn counts(&self) -> bool {
        self.played_out && (self.own_moves * 2 > self.seat_moves || self.seat_moves == 0)
    }
}

impl Stats {
    /// Each game's results must stand together.
    pub fn new(results: impl IntoIterator<Item = (GameId, PersonalResult)>) -> Self {
        Self(results.into_iter().filter(|(_, result)| result.counts()).collect())
    }

    pub fn of(&self, user: UserId) -> Self {
        Self(self.0.iter().copied().filter(|(_, result)| result.user == user).collect())
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().map(|(_, result)| result.user).unique()
    }

    /// Each game with its results, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = (GameId, Vec<PersonalResult>)> {
        let games = self.0.chunk_by(|one, next| one.0 == next.0);
        games.map(|rows| (rows[0].0, rows.iter().map(|&(_, result)| result).collect()))
    }

    pub fn total(&self) -> Tally {
        self.tally(|_| true)
    }

    pub fn by_role(&self) -> EnumMap<Role, Tally> {
        EnumMap::from_fn(|role| self.tally(|result| result.role == role))
    }

    fn tally(&self, which: impl Fn(&PersonalResult) -> bool) -> Tally {
        let results = self.0.iter().map(|&(_, result)| result).filter(which).collect_vec();
        Tally {
            games: results.len() as u32,
            wins: results.iter().map(|result| u32::from(result.won)).sum(),
            // Whoever reached a score first holds the record.
            best: results.into_iter().rev().max_by_key(|result| result.vp),
        }
    }
}

impl Habits {
    /// Adds one person's part in a game. Private deals and undone moves are left out.
    pub fn note(&mut self, table: &Table, moves: &[PublishedMove], user: UserId, role: Role) {
        let PromiseRecord { kept, broken } = table.promise_record(role, Some(user));
        self.promises.kept += kept;
        self.promises.broken += broken;
        let is_own = |it: &&PublishedMove| {
            (it.role, it.person, it.source) == (role, Some(user), Source::Person)
        };
        self.waits.extend(table.standing_moves(moves).filter(is_own).filter_map(|it| it.waited));
    }

    /// The median time from being called to moving.
    pub fn typical_wait(&self) -> Option<SignedDuration> {
        self.waits.iter().copied().sorted().nth(self.waits.len() / 2)
    }
}
