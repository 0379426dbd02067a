//! Decides which of the workspace's problems a file solves, or says why none can be taken.
//!
//! A comment `judge: problem=ID` decides. Next comes a usable problem's id that stands where the
//! layout's pattern has `{problem}`. Otherwise the best candidate from the file's path, README and
//! links is taken. A file that matches no problem may get a default one, the *fallback*, if the
//! caller asks.

use std::path::Path;

use regex::regex;

use super::Workspace;
use super::candidates::{CandidateObjection, Clue, Severity, candidates};
use super::guess::{guess, likely_id};
use super::ranking::best_of;
use super::same_function::SameFunction;
use super::saved_readme::problem_beside;
use super::signs::Signs;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::problem::Problem;
use crate::site::links_in;

/// The outcome of looking for a file's problem.
pub enum Recognition<'a> {
    Found(ProblemMatch<'a>),
    /// The path has one problem's number and another's title. The message names both.
    Torn(Message),
    /// The file solves none of the workspace's problems, as far as its signs show.
    Absent(Absent),
}

/// The problem to judge a file on.
pub struct ProblemMatch<'a> {
    pub problem: &'a Problem,
    /// What chose the problem. The message finishes "chosen by …".
    pub by: Message,
    /// A sign that may speak against the problem. The file's results settle it.
    pub doubt: Option<Message>,
}

/// What is known of a file whose problem the workspace lacks.
pub struct Absent {
    /// The problem that the file seems to solve, such as `programmers:42586`.
    pub guess: Option<String>,
    /// The id of the guess, if that has a site, or is a bare number whose code has the form of the
    /// site that the number's size suggests.
    pub likely_id: Option<String>,
    /// Where one sign points to a problem of the workspace, the sign that rules that problem out.
    pub near_miss: Option<Message>,
    /// The problems that the file may solve after all, if it passes their examples.
    pub same_function: SameFunction,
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
}

impl Workspace {
    /// Finds the problem of `file`, which has this `path` in the workspace and this `text`. It is
    /// an error if a `judge:` comment names no single problem, if the file's problem is broken or
    /// cannot be extracted, or if the file fits two problems equally.
    pub fn recognise(&self, file: &Path, path: &str, text: &str) -> Result<Recognition<'_>> {
        if let Some(name) = named_in_comment(text) {
            log::debug!("{path} names `{name}` in a `judge:` comment, which decides");
            let in_comment = |error: Error| error.within(msg!(comment_in, path));
            let problem = self.problem(name).map_err(in_comment)?;
            let choice = ProblemMatch::sure(problem, msg!(by_comment));
            return Ok(Recognition::Found(choice));
        }
        let signs = self.signs_of(file, path, text);
        if let Some(id) = &signs.placeholder
            && self.problem_names().iter().any(|names| names.id == *id)
        {
            log::debug!("{path} has the id `{id}` in place of {{problem}}, which decides");
            let choice = ProblemMatch::sure(self.problem(id)?, msg!(by_path));
            return Ok(Recognition::Found(choice));
        }
        self.recognise_by_signs(&signs, text)
    }

    fn recognise_by_signs(&self, signs: &Signs, text: &str) -> Result<Recognition<'_>> {
        let path = &signs.path;
        let absent = |near_miss| {
            let guess = guess(signs);
            Ok(Recognition::Absent(Absent {
                likely_id: guess.as_deref().and_then(|guess| likely_id(guess, signs)),
                guess,
                near_miss,
                same_function: self.same_function(signs),
            }))
        };
        let mut leaders = best_of(candidates(&self.store.index, signs), path).into_iter();
        let Some(best) = leaders.next() else {
            log::debug!("{path} has no number, name or link of any problem here");
            return absent(None);
        };
        let mut doubt = None;
        if let Some(CandidateObjection {
            severity, cause, ..
        }) = best.objection
        {
            match severity {
                Severity::Veto => return absent(Some(cause)),
                Severity::Conflict => return Ok(Recognition::Torn(cause)),
                // An empty file fails every case, which would not show that it solves another
                // problem.
                Severity::Doubt if text.trim().is_empty() => {}
                Severity::Doubt => doubt = Some(cause),
            }
        }
        let by = match best.clue {
            Clue::Number | Clue::Name | Clue::Title => msg!(by_path),
            Clue::Readme if signs.is_folders_link => msg!(by_folder_readme),
            Clue::Readme => msg!(by_readme),
            Clue::Link => msg!(by_url),
        };
        let id = &self.store.names_at(best.problem)?.id;
        if let Some(tied) = leaders.next() {
            let second = &self.store.names_at(tied.problem)?.id;
            let cause = msg!(ambiguous_problem, path, by, first = id, second);
            return Err(Error::input(cause, msg!(ambiguous_problem_fix)));
        }
        log::debug!("{path} is taken for `{id}`, chosen by {}", by.english());
        let problem = self.store.load(best.problem)?;
        Ok(Recognition::Found(ProblemMatch { problem, by, doubt }))
    }

    /// The signs of `file`, with what the layout and a README add to its path and text.
    pub(super) fn signs_of(&self, file: &Path, path: &str, text: &str) -> Signs {
        let placement = self.settings.layout.place(path).unwrap_or_default();
        let member = placement.spelling.unwrap_or_default();
        let saved = problem_beside(file);
        let has_statement = saved.is_some();
        let mut signs = Signs::read(path, &member, text, saved);
        signs.placeholder = placement.problem;
        if !has_statement {
            self.readmes.add_to(&mut signs, file);
        }
        signs
    }

    /// The problem of a file that names none, if the workspace has such a fallback.
    pub fn fallback_problem(&self) -> Result<Option<ProblemMatch<'_>>> {
        let Some((position, by)) = self.fallback() else {
            return Ok(None);
        };
        let problem = self.store.load(position)?;
        log::debug!(
            "`{}` is the fallback, chosen by {}",
            problem.id,
            by.english()
        );
        Ok(Some(ProblemMatch::sure(problem, by)))
    }

    /// As [`Self::fallback_problem`], with a doubt if the fallback has a URL and the file's `text`
    /// links to some problem. Callers ask only for a file that matched no problem, so the first
    /// link is taken for another problem's.
    pub fn fallback_for(&self, text: &str) -> Result<Option<ProblemMatch<'_>>> {
        let mut fallback = self.fallback_problem()?;
        if let Some(choice) = &mut fallback
            && choice.problem.url.is_some()
            && let Some(link) = links_in(text).first()
        {
            let sign = msg!(sign_default, id = choice.problem.id);
            choice.doubt = Some(msg!(but_link, sign, other = link.id()));
        }
        Ok(fallback)
    }
}

/// The `ID` of a comment `judge: problem=ID`, after `//`, `#`, `/*`, `--`, `;` or a `*` that starts
/// the line.
fn named_in_comment(text: &str) -> Option<&str> {
    // Few files have such a comment, and the pattern is slow to compile.
    if !text.contains("judge:") {
        return None;
    }
    let comment = regex!(r"(?m)(?://|#|/\*|^\s*\*|--|;)[^\n]*?\bjudge:\s*problem\s*=\s*([^\s*]+)");
    Some(comment.captures(text)?.get(1)?.as_str())
}
