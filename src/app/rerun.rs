//! The commands that a report suggests for a file, spelt so that they can be pasted into a shell.

use std::path::Path;

use crate::problem::Problem;
use crate::text;
use crate::text::private;

/// What every command about one file starts from.
pub struct FileCommands {
    /// The path, and `--problem` if it is needed.
    arguments: String,
}

impl FileCommands {
    /// `problem` is for a file whose problem the judge would not find by itself.
    pub fn new(path: &Path, problem: Option<&Problem>) -> Self {
        let mut path = private::from_here(path).to_string_lossy().into_owned();
        if path.starts_with('-') {
            path.insert_str(0, "./");
        }
        let mut arguments = text::shell_word(&path);
        if let Some(problem) = problem {
            arguments += &option("--problem", &problem.id);
        }
        Self { arguments }
    }

    /// Judges the file again, on the one `case` if that is given.
    pub fn run(&self, case: Option<&str>) -> String {
        let case = case.map(|case| option("--case", case)).unwrap_or_default();
        format!("judge run {}{case}", self.arguments)
    }

    /// Looks for the line to change.
    pub fn hint(&self) -> String {
        format!("judge hint {}", self.arguments)
    }

    /// Repeats a stress test. `inputs` is its number of inputs, if that is more than the usual.
    pub fn stress(&self, seed: u64, inputs: Option<usize>) -> String {
        let mut command = format!("judge stress {} --seed {seed}", self.arguments);
        if let Some(inputs) = inputs {
            command += &format!(" --inputs {inputs}");
        }
        command
    }
}

/// A value that starts with a dash would be taken for a flag, unless `=` joins it to its own flag.
fn option(flag: &str, value: &str) -> String {
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    format!(" {flag}{separator}{}", text::shell_word(value))
}
