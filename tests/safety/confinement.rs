//! Other people's code is not run where the kernel cannot confine it.

use std::collections::BTreeMap;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::harness::Workspace;
use crate::{group_with_a_week, shell};

/// Runs `test` on a thread whose processes find no Landlock, as on an old kernel.
fn without_landlock(test: impl FnOnce(Workspace) + Send + 'static) {
    let thread = std::thread::spawn(|| {
        let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let absent = SeccompAction::Errno(libc::ENOSYS as u32);
        let architecture = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, absent, architecture).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        test(group_with_a_week());
    });
    thread.join().unwrap();
}

#[test]
fn members_code_is_refused_until_the_user_allows_it() {
    without_landlock(|workspace| {
        let trace = workspace.beside("ran");
        workspace.write(
            "alice/twice.sh",
            format!("echo 2; echo > {}", trace.display()),
        );
        for command in ["grade", "week", "crosscheck"] {
            workspace
                .judge(&[command])
                .exits(3)
                .says("set JUDGE_SANDBOX=limits-only");
        }
        assert!(!trace.exists());
        shell(&workspace, "export JUDGE_SANDBOX=limits-only; judge week")
            .exits(0)
            .says("warning");
        assert!(trace.exists());
    });
}

#[test]
fn the_users_own_file_runs_and_a_week_can_be_set() {
    without_landlock(|workspace| {
        workspace
            .judge(&["run", "alice/twice.sh"])
            .exits(0)
            .says("could read or change your files");
        workspace.judge(&["hint", "bob/twice.sh"]).exits(1);
        workspace.judge(&["week", "--add", "twice"]).exits(0);
        workspace.judge(&["week", "--add", "double"]).exits(0);
        workspace.judge(&["week", "3"]).exits(0).says("missing");
    });
}
