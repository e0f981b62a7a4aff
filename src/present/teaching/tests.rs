use strum::VariantArray;

use super::*;
use crate::engine::tests::harness::*;
use crate::players::computer::usual_score;
use crate::present::parts::lines_on_a_phone;
use crate::teaching::{Advice, Idea, hints};

fn advice(play: &Play, answers: impl IntoIterator<Item = Answer>) -> Advice {
    Advice::new(&play.game.view(Some(play.decision().role)), answers).unwrap()
}

#[test]
fn a_job_is_worth_its_wage() {
    let position = Position::new(2).unemployed(Working, &[Skill::Healthcare, Unskilled]);
    let play = position.hand(Working, &["fake-news", "general-strike"]).turn(Working);
    let job = staff_with("clinic", Working, &[Skill::Healthcare, Unskilled]);
    let discard = Answer::Card(card(Working, "fake-news"));
    let advice =
        advice(&play, [Answer::Action(Action::AssignWorkers), job, discard, Answer::EndTurn]);

    assert_eq!(sentence(&advice), "Assign 2 Workers to the Clinic. Discard **Fake News**.");
    // The Clinic pays 20 at L2.
    assert_eq!(reasons(&advice), ["+20V a round in Wages"]);
    assert!(advice.whole.publish && !advice.draft.publish);
}

#[test]
fn cubes_are_worth_their_share_of_the_bag() {
    let play = Position::new(2).bag([8, 8, 8]).turn(Working);

    let advice = advice(&play, [Answer::Action(Action::PoliticalPressure)]);

    assert_eq!(reasons(&advice), ["more votes, as 11 of 27 cubes are yours"]);
}

#[test]
fn a_hint_comes_with_alternatives_and_depends_on_no_secret() {
    let said = |rival: &[&str]| {
        let game = Position::new(2)
            .hand(Working, &["fake-news", "general-strike"])
            .hand(Capitalist, rival)
            .turn(Working)
            .game;
        hints(&game.view(Some(Working))).iter().map(sentence).collect::<Vec<_>>()
    };

    let hinted = said(&["bid-rigging"]);

    assert!(hinted.len() > 1, "{hinted:?}");
    assert_eq!(hinted, said(&["endorse-political-campaign"]));
}

#[test]
fn every_tip_is_a_few_lines_on_a_phone() {
    let game = Position::new(4).into_game();
    let has_people = |idea| matches!(idea, Idea::Prosperity | Idea::NewRound);
    for &idea in Idea::VARIANTS {
        for role in
            Role::ALL.into_iter().filter(|it| !has_people(idea) || Role::WITH_WORKERS.contains(it))
        {
            let text = tip(idea, game.board(), role);
            assert!(lines_on_a_phone(&text) <= 4, "{text}");
        }
    }
}

#[test]
fn a_score_is_held_against_the_usual_ones_around_this_round() {
    let [before, after] = [2, 3].map(|round| usual_score(Working, 2, round).0);
    for (vp, verdict) in
        [(before / 2, "behind"), (before, "on track"), (after, "on track"), (after * 2, "ahead")]
    {
        let mut game = Position::new(2).round(3).turn(Working).game;
        game.fix(Fix::Vp { role: Working, by: vp }).unwrap();

        let said = standing(game.board(), Working);

        assert!(said.starts_with(&format!("With {vp} VP you are **{verdict}**")), "{said}");
    }
}
