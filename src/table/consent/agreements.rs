//! What a running table has agreed on, and where it is played.

use serde::{Deserialize, Serialize};

use crate::table::{ChannelId, GuildId, Interval, Stage, Table, UserId};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::table) struct Agreements {
    pub deadline: Option<Interval>,
    /// The computer may play on although everyone is away.
    pub computer_finishes: bool,
    /// The server that the game was on before it was first moved.
    pub home: Option<GuildId>,
}

/// A channel on another server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    pub guild: GuildId,
    pub channel: ChannelId,
}

impl Table {
    /// For a game that has been moved, the server on which its players sat down together.
    pub fn home(&self) -> Option<GuildId> {
        self.play.as_ref()?.agreed.home
    }

    /// Notes that the game leaves a channel of the server `from`, on the word of `by` alone or
    /// else of the table.
    pub fn note_move(&mut self, by: Option<UserId>, from: Option<GuildId>) {
        let alone = self.people().all(|(_, user)| Some(user) == by);
        if self.stage() == Stage::Lobby {
            for seat in self.seats.values_mut().flatten() {
                seat.must_confirm |= seat.person().is_some_and(|user| Some(user) != by);
            }
        } else if let Some(play) = &mut self.play {
            play.agreed.home = play.agreed.home.or(from).filter(|_| !alone);
        }
    }

    /// Where the table has just agreed to move.
    pub fn take_destination(&mut self) -> Option<Destination> {
        self.news.destination.take()
    }
}
