//! The cards about Workers that both the Working and the Middle Class hold.

use super::*;
use Skill::{Healthcare, Media};

const DEREGULATION: &str = "labor-market-deregulation";

/// Under 2C, a Clinic that the Class staffs and an empty Hospital, and no other job to go to.
fn clinic_and_hospital(class: Role) -> Position {
    let bare =
        [Middle, Capitalist, State].into_iter().fold(Position::new(4), Position::no_companies);
    bare.policies("2C").staffed("clinic", class).vacant("hospital")
}

fn in_clinic(number: u8, skill: Skill) -> Worker {
    Worker { post: slot("clinic", number), skill }
}

fn move_clinic_to_hospital(play: &mut Play) -> &mut Play {
    play.send(in_clinic(0, Healthcare), slot("hospital", 0))
        .send(in_clinic(1, Unskilled), slot("hospital", 1))
}

fn deregulate_five_workers(class: Role) -> Play {
    let skills = [Healthcare, Media, Unskilled, Unskilled, Unskilled];
    let mut play = Position::new(4).unemployed(class, &skills).playing(class, DEREGULATION);
    play.answers([staff("clinic", class), staff("national-public-broadcasting", class)]).stop();
    play
}

#[test]
fn labor_market_deregulation_places_any_number_of_the_unemployed() {
    for class in Role::WITH_WORKERS {
        let play = deregulate_five_workers(class);

        play.assert_changes(&[]);
        assert_eq!(play.unemployed(class), []);
    }
}

#[test]
fn faq_labor_market_deregulation_commits_the_workers_it_places() {
    for class in Role::WITH_WORKERS {
        let play = deregulate_five_workers(class);

        assert!(play.is_committed("clinic") && play.is_committed("national-public-broadcasting"));
    }
}

#[test]
fn labor_market_deregulation_moves_the_employed_only_under_2c() {
    for class in Role::WITH_WORKERS {
        let under_2b = clinic_and_hospital(class).policies("2B");
        assert_eq!(under_2b.obstacle(class, DEREGULATION), Some(Reason::NoAssignment));

        let mut play = clinic_and_hospital(class).playing(class, DEREGULATION);
        move_clinic_to_hospital(&mut play).stop();

        assert_eq!(play.crew("hospital", class), [Healthcare, Unskilled]);
        assert_eq!(play.crew("clinic", class), []);
    }
}

#[test]
fn faq_labor_market_deregulation_cannot_move_committed_workers() {
    for class in Role::WITH_WORKERS {
        let position = clinic_and_hospital(class).committed("clinic");

        assert_eq!(position.obstacle(class, DEREGULATION), Some(Reason::NoAssignment));
    }
}

#[test]
fn faq_a_company_emptied_and_restaffed_by_labor_market_deregulation_is_not_committed() {
    for class in Role::WITH_WORKERS {
        let position = clinic_and_hospital(class).unemployed(class, &[Healthcare, Media]);
        let mut play = position.playing(class, DEREGULATION);

        move_clinic_to_hospital(&mut play)
            .send(idle(Healthcare), slot("clinic", 0))
            .send(idle(Media), slot("clinic", 1))
            .stop();

        assert_eq!(play.crew("clinic", class), [Healthcare, Media]);
        assert_eq!((play.is_committed("clinic"), play.is_committed("hospital")), (false, true));
    }
}

#[test]
fn faq_a_crew_partly_replaced_by_labor_market_deregulation_is_wholly_uncommitted() {
    for class in Role::WITH_WORKERS {
        let position = clinic_and_hospital(class).unemployed(class, &[Healthcare, Media]);
        let mut play = position.playing(class, DEREGULATION);

        play.send(in_clinic(1, Unskilled), slot("hospital", 1))
            .send(idle(Healthcare), slot("hospital", 0))
            .send(idle(Media), slot("clinic", 1))
            .stop();

        assert_eq!(play.crew("clinic", class), [Healthcare, Media]);
        assert!(!play.is_committed("clinic"));
    }
}

#[test]
fn faq_labor_market_deregulation_cannot_commit_workers_by_putting_them_back() {
    for class in Role::WITH_WORKERS {
        let position = clinic_and_hospital(class).no_companies(Capitalist).staffed("clinic", class);

        assert_eq!(position.obstacle(class, DEREGULATION), Some(Reason::NoAssignment));
    }
}

#[test]
fn faq_labor_market_deregulation_cannot_move_an_owner_whose_employee_is_committed() {
    let position = Position::new(4)
        .policies("2C")
        .no_companies(Capitalist)
        .no_companies(State)
        .vacant("medical-laboratory")
        .staffed("doctors-office", Working);
    assert_eq!(position.obstacle(Middle, DEREGULATION), None);

    let held =
        position.company("doctors-office", |it| it.employee.as_mut().unwrap().committed = true);
    assert_eq!(held.obstacle(Middle, DEREGULATION), Some(Reason::NoAssignment));
}

#[test]
fn labor_market_deregulation_takes_the_strike_token_off_a_company_it_empties() {
    let mut play = clinic_and_hospital(Working).on_strike("clinic").playing(Working, DEREGULATION);

    move_clinic_to_hospital(&mut play).stop();

    assert!(!play.company("clinic").strike);
}

#[test]
fn labor_market_deregulation_founds_a_union_only_with_an_unemployed_worker() {
    let quorum = Position::new(4)
        .policies("2C")
        .no_companies(Middle)
        .no_companies(Capitalist)
        .no_companies(State)
        .staffed("clinic", Working)
        .staffed("hospital", Working);
    let employed = quorum.clone().crew("fast-food-chain", Working, &[Healthcare, Unskilled]);
    let mut play = employed.playing(Working, DEREGULATION);
    play.answer(Answer::Worker(Worker { post: slot("fast-food-chain", 0), skill: Healthcare }));
    assert!(matches!(play.decision().question, Question::Destination { .. }));
    assert!(!play.offers(Answer::Post(Post::Union(Industry::Healthcare))));

    let mut play = quorum.unemployed(Working, &[Healthcare]).playing(Working, DEREGULATION);
    play.answer(Answer::Industry(Industry::Healthcare)).stop();
    assert_eq!(play.board().union_count(), 1);
}

fn four_idle(class: Role) -> Position {
    Position::new(4).unemployed(class, &[Media, Unskilled, Unskilled, Unskilled])
}

#[test]
fn migration_pays_10_for_a_skilled_worker_and_5_for_an_unskilled_one() {
    for class in Role::WITH_WORKERS {
        let mut play = four_idle(class).workers(class, 12).playing(class, "migration");
        assert!(!play.offers(Answer::Done) && !play.offers(Answer::Skip));

        play.answer(Answer::Worker(idle(Media)));
        play.clone().done().assert_changes(&[(class, "+10V, -1 Worker")]);

        play.answer(Answer::Worker(idle(Unskilled))).assert_changes(&[(class, "+15V, -2 Workers")]);
        assert_eq!((play.before.population(class), play.board().population(class)), (4, 3));
    }
}

#[test]
fn migration_needs_four_unemployed() {
    for class in Role::WITH_WORKERS {
        let position = Position::new(4).unemployed(class, &[Unskilled; 3]);

        let too_few = Reason::Needs(Condition::Unemployed(4));
        assert_eq!(position.obstacle(class, "migration"), Some(too_few));
    }
}

#[test]
fn faq_migration_never_takes_population_below_3() {
    for class in Role::WITH_WORKERS {
        let position = four_idle(class).vacant("supermarket").vacant("shopping-mall");
        let mut play = position.playing(class, "migration");

        play.answers([Answer::Worker(idle(Unskilled)); 2]);

        assert_eq!((play.board().worker_count(class), play.board().population(class)), (7, 3));
    }
}
