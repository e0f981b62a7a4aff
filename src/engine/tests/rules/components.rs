//! The contents of the box.

use super::*;

#[test]
fn the_decks_have_the_printed_number_of_cards() {
    assert_eq!(Role::ALL.map(|role| CompanyId::deck_of(role).count()), [2, 17, 28, 12]);
    assert_eq!(Role::ALL.map(|role| ActionCard::deck(role, Modules::default()).count()), [40; 4]);
    assert_eq!(Export::all().count(), 16);
    assert_eq!(Deal::all().map(|card| card.copies).sum::<usize>(), 20);
    assert_eq!(Immigration::all().map(|card| card.copies).sum::<usize>(), 25);
    assert_eq!(Event::deck(Modules::default()).count(), 25);
    assert_eq!(PoliticalAgenda::all().count(), 10);
}

#[test]
fn the_pieces_are_finite() {
    let board = Position::new(4).turn(Working).before;
    let workers =
        |class| [GRAY, GREEN, BLUE, WHITE, ORANGE, PURPLE].map(|it| it.pieces_in_game(class));

    assert_eq!(workers(Working), [23, 5, 5, 5, 5, 5]);
    assert_eq!(workers(Middle), [17, 5, 5, 5, 5, 5]);
    assert_eq!(Resource::ALL.map(Resource::units_in_game), [62, 64, 64, 64, 35]);
    assert_eq!(Role::ALL.map(|role| board.cubes_in_game(role)), [25, 25, 25, 0]);
    assert_eq!(Role::ALL.map(|role| board.politics.markers_free(role)), [3; 4]);
    assert_eq!(board.strike_tokens_left(), 7);
    assert_eq!(board.machinery_tokens_left(), 6);
    assert_eq!(board.storage_tiles_left(), 6);
    assert_eq!(Role::ALL.map(Role::company_spaces), [2, 8, 12, 9]);
}

#[test]
fn each_industry_has_its_resource_and_its_colour() {
    assert_eq!(Industry::ALL.map(Industry::resource), [Food, Luxury, Health, Education, Influence]);
    assert_eq!(Industry::ALL.map(Industry::skill), [GREEN, BLUE, WHITE, ORANGE, PURPLE]);
}

#[test]
fn a_company_asks_only_for_its_own_colour_and_prints_rising_wages() {
    for kind in CompanyKind::all() {
        let mut slots = kind.slots.iter().chain(kind.employee.as_ref().map(|it| &it.skill));
        assert!(slots.all(|&it| it == GRAY || it == kind.industry.skill()), "{kind:?}");
        assert!(kind.wages.is_none_or(|it| it[L1] < it[L2] && it[L2] < it[L3]), "{kind:?}");
    }
}

#[test]
fn a_middle_class_company_is_family_run_or_has_one_owner_and_a_paid_employee() {
    for card in CompanyId::deck_of(Middle) {
        let shape = (card.slots.len(), card.employee.is_some(), card.wages.is_some());
        assert!([(2, false, false), (1, true, true)].contains(&shape), "{card:?}");
    }
}

#[test]
fn an_export_card_has_two_different_transactions_for_everything_but_influence() {
    for card in Export::all() {
        assert_eq!(Resource::ALL.map(|it| card.transactions(it).len()), [2, 2, 2, 2, 0]);
        for pair in Resource::STORED.map(|it| card.transactions(it)) {
            assert_ne!(pair[0].sell, pair[1].sell, "{card:?}");
        }
    }
}

#[test]
fn a_political_agenda_names_one_section_for_each_of_the_first_five_policies() {
    for card in PoliticalAgenda::all() {
        assert_eq!(card.sections.map(|it| it.policy.number()), [1, 2, 3, 4, 5], "{card:?}");
    }
}

#[test]
fn population_is_a_third_of_the_workers_and_stays_between_three_and_ten() {
    let population = |workers| {
        Position::new(4).workers(Working, workers).turn(Working).board().population(Working)
    };

    assert_eq!([7, 11, 12, 14, 15, 29, 30, 40].map(population), [3, 3, 4, 4, 5, 9, 10, 10]);
}

#[test]
fn a_gain_is_cut_to_what_the_supply_has_left() {
    // 27 + 1 + 1 + 1 + 4 of the 35 Influence are in play, one of them waiting as a benefit.
    let mut play = Position::new(4)
        .all_influence([27, 1, 1, 0])
        .edit(|board| board[Middle].benefits.goods[Influence] = 1)
        .turn(Capitalist);

    play.act(Action::Lobby);

    assert_eq!(play.influence(Capitalist), 2);
}

#[test]
fn an_exhausted_colour_arrives_as_an_unskilled_worker() {
    let position = Position::new(4).unemployed(Working, &[PURPLE; 5]);

    let play = position.run(Phase::Preparation, [Task::AddWorker(Working, PURPLE)]);

    assert_eq!(play.unemployed(Working), [GRAY, PURPLE, PURPLE, PURPLE, PURPLE, PURPLE]);
}

#[test]
fn a_class_picks_any_colour_left_when_the_unskilled_have_run_out() {
    let position =
        Position::new(4).unemployed(Working, &[GRAY; 19]).unemployed(Working, &[BLUE; 5]);
    let mut play = position.run(Phase::Preparation, [Task::AddWorker(Working, GRAY)]);

    play.assert_offers([GREEN, WHITE, ORANGE, PURPLE].map(Answer::Skill));
    play.answer_as(Working, Answer::Skill(PURPLE));

    assert_eq!(play.board()[Working].unemployed[PURPLE], 1);
}

#[test]
fn no_worker_arrives_once_all_are_in_play() {
    let position = Position::new(4).workers(Working, 48);

    let play = position.run(Phase::Preparation, [Task::AddWorker(Working, GRAY)]);

    assert_eq!(play.asked(), []);
    assert_eq!(play.board().worker_count(Working), 48);
}

#[test]
fn discards_are_shuffled_back_only_when_a_draw_finds_the_deck_empty() {
    let (last, discarded) = (card(Working, "migration"), card(Working, "fake-news"));
    let position = Position::new(2).hand(Working, &[]).secretly(|secrets| {
        secrets.actions[Working].pile = vec![last];
        secrets.actions[Working].discards = vec![discarded; 20];
    });

    let play = position.run(Phase::Preparation, [Task::RefillHands]);

    let view = play.game.view(Some(Working));
    assert_eq!(view.hand().len(), 7);
    assert!(view.hand().contains(&last));
    assert_eq!(play.game.secrets.actions[Working].pile.len(), 14);
}
