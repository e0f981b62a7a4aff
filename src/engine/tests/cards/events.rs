//! The base Events in which the State Provides.

use super::*;

pub const LEGITIMACY: &str = "+1 Legitimacy";
pub const TOKEN: &str = "+1 Legitimacy, +1 token";

/// Populations of 5 and 7, and enough of everything in the State's own stock.
pub fn stocked() -> Position {
    Position::new(4)
        .round(2)
        .workers(Working, 15)
        .workers(Middle, 21)
        .storage(State, Food, 6)
        .storage(State, Luxury, 6)
}

/// Starts on an Event, checks which Classes it offers, and picks one.
#[track_caller]
pub fn favouring(position: &Position, id: &str, offered: &[Role], class: Role) -> Play {
    let mut play = position.answering(id);
    play.assert_offers(offered.iter().copied().map(Answer::Role));
    play.name(class);
    play
}

/// Provides these lots from the State's own stock, and checks all that came of it.
#[track_caller]
fn assert_provides(mut play: Play, class: Role, lots: &[(u32, Resource)], reward: (Role, &str)) {
    let mut changes = Vec::new();
    for &(units, resource) in lots {
        // With no other seller the State is not asked.
        if play.decision().question == (Question::Provide { class, resource, needed: units }) {
            play.answer(buy(units, Seller::State));
        }
        changes.push((State, format!("-{units} stored {resource:?}")));
        changes.push((class, format!("+{units} {resource:?} waiting")));
    }
    let changes = changes.iter().map(|(role, it)| (*role, it.as_str()));
    play.assert_changes(&Vec::from_iter(changes.chain([reward])));
    assert_eq!(play.board().events, []);
}

#[test]
fn declining_birth_rate_and_low_education_index_provide_half_the_population() {
    for (id, resource) in [("declining-birth-rate", Health), ("low-education-index", Education)] {
        for (class, units) in [(Working, 3), (Middle, 4)] {
            let play = favouring(&stocked(), id, &Role::WITH_WORKERS, class);

            assert_provides(play, class, &[(units, resource)], (class, LEGITIMACY));
        }
    }
}

/// Provides the Working Class 1 and 2 of two resources, and the Middle Class 1 and 3.
#[track_caller]
fn assert_mix(id: &str, [first, second]: [Resource; 2], rewards: [(Role, &str); 2]) {
    for ((class, total), reward) in [(Working, 3), (Middle, 4)].into_iter().zip(rewards) {
        let mut play = favouring(&stocked(), id, &Role::WITH_WORKERS, class);
        play.assert_offers((1..total).map(Answer::Amount));

        play.amount(1);

        assert_provides(play, class, &[(1, first), (total - 1, second)], reward);
    }
}

#[test]
fn demand_for_higher_welfare_standards_provides_health_and_education_for_1_legitimacy() {
    let rewards = [(Working, LEGITIMACY), (Middle, LEGITIMACY)];
    assert_mix("demand-for-higher-welfare-standards", [Health, Education], rewards);
}

#[test]
fn earthquake_provides_food_and_health_for_legitimacy_per_two() {
    assert_mix("earthquake", [Food, Health], [(Working, LEGITIMACY), (Middle, "+2 Legitimacy")]);
}

#[test]
fn global_supply_chain_crisis_provides_food_and_luxury_for_legitimacy_or_points() {
    let rewards = [(Working, LEGITIMACY), (State, "+4 VP")];
    assert_mix("global-supply-chain-crisis", [Food, Luxury], rewards);
}

#[test]
fn drought_provides_food_by_population_or_by_operational_companies_for_a_token() {
    for (class, units) in [(Working, 3), (Capitalist, 2)] {
        let play = favouring(&stocked(), "drought", &[Working, Capitalist], class);

        assert_provides(play, class, &[(units, Food)], (class, TOKEN));
    }
}

#[test]
fn the_state_buys_to_provide_from_other_classes_or_abroad_without_a_tariff() {
    let mut play = Position::new(4).policies("6A").answering("drought");

    play.name(Capitalist);
    assert!(!play.offers(buy(1, Seller::Capitalist)));

    play.answer(buy(1, Seller::Middle)).assert_changes(&[
        (State, "-22V"),
        (Middle, "+12V, -1 stored Food"),
        (Capitalist, "+2 Food waiting"),
        (Capitalist, TOKEN),
    ]);
}

#[test]
fn technological_illiteracy_provides_luxury_and_education_for_legitimacy_per_two() {
    let (id, classes) = ("technological-illiteracy", [Working, Capitalist]);
    let mut play = favouring(&stocked().workers(Working, 21), id, &classes, Working);
    play.amount(3);
    assert_provides(play, Working, &[(3, Luxury), (1, Education)], (Working, "+2 Legitimacy"));

    // Three operational Companies call for 2 items, and so does one, by the printed minimum.
    for position in [stocked(), stocked().vacant("college").vacant("supermarket")] {
        let play = favouring(&position, id, &classes, Capitalist);
        assert_provides(play, Capitalist, &[(1, Luxury), (1, Education)], (Capitalist, LEGITIMACY));
    }
}

#[test]
fn companies_demand_better_internet_provides_luxury_by_operational_companies() {
    let id = "companies-demand-better-internet";
    let cases = [
        (stocked(), Middle, 1, ""),
        (stocked().staffed("game-store", Middle), Middle, 2, LEGITIMACY),
        (stocked(), Capitalist, 2, LEGITIMACY),
    ];
    for (position, class, units, reward) in cases {
        let play = favouring(&position, id, &Role::IN_BUSINESS, class);

        assert_provides(play, class, &[(units, Luxury)], (class, reward));
    }
}

#[track_caller]
fn assert_provides_money(play: &Play, class: Role, sum: u32, reward: (Role, &str)) {
    let (paid, waiting) = (format!("-{sum}V"), format!("+{sum}V waiting"));
    play.assert_changes(&[(State, &paid), (class, &waiting), reward]);
}

#[test]
fn demand_for_pension_reform_provides_5_per_population() {
    let cases = [
        (Working, 15, 25, (State, "+2 VP")),
        (Working, 18, 30, (State, "+4 VP")),
        (Middle, 9, 15, (Middle, "")),
        (Middle, 12, 20, (Middle, TOKEN)),
        (Middle, 24, 40, (Middle, "+2 Legitimacy, +2 tokens")),
    ];
    for (class, workers, sum, reward) in cases {
        let position = Position::new(4).workers(class, workers);

        let play = favouring(&position, "demand-for-pension-reform", &Role::WITH_WORKERS, class);

        assert_provides_money(&play, class, sum, reward);
    }
}

#[test]
fn demand_for_thirteen_month_pay_provides_5_per_worker_in_public_companies() {
    let five = stocked().staffed("public-hospital", Working);
    let cases = [
        (stocked(), Working, 15, ""),
        (five, Working, 25, TOKEN),
        (stocked(), Middle, 15, LEGITIMACY),
    ];
    for (position, class, sum, reward) in cases {
        let id = "demand-for-thirteen-month-pay";

        let play = favouring(&position, id, &Role::WITH_WORKERS, class);

        assert_provides_money(&play, class, sum, (class, reward));
    }
}

#[test]
fn a_class_that_is_due_nothing_cannot_be_picked() {
    let id = "demand-for-thirteen-month-pay";
    let position = stocked().vacant("university-hospital");

    assert_provides_money(&position.answering(id), Middle, 15, (Middle, LEGITIMACY));
    assert!(!position.vacant("technical-university").can_answer(id));
}

#[test]
fn local_industries_in_turmoil_provides_5_per_operational_company() {
    let four = Position::new(4).staffed("game-store", Middle).staffed("pharmacy", Middle);
    let cases = [
        (stocked(), Middle, 10, (Middle, "")),
        (four, Middle, 20, (Middle, TOKEN)),
        (stocked(), Capitalist, 15, (State, "+2 VP")),
    ];
    for (position, class, sum, reward) in cases {
        let play = favouring(&position, "local-industries-in-turmoil", &Role::IN_BUSINESS, class);

        assert_provides_money(&play, class, sum, reward);
    }
}

#[test]
fn need_for_sustainability_initiative_provides_25_to_each_of_two_classes() {
    let (id, gain) =
        ("need-for-sustainability-initiative", "+25V waiting, +1 Legitimacy, +1 token");
    for (first, second) in [(Working, Middle), (Capitalist, Working)] {
        let mut play = favouring(&stocked().money(State, 50), id, &Role::CLASSES, first);
        assert!(!play.offers(Answer::Role(first)));

        play.name(second).assert_changes(&[(State, "-50V"), (first, gain), (second, gain)]);
    }
    assert!(!stocked().money(State, 49).can_answer(id));
}

#[test]
fn need_for_stimulus_package_provides_10_each_for_points_or_15_each_for_legitimacy() {
    let id = "need-for-stimulus-package";
    let cases =
        [("10V", "-30V, +3 VP", "+10V waiting"), ("15V", "-45V", "+15V waiting, +1 Legitimacy")];
    for (sum, state, each) in cases {
        let mut play = stocked().answering(id);

        play.opt_for(sum);

        play.assert_changes(&[(State, state), (Working, each), (Middle, each), (Capitalist, each)]);
    }
    assert!(!stocked().money(State, 29).can_answer(id));
}

#[test]
fn strike_at_the_port_provides_two_media_influence_for_a_token() {
    let (id, classes) = ("strike-at-the-port", [Working, Capitalist]);
    for class in classes {
        favouring(&stocked(), id, &classes, class).assert_changes(&[
            (State, "-2 Media Influence"),
            (class, "+2 Influence waiting"),
            (class, TOKEN),
        ]);
    }
    assert!(!stocked().storage(State, Influence, 1).influence(State, 5).can_answer(id));
}

#[test]
fn political_scandal_costs_25_and_shares_out_up_to_three_media_influence() {
    let position = stocked().edit(|board| board[Middle].benefits.money = Money(20));
    let play = position.answering("political-scandal");

    play.clone().amount(2).amount(0).amount(1).assert_changes(&[
        (State, "-25V, -3 Media Influence"),
        (Working, "+2 Influence waiting, +2 Legitimacy"),
        (Capitalist, "+1 Influence waiting, +1 Legitimacy"),
    ]);
    play.clone().amount(0).amount(3).assert_changes(&[
        (State, "-25V, -3 Media Influence"),
        (Middle, "-20V waiting, +3 Influence waiting, +3 Legitimacy"),
    ]);
    play.clone().amount(0).amount(0).assert_offers([1, 2, 3].map(Answer::Amount));
    assert!(!position.storage(State, Influence, 0).can_answer("political-scandal"));
}

#[test]
fn political_polarization_costs_30_and_counts_pairs_of_cubes_class_by_class() {
    let cases = [
        (4, "+4 cubes waiting, +2 Legitimacy", ""),
        (3, "+3 cubes waiting, +1 Legitimacy", "+1 cubes waiting"),
        (2, "+2 cubes waiting, +1 Legitimacy", "+2 cubes waiting, +1 Legitimacy"),
    ];
    for (to_working, working, capitalist) in cases {
        let mut play = stocked().answering("political-polarization");

        play.amount(to_working);

        play.assert_changes(&[(State, "-30V"), (Working, working), (Capitalist, capitalist)]);
    }
}

#[test]
fn political_polarization_needs_its_four_cubes_in_the_supply() {
    let id = "political-polarization";

    stocked().bag([22, 8, 23]).answering(id).assert_offers([2, 3].map(Answer::Amount));
    assert!(!stocked().bag([24, 8, 23]).can_answer(id));
}

#[test]
fn unfair_representation_provides_two_cubes_and_a_personal_influence() {
    let id = "unfair-representation";
    for class in Role::CLASSES {
        favouring(&stocked(), id, &Role::CLASSES, class).assert_changes(&[
            (State, "-1 Influence"),
            (class, "+2 cubes waiting, +1 Influence waiting, +1 Legitimacy"),
        ]);
    }
    assert!(!stocked().influence(State, 0).can_answer(id));
}

#[test]
fn cubes_that_providing_would_first_return_count_as_in_the_supply() {
    let offered = |in_bag, waiting| {
        let position =
            Position::new(4).bag([in_bag, 8, 8]).edit(|it| it[Working].benefits.cubes = waiting);
        position.answering("unfair-representation")
    };

    assert!(!offered(24, 1).offers(Answer::Role(Working)));
    let mut play = offered(23, 2);
    play.answer(Answer::Role(Working));
    assert_eq!((play.board()[Working].benefits.cubes, play.bag()[0]), (2, 23));
}
