//! Reading and changing a game: under its lock, on a copy, and saved whole or not at all.

mod archive;
mod change;
mod chat;
mod locks;
mod rates;
mod record;
mod screening;
mod spares;

use std::collections::HashSet;
use std::sync::Mutex;

use jiff::Timestamp;

pub use archive::Archive;
pub use change::{Change, SavedGame};
pub use chat::{Chat, Offline};

use super::clock::Clock;
use super::failure::{Result, refuse};
use super::limits;
use crate::present::refusals::Denial;
use crate::store::{ListedStage, Member, Packed, Place, Save, Snapshot, Store, Summary};
use crate::table::{GameId, Table, UserId};
use change::summary;
use locks::Locks;
use rates::Rates;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub clock: Clock,
    /// Makes every deal the same, for tests.
    pub fixed_seed: Option<u64>,
    /// Whether posts and panels carry the board. A picture that someone asks for is always drawn.
    pub pictures: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { clock: Clock::System, fixed_seed: None, pictures: true }
    }
}

/// The stored games, and the one way to change them.
pub struct Games {
    pub store: Store,
    pub chat: Box<dyn Chat>,
    pub settings: Settings,
    pub rates: Rates,
    /// Held while a person is being forgotten.
    pub forgetting: Mutex<()>,
    locks: Locks,
}

impl Games {
    pub fn new(store: Store, chat: impl Chat + 'static, settings: Settings) -> Self {
        Self {
            store,
            chat: Box::new(chat),
            settings,
            rates: Rates::default(),
            forgetting: Mutex::default(),
            locks: Locks::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.settings.clock.now()
    }

    /// A seed for a deal or a reshuffle: from the operating system, unless it is fixed for tests.
    pub fn seed(&self) -> u64 {
        self.settings.fixed_seed.unwrap_or_else(rand::random)
    }

    /// The game as last saved. It takes no lock, so it never waits for a change.
    pub fn read(&self, game: GameId) -> Result<SavedGame> {
        SavedGame::open(game, &self.snapshot(game)?)
    }

    /// Runs `edit` on the game and saves the result before returning. If `edit` fails or panics,
    /// or the save does, nothing has changed. `edit` must not start a change of its own.
    pub fn change<T>(
        &self,
        game: GameId,
        edit: impl FnOnce(&mut Change) -> Result<T>,
    ) -> Result<T> {
        let _lock = self.locks.lock(game);
        let snapshot = self.snapshot(game)?;
        let mut change = Change::new(SavedGame::open(game, &snapshot)?, self.now());
        let before = summary(&change.table);
        let value = edit(&mut change)?;
        self.commit(change, Some((&snapshot, &before))).map(|()| value)
    }

    /// The same for an `edit` that takes long, during which presses go on. If one of them changes
    /// the game, the edit is dropped.
    pub fn change_unlocked(
        &self,
        game: GameId,
        edit: impl FnOnce(&mut Change) -> Result<()>,
    ) -> Result<()> {
        let snapshot = self.snapshot(game)?;
        let mut change = Change::new(SavedGame::open(game, &snapshot)?, self.now());
        let before = summary(&change.table);
        edit(&mut change)?;
        let _lock = self.locks.lock(game);
        if self.snapshot(game)?.revision != snapshot.revision {
            return Ok(());
        }
        self.commit(change, Some((&snapshot, &before)))
    }

    /// Stores a new game, after `edit` has added its first messages. Refuses if the channel has
    /// an unfinished game.
    pub fn create<T>(
        &self,
        place: Place,
        table: Table,
        edit: impl FnOnce(&mut Change) -> Result<T>,
    ) -> Result<T> {
        let id = self.store.new_game_id()?;
        tracing::Span::current().record("game", id.0);
        let mut change = Change::new(SavedGame { id, place, table, revision: 0 }, self.now());
        change.asker = change.table.opener();
        let value = edit(&mut change)?;
        self.commit(change, None).map(|()| value)
    }

    pub fn snapshot(&self, game: GameId) -> Result<Snapshot> {
        tracing::Span::current().record("game", game.0);
        self.store.snapshot(game)?.map_or_else(|| refuse(Denial::GameGone), Ok)
    }

    /// Saves the table, its record and its letters in one transaction, unless nothing has changed.
    fn commit(&self, mut change: Change, before: Option<(&Snapshot, &Summary)>) -> Result<()> {
        if let Some(to) = change.table.take_destination() {
            if self.store.is_taken(to.channel)? {
                change.mail.say(&Denial::DestinationTaken.to_string())?;
            } else {
                change.move_to(to.into(), None)?;
            }
        }
        let news = change.table.take_news();
        change.mail.tell(&news, &change.table, &self.store)?;
        self.rates.admit_change(&change, &news)?;
        let Change { id: game, now, revision, mail, .. } = change;
        let (place, summary) = (mail.place, summary(&change.table));
        let was_over = before.is_some_and(|(_, before)| before.stage == ListedStage::Over);
        let record = self.record_rows(game, &change.table, &news, was_over)?;
        let checkpoints = news.checkpoints.iter().map(|it| Ok((it.number, Packed::new(it)?)));
        let checkpoints = checkpoints.collect::<Result<Vec<_>>>()?;
        let (table, letters) = (Packed::new(&change.table)?, mail.letters);
        let table_alone = record.is_empty() && letters.is_empty();
        if table_alone && before.is_some_and(|(old, _)| (&old.table, old.place) == (&table, place))
        {
            return Ok(());
        }
        self.admit_newcomers(game, &summary, before.map(|(_, before)| before))?;

        let lanes: HashSet<_> = letters.iter().map(|letter| letter.lane).collect();
        let due_soon =
            summary.due.is_some_and(|due| due <= now + self.settings.clock.longest_sleep());
        let (revision, is_spare) = (revision + 1, !table_alone || !change.table.has_draft());
        let save = Save {
            game,
            place,
            summary,
            revision,
            now,
            table,
            is_spare,
            record,
            checkpoints,
            letters,
        };
        self.store.save(save)?;
        lanes.into_iter().for_each(|lane| self.chat.letters_await(lane));
        if due_soon {
            self.chat.schedule_changed();
        }
        Ok(())
    }

    fn admit_newcomers(
        &self,
        game: GameId,
        after: &Summary,
        before: Option<&Summary>,
    ) -> Result<()> {
        let seated = before.map_or(&[][..], |before| &before.members);
        let new = |member: &&Member| seated.iter().all(|old| old.user != member.user);
        after.members.iter().filter(new).try_for_each(|member| self.check_room(member.user, game))
    }

    /// Refuses if the person has as many unfinished games as they may, `game` aside.
    pub fn check_room(&self, user: UserId, game: GameId) -> Result<()> {
        let (games, limit) = (self.store.games_of(user)?, limits::GAMES_PER_PERSON);
        let others = games.iter().filter(|it| it.stage != ListedStage::Over && it.id != game);
        if others.count() >= limit { refuse(Denial::TooManyGames { user, limit }) } else { Ok(()) }
    }
}
