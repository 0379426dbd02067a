//! `judge new` with no source.

use crate::harness::{Workspace, needs};

#[test]
fn the_skeleton_is_a_valid_problem() {
    let workspace = Workspace::new();
    workspace
        .judge(&["new", "도토리-2"])
        .exits(0)
        .says("judge gen 도토리-2");
    workspace
        .judge(&["show", "도토리-2"])
        .exits(0)
        .says("1 case");
    if needs("python") {
        workspace
            .submit("a.py", "def solution(numbers): return sum(numbers)")
            .is("AC");
    }
}

#[test]
fn a_solution_shapes_the_skeleton() {
    let workspace = Workspace::new();
    workspace
        .write("a.rs", "fn solution(piles: Vec<i32>) -> i64 { 0 }")
        .write("b.py", "print(input())");
    workspace
        .judge(&["new", "a", "--solution", "a.rs"])
        .exits(0)
        .says("solution(piles: int[]) -> long");
    workspace
        .judge(&["new", "b", "--solution", "b.py"])
        .exits(0)
        .says("stdin/stdout");
    workspace
        .judge(&["show", "b"])
        .exits(0)
        .says("Read standard input");
    assert_eq!(workspace.read("problems/b/reference.py"), "print(input())");
}

#[test]
fn an_id_is_a_plain_folder_name() {
    let workspace = Workspace::new();
    for id in [
        "",
        ".",
        "..",
        "../p",
        "a/b",
        ".p",
        "a b",
        "a\nb",
        &"p".repeat(300),
    ] {
        workspace
            .judge(&["new", id])
            .exits(2)
            .says("cannot be a problem's id");
    }
    assert!(!workspace.path("problems").exists());
}

#[test]
fn nothing_is_overwritten() {
    let workspace = Workspace::new();
    workspace.judge(&["new", "p"]).exits(0);
    workspace
        .write("problems/notes/todo.txt", "mine")
        .write("empty.py", "");
    let before = workspace.contents();
    for id in ["p", "P", "notes"] {
        workspace
            .judge(&["new", id])
            .exits(2)
            .says("already exists");
    }
    workspace
        .judge(&["new", "q", "--solution", "empty.py"])
        .exits(2)
        .says("is empty");
    assert_eq!(workspace.contents(), before);
    assert_eq!(workspace.path("problems").read_dir().unwrap().count(), 2);
}
