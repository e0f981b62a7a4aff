//! The cards that only the Working Class holds.

use super::*;
use Skill::{Agriculture, Healthcare, Media};

const FARM: &str = "cooperative-farm";

#[test]
fn affordable_housing_pays_a_class_for_points() {
    let play = Position::new(4).playing(Working, "affordable-housing");

    let (mut dear, mut cheap) = (play.clone(), play);
    dear.opt_for("Capitalist").assert_changes(&[(Working, "-20V, +5 VP"), (Capitalist, "+20V")]);
    cheap.opt_for("Middle").assert_changes(&[(Working, "-10V, +3 VP"), (Middle, "+10V")]);
}

#[test]
fn affordable_housing_has_only_the_dear_option_with_two_players() {
    let play = Position::new(2).playing(Working, "affordable-housing");
    play.assert_changes(&[(Working, "-20V, +5 VP"), (Capitalist, "+20V")]);

    let poor = Position::new(2).money(Working, 19);
    assert_eq!(poor.obstacle(Working, "affordable-housing"), needs_money(20, 19));
}

#[test]
fn cooperative_farm_is_free_and_takes_any_three_unemployed_workers() {
    let position = Position::new(4).unemployed(Working, &[Unskilled, Unskilled, Unskilled, Media]);
    let mut play = position.playing(Working, FARM);

    play.answer(staff_with(FARM, Working, &[Unskilled, Unskilled, Media])).assert_changes(&[]);

    assert_eq!(play.unemployed(Working), [Unskilled]);
    let farm = play.company(FARM);
    assert_eq!((farm.owner, farm.output(), farm.wage_due()), (Working, 2, None));
}

#[test]
fn cooperative_farm_needs_three_unemployed_and_a_farm_card() {
    let two_idle = Position::new(4).unemployed(Working, &[Unskilled; 2]);
    assert_eq!(two_idle.obstacle(Working, FARM), Some(Reason::Needs(Condition::Unemployed(3))));

    let both_built = two_idle.workers(Working, 12).vacant(FARM).vacant("cooperative-farm#2");
    assert_eq!(both_built.obstacle(Working, FARM), Some(Reason::NoSpace(Working)));
}

#[test]
fn faq_a_new_cooperative_farm_commits_its_workers_and_an_empty_one_can_be_restaffed() {
    let position = Position::new(4).unemployed(Working, &[Unskilled; 3]);
    assert!(position.playing(Working, FARM).is_committed(FARM));

    let mut play = position.vacant(FARM).turn(Working);
    play.act(Action::AssignWorkers).answer(staff(FARM, Working));
    assert_eq!(play.crew(FARM, Working), [Unskilled; 3]);
}

#[test]
fn faq_cooperative_farm_workers_count_toward_the_agriculture_union() {
    let position = Position::new(4).unemployed(Working, &[Agriculture]).staffed(FARM, Working);
    let mut play = position.turn(Working);

    play.act(Action::AssignWorkers).answer(Answer::Industry(Industry::Agriculture)).stop();

    assert_eq!(play.board().union_count(), 1);
}

#[test]
fn cooperative_farm_ends_a_demonstration_that_has_lost_its_grounds() {
    // Seven slots are vacant, so a Demonstration needs nine unemployed.
    for (unemployed, goes_on) in [(11, false), (12, true)] {
        let position = Position::new(4).workers(Working, 7 + unemployed);
        let play = position.edit(|board| board.demonstration = true).playing(Working, FARM);

        assert_eq!(play.board().demonstration, goes_on);
    }
}

#[test]
fn general_strike_adds_a_token_per_trade_union() {
    let position = Position::new(4).staffed("clinic", Working).union(Industry::Healthcare);
    let mut play = position.playing(Working, "general-strike");

    play.answers(["supermarket", "college", "university-hospital"].map(pick)).assert_changes(&[]);

    assert_eq!(play.board().strike_tokens_left(), 4);
    assert!(!play.company("clinic").strike);
}

#[test]
fn general_strike_keeps_the_limits_of_a_strike() {
    let position =
        Position::new(3).committed("supermarket").wage("college", L3).staffed(FARM, Working);

    assert_eq!(position.obstacle(Working, "general-strike"), Some(Reason::NoStrikeTarget));
}

fn signing() -> Position {
    Position::new(3).unemployed(Working, &[Healthcare, Media, Unskilled, Unskilled, Unskilled])
}

#[test]
fn signing_bonus_makes_each_owner_pay_4_for_each_of_up_to_four_workers() {
    let mut play = signing().playing(Working, "signing-bonus");

    play.answer(staff("national-public-broadcasting", Working));
    assert!(!play.offers(staff("clinic", Working)));
    play.answer(staff("doctors-office", Working));

    play.assert_changes(&[(Working, "+16V"), (Middle, "-4V"), (State, "-12V")]);
}

#[test]
fn signing_bonus_takes_revenue_then_capital_then_a_loan() {
    let mut play = signing().money(Capitalist, 3).capital(2).playing(Working, "signing-bonus");

    play.answer(staff("clinic", Working)).done();

    play.assert_changes(&[(Working, "+8V"), (Capitalist, "-3V, +45 Capital, +1 Loan")]);
}

#[test]
fn signing_bonus_pays_nothing_for_a_union_or_a_cooperative_farm() {
    let position = signing().unemployed(Working, &[Agriculture]).vacant(FARM);
    let mut play = position.playing(Working, "signing-bonus");

    play.answers([staff(FARM, Working), Answer::Industry(Industry::Agriculture)]);

    play.assert_changes(&[]);
    assert_eq!(play.board().union_count(), 1);
}

#[test]
fn faq_signing_bonus_commits_whole_crews_and_moves_nobody_who_has_a_job() {
    let mut play = signing().playing(Working, "signing-bonus");
    play.answer(staff("clinic", Working)).done();
    assert!(play.is_committed("clinic"));

    let half_a_crew = Position::new(2).unemployed(Working, &[Healthcare]);
    assert_eq!(half_a_crew.obstacle(Working, "signing-bonus"), Some(Reason::NoAssignment));
}

#[test]
fn specialization_brings_a_skilled_worker_who_need_not_be_assigned() {
    let mut play = Position::new(4).playing(Working, "specialization");
    play.assert_offers(Skill::SKILLED.map(Answer::Skill));

    play.answer(Answer::Skill(Media)).skip().assert_changes(&[(Working, "+1 Worker")]);

    assert_eq!(play.unemployed(Working), [Media]);
}

#[test]
fn faq_specialization_assigns_as_usual_and_commits() {
    let mut play = Position::new(4).playing(Working, "specialization");

    play.answer(Answer::Skill(Healthcare));
    assert_eq!(play.decision().question, Question::Assign { plan: Vec::new(), left: Some(3) });
    play.send(idle(Healthcare), slot("clinic", 0))
        .send(Worker { post: slot("college", 1), skill: Unskilled }, slot("clinic", 1))
        .stop();

    assert!(play.is_committed("clinic"));
    assert_eq!(play.unemployed(Working), [Skill::Education]);
}

#[test]
fn specialization_gives_an_unskilled_worker_when_no_skilled_one_is_left() {
    let position = Position::new(4).edit(|board| {
        let supply = board.workers_in_supply(Working);
        Skill::SKILLED.into_iter().for_each(|it| board[Working].unemployed[it] = supply[it]);
    });
    let mut play = position.playing(Working, "specialization");

    play.skip().assert_changes(&[(Working, "+1 Worker")]);
    assert_eq!(play.board()[Working].unemployed[Unskilled], 1);
}

#[test]
fn supplemental_income_program_pays_1_per_employed_worker_and_legitimacy_per_ten() {
    let name = "supplemental-income-program";
    let nine = Position::new(4).staffed("clinic", Working).unemployed(Working, &[Unskilled; 2]);
    nine.playing(Working, name).skip().assert_changes(&[(Working, "+9V"), (State, "-9V")]);

    let mut play = nine.union(Industry::Healthcare).money(Working, 0).playing(Working, name);
    play.answers([Answer::Resource(Luxury), buy(1, Seller::Capitalist)]).assert_changes(&[
        (Working, "+2V, +1 Luxury, +1 Legitimacy"),
        (Capitalist, "+8V, -1 stored Luxury"),
        (State, "-10V"),
    ]);
}

#[test]
fn unemployment_benefits_pays_5_per_unemployed_worker_and_legitimacy_per_three() {
    let position = Position::new(4).workers(Working, 7 + 8).workers(Middle, 12);
    let mut play = position.playing(Working, "unemployment-benefits");
    play.assert_offers(
        [Health, Education, Influence].map(Answer::Resource).into_iter().chain([Answer::Skip]),
    );

    play.answers([Answer::Resource(Health), buy(5, Seller::State)]).assert_changes(&[
        (Working, "+15V, +5 Health, +2 Legitimacy"),
        (State, "-15V, -5 stored Health, +1 VP"),
    ]);
}

#[test]
fn unemployment_benefits_with_nobody_unemployed_must_buy() {
    let play = Position::new(4).playing(Working, "unemployment-benefits");

    play.assert_offers([Health, Education, Influence].map(Answer::Resource));
}

#[test]
fn workplace_accident_charges_one_opponent_8_per_company_in_one_industry() {
    let position = Position::new(4)
        .staffed("vegetable-farm", Working)
        .committed("vegetable-farm")
        .on_strike("supermarket")
        .staffed("fish-farm", Middle)
        .staffed("convenience-store", Working);
    let mut play = position.playing(Working, "workplace-accident");
    play.assert_offers([Middle, Capitalist, State].map(Answer::Role));

    play.clone().name(Middle).assert_changes(&[(Working, "+8V"), (Middle, "-8V")]);
    play.name(Capitalist).answer(Answer::Industry(Industry::Agriculture));
    play.assert_changes(&[(Working, "+16V"), (Capitalist, "-16V")]);
}

#[test]
fn faq_workplace_accident_takes_revenue_before_capital() {
    let position = Position::new(2).money(Capitalist, 5).capital(20);
    let mut play = position.playing(Working, "workplace-accident");

    play.answer(Answer::Industry(Industry::Luxury));

    play.assert_changes(&[(Working, "+8V"), (Capitalist, "-5V, -3 Capital")]);
}

#[test]
fn workplace_accident_cannot_name_a_state_without_a_player() {
    let position = Position::new(3).no_companies(Capitalist);

    assert_eq!(position.obstacle(Working, "workplace-accident"), Some(Reason::NoCompany));
}
