//! Cards that change the bag.

use super::*;

fn cubes(count: u32, class: Role) -> Answer {
    Answer::Cubes { class, count }
}

#[test]
fn fake_news_draws_six_cubes_and_removes_up_to_four_of_any_colour() {
    for role in Role::CLASSES {
        let mut play = Position::new(4).bag([2, 1, 3]).playing(role, "fake-news");

        play.answer(cubes(3, Capitalist));
        assert!(!play.offers(cubes(2, Working)));
        play.answer(cubes(1, Working));

        play.assert_changes(&[(Working, "-1 cube"), (Capitalist, "-3 cubes")]);
    }
}

#[test]
fn fake_news_shows_its_draw_to_all_and_may_remove_none() {
    let mut play = Position::new(4).playing(Working, "fake-news");
    assert_eq!(play.game.view(None).board().politics.drawn.values().sum::<u32>(), 6);

    play.skip().assert_changes(&[]);
}

#[test]
fn fake_news_refills_an_empty_bag_twice_and_gives_the_state_no_influence() {
    let mut play = Position::new(4).bag([1, 0, 0]).playing(Working, "fake-news");

    play.skip().assert_changes(&Role::CLASSES.map(|class| (class, "+4 cubes")));
}

#[test]
fn interest_groups_swaps_three_rival_cubes_for_ones_own() {
    let cases = [
        (Working, [4, 1, 2], [7, 0, 0]),
        (Middle, [2, 4, 1], [0, 7, 0]),
        (Capitalist, [0, 5, 4], [0, 2, 7]),
    ];
    for (role, before, after) in cases {
        assert_eq!(Position::new(4).bag(before).playing(role, "interest-groups").bag(), after);
    }
}

#[test]
fn interest_groups_swaps_only_as_many_as_the_supply_has() {
    let play = Position::new(4).bag([24, 0, 3]).playing(Working, "interest-groups");

    play.assert_changes(&[(Working, "+1 cube"), (Capitalist, "-1 cube")]);
}

#[test]
fn interest_groups_counts_middle_class_cubes_as_rivals_with_two_players() {
    let play = Position::new(2).bag([0, 3, 0]).playing(Capitalist, "interest-groups");

    play.assert_changes(&[(Middle, "-3 cubes"), (Capitalist, "+3 cubes")]);
}

#[test]
fn interest_groups_refills_a_bag_that_runs_out_of_rivals() {
    let play = Position::new(4).bag([1, 0, 0]).playing(Working, "interest-groups");

    let [working, middle, capitalist] = play.bag();
    assert_eq!((working, middle + capitalist), (1 + 4 + 3, 4 + 4 - 3));
}

#[test]
fn proletarians_of_the_world_unite_adds_a_cube_per_population_while_they_last() {
    let (position, name) =
        (Position::new(4).workers(Working, 17), "proletarians-of-the-world-unite");

    position.playing(Working, name).assert_changes(&[(Working, "+5 cubes")]);
    position.bag([23, 8, 8]).playing(Working, name).assert_changes(&[(Working, "+2 cubes")]);
}

#[test]
fn voice_of_middle_class_workers_adds_two_cubes_and_one_per_outside_employer() {
    let name = "voice-of-middle-class-workers";
    let self_employed = Position::new(3).vacant("shopping-mall").vacant("technical-university");

    Position::new(3).playing(Middle, name).assert_changes(&[(Middle, "+4 cubes")]);
    self_employed.playing(Middle, name).assert_changes(&[(Middle, "+2 cubes")]);
}

#[test]
fn endorse_political_campaign_costs_15_for_six_cubes_or_as_many_as_are_left() {
    let name = "endorse-political-campaign";
    let in_bag = |cubes| Position::new(4).bag([8, 8, cubes]);

    in_bag(8).playing(Capitalist, name).assert_changes(&[(Capitalist, "-15V, +6 cubes")]);
    in_bag(23).playing(Capitalist, name).assert_changes(&[(Capitalist, "-15V, +2 cubes")]);
    assert_eq!(in_bag(25).obstacle(Capitalist, name), Some(Reason::NoCubes(Capitalist)));
    assert_eq!(in_bag(8).money(Capitalist, 14).obstacle(Capitalist, name), needs_money(15, 14));
}

#[test]
fn trade_protectionism_lobby_counts_farms_and_under_6a_luxury_companies_too() {
    let position = Position::new(4).vacant("fish-farm").vacant("automated-grain-farm");
    for (section, added) in [("6B", "+6 cubes"), ("6A", "+8 cubes")] {
        let play =
            position.clone().policies(section).playing(Capitalist, "trade-protectionism-lobby");

        play.assert_changes(&[(Capitalist, added)]);
    }
}
