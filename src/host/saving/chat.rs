//! The chat service, as far as saving a game needs it.

use crate::host::ChannelKind;
use crate::store::Lane;
use crate::table::ChannelId;

/// What the host needs from the chat service it runs on.
pub trait Chat: Send + Sync {
    /// The outbox has new letters in this lane.
    fn letters_await(&self, lane: Lane);
    /// Some game's due time has changed.
    fn schedule_changed(&self);
    /// Whether due work is done by itself meanwhile.
    fn keeps_schedule(&self) -> bool;
    /// Whether the service says that the bot may not see this channel.
    fn is_shut_out(&self, channel: ChannelId) -> bool;

    fn open_thread(
        &self,
        parent: ChannelId,
        kind: ChannelKind,
        name: &str,
    ) -> anyhow::Result<ChannelId>;
}

/// For the subcommands that work on a database without Discord. A running bot finds what they
/// leave on its next round.
pub struct Offline;

impl Chat for Offline {
    fn letters_await(&self, _: Lane) {}

    fn schedule_changed(&self) {}

    fn keeps_schedule(&self) -> bool {
        false
    }

    fn is_shut_out(&self, _: ChannelId) -> bool {
        false
    }

    fn open_thread(&self, _: ChannelId, _: ChannelKind, _: &str) -> anyhow::Result<ChannelId> {
        anyhow::bail!("not connected to Discord")
    }
}
