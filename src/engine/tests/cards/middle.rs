//! The cards that only the Middle Class holds.

use super::*;
use Skill::{Healthcare, Media};

/// Three Companies with employees: one free, one committed and one on Strike.
fn three_employees() -> Position {
    Position::new(4)
        .policies("1B")
        .staffed("doctors-office", Working)
        .staffed("convenience-store", Working)
        .committed("convenience-store")
        .staffed("game-store", Middle)
        .staffed("game-store", Working)
        .on_strike("game-store")
        .staffed("pharmacy", Middle)
}

#[test]
fn employment_subsidy_pays_5_per_employee_and_then_allows_an_extra_shift() {
    let mut play = three_employees().money(Middle, 0).playing(Middle, "employment-subsidy");
    play.assert_offers([pick("doctors-office"), pick("game-store"), Answer::Skip]);

    play.answer(pick("doctors-office")).assert_changes(&[
        (Working, "+8V"),
        (Middle, "+7V, +4 stored Health, +1 Legitimacy"),
        (State, "-15V"),
    ]);
    assert!(play.is_committed("doctors-office"));
}

#[test]
fn employment_subsidy_leaves_a_striking_employee_out_of_the_shift() {
    let position = three_employees().vacant("convenience-store");
    let mut play = position.playing(Middle, "employment-subsidy");

    play.answer(pick("game-store"));

    play.assert_changes(&[(Middle, "+10V, +2 stored Luxury"), (State, "-10V")]);
}

#[test]
fn employment_subsidy_needs_an_employee() {
    let position = Position::new(4).policies("1B");

    assert_eq!(position.obstacle(Middle, "employment-subsidy"), Some(Reason::NoEffect));
}

#[test]
fn export_subsidy_adds_5_from_the_state_to_each_transaction() {
    let position = Position::new(4).policies("1B").export("export-01");
    assert_eq!(position.obstacle(Middle, "export-subsidy"), Some(Reason::NothingToExport));

    let stocked = position.storage(Middle, Food, 2).storage(Middle, Health, 3);
    let mut play = stocked.playing(Middle, "export-subsidy");
    play.answers([printed(2, Food, 20), printed(3, Health, 25)]).assert_changes(&[
        (Middle, "+55V, +2 VP, -2 stored Food, -3 stored Health, +1 Legitimacy"),
        (State, "-10V"),
    ]);
}

#[test]
fn foreign_market_insight_keeps_one_of_two_export_cards_and_doubles_its_transactions() {
    let position = Position::new(4).export("export-01").next_exports(&["export-02"]);
    let [old, new] = ["export-01", "export-02"].map(|id| Export::find(id).unwrap());
    let mut play = position.storage(Middle, Food, 7).playing(Middle, "foreign-market-insight");
    play.assert_offers([old, new].map(Answer::Export));

    let mut idle = play.clone();
    idle.answer(Answer::Export(new)).skip().assert_changes(&[]);
    assert_eq!(idle.board().export, new);

    let again = export(2, Food, 20, SaleKind::Repeated);
    play.answers([Answer::Export(old), printed(2, Food, 20), again]);
    play.assert_changes(&[(Middle, "+40V, +2 VP, -4 stored Food")]);
}

/// The Game Store costs 12 and the PR Agency 20, and an unemployed Worker can run the first.
fn shopping() -> Position {
    Position::new(4)
        .market(Middle, &["game-store", "pr-agency"])
        .unemployed(Middle, &[Skill::Luxury])
        .committed("shopping-mall")
}

#[test]
fn growing_business_adds_a_storage_tile_and_takes_4_off_a_company_for_it() {
    for (tile, cost) in [(Luxury, "-8V"), (Food, "-12V")] {
        let mut play = shopping().playing(Middle, "growing-business");

        play.answers([Answer::Resource(tile), pick("game-store"), wage("game-store", L2)]);

        play.assert_changes(&[(Middle, cost)]);
        assert!(play.is_committed("game-store"));
    }
}

#[test]
fn growing_business_adds_the_printed_size_of_one_tile_per_resource_without_building() {
    let position = shopping().edit(|board| board[Middle].storage_tiles[Health] = true);
    let play = position.playing(Middle, "growing-business");
    play.assert_offers([Food, Luxury, Education].map(Answer::Resource));

    for (tile, capacity) in [(Food, 8 + 8), (Luxury, 8 + 12)] {
        let mut play = play.clone();
        play.answer(Answer::Resource(tile)).skip().assert_changes(&[]);
        assert_eq!(play.board().capacity(Store::Storage(Middle), tile), Some(capacity));
    }
}

#[test]
fn growing_business_still_gives_its_discount_when_the_tiles_have_run_out() {
    let position = shopping().edit(|board| {
        Resource::STORED.into_iter().for_each(|it| board[Capitalist].storage_tiles[it] = true);
        [Food, Health].into_iter().for_each(|it| board[Middle].storage_tiles[it] = true);
    });
    let mut play = position.playing(Middle, "growing-business");

    play.answers([Answer::Resource(Luxury), wage("game-store", L2)]);

    play.assert_changes(&[(Middle, "-8V")]);
    assert!(!play.board()[Middle].storage_tiles[Luxury]);
}

#[test]
fn investment_opportunities_builds_from_the_market_for_8_less() {
    let mut play = shopping().playing(Middle, "investment-opportunities");

    play.opt_for("Market").answer(wage("game-store", L2)).assert_changes(&[(Middle, "-4V")]);

    assert_eq!(play.board()[Middle].market, [company("pr-agency")]);
}

#[test]
fn investment_opportunities_builds_from_the_deck_for_8_more() {
    let mut play = shopping().playing(Middle, "investment-opportunities");

    play.opt_for("deck");
    assert!(!play.offers(pick("game-store")));
    play.answers([pick("electronics-store"), wage("electronics-store", L2)]);

    play.assert_changes(&[(Middle, "-28V")]);
    assert_eq!(play.crew("electronics-store", Middle), [Skill::Luxury]);
    assert_eq!(play.board()[Middle].market, play.before[Middle].market);
}

#[test]
fn land_of_opportunity_builds_at_full_cost_with_one_new_skilled_worker() {
    let mut play = shopping().playing(Middle, "land-of-opportunity");

    play.answers([pick("pr-agency"), Answer::Worker(idle(Skill::Luxury))]);

    play.assert_changes(&[(Middle, "-20V, +1 Worker")]);
    assert_eq!(play.crew("pr-agency", Middle), [Media, Skill::Luxury]);
    assert!(play.is_committed("pr-agency"));
}

#[test]
fn land_of_opportunity_may_put_the_newcomer_in_the_unskilled_slot() {
    let position = Position::new(4).market(Middle, &["pr-agency"]).unemployed(Middle, &[Media]);
    let mut play = position.playing(Middle, "land-of-opportunity");

    play.answer(Answer::Worker(idle(Media)));
    let newcomer = |skill| Answer::Worker(Worker { post: Post::Supply, skill });
    play.assert_offers(Skill::SKILLED.map(newcomer));

    play.answer(newcomer(Healthcare)).assert_changes(&[(Middle, "-20V, +1 Worker")]);
}

#[test]
fn small_business_grant_makes_the_state_pay_the_whole_price() {
    let position = shopping().policies("1B").money(Middle, 0).money(State, 2);
    let mut play = position.playing(Middle, "small-business-grant");

    play.answer(wage("game-store", L3));

    play.assert_changes(&[(Middle, "+1 Legitimacy"), (State, "+38V, +1 Loan")]);
    assert_eq!(play.company("game-store").owner, Middle);
}

#[test]
fn a_building_card_cannot_be_played_without_a_company_to_build() {
    let position = Position::new(4).policies("1B").market(Middle, &[]);
    for name in ["small-business-grant", "land-of-opportunity"] {
        assert_eq!(position.obstacle(Middle, name), Some(Reason::EmptyMarket));
    }
}

#[test]
fn new_theme_park_sells_a_step_of_prosperity_for_6_per_population() {
    let position = Position::new(4).workers(Middle, 15).prosperity(Middle, 3);

    let play = position.playing(Middle, "new-theme-park");

    play.assert_changes(&[(Middle, "-30V, +1 Prosperity, +4 VP")]);
    assert_eq!(position.money(Middle, 29).obstacle(Middle, "new-theme-park"), needs_money(30, 29));
}

#[test]
fn faq_new_theme_park_scores_the_top_of_the_track_again() {
    let play = Position::new(4).prosperity(Middle, 10).playing(Middle, "new-theme-park");

    play.assert_changes(&[(Middle, "-18V, +7 VP")]);
}

/// Four empty employee slots, of which the Medical Laboratory's asks for a skill.
fn hiring() -> Position {
    Position::new(4)
        .staffed("game-store", Middle)
        .staffed("medical-laboratory", Middle)
        .unemployed(Working, &[Unskilled, Unskilled, Unskilled, Media])
}

fn employ(names: [&str; 3]) -> [Answer; 3] {
    names.map(|name| staff(name, Working))
}

#[test]
fn specialization_gives_the_working_class_a_worker_and_hires_up_to_three() {
    let mut play = hiring().playing(Middle, "specialization");

    play.answer_as(Middle, Answer::Skill(Healthcare));
    play.clone().skip().assert_changes(&[(Working, "+1 Worker")]);

    play.answers(employ(["medical-laboratory", "game-store", "doctors-office"]));
    play.assert_changes(&[(Working, "+1 Worker")]);
    assert_eq!(play.unemployed(Working), [Unskilled, Media]);
}

#[test]
fn unemployment_initiative_program_pays_5_for_each_of_up_to_three_employees() {
    let position = hiring().unemployed(Working, &[Healthcare]);
    let mut play = position.playing(Middle, "unemployment-initiative-program");
    assert!(!play.offers(staff_with("game-store", Working, &[Media])));

    play.answers(employ(["convenience-store", "game-store", "doctors-office"]));

    play.assert_changes(&[(Middle, "+15V, +1 Legitimacy"), (State, "-15V")]);
}

#[test]
fn faq_an_employee_hired_by_a_card_is_committed_and_the_owner_is_not() {
    let mut specialization = hiring().playing(Middle, "specialization");
    specialization.answer(Answer::Skill(Media));

    for mut play in [specialization, hiring().playing(Middle, "unemployment-initiative-program")] {
        play.answer(staff("game-store", Working)).done();

        let committed = play.company("game-store").everyone().map(|staff| staff.committed);
        itertools::assert_equal(committed, [false, true]);
    }
}

#[test]
fn supplemental_income_program_pays_2_per_worker_employed_by_others() {
    let name = "supplemental-income-program";
    let mut play = Position::new(4).playing(Middle, name);
    play.answers([Answer::Resource(Health), buy(1, Seller::Middle)]).done().assert_changes(&[
        (Middle, "+10V, +1 Health, -1 stored Health, +1 Legitimacy"),
        (State, "-10V"),
    ]);

    let four = Position::new(4).vacant("technical-university").staffed("clinic", Middle);
    four.playing(Middle, name).skip().assert_changes(&[(Middle, "+8V"), (State, "-8V")]);
}
