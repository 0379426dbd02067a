//! `judge run --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use crate::harness::{JUDGE, PATIENCE, Workspace, needs};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The judge, and a way to wait for its next line with a verdict.
fn watch(workspace: &Workspace, file: &str) -> (Running, impl Fn() -> String + use<>) {
    let mut command = workspace.command(JUDGE);
    let mut judge = Running(
        command
            .args(["run", file, "--watch"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let (sender, receiver) = mpsc::channel();
    let lines = BufReader::new(judge.0.stdout.take().unwrap()).lines();
    std::thread::spawn(move || {
        lines
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    let next_heading = move || {
        let mut lines = std::iter::repeat_with(|| receiver.recv_timeout(PATIENCE).unwrap());
        lines
            .find(|line| line.starts_with(['✓', '✗', '!']))
            .unwrap()
    };
    (judge, next_heading)
}

#[test]
fn the_cache_may_vanish_between_saves() {
    if needs("cpp") {
        let workspace = Workspace::twice("", &[1, 2, 3]).with_own_cache();
        let (_judge, next_heading) = watch(
            workspace.write("a.cpp", "int solution(int n) { return 2 * n; }"),
            "a.cpp",
        );
        assert!(next_heading().starts_with("✓ ACCEPTED"));
        fs::remove_dir_all(workspace.beside("cache")).unwrap();
        workspace.write("a.cpp", "int solution(int n) { return n + n; }");
        assert!(next_heading().starts_with("✓ ACCEPTED"));
    }
}

#[test]
fn an_edited_language_is_used_on_the_next_save() {
    let workspace = Workspace::text("", "1", "1");
    let (_judge, next_heading) = watch(workspace.add_cat(), "echo.cat");
    assert!(next_heading().starts_with("✓ ACCEPTED"));
    workspace
        .write(
            "judge.toml",
            workspace.read("judge.toml") + "\ncompile = ['false']",
        )
        .write("echo.cat", "again");
    assert!(next_heading().starts_with("✗ COMPILE ERROR"));
}

#[test]
fn nothing_is_retried_without_it() {
    let workspace = Workspace::text("", "1", "2");
    workspace
        .add_cat()
        .judge(&["run", "echo.cat", "echo.cat"])
        .exits(1)
        .never_says("failed last");
}

#[test]
fn every_save_is_judged_with_the_last_failure_first() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[1, 2, 3]);
    workspace.write("a.py", "def solution(n):\n    return 2\n");
    let (mut judge, next_heading) = watch(&workspace, "a.py");
    assert!(next_heading().starts_with("✗ WRONG ANSWER"));

    workspace.write("a.py", "def solution(n):\n    return (2 *");
    assert!(next_heading().starts_with("✗ n-2, which failed last, cannot run"));
    assert!(next_heading().starts_with("✗ COMPILE ERROR"));

    fs::remove_file(workspace.path("a.py")).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(300));
    workspace.write("a.py~", "def solution(n):\n    return 2 * n\n");
    fs::rename(workspace.path("a.py~"), workspace.path("a.py")).unwrap();
    assert_eq!(next_heading(), "✓ n-2, which failed last, passes now.");
    assert!(next_heading().starts_with("✓ ACCEPTED"));

    assert!(
        Command::new("kill")
            .args(["-INT", &judge.0.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    judge.0.wait().unwrap();
    assert_eq!(fs::read_dir(workspace.beside("tmp")).unwrap().count(), 0);
}
