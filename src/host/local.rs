//! A channel with no chat service behind it, for benchmarks and tests.

use super::failure::Result;
use super::{Arguments, Host, Input, Press, Request, Response};
use crate::present::parts::Screen;
use crate::store::{Lane, MessageId, Place, Placement, Receipt};
use crate::table::UserId;

#[derive(Clone, Copy)]
pub struct LocalChannel<'a> {
    pub host: &'a Host,
    pub place: Place,
}

/// A letter as it arrived.
pub struct Arrival {
    pub lane: Lane,
    pub placement: Placement,
    pub screen: Screen,
}

impl LocalChannel<'_> {
    pub fn command(self, user: UserId, name: &str, arguments: Arguments) -> Response {
        self.ask(user, &Input::Command { name: name.into(), arguments })
    }

    pub fn press(self, user: UserId, id: &str, values: Vec<String>) -> Response {
        self.ask(user, &Input::Press(Press { id: id.into(), values, ..Press::default() }))
    }

    pub fn ask(self, user: UserId, input: &Input) -> Response {
        self.host.handle(&Request::new(user, self.place), input)
    }

    /// Empties the outbox of these people and of the channel, as the courier would.
    pub fn collect_mail(self, people: &[UserId]) -> Result<Vec<Arrival>> {
        let (store, channel, mut arrivals) = (self.host.store(), self.place.channel, Vec::new());
        for lane in people.iter().copied().map(Lane::Person).chain([Lane::Channel(channel)]) {
            for outgoing in store.letters(lane, u32::MAX)? {
                let (screen, placement) =
                    (self.host.render(&outgoing)?, outgoing.letter.placement.clone());
                store.delivered(
                    &outgoing,
                    Receipt { channel, message: MessageId(1), is_last_page: true },
                )?;
                arrivals.extend(screen.map(|screen| Arrival { lane, placement, screen }));
            }
        }
        Ok(arrivals)
    }
}
