//! The commands that show a failure again, spelt for a shell.

use std::path::Path;

use crate::model::results::Failure;
use crate::problem::Problem;
use crate::text;
use crate::text::private;

#[derive(serde::Serialize)]
pub enum Rerun {
    /// `problem` is for a file that does not name its own.
    Run {
        path: String,
        problem: Option<String>,
    },
    Stress {
        path: String,
        problem: String,
        seed: u64,
        inputs: Option<usize>,
    },
}

impl Rerun {
    pub fn run(path: &Path, problem: Option<&Problem>) -> Self {
        Self::Run {
            path: typed(path),
            problem: problem.map(|problem| problem.id.clone()),
        }
    }

    /// The stress that failed, with its number of `inputs` if that is more than the usual.
    pub fn stress(path: &Path, problem: &Problem, seed: u64, inputs: Option<usize>) -> Self {
        Self::Stress {
            path: typed(path),
            problem: problem.id.clone(),
            seed,
            inputs,
        }
    }

    /// `None` after a stress, whose input is not among the cases that a hint goes by.
    pub fn hint_command(&self) -> Option<String> {
        let Self::Run { path, problem } = self else {
            return None;
        };
        Some(format!(
            "judge hint {}{}",
            file(path),
            problem
                .as_ref()
                .map(|id| option("--problem", id))
                .unwrap_or_default()
        ))
    }

    pub fn command(&self, failure: Option<&Failure>) -> String {
        match self {
            Self::Run { path, problem } => {
                let problem = problem
                    .as_ref()
                    .map(|id| option("--problem", id))
                    .unwrap_or_default();
                let case = failure
                    .map(|failure| option("--case", &failure.case))
                    .unwrap_or_default();
                format!("judge run {}{problem}{case}", file(path))
            }
            Self::Stress {
                path,
                problem,
                seed,
                inputs,
            } => {
                let inputs = inputs
                    .map(|inputs| format!(" --inputs {inputs}"))
                    .unwrap_or_default();
                format!(
                    "judge stress {}{} --seed {seed}{inputs}",
                    file(path),
                    option("--problem", problem)
                )
            }
        }
    }
}

fn typed(path: &Path) -> String {
    private::from_here(path).to_string_lossy().into()
}

fn file(path: &str) -> String {
    text::shell_word(&if path.starts_with('-') {
        format!("./{path}")
    } else {
        path.into()
    })
}

fn option(flag: &str, value: &str) -> String {
    format!(
        " {flag}{}{}",
        if value.starts_with('-') { '=' } else { ' ' },
        text::shell_word(value)
    )
}
