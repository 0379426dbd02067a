//! Which problem a file solves.

use regex::regex;

use super::Workspace;
use super::layout::Placement;
use crate::model::error::{Error, Result};
use crate::problem::Problem;

pub struct Choice<'a> {
    pub problem: &'a Problem,
    /// Finishes "chosen by …".
    pub by: &'static str,
}

impl Workspace {
    /// What a file's comment, its path in the workspace, or a URL in it says, in that order.
    pub fn recognise(&self, path: &str, text: &str) -> Result<Option<Choice<'_>>> {
        let directive =
            || regex!(r"(?m)(?://|#|/\*|^\s*\*|--|;)[^\n]*?\bjudge:\s*problem\s*=\s*([^\s*]+)").captures(text);
        if let Some(name) = text.contains("judge:").then(directive).flatten() {
            let problem =
                self.problem(&name[1]).map_err(|error| error.within(format!("the `judge:` comment in {path}")))?;
            return Ok(Some(Choice { problem, by: "its `judge:` comment" }));
        }
        let Placement { problem: named, spelling, .. } = self.settings.layout.place(path).unwrap_or_default();
        if let Some(problem) = named.as_ref().and_then(|name| self.problems.iter().find(|problem| problem.id == *name))
        {
            return Ok(Some(Choice { problem, by: "its path" }));
        }
        let without_extension = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let mut in_path = self.index.in_path(without_extension, &spelling.unwrap_or_default(), text);
        in_path.retain(|&problem| named.as_ref().is_none_or(|name| self.index.accounts_for(problem, name)));
        let (found, by) = match in_path {
            none if none.is_empty() => (self.index.in_text(without_extension, text), "the URL in it"),
            found => (found, "its path"),
        };
        let problems = found.into_iter().map(|index| self.indexed(index)).collect::<Result<Vec<_>>>()?;
        match problems[..] {
            [] => Ok(None),
            [problem] => Ok(Some(Choice { problem, by })),
            [first, second, ..] => Err(Error::input(
                format!("{path} could solve `{}` or `{}`, going by {by}", first.id, second.id),
                "Say which with --problem, or with a comment `judge: problem=ID` in the file.",
            )),
        }
    }

    /// The problem of a file that names none.
    pub fn usual_problem(&self) -> Option<Choice<'_>> {
        let (problem, by) = match (&self.settings.default_problem, self.local_problems()) {
            (Some(name), _) => (self.problem(name).ok()?, "default_problem"),
            (None, _) if !self.broken.is_empty() => return None,
            (None, [only]) => (only, "being the only one"),
            (None, []) => (self.problems.last()?, "being built in"),
            (None, _) => return None,
        };
        Some(Choice { problem, by })
    }
}
