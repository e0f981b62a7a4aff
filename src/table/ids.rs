//! Who and where: the numbers that name people, places and games.

use std::num::ParseIntError;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// A person.
    UserId,
    /// A channel, a thread or a direct conversation.
    ChannelId,
    /// A server.
    GuildId,
    /// A stored game. Never reused.
    GameId,
}
