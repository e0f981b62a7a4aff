//! Answers given ahead: a seat's standing orders, and its early answers for one round.

mod early;
mod following;
#[cfg(test)]
mod tests;
mod votes;

use early::EarlyAnswer;

pub use votes::{BidAhead, OpenVote};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{
    Answer, Board, CompanyId, Fact, Game, Phase, Policy, Question, Role, Section, Seller, Side,
    Skill, Stance,
};
use crate::table::{Objection, Seat, Table, UserId};

/// How many followed orders a recap keeps for someone who stays away.
const FOLLOWED_KEPT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// A side on any Bill that moves a Policy toward section A, or toward C.
    Side {
        policy: Policy,
        toward: Section,
        side: Side,
    },
    /// A side on one Bill that is on the table. `None` holds it back, whatever else is ordered.
    Ballot {
        bill: Stance,
        side: Option<Side>,
    },
    /// Food from this seller first and then from the cheapest, or just from the cheapest.
    Food(Option<Seller>),
    /// Keep prices and Wages when a Policy change offers to reset them.
    KeepPrices,
    KeepMarket,
    Discard(CompanyId),
    Colour(Skill),
    UseBenefits,
    /// End a turn that comes back from another seat's decision with only a Free Action left.
    EndTurn,
    /// Bid nothing unless Influence could change the result or earn the supporter's point, and
    /// then ask. It is what happens without any order on bids.
    BidNothing,
    AskEveryBid,
    /// The same bid on every Bill.
    Bids(BidAhead),
    /// A bid on one Bill that is on the table. `None` holds it back, whatever else is ordered.
    Bid {
        bill: Stance,
        bid: Option<BidAhead>,
    },
}

impl Order {
    /// Whether both answer the same question, so that one must give way.
    fn rivals(self, other: Order) -> bool {
        use Order::{Ballot, Colour, Discard, Food, KeepMarket, Side};
        match (self, other) {
            (Side { policy, toward, .. }, Side { policy: same, toward: way, .. }) => {
                (policy, toward) == (same, way)
            }
            (Ballot { bill, .. }, Ballot { bill: same, .. })
            | (Self::Bid { bill, .. }, Self::Bid { bill: same, .. }) => bill == same,
            (Food(_), Food(_)) | (Colour(_), Colour(_)) => true,
            (KeepMarket, Discard(_)) | (Discard(_), KeepMarket) => true,
            _ => self == other || (self.is_for_all_bids() && other.is_for_all_bids()),
        }
    }

    fn is_for_all_bids(self) -> bool {
        matches!(self, Self::BidNothing | Self::AskEveryBid | Self::Bids(_))
    }

    /// The one Bill that it is about.
    fn bill(self) -> Option<Stance> {
        if let Self::Ballot { bill, .. } | Self::Bid { bill, .. } = self {
            Some(bill)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    /// Until the next round's Action Phase, and so through its Preparation.
    Round,
    Game,
}

/// The round that orders "for this round" are about. A Preparation Phase closes the one before.
pub fn round_of_orders(board: &Board) -> u32 {
    board.round.saturating_sub(u32::from(board.phase == Phase::Preparation))
}

/// What an order answered for its owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FollowedOrder {
    pub question: Question,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Orders {
    for_game: Vec<Order>,
    for_round: Vec<Order>,
    /// The round in which `for_round` was given.
    round: u32,
    /// Whether the turn under way is to end when it comes back, whatever is ordered for others.
    ends_turn: Option<bool>,
    #[serde(rename = "deeds")]
    followed: Vec<FollowedOrder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    early: Option<EarlyAnswer>,
    /// The owner has undone a move, and makes the next one in person.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    suspended: bool,
}

impl Orders {
    pub fn given(&self, lasts: Lasts) -> &[Order] {
        match lasts {
            Lasts::Round => &self.for_round,
            Lasts::Game => &self.for_game,
        }
    }

    /// Every order, those for this round first because they take precedence.
    pub(in crate::table) fn all(&self) -> impl Iterator<Item = Order> {
        self.for_round.iter().chain(&self.for_game).copied()
    }

    /// What the orders have done since their owner last moved.
    pub fn followed(&self) -> &[FollowedOrder] {
        &self.followed
    }

    pub(in crate::table) fn note(&mut self, followed: FollowedOrder) {
        self.followed.push(followed);
        self.followed.drain(..self.followed.len().saturating_sub(FOLLOWED_KEPT));
    }

    /// Takes note of answers that the owner gave in person.
    pub(in crate::table) fn note_own_answers(&mut self, answers: impl Iterator<Item = Answer>) {
        self.followed.clear();
        for answer in answers {
            match answer {
                Answer::Action(_) => self.ends_turn = None,
                Answer::Vote { end_turn } => self.ends_turn = Some(end_turn),
                _ => {}
            }
        }
    }

    pub fn ends_turn(&self) -> bool {
        self.ends_turn.unwrap_or_else(|| self.all().any(|order| order == Order::EndTurn))
    }

    /// Drops the orders whose round or Bill has gone.
    pub(in crate::table) fn expire(&mut self, board: &Board) {
        if round_of_orders(board) > self.round {
            self.for_round.clear();
        }
        self.drop_votes(|stance| board.politics.bills.iter().all(|bill| bill.stance != stance));
    }

    fn drop_votes(&mut self, outdated: impl Fn(Stance) -> bool) {
        self.for_round.retain(|order| !order.bill().is_some_and(&outdated));
    }

    fn revise(&mut self, lasts: Lasts, shown: &[Order], ticked: &[Order]) {
        let given = match lasts {
            Lasts::Round => &mut self.for_round,
            Lasts::Game => &mut self.for_game,
        };
        given.retain(|order| !shown.contains(order) || ticked.contains(order));
        // Of two rivals, the one that was just ticked is the one that is meant.
        let new: Vec<Order> = ticked.iter().copied().filter(|it| !given.contains(it)).collect();
        for order in new {
            given.retain(|other| !other.rivals(order));
            given.push(order);
        }
    }
}

impl Table {
    /// Gives the orders `ticked`, and cancels the others among those `shown`. An order for a
    /// question that is already open answers it at once.
    pub fn give_orders(
        &mut self,
        user: UserId,
        lasts: Lasts,
        (shown, ticked): (&[Order], &[Order]),
        now: Timestamp,
    ) -> Result<(), Objection> {
        let role = self.player(user)?;
        let board = self.running()?.game_of(role).board();
        let round = round_of_orders(board);
        let known = self.seat(role).map_or(&[][..], |seat| seat.orders.given(lasts));
        let new = ticked.iter().copied().filter(|order| !known.contains(order)).collect();
        let new = Orders { for_round: new, ..Orders::default() };
        let meant_for_now =
            self.decision_of(role).is_some_and(|it| new.answer(board, it).is_some());
        let orders = &mut self.seat_mut(role)?.orders;
        orders.suspended &= !meant_for_now;
        if lasts == Lasts::Round {
            // Early answers of the round before must not be carried into this one's Elections.
            if orders.round != round {
                orders.for_round.retain(|order| ticked.contains(order));
            }
            orders.round = round;
        }
        orders.revise(lasts, shown, ticked);
        self.conclude(Some(role), now);
        Ok(())
    }

    /// Says whether a turn that waits for another seat is to end as soon as it comes back.
    pub fn plan_turn_end(&mut self, user: UserId, end: bool) -> Result<(), Objection> {
        let role = self.player(user)?;
        if !self.turn_is_lent_out(role) {
            return Err(Objection::Stale);
        }
        self.seat_mut(role)?.orders.ends_turn = Some(end);
        Ok(())
    }

    /// Whether `role`'s turn waits for another seat, and would then come back to them.
    pub fn turn_is_lent_out(&self, role: Role) -> bool {
        let Some(board) = self.game().map(Game::board) else { return false };
        board.turn.is_some_and(|turn| turn.role == role && turn.main_taken)
            && board.turn_could_go_on()
            && self.decision_of(role).is_none()
    }

    pub fn clear_orders(&mut self, user: UserId) -> Result<(), Objection> {
        let role = self.player(user)?;
        let orders = &mut self.seat_mut(role)?.orders;
        orders.for_round.clear();
        orders.for_game.clear();
        orders.early = None;
        Ok(())
    }

    /// Takes note of a move that `mover` has published. A new Bill or an Immediate Vote is not
    /// what any earlier answer was given for.
    pub(in crate::table) fn update_orders_after_move(&mut self, mover: Role, facts: &[Fact]) {
        let is_new = |stance| {
            facts.iter().any(|fact| match *fact {
                Fact::BillProposed(bill) | Fact::ElectionOpened { bill, immediate: true } => {
                    bill.stance == stance
                }
                _ => false,
            })
        };
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat else { continue };
            seat.orders.drop_votes(is_new);
            seat.orders.suspended &= role != mover;
        }
    }

    /// Drops the early answers that may rest on what has been undone, and lets no order answer
    /// the question that `mover` has gone back to.
    pub(in crate::table) fn update_orders_after_undo(&mut self, mover: Role) {
        let Some(board) = self.play.as_deref().map(|play| play.published().board()) else { return };
        let under_vote = board.politics.election.map(|election| election.bill.stance);
        for (role, seat) in &mut self.seats {
            let Some(Seat { orders, .. }) = seat else { continue };
            if orders.round > round_of_orders(board) {
                orders.for_round.clear();
            }
            orders.drop_votes(|stance| Some(stance) == under_vote);
            (orders.early, orders.suspended) = (None, role == mover);
        }
    }
}
