//! The projected score and who gains, held against seeded random games.

use super::harness::*;
use super::properties::{walks, with_other_secrets};
use crate::engine::phases::Task;
use crate::engine::step::Step;
use crate::reference::Gains;

/// The real game, secrets and all, with no turn, vote or round left to come after this one.
fn cut_short(game: &Game) -> Option<Game> {
    let mut game = game.clone();
    let may_end_turn = game.decisions().iter().any(|it| it.answers.contains(&Answer::EndTurn));
    let last_role = *game.board.roles().last()?;
    match (game.board.phase, &mut game.board.turn) {
        (Phase::Action, Some(turn)) if turn.role == last_role && may_end_turn => {
            turn.number = TURNS_PER_ROUND;
        }
        (Phase::Production | Phase::Scoring, _) => {}
        _ => return None,
    }
    game.steps.retain(|step| *step != Task::Begin(Phase::Elections).into());
    if game.board.round < ROUNDS {
        let next_round = game.steps.iter_mut().find(|it| **it == Step::from(Task::NextRound))?;
        *next_round = Task::Begin(Phase::GameEnd).into();
    }
    Some(game)
}

#[test]
fn the_projected_score_is_the_real_one_if_the_game_is_played_out_as_assumed() {
    let mut compared = 0;
    for mut walk in walks(110..113) {
        while walk.step().is_some() {
            let Some(mut real) = cut_short(&walk.game) else { continue };
            let viewer = walk.any_viewer();
            let projection = walk.game.view(viewer).projection();

            let mut facts = Vec::new();
            while let Some(decision) = real.decisions().first() {
                let end_turn = decision.answers.iter().copied().find(|&it| it == Answer::EndTurn);
                let answer = end_turn.unwrap_or_else(|| decision.plainest_answer(real.board()));
                facts.extend(real.choose(decision.id, answer).unwrap().facts);
            }

            assert!(real.is_over());
            for Standing { role, vp, .. } in projection.standings {
                let unknown = facts.iter().filter_map(|fact| match fact {
                    Fact::AgendaRevealed(it) if it.role == role && Some(role) != viewer => {
                        real.board.setup.automa(role).is_none().then_some(it.vp)
                    }
                    _ => None,
                });
                let scored = real.board().scores.total(role) - unknown.sum();
                assert!(vp == scored || !projection.is_sure, "{role:?}: {vp}, not {scored}");
            }
            compared += u32::from(projection.is_sure);
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn another_roles_secrets_change_neither_the_projection_nor_who_gains() {
    let sections = ["1B", "2A", "2C", "3B", "4A", "5B", "6C", "7C"].map(stance);
    for mut walk in walks(120..121) {
        for (seed, &section) in (0..).zip(sections.iter().cycle()) {
            if (0..5).any(|_| walk.step().is_none()) {
                break;
            }
            let viewer = walk.any_viewer();
            let passing = if seed % 3 == 0 { Passing::AtOnce } else { Passing::InElections };
            let gains = |game: &Game, viewer| Gains::new(&game.view(viewer), &[section], passing);

            let other = with_other_secrets(&walk.game, viewer, seed);

            assert_eq!(other.view(viewer).projection(), walk.game.view(viewer).projection());
            // Who gains is the same for everyone, so not even the viewer's own secrets count.
            assert_eq!(gains(&other, viewer), gains(&walk.game, None));
        }
    }
}

#[test]
fn a_projection_counts_scoring_final_bonuses_and_loans() {
    // Production is over. 120V of Capital is Wealth level 5: 5 VP, and 15 for the climb. Two Cs
    // bring 4 and two Loans cost 10. The Working Class pays 30 of the 55 it owes, which costs
    // 5 VP, and its one A brings 1.
    let position = Resource::STORED
        .into_iter()
        .fold(Position::new(2), |position, it| position.storage(Capitalist, it, 0))
        .loans(Capitalist, 2)
        .loans(Working, 1)
        .edit(|board| board.phase = Phase::Elections);

    let standings = position.into_game().view(None).projection().standings;

    let scores: Vec<_> = standings.iter().map(|it| (it.role, it.vp.0)).collect();
    assert_eq!(scores, [(Capitalist, 14), (Working, -4)]);
}
