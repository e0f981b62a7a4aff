//! One change at a time per game. A game that nobody is changing takes no memory.

use std::collections::BTreeSet;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::table::GameId;

#[derive(Default)]
pub struct Locks {
    held: Mutex<BTreeSet<GameId>>,
    released: Condvar,
}

pub struct Lock<'a> {
    locks: &'a Locks,
    game: GameId,
}

impl Locks {
    pub fn lock(&self, game: GameId) -> Lock<'_> {
        let held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.released.wait_while(held, |held| !held.insert(game)));
        Lock { locks: self, game }
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        self.locks.held.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.game);
        self.locks.released.notify_all();
    }
}
