//! Explanations, through the command line. A false one is worse than none.

mod boards;
mod corpus;
#[path = "../cli/harness.rs"]
mod harness;
mod mistakes;
mod reducing;
mod text;

use harness::{Outcome, Workspace};
use serde_json::Value;

impl Workspace {
    /// Has a file of this repository, under its own name.
    fn with_file(path: &str) -> Self {
        let workspace = Self::new();
        workspace.copy(path, name_of(path));
        workspace
    }

    /// `judge run --no-cache --json - ARGUMENTS`.
    fn explain(&self, arguments: &[&str]) -> Outcome {
        self.judge(&[&["run", "--no-cache", "--json", "-"], arguments].concat())
    }
}

impl Outcome {
    #[track_caller]
    fn explanation(&self) -> Value {
        let explanation = self.result()["explanation"].take();
        assert!(explanation.is_object(), "expected an explanation\n{self}");
        explanation
    }
}

fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

/// The rows of the Friends 4 Block board that an explanation is about.
fn rows(explanation: &Value) -> Vec<&str> {
    explanation["input"]["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

fn cells(explanation: &Value) -> usize {
    rows(explanation).concat().len()
}
