//! The cards for round 4.

use super::*;

const ARAB_OIL: &str = "arab-nationalization-of-oil";

fn nine_companies(players: usize) -> Position {
    Position::new(players).with_empty(&["hotel", "stadium", "academy", "hospital", "fish-farm"])
}

#[test]
fn arab_nationalization_of_oil() {
    let eight = Position::new(3).with_empty(&["hotel", "stadium", "academy", "hospital"]);
    assert!(!eight.meets(ARAB_OIL) && nine_companies(3).meets(ARAB_OIL));
    assert!(!nine_companies(4).influence(State, 2).meets(ARAB_OIL));
    let position = nine_companies(4).influence(State, 3).machinery("college").committed("college");
    let mut play = position.triggering(Working, ARAB_OIL);
    play.assert_offers(["supermarket", "shopping-mall", "college"].map(pick));
    let before = play.company("college");
    play.answer_as(Capitalist, pick("college")).assert_changes(&[(Capitalist, "-1 Legitimacy")]);
    assert_eq!(play.company("college"), Company { owner: State, ..before });
    assert!(!play.is_in_play(BROADCASTER));
}

#[test]
fn with_no_empty_public_company_the_arab_nationalization_lays_a_crew_off() {
    let position = nine_companies(3).staffed(BROADCASTER, Working).committed(BROADCASTER);
    let mut play = position.triggering(Working, ARAB_OIL);
    play.answer(pick("college"))
        .assert_offers(["university-hospital", "technical-university", BROADCASTER].map(pick));
    play.answer(pick(BROADCASTER)).assert_changes(&[]);
    assert_eq!(play.unemployed(Working), [Unskilled, Unskilled, Skill::Media]);
}

#[test]
fn a_state_without_a_player_runs_a_company_it_takes_over_like_the_one_replaced() {
    let position = nine_companies(2).wage("supermarket", L3).on_strike("supermarket");
    let mut play = position.with_empty(&["public-hospital#2"]).triggering(Working, ARAB_OIL);
    play.answers(["supermarket", "regional-tv-station"].map(pick));
    let taken = play.company("supermarket");
    assert_eq!((taken.wage, taken.strike), (L2, false));
    let public = play.board().companies_of(State).map(|it| it.id);
    let expected = ["public-hospital", "public-university", "supermarket", "public-hospital#2"];
    itertools::assert_equal(public, expected.map(company));
    let for_sale = |it: &Fact| {
        matches!(it, Fact::Moved { resource: Food, units: 4, to: Store::PUBLIC_SERVICES, .. })
    };
    assert!(play.game.view(None).forecast().iter().any(for_sale));
}

#[test]
fn asian_tigers_economic_miracle() {
    let id = "asian-tigers-economic-miracle";
    assert_eq!(["6A", "6B", "6C"].map(|it| four().policies(it).meets(id)), [true, true, false]);
    let mut play = four().market(Capitalist, &["hotel"]).triggering(Capitalist, id);
    play.act(Action::BuildCompany).answer(wage("hotel", L2));
    play.assert_changes(&[(Capitalist, "-5V, +1 Legitimacy"), (State, "-10V")]);

    let mut play = four().export("export-01").storage(Middle, Food, 8).triggering(Middle, id);
    play.act(Action::Export).answers([printed(2, Food, 20), printed(6, Food, 55)]);
    play.assert_changes(&[(Middle, "+85V, -8 stored Food, +2 VP, +1 Legitimacy"), (State, "-10V")]);
}

#[test]
fn end_of_mediterranean_dictatorships() {
    let id = "end-of-mediterranean-dictatorships";
    assert!(!four().influence(Working, 2).influence(State, 9).meets(id));
    assert_eq!([2, 3].map(|it| Position::new(2).influence(Working, it).meets(id)), [false, true]);
    let mut play = four().influence(Working, 3).triggering(Capitalist, id);
    let favoured = "+1 Influence, +1 Legitimacy";
    play.answer_as(State, Answer::Role(Working)).name(Middle).assert_changes(&[
        (Working, favoured),
        (Middle, favoured),
        (Capitalist, "+1 Influence"),
        (State, "-3 Media Influence"),
    ]);
    let position = Position::new(2).influence(Working, 3).storage(State, Influence, 1);
    position.triggering(Working, id).assert_changes(&[
        (Working, "+1 Influence"),
        (Capitalist, "+1 Influence"),
        (State, "-1 Media Influence"),
    ]);
}

#[test]
fn chinese_economic_reform() {
    let id = "chinese-economic-reform";
    assert!(!four().policies("4A 6A").meets(id));
    let third_row = ["public-hospital#2", "public-university#2", "regional-tv-station#2"];
    let position =
        Position::new(3).policies("1A 4A").with_empty(&PUBLIC_ROW).with_empty(&third_row);
    let play = position.ending_actions(id);
    play.assert_changes(&[(State, "+90V")]);
    assert_eq!(play.policies(), "1B 2B 3B 4A 5C 6B 7B");
}

#[test]
fn oil_crisis() {
    let mut play = four().revealing("oil-crisis", Capitalist);
    play.assert_changes(&[]);
    let abroad = Resource::GOODS.map(|it| play.board().price(Seller::ForeignMarket, it));
    assert_eq!(abroad, [Some(Money(15 + 5)), Some(Money(9 + 3))]);
    assert_eq!([Middle, Capitalist].map(|it| play.prices(it)), [[15, 10, 8, 8]; 2]);
    let changes = |resource| [5, 10].map(|it| Answer::Price { resource, price: Money(it) });
    play.act(Action::AdjustPrices).assert_offers([Health, Education].into_iter().flat_map(changes));
}

#[test]
fn latin_american_debt_crisis() {
    let id = "latin-american-debt-crisis";
    let position = Position::new(3).money(State, 99).loans(State, 1);
    assert!(
        !position.clone().money(State, 100).meets(id)
            && !position.clone().loans(State, 0).meets(id)
    );
    let mut play = position.policies("1B").with_empty(&PUBLIC_ROW).triggering(Capitalist, id);
    play.decline_all().assert_changes(&[(Capitalist, "-1 Influence"), (State, "+60V")]);
    assert_eq!(play.policies(), "1C 2C 3A 4C 5C 6B 7B");
}

#[test]
fn indian_drought() {
    let position = four().staffed("cooperative-farm", Working).vacant("automated-dairy-farm");
    let play = position.revealing("indian-drought", Working);
    let farms = ["supermarket", "convenience-store", "cooperative-farm", "automated-dairy-farm"];
    assert_eq!((play.outputs(farms), play.outputs(["shopping-mall"])), ([3, 1, 1, 2], [6]));
}

#[test]
fn fall_of_the_berlin_wall() {
    let play = four().policies("7A").revealing("fall-of-the-berlin-wall", Working);
    play.assert_changes(&[(Working, "+1 Worker"), (Middle, "+1 Worker")]);
    assert_eq!(play.policies(), "1C 2B 3A 4B 5C 6B 7C");
    let [.., first, second] = play.game.secrets.immigration.discards[..] else { panic!() };
    assert_eq!(play.unemployed(Working), [first.worker_for(Working)]);
    assert_eq!(play.unemployed(Middle), [second.worker_for(Middle)]);
}

#[test]
fn invention_of_the_world_wide_web() {
    let id = "invention-of-the-world-wide-web";
    let schools =
        |players| Position::new(players).staffed("college", Working).staffed("academy", Working);
    assert!(schools(2).meets(id) && !schools(4).staffed("tutoring-company", Middle).meets(id));
    let position =
        schools(4).staffed("tutoring-company", Middle).staffed("training-center", Middle);
    let position =
        position.staffed(BROADCASTER, Working).export("export-01").storage(Middle, Food, 2);
    let mut play =
        position.storage(Capitalist, Food, 8).storage(Capitalist, Luxury, 4).triggering(State, id);
    let pupil = Worker { post: slot("college", 1), skill: Unskilled };
    play.answer_as(Working, Answer::Worker(pupil)).answer(Answer::Skill(Skill::Media));
    play.answer_as(Middle, printed(2, Food, 20));
    play.answer_as(Capitalist, printed(2, Food, 20)).answer(printed(6, Food, 55));
    play.assert_changes(&[
        (Working, "+1 Influence"),
        (Middle, "+20V, -2 stored Food, +1 VP"),
        (Capitalist, "+75V, -8 stored Food"),
        (State, "+1 Influence"),
    ]);
    assert_eq!(play.crew("college", Working), [Skill::Education, Skill::Media]);
    assert_eq!(play.outputs([BROADCASTER]), [4 + 1]);
}
