//! Which of the workspace's problems a file solves, or why none can be taken.

use std::path::Path;

use regex::regex;

use super::Workspace;
use super::fit::Fit;
use super::guess::guess;
use super::ranking::{Candidate, Clue, best_candidates};
use super::saved_readme::problem_beside;
use super::signs::Signs;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::results::CaseResult;
use crate::model::strength::is_sample;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::site::links_in;

/// What a file's signs come to.
pub enum Recognition<'a> {
    Found(ProblemMatch<'a>),
    /// The path has one problem's number and another's title, as the message says.
    Torn(Message),
    Absent(Absent),
}

/// The problem to judge a file on.
pub struct ProblemMatch<'a> {
    pub problem: &'a Problem,
    /// Finishes "chosen by …".
    pub by: Message,
    /// The signs that may disagree. [`Self::misfit`] settles it once the file has run.
    pub doubt: Option<Message>,
}

/// A file names none of the workspace's problems.
pub struct Absent {
    /// The problem that it seems to solve, such as `programmers:42586`.
    pub guess: Option<String>,
    /// Where one of its signs points to a problem that is here, the sign that rules that problem out.
    pub near_miss: Option<Message>,
}

impl<'a> ProblemMatch<'a> {
    /// A match that is in no doubt.
    pub fn sure(problem: &'a Problem, by: Message) -> Self {
        Self {
            problem,
            by,
            doubt: None,
        }
    }

    /// Why the file gets no verdict after all, if it was in doubt and ran as another problem's solution would.
    pub fn misfit(&self, cases: &[CaseResult]) -> Option<Message> {
        let cause = self
            .doubt
            .as_ref()
            .filter(|_| Self::confirms_doubt(self.problem, cases))?;
        Some(msg!(
            reason_and_fix,
            reason = msg!(doubt_confirmed, cause),
            fix = msg!(name_its_problem_fix)
        ))
    }

    /// Whether a file failed an example or most cases. Nearly every attempt that is handed in passes the examples,
    /// and a solution to another problem does so only by chance.
    pub fn confirms_doubt(problem: &Problem, cases: &[CaseResult]) -> bool {
        let mut passed = 0;
        let mut failed = 0;
        for case in cases {
            match case.verdict {
                Verdict::Accepted => passed += 1,
                Verdict::Skipped | Verdict::JudgeError | Verdict::CompileError => {}
                _ if is_sample(&case.name) => return true,
                _ => failed += 1,
            }
        }
        // A program that does not compile fails on any problem. A function may only have another problem's parameters.
        let did_not_compile = cases
            .iter()
            .all(|case| matches!(case.verdict, Verdict::Skipped | Verdict::CompileError));
        failed > passed || (did_not_compile && problem.signature.is_some() && problem.url.is_some())
    }
}

impl Workspace {
    /// What a file's `judge:` comment says, or else its signs. `path` is that of `file` in the workspace.
    pub fn recognise(&self, file: &Path, path: &str, text: &str) -> Result<Recognition<'_>> {
        if let Some(name) = named_in_comment(text) {
            let problem = self
                .problem(name)
                .map_err(|error| error.within(msg!(comment_in, path)))?;
            return Ok(Recognition::Found(ProblemMatch::sure(
                problem,
                msg!(by_comment),
            )));
        }
        let signs = self.signs_of(file, path, text);
        if let Some(problem) = self
            .problems
            .iter()
            .find(|problem| Some(&problem.id) == signs.placeholder.as_ref())
        {
            return Ok(Recognition::Found(ProblemMatch::sure(
                problem,
                msg!(by_path),
            )));
        }
        let absent = |near_miss| {
            Recognition::Absent(Absent {
                guess: guess(&signs),
                near_miss,
            })
        };
        let mut candidates = best_candidates(&self.index, &signs).into_iter();
        let Some(Candidate {
            problem, clue, fit, ..
        }) = candidates.next()
        else {
            return Ok(absent(None));
        };
        let doubt = match fit {
            Fit::Good => None,
            // An empty file solves no other problem either.
            Fit::Doubtful(cause) => Some(cause).filter(|_| !text.trim().is_empty()),
            Fit::Torn { cause, .. } => return Ok(Recognition::Torn(cause)),
            Fit::RuledOut(cause) => return Ok(absent(Some(cause))),
        };
        let problem = self.indexed(problem)?;
        let by = match clue {
            Clue::Number | Clue::Name | Clue::Title => msg!(by_path),
            Clue::Readme => msg!(by_readme),
            Clue::Link => msg!(by_url),
        };
        if let Some(tied) = candidates.next() {
            let second = &self.indexed(tied.problem)?.id;
            let cause = msg!(ambiguous_problem, path, by, first = problem.id, second);
            return Err(Error::input(cause, msg!(ambiguous_problem_fix)));
        }
        Ok(Recognition::Found(ProblemMatch { problem, by, doubt }))
    }

    /// The signs of `file`, whose path in the workspace is `path`.
    pub(super) fn signs_of(&self, file: &Path, path: &str, text: &str) -> Signs {
        let placement = self.settings.layout.place(path).unwrap_or_default();
        let member = placement.spelling.unwrap_or_default();
        Signs {
            placeholder: placement.problem,
            ..Signs::read(path, &member, text, problem_beside(file))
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
        Some(ProblemMatch::sure(problem, by))
    }

    /// As [`Self::fallback_problem`], for a file with this text.
    pub fn fallback_for(&self, text: &str) -> Option<ProblemMatch<'_>> {
        let ProblemMatch { problem, by, .. } = self.fallback_problem()?;
        // A link to this problem would have named it, so any link is to another.
        let link = links_in(text)
            .into_iter()
            .next()
            .filter(|_| problem.url.is_some());
        let doubt = link.map(|link| {
            msg!(
                but_link,
                sign = msg!(sign_default, id = problem.id),
                other = link.id()
            )
        });
        Some(ProblemMatch { problem, by, doubt })
    }
}

/// The `ID` of a comment `judge: problem=ID`.
fn named_in_comment(text: &str) -> Option<&str> {
    if !text.contains("judge:") {
        return None;
    }
    let comment = regex!(r"(?m)(?://|#|/\*|^\s*\*|--|;)[^\n]*?\bjudge:\s*problem\s*=\s*([^\s*]+)");
    Some(comment.captures(text)?.get(1)?.as_str())
}
