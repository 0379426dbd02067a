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

#[test]
fn every_save_is_judged_with_the_last_failure_first() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[1, 2, 3]);
    workspace.write("a.py", "def solution(n):\n    return 2\n");
    let mut command = workspace.command(JUDGE);
    let mut judge =
        Running(command.args(["run", "a.py", "--watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (sender, receiver) = mpsc::channel();
    let lines = BufReader::new(judge.0.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let next_heading = || {
        let mut lines = std::iter::repeat_with(|| receiver.recv_timeout(PATIENCE).unwrap());
        lines.find(|line| line.starts_with(['✓', '✗'])).unwrap()
    };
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

    assert!(Command::new("kill").args(["-INT", &judge.0.id().to_string()]).status().unwrap().success());
    judge.0.wait().unwrap();
    assert_eq!(fs::read_dir(workspace.beside("tmp")).unwrap().count(), 0);
}
