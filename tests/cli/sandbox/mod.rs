//! The sandbox's promises. Each is tried on a canary that the test makes, and each has a control
//! in which the same attempt succeeds without protection.

mod clean_up;
mod compiling;
mod running;

use std::os::unix::fs::MetadataExt;

use crate::harness::{Workspace, skip};

fn unprotected(workspace: Workspace) -> Workspace {
    workspace.env("JUDGE_SANDBOX", "limits-only")
}

/// Whether this kernel can keep the promises.
fn is_full() -> bool {
    let level = Workspace::text("", "1", "1")
        .add_cat()
        .run(&["echo.cat"])
        .json()["sandbox"]
        .clone();
    if level != "full" {
        skip(&format!("the sandbox here is {level}"));
    }
    level == "full"
}

fn is_root() -> bool {
    std::fs::metadata("/proc/self").unwrap().uid() == 0
}

#[test]
fn less_than_full_is_stated_and_warned_of_once() {
    let outcome = unprotected(Workspace::text("", "1", "1"))
        .add_cat()
        .run(&["echo.cat", "echo.cat"]);
    assert_eq!(outcome.is("AC").json()["sandbox"], "limits-only");
    assert_eq!(
        outcome.stderr.matches("limits-only").count(),
        1,
        "{outcome}"
    );
}

#[test]
fn require_sandbox_refuses_less_than_full() {
    let workspace = Workspace::text("", "1", "1");
    if is_full() {
        workspace
            .add_cat()
            .run(&["echo.cat", "--require-sandbox"])
            .is("AC")
            .never_says("warning:");
    }
    let outcome = unprotected(workspace)
        .add_cat()
        .run(&["echo.cat", "--require-sandbox"]);
    outcome
        .exits(3)
        .says("limits-only")
        .never_says("\"verdict\"");
}
