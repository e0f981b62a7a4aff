//! The Middle Class's Companies.

use super::*;

fn building(position: Position, name: &str) -> Play {
    let mut play = position.market(Middle, &[name]).turn(Middle);
    play.act(Action::BuildCompany);
    play
}

fn with_employee() -> Position {
    Position::new(3).staffed("doctors-office", Working)
}

fn extra_shift(position: Position) -> Play {
    let mut play = position.turn(Middle);
    play.act(Action::ExtraShift).answer(pick("doctors-office"));
    play
}

fn commitments(play: &Play) -> Vec<bool> {
    play.company("doctors-office").everyone().map(|staff| staff.committed).collect()
}

#[test]
fn output_goes_to_storage_but_influence_is_for_use() {
    let position = Position::new(3).staffed("pr-agency", Middle).staffed("pharmacy", Middle);

    let play = position.produce();

    assert_eq!((play.storage(Middle, Health), play.goods(Middle, Health)), (1 + 2 + 4, 0));
    assert_eq!((play.storage(Middle, Influence), play.influence(Middle)), (0, 1 + 3));
    assert_eq!(play.gains()[1], 30 + 20);
}

#[test]
fn an_employee_adds_the_bonus_and_is_paid_the_wage() {
    let play = with_employee().no_companies(State).no_companies(Capitalist).produce();

    assert_eq!((play.storage(Middle, Health), play.gains()), (1 + 2 + 2, [8, -8, 0, 0]));
}

#[test]
fn building_needs_the_cost_and_workers_for_every_slot_of_its_own() {
    let position = Position::new(3).money(Middle, 19).unemployed(Middle, &[GRAY]);
    let position = position.market(Middle, &["pharmacy", "game-store", "local-newspaper"]);
    let mut play = position.clone().turn(Middle);

    play.act(Action::BuildCompany).assert_offers(["pharmacy", "game-store"].map(pick));

    assert_eq!(play.barred(pick("local-newspaper")), Some(Reason::NoCrew));
    let play = position.market(Middle, &["private-school"]).turn(Middle);
    assert_eq!(play.why_not(Action::BuildCompany), needs_money(20, 19));
}

#[test]
fn a_family_company_takes_unemployed_or_free_workers_who_are_then_committed() {
    let mut play = building(Position::new(3).unemployed(Middle, &[WHITE]), "pharmacy");

    play.assert_offers([idle(WHITE), at("doctors-office", 0, WHITE)].map(Answer::Worker));
    play.answers([idle(WHITE), at("shopping-mall", 1, GRAY)].map(Answer::Worker));

    assert_eq!((play.crew("pharmacy", Middle), play.gains()), (vec![WHITE, GRAY], [0, -16, 0, 0]));
    assert!(play.is_committed("pharmacy") && play.company("pharmacy").is_fully_operational());
    assert_eq!((play.unemployed(Middle), play.board()[Middle].market.len()), (vec![BLUE], 0));
    assert_eq!(play.asked(), [(Middle, Question::Turn)]);
}

#[test]
fn a_committed_employee_keeps_its_employer_from_founding_another_company() {
    let position =
        with_employee().company("doctors-office", commit_employee).market(Middle, &["pharmacy"]);

    assert_eq!(position.turn(Middle).why_not(Action::BuildCompany), Some(Reason::NoCrew));
}

#[test]
fn an_employer_sets_a_legal_wage_and_may_hire_the_unskilled_first() {
    let position =
        Position::new(3).unemployed(Middle, &[PURPLE]).unemployed(Working, &[GRAY, BLUE]);
    let mut play = building(position, "local-newspaper");

    play.assert_offers([L2, L3].map(|level| wage("local-newspaper", level)));
    play.answer(wage("local-newspaper", L3));
    play.assert_offers([staff("local-newspaper", Working), Answer::Skip]);
    play.answer(staff("local-newspaper", Working));

    let newspaper = play.company("local-newspaper");
    assert!(newspaper.is_fully_operational() && newspaper.everyone().all(|it| it.committed));
    assert_eq!((newspaper.wage, play.unemployed(Working)), (L3, vec![BLUE]));
}

#[test]
fn an_extra_shift_commits_the_workers_and_yields_the_base_output() {
    let play = extra_shift(Position::new(3));

    assert_eq!((play.storage(Middle, Health), play.gains()), (1 + 2, [0; 4]));
    assert_eq!(commitments(&play), [true]);
    let later = Position::new(3).committed("doctors-office").produce();
    assert_eq!(later.storage(Middle, Health), 1 + 2);
}

#[test]
fn a_free_employee_joins_an_extra_shift_and_is_paid_now() {
    let play = extra_shift(with_employee());

    assert_eq!((play.storage(Middle, Health), play.gains()), (1 + 2 + 2, [8, -8, 0, 0]));
    assert_eq!(commitments(&play), [true, true]);
}

#[test]
fn a_committed_or_striking_employee_sits_an_extra_shift_out_unpaid() {
    let committed =
        extra_shift(with_employee().money(Middle, 0).company("doctors-office", commit_employee));
    let striking = extra_shift(with_employee().money(Middle, 0).on_strike("doctors-office"));

    for play in [&committed, &striking] {
        assert_eq!((play.storage(Middle, Health), play.gains()), (1 + 2, [0; 4]));
    }
    assert_eq!([commitments(&committed), commitments(&striking)], [[true, true], [true, false]]);
}

#[test]
fn an_extra_shift_needs_free_workers_and_the_employees_wage() {
    let position =
        with_employee().money(Middle, 7).vacant("pharmacy").committed("convenience-store");
    let mut play = position.staffed("pr-agency", Middle).staffed("game-store", Middle).turn(Middle);

    play.act(Action::ExtraShift).assert_offers(["pr-agency", "game-store"].map(pick));

    assert_eq!(play.barred(pick("doctors-office")), needs_money(8, 7));
    assert_eq!(play.barred(pick("convenience-store")), Some(Reason::Committed));
}
