//! Proposing and backing Bills, and the Policy ladder.

use super::super::bills::{backs, pays_for_vote};
use super::*;
use crate::engine::phases::Task;
use AiAction::ProposeBill;

fn bill_by(proposer: Role, section: &str) -> Bill {
    Bill { stance: stance(section), proposer }
}

#[test]
fn a_role_backs_its_own_bills_and_those_that_bring_a_policy_nearer() {
    let game = Position::new(4).at_rest();
    let sides = |bill| Role::ALL.map(|role| backs(&game.board, role, bill));
    assert_eq!(sides(bill_by(Working, "1B")), [true, true, false, true]);
    assert_eq!(sides(bill_by(Working, "1A")), [true, false, false, false]);
    assert_eq!(sides(bill_by(Middle, "2C")), [false, true, true, true]);
    assert_eq!(sides(bill_by(State, "6C")), [true, false, false, true]);
    assert_eq!(sides(bill_by(State, "7A")), [false, true, false, true]);
}

#[test]
fn with_two_seats_it_calls_a_vote_with_more_influence_and_no_fewer_cubes() {
    let calls = |influence, bag| {
        let position = Position::new(2).influence(Working, influence).bag(bag);
        let play = position.automa_does(Working, ProposeBill);
        (play.vote_was_called(), play.influence(Working))
    };
    assert_eq!(calls(3, [8, 20, 8]), (true, 2));
    assert_eq!(calls(2, [8, 8, 8]), (false, 2));
    assert_eq!(calls(3, [7, 8, 8]), (false, 3));
}

#[test]
fn with_more_seats_it_calls_a_vote_with_an_ally_and_more_influence_on_its_side() {
    let calls = |section, influence: [u32; 4]| {
        let hand_out = |it: Position, (role, units)| it.influence(role, units);
        let game = Role::ALL.into_iter().zip(influence).fold(Position::new(4), hand_out).at_rest();
        pays_for_vote(&game.board, bill_by(Capitalist, section))
    };
    assert!(calls("3B", [1, 2, 2, 1]));
    assert!(!calls("3B", [1, 1, 2, 1]));
    assert!(!calls("3B", [0, 9, 0, 0]));
    assert!(!calls("4C", [0, 0, 9, 0]));
    // Only the State would back 2C, and it is not ally enough.
    assert!(!calls("2C", [0, 0, 9, 1]));
}

#[test]
fn simple_mode_takes_the_first_open_policy_on_the_card() {
    // Card 23 shows Policies 5 and 3, and card 12 Policies 6 and 3.
    let proposed = |position: Position, card| {
        position.simple_automa(Working, &[card]).turn(Working).bills_proposed()
    };
    assert_eq!(proposed(Position::new(2).policies("3C"), 23), ["5B"]);
    assert_eq!(proposed(Position::new(2).policies("3B 6C"), 12), ["3A"]);
    assert_eq!(proposed(Position::new(2).policies("6C"), 12), [""; 0]);
}

#[test]
fn in_the_last_round_immigration_is_closed_and_foreign_trade_needs_an_immediate_vote() {
    // Card 30 shows Policies 6 and 7.
    let proposed = |round, influence| {
        let position = Position::new(2).round(round).policies("7C").influence(Working, influence);
        position.simple_automa(Working, &[30]).turn(Working).bills_proposed().join(" ")
    };
    assert_eq!([proposed(4, 1), proposed(5, 1), proposed(5, 3)], ["6C", "", "6C"]);
}

/// The Working Class, a person, proposes. The Capitalist Automa has the ladder "3 / 2 4 6 7".
fn proposal(bag: [u32; 3], section: &str) -> Play {
    let position = Position::new(3).bag(bag).influence(Middle, 0).influence(Capitalist, 0);
    let mut play = position.advanced_automa(Capitalist, &[]).turn(Working);
    play.act(Action::ProposeBill).answer(bill(section));
    play
}

#[test]
fn a_bill_left_for_the_elections_sets_its_policy_aside() {
    assert_eq!(
        proposal([8; 3], "2A").skip().answer(Answer::EndTurn).policy_ladder(Capitalist),
        "3 / 4 6 7"
    );
}

#[test]
fn an_immediate_vote_seats_the_card_anew_only_if_it_passes() {
    let after = |bag, section| {
        let mut play = proposal(bag, section);
        play.answer(Answer::Vote { end_turn: true }).declare(&[(Middle, Against)]);
        play.policy_ladder(Capitalist)
    };
    assert_eq!(after([9, 0, 0], "2A"), "3 2 / 4 6 7");
    assert_eq!(after([9, 0, 0], "4C"), "3 / 2 6 7");
    assert_eq!(after([0, 0, 9], "2A"), "3 / 2 4 6 7");
}

#[test]
fn a_card_comes_back_in_preparation_and_not_at_the_election() {
    let position = || {
        let position =
            Position::new(2).bag([9, 0, 0]).influence(Working, 0).influence(Capitalist, 0);
        position.bill(Working, "2A").bill(Working, "5B").advanced_automa(Capitalist, &[])
    };
    let elections = position().run(Phase::Elections, [Task::NextElection]);
    assert_eq!(elections.policy_ladder(Capitalist), "3 / 4 6 7");
    let next_round =
        position().run(Phase::Elections, [Task::NextElection, Task::Begin(Phase::Preparation)]);
    assert_eq!(next_round.policy_ladder(Capitalist), "3 2 / 4 6 7 5");
}

#[test]
fn preparation_keeps_locked_policies_aside_and_immigration_in_the_last_round() {
    let position = Position::new(2).round(4).advanced_automa(Capitalist, &[]);
    let play = position.edit(|it| it.politics.locks.push(Policy::Health)).phase(Phase::Preparation);
    assert_eq!(play.policy_ladder(Capitalist), "3 / 2 6");
}

#[test]
fn the_imf_seats_the_policies_that_it_moves() {
    let position = Position::new(2).policies("3C 5A").loans(State, 1).money(State, 0);
    let play = position.advanced_automa(Capitalist, &[]).run(Phase::Production, [Task::CheckImf]);
    assert_eq!(play.policy_ladder(Capitalist), "3 / 4 6 7");
}

#[test]
fn the_imf_brings_back_the_cards_of_its_discarded_bills_lowest_number_first() {
    let position = Position::new(2).policies("6C").bill(Working, "4A").bill(Working, "7C");
    let position = position.loans(State, 1).money(State, 0).advanced_automa(Capitalist, &[]);

    assert_eq!(
        position.run(Phase::Production, [Task::CheckImf]).policy_ladder(Capitalist),
        "3 / 4 6 7"
    );
}

fn agenda_changed(position: Position) -> Play {
    let mut play = position.hand(Working, &["change-of-government-agenda"]).turn(Working);
    play.play_card("change-of-government-agenda").skip();
    play
}

#[test]
fn out_of_turn_it_proposes_from_its_ladder_or_from_the_first_card_that_shows_an_open_policy() {
    let modules = Modules { new_action_cards: true, ..Modules::default() };
    let position = || Position::with_modules(2, modules).bill(Capitalist, "2C");
    assert_eq!(
        agenda_changed(position().advanced_automa(Capitalist, &[])).bills_proposed(),
        ["3B"]
    );

    // Card 1 shows the Bill just thrown out and a Policy that is where it wants; card 12 shows 5 and 7.
    let play = agenda_changed(position().simple_automa(Capitalist, &[1, 12]));
    assert_eq!(play.bills_proposed(), ["7C"]);
    assert_eq!(play.game.secrets.automa_piles.0[Capitalist].pile.len(), 30);
}
