//! The commands that show a failure again, spelt for a shell.

use crate::model::results::FileResult;
use crate::model::text;
use crate::model::verdict::Verdict;

/// `problem` is for a file that does not name its own.
pub fn run(path: &str, result: &FileResult, problem: Option<&str>) -> Option<String> {
    let problem = problem.map(|id| option("--problem", id)).unwrap_or_default();
    let case = result.failure.as_ref().map(|failure| option("--case", &failure.case)).unwrap_or_default();
    (result.verdict != Verdict::Accepted).then(|| format!("judge run {}{problem}{case}", file(path)))
}

pub fn stress(path: &str, problem: &str, seed: u64, inputs: Option<usize>) -> String {
    let inputs = inputs.map(|inputs| format!(" --inputs {inputs}")).unwrap_or_default();
    format!("judge stress {}{} --seed {seed}{inputs}", file(path), option("--problem", problem))
}

fn file(path: &str) -> String {
    text::shell_word(&if path.starts_with('-') { format!("./{path}") } else { path.into() })
}

fn option(flag: &str, value: &str) -> String {
    format!(" {flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, text::shell_word(value))
}
