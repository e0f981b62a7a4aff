use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Caption, awaited, choice, narrate, prompt, reason, workers};
use crate::engine::tests::harness::*;
use crate::players::random;
use crate::script::Run;

fn caption(play: &Play, answer: Answer) -> Caption {
    let from = Run::start(&play.game, play.decision().role);
    choice(play.game.board(), play.decision(), answer).leading(&from, &from.then(answer).unwrap())
}

fn lines(facts: &[Fact]) -> Vec<String> {
    narrate(facts).into_iter().flat_map(|report| report.lines).collect()
}

#[test]
fn an_answer_shows_its_price_and_what_it_leaves() {
    let mut play = Position::new(3).money(Working, 42).workers(Working, 18).turn(Working);
    play.act(Action::Buy).answer(Answer::Resource(Health));

    let shown = caption(&play, buy(6, Seller::State));

    assert_eq!(shown.label, "6 Health from the State");
    assert_eq!(shown.detail, "pay 30V, leaves 12V, +6 Health");
}

#[test]
fn a_card_that_draws_warns_that_there_is_no_going_back() {
    let hand = ["fake-news", "proletarians-of-the-world-unite"];
    let mut play = Position::new(2).hand(Working, &hand).turn(Working);
    play.act(Action::PlayCard);

    let warns = |name| caption(&play, Answer::Card(card(Working, name))).is_final;

    assert_eq!(hand.map(warns), [true, false]);
}

#[test]
fn a_card_says_which_sections_it_needs() {
    let view = Position::new(2).policies("2A").turn(Working).game.view(Some(Working));

    let why = view.playable(card(Working, "general-strike")).unwrap_err();

    assert_eq!(reason(&view, why), "needs 2B or 2C; Labor Market is at 2A");
}

#[test]
fn an_owners_production_is_one_line_even_if_it_borrows_halfway() {
    let play = Position::new(2).money(Capitalist, 20).turn(Working);

    let told = lines(&play.game.view(None).forecast());

    let expected = [
        "The Capitalist Class's 2 Companies make 4 Food and 6 Luxury. Wages: 40V to the Working Class.",
        "The Capitalist Class is short of money for Wages, and takes **1 Loan** of 50V.",
    ];
    assert!(told.windows(2).any(|pair| pair == expected), "{told:#?}");
}

#[test]
fn loans_taken_one_after_another_are_one_line() {
    let loan = || Fact::Borrowed { role: Capitalist, loans: 1, cause: Cause::Wage };

    let expected =
        "The Capitalist Class is short of money for Wages, and takes **2 Loans** of 50V.";
    assert_eq!(lines(&[loan(), loan()]), [expected]);
}

#[test]
fn skills_are_not_mistaken_for_resources() {
    use Skill::{Education, Unskilled};

    assert_eq!(workers([Education]), "1 Education Worker");
    assert_eq!(workers([Unskilled, Education, Unskilled]), "1 Education and 2 unskilled Workers");
}

#[test]
fn every_question_of_a_game_reads_well() {
    let modules = Modules {
        crisis_response: true,
        alternative_events: false,
        hidden_agendas: true,
        new_action_cards: true,
        historical_events: true,
    };
    for seed in 0..4 {
        let modules = Modules { alternative_events: seed == 0, ..modules };
        let setup = Setup { modules, ..Setup::for_players([4, 4, 3, 2][seed as usize]) };
        let (mut game, _) = Game::new(setup, seed).unwrap();
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        while let Some(decision) = game.decisions().first().cloned() {
            let view = game.view(Some(decision.role));
            let question = prompt(&view, &decision);
            let labels = decision
                .answers
                .iter()
                .map(|&it| choice(view.board(), &decision, it).label)
                .collect_vec();

            assert!(labels.iter().all_unique(), "{question} {labels:?}");
            let call = format!("Waiting for you {}", awaited(&decision.question));
            assert!(!call.contains(" their "), "{call}");
            assert!(labels.iter().all(|it| (1..=100).contains(&it.chars().count())), "{labels:?}");
            game.choose(decision.id, random::answer(&decision, &mut chance).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_historical_event_says_what_it_lacks_at_this_table() {
    let play = Position::new(3).in_the_time_of("baby-boom").turn(Working);
    let why = play.why_not(Action::TriggerFree).unwrap();
    let expected = "needs operational Healthcare Companies: at least 3 (now 2)";
    assert_eq!(reason(&play.game.view(None), why), expected);
}

#[test]
fn the_ballot_for_a_treaty_names_both_sections() {
    let play = Position::new(2).triggering(Working, "maastricht-treaty");
    let ballot = prompt(&play.game.view(Some(Capitalist)), play.decision());
    assert!(ballot.contains("Foreign Trade 6C and Immigration 7C"), "{ballot}");
}

#[test]
fn a_company_is_shown_with_its_output_as_modified() {
    let play = Position::new(2).revealing("indian-drought", Working);
    let shown = choice(play.board(), play.decision(), pick("supermarket")).detail;
    assert!(shown.starts_with("makes 3 Food"), "{shown}");
}
