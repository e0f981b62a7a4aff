//! The Production Phase as a whole, and producing.

use itertools::Itertools;

use super::*;

#[test]
fn the_opening_position_of_four_produces_eats_and_pays_its_taxes() {
    let mut play = Position::new(4).phase(Phase::Production);

    assert_eq!(Role::ALL.map(|role| play.money(role)), [100, 90, 60, 60]);
    assert_eq!(Resource::STORED.map(|it| play.storage(Capitalist, it)), [5, 8, 0, 8]);
    assert_eq!(Resource::ALL.map(|it| play.storage(State, it)), [0, 0, 12, 12, 4]);
    assert_eq!(play.asked(), [(Working, Question::Food { needed: 3 })]);
    play.answer(buy(3, Seller::Capitalist));

    let expected = [100 - 36 - 12, 90 - 8 - 10, 60 + 36 - 15 - 24, 60 + 12 + 18 + 39];
    assert_eq!(Role::ALL.map(|role| play.money(role)), expected);
    assert_eq!(Resource::STORED.map(|it| play.storage(Middle, it)), [0, 0, 3, 0]);
}

#[test]
fn a_state_without_a_player_pays_wages_produces_and_collects() {
    let mut play = Position::new(2).phase(Phase::Production);

    play.answer(buy(3, Seller::ForeignMarket));

    let expected = [30 + 80 - 45 - 12, 0, 120 - 40 - 10 - 24, 120 - 40 + 15 + 34 + 12];
    assert_eq!(Role::ALL.map(|role| play.money(role)), expected);
    assert_eq!((play.storage(State, Health), play.storage(State, Education)), (9, 9));
}

#[test]
fn each_step_runs_in_reverse_order_and_ends_before_the_next() {
    let position = Position::new(4).staffed("cooperative-farm", Working).on_strike("college");
    let position = position.edit(|it| it.demonstration = true).loans(State, 1).money(State, 200);

    let mut play = position.phase(Phase::Production);

    let steps = play.play_out().facts.iter().filter_map(|fact| match *fact {
        Fact::StrikeResolved { .. } => Some(("strike", Working)),
        Fact::DemonstrationHeld { .. } => Some(("demonstration", Working)),
        Fact::Produced { owner, .. } => Some(("produce", owner)),
        Fact::Fed { class, .. } => Some(("eat", class)),
        Fact::LoansCleared { role, .. } => Some(("imf", role)),
        Fact::Taxed { role, .. } => Some(("tax", role)),
        _ => None,
    });
    let expected = [("strike", Working), ("demonstration", Working)]
        .into_iter()
        .chain([State, Capitalist, Middle, Working].map(|role| ("produce", role)))
        .chain([("eat", Middle), ("eat", Working), ("imf", State)])
        .chain([Capitalist, Middle, Working].map(|role| ("tax", role)));
    assert_eq!(steps.dedup().collect_vec(), expected.collect_vec());
}

#[test]
fn the_wage_is_one_sum_for_the_whole_crew_at_the_level_set() {
    let paid = |level| {
        let position = Position::new(2).policies("2C").no_companies(State).no_companies(Capitalist);
        position.staffed("university", Working).wage("university", level).produce().gains()
    };

    assert_eq!([L1, L2, L3].map(paid), [[20, 0, -20, 0], [30, 0, -30, 0], [40, 0, -40, 0]]);
}

#[test]
fn the_middle_class_has_its_own_wages_in_hand_before_it_pays_an_employee() {
    let position = Position::new(3).money(Middle, 0).staffed("doctors-office", Working);

    let play = position.phase(Phase::Production);

    assert_eq!((play.loans(Middle), play.money(Middle)), (0, 30 + 20 - 8));
}

#[test]
fn an_owner_cannot_idle_a_company_and_borrows_to_pay_for_output_that_is_lost() {
    let play = Position::new(2).money(State, 0).storage(State, Health, 10).produce();

    assert_eq!((play.loans(State), play.money(State), play.storage(State, Health)), (1, 10, 10));
}

#[test]
fn producing_frees_every_worker() {
    let position = Position::new(3).staffed("doctors-office", Working).committed("doctors-office");

    let play = position.committed("college").phase(Phase::Production);

    assert!(!play.is_committed("doctors-office") && !play.is_committed("college"));
}
