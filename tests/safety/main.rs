//! Tests that nothing of the user's is lost, leaked or run unconfined. The programs are shell scripts where they can be.

mod budgets;
#[cfg(target_os = "linux")]
mod confinement;
#[allow(dead_code)]
#[path = "../study/group.rs"]
mod group;
#[path = "../cli/harness.rs"]
mod harness;
mod leaks;
mod overwriting;
mod writers;

use harness::Workspace;

/// A group with one closed week, for which alice has handed in a right file and bob a wrong one.
fn group_with_a_week() -> Workspace {
    let workspace = group::group();
    let week = "[[week]]\nname = '1'\ndue = 2020-01-01T00:00:00Z\nproblems = ['twice']\n";
    workspace.write("judge.toml", workspace.read("judge.toml") + week);
    workspace
        .write("alice/twice.sh", group::RIGHT)
        .write("bob/twice.sh", group::WRONG);
    workspace
}

/// Runs a shell's command line in the workspace, with `judge` as the built binary.
fn shell(workspace: &Workspace, line: &str) -> harness::Outcome {
    let mut shell = workspace.command("sh");
    shell.args([
        "-c",
        &format!("judge() {{ \"$0\" \"$@\"; }}\n{line}"),
        harness::JUDGE,
    ]);
    harness::Outcome::of(shell)
}
