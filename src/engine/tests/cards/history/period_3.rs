//! The cards for round 3.

use super::*;
use crate::engine::Skill::{Healthcare, Media};

#[test]
fn post_wwii_decolonization() {
    let id = "post-wwii-decolonization";
    for (players, needed) in [(2, 4), (3, 5), (4, 7)] {
        let holding =
            |total: u32| Position::new(players).influence(Working, total + 1 - players as u32);
        assert!(holding(needed).meets(id) && !holding(needed - 1).meets(id));
    }
    let mut play = four().influence(Working, 0).influence(State, 5).triggering(Working, id);
    play.assert_changes(&[(Working, "+3 cubes"), (Middle, "+2 cubes"), (Capitalist, "+1 cube")]);
    play.act(Action::ProposeBill).answer(bill("2A"));
    assert!(matches!(play.decision().question, Question::ImmediateVote { fee: 0, .. }));
    assert!(play.offers(Answer::Vote { end_turn: true }));
}

#[test]
fn chinese_communist_revolution() {
    let id = "chinese-communist-revolution";
    let position = four().with_two_unions().prosperity(Working, 3);
    assert!(!position.clone().prosperity(Working, 4).meets(id));
    assert!(!position.clone().policies("2A").meets(id) && !four().with_one_union().meets(id));
    let mut play = position.bill(Middle, "5B").triggering(State, id);
    assert!(play.offers(Answer::Skip) && play.answer_as(Working, bill("3B")).offers(Answer::Done));
    play.answer(bill("7C"))
        .assert_offers(["1B", "2A", "2C", "4A", "4C", "5B", "6A", "6C"].map(bill));
    play.answer_as(State, bill("6A")).decline_all();
    play.assert_changes(&[(Middle, "+1 Influence"), (Capitalist, "-40V"), (State, "+40V")]);
    assert_eq!(play.policies(), "1C 2B 3B 4B 5C 6A 7C");
    assert!(play.holds_no_elections());
}

#[test]
fn marshall_plan() {
    let id = "marshall-plan";
    assert_eq!(["4A 6A 7A", "4A 5A"].map(|it| four().policies(it).meets(id)), [true, false]);
    let position =
        four().money(Capitalist, 0).market(Capitalist, &["hotel", "stadium", "car-manufacturer"]);
    let mut play = position.triggering(State, id);
    play.assert_offers(["hotel", "stadium"].map(pick));
    play.answer_as(Capitalist, pick("stadium")).answer(wage("stadium", L2));
    play.assert_changes(&[(State, "+30V")]);
    assert_eq!(play.company("stadium").owner, Capitalist);
}

#[test]
fn post_war_rise_of_consumerism() {
    let id = "post-war-rise-of-consumerism";
    assert!(!Position::new(2).with_empty(&["car-manufacturer", "hotel"]).meets(id));
    let position = four().with_empty(&["car-manufacturer", "electronics-manufacturer"]);
    let position =
        position.workers(Working, 15).workers(Middle, 12).storage(Capitalist, Luxury, 12);
    let mut play = position.money(Working, 99).triggering(Middle, id);
    let lots = |most| (1..=most).map(|it| buy(it, Seller::Capitalist)).chain([Answer::Skip]);
    play.assert_offers(lots(3));
    play.answer_as(Working, buy(3, Seller::Capitalist)).assert_offers(lots(4));
    play.answer_as(Middle, buy(4, Seller::Capitalist)).assert_changes(&[
        (Working, "-24V, +3 Luxury"),
        (Middle, "-32V, +4 Luxury"),
        (Capitalist, "+56V, -7 stored Luxury"),
    ]);
}

#[test]
fn civil_rights_movement() {
    let id = "civil-rights-movement";
    assert_eq!([3, 4].map(|it| four().prosperity(Working, it).meets(id)), [true, false]);
    let mut play = four().triggering(Middle, id);
    play.assert_offers(["supermarket", "college", "university-hospital"].map(pick));
    play.answer_as(Working, pick("college")).answer(pick("supermarket"));
    play.assert_changes(&[(Working, "+4 cubes"), (Middle, "+2 cubes")]);
    assert_eq!(play.board().strike_tokens_left(), 7 - 2);
}

#[test]
fn leftist_movements_in_europe() {
    let id = "leftist-movements-in-europe";
    let ripe = |players| Position::new(players).with_two_unions().policies("5B");
    assert!(ripe(2).meets(id) && !ripe(2).policies("5C").meets(id));
    assert!(!ripe(3).workers(Middle, 14).meets(id));
    assert!(!Position::new(2).with_one_union().policies("5B").meets(id));
    let play = ripe(4).workers(Middle, 15).triggering(Working, id);
    play.assert_changes(&[(Working, "+4 cubes, +1 Legitimacy"), (Middle, "+1 Influence")]);
}

#[test]
fn era_of_keynesianism() {
    let (id, six) = ("era-of-keynesianism", four().unemployed(Working, &[Unskilled; 6]));
    assert!(!six.meets(id) && Position::new(2).unemployed(Working, &[Unskilled; 4]).meets(id));
    let mut play = six.unemployed(Middle, &[Unskilled]).policies("2C 6C 7A").triggering(State, id);
    play.answers(PUBLIC_ROW.map(pick)).decline_all().assert_changes(&[(State, "-60V")]);
    assert_eq!(play.policies(), "1B 2B 3B 4A 5B 6B 7A");
}

#[test]
fn post_war_economic_miracle() {
    let jobless = [Healthcare, Healthcare, Media, Unskilled, Unskilled, Unskilled];
    let position = four().unemployed(Working, &jobless).machinery("supermarket");
    let mut play =
        position.vacant("automated-grain-farm").revealing("post-war-economic-miracle", Working);
    assert!(play.offers(Answer::Skip));
    play.answers([
        staff("clinic", Working),
        staff(BROADCASTER, Working),
        Answer::Industry(Industry::Healthcare),
    ]);
    play.assert_changes(&[]);
    assert_eq!((play.unemployed(Working), play.board().union_count()), (vec![], 1));
    assert_eq!(
        play.outputs(["supermarket", "automated-grain-farm", "college"]),
        [4 + 1 + 2, 2 + 2, 6]
    );
}

#[test]
fn embargo_against_cuba() {
    let id = "embargo-against-cuba";
    assert!(!four().policies("6A 7A").meets(id));
    let position = four().policies("4A 6C").export("export-01").storage(State, Food, 2);
    let play = position.triggering(State, id);
    assert_eq!(play.board().deals, []);
    assert_eq!(play.why_not(Action::Export), Some(Reason::Banned(Ban::ForeignMarket)));

    let mut play = position.triggering(Working, id);
    let food = Fact::Bought {
        buyer: Working,
        seller: Seller::ForeignMarket,
        resource: Food,
        units: 3,
        cost: Money(30),
    };
    assert!(play.game.view(None).forecast().contains(&food));
    play.act(Action::Buy).answer(Answer::Resource(Luxury));
    play.assert_offers([1, 2].map(|units| buy(units, Seller::Capitalist)));
}
