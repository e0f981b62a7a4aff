//! The cards for round 5.

use super::*;

const MAASTRICHT: &str = "maastricht-treaty";
const TREATY_GAINS: [(Role, &str); 4] =
    [(Working, "+10V"), (Middle, "+10V"), (Capitalist, "+25V"), (State, "+2 Influence")];

#[test]
fn elections_in_ex_soviet_countries() {
    let mut play = four().revealing("elections-in-ex-soviet-countries", Working);
    play.act(Action::ProposeBill).answer(bill("2A")).answer(Answer::Vote { end_turn: false });
    assert!(play.board().politics.election.is_some());
    assert_eq!(play.influence(Working), 1);
}

#[test]
fn dissolution_of_the_soviet_union() {
    let id = "dissolution-of-the-soviet-union";
    assert!(
        !four().money(State, 51).policies("4A").meets(id) && four().policies("4A 5A").meets(id)
    );
    let position = four().money(State, 50).policies("1B").with_empty(&PUBLIC_ROW);
    let position =
        position.staffed("public-hospital", Working).unemployed(Middle, &[Unskilled, Skill::Media]);
    let mut play = position.committed("university-hospital").triggering(Middle, id);
    play.answers(PUBLIC_ROW.map(pick)).skip().skip().skip();
    assert!(play.offers(Answer::Skip) && play.offers(pick(BROADCASTER)));
    play.answer_as(Capitalist, pick("university-hospital")).assert_changes(&[
        (Working, "-2 Workers"),
        (Middle, "-2 Workers"),
        (Capitalist, "-15V"),
        (State, "+75V"),
    ]);
    assert_eq!(play.policies(), "1C 2C 3B 4B 5C 6B 7B");
    assert!(
        play.company("university-hospital").owner == Capitalist
            && play.is_committed("university-hospital")
    );
}

#[test]
fn maastricht_treaty() {
    let position = four().policies("7A").bag([0, 0, 8]).bill(Middle, "6A");
    let position = position.edit(|board| board.politics.locks.push(Policy::Immigration));
    let mut play = position.triggering(Capitalist, MAASTRICHT);
    play.vote_through(Against).decline_all();
    let besides = [(Capitalist, "-5 cubes"), (Middle, "+1 Influence")];
    play.assert_changes(&[&TREATY_GAINS[..], &besides].concat());
    assert_eq!(
        (play.policies().as_str(), play.board().politics.locks.len()),
        ("1C 2B 3A 4B 5C 6C 7C", 0)
    );
}

#[test]
fn the_maastricht_treaty_needs_a_vote_unless_both_sections_are_in_force() {
    four().policies("6C 7C").triggering(Working, MAASTRICHT).assert_changes(&TREATY_GAINS);
    let position = four().policies("6C").bag([8, 0, 0]).bill(Capitalist, "7C");
    let mut play = position.triggering(Capitalist, MAASTRICHT);
    play.vote_through(Against).assert_changes(&[(Working, "-5 cubes")]);
    assert_eq!(
        (play.policies().as_str(), play.bills_waiting().as_str()),
        ("1C 2B 3A 4B 5C 6C 7B", "7C")
    );
    assert_eq!(play.board().history.waiting(), None);
}

#[test]
fn nobody_scores_for_backing_the_maastricht_treaty() {
    let mut play = four().bag([8, 0, 0]).triggering(Capitalist, MAASTRICHT);
    assert_eq!(play.vote_through(For).decline_all().scores(), [0; 4]);
    assert_eq!(play.gains(), [10, 10, 25, 0]);
}

#[test]
fn rise_of_the_middle_class_in_asia() {
    let id = "rise-of-the-middle-class-in-asia";
    assert_eq!([4, 5].map(|it| Position::new(2).prosperity(Working, it).meets(id)), [false, true]);
    let position = four().prosperity(Working, 5);
    assert!(!position.clone().prosperity(Middle, 4).meets(id));
    let uses = [
        (Action::UseLuxury, Luxury, 0),
        (Action::UseHealthcare, Health, 2),
        (Action::UseEducation, Education, 0),
    ];
    for (action, resource, bonus) in uses {
        let position = position.clone().prosperity(Middle, 5).goods(Middle, resource, 3);
        let mut play = position.triggering(Working, id);
        play.act(Action::PoliticalPressure).answer(Answer::EndTurn).act(action);
        assert_eq!(play.scores(), [0, 5 + bonus + 1, 0, 0]);
    }
}

#[test]
fn eu_emissions_trading_system() {
    let id = "eu-emissions-trading-system";
    assert!(!four().meets(id) && !four().policies("1B 3C").meets(id));
    let position = four().policies("1B").with_empty(&["car-manufacturer", "hotel"]);
    let play = position.staffed("game-store", Middle).triggering(State, id);
    play.assert_changes(&[(Middle, "-10V"), (Capitalist, "-20V"), (State, "+30V")]);
}

#[test]
fn us_financial_crisis() {
    let id = "us-financial-crisis";
    assert!(!four().loans(Working, 1).meets(id));
    let crisis = |players| {
        let position = Position::new(players).loans(Working, 2).staffed("vegetable-farm", Working);
        let mut play = position.revealing(id, Working);
        play.decline_all()
            .answer_as(Middle, pick("doctors-office"))
            .answer_as(Capitalist, pick("vegetable-farm"));
        assert_eq!(play.policies(), "1C 2C 3B 4B 5C 6B 7B");
        play
    };
    let mut play = crisis(4);
    play.name(Working).name(Middle).answer_as(State, pick("vegetable-farm")).skip();
    play.assert_changes(&[
        (Working, "+10V, -1 Legitimacy"),
        (Middle, "+10V, -1 Legitimacy"),
        (Capitalist, "+10V, +1 Legitimacy"),
        (State, "-37V"),
    ]);
    assert!(play.company("vegetable-farm").is_operational() && !play.is_in_play("doctors-office"));

    let play = crisis(3);
    assert_eq!(play.gains(), [10, 10, 10, -30]);
    assert!(!play.is_in_play("vegetable-farm") && !play.is_in_play("doctors-office"));
}

#[test]
fn european_debt_crisis() {
    let id = "european-debt-crisis";
    assert!(!four().loans(Working, 1).meets(id));
    let position =
        four().loans(Middle, 1).loans(Capitalist, 1).policies("1B 3C").with_empty(&PUBLIC_ROW);
    let mut play = position.revealing(id, Working);
    play.answers(PUBLIC_ROW.map(pick))
        .decline_all()
        .answers(["doctors-office", "college"].map(pick));
    let lost = "-1 Legitimacy";
    play.assert_changes(&[(State, "+60V"), (Working, lost), (Middle, lost), (Capitalist, lost)]);
    assert_eq!(play.policies(), "1C 2C 3B 4C 5C 6B 7B");
    assert!(!play.is_in_play("doctors-office") && !play.is_in_play("college"));
}

#[test]
fn first_phase_of_yellow_vest_protests() {
    let id = "first-phase-of-yellow-vest-protests";
    assert!(["2A", "3C"].iter().all(|it| !four().policies(it).meets(id)));
    let play = four().triggering(Capitalist, id);
    play.assert_changes(&[]);
    assert_eq!(
        (play.policies().as_str(), play.company("college").wage),
        ("1C 2A 3B 4B 5C 6B 7B", L3)
    );
}

#[test]
fn us_chinese_trade_war() {
    let position = four().policies("6C").deals(&["deal-food-6", "deal-food-7"]);
    let mut play = position.revealing("us-chinese-trade-war", Working);
    let food = [9, 15].map(|it| Answer::Price { resource: Food, price: Money(it) });
    play.assert_offers(food.into_iter().chain([Answer::Skip]));
    play.decline_all().assert_changes(&[]);
    assert_eq!((play.policies().as_str(), play.board().deals.len()), ("1C 2B 3A 4B 5C 6B 7B", 1));
    assert_eq!([Middle, Capitalist].map(|it| play.prices(it)), [[12, 10, 8, 8]; 2]);
}
