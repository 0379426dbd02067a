//! A small study group, and ways to read its reports.

use serde_json::Value;

use crate::harness::{Outcome, Workspace};

pub const RIGHT: &str = "read n; echo $((2 * n))\n";
pub const WRONG: &str = "echo 7\n";
pub const SHELL: &str = "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']\n";

/// Has the problems `twice` and `double`, which [`RIGHT`] solves, and a folder for each member.
pub fn group() -> Workspace {
    let workspace = Workspace::new();
    workspace.write(
        "judge.toml",
        format!("[submissions]\npaths = ['{{member}}/**']\n{SHELL}"),
    );
    for id in ["twice", "double"] {
        workspace.problem(id, "", &case(2));
    }
    workspace
}

pub fn case(expected: i32) -> String {
    format!("[[case]]\nname = 'one'\ninput = \"1\\n\"\nexpected = \"{expected}\\n\"\n")
}

impl Workspace {
    pub fn grade(&self, arguments: &[&str]) -> Outcome {
        self.judge(&[&["grade", "--no-explain", "--json", "-"], arguments].concat())
    }

    /// Its standard output. Nobody's own settings apply.
    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = self.command("git");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env("GIT_CONFIG_NOSYSTEM", "1");
        git.args([
            "-c",
            "user.name=alice",
            "-c",
            "user.email=",
            "-c",
            "init.defaultBranch=main",
        ])
        .args(arguments);
        Outcome::of(git).exits(0).stdout.trim_end().into()
    }

    /// Commits everything, in a new repository if need be, and gives the commit's id.
    pub fn commit(&self) -> String {
        self.git(&["init"]);
        self.git(&["add", "--all"]);
        self.git(&["commit", "--allow-empty", "--message", "work"]);
        self.git(&["rev-parse", "HEAD"])
    }
}

impl Outcome {
    /// One field of each judged file.
    pub fn graded(&self, field: &str) -> Vec<String> {
        column(&self.json()["results"], field)
    }

    pub fn ungraded(&self, field: &str) -> Vec<String> {
        column(&self.json()["ungraded"], field)
    }
}

pub fn column(rows: &Value, field: &str) -> Vec<String> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].as_str().unwrap_or("").into())
        .collect()
}
