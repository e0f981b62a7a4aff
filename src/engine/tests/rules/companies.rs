//! Slots, commitment, Machinery, Cooperative Farms and selling a Company.

use super::*;

#[test]
fn an_automated_company_produces_without_workers_or_wages() {
    let position = Position::new(2).no_companies(Capitalist).no_companies(State);

    let play = position.vacant("car-manufacturer").produce();

    assert_eq!((play.storage(Capitalist, Luxury), play.gains()), (2 + 5, [0; 4]));
    assert!(play.company("car-manufacturer").has_machinery());
}

#[test]
fn machinery_goes_on_a_company_that_prints_a_bonus_and_has_none_yet() {
    let position = Position::new(2).vacant("hotel").vacant("car-manufacturer").machinery("college");
    let mut play = position.hand(Capitalist, &["technological-progress"]).turn(Capitalist);

    let one_token = play.play_card("technological-progress").decision().answers[0];
    play.answer(one_token);
    play.assert_offers(["supermarket", "shopping-mall", "clinic"].map(pick));
    play.answer(pick("clinic"));

    assert!(play.company("clinic").machinery);
    assert_eq!(play.board().machinery_tokens_left(), 4);
}

#[test]
fn machinery_adds_its_bonus_at_no_extra_wage_but_still_needs_workers() {
    let play = Position::new(2).machinery("shopping-mall").machinery("clinic").produce();

    assert_eq!(play.storage(Capitalist, Luxury), 2 + 6 + 2);
    assert_eq!(play.storage(Capitalist, Health), 0);
    assert_eq!(play.money(Capitalist), 120 - 20 - 20);
}

#[test]
fn a_cooperative_farm_feeds_the_working_class_and_pays_no_wage_or_tax() {
    let position = Position::new(2).no_companies(Capitalist).no_companies(State);
    let position =
        position.staffed("cooperative-farm", Working).staffed("cooperative-farm#2", Working);

    let play = position.phase(Phase::Production);

    assert_eq!(play.goods(Working, Food), 2 + 2 - 3);
    assert_eq!(play.gains(), [-12, 0, -40, 52]);
}

#[test]
fn an_emptied_cooperative_farm_stays_and_can_be_staffed_again() {
    let play =
        Position::new(2).staffed("cooperative-farm", Working).vacant("radio-station").turn(Working);
    let moves = [0, 1].map(|it| (at("cooperative-farm", it, GRAY), slot("radio-station", it)));

    let mut play = play.after_assigning(&moves).unwrap();

    assert_eq!(
        (play.crew("cooperative-farm", Working), play.unemployed(Working)),
        (vec![], vec![GRAY])
    );
    play =
        Position::new(2).vacant("cooperative-farm").unemployed(Working, &[GRAY; 3]).turn(Working);
    play.act(Action::AssignWorkers).answer(staff("cooperative-farm", Working));
    assert!(play.company("cooperative-farm").is_operational());
}

#[test]
fn the_middle_class_cannot_work_on_a_cooperative_farm() {
    let position = Position::new(3).vacant("cooperative-farm").unemployed(Middle, &[GRAY; 3]);

    let moves = [0, 1, 2].map(|it| (idle(GRAY), slot("cooperative-farm", it)));
    assert!(!position.turn(Middle).can_assign(&moves));
}

#[test]
fn nobody_builds_beyond_their_spaces() {
    for (owner, spaces) in [(Middle, 8), (Capitalist, 12)] {
        let mut position = Position::new(3).no_companies(owner);
        for id in CompanyId::deck_of(owner).take(spaces) {
            position = position.vacant(&format!("{}#{}", id.id, id.copy));
        }

        assert_eq!(
            position.turn(owner).why_not(Action::BuildCompany),
            Some(Reason::NoSpace(owner))
        );
    }
}

#[test]
fn a_sold_company_pays_its_cost_and_gives_up_its_workers_machinery_and_strike() {
    let position = Position::new(2).machinery("supermarket").on_strike("supermarket");
    let mut play = position.turn(Capitalist);

    play.act(Action::SellCompany).answer(pick("supermarket"));

    assert_eq!(play.gains(), [0, 0, 16, 0]);
    assert_eq!(play.unemployed(Working), [GRAY, GREEN]);
    assert_eq!(play.board().company(company("supermarket")), None);
    assert_eq!((play.board().machinery_tokens_left(), play.board().strike_tokens_left()), (6, 7));
}

#[test]
fn a_company_with_committed_workers_cannot_be_sold() {
    let mut play = Position::new(2).committed("supermarket").turn(Capitalist);

    play.act(Action::SellCompany).assert_offers(["shopping-mall", "college", "clinic"].map(pick));

    assert_eq!(play.barred(pick("supermarket")), Some(Reason::Committed));
}

#[test]
fn a_committed_employee_stops_a_sale_and_a_free_one_is_laid_off() {
    let position = Position::new(3).staffed("convenience-store", Working).vacant("pharmacy");
    let position = position.staffed("doctors-office", Working);
    let mut play = position.company("doctors-office", commit_employee).turn(Middle);

    play.act(Action::SellCompany).assert_offers(["convenience-store", "pharmacy"].map(pick));
    play.answer(pick("convenience-store"));

    assert_eq!(play.gains(), [0, 14, 0, 0]);
    assert_eq!([Working, Middle].map(|class| play.unemployed(class)), [[GRAY], [GREEN]]);
}
