//! Assign Workers.

use super::*;

#[test]
fn a_crew_from_the_unemployed_makes_a_company_operational_and_is_committed() {
    let mut play = Position::new(4).unemployed(Working, &[WHITE, GRAY, GRAY]).turn(Working);

    play.act(Action::AssignWorkers).answer(staff("clinic", Working)).done();

    assert_eq!(
        (play.crew("clinic", Working), play.unemployed(Working)),
        (vec![WHITE, GRAY], vec![GRAY])
    );
    assert!(play.company("clinic").is_operational() && play.is_committed("clinic"));
}

#[test]
fn a_skilled_slot_takes_only_its_colour_and_an_unskilled_slot_takes_anyone() {
    let play = Position::new(4).unemployed(Working, &[WHITE, BLUE, GRAY]).turn(Working);
    let clinic =
        |first, second| [(idle(first), slot("clinic", 0)), (idle(second), slot("clinic", 1))];

    assert!(play.can_assign(&clinic(WHITE, BLUE)));
    assert!(!play.can_assign(&clinic(BLUE, WHITE)));
    assert!(!play.can_assign(&clinic(GRAY, WHITE)));
}

#[test]
fn a_company_is_filled_completely_and_by_one_class() {
    let play = Position::new(4).unemployed(Working, &[WHITE, GRAY]).turn(Working);

    assert!(!play.can_assign(&[(idle(WHITE), slot("clinic", 0))]));
    assert!(!play.can_assign(&[(idle(GRAY), slot("shopping-mall", 1))]));
}

#[test]
fn at_most_three_workers_move() {
    let position = Position::new(4).vacant("radio-station").unemployed(Working, &[GRAY; 4]);
    let play = position.turn(Working);
    let posts = [
        ("radio-station", 0),
        ("radio-station", 1),
        ("convenience-store", 0),
        ("doctors-office", 0),
    ];
    let moves = posts.map(|(name, index)| (idle(GRAY), slot(name, index)));

    assert!(play.can_assign(&moves[..3]));
    assert!(!play.can_assign(&moves));
}

#[test]
fn closed_public_companies_and_unemployment_are_not_targets() {
    let play = Position::new(4).unemployed(Working, &[WHITE, GRAY]).turn(Working);

    let closed =
        [(idle(WHITE), slot("public-hospital", 0)), (idle(GRAY), slot("public-hospital", 1))];
    assert!(!play.can_assign(&closed));
    assert!(!play.can_assign(&[(at("college", 1, GRAY), Post::Unemployed)]));
}

#[test]
fn nobody_is_pushed_out_of_a_slot() {
    let play = Position::new(4).unemployed(Working, &[BLUE]).turn(Working);

    assert!(!play.can_assign(&[(idle(BLUE), slot("college", 1))]));
}

#[test]
fn those_left_behind_are_laid_off() {
    let play = Position::new(4).turn(Working);

    let play =
        play.after_assigning(&[(at("college", 1, GRAY), slot("doctors-office", 0))]).unwrap();

    assert_eq!((play.crew("college", Working), play.unemployed(Working)), (vec![], vec![ORANGE]));
    assert_eq!(play.crew("doctors-office", Working), [GRAY]);
}

#[test]
fn committed_workers_stay_where_they_are() {
    let play = Position::new(4).committed("college").turn(Working);

    assert!(!play.can_assign(&[(at("college", 1, GRAY), slot("doctors-office", 0))]));
}

#[test]
fn a_slot_refilled_in_the_same_action_commits_nobody() {
    let play = Position::new(4).unemployed(Working, &[BLUE]).turn(Working);
    let moves =
        [(at("college", 1, GRAY), slot("doctors-office", 0)), (idle(BLUE), slot("college", 1))];

    let play = play.after_assigning(&moves).unwrap();

    assert_eq!(play.crew("college", Working), [ORANGE, BLUE]);
    assert!(!play.is_committed("college") && play.is_committed("doctors-office"));
}

#[test]
fn two_crews_may_trade_workers_and_stay_free() {
    let play = Position::new(4).crew("college", Working, &[ORANGE, BLUE]).turn(Working);
    let moves = [
        (at("college", 1, BLUE), slot("supermarket", 1)),
        (at("supermarket", 1, GRAY), slot("college", 1)),
    ];

    let play = play.after_assigning(&moves).unwrap();

    assert_eq!(play.crew("supermarket", Working), [GREEN, BLUE]);
    assert!(!play.is_committed("college") && !play.is_committed("supermarket"));
}

#[test]
fn a_worker_cannot_be_assigned_to_the_company_it_is_in() {
    let play = Position::new(4).crew("college", Working, &[ORANGE, ORANGE]).turn(Working);

    assert!(!play.can_assign(&[(at("college", 0, ORANGE), slot("college", 0))]));
    let swap = [0, 1].map(|it| (at("college", it, ORANGE), slot("college", 1 - it)));
    assert!(!play.can_assign(&swap));
}

#[test]
fn an_employee_needs_the_middle_class_worker_and_is_committed_alone() {
    let play = Position::new(4).vacant("game-store").unemployed(Working, &[GRAY]).turn(Working);

    assert!(!play.can_assign(&[(idle(GRAY), slot("game-store", 0))]));
    let play = play.after_assigning(&[(idle(GRAY), slot("doctors-office", 0))]).unwrap();

    let everyone = play.company("doctors-office").everyone().map(|staff| staff.committed);
    assert_eq!(Vec::from_iter(everyone), [false, true]);
}

#[test]
fn a_middle_class_company_keeps_running_without_its_employee() {
    let play = Position::new(4).staffed("doctors-office", Working).turn(Working);

    let moves = [(at("doctors-office", 0, GRAY), slot("convenience-store", 0))];
    let office = play.after_assigning(&moves).unwrap().company("doctors-office");

    assert!(office.is_operational() && !office.is_fully_operational());
}

#[test]
fn an_employer_who_leaves_lays_off_a_free_employee_and_is_held_by_a_committed_one() {
    let position = Position::new(4).staffed("doctors-office", Working).unemployed(Middle, &[GRAY]);
    let moves =
        [(at("doctors-office", 0, WHITE), slot("clinic", 0)), (idle(GRAY), slot("clinic", 1))];

    let play = position.clone().turn(Middle).after_assigning(&moves).unwrap();

    assert_eq!(play.unemployed(Working), [GRAY]);
    assert!(!position.company("doctors-office", commit_employee).turn(Middle).can_assign(&moves));
}

#[test]
fn an_employer_replaced_in_the_same_action_keeps_the_employee_and_stays_free() {
    let position = Position::new(4).staffed("doctors-office", Working);
    let play = position.unemployed(Middle, &[WHITE, GRAY]).turn(Middle);
    let moves = [
        (at("doctors-office", 0, WHITE), slot("clinic", 0)),
        (idle(GRAY), slot("clinic", 1)),
        (idle(WHITE), slot("doctors-office", 0)),
    ];

    let play = play.after_assigning(&moves).unwrap();

    assert!(play.company("doctors-office").is_fully_operational());
    assert!(!play.is_committed("doctors-office"));
}
