//! Putting an offer together, sending it, and answering it.

use serde::{Deserialize, Serialize};

use super::{DealId, DealNews, DealState, PlayerDeal, Pledge, Promise, REMARK_LENGTH};
use crate::engine::{Board, Role};
use crate::table::{Holder, Objection, Seat, Table, UserId};

const PROMISES_EACH: usize = 3;
const DEALS_PER_GAME: usize = 100;
/// How many offers that came to nothing are remembered.
const FAILED_KEPT: usize = 20;

/// An offer in the making, which only its owner sees.
#[derive(Clone, Serialize, Deserialize)]
pub struct OfferDraft {
    pub to: Role,
    pub promises: Vec<Promise>,
    pub remark: String,
    pub private: bool,
    counters: Option<DealId>,
}

pub enum OfferEdit {
    Add(Role, Pledge),
    /// Gives a promise another last round or, given none, takes it out.
    End(Role, Pledge, Option<u32>),
    Remark(String),
    Private(bool),
}

/// A user's line of text, if it is short enough.
pub(in crate::table) fn remark(typed: &str) -> Result<String, Objection> {
    let fits = typed.trim().chars().count() <= REMARK_LENGTH;
    fits.then(|| typed.trim().to_owned()).ok_or(Objection::TooLong(REMARK_LENGTH))
}

impl OfferDraft {
    fn add(&mut self, promise: Promise) -> Result<(), Objection> {
        let gives_way = |it: &Promise| {
            it.by == promise.by
                && (it.pledge.rivals(promise.pledge) || it.pledge.contradicts(promise.pledge))
        };
        let others = self.promises.iter().filter(|it| it.by == promise.by && !gives_way(it));
        if others.count() >= PROMISES_EACH {
            return Err(Objection::TooManyPromises(PROMISES_EACH));
        }
        self.promises.retain(|it| !gives_way(it));
        self.promises.push(promise);
        Ok(())
    }
}

impl Table {
    /// The seats to which `role` can make an offer.
    pub fn deal_partners(&self, role: Role) -> impl Iterator<Item = Role> {
        let deals = |seat: &Seat| !matches!(seat.holder, Holder::Automa(_));
        self.seats().filter(move |&(it, seat)| it != role && deals(seat)).map(|(it, _)| it)
    }

    pub fn offer_draft(&self, role: Role) -> Option<&OfferDraft> {
        self.deals.drafts[role].as_ref()
    }

    /// Starts an offer, or takes up the unsent one to the same seat.
    pub fn begin_offer(&mut self, user: UserId, to: Role) -> Result<(), Objection> {
        let role = self.player(user)?;
        self.seat(to).ok_or(Objection::NoSuchSeat)?;
        self.deal_partners(role).find(|&it| it == to).ok_or(Objection::NoDealPartner)?;
        if self.offer_draft(role).is_none_or(|draft| draft.to != to) {
            let (promises, remark) = Default::default();
            self.deals.drafts[role] =
                Some(OfferDraft { to, promises, remark, private: false, counters: None });
        }
        Ok(())
    }

    /// Starts an offer from the terms of another. Theirs stands until this one is sent.
    pub fn begin_counter(&mut self, user: UserId, id: DealId) -> Result<(), Objection> {
        let role = self.player(user)?;
        let deal = self.deal(Some(role), id).ok_or(Objection::OfferClosed)?;
        let may_try_again = deal.from == role && deal.state == DealState::Declined;
        if !may_try_again {
            self.open_offer(role, id, |deal| deal.to)?;
        }
        self.deals.drafts[role] = Some(OfferDraft {
            to: deal.partner_of(role),
            promises: deal.promises.clone(),
            remark: String::new(),
            private: deal.private,
            counters: Some(id),
        });
        Ok(())
    }

    pub fn edit_offer(&mut self, user: UserId, edit: OfferEdit) -> Result<(), Objection> {
        let (role, board) = (self.player(user)?, self.open_board()?.clone());
        let draft = self.deals.drafts[role].as_mut().ok_or(Objection::NoOfferDraft)?;
        match edit {
            OfferEdit::Add(by, pledge) => {
                let to = if by == role { draft.to } else { role };
                let is_party = by == role || by == draft.to;
                let promise = Promise::shortest(&board, by, pledge)
                    .filter(|_| is_party && Pledge::all(&board, by, to).contains(&pledge));
                draft.add(promise.ok_or(Objection::CannotBeMet)?)?;
            }
            OfferEdit::End(by, pledge, None) => {
                draft.promises.retain(|it| (it.by, it.pledge) != (by, pledge));
            }
            OfferEdit::End(by, pledge, Some(through)) => {
                let promise =
                    draft.promises.iter_mut().find(|it| (it.by, it.pledge) == (by, pledge));
                let promise = promise.filter(|it| it.ends(&board).any(|end| end == through));
                promise.ok_or(Objection::CannotBeMet)?.through = through;
            }
            OfferEdit::Remark(typed) => draft.remark = remark(&typed)?,
            OfferEdit::Private(private) => draft.private = private && self.options.private_deals,
        }
        Ok(())
    }

    pub fn discard_offer(&mut self, user: UserId) -> Result<(), Objection> {
        let role = self.player(user)?;
        self.deals.drafts[role] = None;
        Ok(())
    }

    /// Sends the draft, in place of any earlier offer to that seat. The computer answers at once.
    pub fn send_offer(&mut self, user: UserId) -> Result<DealId, Objection> {
        let from = self.player(user)?;
        let draft = self.offer_draft(from).ok_or(Objection::NoOfferDraft)?.clone();
        let OfferDraft { to, promises, remark, private, counters } = draft;
        let board = self.open_board()?;
        if promises.is_empty() {
            return Err(Objection::EmptyOffer);
        } else if !promises.iter().all(|promise| promise.can_be_met(board)) {
            return Err(Objection::CannotBeMet);
        } else if self.deals.list.len() >= DEALS_PER_GAME + FAILED_KEPT {
            return Err(Objection::TooManyDeals(DEALS_PER_GAME));
        }
        self.close_offers(DealState::Countered, |it| Some(it.id) == counters);
        self.close_offers(DealState::Withdrawn, |it| (it.from, it.to) == (from, to));
        self.forget_failed_offers();
        self.deals.drafts[from] = None;
        self.deals.made += 1;
        let (id, state) = (DealId(self.deals.made), DealState::Offered);
        let mut deal =
            PlayerDeal { id, from, to, promises, remark, private, state, judgment: None };
        // A stand-in makes no promise in the name of someone who is away.
        if self.seat(to).is_some_and(|seat| seat.holder.level().is_some()) {
            let judgment = self.judge(&deal)?;
            (deal.state, deal.judgment) = (DealState::Declined, Some(judgment));
            if judgment.accepts() {
                deal = self.struck(deal)?;
            }
        }
        if deal.state != DealState::Declined {
            self.news.deals.push((deal.clone(), DealNews::New));
        }
        self.deals.list.push(deal);
        Ok(id)
    }

    pub fn answer_offer(
        &mut self,
        user: UserId,
        id: DealId,
        accept: bool,
    ) -> Result<(), Objection> {
        let offer = self.open_offer(self.player(user)?, id, |deal| deal.to)?.clone();
        let answered = if accept {
            self.struck(offer)?
        } else {
            PlayerDeal { state: DealState::Declined, ..offer }
        };
        self.deals.list.iter_mut().filter(|it| it.id == id).for_each(|it| it.clone_from(&answered));
        self.news.deals.push((answered, DealNews::Answered));
        Ok(())
    }

    pub fn take_offer_back(&mut self, user: UserId, id: DealId) -> Result<(), Objection> {
        self.open_offer(self.player(user)?, id, |deal| deal.from)?;
        self.close_offers(DealState::Withdrawn, |deal| deal.id == id);
        Ok(())
    }

    pub(in crate::table) fn lapse_offers(&mut self, outdated: impl Fn(&PlayerDeal) -> bool) {
        self.close_offers(DealState::Lapsed, outdated);
    }

    /// Lapses the offers that the position no longer allows.
    pub(in crate::table) fn lapse_impossible_offers(&mut self) {
        let Ok(board) = self.open_board() else { return };
        let offers = self.deals.list.iter().filter(|deal| deal.state == DealState::Offered);
        let impossible = offers.filter(|deal| !deal.promises.iter().all(|it| it.can_be_met(board)));
        let impossible: Vec<DealId> = impossible.map(|deal| deal.id).collect();
        self.lapse_offers(|deal| impossible.contains(&deal.id));
    }

    fn close_offers(&mut self, state: DealState, which: impl Fn(&PlayerDeal) -> bool) {
        for deal in
            self.deals.list.iter_mut().filter(|it| it.state == DealState::Offered && which(it))
        {
            deal.state = state;
            self.news.deals.push((deal.clone(), DealNews::Changed));
        }
    }

    fn forget_failed_offers(&mut self) {
        let failed =
            |it: &PlayerDeal| !matches!(it.state, DealState::Offered | DealState::Accepted);
        let newest_first = self.deals.list.iter().rev().filter(|it| failed(it));
        if let Some(last_to_go) = newest_first.map(|it| it.id).nth(FAILED_KEPT - 1) {
            self.deals.list.retain(|it| !failed(it) || it.id.0 > last_to_go.0);
        }
    }

    /// An offer that awaits its answer, if `role` is the `party` to it.
    fn open_offer(
        &self,
        role: Role,
        id: DealId,
        party: fn(&PlayerDeal) -> Role,
    ) -> Result<&PlayerDeal, Objection> {
        let offer = self.deal(Some(role), id).filter(|deal| deal.state == DealState::Offered);
        let offer = offer.ok_or(Objection::OfferClosed)?;
        (party(offer) == role).then_some(offer).ok_or(Objection::NotYourOffer)
    }

    /// The offer as a deal, each promise with its deadline and its maker.
    fn struck(&self, mut deal: PlayerDeal) -> Result<PlayerDeal, Objection> {
        deal.state = DealState::Accepted;
        for promise in &mut deal.promises {
            promise.due = promise.deadline(self.open_board()?);
            promise.person = self.seat(promise.by).and_then(Seat::person);
        }
        Ok(deal)
    }

    /// Deals are made on what everyone can see, whatever a draft holds.
    pub(super) fn open_board(&self) -> Result<&Board, Objection> {
        Ok(self.running()?.published().board())
    }
}
