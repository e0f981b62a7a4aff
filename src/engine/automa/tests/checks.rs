//! What each check raises, line by line.

use super::super::{Ground, Priority, checks};
use super::*;
use AiAction::*;

fn raises(position: Position, card: AiCard, icon: AiAction) -> Vec<(Priority, u32)> {
    let game = position.advanced_automa(card.class, &[]).at_rest();
    checks::check(&game, card, icon).into_iter().map(|raise| (raise.card, raise.rows)).collect()
}

/// The action cards raised.
fn actions(position: Position, card: AiCard, icon: AiAction) -> Vec<(AiAction, u32)> {
    let action =
        |(card, rows)| if let Priority::Action(it) = card { Some((it, rows)) } else { None };
    raises(position, card, icon).into_iter().filter_map(action).collect()
}

fn check(position: Position, class: Role, icon: AiAction) -> Vec<(AiAction, u32)> {
    actions(position, plain_card(class, icon), icon)
}

#[test]
fn workers_check_counts_the_jobs_of_the_best_plan() {
    let with =
        |class, skills| check(Position::new(3).unemployed(class, skills), class, AssignWorkers);
    assert_eq!(with(Working, &[Media, Unskilled, Unskilled]), [(AssignWorkers, 3)]);
    assert_eq!(with(Working, &[Unskilled, Unskilled]), [(AssignWorkers, 2)]);
    assert_eq!(with(Working, &[Unskilled]), [(Special, 1)]);
    assert_eq!(with(Middle, &[Healthcare, Unskilled]), [(AssignWorkers, 2)]);
    assert_eq!(with(Middle, &[Unskilled; 9]), [(Special, 1)]);
}

#[test]
fn workers_check_adds_two_per_trade_union() {
    let position = Position::new(2).staffed("clinic", Working).staffed("college", Working);
    let position = position.unemployed(Working, &[Healthcare, Skill::Education, Media]);
    // One plan fills the TV Station, and another founds two unions.
    assert_eq!(
        check(position, Working, AssignWorkers),
        [(AssignWorkers, 2), (AssignWorkers, 4), (Demonstration, 3 - 2)]
    );
}

#[test]
fn workers_check_raises_the_demonstration_by_the_excess_over_open_slots() {
    let position = Position::new(2).unemployed(Working, &[Unskilled; 9]);
    assert_eq!(check(position, Working, AssignWorkers), [(Special, 1), (Demonstration, 3)]);
}

#[test]
fn goods_check_grades_each_resource_by_its_unit_cost() {
    // Health is free, Luxury is 6 abroad, and Education is 8 + 8 + 10.
    let position = || Position::new(2).policies("4A 6C");
    assert_eq!(check(position(), Working, Buy), [(Buy, 3), (Buy, 1), (Buy, 2)]);
    assert_eq!(check(position().money(Working, 25), Working, Buy), [(Buy, 3), (Buy, 2)]);
    assert_eq!(check(Position::new(2).money(Working, 14), Working, Buy), [(Special, 1)]);
}

#[test]
fn goods_check_prices_a_full_population_whatever_is_held() {
    let position = Position::new(2).goods(Working, Health, 2).money(Working, 14);
    assert_eq!(check(position, Working, Buy), [(Special, 1)]);
}

#[test]
fn goods_check_counts_the_middle_class_storage_as_free() {
    let position = Position::new(3).storage(Middle, Luxury, 3).money(Middle, 10);
    assert_eq!(check(position, Middle, Buy), [(Buy, 2), (Buy, 3)]);
}

#[test]
fn bonus_money_helps_the_goods_check_afford_and_comes_off_each_price() {
    // Health costs 15, Education 26 and Luxury 25. The support is 8, and the shift's Wage 20.
    let with = |bonus, money| {
        actions(Position::new(2).money(Working, money), card_with_bonus(Working, bonus), Buy)
    };

    assert_eq!(with("working-income-support", 7), [(Buy, 2)]);
    assert_eq!(with("working-income-support", 30), [(Buy, 2); 3]);
    assert_eq!(with("public-health-shift", 30), [(Buy, 3), (Buy, 2), (Buy, 2)]);
}

/// What the Goods & Services check makes of Health.
fn health_check(position: Position, class: Role) -> (Ground, u32) {
    let game = position.advanced_automa(class, &[]).at_rest();
    let raise = checks::check(&game, plain_card(class, Buy), Buy)[0];
    (raise.ground, raise.rows)
}

#[test]
fn book_example_a_price_from_two_sources_is_not_rounded_down() {
    let position = Position::new(2).workers(Working, 15).money(Working, 34);
    let position = position.storage(State, Health, 2).storage(Capitalist, Health, 3);

    assert_eq!(health_check(position, Working), (Ground::Price(Health, Money(34)), 1));
}

#[test]
fn book_example_the_middle_class_prices_its_own_storage_at_nothing() {
    let position = Position::new(3).policies("4C").workers(Middle, 18).money(Middle, 20);

    assert_eq!(
        health_check(position.storage(Middle, Health, 4), Middle),
        (Ground::Price(Health, Money(20)), 2)
    );
}

#[test]
fn policy_check_adds_the_distance_and_one_for_the_key_policy() {
    let (bill, policy) = (Priority::Action(ProposeBill), Priority::Policy);
    let raised = |class, number| raises(Position::new(3), ai_card(class, number), ProposeBill);
    let both =
        |first, n, second, m| [(bill, n), (policy(first), n), (bill, m), (policy(second), m)];
    assert_eq!(raised(Working, 1), both(Policy::Fiscal, 2, Policy::LaborMarket, 2));
    assert_eq!(raised(Middle, 8), both(Policy::Taxation, 1, Policy::Education, 1));
    assert_eq!(raised(Capitalist, 4), both(Policy::Taxation, 3, Policy::Health, 1));
}

#[test]
fn policy_check_skips_cards_that_are_aside_and_needs_a_marker() {
    assert_eq!(actions(Position::new(2), ai_card(Working, 2), ProposeBill), [(ProposeBill, 2)]);
    assert_eq!(actions(Position::new(3), ai_card(Middle, 6), ProposeBill), [(Special, 1)]);
    let no_marker = Position::new(2).bill(Working, "4A").bill(Working, "5B").bill(Working, "6C");
    assert_eq!(actions(no_marker, ai_card(Working, 1), ProposeBill), [(Special, 1)]);
}

#[test]
fn strike_check_under_2c_counts_minimum_wages_in_twos() {
    let position = || Position::new(4).policies("2C").wage("supermarket", L1);
    let labor = (Priority::Policy(Policy::LaborMarket), 1);
    let raised = |position| raises(position, ai_card(Working, 1), Strike);
    assert_eq!(raised(position()), [labor]);
    assert_eq!(
        raised(position().wage("university-hospital", L1)),
        [(Priority::Action(Strike), 1), labor]
    );
    assert_eq!(raised(position().wage("university-hospital", L1).policies("4A")), [labor]);
}

#[test]
fn strike_check_under_2b_needs_two_unions_and_counts_in_threes() {
    let position = || {
        let position = Position::new(2).staffed("clinic", Working).staffed("college", Working);
        position.union(Industry::Healthcare)
    };
    assert_eq!(check(position(), Working, Strike), []);
    assert_eq!(check(position().union(Industry::Education), Working, Strike), [(Strike, 1)]);
}

#[test]
fn middle_companies_check_weighs_time_employees_and_new_resources() {
    let position = |round| {
        let position =
            Position::new(3).round(round).market(Middle, &["game-store", "pharmacy", "pr-agency"]);
        position.unemployed(Middle, &[Skill::Luxury, Healthcare]).unemployed(Working, &[Unskilled])
    };
    let built = |round| check(position(round), Middle, BuildCompany);
    // The Game Store has an employee and is new; nobody can run the PR Agency; Prosperity is 0 of 0.
    assert_eq!(built(2), [(BuildCompany, 2 + 2 + 2), (BuildCompany, 2), (BuildCompany, 2)]);
    assert_eq!(built(4), [(BuildCompany, 1 + 2 + 2), (BuildCompany, 1), (BuildCompany, 2)]);
    assert_eq!(built(5), [(BuildCompany, 2), (BuildCompany, 2)]);
}

#[test]
fn middle_companies_check_turns_to_the_special_action_at_one_or_less() {
    let position =
        Position::new(3).round(3).staffed("doctors-office", Working).market(Middle, &["pharmacy"]);
    let position = position.unemployed(Middle, &[Healthcare, Unskilled]);
    assert_eq!(check(position, Middle, BuildCompany), [(BuildCompany, 1), (Special, 1)]);
}

#[test]
fn capitalist_companies_check_counts_what_it_could_run() {
    let market = ["automated-grain-farm", "radio-station", "academy", "car-manufacturer"];
    let position = |round| {
        let position =
            Position::new(2).round(round).money(Capitalist, 44).market(Capitalist, &market);
        position.unemployed(Working, &[Unskilled; 2])
    };
    assert_eq!(
        check(position(1), Capitalist, BuildCompany),
        [(BuildCompany, 2), (BuildCompany, 3)]
    );
    assert_eq!(check(position(5), Capitalist, BuildCompany), [(BuildCompany, 1), (Special, 1)]);
    let demonstration = position(5).edit(|board| board.demonstration = true);
    assert_eq!(
        check(demonstration, Capitalist, BuildCompany),
        [(BuildCompany, 1), (BuildCompany, 3)]
    );
}

#[test]
fn capitalist_companies_check_raises_the_sale_of_idle_companies_worth_twenty() {
    let position = || Position::new(3).market(Capitalist, &[]).vacant("university");
    assert_eq!(check(position(), Capitalist, BuildCompany), [(Special, 1), (SellCompany, 2)]);
    let doubled = actions(position(), card_with_bonus(Capitalist, "double-sale"), BuildCompany);
    assert_eq!(doubled, [(Special, 1), (SellCompany, 3), (SellCompany, 4)]);
}

#[test]
fn foreign_market_check_counts_transactions() {
    let position = |class, food| Position::new(3).export("export-01").storage(class, Food, food);
    assert_eq!(check(position(Capitalist, 8).zone(Luxury, 2), Capitalist, Export), [(Export, 3)]);
    assert_eq!(check(position(Capitalist, 7), Capitalist, Export), [(Special, 1)]);
    assert_eq!(check(position(Middle, 8).money(Middle, 16), Middle, Export), [(Export, 2)]);
    assert_eq!(
        check(position(Middle, 8).money(Middle, 15), Middle, Export),
        [(Export, 2), (Export, 1)]
    );
    assert_eq!(check(position(Middle, 7).money(Middle, 0), Middle, Export), [(Special, 1)]);
}

#[test]
fn influence_check_compares_what_everyone_will_hold_at_the_votes() {
    let position = || {
        Position::new(4)
            .bill(Working, "2A")
            .staffed("clinic", Working)
            .union(Industry::Healthcare)
            .on_strike("supermarket")
            .edit(|board| board.demonstration = true)
            .staffed("pr-agency", Middle)
            .staffed("national-public-broadcasting", Working)
            .legitimacy([4, 5, 6])
            .staffed("radio-station", Working)
    };
    // Working 1 + 3, Middle 1 + 3 and State 1 + 2, against its own 1 + 2.
    assert_eq!(check(position(), Capitalist, Lobby), [(Lobby, 8)]);
    assert_eq!(check(position().influence(Capitalist, 9), Capitalist, Lobby), [(Special, 1)]);
    assert_eq!(check(Position::new(4), Capitalist, Lobby), [(Special, 1)]);
}

/// Whether the Special Action icon selects it in Simple Mode, and by how much Advanced raises it.
fn favour(position: Position, class: Role, bonus: &str) -> (bool, u32) {
    let card = card_with_bonus(class, bonus);
    let rows = actions(position.clone(), card, Special).iter().map(|&(_, rows)| rows).sum();
    let play = position.simple_automa(class, &[card.number]).turn(class);
    let Reasoning { action, passed_over, .. } = play.reasoning();
    (*action == Some(Special) && passed_over.is_empty(), rows)
}

#[test]
fn check_unemployed() {
    let with = |count| Position::new(3).unemployed(Middle, &vec![Unskilled; count]);
    assert_eq!(favour(with(4), Middle, "check-unemployed"), (true, 4));
    assert_eq!(favour(with(3), Middle, "check-unemployed"), (false, 0));
}

#[test]
fn check_machinery() {
    let favour = |position| favour(position, Capitalist, "check-machinery");
    assert_eq!(favour(Position::new(2)), (true, 4 + 2));
    assert_eq!(favour(Position::new(2).machinery("clinic").round(3)), (true, 3 + 1));
    assert_eq!(favour(Position::new(2).round(5)), (false, 4));
    assert_eq!(favour(Position::new(2).no_companies(Capitalist)), (false, 0));
}

#[test]
fn check_revenue() {
    let with = |revenue, taxes| {
        favour(
            Position::new(2).money(Capitalist, revenue).policies(taxes),
            Capitalist,
            "check-revenue",
        )
    };
    assert_eq!(
        [with(150, "3A"), with(200, "3B"), with(299, "3C")],
        [(true, 3), (true, 3), (true, 2)]
    );
    assert_eq!(with(149, "3A"), (false, 0));
}

#[test]
fn check_luxury() {
    let with = |luxury, influence| {
        let position = Position::new(2).storage(Capitalist, Luxury, luxury).zone(Luxury, 6);
        favour(position.influence(Capitalist, influence), Capitalist, "check-luxury")
    };
    assert_eq!([with(7, 1), with(3, 0), with(2, 0)], [(true, 2), (true, 2), (false, 0)]);
}

#[test]
fn check_protection() {
    let under = |trade| {
        favour(Position::new(2).vacant("fish-farm").policies(trade), Capitalist, "check-protection")
    };
    assert_eq!([under("6A"), under("6B"), under("6C")], [(true, 3), (true, 2), (false, 0)]);
}
