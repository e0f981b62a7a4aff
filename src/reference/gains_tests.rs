//! Who gains from each Policy, moved either way. Every figure is worked out from the rules.
//!
//! At setup for four, with 1C 2B 3A 4B 5C 6B 7B, Production goes like this:
//!
//! - Working: Wages 20 + 20 + 30, 3 Food from the Capitalist Class at 12, Income Tax 4 × 3.
//! - Middle: Wages 20 + 30, its own Food, Income Tax 4 × 2 employers, Employment Tax 5 × 2.
//! - Capitalist: 120 - 60 + 36 = 96, Employment Tax 5 × 3, Corporate Tax 24 on 81.
//! - State: 120 - 60 in Wages, and 69 in taxes.

use super::{Gains, Imf};
use crate::engine::Cause::{Build, Needs, Sale, Tariff, Tax, Wage};
use crate::engine::Passing::{AtOnce, InElections};
use crate::engine::tests::harness::*;

fn gains(position: Position, passed: &str, passing: Passing) -> Gains {
    let passed = super::sections(passed).unwrap();
    Gains::new(&position.into_game().view(None), &passed, passing)
}

fn at_setup(passed: &str) -> Gains {
    gains(Position::new(4), passed, AtOnce)
}

#[track_caller]
fn assert_money(gains: &Gains, expected: [&[(Cause, i32)]; 4]) {
    for (role, expected) in Role::ALL.into_iter().zip(expected) {
        let mut found: Vec<_> =
            gains.roles[role].money.iter().map(|&(it, sum)| (it, sum.0)).collect();
        let mut expected = expected.to_vec();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{role:?}");
    }
}

fn bonuses(gains: &Gains) -> [i32; 4] {
    Role::ALL.map(|role| gains.roles[role].policy_bonus.0)
}

fn purchases(gains: &Gains, resource: Resource) -> [i32; 4] {
    gains
        .roles
        .values()
        .map(|gain| gain.purchases.iter().filter(|it| it.0 == resource).map(|it| it.1.0).sum())
        .collect::<Vec<i32>>()
        .try_into()
        .unwrap()
}

const SECOND_ROW: [&str; 3] = ["public-hospital", "public-university", "regional-tv-station"];

#[test]
fn fiscal_policy_up_costs_the_state_three_companies_and_their_wages() {
    // One crew is there to staff the hospital, at 20. Population stays 3.
    let position =
        Position::new(4).money(State, 200).unemployed(Working, &[Skill::Healthcare, Unskilled]);
    let gains = gains(position, "1B", AtOnce);
    assert_money(&gains, [&[(Wage, 20)], &[], &[], &[(Build, -60), (Wage, -20)]]);
    // Middle goes from two Bs to three, 3 to 6; Capitalist from two Cs to one, 4 to 1.
    assert_eq!(bonuses(&gains), [0, 3, -3, 0]);
}

#[test]
fn fiscal_policy_down_refunds_the_state_and_ends_the_jobs() {
    let position = SECOND_ROW.into_iter().fold(Position::new(4).policies("1B"), Position::vacant);
    let gains = gains(position.staffed("public-hospital", Working), "1C", AtOnce);
    assert_money(&gains, [&[(Wage, -20)], &[], &[], &[(Sale, 60), (Wage, 20)]]);
    assert_eq!(bonuses(&gains), [0, -3, 3, 0]);
}

#[test]
fn the_labor_market_up_raises_wages_and_income_tax() {
    // L3 adds 5 at the Supermarket, Mall and both Public Companies, and 10 at the College.
    // Income Tax goes from 4 to 7. Revenue 76 - 15 stays in the bracket from 50.
    let gains = at_setup("2A");
    let state = [(Wage, -10), (Tax, 15)];
    assert_money(
        &gains,
        [&[(Wage, 20), (Tax, -9)], &[(Wage, 10), (Tax, -6)], &[(Wage, -20)], &state],
    );
    assert_eq!(bonuses(&gains), [3, -2, 0, 0]);
}

#[test]
fn the_labor_market_down_cuts_the_wages_that_were_at_the_minimum() {
    // Income Tax goes from 4 to 1. Revenue 116 - 15 reaches the bracket from 100: 40 for 24.
    let gains = at_setup("2C");
    let (capitalist, state) = ([(Wage, 20), (Tax, -16)], [(Wage, 10), (Tax, 1)]);
    assert_money(&gains, [&[(Wage, -20), (Tax, 9)], &[(Wage, -10), (Tax, 6)], &capitalist, &state]);
    assert_eq!(bonuses(&gains), [0, -2, 4, 0]);
}

#[test]
fn a_committed_wage_can_be_cut_only_after_the_elections_and_a_higher_one_is_left() {
    let position = Position::new(4).committed("supermarket").wage("college", L3);
    let wages = |passing| gains(position.clone(), "2C", passing).roles[Working].money[0];
    assert_eq!([AtOnce, InElections].map(wages), [(Wage, Money(-5)), (Wage, Money(-10))]);
}

#[test]
fn taxation_down_and_up_again_moves_the_multiplier_and_corporate_tax() {
    // The Multiplier goes from 5 to 3, and Corporate Tax on 87 is 15.
    let down = at_setup("3B");
    assert_money(&down, [&[], &[(Tax, 4)], &[(Tax, 6 + 9)], &[(Tax, -19)]]);
    assert_eq!(bonuses(&down), [-1, 3, 0, 0]);
    let up = gains(Position::new(4).policies("3B"), "3A", AtOnce);
    assert_money(&up, [&[], &[(Tax, -4)], &[(Tax, -15)], &[(Tax, 19)]]);
    assert_eq!(bonuses(&up), [1, -3, 0, 0]);
}

#[test]
fn health_moves_the_multiplier_by_2_and_the_states_price_by_5() {
    let free = at_setup("4A");
    assert_money(&free, [&[], &[(Tax, -4)], &[(Tax, -6)], &[(Tax, 10)]]);
    assert_eq!((purchases(&free, Health), bonuses(&free)), ([15, 15, 0, -30], [3, -2, 0, 0]));
    let dear = at_setup("4C");
    assert_money(&dear, [&[], &[(Tax, 4)], &[(Tax, 6)], &[(Tax, -10)]]);
    assert_eq!((purchases(&dear, Health), bonuses(&dear)), ([-15, -15, 0, 30], [0, -2, 4, 0]));
}

#[test]
fn education_does_the_same_for_its_own_price() {
    let cheap = at_setup("5B");
    assert_money(&cheap, [&[], &[(Tax, -4)], &[(Tax, -6)], &[(Tax, 10)]]);
    assert_eq!((purchases(&cheap, Education), bonuses(&cheap)), ([15, 15, 0, -30], [0, 3, -3, 0]));
    let dear = gains(Position::new(4).policies("5B"), "5C", AtOnce);
    assert_money(&dear, [&[], &[(Tax, 4)], &[(Tax, 6)], &[(Tax, -10)]]);
    assert_eq!((purchases(&dear, Education), bonuses(&dear)), ([-15, -15, 0, 30], [0, -3, 3, 0]));
}

#[test]
fn free_trade_takes_the_sale_of_food_from_the_capitalist_class() {
    // Imports at 10 beat its 12. Revenue 60 - 15 falls to the bracket from 25: 12 for 24.
    let gains = at_setup("6C");
    assert_money(&gains, [&[(Needs, 6)], &[], &[(Needs, -36), (Tax, 12)], &[(Tax, -12)]]);
    assert_eq!((purchases(&gains, Luxury), bonuses(&gains)), ([9, 9, 0, -18], [0; 4]));
}

#[test]
fn protection_doubles_the_tariff_on_food_that_must_be_imported() {
    // With no Food at home, the Working Class imports all 3.
    let position = Position::new(2).vacant("supermarket").storage(Capitalist, Food, 0);
    let gains = gains(position, "6A", AtOnce);
    assert_money(&gains, [&[(Tariff, -15)], &[], &[], &[(Tariff, 15)]]);
    assert_eq!(purchases(&gains, Luxury), [-9, 0, 0, 9]);
}

#[test]
fn immigration_bites_next_round_where_a_worker_tips_the_population() {
    // Two Workers come anyway, and Population is 4 from the twelfth: one more Food at 12, and 4
    // more in tax. The Capitalist Class has 5 Food, and 108 - 15 stays in the bracket from 50.
    let with = |workers, passed| {
        gains(
            Position::new(4)
                .storage(Middle, Food, 3)
                .price(Middle, Food, 15)
                .workers(Working, workers),
            passed,
            AtOnce,
        )
    };
    let open = with(8, "7C");
    assert_money(&open, [&[(Needs, -12), (Tax, -4)], &[], &[(Needs, 12)], &[(Tax, 4)]]);
    assert_eq!(
        (open.round, open.roles[Working].workers, open.roles[Middle].workers),
        (Some(2), 1, 1)
    );
    let closed = with(9, "7A");
    assert_money(&closed, [&[(Needs, 12), (Tax, 4)], &[], &[(Needs, -12)], &[(Tax, -4)]]);
    assert_eq!(closed.roles[Working].workers, -1);
}

#[test]
fn several_sections_are_worked_out_together() {
    // Under 3B, Income Tax at 2A is 6, and Revenue 76 - 9 pays 15.
    let gains = at_setup("2A,3B");
    let (capitalist, state) = ([(Wage, -20), (Tax, 15)], [(Wage, -10), (Tax, 6 - 15)]);
    assert_money(&gains, [&[(Wage, 20), (Tax, -6)], &[(Wage, 10)], &capitalist, &state]);
}

#[test]
fn a_wage_that_the_state_cannot_pay_brings_a_loan_and_the_imf() {
    // It owes 60 in Wages at L2, 70 at L3 and 50 at L1, and under 1C one Loan brings the IMF.
    let brought = gains(Position::new(4).money(State, 60), "2A", AtOnce);
    assert_eq!((brought.roles[State].loans, brought.imf), (1, Some(Imf::Brought)));
    let averted = gains(Position::new(4).money(State, 50), "2C", AtOnce);
    assert_eq!((averted.roles[State].loans, averted.imf), (-1, Some(Imf::Averted)));
}

#[test]
fn the_states_agenda_gains_and_loses_a_point_for_each_section() {
    // This card asks for 1B 2A 3C 4A 5C.
    let position =
        Position::new(4).edit(|it| it.political_agenda = PoliticalAgenda::find("agenda-01"));
    let agenda = |passed| gains(position.clone(), passed, InElections).roles[State].agenda.0;
    assert_eq!(["2A", "5B", "3B", "2A,4A"].map(agenda), [1, -1, 0, 2]);
}

#[test]
fn a_bill_bites_this_round_only_by_an_immediate_vote() {
    let round = |round, passing| gains(Position::new(4).round(round), "3B", passing).round;
    assert_eq!([round(2, AtOnce), round(2, InElections)], [Some(2), Some(3)]);
    assert_eq!([round(5, AtOnce), round(5, InElections)], [Some(5), None]);
}

#[test]
fn in_the_last_elections_only_the_final_score_moves() {
    // The proposer takes 3 VP, and a third B is worth 3 more. The Working Class loses its only A.
    let gains = gains(Position::new(4).round(5).bill(Middle, "3B"), "3B", InElections);
    assert_money(&gains, [&[]; 4]);
    assert_eq!(
        Role::ALL.map(|it| gains.roles[it].final_score),
        [-1, 6, 0, 0].map(|vp| Some(Vp(vp)))
    );
}
