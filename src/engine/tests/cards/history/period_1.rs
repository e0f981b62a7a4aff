//! The cards for round 1.

use super::*;
use crate::engine::Skill::{Healthcare, Media};

#[test]
fn foundation_of_the_international_alliance_of_women() {
    let id = "foundation-of-the-international-alliance-of-women";
    let (working, capitalist) = ((Working, "+4 cubes"), (Capitalist, "+1 cube"));
    four().ending_actions(id).assert_changes(&[working, capitalist, (Middle, "+2 cubes")]);
    Position::new(2).ending_actions(id).assert_changes(&[working, capitalist]);
}

#[test]
fn russo_japanese_war() {
    let id = "russo-japanese-war";
    let mut play = four().unemployed(Working, &[Unskilled, Media]).ending_actions(id);
    play.answer_as(Working, Answer::Worker(idle(Media)));
    play.assert_changes(&[(Working, "-1 Worker"), (State, "-15V")]);
    let play = Position::new(3).unemployed(Middle, &[Media]).ending_actions(id);
    play.assert_changes(&[(Middle, "-1 Worker")]);
}

#[test]
fn invention_of_the_model_t() {
    let id = "invention-of-the-model-t";
    let two_running = |players| Position::new(players).with_empty(&["car-manufacturer", "hotel"]);
    assert_eq!([2, 3, 4].map(|it| two_running(it).meets(id)), [true, false, false]);
    let play = two_running(4).staffed("game-store", Middle).triggering(State, id);
    play.assert_changes(&[(Working, "+1 Luxury"), (State, "+15V")]);
    let made =
        play.outputs(["shopping-mall", "car-manufacturer", "game-store", "hotel", "college"]);
    assert_eq!(made, [6 + 2, 5 + 2, 2 + 2, 0, 6]);
}

#[test]
fn introduction_of_the_moving_assembly_line() {
    let id = "introduction-of-the-moving-assembly-line";
    assert!(!four().meets(id) && four().machinery("clinic").meets(id));
    let position = four().machinery("shopping-mall").machinery("college").staffed("hotel", Working);
    let play = position.vacant("car-manufacturer").triggering(Capitalist, id);
    play.assert_changes(&[]);
    let made = play.outputs(["shopping-mall", "car-manufacturer", "hotel", "college"]);
    assert_eq!(made, [6 + 2 + 3, 5 + 3, 7, 6 + 2]);
}

#[test]
fn opening_of_the_panama_canal() {
    let position = four().policies("6A").deals(&[]).next_deal("deal-luxury-8").export("export-01");
    let play =
        position.storage(Capitalist, Food, 2).revealing("opening-of-the-panama-canal", Working);
    let with = |capitalist| {
        [(State, "+20V"), (Working, "+1 Food"), (Middle, "+1 Food"), (Capitalist, capitalist)]
    };
    play.clone().skip().assert_changes(&with(""));
    play.clone().opt_for("Sell").assert_changes(&with("+20V, -2 stored Food"));
    let mut dealing = play;
    dealing.opt_for("Deal").answer(deal("deal-luxury-8", true));
    dealing.assert_changes(&with("-30V, +8 Luxury in the Zone"));
}

#[test]
fn world_war_i() {
    let position =
        Position::new(3).policies("3C").unemployed(Working, &[Healthcare, Unskilled, Unskilled]);
    let mut play = position.revealing("world-war-i", Working);
    play.decline_all()
        .assert_offers([BROADCASTER, "public-university", "regional-tv-station"].map(pick));
    play.answer_as(Capitalist, pick(BROADCASTER));
    play.assert_changes(&[(State, "-62V"), (Capitalist, "+32V"), (Working, "-1 Worker")]);
    assert_eq!(play.policies(), "1B 2B 3B 4B 5C 6A 7B");
    assert_eq!(play.crew("public-hospital", Working), [Healthcare, Unskilled]);
    let mall = play.company("shopping-mall");
    assert!(mall.owner == State && mall.is_operational());
    assert!(!play.is_in_play(BROADCASTER) && !play.board().closed.contains(&company(BROADCASTER)));
}

fn on_the_eve_of_revolution() -> Position {
    four().with_one_union().influence(Working, 2)
}

#[test]
fn russian_revolution() {
    let (id, position) = ("russian-revolution", on_the_eve_of_revolution());
    assert!(!four().meets(id));
    assert!(["2A", "4A"].iter().all(|it| !position.clone().policies(it).meets(id)));
    let position = position.policies("3B").bill(Middle, "7A").unemployed(Working, &[Unskilled; 3]);
    let mut play = position.triggering(Working, id);
    play.decline_all().answer_as(Capitalist, pick("clinic")).answer(pick(BROADCASTER));
    play.assert_changes(&[
        (Working, "-2 Influence"),
        (Middle, "+1 Influence"),
        (Capitalist, "-20V"),
        (State, "+20V"),
    ]);
    assert_eq!(play.policies(), "1A 2C 3A 4A 5C 6B 7B");
    assert_eq!((play.board().company_count(State), play.company("clinic").owner), (9, State));
    assert_eq!(play.crew("cooperative-farm", Working), [Unskilled; 3]);
    assert!(play.holds_no_elections());
}

#[test]
fn the_farm_of_the_russian_revolution_stands_empty_without_three_unemployed() {
    let position = on_the_eve_of_revolution().unemployed(Working, &[Unskilled; 2]);
    let mut play = position.triggering(Working, "russian-revolution");
    assert!(!play.decline_all().company("cooperative-farm").is_operational());
}

#[test]
fn spanish_flu() {
    let id = "spanish-flu";
    let clinics = |players| Position::new(players).staffed("clinic", Working);
    assert_eq!([2, 3, 4].map(|it| clinics(it).meets(id)), [true; 3]);
    assert_eq!([2, 3, 4].map(|it| clinics(it).staffed("hospital", Working).meets(id)), [false; 3]);
    let mut play =
        four().unemployed(Working, &[Media]).committed("shopping-mall").ending_actions(id);
    play.answer_as(
        Middle,
        Answer::Worker(Worker { post: slot("shopping-mall", 1), skill: Unskilled }),
    );
    play.assert_changes(&[(Working, "-1 Worker"), (Middle, "-1 Worker")]);
    assert_eq!((play.unemployed(Working), play.unemployed(Middle)), (vec![], vec![Skill::Luxury]));
    assert!(!play.company("shopping-mall").is_operational());
}

#[test]
fn rise_of_authoritarianism() {
    let id = "rise-of-authoritarianism";
    let mut play = four().bill(Working, "2A").revealing(id, Working);
    play.answer_as(State, bill("7A"));
    assert!(![bill("7B"), bill("7C"), Answer::Done].into_iter().any(|it| play.offers(it)));
    let both = "-1 Influence, -1 Legitimacy";
    play.answer(bill("3B")).assert_changes(&[
        (Working, "-1 Legitimacy"),
        (Middle, both),
        (Capitalist, both),
        (State, "+2 Influence"),
    ]);
    assert_eq!(play.policies(), "1C 2B 3B 4B 5C 6B 7A");
    assert_eq!(play.why_not(Action::ProposeBill), Some(Reason::Banned(Ban::Elections)));
    assert_eq!(Position::new(3).revealing(id, Working).policies(), "1C 2B 3A 4B 5C 6B 7B");
}
