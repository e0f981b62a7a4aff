//! The State's cards, apart from those about Bills and Events.

use super::*;
use crate::engine::phases::Task;
use Skill::Media;

const BROADCASTER: &str = "national-public-broadcasting";

fn four() -> Position {
    Position::new(4)
}

#[test]
fn agenda_setting_and_foreign_financial_assistance_count_the_sections_in_force() {
    // The card wants 1C 2B 3B 4B 5A, and a Bill for 3B does not count.
    let position = four().with_political_agenda("agenda-04").bill(State, "3B");

    position.playing(State, "agenda-setting").assert_changes(&[(State, "+3 Influence")]);
    position.playing(State, "foreign-financial-assistance").assert_changes(&[(State, "+30V")]);
}

#[test]
fn allowances_and_subsidies_provides_20_for_a_legitimacy_token() {
    let name = "allowances-and-subsidies";
    for class in Role::CLASSES {
        let mut play = four().playing(State, name);

        play.name(class);

        play.assert_changes(&[(State, "-20V"), (class, "+20V waiting, +1 Legitimacy, +1 token")]);
    }
    assert_eq!(four().money(State, 19).obstacle(State, name), needs_money(20, 19));
}

#[test]
fn business_grants_provides_5_for_every_capitalist_company() {
    let position = four().policies("1B").vacant("car-manufacturer");

    let play = position.playing(State, "business-grants");

    play.assert_changes(&[(State, "-25V"), (Capitalist, "+25V waiting, +1 Legitimacy")]);
    assert_eq!(position.money(State, 24).obstacle(State, "business-grants"), needs_money(25, 24));
}

#[test]
fn construction_boom_and_growth_in_tourism_pay_three_roles_15_from_the_supply() {
    for (name, class) in [("construction-boom", Working), ("growth-in-tourism", Middle)] {
        let gain = "+15V, +1 Legitimacy";

        let play = four().playing(State, name);

        play.assert_changes(&[(State, "+15V"), (class, gain), (Capitalist, gain)]);
    }
}

#[test]
fn employment_support_scheme_gives_two_classes_15_at_once() {
    let (name, gain) = ("employment-support-scheme", "+15V, +1 Legitimacy");

    four().playing(State, name).assert_changes(&[(State, "-30V"), (Working, gain), (Middle, gain)]);
    assert_eq!(four().money(State, 29).obstacle(State, name), needs_money(30, 29));
}

#[test]
fn denial_of_free_speech_takes_influence_from_the_media_and_two_classes() {
    let mut play = four().influence(Middle, 0).playing(State, "denial-of-free-speech");
    play.assert_offers([0, 1, 2].map(Answer::Amount));

    play.amount(2).name(Working).assert_offers([Middle, Capitalist].map(Answer::Role));

    play.name(Middle).assert_changes(&[
        (State, "+3 Influence, -2 Media Influence"),
        (Working, "-1 Influence, -1 Legitimacy"),
        (Middle, "-1 Legitimacy"),
    ]);
}

#[test]
fn faq_denial_of_free_speech_needs_legitimacy_to_lose() {
    let obstacle = |tracks| four().legitimacy(tracks).obstacle(State, "denial-of-free-speech");

    assert_eq!(obstacle([1, 1, 5]), Some(Reason::NoLegitimacyToLose));
    assert_eq!(obstacle([1, 2, 2]), None);
}

#[test]
fn higher_vat_collects_15_from_each_class_and_costs_any_two_tracks() {
    let position = four().legitimacy([2, 5, 6]).money(Working, 10).money(Capitalist, 5).capital(20);
    let mut play = position.playing(State, "higher-vat");

    play.name(Middle).name(Capitalist).assert_changes(&[
        (State, "+45V"),
        (Working, "+35V, +1 Loan"),
        (Middle, "-15V, -1 Legitimacy"),
        (Capitalist, "-5V, -10 Capital, -1 Legitimacy"),
    ]);
}

#[test]
fn faq_higher_vat_needs_legitimacy_to_lose() {
    let position = four().legitimacy([1, 5, 1]);
    assert_eq!(position.obstacle(State, "higher-vat"), Some(Reason::NoLegitimacyToLose));

    assert_eq!(four().legitimacy([1, 5, 2]).playing(State, "higher-vat").legitimacy(), [1, 4, 1]);
}

#[test]
fn foreign_investment_program_trades_two_personal_influence_for_40() {
    let name = "foreign-investment-program";

    four()
        .influence(State, 5)
        .playing(State, name)
        .assert_changes(&[(State, "+40V, -2 Influence")]);
    assert!(matches!(four().obstacle(State, name), Some(Reason::NeedsResource { has: 1, .. })));
}

#[test]
fn foreign_students_and_medical_tourism_export_up_to_eight_at_the_states_own_price() {
    for (name, resource, policy) in
        [("medical-tourism", Health, 4), ("foreign-students", Education, 5)]
    {
        for (section, earned) in [("A", ""), ("B", "+40V"), ("C", "+80V")] {
            let position = four().policies(&format!("1B {policy}{section}"));
            let mut play = position.storage(State, resource, 9).playing(State, name);
            play.assert_offers((1..=8).map(Answer::Amount));

            play.amount(8);
            play.assert_changes(&[(State, earned), (State, &format!("-8 stored {resource:?}"))]);
        }
    }
}

#[test]
fn geopolitical_support_pays_by_foreign_trade() {
    for (section, gain) in [("6A", "+15V"), ("6B", "+30V"), ("6C", "+45V")] {
        let play = four().policies(section).playing(State, "geopolitical-support");

        play.assert_changes(&[(State, gain)]);
    }
}

#[test]
fn quantitative_easing_pays_more_to_a_state_in_debt() {
    for (loans, gain) in [(0, "+25V"), (1, "+35V"), (2, "+35V")] {
        let play = four().loans(State, loans).playing(State, "quantitative-easing");

        play.assert_changes(&[(State, gain)]);
    }
}

#[test]
fn healthcare_and_literacy_programs_provide_a_unit_per_population_for_a_token() {
    for (name, resource) in [("healthcare-program", Health), ("literacy-program", Education)] {
        for class in Role::WITH_WORKERS {
            let position = four().policies("4A 5B").storage(Capitalist, resource, 1);
            let mut play = position.workers(class, 12).playing(State, name);
            play.assert_offers([Working, Middle].map(Answer::Role));

            play.name(class).answer(buy(4, Seller::State)).assert_changes(&[
                (State, &format!("-4 stored {resource:?}")),
                (class, &format!("+4 {resource:?} waiting, +1 Legitimacy, +1 token")),
            ]);
        }
    }
}

#[test]
fn healthcare_program_buys_what_it_lacks_but_not_from_the_class_it_is_for() {
    let position = four().storage(State, Health, 2);
    let mut play = position.playing(State, "healthcare-program");

    play.answer(buy(2, Seller::State)).assert_changes(&[
        (State, "-8V, -2 stored Health"),
        (Middle, "+8V, -1 stored Health"),
        (Working, "+3 Health waiting, +1 Legitimacy, +1 token"),
    ]);
    let poor = position.money(State, 7);
    assert_eq!(poor.obstacle(State, "healthcare-program"), Some(Reason::CannotProvide));
}

#[test]
fn step_for_representation_provides_two_cubes_and_an_influence_for_2_legitimacy() {
    for class in Role::CLASSES {
        four().playing(State, "step-for-representation").name(class).assert_changes(&[
            (State, "-1 Influence"),
            (class, "+2 cubes waiting, +1 Influence waiting, +2 Legitimacy"),
        ]);
    }
    let play = four().bag([24, 23, 8]).playing(State, "step-for-representation");
    play.assert_offers([Middle, Capitalist].map(Answer::Role));
}

#[test]
fn faq_step_for_representation_cannot_use_media_influence() {
    let obstacle = four().influence(State, 0).obstacle(State, "step-for-representation");

    assert!(matches!(obstacle, Some(Reason::NeedsResource { store: Store::Goods(State), .. })));
}

#[test]
fn supplemental_income_program_provides_1_per_employed_worker_with_legitimacy_per_ten() {
    let position =
        four().staffed("clinic", Working).union(Industry::Healthcare).workers(Middle, 12);
    let mut play = position.playing(State, "supplemental-income-program");

    play.clone().name(Middle).assert_changes(&[(State, "-7V"), (Middle, "+7V waiting")]);
    play.name(Working).assert_changes(&[(State, "-10V"), (Working, "+10V waiting, +1 Legitimacy")]);
}

#[test]
fn public_sector_overtime_produces_for_a_wage_that_the_state_can_afford() {
    let name = "public-sector-overtime";
    let mut play = four().staffed(BROADCASTER, Middle).playing(State, name);

    play.answer(pick(BROADCASTER));

    play.assert_changes(&[(State, "-30V, +4 Media Influence"), (Middle, "+30V")]);
    assert_eq!(four().money(State, 29).obstacle(State, name), needs_money(30, 29));
}

#[test]
fn unemployment_initiative_program_staffs_an_open_public_company_for_nothing() {
    let name = "unemployment-initiative-program";
    let short = four().unemployed(Middle, &[Media, Unskilled]);
    assert_eq!(short.obstacle(State, name), Some(Reason::NoCrew));

    let play = short.unemployed(Middle, &[Unskilled]).playing(State, name);

    play.assert_changes(&[]);
    assert_eq!(play.crew(BROADCASTER, Middle), [Media, Unskilled, Unskilled]);
}

#[test]
fn faq_unemployment_initiative_program_commits_the_crew() {
    let position = four().unemployed(Working, &[Media, Unskilled, Unskilled]);

    assert!(position.playing(State, "unemployment-initiative-program").is_committed(BROADCASTER));
}

#[test]
fn nationalization_pays_the_printed_cost_under_1b_and_nothing_under_1a() {
    for (section, paid, received) in [("1B", "-16V", "+16V"), ("1A", "", "")] {
        let mut play = four().policies(section).playing(State, "nationalization");

        play.answer(wage("clinic", L3)).assert_changes(&[(State, paid), (Capitalist, received)]);

        assert_eq!((play.company("clinic").owner, play.company("clinic").wage), (State, L3));
        assert_eq!(play.board().company(company(BROADCASTER)), None);
        assert_eq!(play.board().closed, play.before.closed);
    }
}

#[test]
fn nationalization_may_staff_the_company_and_resets_the_states_storage_limits() {
    let position = four()
        .policies("1A")
        .vacant("hotel")
        .unemployed(Working, &[Unskilled; 3])
        .storage(State, Influence, 9);
    let mut play = position.playing(State, "nationalization");

    play.answers([pick("hotel"), wage("hotel", L2), staff("hotel", Working)]);

    play.assert_changes(&[(State, "-3 Media Influence")]);
    assert!(play.is_committed("hotel"));
    assert_eq!(play.board().capacity(Store::PUBLIC_SERVICES, Luxury), Some(7 + 6));
}

#[test]
fn nationalization_needs_two_empty_companies_no_machinery_and_the_money() {
    let under_1b = four().policies("1B");
    let positions = [
        under_1b.clone().machinery("clinic").vacant("car-manufacturer"),
        under_1b.clone().staffed("clinic", Working),
        under_1b.clone().staffed(BROADCASTER, Working),
    ];
    for position in positions {
        assert_eq!(position.obstacle(State, "nationalization"), Some(Reason::NoCompany));
    }
    assert_eq!(under_1b.money(State, 15).obstacle(State, "nationalization"), needs_money(16, 15));
}

#[test]
fn privatization_makes_the_capitalist_class_buy_a_working_company_as_it_stands() {
    let name = "university-hospital";
    let position = four().on_strike(name).storage(State, Health, 8).money(Capitalist, 10);
    let mut play = position.playing(State, "privatization");
    play.assert_offers([name, "technical-university"].map(pick));

    play.answer(pick(name)).assert_changes(&[
        (State, "+30V, -2 stored Health"),
        (Capitalist, "-10V, +30 Capital, +1 Loan, +1 Legitimacy, +1 token"),
    ]);
    let before = *play.before.company(company(name)).unwrap();
    assert_eq!(play.company(name), Company { owner: Capitalist, privatized: true, ..before });
}

#[test]
fn privatization_needs_an_uncommitted_crew_and_a_free_space() {
    let committed = four().committed("university-hospital").committed("technical-university");
    assert_eq!(committed.obstacle(State, "privatization"), Some(Reason::NoCompany));

    let eight = "hotel stadium hospital academy university fish-farm tv-station radio-station";
    let full = eight.split(' ').fold(four(), Position::vacant);
    assert_eq!(full.obstacle(State, "privatization"), Some(Reason::NoSpace(Capitalist)));
}

fn privatized() -> Position {
    four().company("university-hospital", |it| (it.owner, it.privatized) = (Capitalist, true))
}

#[test]
fn a_strike_at_a_privatized_company_concerns_its_new_owner() {
    let game = privatized().into_game();
    let strike = Fact::StrikeCalled(company("university-hospital"));

    assert_eq!([Capitalist, State].map(|role| strike.concerns(role, game.board())), [true, false]);
}

#[test]
fn faq_after_privatization_fiscal_policy_opens_as_many_as_it_takes_or_all_there_are() {
    let resize = |section| {
        privatized().policies(section).run(Phase::Elections, [Task::Enact(Policy::Fiscal)])
    };

    assert_eq!(resize("1B").asked(), [(State, Question::OpenPublic { left: 4 })]);
    assert_eq!(resize("1A").board().company_count(State), 8);
}

#[test]
fn faq_a_privatized_company_that_is_sold_goes_back_to_the_public_sector_closed() {
    let mut play = privatized().turn(Capitalist);

    play.act(Action::SellCompany).answer(pick("university-hospital"));

    play.assert_changes(&[(Capitalist, "+30V")]);
    assert!(play.board().closed.contains(&company("university-hospital")));
}
