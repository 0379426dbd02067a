//! Which problem a file solves.

use std::collections::BTreeSet;

use regex::regex;

use super::Workspace;
use super::index::Index;
use super::layout::Placement;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::problem::Problem;

pub struct ProblemMatch<'a> {
    pub problem: &'a Problem,
    /// Finishes "chosen by …".
    pub by: Message,
}

impl Workspace {
    /// What a file's comment, its path in the workspace, or a URL in it says, in that order.
    pub fn recognise(&self, path: &str, text: &str) -> Result<Option<ProblemMatch<'_>>> {
        let directive =
            || regex!(r"(?m)(?://|#|/\*|^\s*\*|--|;)[^\n]*?\bjudge:\s*problem\s*=\s*([^\s*]+)").captures(text);
        if let Some(name) = text.contains("judge:").then(directive).flatten() {
            let problem = self.problem(&name[1]).map_err(|error| error.within(msg!(comment_in, path)))?;
            return Ok(Some(ProblemMatch { problem, by: msg!(by_comment) }));
        }
        let placement = self.settings.layout.place(path).unwrap_or_default();
        if let Some(problem) = self.problems.iter().find(|problem| Some(&problem.id) == placement.problem.as_ref()) {
            return Ok(Some(ProblemMatch { problem, by: msg!(by_path) }));
        }
        let (found, by) = self.index.solved_by(path, &placement, text);
        let problems = found.into_iter().map(|index| self.indexed(index)).collect::<Result<Vec<_>>>()?;
        match problems[..] {
            [] => Ok(None),
            [problem] => Ok(Some(ProblemMatch { problem, by })),
            [first, second, ..] => Err(Error::input(
                msg!(ambiguous_problem, path, by, first = first.id, second = second.id),
                msg!(ambiguous_problem_fix),
            )),
        }
    }

    /// The problem of a file that names none.
    pub fn fallback_problem(&self) -> Option<ProblemMatch<'_>> {
        let (problem, by) = match (&self.settings.default_problem, self.local_problems()) {
            (Some(name), _) => (self.problem(name).ok()?, "default_problem".into()),
            (None, _) if !self.broken.is_empty() => return None,
            (None, [only]) => (only, msg!(by_being_only)),
            (None, []) => (self.problems.last()?, msg!(by_being_built_in)),
            (None, _) => return None,
        };
        Some(ProblemMatch { problem, by })
    }
}

impl Index {
    /// The problems that a file's path names or else its links do, and which of the two it was.
    pub(super) fn solved_by(&self, path: &str, placement: &Placement, text: &str) -> (BTreeSet<usize>, Message) {
        let without_extension = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let member = placement.spelling.as_deref().unwrap_or_default();
        let mut in_path = self.in_path(without_extension, member, text);
        in_path.retain(|&problem| placement.problem.as_ref().is_none_or(|name| self.accounts_for(problem, name)));
        if in_path.is_empty() {
            (self.in_text(without_extension, member, text), msg!(by_url))
        } else {
            (in_path, msg!(by_path))
        }
    }
}
