//! The Capitalist Class's cards about Companies.

use super::*;
use Skill::{Healthcare, Media};

const GRAIN_FARM: &str = "automated-grain-farm";

/// Companies costing 15, 8, 25 and 45.
fn market() -> Position {
    Position::new(4).market(Capitalist, &["hotel", "radio-station", GRAIN_FARM, "car-manufacturer"])
}

#[test]
fn business_expansion_builds_twice_and_only_then_deals_two_companies() {
    let position = market().unemployed(Working, &[Unskilled; 3]);
    let mut play = position.playing(Capitalist, "business-expansion");

    play.answers([pick("hotel"), wage("hotel", L3), staff("hotel", Working)]);
    play.assert_offers(["radio-station", GRAIN_FARM, "car-manufacturer"].map(pick));
    play.answer(pick(GRAIN_FARM));

    play.assert_changes(&[(Capitalist, "-40V")]);
    assert_eq!(play.board().company_count(Capitalist), 6);
    assert_eq!(play.board()[Capitalist].market.len(), 4);
}

#[test]
fn business_expansion_offers_only_a_first_company_that_leaves_enough_for_a_second() {
    let play = market().money(Capitalist, 45).playing(Capitalist, "business-expansion");

    play.assert_offers(["hotel", "radio-station", GRAIN_FARM].map(pick));
}

#[test]
fn business_expansion_needs_two_companies_two_spaces_and_the_money_for_both() {
    let extra = ["stadium", "hospital", "academy", "university", "fish-farm", "tv-station"];
    let ten = extra.into_iter().fold(market(), Position::vacant);
    assert_eq!(ten.obstacle(Capitalist, "business-expansion"), None);

    let one_on_sale = market().market(Capitalist, &["hotel"]);
    for position in [ten.vacant("lobbying-firm"), one_on_sale, market().money(Capitalist, 22)] {
        assert_eq!(position.obstacle(Capitalist, "business-expansion"), Some(Reason::CannotFinish));
    }
}

#[test]
fn industrialization_splits_the_cost_of_a_farm_or_luxury_company_with_the_state() {
    let mut play = market().policies("1B").playing(Capitalist, "industrialization");
    play.assert_offers(["hotel", GRAIN_FARM, "car-manufacturer"].map(pick));

    play.answers([pick("hotel"), wage("hotel", L2)]);

    play.assert_changes(&[(Capitalist, "-8V, +1 Legitimacy"), (State, "-7V")]);
}

#[test]
fn investment_opportunities_builds_from_the_market_for_10_less_and_no_less_than_nothing() {
    let mut play = market().playing(Capitalist, "investment-opportunities");
    play.opt_for("Market");

    play.clone().answer(pick(GRAIN_FARM)).assert_changes(&[(Capitalist, "-15V")]);
    play.answers([pick("radio-station"), wage("radio-station", L2)]).assert_changes(&[]);
    assert_eq!(play.board()[Capitalist].market.len(), 3);
}

#[test]
fn investment_opportunities_builds_from_the_deck_for_10_more() {
    let mut play = market().playing(Capitalist, "investment-opportunities");

    play.opt_for("deck");
    assert_eq!(play.decision().answers.len(), 28 - 4 - 4);
    play.answer(pick("electronics-manufacturer")).assert_changes(&[(Capitalist, "-35V")]);

    assert_eq!(play.board()[Capitalist].market, play.before[Capitalist].market);
    assert_eq!(play.game.secrets.companies[Capitalist].pile.len(), 19);
}

#[test]
fn searching_the_company_deck_tells_nobody_its_order() {
    let reversed = market().secretly(|secrets| secrets.companies[Capitalist].pile.reverse());
    let [one, other] = [market(), reversed].map(|position| {
        let mut play = position.playing(Capitalist, "investment-opportunities");
        play.opt_for("deck");
        [None, Some(Capitalist)].map(|viewer| play.game.view(viewer))
    });

    assert_eq!(one, other);
    assert_eq!(one[1].decision(), other[1].decision());
}

#[test]
fn competitive_wages_moves_a_public_crew_into_a_like_company_at_the_top_wage() {
    let position = Position::new(4).vacant("medical-village").on_strike("university-hospital");

    let play = position.playing(Capitalist, "competitive-wages");

    play.assert_changes(&[]);
    assert_eq!(play.crew("medical-village", Working), [Healthcare, Unskilled, Unskilled]);
    assert_eq!(play.company("medical-village").wage, L3);
    let emptied = play.company("university-hospital");
    assert_eq!((emptied.staff, emptied.strike), (None, false));
}

#[test]
fn faq_competitive_wages_commits_the_workers_it_moves() {
    let mut play = Position::new(2).playing(Capitalist, "competitive-wages");
    play.assert_offers(["college", "clinic"].map(pick));

    assert!(play.answer(pick("clinic")).is_committed("clinic"));
}

#[test]
fn competitive_wages_needs_an_empty_match_in_industry_and_size_and_a_free_crew() {
    let positions = [
        Position::new(4),
        Position::new(4).vacant("stadium"),
        Position::new(4).staffed("medical-village", Middle),
        Position::new(4).vacant("medical-village").committed("university-hospital"),
    ];
    for position in positions {
        assert_eq!(position.obstacle(Capitalist, "competitive-wages"), Some(Reason::NoCompany));
    }
}

#[test]
fn exit_strategy_sells_for_double_a_company_without_machinery_or_committed_workers() {
    let position =
        Position::new(4).machinery("shopping-mall").committed("college").vacant(GRAIN_FARM);
    let mut play = position.playing(Capitalist, "exit-strategy");
    play.assert_offers(["supermarket", "clinic"].map(pick));

    play.answer(pick("supermarket")).assert_changes(&[(Capitalist, "+32V")]);

    assert_eq!(play.unemployed(Working), [Unskilled, Skill::Agriculture]);
}

#[test]
fn faq_exit_strategy_sells_a_company_on_strike() {
    let mut play = Position::new(4).on_strike("college").playing(Capitalist, "exit-strategy");

    play.answer(pick("college")).assert_changes(&[(Capitalist, "+32V")]);

    assert_eq!(play.board().strike_tokens_left(), 7);
}

#[test]
fn extra_shift_produces_with_machinery_and_overflows_into_the_free_trade_zone() {
    let position = Position::new(4)
        .machinery("shopping-mall")
        .storage(Capitalist, Luxury, 7)
        .on_strike("college")
        .vacant(GRAIN_FARM);
    let mut play = position.playing(Capitalist, "extra-shift");
    play.assert_offers(["supermarket", "shopping-mall"].map(pick));

    play.answer(pick("shopping-mall")).assert_changes(&[
        (Middle, "+20V"),
        (Capitalist, "-20V, +5 stored Luxury, +3 Luxury in the Zone"),
    ]);
    assert!(!play.is_committed("shopping-mall"));
}

#[test]
fn faq_extra_shift_cannot_borrow_for_the_wage() {
    let with = |capital| Position::new(4).money(Capitalist, 10).capital(capital);

    assert_eq!(with(9).obstacle(Capitalist, "extra-shift"), needs_money(20, 19));
    assert_eq!(with(10).obstacle(Capitalist, "extra-shift"), None);
}

#[test]
fn foreign_recruitment_staffs_a_company_from_the_supply_for_10() {
    for class in Role::WITH_WORKERS {
        let mut play = Position::new(4).playing(Capitalist, "foreign-recruitment");

        play.answer(staff("clinic", class));

        play.assert_changes(&[(Capitalist, "-10V"), (class, "+2 Workers")]);
        assert_eq!(play.crew("clinic", class), [Healthcare, Unskilled]);
    }
}

#[test]
fn faq_foreign_recruitment_commits_the_new_workers() {
    let mut play = Position::new(2).playing(Capitalist, "foreign-recruitment");
    play.assert_offers([staff("college", Working), staff("clinic", Working)]);

    assert!(play.answer(staff("clinic", Working)).is_committed("clinic"));
}

#[test]
fn foreign_recruitment_lets_the_class_pick_a_colour_when_its_unskilled_have_run_out() {
    let position = Position::new(4).unemployed(Working, &[Unskilled; 23 - 4]);
    let mut play = position.playing(Capitalist, "foreign-recruitment");

    play.answer(staff("clinic", Working)).answer_as(Working, Answer::Skill(Media));

    assert_eq!(play.crew("clinic", Working), [Healthcare, Media]);
}

#[test]
fn foreign_recruitment_needs_an_empty_company_and_its_skill_in_the_supply() {
    let no_doctors = Role::WITH_WORKERS
        .into_iter()
        .fold(Position::new(4), |it, class| it.unemployed(class, &[Healthcare; 4]));
    for position in [no_doctors, Position::new(4).staffed("clinic", Working)] {
        assert_eq!(position.obstacle(Capitalist, "foreign-recruitment"), Some(Reason::NoCompany));
    }
}

#[test]
fn technological_progress_sells_one_token_for_20_or_two_for_45() {
    let position = Position::new(4).machinery("college").vacant("hotel").vacant(GRAIN_FARM);
    let mut play = position.playing(Capitalist, "technological-progress");

    let mut one = play.clone();
    one.opt_for("1 Machinery").assert_offers(["supermarket", "shopping-mall", "clinic"].map(pick));
    one.answer(pick("supermarket")).assert_changes(&[(Capitalist, "-20V")]);
    assert_eq!(one.company("supermarket").output(), 4 + 1);

    play.opt_for("2 Machinery").answers(["clinic", "shopping-mall"].map(pick));
    play.assert_changes(&[(Capitalist, "-45V")]);
    assert!(play.company("clinic").machinery && play.company("shopping-mall").machinery);
}

#[test]
fn technological_progress_loses_a_token_that_has_nowhere_to_go() {
    let fitted = ["supermarket", "shopping-mall", "college"];
    let position = fitted.into_iter().fold(Position::new(4), Position::machinery);
    let mut play = position.playing(Capitalist, "technological-progress");

    play.opt_for("2 Machinery").assert_changes(&[(Capitalist, "-45V")]);

    assert_eq!(play.board().machinery_tokens_left(), 2);
}

#[test]
fn technological_progress_cannot_sell_two_tokens_when_one_is_left() {
    let fitted = ["supermarket", "shopping-mall", "stadium", "fish-farm", "university"];
    let position = fitted.into_iter().fold(Position::new(4), Position::machinery);
    let mut play = position.playing(Capitalist, "technological-progress");

    play.answer(pick("clinic")).assert_changes(&[(Capitalist, "-20V")]);
}

fn jobless() -> Position {
    Position::new(4)
        .unemployed(Working, &[Healthcare, Unskilled, Media])
        .unemployed(Middle, &[Healthcare, Media])
}

#[test]
fn unemployment_initiative_program_staffs_one_company_for_5_a_worker() {
    let mut play = jobless().playing(Capitalist, "unemployment-initiative-program");
    let stand_in = staff_with("clinic", Middle, &[Healthcare, Media]);
    play.assert_offers([staff("clinic", Working), stand_in]);

    play.answer(stand_in).assert_changes(&[(Capitalist, "+10V, +1 Legitimacy"), (State, "-10V")]);
}

#[test]
fn faq_unemployment_initiative_program_commits_a_whole_crew_of_one_class() {
    let name = "unemployment-initiative-program";
    let mut play = jobless().playing(Capitalist, name);
    assert!(play.answer(staff("clinic", Working)).is_committed("clinic"));

    let split =
        Position::new(4).unemployed(Working, &[Healthcare]).unemployed(Middle, &[Unskilled]);
    assert_eq!(split.obstacle(Capitalist, name), Some(Reason::NoCrew));
}
