//! Each bonus that alters an action. Those that lead to the Special Action are with the checks.

use super::*;

#[track_caller]
fn bonus(position: Position, class: Role, id: &str) -> Play {
    let card = card_with_bonus(class, id);
    position.automa_performs(card, card.bonus.action)
}

#[test]
fn assign_four() {
    let position =
        || Position::new(4).unemployed(Working, &[Media]).unemployed(Working, &[Unskilled; 4]);
    // Three join the State's broadcaster, and one a Middle Class Company.
    let play = bonus(position(), Working, "assign-four");
    assert_eq!((play.unemployed(Working), play.gains()), (vec![Unskilled], [16, -4, 0, -12]));

    let play = bonus(position().policies("2A"), Working, "assign-four");
    assert_eq!((play.unemployed(Working), play.gains()), (vec![Unskilled; 2], [0; 4]));
}

#[test]
fn assign_unlimited() {
    let left = |class| {
        let position = Position::new(3)
            .vacant("hotel")
            .unemployed(class, &[Media])
            .unemployed(class, &[Unskilled; 8]);
        bonus(position, class, "assign-unlimited").unemployed(class).len()
    };
    // The Hotel and the broadcaster take 3 each, and there are 2 employee slots.
    assert_eq!([left(Working), left(Middle)], [9 - 8, 9 - 6]);
}

#[test]
fn assign_unlimited_moves_workers_to_the_public_sector_under_2c_if_wages_do_not_fall() {
    for class in Role::WITH_WORKERS {
        let moves = |policy, wage| {
            let position = Position::new(3).policies(policy).staffed("tv-station", class);
            let position =
                position.wage("tv-station", wage).unemployed(class, &[Healthcare, Unskilled]);
            let play = bonus(position, class, "assign-unlimited");
            assert_eq!(play.unemployed(class), []);
            ["tv-station", "national-public-broadcasting"]
                .map(|it| play.company(it).is_operational())
        };
        assert_eq!(moves("2C", L2), [false, true]);
        assert_eq!(moves("2C", L3), [true, false]);
        assert_eq!(moves("2B", L2), [true, false]);
    }
}

#[test]
fn skilled_first() {
    for (players, class) in [(2, Working), (3, Middle)] {
        // The Middle Class passes over the skill that its own Market asks for.
        let position = Position::new(players)
            .market(Middle, &["game-store"])
            .market(Capitalist, &["hospital"]);
        let play = bonus(position.unemployed(class, &[Unskilled]), class, "skilled-first");
        assert_eq!(play.crew("clinic", class), [Healthcare, Unskilled]);
        assert_eq!(play.board().worker_count(class), play.before.worker_count(class) + 1);
    }
}

#[test]
fn cooperative_farm() {
    let with =
        |skills| bonus(Position::new(2).unemployed(Working, skills), Working, "cooperative-farm");
    let play = with(&[Media, Unskilled, Unskilled, Unskilled]);
    assert_eq!(play.crew("cooperative-farm", Working), [Unskilled; 3]);
    assert_eq!(play.unemployed(Working), [Media]);
    assert_eq!(with(&[Media, Unskilled]).crew("regional-tv-station", Working), [Media, Unskilled]);
}

#[test]
fn half_health() {
    let play = bonus(Position::new(4), Working, "half-health");
    assert_eq!(play.lots_bought(), [(Seller::State, 3, Health, 8)]);
    assert_eq!((play.gains(), play.legitimacy(), play.vp(State)), ([-8, 0, 0, 8], [3, 2, 2], 1));
}

#[test]
fn half_education() {
    let play = bonus(Position::new(4).storage(State, Health, 0), Middle, "half-education");
    assert_eq!(play.lots_bought(), [(Seller::State, 3, Education, 15)]);
    assert_eq!(play.legitimacy(), [2, 3, 2]);
}

#[test]
fn a_bonus_that_changes_no_payment_earns_no_legitimacy() {
    let play = bonus(Position::new(4).storage(State, Health, 0), Working, "half-health");
    assert_eq!((play.gains()[0], play.legitimacy()), (-25, [2, 2, 2]));
}

#[test]
fn public_health_shift() {
    let position = Position::new(4).storage(State, Health, 0).money(Working, 0);
    let play = bonus(position, Working, "public-health-shift");
    assert_eq!((play.gains(), play.storage(State, Health)), ([30 - 15, 0, 0, 15 - 30], 6 - 3));
    assert!(!play.is_committed("university-hospital"));
}

#[test]
fn public_education_shift() {
    let play =
        bonus(Position::new(3).storage(State, Education, 0), Middle, "public-education-shift");
    assert_eq!((play.gains(), play.storage(State, Education)), ([0, 30 - 10, 0, 10 - 30], 6));

    let others_staff_it = bonus(Position::new(3), Working, "public-education-shift");
    assert_eq!(others_staff_it.companies_that_produced(), [""; 0]);
}

#[test]
fn working_income_support() {
    let position = Position::new(4).money(Working, 8).unemployed(Working, &[Media]);
    let play = bonus(position, Working, "working-income-support");
    assert_eq!((play.gains(), play.legitimacy()), ([7 - 15, 0, 0, 15 - 7], [3, 2, 2]));
}

#[test]
fn middle_income_support() {
    let play = bonus(Position::new(4).money(Middle, 3), Middle, "middle-income-support");
    assert_eq!(
        play.lots_bought(),
        [(Seller::Middle, 1, Health, 0), (Seller::State, 2, Health, 10)]
    );
    assert_eq!((play.money(Middle), play.legitimacy()), (3 + 10 - 10, [2, 3, 2]));
}

#[test]
fn unemployment_support() {
    let position = Position::new(4).storage(State, Health, 0).unemployed(Working, &[Unskilled; 2]);
    let play = bonus(position, Working, "unemployment-support");
    assert_eq!(play.lots_bought(), [(Seller::State, 3, Education, 30)]);
    assert_eq!((play.gains(), play.legitimacy()), ([10 - 30, 0, 0, 30 - 10], [3, 2, 2]));
}

#[test]
fn luxury_subsidy() {
    let position =
        Position::new(4).policies("1B").storage(Capitalist, Luxury, 3).price(Capitalist, Luxury, 5);
    let play = bonus(position, Working, "luxury-subsidy");
    assert_eq!((play.gains(), play.legitimacy()), ([-8, 0, 15, -7], [3, 2, 2]));
}

#[test]
fn every_source() {
    let position = Position::new(3).storage(Capitalist, Health, 5).money(Middle, 35);
    assert_eq!(
        bonus(position, Middle, "every-source").lots_bought(),
        [
            (Seller::Middle, 1, Health, 0),
            (Seller::State, 3, Health, 15),
            (Seller::Capitalist, 2, Health, 16)
        ]
    );
}

#[test]
fn no_tariffs() {
    let play = bonus(Position::new(3).storage(State, Health, 0), Middle, "no-tariffs");
    assert_eq!(play.lots_bought(), [(Seller::ForeignMarket, 3, Luxury, 18)]);
    assert_eq!(play.gains(), [0, -18, 0, 0]);
}

fn pharmacy_on_offer() -> Position {
    Position::new(4).market(Middle, &["pharmacy"]).unemployed(Middle, &[Healthcare, Unskilled])
}

#[test]
fn state_builds() {
    let play = bonus(pharmacy_on_offer().policies("1B").money(Middle, 0), Middle, "state-builds");
    assert_eq!((play.gains(), play.legitimacy()), ([0, 0, 0, -16], [2, 3, 2]));
    assert_eq!(bonus(pharmacy_on_offer(), Middle, "state-builds").gains(), [0, -16, 0, 0]);
}

#[test]
fn discount_and_storage() {
    let play = bonus(pharmacy_on_offer().money(Middle, 12), Middle, "discount-and-storage");
    assert_eq!((play.money(Middle), play.board()[Middle].storage_tiles[Health]), (0, true));

    let media = pharmacy_on_offer().market(Middle, &["pr-agency"]).unemployed(Middle, &[Media]);
    let play = bonus(media, Middle, "discount-and-storage");
    assert_eq!((play.gains()[1], play.board().storage_tiles_left()), (-20, 6));
}

#[test]
fn supply_worker() {
    let play = bonus(pharmacy_on_offer(), Middle, "supply-worker");
    assert_eq!(play.crew("pharmacy", Middle), [Healthcare, Unskilled]);
    assert_eq!(play.unemployed(Middle), [Healthcare]);

    let nobody = Position::new(3).market(Middle, &["game-store", "pharmacy"]);
    assert_eq!(bonus(nobody, Middle, "supply-worker").companies_built(), ["game-store"]);
}

#[test]
fn two_companies() {
    let with =
        |market| bonus(Position::new(2).market(Capitalist, market), Capitalist, "two-companies");
    let play = with(&["car-manufacturer", "automated-grain-farm", "hotel"]);
    assert_eq!(play.companies_built(), ["automated-grain-farm", "car-manufacturer"]);
    assert_eq!((play.gains()[2], play.board()[Capitalist].market.len()), (-70, 3));

    let play = with(&["automated-grain-farm", "hotel"]);
    assert_eq!((play.gains()[2], play.board()[Capitalist].market.len()), (-25, 1));
    assert!(!play.automa_reports().any(|report| matches!(report, Report::Bonus(_))));
}

#[test]
fn build_discount() {
    let paid = |name| {
        bonus(Position::new(2).market(Capitalist, &[name]), Capitalist, "build-discount").gains()
    };
    assert_eq!([paid("automated-grain-farm"), paid("radio-station")], [[0, 0, -15, 0], [0; 4]]);
}

#[test]
fn build_subsidy() {
    let build = |name| {
        let position = Position::new(4).policies("1A").market(Capitalist, &[name]);
        let play = bonus(position, Capitalist, "build-subsidy");
        (play.gains(), play.legitimacy())
    };
    assert_eq!(build("automated-grain-farm"), ([0, 0, -13, -12], [2, 2, 3]));
    assert_eq!(build("radio-station"), ([0, 0, -8, 0], [2, 2, 2]));
}

#[test]
fn double_sale() {
    assert_eq!(bonus(Position::new(3), Capitalist, "double-sale").gains()[2], 32);
    assert_eq!(
        bonus(Position::new(3).machinery("clinic"), Capitalist, "double-sale").gains()[2],
        16
    );
}

/// This card buys 2 Food for 20V, 6 Food for 55V and 4 Luxury for 30V.
fn exporting(class: Role, resource: Resource, units: u32) -> Position {
    Position::new(4).export("export-01").storage(class, resource, units)
}

#[test]
fn deal_first() {
    let play =
        bonus(exporting(Capitalist, Food, 1).deals(&["deal-food-8"]), Capitalist, "deal-first");
    assert_eq!(play.gains(), [0, 0, 20 + 55 - 55, 0]);
    assert_eq!((play.zone(Food), play.storage(Capitalist, Food)), (0, 1));
}

#[test]
fn extra_food_sale() {
    let play = bonus(exporting(Capitalist, Food, 6), Capitalist, "extra-food-sale");
    assert_eq!((play.gains()[2], play.storage(Capitalist, Food)), (60 + 20, 0));
}

#[test]
fn extra_luxury_sale() {
    let play = bonus(exporting(Capitalist, Luxury, 11), Capitalist, "extra-luxury-sale");
    assert_eq!((play.gains()[2], play.storage(Capitalist, Luxury)), (60 + 30, 1));
    assert_eq!(
        bonus(exporting(Capitalist, Food, 2), Capitalist, "extra-luxury-sale").gains()[2],
        20 + 20
    );
}

#[test]
fn export_extra() {
    assert_eq!(
        bonus(exporting(Capitalist, Food, 8), Capitalist, "export-extra").gains(),
        [0, 0, 85, 0]
    );
    let play = bonus(exporting(Middle, Food, 8), Middle, "export-extra");
    assert_eq!((play.gains(), play.vp(Middle)), ([0, 85, 0, 0], 2));
}

#[test]
fn export_subsidy() {
    let play = bonus(exporting(Middle, Food, 8).policies("1B"), Middle, "export-subsidy");
    assert_eq!((play.gains(), play.legitimacy()), ([0, 85, 0, -10], [2, 3, 2]));
}

#[test]
fn cubes_first() {
    let play = bonus(Position::new(2).influence(Working, 3).bag([7, 8, 9]), Working, "cubes-first");
    assert_eq!((play.bag(), play.vote_was_called()), ([9, 8, 9], true));
}

#[test]
fn free_vote() {
    for class in Role::CLASSES {
        let play = bonus(Position::new(3), class, "free-vote");
        assert_eq!((play.vote_was_called(), play.influence(class)), (true, 1));
    }
}

#[test]
fn jump_to_desired() {
    let from = |labor| {
        let play = bonus(
            Position::new(2).policies(labor).influence(Working, 9),
            Working,
            "jump-to-desired",
        );
        (play.bills_proposed().join(" "), play.vote_was_called())
    };
    assert_eq!([from("2C"), from("2B")], [("2A".into(), false), ("2A".into(), true)]);
}

#[test]
fn two_bills() {
    assert_eq!(bonus(Position::new(2), Working, "two-bills").bills_proposed(), ["5B", "1B"]);
    let one_marker = Position::new(2).bill(Working, "2A").bill(Working, "6C");
    assert_eq!(bonus(one_marker, Working, "two-bills").bills_proposed(), ["5B"]);
}

#[test]
fn the_second_bill_waits_for_the_vote_on_the_first() {
    let mut play = bonus(
        Position::new(2).influence(Working, 3).influence(Capitalist, 0),
        Working,
        "two-bills",
    );
    assert_eq!(play.bills_proposed(), ["5B"]);
    play.declare(&[(Capitalist, For)]);
    assert!(play.skip().bills_proposed().iter().eq(["5B", "1B"]));
}

#[test]
fn two_bills_paid() {
    let with =
        |money| bonus(Position::new(2).money(Capitalist, money), Capitalist, "two-bills-paid");
    assert_eq!(
        (with(25).bills_proposed().join(" "), with(25).money(Capitalist)),
        ("3B 2C".into(), 0)
    );
    assert_eq!(
        (with(24).bills_proposed().join(" "), with(24).money(Capitalist)),
        ("3B".into(), 24)
    );
}

#[test]
fn book_example_a_bonus_earns_legitimacy_only_when_it_is_used() {
    let legitimacy = |position: Position, action| {
        position.automa_performs(ai_card(Working, 10), action).legitimacy()
    };

    assert_eq!(legitimacy(Position::new(4), AiAction::Buy), [3, 2, 2]);
    assert_eq!(legitimacy(Position::new(4).storage(State, Health, 0), AiAction::Buy), [2; 3]);
    assert_eq!(legitimacy(Position::new(4), AiAction::ProposeBill), [2; 3]);
}
