//! Cards that propose Bills.

use super::*;

const MOVEMENTS: [(Role, &str, Policy); 7] = [
    (Working, "workers-movement", Policy::LaborMarket),
    (Working, "healthcare-movement", Policy::Health),
    (Working, "student-movement", Policy::Education),
    (Working, "immigration-reform", Policy::Immigration),
    (Middle, "immigration-reform", Policy::Immigration),
    (Capitalist, "taxed-enough-already", Policy::Taxation),
    (Capitalist, "tap-into-new-markets", Policy::ForeignTrade),
];

/// The cards that propose two Bills, with what each costs.
const TWO_BILLS: [(Role, &str, &str); 2] =
    [(Working, "need-for-change", ""), (Capitalist, "push-political-agenda", "-25V")];

fn vote_on(section: &str, proposer: Role, fee: u32) -> [(Role, Question); 1] {
    [(proposer, Question::ImmediateVote { bill: Bill { stance: stance(section), proposer }, fee })]
}

/// A bag from which every vote draws this Class's cubes alone.
fn bag_of(class: Role) -> [u32; 3] {
    Role::CLASSES.map(|it| if it == class { 10 } else { 0 })
}

#[test]
fn a_movement_proposes_on_its_own_policy_and_adds_two_cubes_before_any_vote() {
    for (role, name, policy) in MOVEMENTS {
        let mut play = Position::new(4).policies("3B 5B").playing(role, name);
        let [a, c] = [Section::A, Section::C].map(|section| policy.at(section));
        play.assert_offers([a, c].map(Answer::Stance));

        play.answer(Answer::Stance(a));
        assert_eq!(play.asked(), vote_on(&a.to_string(), role, 1));
        assert_eq!(play.board().politics.bag[role], 10);

        play.skip().assert_changes(&[(role, "+2 cubes")]);
        assert_eq!(play.bills_waiting(), a.to_string());
    }
}

#[test]
fn a_movement_cannot_be_played_when_its_policy_holds_a_bill() {
    for (role, name, policy) in MOVEMENTS {
        let taken = policy.at(Section::A).to_string();
        let position = Position::new(4).policies("3B").bill(State, &taken);

        let closed = Reason::PolicyClosed(policy, Closure::Bill);
        assert_eq!(position.obstacle(role, name), Some(closed));
    }
}

#[test]
fn a_card_that_proposes_cannot_be_played_without_a_bill_marker() {
    let cards = [
        (Working, "need-for-change"),
        (Middle, "public-opinion-polling"),
        (Capitalist, "push-political-agenda"),
        (Capitalist, "radical-reforms"),
        (State, "pressing-matters"),
    ];
    for (role, name) in cards {
        let position = Position::new(4).bill(role, "1B").bill(role, "2A").bill(role, "3B");

        assert_eq!(position.obstacle(role, name), Some(Reason::NoBillMarker));
    }
}

#[test]
fn need_for_change_and_push_political_agenda_propose_two_bills() {
    for (role, name, cost) in TWO_BILLS {
        let mut play = Position::new(4).playing(role, name);

        play.answer(bill("3B")).skip();
        assert!(!play.offers(Answer::Skip));
        play.answer(bill("7A")).skip();

        play.assert_changes(&[(role, cost)]);
        assert_eq!(play.bills_waiting(), "3B 7A");
    }
}

#[test]
fn faq_each_of_two_bills_may_go_to_an_immediate_vote_for_1_influence() {
    for (role, name, cost) in TWO_BILLS {
        let mut play = Position::new(4).bag(bag_of(role)).influence(role, 2).playing(role, name);

        play.answer(bill("3B")).vote_now(Against).answer(bill("7A")).vote_now(Against);

        play.assert_changes(&[(role, cost), (role, "-2 Influence, +6 VP, -10 cubes")]);
        assert_eq!(play.policies(), "1C 2B 3B 4B 5C 6B 7A");
    }
}

#[test]
fn faq_the_second_bill_is_picked_after_the_first_vote_and_is_on_another_policy() {
    for (role, name, _) in TWO_BILLS {
        for bag in [bag_of(role), bag_of(Middle)] {
            let mut play = Position::new(4).bag(bag).playing(role, name);

            play.answer(bill("7A")).vote_now(Against);

            play.assert_offers(["1B", "2A", "2C", "3B", "4A", "4C", "5B", "6A", "6C"].map(bill));
        }
    }
}

#[test]
fn a_last_marker_serves_for_the_second_bill_only_if_a_vote_frees_it() {
    for (role, name, cost) in TWO_BILLS {
        let mut play = Position::new(4).bill(role, "1B").bill(role, "2A").playing(role, name);
        play.answer(bill("3B"));

        play.clone().skip().assert_changes(&[(role, cost)]);
        play.vote_now(For).answer(bill("7A"));
        assert_eq!(play.bills_waiting(), "1B 2A 7A");
    }
}

#[test]
fn push_political_agenda_needs_its_25_in_hand() {
    let position = Position::new(4).money(Capitalist, 20).capital(4);

    assert_eq!(position.obstacle(Capitalist, "push-political-agenda"), needs_money(25, 24));
}

#[test]
fn public_opinion_polling_holds_a_free_vote_on_the_five_cubes_shown() {
    for role in Role::CLASSES {
        let mut play = Position::new(4).bag(bag_of(role)).playing(role, "public-opinion-polling");

        play.answer(bill("3B")).vote_now(Against);

        play.assert_changes(&[(role, "+3 VP, -5 cubes")]);
        assert_eq!(play.policies(), "1C 2B 3B 4B 5C 6B 7B");
    }
}

#[test]
fn faq_public_opinion_polling_is_decided_on_before_anyone_declares() {
    for role in Role::CLASSES {
        let mut play = Position::new(4).bag([3, 0, 2]).playing(role, "public-opinion-polling");

        play.answer(bill("3B"));
        assert_eq!(play.asked(), vote_on("3B", role, 0));
        assert_eq!(Role::CLASSES.map(|it| play.board().politics.drawn[it]), [3, 0, 2]);

        play.skip().assert_changes(&[]);
        assert_eq!(play.bills_waiting(), "3B");
        assert!(!play.facts.iter().any(|fact| matches!(fact, Fact::Declared { .. })));
    }
}

#[test]
fn public_opinion_polling_discards_middle_class_cubes_unvoted_with_two_players() {
    let mut play = Position::new(2).bag([1, 3, 1]).playing(Working, "public-opinion-polling");

    play.answer(bill("3B")).vote_now(Against);

    play.assert_changes(&[(Working, "+3 VP, -1 cube"), (Middle, "-3 cubes")]);
}

#[test]
fn radical_reforms_may_skip_a_section_and_offers_no_vote() {
    for role in [Working, Capitalist, State] {
        let mut play = Position::new(4).playing(role, "radical-reforms");
        assert_eq!(["1A", "1B", "1C"].map(|it| play.offers(bill(it))), [true, true, false]);

        play.answer(bill("1A")).assert_changes(&[]);
        assert_eq!(play.bills_waiting(), "1A");
    }
}

#[test]
fn a_radical_bill_from_1c_to_1a_opens_and_pays_for_six_public_companies() {
    let mut play = Position::new(2).bill(Working, "1A").phase(Phase::Elections);

    play.vote_through(For);

    assert_eq!(play.board().company_count(State), 9);
    assert_eq!((play.gains(), play.vp(Working)), ([0, 0, 0, -120], 3));
}

#[test]
fn pressing_matters_calls_its_vote_without_influence() {
    let position = Position::new(4).influence(State, 0).bag(bag_of(Middle));
    let mut play = position.playing(State, "pressing-matters");

    play.answer(bill("3B")).vote_now(For);

    play.assert_changes(&[(State, "+3 VP"), (Middle, "+1 VP, -5 cubes")]);
}

fn emergency() -> Position {
    Position::new(4).bill(Working, "1B").bill(Middle, "2A").bill(State, "3B")
}

#[test]
fn emergency_state_shifts_a_policy_without_a_bill_and_lets_the_sellers_reprice() {
    let mut play = emergency().playing(State, "emergency-state");
    play.assert_offers(["4A", "4C", "5B", "6A", "6C", "7A", "7C"].map(bill));

    play.answer(bill("4C"));
    play.answer_as(Middle, Answer::Price { resource: Health, price: Money(10) });
    play.answer_as(Capitalist, Answer::Skip);

    assert_eq!(play.policies(), "1C 2B 3A 4C 5C 6B 7B");
    assert_eq!(play.board()[Middle].prices[Health], Money(10));
}

#[test]
fn faq_emergency_state_scores_nothing() {
    emergency().playing(State, "emergency-state").answer(bill("7A")).assert_changes(&[]);
}

#[test]
fn emergency_state_needs_three_bills_and_a_protecting_marker_is_not_one() {
    let position = Position::new(4)
        .bill(Working, "1B")
        .bill(Middle, "2A")
        .edit(|board| board.politics.protected.push((Policy::Taxation, Working)));

    let too_few = Reason::Needs(Condition::BillsAtLeast(3));
    assert_eq!(position.obstacle(State, "emergency-state"), Some(too_few));
}

#[test]
fn emergency_state_moves_a_locked_policy_and_leaves_it_locked() {
    let position = emergency().edit(|board| board.politics.locks.push(Policy::Immigration));
    let mut play = position.playing(State, "emergency-state");

    play.answer(bill("7C"));

    assert_eq!(play.policies(), "1C 2B 3A 4B 5C 6B 7C");
    assert_eq!(play.board().politics.closure(Policy::Immigration), Some(Closure::Lock));
}
