//! Each Hidden Agenda, met and just missed.

use super::*;
use crate::engine::phases::Task;

/// A table at which this Agenda's role holds it.
pub fn holding(id: &str) -> Position {
    let agenda = HiddenAgenda::find(id).unwrap();
    let modules = Modules { hidden_agendas: true, alternative_events: true, ..Modules::default() };
    Position::with_modules(4, modules).secretly(|it| it.agendas[agenda.role].cards = vec![agenda])
}

/// What Agendas have scored, which happens exactly when one is revealed.
#[track_caller]
pub fn agenda_vp(play: &Play) -> i32 {
    let scored = play.facts.iter().filter_map(|fact| match *fact {
        Fact::Scored { role, vp, cause: Cause::HiddenAgenda } => Some((role, vp.0)),
        _ => None,
    });
    let revealed = play.board().expansion.revealed_agendas.iter().map(|agenda| agenda.role);
    itertools::assert_equal(scored.clone().map(|(role, _)| role), revealed);
    scored.map(|(_, vp)| vp).sum()
}

#[track_caller]
fn now(position: Position) -> i32 {
    agenda_vp(&position.turn(Working))
}

/// What an Agenda scores when the game ends, and not before.
#[track_caller]
fn at_game_end(position: Position) -> i32 {
    let position = position.round(5);
    assert_eq!(now(position.clone()), 0);
    agenda_vp(&position.phase(Phase::GameEnd))
}

fn staffing(position: Position, class: Role, names: &str) -> Position {
    names.split_whitespace().fold(position, |it, name| it.staffed(name, class))
}

fn owning(position: Position, names: &str) -> Position {
    names.split_whitespace().fold(position, Position::vacant)
}

#[test]
fn rally_the_masses_scores_4_for_six_influence_and_spends_none() {
    let play = holding("rally-the-masses").influence(Working, 6).turn(Working);

    play.assert_changes(&[(Working, "+4 VP")]);
}

#[test]
fn rally_the_masses_misses_with_the_sixth_still_in_state_benefits() {
    let position = holding("rally-the-masses").influence(Working, 5);

    assert_eq!(now(position.edit(|board| board[Working].benefits.goods[Influence] = 1)), 0);
}

fn three_unions() -> Position {
    let companies = "vegetable-farm hotel fashion-company clinic university";
    let position = staffing(holding("workers-unite"), Working, companies);
    position.union(Industry::Agriculture).union(Industry::Luxury).union(Industry::Healthcare)
}

#[test]
fn workers_unite_scores_8_for_a_fourth_union() {
    let mut play = three_unions().unemployed(Working, &[Skill::Education]).turn(Working);

    play.act(Action::AssignWorkers).answer(Answer::Industry(Industry::Education)).stop();

    assert_eq!(agenda_vp(play.answer(Answer::EndTurn)), 8);
}

#[test]
fn workers_unite_misses_when_a_union_is_short_of_workers() {
    assert_eq!(now(three_unions().union(Industry::Education).vacant("clinic")), 0);
}

fn push(third_proposer: Role) -> Position {
    let position = holding("working-class-push").bill(Working, "3B").bill(Working, "4A");
    position.bill(third_proposer, "5B")
}

#[test]
fn working_class_push_scores_10_as_soon_as_its_third_bill_passes() {
    let mut play = push(Working).bill(State, "7A").phase(Phase::Elections);

    play.vote_through(For).vote_through(For).decline_all().vote_through(For);

    assert_eq!((agenda_vp(&play), play.bills_waiting().as_str()), (10, "7A"));
}

#[test]
fn working_class_push_misses_when_the_third_is_a_rivals_or_passed_in_an_immediate_vote() {
    assert_eq!(agenda_vp(push(Middle).phase(Phase::Elections).play_on()), 0);

    let third = Bill { stance: stance("5B"), proposer: Working };
    let steps =
        [Task::OpenElection { bill: third, immediate: true }, Task::Begin(Phase::Elections)];
    let mut play = push(Working).run(Phase::Action, steps);
    assert_eq!(agenda_vp(play.play_on()), 0);
    assert_eq!(play.policies(), "1C 2B 3B 4A 5B 6B 7B");
}

/// Wages of 70 from the starting jobs, four times 30, and 25 from the Vegetable Farm and the Hotel.
fn well_paid() -> Position {
    let companies = "fish-farm stadium pharmaceutical-company medical-village vegetable-farm hotel";
    staffing(holding("the-surplus-value-is-ours"), Working, companies)
}

#[test]
fn the_surplus_value_is_ours_scores_8_for_wages_of_240() {
    assert_eq!(agenda_vp(&well_paid().phase(Phase::Production)), 8);
}

/// Wages of 235, and this Benefit besides.
fn five_short_with(id: &str) -> i32 {
    let position = well_paid().policies("2C").wage("hotel", L1).kept_by(Working, id);
    let steps = [Phase::Production, Phase::Scoring].map(Task::Begin);
    agenda_vp(position.run(Phase::Production, steps).answer(take(id)).play_on())
}

#[test]
fn the_surplus_value_is_ours_misses_at_235_and_counts_only_the_benefit_that_is_a_wage() {
    assert_eq!(five_short_with("rising-economic-inequality"), 0);
    assert_eq!(five_short_with("public-sector-union-negotiations"), 8);
}

#[test]
fn small_labor_force_scores_5_for_population_7() {
    assert_eq!(at_game_end(holding("small-labor-force").workers(Working, 23)), 5);
}

#[test]
fn small_labor_force_misses_at_population_8() {
    assert_eq!(at_game_end(holding("small-labor-force").workers(Working, 24)), 0);
}

fn full_storage() -> Position {
    Resource::STORED.into_iter().fold(holding("entrepreneur"), |it, r| it.storage(Middle, r, 8))
}

#[test]
fn entrepreneur_scores_8_for_storages_that_are_full_between_producing_and_eating() {
    let position = full_storage().storage(Middle, Food, 6).goods(Working, Food, 3);
    let mut play = position.phase(Phase::Production);

    assert_eq!((agenda_vp(play.play_on()), play.storage(Middle, Food)), (8, 5));
}

#[test]
fn entrepreneur_misses_when_one_unit_lies_in_goods_and_services() {
    for resource in Resource::STORED {
        assert_eq!(now(full_storage().storage(Middle, resource, 7).goods(Middle, resource, 1)), 0);
    }
}

const FAMILY_RUN: &str = "fast-food-restaurant jewelry-store pharmacy training-center pr-agency";

#[test]
fn successful_startup_scores_8_for_five_fully_operational_companies_in_round_3() {
    assert_eq!(now(staffing(holding("successful-startup"), Middle, FAMILY_RUN).round(3)), 8);
}

#[test]
fn successful_startup_misses_in_round_4_or_with_empty_employee_slots() {
    let five = staffing(holding("successful-startup"), Middle, FAMILY_RUN);

    assert_eq!(now(five.clone().round(4)), 0);
    assert_eq!(now(five.vacant("pharmacy")), 0);
}

fn grown() -> Position {
    let position = staffing(holding("growing-middle-class"), Middle, FAMILY_RUN);
    let position = staffing(position, Middle, "game-store clinic hotel fashion-company");
    staffing(position, Working, "convenience-store doctors-office game-store")
}

#[test]
fn growing_middle_class_scores_10_for_eight_full_companies_and_five_employers() {
    assert_eq!(now(grown()), 10);
}

#[test]
fn growing_middle_class_misses_by_an_employer_or_an_employee() {
    assert_eq!(now(grown().vacant("hotel")), 0);
    assert_eq!(now(grown().company("game-store", |it| it.employee = None)), 0);
}

#[test]
fn golden_compromise_scores_4_for_five_b_sections() {
    assert_eq!(now(holding("golden-compromise").policies("1B 3B 5B")), 4);
}

#[test]
fn golden_compromise_misses_by_any_one_policy() {
    for other in ["1A", "2C", "3A", "4A", "5C"] {
        assert_eq!(now(holding("golden-compromise").policies("1B 3B 5B").policies(other)), 0);
    }
}

#[test]
fn we_work_we_thrive_scores_5_whoever_else_is_unemployed() {
    assert_eq!(at_game_end(holding("we-work-we-thrive").unemployed(Working, &[Unskilled])), 5);
}

#[test]
fn we_work_we_thrive_misses_by_one_unemployed_worker() {
    assert_eq!(at_game_end(holding("we-work-we-thrive").unemployed(Middle, &[Unskilled])), 0);
}

/// Eleven Companies, of which only the Clinic is empty.
fn eleven() -> Position {
    let automated =
        "automated-grain-farm automated-dairy-farm electronics-manufacturer car-manufacturer";
    staffing(owning(holding("corporate-empire"), automated), Working, "hotel stadium academy")
}

#[test]
fn corporate_empire_scores_10_for_twelve_companies_with_one_empty_and_one_on_strike() {
    assert_eq!(now(eleven().staffed("hospital", Working).on_strike("hospital")), 10);
}

#[test]
fn corporate_empire_misses_with_eleven_or_with_two_empty() {
    assert_eq!(now(eleven().staffed("clinic", Working)), 0);
    assert_eq!(now(eleven().vacant("hospital")), 0);
}

#[test]
fn toward_a_neoliberal_state_scores_4_for_three_c_sections_as_round_2_opens() {
    let position = holding("toward-a-neoliberal-state").policies("2C");

    assert_eq!(agenda_vp(&position.phase(Phase::Preparation)), 4);
}

#[test]
fn toward_a_neoliberal_state_misses_in_round_1_and_does_not_count_policies_6_and_7() {
    let position = holding("toward-a-neoliberal-state");

    assert_eq!(now(position.clone().policies("2C")), 0);
    assert_eq!(now(position.policies("6C 7C").round(2)), 0);
}

/// Sells 8 Food and 6 Education for 135, and more besides.
fn exporting(card: Option<&str>, more: &[Answer]) -> i32 {
    let position = holding("export-tycoon").export("export-03").zone(Food, 4);
    let position =
        Resource::STORED.into_iter().fold(position, |it, r| it.storage(Capitalist, r, 8));
    let mut play = position.hand(Capitalist, &["global-food-crisis"]).turn(Capitalist);
    match card {
        Some(name) => play.play_card(name),
        None => play.act(Action::Export),
    };
    play.answers([printed(8, Food, 95), printed(6, Education, 40)]).answers(more.iter().copied());
    agenda_vp(play.stop().answer(Answer::EndTurn))
}

#[test]
fn export_tycoon_scores_8_for_240_from_one_action_with_any_extra_that_a_card_adds() {
    let more = [printed(4, Food, 50), printed(7, Health, 35), printed(3, Luxury, 20)];
    assert_eq!(exporting(None, &more), 8);

    let extra = export(4, Food, 60, SaleKind::Extra);
    let more = [extra, printed(3, Health, 15), printed(5, Luxury, 30)];
    assert_eq!(exporting(Some("global-food-crisis"), &more), 8);
}

#[test]
fn export_tycoon_misses_at_235() {
    let more = [printed(4, Food, 50), printed(7, Health, 35), printed(2, Education, 15)];
    assert_eq!(exporting(None, &more), 0);
}

const SECONDS: [&str; 5] = ["fish-farm", "hotel", "hospital", "academy", "tv-station"];

fn diversified_but_for(missing: &str) -> Position {
    let others = SECONDS.into_iter().filter(|&name| name != missing);
    others.fold(holding("diversified-portfolio").vacant("radio-station"), Position::vacant)
}

#[test]
fn diversified_portfolio_scores_8_for_two_companies_in_every_industry_staffed_or_not() {
    assert_eq!(at_game_end(diversified_but_for("")), 8);
}

#[test]
fn diversified_portfolio_misses_by_one_company_in_any_industry() {
    assert_eq!(SECONDS.map(|name| at_game_end(diversified_but_for(name))), [0; 5]);
}

fn venture(revenue: i32) -> i32 {
    let position = holding("venture-capitalist").round(5).capital(300).money(Capitalist, revenue);
    let steps = [Phase::Scoring, Phase::GameEnd].map(Task::Begin);
    agenda_vp(&position.loans(Capitalist, 1).run(Phase::Scoring, steps))
}

#[test]
fn venture_capitalist_scores_5_for_320_with_the_last_revenue_and_despite_a_loan() {
    assert_eq!(venture(20), 5);
    assert_eq!(at_game_end(holding("venture-capitalist").capital(320)), 5);
}

#[test]
fn venture_capitalist_misses_at_319() {
    assert_eq!(venture(19), 0);
}

fn events_answered(count: u32) -> Position {
    holding("leviathan").edit(|board| board.expansion.records.events_answered = count)
}

#[test]
fn leviathan_scores_8_for_a_tenth_event_whether_or_not_the_class_keeps_it() {
    for answer in [Answer::Accept, Answer::Skip] {
        let mut play = events_answered(9).answering("tax-returns");

        assert_eq!(agenda_vp(play.name(Working).answer(answer).answer(Answer::EndTurn)), 8);
    }
}

#[test]
fn leviathan_misses_when_the_ninth_is_answered_twice_or_the_tenth_not_at_all() {
    let mut twice =
        events_answered(8).events(&["tax-returns"]).playing(State, "immediate-response");
    twice.name(Working).skip().name(Middle).skip().answer(Answer::EndTurn);
    assert_eq!(agenda_vp(&twice), 0);

    assert_eq!(agenda_vp(&events_answered(9).events(&["hurricane"]).phase(Phase::Scoring)), 0);
}

#[test]
fn strong_welfare_state_scores_10_for_150_under_4a_and_5a_despite_a_loan() {
    let position = holding("strong-welfare-state").policies("4A 5A").loans(State, 1);

    assert_eq!(now(position.money(State, 150)), 10);
}

#[test]
fn strong_welfare_state_misses_by_a_vardis_or_a_policy() {
    for (sections, treasury) in [("4A 5A", 149), ("4A 5B", 150), ("4B 5A", 150)] {
        assert_eq!(
            now(holding("strong-welfare-state").policies(sections).money(State, treasury)),
            0
        );
    }
}

fn six_public() -> Position {
    let more = "national-public-broadcasting public-hospital public-university regional-tv-station";
    staffing(holding("state-led-economy"), Working, more)
}

#[test]
fn state_led_economy_scores_8_for_six_operational_public_companies_under_1a() {
    assert_eq!(now(six_public().policies("1A")), 8);
}

#[test]
fn state_led_economy_misses_under_1b_or_with_one_of_the_six_empty() {
    assert_eq!(now(six_public().policies("1B")), 0);
    assert_eq!(now(six_public().policies("1A").vacant("public-hospital")), 0);
}

/// The card wants the starting sections.
fn planned() -> Position {
    holding("according-to-plan").with_political_agenda("agenda-02")
}

#[test]
fn according_to_plan_scores_5_on_top_of_four_matches() {
    let play = planned().policies("5B").phase(Phase::Scoring);

    assert_eq!((agenda_vp(&play), play.vp(State)), (5, 5 + 4 + 2 + 2));
}

#[test]
fn according_to_plan_misses_with_three_matches_or_outside_the_scoring_phase() {
    assert_eq!(agenda_vp(&planned().policies("4A 5B").phase(Phase::Scoring)), 0);
    assert_eq!(now(planned()), 0);
}

#[test]
fn expert_budgeter_scores_4_for_a_game_without_a_loan() {
    assert_eq!(at_game_end(holding("expert-budgeter")), 4);
}

#[test]
fn expert_budgeter_misses_after_one_loan_even_if_it_is_repaid_at_once() {
    // Wages of 60 force a Loan, which taxes and Check IMF then clear.
    let steps =
        [Task::Produce(State), Task::PayTaxes { role: Capitalist, wages_under: Section::B }];
    let steps = steps.into_iter().chain([Task::CheckImf, Task::Begin(Phase::GameEnd)]);

    let play = holding("expert-budgeter").money(State, 59).run(Phase::Production, steps);

    assert_eq!((agenda_vp(&play), play.loans(State)), (0, 0));
}
