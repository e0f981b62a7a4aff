//! Who hears of a deal, and where. A private one never reaches the channel.

use super::failure::Result;
use super::outbox::{Mail, Notice, Slot, preferences};
use crate::present::screens::deals::DealNotice;
use crate::store::Store;
use crate::table::{Contact, DealNews, DealState, PlayerDeal, Seat, Table};

impl Mail {
    pub(super) fn tell_deal(
        &mut self,
        deal: &PlayerDeal,
        news: DealNews,
        table: &Table,
        store: &Store,
    ) -> Result<()> {
        let concerned = match news {
            DealNews::New => (deal.state == DealState::Offered).then_some(deal.to),
            DealNews::Answered => Some(deal.from),
            DealNews::BrokenBy(role) => Some(deal.partner_of(role)),
            DealNews::Changed => None,
        };
        let person = concerned.and_then(|role| table.seat(role)).and_then(Seat::person);
        let preferences = person.map(|user| preferences(store, user)).unwrap_or_default();
        let silent = person.is_none() || preferences.quiet_until(self.now).is_some();
        let by_dm = deal.private || preferences.contact == Contact::Dm;
        let notice = DealNotice { id: deal.id, news, reader: None, ping: None, silent };
        if let Some(user) = person.filter(|_| by_dm) {
            self.dm(user, Notice::Deal(DealNotice { reader: Some(user), ..notice }))?;
        }
        if deal.private {
            return Ok(());
        }
        let (slot, call) =
            (Slot::Deal(deal.id), DealNotice { ping: person.filter(|_| !by_dm), ..notice });
        if news == DealNews::New {
            return self.post_as(slot, Notice::Deal(call));
        }
        self.edit(
            slot,
            Notice::Deal(DealNotice { news: DealNews::Changed, silent: true, ..notice }),
        )?;
        if news == DealNews::Changed { Ok(()) } else { self.post(Notice::Deal(call)) }
    }
}
