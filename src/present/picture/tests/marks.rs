//! Players' names, and the marks on what has changed.

use std::sync::Arc;

use super::*;
use crate::engine::{Money, Policy, Section};

fn overview(board: &Board, before: &Board) -> Drawing {
    let marks = Marks { before: Some(Arc::new(before.clone())), ..NAMES.clone() };
    Subject::Overview.draw(&Scene { marks: &marks, ..scene(board, &[]) })
}

/// Besides the one in the key.
fn rings(drawing: &Drawing) -> usize {
    drawing.to_string().matches(&format!("stroke=\"{}\"", theme::CHANGED)).count() - 1
}

fn words_of(drawing: &Drawing) -> Vec<String> {
    let svg = drawing.to_string();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn what_has_changed_is_ringed_and_nothing_else() {
    let before = opening(4);
    assert_eq!(rings(&overview(&before, &before)), 0);
    let mut board = before.clone();
    board[Role::Working].money -= Money(12);
    board.policies[Policy::Taxation] = Section::B;
    board.companies[0].staff = None;
    let drawing = overview(&board, &before);
    assert!(words_of(&drawing).contains(&"−12".into()));
    // The Workers who left were put nowhere, which may also lower the Population.
    let population = |board: &Board| Role::WITH_WORKERS.map(|class| board.population(class));
    assert_eq!(population(&board), population(&before));
    assert_eq!(rings(&drawing), 3);
}

#[test]
fn every_box_of_a_post_keeps_its_place() {
    let boxes = |board: &Board| {
        let svg = overview(board, &opening(4)).to_string();
        let panel = format!("fill=\"{}\"", theme::PANEL);
        svg.lines().filter(|line| line.contains(&panel)).map(String::from).collect_vec()
    };
    assert_eq!(boxes(&opening(4)).len(), Policy::ALL.len() + Role::ALL.len());
    assert_eq!(boxes(&opening(4)), boxes(&crowded()));
    assert_legible("all-changed", &overview(&crowded(), &opening(4)));
}

#[test]
fn any_name_is_drawn_decently_or_left_out() {
    let cases = [
        ("Zoë Ольга", Some("Zoë Ольга")),
        ("𝓐𝓭𝓪", Some("Ada")),
        ("🦀 Bo 🦀", Some("Bo")),
        ("Ken 山田太郎", Some("Ken")),
        ("山田太郎", None),
        ("</text>&", Some("</text>&")),
        ("\u{202e}a\u{0}b\u{ffff}\u{336}", Some("ab")),
    ];
    for (name, drawn) in cases {
        assert_eq!(words_of(&theme::BODY.name(name, 106.0)).first().map(String::as_str), drawn);
    }
    let long = theme::BODY.name(&"W".repeat(32), 106.0);
    assert!(long.width <= 106.0 && words_of(&long)[0].ends_with('…'));
}
