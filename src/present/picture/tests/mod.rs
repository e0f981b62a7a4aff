//! To look at the pictures, run these tests with `HEGEMONY_GALLERY` set to a folder.
//! After a change of design or wording, `INSTA_UPDATE=always` renews the snapshots.

mod positions;

use std::path::Path;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use resvg::usvg::{Group, Node, Rect, roxmltree};

use super::*;
use crate::engine::{AutomaMode, Game, SeatKind, Setup};
use crate::players::random;
use positions::{crowded, opening, scene};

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
        for subject in [Subject::Board, Subject::Players, Subject::Scores] {
            let drawing = subject.draw(&Scene::new(&game.view(None)));
            assert_legible(&format!("played-{players}-{}", subject.id()), &drawing);
        }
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
        let svg = |viewer| subject.draw(&Scene::new(&game.view(viewer))).to_string();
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
