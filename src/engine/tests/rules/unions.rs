//! Trade Unions.

use super::*;

const FARMERS: Post = Post::Union(Industry::Agriculture);

/// Four Working Class Workers in Agriculture, and one who could represent them.
fn four_farmhands() -> Position {
    Position::new(4).staffed("fast-food-chain", Working).unemployed(Working, &[GREEN, BLUE, GRAY])
}

#[test]
fn a_union_takes_one_skilled_worker_of_its_colour() {
    let mut play = four_farmhands().turn(Working);

    assert!(
        !play.can_assign(&[(idle(BLUE), FARMERS)]) && !play.can_assign(&[(idle(GRAY), FARMERS)])
    );
    play.act(Action::AssignWorkers).answer(Answer::Industry(Industry::Agriculture)).done();

    assert_eq!(Vec::from_iter(play.board().trade_unions()), [Industry::Agriculture]);
    assert_eq!(
        (play.unemployed(Working), play.board().worker_count(Working)),
        (vec![GRAY, BLUE], 12)
    );
}

#[test]
fn a_union_needs_four_other_working_class_workers_in_the_industry() {
    let three = Position::new(4).staffed("convenience-store", Working).staffed("fish-farm", Middle);

    assert!(
        !three.unemployed(Working, &[GREEN]).turn(Working).can_assign(&[(idle(GREEN), FARMERS)])
    );
    let founder_leaves = [(at("supermarket", 0, GREEN), FARMERS)];
    assert!(!four_farmhands().turn(Working).can_assign(&founder_leaves));
}

#[test]
fn employees_and_cooperative_farms_count_toward_a_union() {
    let position = Position::new(4).vacant("supermarket").staffed("convenience-store", Working);
    let position = position.staffed("cooperative-farm", Working).unemployed(Working, &[GREEN]);

    assert!(position.turn(Working).can_assign(&[(idle(GREEN), FARMERS)]));
}

#[test]
fn the_fourth_worker_may_arrive_in_the_same_action_and_the_founder_is_one_of_the_three() {
    let position = Position::new(4).vacant("fast-food-chain").vacant("vegetable-farm");
    let play = position.unemployed(Working, &[GREEN, GRAY, GRAY, GRAY]).turn(Working);
    let founding_with = |name, hands| {
        let crew = (0..hands).map(|index| (idle(GRAY), slot(name, index)));
        Vec::from_iter([(idle(GREEN), FARMERS)].into_iter().chain(crew))
    };

    assert!(play.can_assign(&founding_with("fast-food-chain", 2)));
    assert!(!play.can_assign(&founding_with("vegetable-farm", 3)));
}

#[test]
fn an_industry_has_one_union_whose_worker_never_moves() {
    let play = four_farmhands().union(Industry::Agriculture).turn(Working);

    assert!(!play.can_assign(&[(idle(GREEN), FARMERS)]));
    assert!(
        !play.can_assign(&[(Worker { post: FARMERS, skill: GREEN }, slot("doctors-office", 0))])
    );
}

#[test]
fn a_union_is_gone_as_soon_as_its_industry_falls_below_four() {
    let mut play = four_farmhands().union(Industry::Agriculture).turn(Capitalist);

    play.act(Action::SellCompany).answer(pick("fast-food-chain"));

    assert_eq!(play.board().union_count(), 0);
    assert_eq!(play.unemployed(Working), [GRAY, GRAY, GRAY, GREEN, GREEN, BLUE]);
}

#[test]
fn a_union_outlasts_a_crew_that_changes_company_within_the_industry() {
    let position = four_farmhands().union(Industry::Agriculture).vacant("supermarket#2");
    let moves = [(0, GREEN), (1, GRAY)]
        .map(|(index, skill)| (at("supermarket", index, skill), slot("supermarket#2", index)));

    let play = position.turn(Working).after_assigning(&moves).unwrap();

    assert_eq!(play.board().union_count(), 1);
}

#[test]
fn each_union_gives_influence_in_production_and_two_points_in_scoring_but_no_wage() {
    let position = four_farmhands().union(Industry::Agriculture);
    let position = position.staffed("clinic", Working).union(Industry::Healthcare);

    let play = position.clone().produce();

    assert_eq!((play.influence(Working), play.gains()[0]), (1 + 2, 20 + 20 + 30 + 15 + 20));
    assert_eq!(position.phase(Phase::Scoring).vp(Working), 4);
}
