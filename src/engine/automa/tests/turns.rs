//! The cards, the two modes, the ladders and the Free Actions.

use super::super::Ladder;
use super::super::cards::{Bonus, Special as SpecialAction};
use super::*;
use crate::engine::actions::owners;
use crate::engine::cards::politics::ShiftPolicy;
use crate::engine::step::Request;
use AiAction::*;

#[test]
fn each_class_has_thirty_cards_that_agree_with_themselves() {
    for class in Role::CLASSES {
        assert!(deck(class).map(|card| card.number).eq(1..=30));
        assert_eq!(deck(class).filter(|card| card.has_symbol()).count(), 15);
    }
    for card in AiCard::all() {
        assert_eq!(card.id, format!("{}/{}", card.class.id(), card.number));
        assert_eq!(card.policies.len(), if card.icons.contains(&ProposeBill) { 2 } else { 0 });
        let concerns =
            if card.bonus.action == SellCompany { BuildCompany } else { card.bonus.action };
        assert_eq!(concerns, card.icons[0], "{card:?}");
    }
    assert_eq!(AiCard::all().filter(|card| card.policies.is_empty()).count(), 10);
    assert!(Bonus::all().all(|it| AiCard::all().any(|card| card.bonus == it)));
    assert!(SpecialAction::all().all(|it| AiCard::all().any(|card| card.special == it)));
}

#[test]
fn the_policy_ladders_start_as_printed() {
    for (class, ladder) in
        [(Working, "1 5 / 2 4 6"), (Middle, "1 3 5 7"), (Capitalist, "3 / 2 4 6 7")]
    {
        assert_eq!(
            Position::new(4).advanced_automa(class, &[]).turn(State).policy_ladder(class),
            ladder
        );
    }
}

#[test]
fn the_action_ladders_start_as_printed() {
    let printed = [
        (Working, [AssignWorkers, Buy, ProposeBill], [Special, Strike, Demonstration]),
        (Middle, [Buy, BuildCompany, AssignWorkers], [Special, Export, ProposeBill]),
        (Capitalist, [BuildCompany, Export, ProposeBill], [Special, Lobby, SellCompany]),
    ];
    for (class, top, bottom) in printed {
        let game = Position::new(4).advanced_automa(class, &[]).at_rest();
        let rows = game.board.automas.priorities[class].as_ref().unwrap().actions.rows();
        assert_eq!(rows, [(1, top.to_vec()), (0, bottom.to_vec())]);
    }
}

#[test]
fn the_worked_example_of_the_ladders() {
    // Card 7 checks Workers (SA +1), Goods (three resources at +1), and Policies 2 and 4 (+2, +1).
    let position = Position::new(2).storage(State, Health, 0);
    let play = position.storage(Capitalist, Health, 3).advanced_automa(Working, &[7]).turn(Working);

    let checked = play.reasoning().ladder.as_ref().unwrap().rows();
    assert_eq!(
        checked,
        [
            (2, vec![Buy, ProposeBill]),
            (1, vec![AssignWorkers, Special]),
            (0, vec![Strike, Demonstration])
        ]
    );
    assert_eq!(play.reasoning().action, Some(Buy));
    assert_eq!(
        play.priorities(Working).actions.rows(),
        [
            (2, vec![ProposeBill]),
            (1, vec![AssignWorkers, Special]),
            (0, vec![Strike, Demonstration, Buy])
        ]
    );
}

#[test]
fn a_card_keeps_its_place_at_plus_zero_and_goes_to_the_back_when_it_drops() {
    let mut ladder = Ladder::of(&[&[1, 2, 3]]);
    ladder.raise(1, 0);
    assert_eq!(ladder.rows(), [(0, vec![1, 2, 3])]);
    ladder.lower(1, 2);
    assert_eq!(ladder.rows(), [(0, vec![2, 3, 1])]);
    ladder.set_aside(2);
    ladder.raise(2, 5);
    assert_eq!(ladder.rows(), [(0, vec![3, 1])]);
}

#[test]
fn advanced_mode_applies_pressure_sooner_than_try_its_third_action() {
    let play = Position::new(2)
        .advanced_automa(Working, &[1])
        .edit(|board| {
            let actions = &mut board.automas.priorities[Working].as_mut().unwrap().actions;
            actions.put(Strike, 99);
            actions.put(Demonstration, 99);
        })
        .turn(Working);

    assert_eq!(play.reasoning().passed_over, [Strike, Demonstration]);
    assert_eq!(play.bag(), [11, 8, 8]);
    assert_eq!(Some(&play.priorities(Working).actions), play.reasoning().ladder.as_ref());
}

#[test]
fn simple_mode_takes_the_first_icon_that_it_can() {
    let play = Position::new(2).simple_automa(Working, &[1]).turn(Working);
    assert_eq!(play.reasoning().passed_over, [AssignWorkers, Demonstration]);
    assert_eq!(play.reasoning().action, Some(Buy));
}

#[test]
fn simple_mode_demonstrates_when_it_cannot_assign() {
    let action = |unemployed| {
        let position = Position::new(2).unemployed(Working, &vec![Unskilled; unemployed]);
        position.simple_automa(Working, &[1]).turn(Working).reasoning().action
    };
    // Six slots are open.
    assert_eq!([action(7), action(8)], [Some(Buy), Some(Demonstration)]);
}

#[test]
fn simple_mode_sells_an_idle_company_worth_twenty_when_it_cannot_build() {
    let position = || Position::new(2).market(Capitalist, &["academy"]);
    let play = position().vacant("hospital").simple_automa(Capitalist, &[7]).turn(Capitalist);
    assert_eq!((play.reasoning().action, play.gains()), (Some(SellCompany), [0, 0, 20, 0]));

    let play = position().simple_automa(Capitalist, &[7]).turn(Capitalist);
    assert_eq!(play.reasoning().passed_over[..2], [BuildCompany, SellCompany]);
}

#[test]
fn simple_mode_falls_back_on_the_special_action_and_then_on_pressure() {
    // Card 6 buys points for 20V. Its Policies are closed, and nothing is on sale for so little.
    let action = |money| {
        let position = Position::new(2).money(Working, money).storage(State, Health, 0);
        position
            .bill(Capitalist, "2C")
            .simple_automa(Working, &[6])
            .turn(Working)
            .reasoning()
            .action
    };
    assert_eq!([action(20), action(19)], [Some(Special), None]);
}

#[test]
fn simple_mode_lobbies_only_with_less_influence_than_the_others_together() {
    let play = |influence| {
        let position =
            Position::new(3).market(Capitalist, &[]).export("export-01").bill(Working, "2A");
        position.influence(Capitalist, influence).simple_automa(Capitalist, &[1]).turn(Capitalist)
    };
    assert_eq!((play(1).influence(Capitalist), play(1).gains()), (4, [0, 0, -30, 0]));
    assert_eq!(play(2).reasoning().action, None);
}

#[test]
fn the_demonstration_card_is_aside_while_the_token_is_out() {
    let position = Position::new(2).unemployed(Working, &[Unskilled; 8]);
    let mut play = position.market(Capitalist, &["hotel"]).automa_does(Working, Demonstration);
    assert_eq!(play.priorities(Working).actions.row_of(Demonstration), None);

    play.act(Action::BuildCompany).answer(wage("hotel", L2)).answer(staff("hotel", Working));
    let rows = play.priorities(Working).actions.rows();
    assert_eq!(
        rows.last().map(|(row, cards)| (*row, cards.last())),
        Some((0, Some(&Demonstration)))
    );
}

#[test]
fn it_claims_waiting_benefits_and_then_repays_one_loan() {
    let position = || Position::new(4).loans(Working, 2).money(Working, 95);
    let play = position()
        .edit(|it| it[Working].benefits.money = Money(10))
        .automa_does(Working, ProposeBill);
    assert_eq!((play.loans(Working), play.money(Working), play.vp(State)), (1, 55, 1));

    let play = position().money(Working, 49).automa_does(Working, ProposeBill);
    assert_eq!((play.loans(Working), play.vp(State)), (2, 0));
}

#[test]
fn the_capitalist_repays_a_loan_only_with_a_hundred_in_capital() {
    let play = |capital| {
        Position::new(2).loans(Capitalist, 1).capital(capital).automa_does(Capitalist, ProposeBill)
    };
    assert_eq!((play(100).loans(Capitalist), play(100).capital()), (0, 50));
    assert_eq!(play(99).loans(Capitalist), 1);
}

#[test]
fn prices_follow_the_policies() {
    for class in Role::IN_BUSINESS {
        let prices = |policies| {
            let play = Position::new(3).policies(policies).automa_does(class, ProposeBill);
            Resource::STORED.map(|resource| play.board()[class].prices[resource].0)
        };
        assert_eq!(prices("4C 5B 6A"), [15, 10, 10, 8]);
        assert_eq!(prices("4A 5C 6C"), [12, 8, 8, 10]);
    }
}

#[test]
fn the_middle_class_raises_the_wage_only_where_it_is_struck() {
    let position =
        Position::new(3).staffed("convenience-store", Working).staffed("doctors-office", Working);
    let play = position.on_strike("doctors-office").automa_does(Middle, ProposeBill);

    let struck = play.company("doctors-office");
    assert_eq!((struck.wage, struck.strike, struck.has_committed_workers()), (L3, true, true));
    assert_eq!(play.company("convenience-store").wage, L2);
}

#[test]
fn it_uses_luxury_then_education_then_health_for_as_long_as_it_can() {
    // The first Health brings a twelfth Worker, and so the second would take 4.
    let position = Position::new(2).workers(Working, 11).goods(Working, Health, 6);
    let position = position.goods(Working, Luxury, 6).goods(Working, Education, 3);
    let play = position.automa_does(Working, ProposeBill);

    let used = play.facts.iter().filter_map(|fact| match *fact {
        Fact::Moved { resource, cause: Cause::Prosperity, .. } => Some(resource),
        _ => None,
    });
    assert!(used.eq([Luxury, Luxury, Education, Health]));
    assert_eq!((play.vp(Working), play.goods(Working, Health)), (1 + 2 + 3 + 4 + 2, 3));
}

#[test]
fn the_card_of_the_turn_is_discarded() {
    let play = Position::new(2).simple_automa(Working, &[1]).turn(Working);
    let cards = &play.game.secrets.automa_piles.0[Working];
    assert_eq!((cards.pile.len(), &cards.discards[..]), (29, &[ai_card(Working, 1)][..]));
}

#[test]
fn a_view_tells_nothing_of_the_order_of_the_pile() {
    let view =
        |top| Position::new(2).advanced_automa(Working, top).at_rest().view(Some(Capitalist));
    assert_eq!(view(&[4, 9]), view(&[23]));
}

#[test]
fn book_example_a_whole_advanced_turn() {
    // Two can fill the Clinic; Policy 5 is two away; Health is cheap, Education and Luxury are not.
    let position = Position::new(2).unemployed(Working, &[Healthcare, Unskilled]);

    let play = position.advanced_automa(Working, &[26]).turn(Working);

    let (middle, bottom) = (vec![AssignWorkers, ProposeBill], vec![Special, Strike, Demonstration]);
    let checked = play.reasoning().ladder.as_ref().unwrap().rows();
    assert_eq!(checked, [(2, vec![Buy]), (1, middle.clone()), (0, bottom.clone())]);
    assert_eq!(play.reasoning().action, Some(Buy));
    assert_eq!(
        play.priorities(Working).actions.rows(),
        [(1, middle), (0, [bottom, vec![Buy]].concat())]
    );
}

#[test]
fn book_example_raising_a_policy_card() {
    let mut ladder = Ladder::of(&[&[3, 7], &[4], &[2, 6], &[5, 1]]);

    ladder.raise(2, 2);

    assert_eq!(ladder, Ladder::of(&[&[3, 7], &[4], &[6], &[5, 1], &[2]]));
}

#[test]
fn book_example_each_ladder_collapses_by_itself() {
    let (bottom, middle) = ([Special, Strike, Demonstration], [AssignWorkers, ProposeBill]);
    let mut actions = Ladder::of(&[&bottom, &[], &[], &middle, &[], &[Buy]]);
    let mut policies = Ladder::of(&[&[1], &[3, 7], &[4], &[], &[5, 6], &[2]]);

    actions.collapse();
    policies.collapse();

    assert_eq!(actions, Ladder::of(&[&bottom, &middle, &[Buy]]));
    assert_eq!(policies, Ladder::of(&[&[1], &[3, 7], &[4], &[5, 6], &[2]]));
}

#[test]
fn a_choice_that_no_list_covers_is_made_in_its_best_interest() {
    for seed in 0..5 {
        let position =
            Position::new(2).seed(seed).vacant("university").simple_automa(Capitalist, &[]);

        let sale = Request::must(Capitalist, owners::SellCompany::default());
        assert_eq!(position.clone().run(Phase::Action, [sale]).gains()[2], 24);

        // Of its Desired Policies, only 3C is lacking.
        let shift = Request::must(Capitalist, ShiftPolicy {});
        let play = position.policies("2C 4C 6A 7C").run(Phase::Action, [shift]);
        assert_eq!(play.policies(), "1C 2C 3B 4C 5C 6A 7C");
    }
}
