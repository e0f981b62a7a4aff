//! Final scoring and the tie-breaks.

use super::*;

fn end(position: Position) -> Play {
    position.round(5).phase(Phase::GameEnd)
}

/// Every role's points from one source.
fn points(play: &Play, cause: Cause) -> [i32; 4] {
    Role::ALL.map(|role| {
        let mut sources = play.board().scores.by_cause(role).into_iter();
        sources.find(|&(it, _)| it == cause).map_or(0, |(_, vp)| vp.0)
    })
}

/// The winners when the roles end on these scores.
fn winners(position: Position, scores: [i32; 4]) -> Vec<Role> {
    let position = position.edit(|board| {
        for (role, vp) in Role::ALL.into_iter().zip(scores) {
            board.scores.add(role, 5, Cause::Fix, Vp(vp));
        }
    });
    let standings = position.into_game().standings();
    standings.into_iter().filter(|it| it.winner).map(|it| it.role).collect()
}

#[test]
fn the_capitalist_class_loses_five_a_loan_however_rich() {
    let play = end(Position::new(2).loans(Capitalist, 2).capital(400));

    assert_eq!((points(&play, Cause::FinalLoans), play.gains()), ([0, 0, -10, 0], [0; 4]));
}

#[test]
fn the_others_repay_fifty_five_a_loan_in_fives_and_lose_a_point_for_each_five_unpaid() {
    let position = Position::new(4).loans(Working, 2).loans(Middle, 1).loans(State, 3);

    let play = end(position.money(Working, 73).money(Middle, 84));

    assert_eq!(points(&play, Cause::FinalLoans), [-8, 0, 0, -9]);
    assert_eq!([Working, Middle, State].map(|role| play.money(role)), [3, 29, 0]);
    assert_eq!(points(&play, Cause::FinalMoney), [0, 1, 0, 0]);
}

#[test]
fn each_class_scores_for_the_first_five_policies_in_its_own_section() {
    let rows = [
        (Working, 'A', 'B', [0, 1, 4, 8, 12, 18]),
        (Middle, 'B', 'C', [0, 1, 3, 6, 10, 15]),
        (Capitalist, 'C', 'A', [0, 1, 4, 8, 12, 18]),
    ];
    for (class, own, other, bonuses) in rows {
        let bonus = |count| {
            let section = |policy| if policy <= count || policy > 5 { own } else { other };
            let policies = itertools::join((1..=7).map(|it| format!("{it}{}", section(it))), " ");
            let points = points(&end(Position::new(4).policies(&policies)), Cause::FinalPolicies);
            assert_eq!(points[3], 0);
            points[class as usize]
        };

        assert_eq!([0, 1, 2, 3, 4, 5].map(bonus), bonuses);
    }
}

#[test]
fn stock_scores_by_twos_of_food_and_threes_of_the_rest_each_rounded_down() {
    let position = Position::new(4)
        .goods(Working, Food, 9)
        .goods(Middle, Luxury, 9)
        .storage(Middle, Food, 5)
        .storage(Middle, Health, 5)
        .storage(Middle, Education, 2)
        .zone(Food, 3)
        .zone(Luxury, 4)
        .storage(State, Food, 2)
        .all_influence([6; 4]);

    let play = end(position);

    assert_eq!(points(&play, Cause::FinalStock), [0, 2 + 1, 2 + 2, 1 + 2 + 2 + 1]);
}

#[test]
fn money_scores_at_each_roles_own_rate_and_the_working_classes_stops_at_fifteen() {
    let scored = |vardis| {
        let position =
            Role::ALL.into_iter().fold(Position::new(4), |it, role| it.money(role, vardis));
        points(&end(position), Cause::FinalMoney)
    };

    assert_eq!([59, 60, 300].map(scored), [[5, 3, 0, 1], [6, 4, 0, 2], [15, 20, 0, 10]]);
}

#[test]
fn unclaimed_benefits_count_for_nobody() {
    let position = Position::new(4).edit(|board| {
        for class in Role::CLASSES {
            board[class].benefits.money = Money(90);
            board[class].benefits.goods[Food] = 6;
        }
    });

    assert_eq!(end(position).scores(), end(Position::new(4)).scores());
}

#[test]
fn the_most_points_win() {
    let play = end(Position::new(3).money(Middle, 15));

    assert_eq!(play.scores(), [1 + 3, 3 + 1, 4, 0]);
    assert_eq!(winners(Position::new(4), [50, 49, 49, -2]), [Working]);
}

#[test]
fn a_tie_goes_to_policies_then_the_state_then_cubes_in_the_bag_and_is_then_shared() {
    // The Classes have one, two and two Policies; these cards give the State three, two and none.
    let with_agenda =
        |id| Position::new(4).edit(|it| it.political_agenda = PoliticalAgenda::find(id));
    let [three, two, none] = ["agenda-04", "agenda-06", "agenda-03"].map(with_agenda);

    assert_eq!(winners(three, [50; 4]), [State]);
    assert_eq!(winners(two.clone(), [50; 4]), [State]);
    assert_eq!(winners(none.clone().bag([25, 8, 9]), [50; 4]), [Capitalist]);
    assert_eq!(winners(none, [50; 4]), [Middle, Capitalist]);
    assert_eq!(winners(two.bag([25, 0, 0]), [50, 50, 0, 0]), [Middle]);
}
