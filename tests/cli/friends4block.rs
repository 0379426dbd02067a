//! The bundled problem: what its cases cover, and that its two references agree.

use std::collections::BTreeSet;
use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde::Deserialize;

use crate::harness::{Outcome, Workspace, needs, repository, repository_files};

#[derive(Deserialize)]
struct CaseFile {
    case: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    expected: usize,
    input: Input,
}

#[derive(Deserialize)]
struct Input {
    m: usize,
    n: usize,
    board: Vec<String>,
}

fn cases() -> Vec<Case> {
    let read = |file: &String| {
        toml::from_str::<CaseFile>(&fs::read_to_string(repository(file)).unwrap())
            .unwrap()
            .case
    };
    repository_files("problems/friends4block/cases")
        .iter()
        .flat_map(read)
        .collect()
}

/// The lower right corner and the letter of each square, before any round.
fn squares(Input { m, n, board }: &Input) -> Vec<(usize, usize, u8)> {
    let at = |row: usize, column: usize| board[row].as_bytes()[column];
    let corners = (1..*m).flat_map(|row| (1..*n).map(move |column| (row, column, at(row, column))));
    corners
        .filter(|&(r, c, letter)| [at(r - 1, c - 1), at(r - 1, c), at(r, c - 1)] == [letter; 3])
        .collect()
}

/// What the Rust and the Python reference print for each board: the frames, then the answer.
fn play(boards: &[Vec<String>]) -> [Vec<String>; 2] {
    let workspace = Workspace::new().env("JUDGE_FRAMES", "1");
    workspace.write(
        "boards",
        boards
            .iter()
            .map(|board| board.join(" ") + "\n")
            .collect::<String>(),
    );
    let reference =
        |name: &str| fs::read_to_string(repository("problems/friends4block").join(name)).unwrap();
    let rust = r#"fn main() { for line in std::fs::read_to_string("boards").unwrap().lines() {
        let rows: Vec<String> = line.split(' ').map(String::from).collect();
        println!("{}=", solution(rows.len(), rows[0].len(), rows)); } }"#;
    let python = "for rows in map(str.split, open('boards')):\n    print(f'{solution(len(rows), len(rows[0]), rows)}=')";
    workspace
        .write("play.rs", reference("reference.rs") + rust)
        .write("play.py", reference("reference.py") + python);
    [
        "rustc --edition 2021 -O play.rs && ./play",
        "python3 play.py",
    ]
    .map(|script| {
        let mut command = workspace.command("sh");
        command.args(["-c", script]);
        let games: Vec<String> = Outcome::of(command)
            .exits(0)
            .stdout
            .split_terminator("=\n")
            .map(Into::into)
            .collect();
        assert_eq!(games.len(), boards.len());
        games
    })
}

#[test]
fn the_published_examples_come_first() {
    let result = Workspace::new()
        .submit(
            "zero.rs",
            "fn solution(_: i32, _: i32, _: &[&str]) -> i32 { 0 }",
        )
        .result();
    assert_eq!(
        [
            &result["cases"][0]["expected"],
            &result["cases"][1]["expected"]
        ],
        [14, 15]
    );
    assert_eq!(result["total"], cases().len());
}

#[test]
fn the_cases_cover_the_extremes() {
    let inputs: Vec<Input> = cases().into_iter().map(|case| case.input).collect();
    assert!((90..=130).contains(&inputs.len()));
    assert_eq!(
        inputs
            .iter()
            .map(|input| &input.board)
            .collect::<BTreeSet<_>>()
            .len(),
        inputs.len(),
        "a board repeats"
    );
    for size in [(2, 2), (2, 30), (30, 2), (30, 30)] {
        assert!(
            inputs.iter().any(|input| (input.m, input.n) == size),
            "no board is {size:?}"
        );
    }
    assert!(inputs.iter().any(|input| input.m > input.n && input.n > 2));
    assert!(
        inputs
            .iter()
            .any(|input| input.m > 2 && squares(input).len() == (input.m - 1) * (input.n - 1))
    );
    assert!(inputs.iter().any(|input| {
        squares(input)
            .windows(2)
            .any(|two| two[1] == (two[0].0, two[0].1 + 1, two[0].2))
    }));
}

#[test]
fn both_references_give_the_stored_answers_through_long_cascades() {
    if !needs("python") {
        return;
    }
    let cases = cases();
    let [rust, python] = play(
        &cases
            .iter()
            .map(|case| case.input.board.clone())
            .collect::<Vec<_>>(),
    );
    let mut vanished = BTreeSet::new();
    for ((case, rust), python) in cases.iter().zip(&rust).zip(&python) {
        assert_eq!(rust, python, "{}", case.name);
        assert_eq!(
            rust.lines().last().unwrap(),
            case.expected.to_string(),
            "{}",
            case.name
        );
        let last_board = rust.rsplit("@frame settled").next().unwrap();
        let is_cleared = |&letter: &char| {
            case.expected > 0
                && last_board.matches(letter).count()
                    < case.input.board.concat().matches(letter).count()
        };
        vanished.extend(('A'..='Z').filter(is_cleared));
    }
    assert_eq!(
        vanished,
        ('A'..='Z').collect(),
        "some letter never forms a square"
    );
    assert!(
        rust.iter()
            .any(|game| game.matches("@frame cleared").count() >= 40),
        "no cascade is long"
    );
}

#[test]
fn the_references_agree_on_random_boards() {
    if !needs("python") {
        return;
    }
    // Few letters, or nothing would ever vanish.
    let board = (
        2..=30usize,
        2..=30usize,
        vec(proptest::char::range('A', 'Z'), 1..=4),
    )
        .prop_flat_map(|(m, n, letters)| {
            vec(
                vec(proptest::sample::select(letters), n).prop_map(String::from_iter),
                m,
            )
        });
    let mut seeded = TestRunner::deterministic();
    let boards: Vec<_> = (0..400)
        .map(|_| board.new_tree(&mut seeded).unwrap().current())
        .collect();
    let [rust, python] = play(&boards);
    for ((board, rust), python) in boards.iter().zip(&rust).zip(&python) {
        assert_eq!(rust, python, "{board:?}");
    }
    assert!(
        rust.iter()
            .filter(|game| game.matches("@frame cleared").count() > 1)
            .count()
            > 100
    );
}
