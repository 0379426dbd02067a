//! No process and no temporary folder outlives a run, however it ends.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::unprotected;
use crate::harness::{JUDGE, Workspace, needs};

/// Shorter than `lingerer.c` sleeps, so that it cannot pass by ending of its own accord.
const PATIENCE: Duration = Duration::from_secs(90);

fn lingerer(input: &str, seconds: f64) -> Workspace {
    let workspace = Workspace::text(&format!("limits.time = {seconds:?}"), input, "left");
    workspace.copy("tests/fixtures/sandbox/lingerer.c", "lingerer.c");
    workspace
}

/// How many processes work in this workspace, as supervisors do, or in its temporary folder.
fn processes(workspace: &Workspace) -> usize {
    let folders = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .flat_map(|entry| entry.path().join("cwd").read_link());
    folders
        .filter(|folder| folder.starts_with(workspace.beside("")))
        .count()
}

fn folders(workspace: &Workspace) -> usize {
    workspace.beside("tmp").read_dir().unwrap().count()
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A judge in a process group of its own, as in a shell, whose submission is asleep.
struct Running(Child);

impl Running {
    fn start(workspace: &Workspace) -> Self {
        let mut command = workspace.command(JUDGE);
        command
            .args(["run", "--no-explain", "lingerer.c"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let running = Self(command.process_group(0).spawn().unwrap());
        let files = || WalkDir::new(workspace.beside("tmp")).into_iter().flatten();
        wait_until(|| files().any(|file| file.file_name() == "ready"));
        assert!(
            processes(workspace) >= 4,
            "the search for processes is blind"
        );
        running
    }

    fn end_with(mut self, signal: &str) {
        // A terminal sends Ctrl-C to the whole group.
        let target = format!("{}{}", if signal == "INT" { "-" } else { "" }, self.0.id());
        let kill = std::process::Command::new("sh")
            .args(["-c", r#"kill -s "$0" -- "$1""#, signal, &target])
            .status();
        assert!(kill.unwrap().success());
        wait_until(|| self.0.try_wait().unwrap().is_some());
        assert!(!self.0.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn after_an_answer_or_a_timeout() {
    if !needs("c") {
        return;
    }
    for (input, verdict) in [("go", "AC"), ("stay", "TLE")] {
        for workspace in [lingerer(input, 0.2), unprotected(lingerer(input, 0.2))] {
            workspace.run(&["lingerer.c"]).is(verdict);
            assert_eq!(
                (processes(&workspace), folders(&workspace)),
                (0, 0),
                "{verdict}"
            );
        }
    }
}

#[test]
fn after_ctrl_c_sigterm_or_a_closed_terminal() {
    if !needs("c") {
        return;
    }
    for signal in ["INT", "TERM", "HUP"] {
        let workspace = lingerer("stay", 60.0);
        Running::start(&workspace).end_with(signal);
        assert_eq!(
            (processes(&workspace), folders(&workspace)),
            (0, 0),
            "{signal}"
        );
    }
}

#[test]
fn after_sigkill_the_next_run_clears_up_but_spares_a_live_judge() {
    if !needs("c") {
        return;
    }
    let workspace = lingerer("stay", 60.0);
    let another_run = || workspace.add_cat().run(&["echo.cat", "--no-cache"]);
    let running = Running::start(&workspace);
    another_run().is("WA");
    assert_eq!(folders(&workspace), 1);

    running.end_with("KILL");
    wait_until(|| processes(&workspace) == 0);
    another_run().is("WA");
    assert_eq!(folders(&workspace), 0);
}
