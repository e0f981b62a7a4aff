//! Fiscal Policy: opening, staffing and closing Public Companies.

use super::*;

fn open_companies(play: &Play) -> Vec<CompanyId> {
    play.board().companies_of(State).map(|company| company.id).collect()
}

#[test]
fn the_state_picks_which_companies_open_pays_for_them_and_sets_their_wages() {
    let mut play = Position::new(4).pass("1B");

    play.assert_offers([SECOND_ROW, THIRD_ROW].concat().into_iter().map(pick));
    let picks = ["public-hospital", "public-hospital#2", "regional-tv-station"];
    play.answers(picks.map(pick));
    play.assert_offers(picks.map(|it| wage(it, L3)).into_iter().chain([Answer::Skip]));
    play.answer(wage("public-hospital#2", L3)).done();

    assert_eq!(picks.map(|it| play.company(it).wage), [L2, L3, L2]);
    assert_eq!((play.gains(), open_companies(&play).len()), ([0, 0, 0, -60], 6));
    assert_eq!(play.board().capacity(Store::PUBLIC_SERVICES, Health), Some(6 + 6 + 4 + 4));
}

#[test]
fn without_a_state_player_the_top_closed_row_opens_at_the_minimum_wage_on_loans_if_need_be() {
    let play = Position::new(3).policies("2C").money(State, 5).pass("1B");

    assert_eq!(open_companies(&play)[3..], SECOND_ROW.map(company));
    assert_eq!(SECOND_ROW.map(|it| play.company(it).wage), [L1; 3]);
    assert_eq!((play.loans(State), play.money(State), play.asked()), (2, 45, vec![]));
}

#[test]
fn the_state_must_staff_new_companies_while_it_can_with_the_unskilled_first() {
    let position = Position::new(4).policies("1B").opened(SECOND_ROW);
    let position = position.unemployed(Working, &[WHITE, ORANGE, GRAY]);
    let mut play = position.unemployed(Middle, &[WHITE, GRAY]).pass("1A");
    let [hospital, university, _] = THIRD_ROW;

    play.skip();
    play.assert_offers([
        staff(hospital, Working),
        staff(hospital, Middle),
        staff(university, Working),
    ]);
    play.answer_as(State, staff(hospital, Middle));

    assert_eq!(play.crew(university, Working), [ORANGE, GRAY]);
    assert!(play.is_committed(hospital) && play.is_committed(university));
    assert_eq!((play.unemployed(Working), play.asked()), (vec![WHITE], vec![]));
}

#[test]
fn without_a_state_player_the_middle_class_picks_the_class_and_that_class_the_rest() {
    let position = Position::new(3).unemployed(Working, &[WHITE, ORANGE, GRAY]);
    let mut play = position.unemployed(Middle, &[WHITE, GRAY]).pass("1B");
    let [hospital, university, _] = SECOND_ROW;

    assert_eq!(play.asked(), [(Middle, Question::StaffingClass)]);
    play.answer(Answer::Role(Working));
    play.assert_offers([staff(hospital, Working), staff(university, Working)]);
    play.answer_as(Working, staff(university, Working));

    assert_eq!((play.crew(hospital, Middle), play.asked()), (vec![WHITE, GRAY], vec![]));
}

#[test]
fn workers_hired_after_an_election_are_still_committed_in_the_next_round() {
    let position = Position::new(2).all_influence([0; 4]).unemployed(Working, &[WHITE, GRAY]);
    let steps = [Phase::Elections, Phase::Scoring, Phase::Preparation].map(Task::Begin);

    let mut play = position.bag([25, 0, 0]).bill(Working, "1B").run(Phase::Elections, steps);

    assert!(play.answer(Answer::Side(For)).play_out().is_committed("public-hospital#2"));
}

#[test]
fn closing_refunds_the_cost_and_takes_committed_workers_strikes_unions_and_surplus_stock() {
    let position = Position::new(4)
        .policies("1B")
        .opened(SECOND_ROW)
        .staffed("public-hospital", Working)
        .committed("public-hospital")
        .on_strike("public-hospital")
        .union(Industry::Healthcare)
        .storage(State, Health, 16);
    let mut play = position.pass("1C");

    play.answers(["public-hospital", "technical-university", "regional-tv-station"].map(pick));

    assert_eq!((play.gains(), play.storage(State, Health)), ([0, 0, 0, 20 + 30 + 20], 12));
    assert_eq!(play.unemployed(Working), [GRAY, WHITE, WHITE]);
    assert_eq!(play.unemployed(Middle), [GRAY, GRAY, ORANGE]);
    assert_eq!((play.board().strike_tokens_left(), play.influence(Working)), (7, 0));
}

#[test]
fn without_a_state_player_the_lowest_open_row_closes() {
    let position = Position::new(3).policies("1A").opened(SECOND_ROW).opened(THIRD_ROW);

    let play = position.pass("1B");

    assert_eq!(open_companies(&play)[3..], SECOND_ROW.map(company));
    assert_eq!(play.board().closed, THIRD_ROW.map(company));
    assert_eq!((play.gains(), play.asked()), ([0, 0, 0, 60], vec![]));
}

#[test]
fn a_count_that_a_card_has_altered_is_put_right_as_far_as_the_cards_go() {
    let sold = |it: &mut Company| (it.owner, it.privatized) = (Capitalist, true);
    let position = Position::new(4).company("university-hospital", sold);

    let to_six = position.clone().pass("1B");
    let mut to_nine = position.policies("1B").opened(SECOND_ROW).pass("1A");

    assert_eq!(to_six.asked(), [(State, Question::OpenPublic { left: 4 })]);
    assert_eq!(open_companies(to_nine.play_out()).len(), 8);
}
