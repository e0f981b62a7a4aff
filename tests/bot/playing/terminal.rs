//! `hegemony play`, with its input piped in.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn play(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hegemony"))
        .args(["play", "--seed", "1"])
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A game that is refused does not read its input.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

fn shown(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn always_taking_the_first_answer_plays_a_game_to_its_end() {
    let text = shown(play("--players 2 --opponents hot-seat", &b"1\n".repeat(3000)));
    assert!(text.contains("\nCapitalist · ") && text.contains("Final scores"));
}

#[test]
fn the_computer_takes_the_other_seats_by_default() {
    let text = shown(play("--players 2 --as capitalist", b"quit\n"));
    assert!(text.contains("\nCapitalist · "));
    assert!(!text.contains("\nWorking · "));
}

#[test]
fn junk_is_asked_again_and_the_end_of_input_leaves_the_game() {
    let text = shown(play("--players 2", b"0\n999\nabc\n\xff\n\nback\n"));
    assert_eq!(text.matches("Type a number from 1 to").count(), 5);
    assert!(text.ends_with("Game left unfinished.\n"));
}

#[test]
fn a_role_that_is_not_at_the_table_is_refused() {
    let output = play("--players 2 --as state", b"");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("a game of 2 has no State"));
}

#[test]
fn a_saved_game_is_resumed_and_its_last_move_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let save = format!("--save {}", folder.path().join("game").display());
    let first =
        shown(play(&format!("--players 2 --opponents hot-seat {save}"), &b"1\n".repeat(12)));
    assert!(first.contains("\nCapitalist · "));

    let resumed = shown(play(&save, b"log\nrules strike\nundo\n"));
    assert!(resumed.contains("Resuming") && resumed.contains("Working Class, turn 1 of 5"));
    assert!(resumed.contains("== Strike =="));
    let back = resumed.lines().rfind(|line| line.contains(". Back to round 1, turn 1")).unwrap();
    let number = back.trim().split_once('.').unwrap().0;
    let undone = shown(play(&save, format!("undo\n{number}\n").as_bytes()));
    assert!(undone.contains("Undo, asked for by"), "{undone}");
}

#[test]
fn a_file_that_is_no_saved_game_is_refused_and_left_as_it_was() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let notes = "my shopping list\n".repeat(20);
    std::fs::write(&file, &notes).unwrap();
    let output = play(&format!("--save {}", file.path().display()), b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot keep a game in"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), notes);
}
