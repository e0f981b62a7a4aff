//! Assigning, swapping, training and striking.

use super::super::skills;
use super::*;
use AiAction::{AssignWorkers, Strike};

/// The Companies that were empty and now have this Class's Workers.
fn joined(play: &Play, class: Role) -> Vec<&'static str> {
    let was_vacant =
        |it: &&Company| play.before.company(it.id).is_some_and(|it| it.staff_of(class).is_none());
    let staffed = play.board().companies.iter().filter(|it| it.staff_of(class).is_some());
    staffed.filter(was_vacant).map(|it| it.id.kind.face().id.as_str()).collect()
}

fn assigned(position: Position, class: Role, skills: &[Skill]) -> Vec<&'static str> {
    joined(&position.unemployed(class, skills).automa_does(class, AssignWorkers), class)
}

#[test]
fn a_trade_union_comes_before_more_jobs() {
    let position = Position::new(2).staffed("clinic", Working).vacant("hotel");
    let play = position
        .unemployed(Working, &[Healthcare, Unskilled, Unskilled])
        .automa_does(Working, AssignWorkers);
    assert!(play.board().unions[Industry::Healthcare]);
    assert_eq!(play.unemployed(Working), [Unskilled; 2]);
}

#[test]
fn one_action_can_reach_the_quorum_and_found_the_union() {
    let position = Position::new(2).unemployed(Working, &[Healthcare, Healthcare, Unskilled]);
    let play = position.automa_does(Working, AssignWorkers);
    assert_eq!((joined(&play, Working), play.board().union_count()), (vec!["clinic"], 1));
}

#[test]
fn plans_are_ranked_by_jobs_then_quorum_then_wages_then_owner() {
    let skills = [Healthcare, Media, Unskilled];
    let position = || Position::new(2);
    assert_eq!(
        assigned(position().vacant("publishing-house"), Working, &skills),
        ["publishing-house"]
    );
    assert_eq!(assigned(position().wage("regional-tv-station", L3), Working, &skills), ["clinic"]);
    let no_quorum = || position().vacant("public-hospital").committed("supermarket");
    assert_eq!(assigned(no_quorum().wage("clinic", L3), Working, &skills), ["clinic"]);
    // Of the two Public Companies, a service comes before Media.
    assert_eq!(assigned(no_quorum(), Working, &skills), ["public-hospital"]);
}

#[test]
fn between_services_it_joins_the_one_not_produced_publicly_or_else_the_cheaper() {
    let position = || Position::new(3).vacant("college");
    let skills = [Healthcare, Skill::Education];
    assert_eq!(assigned(position(), Middle, &skills), ["clinic"]);
    assert_eq!(assigned(position().policies("4C 5A"), Middle, &skills), ["college"]);
    assert_eq!(assigned(position().vacant("technical-university"), Middle, &skills), ["college"]);
}

#[test]
fn the_middle_class_needs_two_jobs_in_one_company() {
    assert!(
        !Position::new(3).unemployed(Middle, &[Unskilled; 3]).automa_can(Middle, AssignWorkers)
    );
    assert!(
        Position::new(3).unemployed(Working, &[Unskilled; 2]).automa_can(Working, AssignWorkers)
    );
}

#[test]
fn it_frees_the_skill_that_places_most_workers() {
    let position = Position::new(2)
        .crew("supermarket", Working, &[Agriculture, Skill::Luxury])
        .crew("shopping-mall", Working, &[Skill::Luxury, Media])
        .unemployed(Working, &[Unskilled, Agriculture]);
    let play = position.automa_does(Working, AssignWorkers);
    assert_eq!(play.crew("shopping-mall", Working), [Skill::Luxury, Unskilled]);
    assert_eq!(play.crew("regional-tv-station", Working), [Media, Agriculture]);
}

#[test]
fn it_moves_an_employed_worker_whose_place_an_unemployed_one_can_take() {
    let position = Position::new(2).crew("supermarket", Working, &[Agriculture, Media]);
    let play =
        position.unemployed(Working, &[Skill::Luxury; 2]).automa_does(Working, AssignWorkers);
    assert_eq!(play.crew("supermarket", Working), [Agriculture, Skill::Luxury]);
    assert_eq!(play.crew("regional-tv-station", Working), [Media, Skill::Luxury]);
}

#[test]
fn it_gives_up_neither_wages_nor_a_quorum_for_a_union() {
    let position = || Position::new(2).staffed("clinic", Working);
    assert!(!position().automa_can(Working, AssignWorkers));
    let on_a_farm =
        position().crew("cooperative-farm", Working, &[Healthcare, Unskilled, Unskilled]);
    assert!(!on_a_farm.clone().automa_can(Working, AssignWorkers));
    let play = on_a_farm.staffed("fast-food-chain", Working).automa_does(Working, AssignWorkers);
    assert!(play.board().unions[Industry::Healthcare]);
}

fn skill(position: Position, class: Role) -> Option<Skill> {
    skills::choose(&mut position.at_rest(), class)
}

#[test]
fn the_working_class_picks_a_skill_for_a_union_then_a_quorum_then_open_slots() {
    let position = || Position::new(2).market(Capitalist, &[]);
    assert_eq!(skill(position().staffed("fast-food-chain", Working), Working), Some(Agriculture));
    let one_idle = || position().unemployed(Working, &[Unskilled]);
    assert_eq!(
        skill(one_idle().vacant("tv-station").vacant("public-university"), Working),
        Some(Healthcare)
    );
    assert_eq!(skill(position().vacant("tv-station"), Working), Some(Media));
    assert_eq!(skill(position().market(Capitalist, &["hospital"]), Working), Some(Healthcare));
    assert_eq!(skill(position(), Working), Some(Skill::Education));
}

#[test]
fn the_working_class_takes_a_second_of_a_skill_only_for_a_union() {
    let position =
        || Position::new(2).market(Capitalist, &[]).unemployed(Working, &[Skill::Education]);
    assert_eq!(skill(position(), Working), Some(Healthcare));
    assert_eq!(
        skill(position().unemployed(Working, &[Unskilled]), Working),
        Some(Skill::Education)
    );
}

#[test]
fn the_middle_class_picks_a_skill_for_its_market_and_then_for_jobs() {
    let position =
        |market| Position::new(3).market(Middle, market).market(Capitalist, &["tv-station"]);
    let market = ["pharmacy", "local-newspaper", "game-store"];
    assert_eq!(skill(position(&market).unemployed(Middle, &[Unskilled]), Middle), Some(Healthcare));
    assert_eq!(skill(position(&market), Middle), Some(Skill::Luxury));
    assert_eq!(
        skill(position(&market).unemployed(Middle, &[Skill::Luxury]), Middle),
        Some(Healthcare)
    );
    assert_eq!(
        skill(position(&["pharmacy"]).staffed("medical-laboratory", Middle), Middle),
        Some(Media)
    );
}

#[test]
fn education_trains_only_the_unskilled_and_the_unemployed_first() {
    let educated = |position: Position| {
        let play = position.goods(Working, Education, 3).automa_does(Working, AiAction::Special);
        let trained = play.facts.iter().find_map(|fact| match fact {
            Fact::Trained { worker, .. } => Some((worker.skill, worker.post == Post::Unemployed)),
            _ => None,
        });
        (trained, play.vp(Working))
    };
    assert_eq!(
        educated(Position::new(2).unemployed(Working, &[Unskilled])),
        (Some((Unskilled, true)), 1)
    );
    assert_eq!(
        educated(Position::new(2).unemployed(Working, &[Media])),
        (Some((Unskilled, false)), 1)
    );
    let all_skilled = Position::new(2).no_companies(State).no_companies(Capitalist);
    let all_skilled = all_skilled.storage(State, Health, 0).unemployed(Working, &[Media]);
    assert_eq!(educated(all_skilled), (None, 1));
}

fn struck(position: Position) -> Vec<&'static str> {
    let play = position.automa_does(Working, Strike);
    play.companies_named(
        |it| if let Fact::StrikeCalled(company) = *it { Some(company) } else { None },
    )
}

#[test]
fn it_strikes_machinery_then_sole_companies_then_the_widest_wage_gap() {
    let position = || Position::new(2).policies("2C").staffed("clinic", Working);
    assert_eq!(struck(position()), ["clinic", "shopping-mall"]);
    assert_eq!(struck(position().machinery("supermarket")), ["supermarket", "clinic"]);
    assert_eq!(struck(position().staffed("hospital", Working)), ["shopping-mall", "supermarket"]);
}

#[test]
fn it_strikes_once_more_per_union_and_never_a_free_public_service() {
    let position = || {
        Position::new(4)
            .policies("2C")
            .staffed("doctors-office", Working)
            .union(Industry::Healthcare)
    };
    assert_eq!(struck(position()), ["college", "university-hospital", "supermarket"]);
    let free_health = position().policies("4A").committed("doctors-office");
    assert_eq!(struck(free_health), ["college", "supermarket"]);
}

#[test]
fn it_strikes_only_with_cause_and_two_targets() {
    assert!(!Position::new(2).automa_can(Working, Strike));
    assert!(!Position::new(2).policies("2C").committed("supermarket").automa_can(Working, Strike));
}

#[test]
fn the_strike_card_is_aside_from_the_last_token_until_preparation() {
    let names = ["clinic", "college", "hospital", "academy", "fashion-company", "radio-station"];
    let strike = |position: Position, name| position.staffed(name, Working).on_strike(name);
    let mut play = names
        .into_iter()
        .fold(Position::new(2).policies("2C"), strike)
        .automa_does(Working, Strike);
    assert_eq!(play.priorities(Working).actions.row_of(Strike), None);
    priorities::prepare(&mut play.game.board);
    assert_eq!(play.priorities(Working).actions.ranking().last(), Some(Strike));
}

#[test]
fn simple_mode_swaps_only_if_it_then_assigns() {
    let with = |unskilled| {
        let position = Position::new(2).crew("supermarket", Working, &[Agriculture, Media]);
        position
            .unemployed(Working, &vec![Unskilled; unskilled])
            .simple_automa(Working, &[1])
            .turn(Working)
    };

    assert_eq!(with(1).crew("supermarket", Working), [Agriculture, Media]);
    assert_eq!(with(2).crew("supermarket", Working), [Agriculture, Unskilled]);
    assert_eq!(with(2).reasoning().action, Some(AiAction::AssignWorkers));
}

#[test]
fn advanced_mode_swaps_only_in_the_workers_check() {
    let crew_after = |checks_workers| {
        let card =
            deck(Middle).find(|it| it.icons.contains(&AiAction::AssignWorkers) == checks_workers);
        let position = Position::new(3).crew("shopping-mall", Middle, &[Skill::Luxury, Media]);
        let play = position
            .unemployed(Middle, &[Unskilled])
            .automa_tries(card.unwrap(), AiAction::AssignWorkers);
        play.crew("shopping-mall", Middle)[1]
    };

    assert_eq!([crew_after(true), crew_after(false)], [Unskilled, Media]);
}

#[test]
fn book_example_a_second_worker_of_a_skill_is_taken_to_found_a_trade_union() {
    let position = Position::new(2).unemployed(Working, &[Skill::Education, Unskilled]);

    assert_eq!(skill(position, Working), Some(Skill::Education));
}
