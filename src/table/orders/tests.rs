//! One call for a whole line, and early answers that keep to their situation.

use jiff::Timestamp;

use super::*;
use crate::engine::{Action, Bill, Setup};
use crate::script::Script;
use crate::table::tests::{people_at, play_out};
use crate::table::{ChannelNews, Proposal, VoteContext, local_user};
use Role::{Capitalist, Middle, State, Working};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn give(table: &mut Table, role: Role, answer: Answer) {
    let id = table.decision_of(role).unwrap().id;
    table.answer(local_user(role), id, &[answer], NOW).unwrap();
}

fn order(table: &mut Table, role: Role, lasts: Lasts, order: Order) {
    table.give_orders(local_user(role), lasts, (&[], &[order]), NOW).unwrap();
}

fn minimum_wage() -> Stance {
    Policy::LaborMarket.at(Section::A)
}

fn ballot(side: Option<Side>) -> Order {
    Order::Ballot { bill: minimum_wage(), side }
}

/// The Working Class has called an Immediate Vote on 2A with its only Influence.
fn vote_called() -> Table {
    let mut table = people_at(Setup::for_players(4), 1);
    give(&mut table, Middle, Answer::Skill(Skill::Agriculture));
    give(&mut table, Working, Answer::Action(Action::ProposeBill));
    give(&mut table, Working, Answer::Stance(minimum_wage()));
    give(&mut table, Working, Answer::Vote { end_turn: true });
    table.take_news();
    let card = table.decision_of(Working).unwrap().answers[0];
    give(&mut table, Working, card);
    table
}

/// Whom the news calls, or `None` if it makes no new post.
fn called(table: &mut Table) -> Option<Vec<Role>> {
    match table.take_news().post? {
        ChannelNews::New { called, .. } => Some(called),
        ChannelNews::Amended => None,
    }
}

fn sides(table: &Table) -> [Option<Side>; 4] {
    table.game().unwrap().board().politics.election.unwrap().sides.into_array()
}

/// A table from random play at which someone is next in line for a question of this kind.
fn line_for(wanted: impl Fn(&Question) -> bool) -> (Table, Role) {
    let mut found = None;
    play_out(&mut people_at(Setup::for_players(4), 1), 1, |table, _| {
        let call = table.called_early().into_iter().find(|call| wanted(&call.1));
        if let Some((role, _)) = call.filter(|_| found.is_none()) {
            found = Some((table.clone(), role));
        }
    });
    found.unwrap()
}

#[test]
fn all_voters_are_called_in_one_post_and_their_sides_count_in_order() {
    let mut table = vote_called();
    assert_eq!(called(&mut table), Some(vec![Middle, Capitalist, State]));

    order(&mut table, Capitalist, Lasts::Round, ballot(Some(Side::Against)));
    assert_eq!(sides(&table), [Some(Side::For), None, None, None]);
    assert_eq!(table.take_news().post, Some(ChannelNews::Amended));

    give(&mut table, Middle, Answer::Side(Side::For));
    assert_eq!(sides(&table), [Some(Side::For), Some(Side::For), Some(Side::Against), None]);
    assert_eq!(table.take_news().post, Some(ChannelNews::Amended));
}

#[test]
fn whoever_waits_to_hear_the_others_is_called_when_their_place_comes() {
    let mut table = vote_called();
    order(&mut table, Capitalist, Lasts::Round, ballot(None));
    table.take_news();

    give(&mut table, Middle, Answer::Side(Side::For));

    assert_eq!(called(&mut table), Some(vec![Capitalist]));
}

#[test]
fn sides_and_bids_given_ahead_settle_a_vote_and_go_with_its_bill() {
    let mut table = vote_called();
    for role in [State, Capitalist, Middle] {
        let bid = Some(BidAhead::ToBeSure(None));
        order(&mut table, role, Lasts::Round, Order::Bid { bill: minimum_wage(), bid });
        order(&mut table, role, Lasts::Round, ballot(Some(Side::Against)));
    }

    assert_eq!(table.game().unwrap().board().politics.bills, []);
    assert!(table.seats().all(|(_, seat)| seat.orders.given(Lasts::Round).is_empty()));
}

#[test]
fn a_side_that_is_declared_is_not_offered_again() {
    let mut table = vote_called();
    assert!(table.open_votes(Middle)[0].may_declare);
    give(&mut table, Middle, Answer::Side(Side::Against));

    let [vote] = table.open_votes(Middle)[..] else { panic!("only the bid is left") };
    assert_eq!((vote.may_declare, vote.question()), (false, Some(Question::Bid(vote.bill))));
    assert_eq!(table.open_votes(Working), []);
}

#[test]
fn no_order_answers_the_question_that_its_owner_has_undone() {
    let mut table = vote_called();
    table.take_news();
    give(&mut table, Middle, Answer::Side(Side::Against));
    let checkpoint = table.take_news().checkpoints.pop();
    let bill = Bill { stance: minimum_wage(), proposer: Working };
    let always = Order::for_bills_like(table.game().unwrap().board(), bill, Side::Against);
    order(&mut table, Middle, Lasts::Game, always);
    order(&mut table, State, Lasts::Round, ballot(Some(Side::Against)));

    let context = VoteContext { checkpoint: checkpoint.as_ref(), seed: 0, now: NOW };
    table.propose(local_user(Middle), Proposal::Undo(table.rewinds().remove(0)), context).unwrap();

    assert_eq!(table.decision_of(Middle).unwrap().question, Question::Side(bill));
    assert_eq!(table.open_votes(State)[0].side, None);
    order(&mut table, Middle, Lasts::Game, Order::KeepMarket);
    assert_eq!(sides(&table)[1], None);
    order(&mut table, Middle, Lasts::Round, ballot(Some(Side::For)));
    assert_eq!(sides(&table)[1], Some(Side::For));
}

#[test]
fn nobody_is_asked_for_a_bid_that_can_change_nothing() {
    let (mut asked, mut spared) = (0, 0);
    play_out(&mut people_at(Setup::for_players(4), 1), 1, |table, role| {
        if let Question::Bid(_) = table.decision_of(role).unwrap().question {
            assert!(table.game().unwrap().board().bid_could_matter(role));
            asked += 1;
        }
        spared += table.seat(role).unwrap().orders.followed().len();
    });
    assert!(asked > 0 && spared > 0);
}

#[test]
fn a_market_renewed_early_waits_for_its_place() {
    let (mut table, role) = line_for(|question| *question == Question::Market);
    let market = |table: &Table| table.game().unwrap().board()[Capitalist].market.clone();
    let (before, early) = (market(&table), table.early_question(role).unwrap());
    let script =
        Script::picking(early.game.decision_of(role).unwrap(), &[Answer::Company(before[0])]);

    table.answer_early(local_user(role), &script, NOW).unwrap();
    assert_eq!((role, market(&table)), (Capitalist, before.clone()));
    give(&mut table, Middle, Answer::Skip);

    assert!(!market(&table).contains(&before[0]) && market(&table).contains(&before[1]));
    assert!(table.decision_of(Capitalist).is_none());
}

#[test]
fn an_early_answer_that_is_left_unfinished_brings_a_call() {
    let (mut table, role) = line_for(|question| matches!(question, Question::Prices { .. }));
    table.answer_early(local_user(role), &Script::default(), NOW).unwrap();
    table.take_news();

    give(&mut table, Middle, Answer::Skip);

    assert_eq!(called(&mut table), Some(vec![role]));
}
