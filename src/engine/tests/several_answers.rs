//! Giving several answers at once, as a menu with more than one pick does.

use super::harness::*;

fn choose(play: &mut Play, answers: &[Answer]) -> Result<(), Refusal> {
    play.game.choose_several(play.decision().id, answers).map(drop)
}

fn striking() -> Play {
    let mut play = Position::new(4).turn(Working);
    play.act(Action::Strike);
    play
}

#[test]
fn the_picks_are_all_made_and_the_question_is_over() {
    for names in [&["college"][..], &["college", "supermarket"]] {
        let mut play = striking();

        choose(&mut play, &Vec::from_iter(names.iter().copied().map(pick))).unwrap();

        assert_eq!(play.board().strike_tokens_left() as usize, 7 - names.len());
        assert_eq!(play.asked(), [(Working, Question::Discard)]);
    }
}

#[test]
fn too_many_picks_a_repeated_one_or_one_not_on_offer_changes_nothing() {
    let [college, supermarket, hospital] =
        ["college", "supermarket", "university-hospital"].map(pick);
    let mut play = striking();

    for picks in
        [&[college, supermarket, hospital][..], &[college, college], &[college, pick("clinic")]]
    {
        assert_eq!(choose(&mut play, picks), Err(Refusal::Conflict));
    }
    assert_eq!(choose(&mut play, &[]), Err(Refusal::NotOffered));
    assert_eq!(play.game, striking().game);
}

#[test]
fn two_prices_for_one_resource_do_not_go_together() {
    let price = |resource, vardis| Answer::Price { resource, price: Money(vardis) };
    let mut play = Position::new(2).turn(Capitalist);
    play.act(Action::AdjustPrices);

    assert_eq!(choose(&mut play, &[price(Food, 9), price(Food, 15)]), Err(Refusal::Conflict));
    assert_eq!(choose(&mut play, &[price(Food, 9), price(Health, 10)]), Ok(()));

    let prices = Resource::STORED.map(|resource| play.board()[Capitalist].prices[resource].0);
    assert_eq!((prices, play.asked()), ([9, 8, 10, 8], vec![(Capitalist, Question::Turn)]));
}

#[test]
fn no_picks_at_all_leave_an_optional_question_as_it_is() {
    let mut play = Position::new(3).phase(Phase::Preparation);

    choose(&mut play, &[]).unwrap();

    assert_eq!(play.board()[Middle].market, play.before[Middle].market);
    assert_eq!(play.asked(), [(Capitalist, Question::Market)]);
}

#[test]
fn a_question_that_needs_more_picks_than_were_given_stays_open() {
    let mut play = Position::new(4).turn(State);
    play.act(Action::ExtraTax);

    choose(&mut play, &[Answer::Role(Middle)]).unwrap();

    assert_eq!(play.asked(), [(State, Question::LoseLegitimacy { left: 1 })]);
}
