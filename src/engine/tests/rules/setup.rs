//! Laying the table.

use itertools::Itertools;

use super::*;

fn deal(players: usize, seed: u64) -> Play {
    Play::start(Game::new(Setup::for_players(players), seed).unwrap().0)
}

fn crews(play: &Play) -> Vec<(&str, Option<Role>, Vec<Skill>)> {
    let companies = play.board().companies.iter().map(|it| {
        let skills = it.everyone().flat_map(|staff| staff.crew.skills()).collect();
        (it.id.id.as_str(), it.staff.map(|staff| staff.crew.class), skills)
    });
    companies.collect()
}

#[test]
fn only_three_mixes_of_roles_exist() {
    let allowed = Role::ALL.into_iter().powerset().filter(|roles| {
        let mut setup = Setup::default();
        roles.iter().for_each(|&role| setup.seats[role] = Some(SeatKind::Player));
        Game::new(setup, 1).is_ok()
    });

    let expected = [&[Working, Capitalist][..], &Role::CLASSES, &Role::ALL];
    assert_eq!(allowed.collect_vec(), expected);
}

#[test]
fn every_player_count_starts_with_the_same_policies_bag_and_treasury() {
    for players in 2..=4 {
        let play = deal(players, 1);

        assert_eq!(play.policies(), "1C 2B 3A 4B 5C 6B 7B");
        assert_eq!(play.board().rates().tax_multiplier(), 5);
        assert_eq!((play.board().round, play.scores(), play.bag()), (1, [0; 4], [8; 3]));
        assert_eq!(Role::ALL.map(|role| play.loans(role)), [0; 4]);
        assert_eq!(play.money(State), 120);
        assert!(play.board().companies.iter().all(|it| it.wage == L2));
        assert!(!play.board().companies.iter().any(Company::has_committed_workers));
    }
}

#[test]
fn public_services_start_one_larger_with_a_middle_class() {
    let stock = |players| Resource::ALL.map(|it| deal(players, 1).storage(State, it));

    assert_eq!([2, 3, 4].map(stock), [[0, 0, 5, 5, 3], [0, 0, 6, 6, 4], [0, 0, 6, 6, 4]]);
}

#[test]
fn two_players_start_with_the_small_public_companies_and_no_middle_class() {
    let play = deal(2, 1);

    assert_eq!(
        crews(&play),
        [
            ("supermarket", Some(Working), vec![GREEN, GRAY]),
            ("shopping-mall", Some(Working), vec![BLUE, GRAY]),
            ("college", None, vec![]),
            ("clinic", None, vec![]),
            ("public-hospital", Some(Working), vec![WHITE, GRAY]),
            ("public-university", Some(Working), vec![ORANGE, GRAY]),
            ("regional-tv-station", None, vec![]),
        ]
    );
    assert_eq!(play.board()[Middle], Holdings::default());
}

#[test]
fn three_and_four_players_start_with_the_large_public_companies() {
    for players in [3, 4] {
        assert_eq!(
            crews(&deal(players, 1)),
            [
                ("supermarket", Some(Working), vec![GREEN, GRAY]),
                ("shopping-mall", Some(Middle), vec![BLUE, GRAY]),
                ("college", Some(Working), vec![ORANGE, GRAY]),
                ("clinic", None, vec![]),
                ("university-hospital", Some(Working), vec![WHITE, GRAY, GRAY]),
                ("technical-university", Some(Middle), vec![ORANGE, GRAY, GRAY]),
                ("national-public-broadcasting", None, vec![]),
                ("convenience-store", Some(Middle), vec![GREEN]),
                ("doctors-office", Some(Middle), vec![WHITE]),
            ]
        );
    }
}

#[test]
fn two_rows_of_public_companies_start_closed() {
    for players in 2..=4 {
        let closed = deal(players, 1).before.closed;

        let row = ["public-hospital", "public-university", "regional-tv-station"];
        assert_eq!(closed.iter().map(|it| &it.id).collect_vec(), row.repeat(2));
    }
}

#[test]
fn markets_hands_a_deal_and_two_events_are_dealt() {
    let play = deal(4, 1);
    let board = play.board();

    let undealt = |class| play.game.secrets.companies[class].pile.len();
    assert_eq!((board[Capitalist].market.len(), undealt(Capitalist)), (4, 20));
    assert_eq!((board[Middle].market.len(), undealt(Middle)), (3, 12));
    assert_eq!((board.deals.len(), board.events.len()), (1, 2));
    assert!(board.political_agenda.is_some());
    for role in Role::ALL {
        let view = play.game.view(Some(role));
        assert_eq!(view.hand().iter().map(|card| card.role).collect_vec(), [role; 7]);
    }
}

#[test]
fn each_role_starts_with_its_money_stock_and_prices() {
    let play = deal(4, 1);

    assert_eq!(Role::ALL.map(|role| play.money(role)), [30, 40, 120, 120]);
    assert_eq!(Role::ALL.map(|role| play.influence(role)), [1; 4]);
    assert_eq!(Resource::STORED.map(|it| play.storage(Middle, it)), [1, 0, 1, 0]);
    assert_eq!(Resource::STORED.map(|it| play.storage(Capitalist, it)), [1, 2, 0, 2]);
    assert_eq!((play.capital(), play.board().wealth, play.zone(Food)), (0, 0, 0));
    assert_eq!(play.legitimacy(), [2; 3]);
    for class in Role::IN_BUSINESS {
        assert_eq!(Resource::STORED.map(|it| play.board()[class].prices[it].0), [12, 8, 8, 8]);
    }
}

#[test]
fn the_middle_class_picks_a_colour_and_each_class_then_has_ten_workers() {
    let mut play = deal(3, 1);

    assert_eq!(play.asked(), [(Middle, Question::NewWorker(Middle))]);
    play.assert_offers(Skill::SKILLED.map(Answer::Skill));
    assert_eq!([Working, Middle].map(|class| play.unemployed(class).len()), [3, 0]);
    play.answer(Answer::Skill(PURPLE));

    assert!(play.unemployed(Middle).contains(&PURPLE));
    assert_eq!([Working, Middle].map(|class| play.board().worker_count(class)), [10, 10]);
    assert_eq!(play.asked(), [(Working, Question::Turn)]);
}

#[test]
fn two_players_go_straight_to_the_first_turn_with_ten_workers() {
    let play = deal(2, 1);

    assert_eq!(play.board().worker_count(Working), 10);
    assert_eq!(play.asked(), [(Working, Question::Turn)]);
}

#[test]
fn events_for_later_rounds_never_show_in_the_first() {
    for seed in 0..60 {
        let (game, _) = Game::new(Setup::for_players(4), seed).unwrap();

        assert!(game.board().events.iter().all(|event| !event.not_in_round_1), "seed {seed}");
        assert_eq!(game.secrets.events.pile.len(), 23);
    }
}

#[test]
fn a_state_without_a_player_has_no_cards_events_or_influence_of_its_own() {
    let play = deal(3, 1);

    assert_eq!((play.board().events.len(), play.board().political_agenda), (0, None));
    assert_eq!(play.influence(State), 0);
    assert_eq!(play.game.view(Some(State)).hand(), []);
}

#[test]
fn any_mix_of_modules_may_be_played_but_alternative_events_need_a_state_player() {
    for (players, mix) in (2..=4).cartesian_product(0..16) {
        let [crisis_response, alternative_events, hidden_agendas, new_action_cards] =
            [1, 2, 4, 8].map(|bit| mix & bit != 0);
        let modules = Modules {
            crisis_response,
            alternative_events,
            hidden_agendas,
            new_action_cards,
            ..Modules::default()
        };

        let started = Game::new(Setup { modules, ..Setup::for_players(players) }, 1);

        if alternative_events && players < 4 {
            assert_eq!(started.err(), Some(SetupError::AlternativeEvents));
            continue;
        }
        let (game, _) = started.unwrap();
        let (board, undealt) = (game.board(), game.secrets.actions[Working].pile.len());
        assert_eq!(board.expansion.crisis.is_some(), crisis_response);
        assert!(board.events.iter().all(|event| event.benefit.is_some() == alternative_events));
        assert_eq!(game.view(Some(Working)).hidden_agendas().len() == 2, hidden_agendas);
        assert_eq!(7 + undealt, if new_action_cards { 45 } else { 40 });
    }
}
