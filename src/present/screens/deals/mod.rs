//! Deals: the list that `/deal` opens, one deal, and the messages that tell of it.

pub mod composer;
pub mod recall;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::NumberedTable;
use crate::engine::{Passing, Role};
use crate::present::controls::{DealsControl, Key, LookupControl, TurnControl};
use crate::present::lookup::Link;
use crate::present::parts::{Button, Screen, Style, escape, mention, shorten};
use crate::present::words::{self, short_role};
use crate::table::{
    DealId, DealNews, DealState, Lasts, PlayerDeal, Promise, PromiseOutcome, Table, UserId,
};

/// How many deals the list spells out. Its menu has the others.
const LISTED: usize = 3;
const IN_MENU: usize = 25;

/// A message about a deal, worded from the table as it is when it is sent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DealNotice {
    pub id: DealId,
    pub news: DealNews,
    /// Whom it is sent to by direct message.
    pub reader: Option<UserId>,
    pub ping: Option<UserId>,
    pub silent: bool,
}

/// A user's words, on a line of their own.
pub(super) fn quoted(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("> {}", escape(text)))
}

fn promise_line(promise: &Promise) -> String {
    format!("- **{}**: {}", short_role(promise.by), words::deals::promise(promise))
}

fn state(deal: &PlayerDeal) -> &'static str {
    match deal.state {
        DealState::Offered => "on offer",
        DealState::Accepted if deal.is_live() => "accepted",
        DealState::Accepted => "settled",
        DealState::Declined => "declined",
        DealState::Countered => "countered",
        DealState::Withdrawn => "withdrawn",
        DealState::Lapsed => "lapsed",
    }
}

fn heading(deal: &PlayerDeal) -> String {
    let private = if deal.private { ", private" } else { "" };
    format!("{} to {}: {}{private}", short_role(deal.from), short_role(deal.to), state(deal))
}

fn gist(deal: &PlayerDeal) -> String {
    let each = |it: &Promise| format!("{}: {}", short_role(it.by), words::deals::pledge(it.pledge));
    deal.promises.iter().map(each).join("; ")
}

/// Each seat's record in public deals, if there is any: "Working kept 2, broke 1".
pub fn records(table: &Table) -> Option<String> {
    let lines = table.seats().filter_map(|(role, seat)| {
        let record = words::deals::record(table.promise_record(role, seat.person()))?;
        Some(format!("{} {record}", short_role(role)))
    });
    let lines = lines.collect_vec();
    (!lines.is_empty()).then(|| format!("Promises: {}.", lines.join(" · ")))
}

pub fn list(table: NumberedTable, role: Role) -> Screen {
    let awaits_me = |deal: &PlayerDeal| deal.state == DealState::Offered && deal.to == role;
    let rank = |it: &&PlayerDeal| (!awaits_me(it), !it.is_live(), !it.involves(role));
    let deals = table.deals(Some(role)).rev().sorted_by_key(rank).take(IN_MENU).collect_vec();
    let live = deals.iter().filter(|deal| deal.is_live()).take(LISTED);
    let lines = live.map(|deal| format!("**{}**\n-# {}", heading(deal), shorten(&gist(deal), 70)));
    let about = match table.deal_partners(role).next() {
        Some(_) => "Promises bind nobody, but I remember them and say who kept theirs.",
        None => "An Automa makes no deals, so there is nobody to make an offer to.",
    };
    let text =
        [format!("**Deals**\n{about}")].into_iter().chain(lines).chain(records(&table)).join("\n");
    let choices = deals.iter().map(|it| Key::choice(&it.id, heading(it)).description(gist(it)));
    let offer = |to| {
        table
            .button(DealsControl::OfferTo(to), format!("Offer {}", short_role(to)))
            .style(Style::Primary)
    };
    Screen::new(text).select(table.select(DealsControl::PickDeal, "Open a deal…", choices)).buttons(
        table.deal_partners(role).map(offer).chain([table.button(TurnControl::Panel, "Play")]),
    )
}

/// One deal, with what `viewer` can do about it. Given no viewer, it has both sides' buttons.
pub fn deal(table: NumberedTable, deal: &PlayerDeal, viewer: Option<Role>) -> Screen {
    let reason = deal.judgment.map(|it| format!("The computer: “{}”", words::deals::judgment(it)));
    let lines = [format!("**Deal** · {}", heading(deal))]
        .into_iter()
        .chain(deal.promises.iter().map(promise_line))
        .chain(quoted(&deal.remark))
        .chain(reason);
    let (id, is_open) = (deal.id, deal.state == DealState::Offered);
    let is = |party| viewer.is_none_or(|role| role == party);
    let answers = [
        table.button(DealsControl::AcceptOffer(id), "Accept").style(Style::Success),
        table.button(DealsControl::DeclineOffer(id), "Decline").style(Style::Danger),
        table.button(DealsControl::Counter(id), "Counter"),
    ];
    let ahead = viewer.filter(|&role| {
        let given = table.seat(role).map_or(&[][..], |seat| seat.orders.given(Lasts::Round));
        table.early_answers(role, id).iter().any(|order| !given.contains(order))
    });
    let others = [
        (is_open && is(deal.from))
            .then(|| table.button(DealsControl::TakeOfferBack(id), "Withdraw")),
        (deal.state == DealState::Declined && viewer == Some(deal.from))
            .then(|| table.button(DealsControl::Counter(id), "Try other terms")),
        ahead.map(|_| {
            table.button(DealsControl::KeepAhead(id), "Enter my vote ahead").style(Style::Primary)
        }),
        who_gains(&deal.promises).filter(|_| deal.is_live()),
        viewer.map(|_| table.button(DealsControl::DealList, "All deals")),
    ];
    let answers = answers.into_iter().filter(|_| is_open && is(deal.to));
    Screen::new(lines.collect_vec().join("\n")).buttons(answers.chain(others.into_iter().flatten()))
}

/// Opens who gains from the first Bill that these promises name.
fn who_gains(promises: &[Promise]) -> Option<Button> {
    let bill = promises.iter().find_map(|promise| promise.pledge.bill())?;
    Some(LookupControl::Open(Link::Gains(vec![bill], Passing::InElections)).button("Who gains"))
}

/// `None` if the deal is no longer kept, or is not for this reader's eyes.
pub fn notice(table: NumberedTable, notice: DealNotice, link: &str) -> Option<Screen> {
    let viewer = notice.reader.and_then(|user| table.role_of(user));
    let it = table.deal(viewer, notice.id)?;
    let mut screen = match notice.news {
        DealNews::New | DealNews::Changed => deal(table, it, viewer),
        DealNews::Answered => {
            let answer = if it.state == DealState::Accepted { "accepts" } else { "declines" };
            let (from, to) = (short_role(it.from), short_role(it.to));
            Screen::new(format!("{to} **{answer}** the offer from {from}.\n-# {}", gist(it)))
                .buttons([table.button(DealsControl::OpenDeal(it.id), "See the deal")])
        }
        DealNews::BrokenBy(role) => {
            let broken = it.promises.iter().filter(|promise| {
                promise.by == role && promise.outcome() == Some(PromiseOutcome::Broken)
            });
            let broken = broken.map(|promise| words::deals::pledge(promise.pledge)).collect_vec();
            let (who, whom) = (short_role(role), short_role(it.partner_of(role)));
            // An undo may have come first.
            broken.first()?;
            Screen::new(format!("{who} **broke a promise** to {whom}: to {}.", words::list(broken)))
        }
    };
    if notice.reader.is_some() {
        screen.text += &format!("\n-# {} {link}", table.title());
    }
    if let Some(user) = notice.ping {
        screen.text = format!("{} {}", mention(user), screen.text);
    }
    Some(screen.ping(notice.ping).silent(notice.silent))
}
