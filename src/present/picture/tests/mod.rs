//! To look at the pictures, run these tests with `HEGEMONY_GALLERY` set to a folder.
//! After a change of design or wording, `INSTA_UPDATE=always` renews the snapshots.

mod gallery;
mod marks;
mod positions;

use std::path::Path;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use resvg::usvg::{Group, Node, Rect, roxmltree};

use super::*;
use crate::engine::{AutomaMode, Board, Game, Phase, SeatKind, Setup};
use crate::players::random;
use positions::{NAMES, crowded, opening, scene};

/// Every text as resvg lays it out, with the box its letters fill.
fn texts(group: &Group) -> Vec<(String, Rect)> {
    let of = |node: &Node| match node {
        Node::Group(group) => texts(group),
        Node::Text(text) => {
            vec![(text.chunks()[0].text().into(), text.flattened().bounding_box().unwrap())]
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of).collect()
}

fn assert_legible(name: &str, drawing: &Drawing) {
    if let Some(folder) = std::env::var_os("HEGEMONY_GALLERY") {
        let file = Path::new(&folder).join(format!("{name}.png"));
        std::fs::write(file, canvas::png(drawing).unwrap()).unwrap();
    }
    let texts = texts(canvas::parse(drawing).unwrap().root());
    assert_eq!(texts.len(), drawing.to_string().matches("<text ").count(), "{name} lost a text");
    for (text, at) in &texts {
        let inside = at.left() > 0.0 && at.top() > 0.0;
        assert!(
            inside && at.right() < drawing.width && at.bottom() < drawing.height,
            "{name} clips {text}"
        );
    }
    for [(first, here), (second, there)] in texts.iter().array_combinations() {
        assert!(here.intersect(there).is_none(), "in {name}, {first} runs into {second}");
    }
}

#[test]
fn nothing_overlaps_in_the_most_crowded_position() {
    let board = crowded();
    for subject in Subject::ALL {
        let drawing = subject.draw(&scene(&board, &Role::ALL));
        assert_legible(&format!("crowded-{}", subject.id()), &drawing);
    }
}

#[test]
fn nothing_overlaps_in_an_opening() {
    for players in 2..=4 {
        let board = opening(players);
        let subjects = if players == 2 { &Subject::ALL[..] } else { &[Subject::Board] };
        for subject in subjects {
            let drawing = subject.draw(&scene(&board, &[Role::Working]));
            assert_legible(&format!("opening-{players}-{}", subject.id()), &drawing);
        }
    }
}

#[test]
fn nothing_overlaps_on_a_historical_event() {
    let mut board = opening(4);
    board.setup.modules.historical_events = true;
    for card in crate::engine::HistoricalEvent::all().filter(|card| card.period > 0) {
        board.history.card = Some(card);
        let cards = [panels::cards::historical_headline, panels::cards::historical_event];
        assert_legible(&card.id, &canvas::column(6.0, cards.map(|it| it(&board, theme::PHONE))));
    }
    for subject in [Subject::Board, Subject::Overview] {
        assert_legible(&format!("history-{}", subject.id()), &subject.draw(&scene(&board, &[])));
    }
}

#[test]
fn nothing_overlaps_after_random_play() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for players in 2..=4 {
        let mut setup = Setup::for_players(players);
        setup.seats[Role::Capitalist] = Some(SeatKind::Automa(AutomaMode::Advanced));
        setup.modules.hidden_agendas = true;
        let mut game = Game::new(setup, 1).unwrap().0;
        while let Some(decision) = game.decisions().first() {
            game.choose(decision.id, random::answer(decision, &mut chance).unwrap()).unwrap();
        }
        for subject in [Subject::Overview, Subject::Players, Subject::Scores] {
            let drawing = subject.draw(&Scene::new(&game.view(None), &NAMES));
            assert_legible(&format!("played-{players}-{}", subject.id()), &drawing);
        }
    }
}

#[test]
fn a_post_and_the_parts_can_be_read_at_380_pixels() {
    // What a phone's own small print measures. Only the most crowded lines come near the least.
    let [usual, least] = [11.0, 8.5];
    let pictures =
        Subject::ALL.into_iter().filter(|it| ![Subject::Board, Subject::Players].contains(it));
    for (subject, board) in pictures.cartesian_product([opening(2), opening(4), crowded()]) {
        let drawing = subject.draw(&scene(&board, &[Role::Middle]));
        let svg = drawing.to_string();
        let sizes =
            svg.split("font-size=\"").skip(1).filter_map(|it| it.split('"').next()?.parse().ok());
        let sizes = sizes
            .map(|size: f32| size * 380.0 / drawing.width)
            .sorted_by(f32::total_cmp)
            .collect_vec();
        assert!(sizes[0] >= least && sizes[sizes.len() / 4] >= usual, "{subject:?}: {sizes:?}");
    }
}

#[test]
fn the_crowded_board_is_drawn_as_before() {
    let drawing = Subject::Board.draw(&scene(&crowded(), &[Role::Middle]));
    insta::assert_snapshot!("board", drawing);
}

#[test]
fn the_final_charts_are_drawn_as_before() {
    let board = Board { phase: Phase::GameEnd, ..crowded() };
    let drawing = Subject::Scores.draw(&scene(&board, &[]));
    assert_legible("final-scores", &drawing);
    insta::assert_snapshot!("scores", drawing);
}

#[test]
fn the_crowded_board_is_a_png_under_300_kb() {
    let drawing = Subject::Board.draw(&scene(&crowded(), &[Role::Middle]));
    let file = canvas::png(&drawing).unwrap();
    assert!(file.len() < 300_000, "{} bytes", file.len());
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (drawing.width.round() as u32, drawing.height.round() as u32));
}

#[test]
fn text_stays_text() {
    for text in ["</text><a/>", "&lt; \"]]>' &"] {
        let svg = theme::BODY.write(text).to_string();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let elements = document.root_element().children().filter(|node| node.is_element());
        assert_eq!(elements.map(|node| node.text()).collect_vec(), [Some(text)]);
    }
}

#[test]
fn a_players_own_view_shows_no_more_than_a_spectators() {
    let mut setup = Setup::for_players(4);
    setup.modules.hidden_agendas = true;
    let game = Game::new(setup, 1).unwrap().0;
    for (subject, role) in Subject::ALL.into_iter().cartesian_product(Role::ALL) {
        let svg = |viewer| subject.draw(&Scene::new(&game.view(viewer), &NAMES)).to_string();
        assert_eq!(svg(Some(role)), svg(None));
    }
}

#[test]
fn a_screen_reader_hears_the_headline_facts() {
    let description = Subject::Board.describe(&scene(&opening(2), &[]));
    let expected = "The whole board. Round 1 of 5, Action Phase, turn 1 of 5. Working Class 0 VP, \
                    Capitalist Class 0 VP. Policies: 1C, 2B, 3A, 4B, 5C, 6B, 7B.";
    assert_eq!(description, expected);
}
