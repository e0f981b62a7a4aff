//! How an order answers a question. Where it cannot, its owner is asked.

use itertools::Itertools;
use jiff::Timestamp;

use crate::engine::{
    Answer, Bill, Board, Decision, Money, Question, Resource, Section, Seller, Side,
};
use crate::script::Script;
use crate::table::{FollowedOrder, Order, Orders, Source, Table};

impl Table {
    /// Answers one open decision by an order, and says whether there was one to answer.
    pub(in crate::table) fn follow_an_order(&mut self, now: Timestamp) -> bool {
        if !self.paused && self.follow_an_early_answer(now) {
            return true;
        }
        let Some(play) = self.play.as_deref().filter(|_| !self.paused) else { return false };
        for seat in self.seats.values_mut().flatten() {
            seat.orders.expire(play.published().board());
        }
        let answerable = play.game.decisions().iter().filter_map(|decision| {
            let orders = Some(&self.seat(decision.role)?.orders).filter(|it| !it.suspended)?;
            let answers = orders.answer(play.game.board(), decision)?;
            let script = Script::picking(decision, &answers);
            let followed = FollowedOrder { question: decision.question.clone(), answers };
            Some((decision.role, script, followed))
        });
        for (role, script, followed) in answerable.collect_vec() {
            if self.play_script(role, &script, Source::Order, now).is_ok() {
                self.seats[role].iter_mut().for_each(|seat| seat.orders.note(followed.clone()));
                return true;
            }
        }
        false
    }
}

impl Orders {
    pub(in crate::table) fn answer(
        &self,
        board: &Board,
        decision: &Decision,
    ) -> Option<Vec<Answer>> {
        let given = |order| self.all().any(|given| given == order);
        let offered = |answer: &Answer| decision.answers.contains(answer);
        let leave_it = || [Answer::Skip, Answer::Done].into_iter().find(offered);
        let discards = self.discards(decision);
        let answer = match decision.question {
            Question::Turn if board.turn.is_some_and(|turn| turn.interrupted) => {
                (board.turn_could_go_on() && self.ends_turn()).then_some(Answer::EndTurn)
            }
            Question::Side(bill) => self.side(board, bill).map(Answer::Side),
            Question::Bid(bill) => {
                self.amount_to_bid(board, decision.role, bill).map(Answer::Amount)
            }
            Question::Food { needed } => purchase(board, decision, needed, self.seller()?),
            // The first answer eats from Storage last, since that Food can still be sold.
            Question::OwnFood { .. } => self.seller().and(decision.answers.first().copied()),
            Question::Prices { after_policy: true } | Question::Wages { commits: false } => {
                leave_it().filter(|_| given(Order::KeepPrices))
            }
            Question::Market if !discards.is_empty() => return Some(discards),
            Question::Market if given(Order::KeepMarket) => leave_it(),
            Question::NewWorker(class) if class == decision.role => {
                self.all().find_map(|order| match order {
                    Order::Colour(skill) => Some(Answer::Skill(skill)),
                    _ => None,
                })
            }
            Question::UseBenefit if given(Order::UseBenefits) => decision.answers.first().copied(),
            _ => None,
        };
        answer.filter(offered).map(|answer| vec![answer])
    }

    /// The preferred seller, if any, of an order for Food.
    fn seller(&self) -> Option<Option<Seller>> {
        self.all()
            .find_map(|order| if let Order::Food(seller) = order { Some(seller) } else { None })
    }

    fn discards(&self, decision: &Decision) -> Vec<Answer> {
        let discard = |order| if let Order::Discard(id) = order { Some(id) } else { None };
        let answers = self.all().filter_map(discard).map(Answer::Company);
        answers.filter(|answer| decision.answers.contains(answer)).collect()
    }
}

impl Order {
    /// The standing order that takes `side` on this Bill and on all that go the same way.
    pub fn for_bills_like(board: &Board, bill: Bill, side: Side) -> Order {
        let policy = bill.stance.policy;
        let toward =
            if bill.stance.section < board.policies[policy] { Section::A } else { Section::C };
        Order::Side { policy, toward, side }
    }
}

/// The next purchase toward `needed` Food, unless buying it all would force a Loan.
fn purchase(
    board: &Board,
    decision: &Decision,
    needed: u32,
    preferred: Option<Seller>,
) -> Option<Answer> {
    let offers = decision.answers.iter().filter_map(|answer| match *answer {
        Answer::Buy { seller, units } => {
            Some((seller, units, board.price(seller, Resource::Food)?))
        }
        _ => None,
    });
    let ranked = offers
        .sorted_by_key(|&(seller, units, price)| (Some(seller) != preferred, price, seller, !units))
        .unique_by(|offer| offer.0)
        .collect_vec();
    let (mut left, mut cost) = (needed, Money::ZERO);
    for &(_, units, price) in &ranked {
        cost += price * units.min(left);
        left = left.saturating_sub(units);
    }
    let &(seller, units, _) = ranked.first()?;
    board.afford(decision.role, cost).is_ok().then_some(Answer::Buy { seller, units })
}
