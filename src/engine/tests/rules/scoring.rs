//! The Scoring Phase.

use super::*;

fn scoring(position: Position) -> Play {
    position.phase(Phase::Scoring)
}

#[test]
fn the_middle_class_prospers_if_its_fully_operational_companies_outnumber_its_prosperity() {
    let position = Position::new(3).staffed("pharmacy", Middle).staffed("doctors-office", Working);
    let after = |space| {
        let play = scoring(position.clone().prosperity(Middle, space));
        (play.board()[Middle].prosperity, play.vp(Middle))
    };

    assert_eq!([0, 1, 2].map(after), [(1, 1), (2, 2), (2, 0)]);
}

#[test]
fn the_middle_class_compares_the_printed_value_and_not_the_space() {
    let family =
        ["fast-food-restaurant", "jewelry-store", "pharmacy", "training-center", "pr-agency"];
    let position = family.into_iter().fold(Position::new(3), |it, name| it.staffed(name, Middle));

    let play = scoring(position.staffed("doctors-office", Working).prosperity(Middle, 6));

    assert_eq!((play.board()[Middle].prosperity, play.vp(Middle)), (7, 6));
}

#[test]
fn revenue_becomes_capital_and_each_level_climbed_scores_three_more() {
    let play = scoring(Position::new(2).money(Capitalist, 57).capital(50).edit(|it| it.wealth = 3));

    assert_eq!((play.money(Capitalist), play.capital()), (0, 107));
    assert_eq!((play.vp(Capitalist), play.board().wealth), (5 + 2 * 3, 5));
}

#[test]
fn each_wealth_level_scores_its_number_and_the_marker_never_falls() {
    let levels = [10, 25, 50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 450, 500];
    let position = Position::new(2).money(Capitalist, 0).edit(|board| board.wealth = 15);
    let scored = |capital| {
        let play = scoring(position.clone().capital(capital));
        assert_eq!(play.board().wealth, 15);
        play.vp(Capitalist)
    };

    for (level, from) in (1..).zip(levels) {
        assert_eq!([scored(from - 1), scored(from)], [level - 1, level]);
    }
    assert_eq!(scored(2000), 15);
}

#[test]
fn neglected_events_cost_legitimacy_before_it_is_scored_and_are_discarded() {
    let play = scoring(Position::new(4).legitimacy([5, 6, 7]).events(&["drought", "earthquake"]));

    assert_eq!((play.vp(State), play.board().events.len()), (3 + 5, 0));
}

#[test]
fn the_state_picks_the_tracks_that_an_open_penalty_hits() {
    let mut play = scoring(Position::new(4).legitimacy([5, 6, 9]).events(&["fear-of-deflation"]));

    play.assert_offers(Role::CLASSES.map(Answer::Role));
    play.answers([Capitalist, Middle].map(Answer::Role));

    assert_eq!((play.vp(State), play.legitimacy()), (5 + 5, [3, 3, 4]));
}

#[test]
fn the_state_scores_its_two_lowest_tracks_halves_all_three_and_then_adds_its_tokens() {
    let position = Position::new(4).legitimacy([9, 3, 6]).edit(|board| {
        board[Working].legitimacy_tokens = 6;
        board[Middle].legitimacy_tokens = 2;
    });

    let play = scoring(position);

    assert_eq!((play.vp(State), play.legitimacy()), (3 + 6, [10, 2 + 2, 3]));
    assert_eq!(play.board()[Middle].legitimacy_tokens, 2);
}

#[test]
fn the_political_agenda_scores_a_point_for_each_match() {
    // The card wants 1C 2B 3B 4B 5A.
    let position =
        Position::new(4).edit(|it| it.political_agenda = PoliticalAgenda::find("agenda-04"));

    assert_eq!(scoring(position).vp(State), 2 + 2 + 3);
}

#[test]
fn a_state_without_a_player_scores_nothing() {
    assert_eq!(scoring(Position::new(3)).scores(), [0, 0, 5 + 5 * 3, 0]);
}
