//! The five cards that alter the setup.

use super::*;

/// A game past its ordinary setup, with `before` as the same table has it without the module.
fn starting_with(id: &str, setup: Setup) -> Play {
    let set_up = |setup, seed| {
        let mut play = Play::start(Game::new(setup, seed).unwrap().0);
        if matches!(play.asked()[..], [(_, Question::NewWorker(_))]) {
            play.answer(Answer::Skill(Skill::Media));
        }
        play
    };
    let modules = Modules { historical_events: true, ..setup.modules };
    let mut games = (0..200).map(|seed| set_up(Setup { modules, ..setup }, seed));
    let is_wanted = |play: &Play| {
        let history = &play.board().history;
        history.star == Some(historical(id)) && history.status == CardStatus::Waiting
    };
    Play { before: set_up(setup, 0).board().clone(), ..games.find(is_wanted).unwrap() }
}

fn copies_in_hand(play: &Play, role: Role, name: &str) -> (usize, usize) {
    let (deck, card) = (&play.game.secrets.actions[role], card(role, name));
    assert_eq!((deck.seen.len(), deck.pile.len()), (7, 33));
    [&deck.seen, &deck.pile].map(|cards| cards.iter().filter(|&&it| it == card).count()).into()
}

#[test]
fn american_revolution() {
    let play = starting_with("american-revolution", Setup::for_players(4));
    play.assert_changes(&[
        (Working, "+3 Influence"),
        (Middle, "+1 Influence"),
        (Capitalist, "+4 cubes, +1 Legitimacy"),
    ]);
    assert_eq!(play.policies(), "1C 2B 3B 4B 5C 6A 7B");
    assert_eq!((play.board().rates().tax_multiplier(), play.board().deals.len()), (3, 0));
    assert_eq!(play.prices(Capitalist), [12, 8, 8, 8]);
}

#[test]
fn industrial_revolution() {
    let play = starting_with("industrial-revolution", Setup::for_players(4));
    play.assert_changes(&[(Working, "+2 cubes"), (Middle, "+2 cubes"), (Capitalist, "+10V")]);
    let (held, left) = copies_in_hand(&play, Capitalist, "technological-progress");
    assert!(held >= 2 && held + left == 3);

    let mut setup = Setup::for_players(2);
    setup.seats[Capitalist] = Some(SeatKind::Automa(AutomaMode::Simple));
    let play = starting_with("industrial-revolution", setup);
    play.assert_changes(&[(Working, "+2 cubes"), (Capitalist, "+10V")]);
    assert_eq!(play.game.view(Some(Capitalist)).hand(), []);
}

#[test]
fn french_revolution() {
    let mut play = starting_with("french-revolution", Setup::for_players(4));
    play.assert_offers(
        ["1B", "2A", "2C", "3B", "4A", "4C", "5B", "6A", "6C", "7A", "7C"].map(bill),
    );
    assert_eq!(play.influence(State), 0);
    play.answer_as(Working, bill("2A")).skip();
    assert!(!play.offers(bill("2C")));
    play.answer_as(Middle, bill("5B")).skip().answer_as(Capitalist, bill("3B"));
    assert!(play.offers(Answer::Vote { end_turn: false }));
    assert_eq!((play.bills_waiting().as_str(), play.board().history.card), ("2A 3B 5B", None));
    assert_eq!(play.game.view(Some(Working)).hand().len(), 7);
    assert!(play.skip().board().history.card.is_some());
}

#[test]
fn revolutions_of_1848() {
    let play = starting_with("revolutions-of-1848", Setup::for_players(4));
    play.assert_changes(&[(Middle, "+2 cubes"), (State, "-2 Media Influence")]);
    let (held, left) = copies_in_hand(&play, Working, "need-for-change");
    assert!(held >= 2 && held + left == 3);
    starting_with("revolutions-of-1848", Setup::for_players(2)).assert_changes(&[]);
}

#[test]
fn bismarck_welfare_state() {
    let play = starting_with("bismarck-welfare-state", Setup::for_players(4));
    play.assert_changes(&[(Working, "-2 cubes, +1 Legitimacy"), (Capitalist, "+2 Influence")]);
    assert_eq!(play.policies(), "1C 2B 3B 4A 5A 6B 7B");
    assert_eq!(play.board().rates().tax_multiplier(), 6);
}
