//! Which results count, and what they add up to.

use super::*;
use crate::engine::Vp;
use Role::{Capitalist, Middle, Working};

const ADA: UserId = UserId(1);
const BO: UserId = UserId(2);
const CY: UserId = UserId(3);

fn result(user: UserId, role: Role, vp: i32, won: bool) -> PersonalResult {
    PersonalResult { user, role, vp: Vp(vp), won, played_out: true, own_moves: 40, seat_moves: 40 }
}

fn stats(games: &[&[PersonalResult]]) -> Stats {
    let rows = games
        .iter()
        .zip(1..)
        .flat_map(|(results, game)| results.iter().map(move |&result| (GameId(game), result)));
    Stats::new(rows)
}

fn points(stats: &Stats) -> Vec<(UserId, i32)> {
    stats.ratings().into_iter().map(|(user, rating)| (user, rating.points())).collect()
}

#[test]
fn games_wins_and_the_best_score_are_counted_by_role() {
    let stats = stats(&[
        &[result(ADA, Working, 90, true), result(BO, Capitalist, 80, false)],
        &[result(BO, Working, 90, false), result(ADA, Capitalist, 120, true)],
        &[result(ADA, Working, 70, false)],
    ]);
    let figures = |it: Tally| (it.games, it.wins, it.best.map(|best| (best.user, best.vp.0)));
    assert_eq!(figures(stats.of(ADA).total()), (3, 2, Some((ADA, 120))));
    assert_eq!(figures(stats.of(ADA).by_role()[Working]), (2, 1, Some((ADA, 90))));
    assert_eq!(figures(stats.by_role()[Working]), (3, 1, Some((ADA, 90))));
    assert_eq!(figures(stats.by_role()[Middle]), (0, 0, None));
}

#[test]
fn a_seat_counts_only_for_whoever_made_most_of_its_moves_in_a_game_played_out() {
    let won = result(ADA, Working, 90, true);
    let games = |result| stats(&[&[result]]).total().games;
    assert_eq!([20, 21].map(|own_moves| games(PersonalResult { own_moves, ..won })), [0, 1]);
    assert_eq!(games(PersonalResult { played_out: false, ..won }), 0);
    let older_than_the_record = PersonalResult { own_moves: 0, seat_moves: 0, ..won };
    assert_eq!(games(older_than_the_record), 1);
}

#[test]
fn a_first_win_between_two_newcomers_moves_each_by_105_points() {
    // With σ = 25/3 and β = 25/6, the skill moves by σ² / √(2σ² + 2β²) / 2 = 2.635.
    let tie_break = [result(ADA, Working, 80, false), result(BO, Capitalist, 80, true)];
    assert_eq!(points(&stats(&[&tie_break])), [(BO, 1105), (ADA, 895)]);
}

#[test]
fn people_are_ranked_among_themselves_and_a_game_alone_is_not_rated() {
    let behind_the_computer = [
        result(ADA, Working, 60, false),
        result(BO, Middle, 70, false),
        result(CY, Capitalist, 70, false),
    ];
    let stats = stats(&[&[result(ADA, Working, 150, true)], &behind_the_computer]);
    assert_eq!(points(&stats), [(BO, 1105), (CY, 1105), (ADA, 789)]);
    assert!(stats.ratings().iter().all(|(_, rating)| rating.games == 1));
}
