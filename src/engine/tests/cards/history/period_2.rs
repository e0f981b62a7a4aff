//! The cards for round 2.

use super::*;
use crate::engine::Skill::{Healthcare, Media};

#[test]
fn rise_of_protectionism() {
    let id = "rise-of-protectionism";
    assert_eq!(["6A", "6B", "6C"].map(|it| four().policies(it).meets(id)), [false, true, true]);
    let position = four().policies("6C").deals(&["deal-food-6", "deal-food-7"]);
    let mut play = position.triggering(Capitalist, id);
    play.decline_all().assert_changes(&[]);
    assert_eq!((play.policies().as_str(), play.board().deals.len()), ("1C 2B 3A 4B 5C 6A 7B", 0));
}

#[test]
fn great_depression() {
    let id = "great-depression";
    assert_eq!(
        [100, 101].map(|it| four().money(State, it).loans(Working, 1).meets(id)),
        [true, false]
    );
    let indebted = |players| Position::new(players).loans(Working, 1).loans(State, 1);
    assert_eq!([3, 4].map(|it| indebted(it).meets(id)), [false, true]);
    let position = four().money(State, 100).policies("5A").committed("college");
    let mut play = position.revealing(id, Capitalist);
    play.decline_all().answer_as(Middle, pick("doctors-office"));
    play.assert_offers(["supermarket", "shopping-mall", "college"].map(pick));
    play.answer(pick("college")).assert_changes(&[(State, "-30V")]);
    assert_eq!(play.policies(), "1C 2C 3A 4C 5B 6B 7B");
    assert!(!play.is_in_play("doctors-office") && !play.is_in_play("college"));
    assert_eq!(play.unemployed(Working), [Unskilled, Skill::Education]);
    assert_eq!([Middle, Capitalist].map(|it| play.prices(it)), [[15, 10, 10, 10]; 2]);
    assert_eq!(play.why_not(Action::AdjustPrices), Some(Reason::PricesFrozen));
}

#[test]
fn new_deal() {
    let id = "new-deal";
    let jobless = |players, count| {
        Position::new(players).unemployed(Working, &vec![Unskilled; count]).meets(id)
    };
    assert_eq!(
        [jobless(2, 3), jobless(2, 4), jobless(3, 6), jobless(4, 7)],
        [false, true, false, true]
    );
    let position = Position::new(3)
        .unemployed(Working, &[Healthcare, Healthcare, Unskilled, Unskilled])
        .unemployed(Middle, &[Media, Media, Unskilled, Unskilled, Unskilled]);
    let mut play = position.triggering(Middle, id);
    play.name(Working).assert_offers([staff("clinic", Working), Answer::OneByOne, Answer::Skip]);
    play.answer_as(Working, staff("clinic", Working)).answer_as(Middle, staff(BROADCASTER, Middle));
    play.assert_changes(&[(State, "-70V"), (Capitalist, "+10V")]);
    assert_eq!(play.policies(), "1B 2A 3A 4B 5C 6B 7B");
    assert!(play.is_committed("clinic") && play.is_committed(BROADCASTER));
}

#[test]
fn strike_in_us_automotive_industry() {
    let (id, position) = ("strike-in-us-automotive-industry", four().with_two_unions());
    assert!(!four().with_one_union().meets(id) && !position.clone().policies("2A").meets(id));
    let mut play = position.triggering(Working, id);
    assert_eq!(play.asked(), [(Working, Question::Strike { left: 2 + 2 })]);
    play.answers(["supermarket", "college", "clinic", "vegetable-farm"].map(pick));
    play.assert_changes(&[(Working, "+1 Influence"), (Middle, "+2 cubes")]);
    assert_eq!(play.board().strike_tokens_left(), 7 - 4);
}

#[test]
fn world_war_ii() {
    let position = four().unemployed(Working, &[Unskilled; 3]).unemployed(Middle, &[Unskilled]);
    let war = |position: Position| {
        let mut play = position.revealing("world-war-ii", Working);
        play.answers(PUBLIC_ROW.map(pick)).decline_all();
        play
    };
    let [working, middle] = [(Working, "-2 Workers"), (Middle, "-1 Worker")];
    let mut play = war(position.clone().vacant("hotel"));
    play.assert_offers(["shopping-mall", "hotel"].map(pick));
    play.answers(["hotel", "public-hospital"].map(pick));
    play.assert_changes(&[working, middle, (State, "-62V"), (Capitalist, "+32V")]);
    assert_eq!(play.policies(), "1B 2B 3A 4B 5C 6A 7B");
    war(position.no_companies(Capitalist)).assert_changes(&[working, middle, (State, "-30V")]);
}

#[test]
fn baby_boom() {
    let (id, position) = ("baby-boom", four().staffed("clinic", Working).prosperity(Working, 2));
    assert!(!four().meets(id) && !position.clone().policies("2C").meets(id));
    assert!(Position::new(2).staffed("clinic", Working).meets(id));
    let play = position.triggering(Middle, id);
    play.assert_changes(&[
        (Working, "+3 Workers, +1 Prosperity, +3 VP"),
        (Middle, "+3 Workers, +1 Prosperity, +1 VP"),
    ]);
    assert_eq!(play.unemployed(Working), [Unskilled; 3]);
}

#[test]
fn bengal_famine() {
    let (id, position) = ("bengal-famine", four().with_one_union());
    assert!(!position.clone().staffed("hospital", Working).meets(id));
    let position = position.unemployed(Working, &[Media]).unemployed(Middle, &[Media, Unskilled]);
    let mut play = position.ending_actions(id);
    let organizer = Worker { post: Post::Union(Industry::Healthcare), skill: Healthcare };
    let loss = "-2 Workers, -1 Legitimacy";
    play.answer_as(Working, Answer::Worker(organizer))
        .assert_changes(&[(Working, loss), (Middle, loss)]);
    assert_eq!((play.board().union_count(), play.unemployed(Working)), (0, vec![]));
}

#[test]
fn foundation_of_gatt() {
    let (id, five) = ("foundation-of-gatt", four().with_empty(&["fish-farm", "hotel"]));
    assert!(!five.meets(id) && Position::new(2).with_empty(&["fish-farm", "hotel"]).meets(id));
    let position =
        five.vacant("stadium").deals(&["deal-luxury-8", "deal-food-6"]).export("export-01");
    let mut play = position.next_deal("deal-luxury-8").triggering(Capitalist, id);
    play.decline_all().assert_offers(["deal-luxury-8", "deal-food-6"].map(|it| deal(it, false)));
    assert_eq!((play.policies().as_str(), play.board().deals.len()), ("1C 2B 3A 4B 5C 6C 7B", 3));
    play.answer(deal("deal-luxury-8", false)).amount(8);
    play.assert_changes(&[(Capitalist, "-30V, +8 stored Luxury")]);
    play.act(Action::Export).answer(printed(8, Luxury, 55));
    play.assert_changes(&[(Capitalist, "+25V, +1 Legitimacy")]);
}

#[test]
fn india_gains_independence() {
    let play = four().triggering(Working, "india-gains-independence");
    play.assert_changes(&[(Working, "+4 cubes"), (Middle, "+1 cube"), (Capitalist, "+1 cube")]);
}
