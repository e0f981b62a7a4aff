//! The New Government Bond Program.

use super::crises::{JAPANESE, facing, followed};
use super::*;
use crate::engine::phases::{Moment, Task};

const PROGRAM: &str = "new-government-bond-program";

fn bond(lender: Role, lent: i32, owed: i32) -> Bond {
    Bond { lender, lent: Money(lent), owed: Money(owed) }
}

/// The State needs 110 for its two Loans, and has 10.
fn in_debt(players: usize) -> Position {
    facing(players, PROGRAM).loans(State, 2).money(State, 10).bill(Working, "3B")
}

fn all_lend(play: &mut Play) -> &mut Play {
    play.answer_as(Capitalist, Answer::Lend(bond(Capitalist, 50, 70)))
        .answer_as(Middle, Answer::Lend(bond(Middle, 30, 40)))
        .answer_as(Working, Answer::Lend(bond(Working, 30, 40)))
}

#[test]
fn enough_lending_clears_the_loans_and_changes_nothing_else() {
    let mut play = in_debt(4).run(Phase::Production, [Task::CheckImf]);

    all_lend(&mut play).assert_changes(&[
        (State, "-2 Loans"),
        (Capitalist, "-50V"),
        (Middle, "-30V"),
        (Working, "-30V"),
    ]);

    assert_eq!((play.board().policies, play.bills_waiting()), (play.before.policies, "3B".into()));
    assert_eq!(play.board().expansion.crisis, Crisis::find(JAPANESE));
}

#[test]
fn each_class_is_asked_even_when_enough_is_raised_and_lends_only_what_it_has() {
    let mut play = facing(2, PROGRAM).money(Working, 49).run(Phase::Production, [Task::CheckImf]);

    play.answer_as(Capitalist, Answer::Lend(bond(Capitalist, 30, 40)));
    assert_eq!(play.asked(), [(Working, Question::Lend { short: Money(0) })]);
    play.assert_offers([Answer::Lend(bond(Working, 30, 40)), Answer::Skip]);

    play.skip().assert_changes(&[(State, "-25V, -1 Loan"), (Capitalist, "-30V")]);
}

#[test]
fn too_little_lending_is_refunded_and_the_next_card_is_followed() {
    let position = in_debt(3).money(Capitalist, 20).capital(40);
    let mut play = position.run(Phase::Production, [Task::CheckImf]);

    play.answers([bond(Capitalist, 50, 70), bond(Middle, 30, 40)].map(Answer::Lend)).decline_all();

    play.assert_changes(&[(State, "-10V, -2 Loans"), (Working, "+1 Influence")]);
    assert_eq!(followed(&play), [PROGRAM, JAPANESE]);
    assert_eq!(play.board().expansion.bonds, []);
}

#[test]
fn the_program_is_passed_over_in_round_5() {
    let play = in_debt(4).round(5).run(Phase::Production, [Task::CheckImf]);

    assert_eq!(followed(&play), [JAPANESE]);
}

#[test]
fn bonds_are_repaid_as_the_action_phase_ends_with_loans_if_need_be() {
    for players in [3, 4] {
        let steps = [Task::CheckImf, Task::Reach(Moment::ActionPhaseEnds)];
        let mut play = in_debt(players).run(Phase::Production, steps);

        all_lend(&mut play);

        assert_eq!((play.gains(), play.loans(State)), ([10, 10, 20, 0], 3));
        assert_eq!(play.board().expansion.bonds, []);
    }
}

fn owing() -> Position {
    let bonds = vec![bond(Capitalist, 50, 70), bond(Working, 30, 40)];
    facing(4, JAPANESE).loans(State, 0).edit(|board| board.expansion.bonds = bonds)
}

#[test]
fn the_state_may_repay_a_whole_bond_early_at_no_cost_in_actions() {
    let mut play = owing().money(State, 69).turn(State);

    play.act(Action::RepayBond).assert_changes(&[(State, "-40V"), (Working, "+40V")]);

    assert_eq!(play.why_not(Action::RepayBond), needs_money(70, 29));
    assert!(
        [Action::Campaign, Action::AdjustWages].iter().all(|&it| play.offers(Answer::Action(it)))
    );
}

#[test]
fn a_bond_may_be_repaid_after_both_a_free_action_and_an_immediate_vote() {
    let mut play = owing().money(State, 95).loans(State, 1).influence(State, 1).turn(State);
    play.act(Action::PayOffLoan);

    play.act(Action::ProposeBill).answer(bill("7A")).vote_now(Side::For);

    play.act(Action::RepayBond);
    assert_eq!(play.board().expansion.bonds, [bond(Capitalist, 50, 70)]);
}

#[test]
fn a_bond_bears_no_interest_and_the_imf_ignores_it() {
    let play = owing().money(State, 0).run(Phase::Production, [Task::CheckImf, Task::PayInterest]);

    play.assert_changes(&[]);
    assert_eq!(play.board().expansion.bonds.len(), 2);
}
