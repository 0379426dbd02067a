//! Folders of `.in` and `.out` files.

use crate::harness::{Workspace, needs};

#[test]
fn pairs_in_any_subfolder_become_cases() {
    let workspace = Workspace::new();
    workspace
        .write("source/1.in", "\u{feff}가\r\n")
        .write("source/1.out", "가\n")
        .write("source/2.out", "");
    workspace
        .write("source/test/a.b.in", "x\n")
        .write("source/test/a.b.ans", "x\n")
        .write("source/._1.in", "\0");
    workspace
        .import()
        .exits(0)
        .says("with 2 cases")
        .says("2.out has no .in file");
    let outcome = workspace.add_cat().run(&["echo.cat"]);
    assert_eq!(outcome.is("AC").result()["cases"][1]["name"], "test/a.b");
}

#[test]
fn an_input_needs_one_answer_or_a_solution() {
    let workspace = Workspace::new();
    workspace
        .write("source/1.in", "4\n")
        .refuses("no .out or .ans");
    workspace
        .write("source/2.in", "1")
        .write("source/2.out", "2")
        .write("source/2.ans", "3");
    workspace
        .write("source/1.out", "8")
        .refuses("different answers");
    if needs("python") {
        let workspace = Workspace::new();
        workspace
            .write("source/1.in", "4\n")
            .write("twice.py", "print(2 * int(input()))");
        workspace
            .judge(&["new", "p", "--from", "source", "--solution", "twice.py"])
            .exits(0)
            .says("judge gen p");
        workspace.judge(&["gen", "p"]).exits(0);
        assert_eq!(workspace.read("problems/p/cases/1.out"), "8\n");
    }
}

#[test]
fn a_link_out_of_the_folder_copies_nothing() {
    let workspace = Workspace::new();
    workspace.write("pairs/1.in", "1\n");
    std::fs::write(workspace.beside("diary"), "private\n").unwrap();
    std::os::unix::fs::symlink(workspace.beside("diary"), workspace.path("pairs/1.out")).unwrap();
    workspace
        .judge(&["new", "p", "--from", "pairs"])
        .exits(2)
        .says("1.out");
    assert!(!workspace.path("problems/p").exists());
}
