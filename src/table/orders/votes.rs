//! Sides and bids that are given ahead of a vote.

use serde::{Deserialize, Serialize};

use crate::engine::{Bill, Board, Phase, Question, Role, Side};
use crate::table::{Order, Orders, Table};

/// A bid that is decided before the cubes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidAhead {
    Fixed(u32),
    /// What it takes to be sure of winning, up to this much or else up to all that is held.
    ToBeSure(Option<u32>),
}

/// A vote in which one role still has a side to declare or a bid to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenVote {
    pub bill: Bill,
    pub may_declare: bool,
    /// As declared, or as it will be.
    pub side: Option<Side>,
    /// The player wants to be asked for their side when their place comes.
    pub waits_for_side: bool,
    pub may_bid: bool,
    pub bid: Option<BidAhead>,
    /// The player wants to be asked for their bid when the cubes are drawn.
    pub waits_for_bid: bool,
}

impl OpenVote {
    /// What the player has yet to say anything about.
    pub fn question(&self) -> Option<Question> {
        if self.side.is_none() {
            (!self.waits_for_side).then_some(Question::Side(self.bill))
        } else {
            let unanswered = self.may_bid && self.bid.is_none() && !self.waits_for_bid;
            unanswered.then_some(Question::Bid(self.bill))
        }
    }
}

impl Table {
    /// The first vote that is being held, or about to be, on which `role` has yet to say something.
    pub fn vote_due(&self, role: Role) -> Option<OpenVote> {
        let board = self.game()?.board();
        let is_voting = board.phase == Phase::Elections || board.politics.election.is_some();
        self.open_votes(role).into_iter().find(|vote| is_voting && vote.question().is_some())
    }

    /// In the order in which they will be held. During an Immediate Vote, that one alone.
    pub fn open_votes(&self, role: Role) -> Vec<OpenVote> {
        let (Ok(play), Some(seat)) = (self.running(), self.seat(role)) else { return Vec::new() };
        let (board, orders) = (play.published().board(), &seat.orders);
        let bidding = self.awaited().any(|open| matches!(open.question, Question::Bid(_)));
        let may_bid = board.influence(role) > 0;
        let vote = |&bill: &Bill| {
            let election = board.politics.election;
            let held = election.filter(|election| election.bill == bill);
            if held.map_or(election.is_some_and(|other| other.immediate), |_| bidding) {
                return None;
            }
            let proposed = (bill.proposer == role).then_some(Side::For);
            let declared = held.map_or(proposed, |election| election.sides[role]);
            // Before its vote comes, the State may yet gain the Influence that it needs to take part.
            let imminent = held.is_some() || board.phase == Phase::Elections;
            let may_declare = declared.is_none() && !(imminent && board.sits_out(role));
            (may_declare || (may_bid && declared.is_some())).then(|| OpenVote {
                bill,
                may_declare,
                side: declared.or(orders.side(board, bill)),
                waits_for_side: orders.waits_for_side(bill),
                may_bid,
                bid: orders.bid(bill),
                waits_for_bid: orders
                    .all()
                    .any(|it| it == Order::Bid { bill: bill.stance, bid: None }),
            })
        };
        board.politics.bills.iter().filter_map(vote).collect()
    }
}

impl Orders {
    pub(super) fn side(&self, board: &Board, bill: Bill) -> Option<Side> {
        // No order was given with both sections of a treaty in mind.
        if board.politics.election.is_some_and(|it| it.treaty.is_some()) {
            return None;
        }
        let ballot = self.all().find_map(|order| match order {
            Order::Ballot { bill: stance, side } if stance == bill.stance => Some(side),
            _ => None,
        });
        ballot.unwrap_or_else(|| {
            let wanted = |side| Order::for_bills_like(board, bill, side);
            let sides = [Side::For, Side::Against];
            self.all().find_map(|order| sides.into_iter().find(|&side| order == wanted(side)))
        })
    }

    pub(super) fn waits_for_side(&self, bill: Bill) -> bool {
        self.all().any(|order| order == Order::Ballot { bill: bill.stance, side: None })
    }

    /// Nothing is spent where it could change nothing, unless the owner wants to be asked.
    pub(super) fn amount_to_bid(&self, board: &Board, role: Role, bill: Bill) -> Option<u32> {
        if !board.bid_could_matter(role) && self.for_all_bids() != Some(Order::AskEveryBid) {
            return Some(0);
        }
        Some(match self.bid(bill)? {
            BidAhead::Fixed(amount) => amount,
            BidAhead::ToBeSure(limit) => board.bid_to_be_sure(role, limit.unwrap_or(u32::MAX)),
        })
    }

    fn bid(&self, bill: Bill) -> Option<BidAhead> {
        let own = self.all().find_map(|order| match order {
            Order::Bid { bill: stance, bid } if stance == bill.stance => Some(bid),
            _ => None,
        });
        own.unwrap_or(match self.for_all_bids() {
            Some(Order::Bids(bid)) => Some(bid),
            _ => None,
        })
    }

    fn for_all_bids(&self) -> Option<Order> {
        self.all().find(|order| order.is_for_all_bids())
    }
}
