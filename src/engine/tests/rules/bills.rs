//! Propose Bill and the Immediate Vote.

use super::*;

const VOTE: Answer = Answer::Vote { end_turn: false };

#[test]
fn a_turn_with_healthcare_a_bill_and_a_tied_immediate_vote() {
    let mut play = Position::new(3)
        .workers(Working, 18)
        .prosperity(Working, 3)
        .goods(Working, Health, 6)
        .all_influence([2, 1, 2, 0])
        .bag([2, 1, 2])
        .turn(Working);

    play.act(Action::UseHealthcare);
    assert_eq!((play.board().prosperity(Working), play.vp(Working)), (4, 6));
    assert_eq!((play.goods(Working, Health), play.unemployed(Working)), (0, vec![GRAY; 12]));

    play.act(Action::ProposeBill).answers([bill("5B"), Answer::Vote { end_turn: true }]);
    play.declare(&[(Middle, For), (Capitalist, Against)]);
    play.bid(&[(Working, 1), (Middle, 0), (Capitalist, 2)]);

    assert_eq!(play.policies(), "1C 2B 3A 4B 5B 6B 7B");
    assert_eq!((play.scores(), play.bag()), ([6 + 3, 1, 0, 0], [0, 0, 2]));
    assert_eq!(Role::CLASSES.map(|class| play.influence(class)), [0, 1, 0]);
    play.answer_as(Middle, Answer::Skip).answer_as(Capitalist, Answer::Skip);
    assert_eq!(play.asked(), [(Middle, Question::Turn)]);
}

#[test]
fn a_bill_moves_a_policy_one_step() {
    let mut play = Position::new(2).turn(Working);

    play.act(Action::ProposeBill);

    let steps = ["1B", "2A", "2C", "3B", "4A", "4C", "5B", "6A", "6C", "7A", "7C"];
    play.assert_offers(steps.map(bill));
}

#[test]
fn a_bill_waits_for_the_elections_unless_a_vote_is_called() {
    let mut play = Position::new(2).turn(Working);

    play.act(Action::ProposeBill).answer(bill("2A")).skip();

    assert_eq!(play.board().politics.bills, [Bill { stance: stance("2A"), proposer: Working }]);
    assert_eq!((play.influence(Working), play.board().politics.markers_free(Working)), (1, 2));
    assert_eq!(play.policies(), "1C 2B 3A 4B 5C 6B 7B");
}

#[test]
fn a_policy_with_a_bill_or_a_lock_takes_no_other() {
    let position = Position::new(2).bill(Capitalist, "2C");
    let mut play = position.edit(|it| it.politics.locks.push(Policy::Taxation)).turn(Working);

    play.act(Action::ProposeBill);

    let closed = |policy, why| Some(Reason::PolicyClosed(policy, why));
    assert_eq!(play.barred(bill("2A")), closed(Policy::LaborMarket, Closure::Bill));
    assert_eq!(play.barred(bill("3B")), closed(Policy::Taxation, Closure::Lock));
}

#[test]
fn a_fourth_bill_has_no_marker() {
    let position = Position::new(2).bill(Working, "1B").bill(Working, "2A").bill(Working, "3B");

    assert_eq!(position.turn(Working).why_not(Action::ProposeBill), Some(Reason::NoBillMarker));
}

#[test]
fn an_immediate_vote_needs_influence_and_the_state_needs_personal_influence() {
    for role in [Working, State] {
        let mut play = Position::new(4).influence(role, 0).turn(role);

        play.act(Action::ProposeBill).answer(bill("2A"));

        assert_eq!(play.asked(), [(role, Question::Turn)]);
    }
}

#[test]
fn an_immediate_vote_is_on_one_bill_with_no_refill_and_its_fee_is_no_vote() {
    let position = Position::new(2).bill(Capitalist, "3B").influence(Capitalist, 0);
    let mut play = position.bag([2, 0, 3]).goods(Working, Luxury, 3).turn(Working);

    play.act(Action::ProposeBill).answers([bill("7A"), VOTE]).declare(&[(Capitalist, Against)]);

    assert_eq!(play.policies(), "1C 2B 3A 4B 5C 6B 7B");
    assert_eq!((play.bag(), play.influence(Working)), ([2, 0, 0], 0));
    assert_eq!(play.board().politics.bills, [Bill { stance: stance("3B"), proposer: Capitalist }]);
    assert_eq!(play.board().politics.markers_free(Working), 3);
    assert!(play.may(Action::UseLuxury));

    play.answer(Answer::EndTurn).act(Action::ProposeBill);
    assert!(play.offers(bill("7C")));
}

#[test]
fn a_vote_called_to_end_the_turn_gives_up_the_free_action() {
    let position = Position::new(2).influence(Capitalist, 0).goods(Working, Luxury, 3);
    let mut play = position.turn(Working);

    play.act(Action::ProposeBill).answers([bill("7A"), Answer::Vote { end_turn: true }]);
    play.declare(&[(Capitalist, For)]);

    assert_eq!(play.asked(), [(Capitalist, Question::Turn)]);
}

#[test]
fn each_bill_from_one_card_pays_for_its_own_immediate_vote() {
    let position = Position::new(2).all_influence([2, 0, 0, 0]).hand(Working, &["need-for-change"]);
    let mut play = position.bag([10, 0, 0]).turn(Working);

    play.play_card("need-for-change").answers([bill("7A"), VOTE, Answer::Side(For)]).amount(0);
    assert_eq!(play.influence(Working), 1);
    play.answers([bill("3B"), VOTE, Answer::Side(For)]);

    assert_eq!((play.influence(Working), play.vp(Working)), (0, 6));
}
