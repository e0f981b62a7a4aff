use super::{Misfit, MisfitCause, Run, Script};
use crate::engine::tests::harness::*;

/// The script that these answers make in a position.
fn made(play: &Play, answers: impl IntoIterator<Item = Answer>) -> Script {
    let mut run = Run::start(&play.game, play.decision().role);
    run.answer(answers).unwrap();
    run.script
}

fn tick(play: &mut Play, picks: &[Answer]) -> Result<(), Misfit> {
    let decision = play.decision();
    play.game = Script::picking(decision, picks).run(&play.game, decision.role)?.game;
    Ok(())
}

fn shopper(policies: &str, money: i32) -> Play {
    Position::new(2).policies(policies).money(Working, money).turn(Working)
}

fn three_health() -> [Answer; 3] {
    [Answer::Action(Action::Buy), Answer::Resource(Health), buy(3, Seller::State)]
}

#[test]
fn a_script_accepts_a_lower_price_and_names_the_step_whose_price_has_risen() {
    // The State asks 0, 5 and 10 for Health under 4A, 4B and 4C.
    let script = made(&shopper("4B", 40), three_health());

    let cheaper = script.run(&shopper("4A", 40).game, Working).unwrap();
    let dearer = script.run(&shopper("4C", 40).game, Working).unwrap_err();

    assert_eq!(cheaper.game.board()[Working].money, Money(40));
    let MisfitCause::WorseTerms(terms) = dearer.cause else { panic!("{dearer:?}") };
    assert_eq!((dearer.step, terms.money, terms.units(Health)), (2, Money(-30), 3));
}

#[test]
fn a_question_that_answers_itself_only_now_or_only_then_does_not_shift_the_steps() {
    // With 5V only one Health from the State can be had, once Luxury costs more than that.
    let (poor, rich) = (shopper("4B", 5), shopper("4B", 40));
    let one_health = [Answer::Action(Action::Buy), Answer::Resource(Health), buy(1, Seller::State)];
    let (short, long) = (made(&poor, one_health[..1].to_vec()), made(&rich, one_health));
    assert_eq!((short.choices().count(), long.choices().count()), (1, 3));

    for (script, play, left) in [(short, rich, 35), (long, poor, 0)] {
        let game = script.run(&play.game, Working).unwrap().game;

        assert_eq!((game.board()[Working].money.0, game.board()[Working].goods[Health]), (left, 1));
        assert_eq!(game.decisions()[0].question, Question::Discard);
    }
}

#[test]
fn a_forced_answer_that_is_not_the_scripts_own_is_a_misfit() {
    let script = made(&shopper("4B", 40), three_health());

    let misfit = script.run(&shopper("4B", 5).game, Working).unwrap_err();

    assert_eq!(misfit, Misfit { step: 2, cause: MisfitCause::Refused(Refusal::NotOffered) });
}

#[test]
fn an_answer_never_lands_on_another_kind_of_question() {
    let mut selling = Position::new(2).turn(Capitalist);
    selling.act(Action::SellCompany);
    let script = made(&selling, [pick("supermarket")]);
    let mut bonus = Position::new(2).turn(Capitalist);
    bonus.act(Action::GiveBonus);
    assert!(bonus.offers(pick("supermarket")));

    let misfit = script.run(&bonus.game, Capitalist).unwrap_err();

    assert_eq!(misfit, Misfit { step: 0, cause: MisfitCause::NotAsked });
}

#[test]
fn a_script_stops_at_a_draw() {
    let play = Position::new(2).hand(Working, &["fake-news", "general-strike"]).turn(Working);
    let card = Answer::Card(card(Working, "fake-news"));
    let mut run = Run::start(&play.game, Working);

    run.answer([Answer::Action(Action::PlayCard), card, Answer::Skip, Answer::EndTurn]).unwrap();

    assert!(run.revealed && run.decision().is_none());
    assert_eq!(run.script.choices().last(), Some(card));
}

#[test]
fn an_alternative_is_stored_by_its_name() {
    let mut play = Position::new(2).hand(Capitalist, &["technological-progress"]).turn(Capitalist);
    play.play_card("technological-progress");

    let stored = serde_json::to_value(&play.decision().answers).unwrap();

    assert_eq!(stored, serde_json::json!([{ "alternative": "one" }, { "alternative": "two" }]));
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

        tick(&mut play, &Vec::from_iter(names.iter().copied().map(pick))).unwrap();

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
        assert!(tick(&mut play, picks).is_err());
    }
    assert_eq!(play.game, striking().game);
}

#[test]
fn two_prices_for_one_resource_do_not_go_together() {
    let price = |resource, vardis| Answer::Price { resource, price: Money(vardis) };
    let mut play = Position::new(2).turn(Capitalist);
    play.act(Action::AdjustPrices);

    assert_eq!(tick(&mut play, &[price(Food, 9), price(Food, 15)]).unwrap_err().step, 1);
    assert_eq!(tick(&mut play, &[price(Food, 9), price(Health, 10)]), Ok(()));

    let prices = Resource::STORED.map(|resource| play.board()[Capitalist].prices[resource].0);
    assert_eq!((prices, play.asked()), ([9, 8, 10, 8], vec![(Capitalist, Question::Turn)]));
}

#[test]
fn a_question_that_needs_more_picks_than_were_given_stays_open() {
    let mut play = Position::new(4).turn(State);
    play.act(Action::ExtraTax);

    tick(&mut play, &[Answer::Role(Middle)]).unwrap();

    assert_eq!(play.asked(), [(State, Question::LoseLegitimacy { left: 1 })]);
}
