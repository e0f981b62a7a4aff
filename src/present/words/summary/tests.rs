use enum_map::EnumMap;
use itertools::Itertools;

use super::*;
use crate::engine::tests::harness::*;

fn board() -> Board {
    Position::new(4).turn(Working).game.board().clone()
}

fn told(facts: &[Fact], voice: &Voice) -> Vec<String> {
    summarize(&facts.iter().collect_vec(), Vec::new(), voice)
        .into_iter()
        .map(|entry| entry.full)
        .collect()
}

fn luxury(seller: Seller, units: u32, cost: i32) -> Fact {
    Fact::Bought { buyer: Working, seller, resource: Luxury, units, cost: Money(cost) }
}

fn turn_of_shopping() -> [Fact; 5] {
    [
        Fact::TurnBegan { role: Working, number: 1 },
        luxury(Seller::Capitalist, 2, 16),
        luxury(Seller::ForeignMarket, 1, 9),
        Fact::Acted { role: Working, action: Action::UseLuxury },
        Fact::Scored { role: Working, vp: Vp(1), cause: Cause::Prosperity },
    ]
}

#[test]
fn a_turn_is_one_sentence_in_the_readers_voice() {
    let (board, facts) = (board(), turn_of_shopping());
    let names = EnumMap::from_fn(|role| (role == Working).then(|| "Ann".to_owned()));
    let rest = "and abroad for 25V and used Luxury: +1 VP.";
    assert_eq!(
        told(&facts, &Voice::public(&board, names)),
        [format!("Ann (Working) bought 3 Luxury from Capitalist {rest}")]
    );
    assert_eq!(
        told(&facts, &Voice::to(Capitalist, &board)),
        [format!("Working bought 3 Luxury from you {rest}")]
    );
    assert_eq!(
        own(&facts[1..], Working, &board),
        [format!("You bought 3 Luxury from Capitalist {rest}")]
    );
    assert_eq!(
        to_do(&facts[1..], Working, &board).unwrap(),
        "Buy 3 Luxury from Capitalist and abroad for 25V and use Luxury: +1 VP."
    );
}

#[test]
fn the_brief_form_keeps_only_the_details_that_touch_the_reader() {
    let (board, facts) = (board(), turn_of_shopping());
    let brief = |reader| {
        summarize(&facts.iter().collect_vec(), Vec::new(), &Voice::to(reader, &board))
            .remove(0)
            .brief
    };
    assert_eq!(brief(Middle), "Working bought 3 Luxury and used Luxury: +1 VP.");
    assert!(brief(Capitalist).contains("from you and abroad for 25V"));
}

#[test]
fn production_is_a_line_for_each_role() {
    let play = Position::new(2).money(Capitalist, 20).turn(Working);
    let facts = play.game.view(None).forecast();
    let told = told(&facts, &Voice::public(play.game.board(), EnumMap::default()));
    let production = told.iter().find(|entry| entry.starts_with("**Production**")).unwrap();
    let [_, working, capitalist, state] = production.lines().collect_vec()[..] else { panic!() };
    // Two private Companies pay 40V between them, which 20V does not cover.
    assert!(capitalist.starts_with("Capitalist: made 4 Food and 6 Luxury, Wages -40V"));
    assert!(capitalist.ends_with("**1 Loan**") && state.starts_with("State: made"));
    // Population 3 eats 3 Food at 12V, and pays Income Tax of 4V a head.
    assert!(working.ends_with("Food -36V, Taxes -12V"), "{working}");
}

#[test]
fn each_vote_is_one_line_whatever_was_declared_on_the_way() {
    let vote = |stance: &str, passed: bool| {
        let bill = Bill { stance: stance.parse().unwrap(), proposer: Capitalist };
        let side = |role| Some(if role == Capitalist { Side::For } else { Side::Against });
        let sides = EnumMap::from_fn(side);
        let election =
            Election { bill, immediate: false, sides, pledged_by_state: None, treaty: None };
        let cubes = EnumMap::from_array(if passed { [2, 0, 3, 0] } else { [4, 0, 1, 0] });
        let scored = Fact::Scored { role: Capitalist, vp: Vp(3), cause: Cause::BillPassed };
        let held = Fact::ElectionHeld { election, cubes, bids: EnumMap::default(), passed };
        let declared = Fact::Declared { role: Working, side: Side::Against };
        [Fact::ElectionOpened { bill, immediate: false }, declared, held]
            .into_iter()
            .chain(passed.then_some(scored))
    };
    let facts = vote("3B", true).chain(vote("7C", false)).collect_vec();
    assert_eq!(
        told(&facts, &Voice::to(Capitalist, &board())),
        ["**Taxation 3B** passed 3–2: you +3 VP.", "**Immigration 7C** failed 1–4."]
    );
}

#[test]
fn the_latest_and_what_touches_the_reader_are_kept_first_and_all_stays_in_order() {
    let entry = |name: &str, weight| Entry {
        brief: name.into(),
        full: format!("{name}\nat length"),
        weight,
    };
    let entries = [
        entry("touching", Weight::TouchesReader),
        entry("earlier", Weight::Ordinary),
        entry("later", Weight::Ordinary),
        entry("minor", Weight::Minor),
    ];
    let space = Space { entries: 2, lines: 3, most_lines: 3 };
    assert_eq!(fit(&entries, space), ["touching", "later\nat length"]);
    let overrun = Space { entries: 9, lines: 1, most_lines: 9 };
    assert_eq!(fit(&entries, overrun), ["touching", "earlier", "later"]);
    let no_room = Space { entries: 1, lines: 0, most_lines: 0 };
    assert_eq!(
        fit(&[entry("IMF", Weight::Grave), entry("later", Weight::Ordinary)], no_room),
        ["IMF"]
    );
}
