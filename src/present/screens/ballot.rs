//! One screen for a vote: a side and a bid, given before either is due.

use itertools::Itertools;

use super::{NumberedTable, politics};
use crate::engine::{Board, Decision, DecisionId, Question, Role, Side, View};
use crate::present::controls::{EarlyControl, Key};
use crate::present::parts::{Block, Button, Choice, Screen, Style};
use crate::present::{lookup, words};
use crate::table::{BidAhead, OpenVote, Order};

/// Higher bids would not fit a menu. They can be made when the cubes are drawn.
const HIGHEST_BID: u32 = 12;

/// All that `role` can say ahead about a vote, each with a key that fits this holding of it alone.
pub fn options(board: &Board, role: Role, vote: &OpenVote) -> Vec<(Key, Order)> {
    let bill = vote.bill.stance;
    let sides =
        [Some(Side::For), Some(Side::Against), None].map(|side| Order::Ballot { bill, side });
    let most = board.influence(role).min(HIGHEST_BID);
    let sure = (1..most).map(Some).chain([None]).map(BidAhead::ToBeSure);
    let bids = (0..=most).map(BidAhead::Fixed).chain(sure).map(Some).chain([None]);
    let bids = bids.filter(|_| vote.may_bid).map(|bid| Order::Bid { bill, bid });
    let turn =
        board.turn.filter(|_| board.politics.election.is_some()).map(|it| (it.role, it.number));
    let orders = sides.into_iter().filter(|_| vote.may_declare).chain(bids);
    orders.map(|order| (Key::of(&(order, vote.bill, board.round, turn)), order)).collect()
}

pub fn button(table: NumberedTable, role: Role) -> Option<Button> {
    let bill = table.open_votes(role).first()?.bill.stance;
    Some(table.button(EarlyControl::VoteOn(bill), "Ballot"))
}

pub fn ballot(table: NumberedTable, view: &View, role: Role, vote: &OpenVote) -> Screen {
    let (board, bill) = (view.board(), vote.bill);
    let (id, question) = (DecisionId::default(), Question::Side(bill));
    let decision =
        Decision { id, role, question, answers: Vec::new(), barred: Vec::new(), several: None };
    let is_held = board.politics.election.is_some_and(|election| election.bill == bill);
    let mut lines = vec![words::ballot(board, bill)];
    lines.extend(politics::lines(&table, view, &decision));

    lines.extend(lookup::declaring_odds(view, role).filter(|_| is_held && vote.may_declare));
    lines.push(what_is_asked(vote));

    let (mut sides, mut bids, mut other_bids) = (Vec::new(), Vec::new(), Vec::new());
    for (key, order) in options(board, role, vote) {
        let is_given = is_given(vote, order);
        let button = |label: &str| {
            let (mark, style) =
                if is_given { ("✓ ", Style::Success) } else { ("", Style::Primary) };
            table.button(EarlyControl::Cast(Some(key)), format!("{mark}{label}")).style(style)
        };
        match order {
            Order::Ballot { side, .. } => {
                sides.push(button(side.map_or("Hear the others first", words::side)))
            }
            Order::Bid { bid: None, .. } => bids.push(button("See the cubes first")),
            Order::Bid { bid: Some(BidAhead::ToBeSure(None)), .. } => {
                bids.push(button(&format!("To be sure, up to {}", board.influence(role))))
            }
            Order::Bid { bid: Some(BidAhead::Fixed(amount @ 0..=1)), .. } => {
                bids.push(button(&format!("Bid {amount}")))
            }
            Order::Bid { bid: Some(bid), .. } => {
                other_bids.push(
                    Choice::new(key.to_string(), format!("Bid {}", words::bid_ahead(bid)))
                        .selected(is_given),
                );
            }
            _ => {}
        }
    }
    let others =
        table.open_votes(role).into_iter().map(|it| it.bill.stance).filter(|&it| it != bill.stance);
    let others = others.map(|it| table.button(EarlyControl::VoteOn(it), format!("Bill {it}")));
    let tools = politics::buttons(table, view, &decision)
        .into_iter()
        .chain([table.button(EarlyControl::Later, "Later")]);
    Screen::new(format!(
        "🗳️ **Your ballot** · {} · {}\n-# Secret until your place comes.",
        words::short_role(role),
        table.short_title()
    ))
    .block(Block::new("", lines.into_iter().filter(|line| !line.is_empty()).join("\n")))
    .buttons(sides)
    .buttons(bids)
    .select(table.select(EarlyControl::Cast(None), "Another bid…", other_bids))
    .buttons(tools.chain(others))
}

fn is_given(vote: &OpenVote, order: Order) -> bool {
    match order {
        Order::Ballot { side: None, .. } => vote.waits_for_side,
        Order::Ballot { side, .. } => side == vote.side,
        Order::Bid { bid: None, .. } => vote.waits_for_bid,
        Order::Bid { bid, .. } => bid == vote.bid,
        _ => false,
    }
}

fn what_is_asked(vote: &OpenVote) -> String {
    match (vote.question(), vote.side) {
        (Some(Question::Side(_)), _) => "**Which side are you on?**".into(),
        (Some(_), Some(side)) => format!(
            "You are {}. **How much do you bid?**\n-# A bid that cannot matter is not spent.",
            words::side(side)
        ),
        _ => "You can change this until it is used.".into(),
    }
}
