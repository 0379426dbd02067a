//! A file to judge: its source, where it lies, and why it is taken to solve its problem.

use std::path::Path;

use super::identify::{Identity, identify};
use super::rerun::FileCommands;
use super::{Event, Observer};
use crate::language::{Invocation, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::explanation::Finding;
use crate::model::results::{CaseResult, FileResult};
use crate::model::strength::is_sample;
use crate::model::verdict::Verdict;
use crate::parallel::cores;
use crate::problem::Problem;
use crate::study::MatchedFile;
use crate::text;
use crate::workspace::{
    FailedImports, ProblemMatch, Recognition, SameFunction, Workspace, from_here, guess_problem,
};
use crate::{files, sandbox};

/// A file that is ready to be judged.
pub struct Submission {
    pub source: Source,
    /// The file's path from the workspace's root.
    pub path: String,
    member: Option<String>,
    /// Why its problem was taken for it.
    chosen_by: Message,
    /// The signs, in its path or its comments, that may point to another problem.
    pub doubt: Option<Message>,
    pub provenance: Provenance,
    commands: FileCommands,
}

/// How a file and its problem came together.
pub enum Provenance {
    /// The file was found in a group's folders.
    Discovered,
    /// The user named the file, and its problem is known.
    Named,
    /// The user named the file, and nothing names its problem: that is merely the one at hand, of a
    /// site that has many, and the file lacks its function.
    ProblemAssumed {
        /// What to say if the file does badly, where its number or link suggests another problem.
        likely_absent: Option<Error>,
    },
}

impl Submission {
    /// Reads a file that was found in a group's folders.
    pub fn discovered(workspace: &Workspace, file: &MatchedFile) -> Result<Self> {
        Ok(Self {
            source: Source::read(&file.path, workspace.languages)?,
            path: file.relative.clone(),
            member: file.member.clone(),
            chosen_by: file.choice.by.clone(),
            doubt: file.choice.doubt.clone(),
            provenance: Provenance::Discovered,
            commands: FileCommands::new(&from_here(&file.path), None),
        })
    }

    /// Reads a file that the user names, and works out its problem unless that is `named` too.
    pub fn open<'a>(
        workspace: &'a Workspace,
        path: &Path,
        named: Option<&str>,
        observer: Observer,
    ) -> Result<(Self, &'a Problem)> {
        let source = Source::read(path, workspace.languages)?;
        let relative = workspace.relative(path);
        sandbox::hide(files::folder_of(path));
        let recognition = match named {
            Some(name) => {
                let choice = ProblemMatch::sure(workspace.problem(name)?, "--problem".into());
                Recognition::Found(choice)
            }
            None => workspace.recognise(path, &relative, source.text())?,
        };
        let layout = &workspace.settings.layout;
        let placement = layout.place(&relative).unwrap_or_default();
        let shown = text::path(path);
        let mut provenance = Provenance::Named;
        let choice = match recognition {
            Recognition::Found(choice) => choice,
            Recognition::Torn(cause) => {
                return Err(disagreement(&shown, cause, msg!(ambiguous_problem_fix)));
            }
            Recognition::Absent(absent) if absent.same_function.comes_before_fallback() => {
                by_function(workspace, &shown, &source, &absent.same_function)?
            }
            Recognition::Absent(absent) => {
                let how_to_add = |name: &str| FailedImports::of(&workspace.root).advice_on(name);
                if let Some(cause) = absent.near_miss {
                    let next_step = how_to_add(&absent.guess.unwrap_or_default());
                    return Err(disagreement(&shown, cause, next_step));
                }
                if let Some(name) = placement.problem {
                    let cause = msg!(problem_not_here, name, path = shown);
                    return Err(Error::input(cause, how_to_add(&name)));
                }
                let guess = guess_problem(&relative, placement.member.as_deref());
                let likely_absent = absent
                    .likely_id
                    .map(|id| not_imported(workspace, &shown, &id));
                let Some(choice) = fallback_problem(workspace, &shown, &source, guess, observer)?
                else {
                    let cause = msg!(unknown_problem, path = shown);
                    let unknown = Error::input(cause, msg!(unknown_problem_fix));
                    return Err(likely_absent.unwrap_or(unknown));
                };
                if is_assumed(workspace, &source, choice.problem) {
                    provenance = Provenance::ProblemAssumed { likely_absent };
                }
                choice
            }
        };
        let submission = Self {
            source,
            path: relative,
            member: placement.member,
            chosen_by: choice.by,
            doubt: choice.doubt,
            provenance,
            commands: FileCommands::new(path, named.and(Some(choice.problem))),
        };
        Ok((submission, choice.problem))
    }

    /// Completes a result with all that depends on where the file lies, which the cache never holds.
    pub fn place(&self, problem: &Problem, mut result: FileResult) -> FileResult {
        result.path = self.path.clone();
        result.member = self.member.clone();
        result.chosen_by = self.chosen_by.clone();
        if let Some(failure) = &mut result.failure {
            let is_rejection = result.verdict != Verdict::JudgeError;
            failure.is_beyond_examples =
                problem.is_built_in && is_rejection && passes_examples(&result.cases);
        }
        let case = result.failure.as_ref().map(|failure| failure.case.as_str());
        if result.verdict != Verdict::Accepted {
            result.rerun = Some(self.commands.run(case));
        }
        let can_be_edited = self.source.language.spelling().is_some();
        if can_be_edited && may_be_a_slip(&result) {
            result.hint_command = Some(self.commands.hint());
        }
        // A file without the function may be a helper, or a solution to some other problem.
        if matches!(self.provenance, Provenance::Discovered)
            && result.verdict == Verdict::CompileError
            && result.judged_function.is_none()
            && self.source.text.is_ok()
            && let Some(signature) = &problem.signature
            && self.source.invocation(signature).is_err()
            && let Some(message) = result.message
        {
            result.message = Some(Message::join([message, msg!(exclude_advice)], "\n\n"));
        }
        result
    }
}

/// Whether some examples were run, and all of those passed.
pub fn passes_examples(cases: &[CaseResult]) -> bool {
    let mut examples = cases.iter().filter(|case| is_sample(&case.name)).peekable();
    examples.peek().is_some() && examples.all(|case| case.verdict == Verdict::Accepted)
}

/// The error for a file whose problem cannot be told.
pub fn disagreement(path: &str, cause: Message, next_step: Message) -> Error {
    Error::input(msg!(signs_disagree, path, cause), next_step)
}

/// The problem for a file that names none, and has the function of some. The user has named this one
/// file, so parameters that can hardly be another problem's are enough, however wrong the file is.
fn by_function<'a>(
    workspace: &'a Workspace,
    path: &str,
    source: &Source,
    same_function: &SameFunction,
) -> Result<ProblemMatch<'a>> {
    if let Some(names) = same_function.unmistakable() {
        return Ok(ProblemMatch::sure(
            workspace.problem(&names.id)?,
            msg!(by_function),
        ));
    }
    match identify(workspace, source, same_function, cores())? {
        Identity::Found(choice) => Ok(choice),
        // The file is then most likely an attempt at the workspace's problem, with a wrong signature.
        Identity::None(_)
            if workspace.has_chosen_fallback()
                && let Some(fallback) = workspace.fallback_problem()? =>
        {
            Ok(fallback)
        }
        Identity::None(cause) | Identity::Several(cause) => {
            let next_step = match &same_function.problems[..] {
                [only] => msg!(doubt_confirmed_fix, id = only.id),
                _ => msg!(ambiguous_problem_fix),
            };
            Err(disagreement(path, cause, next_step))
        }
    }
}

/// The problem, if any, for a file that names none of the workspace's. If the path suggests a site's
/// problem, in a `guess` such as `programmers:42586`, the fallback is refused or warned of.
fn fallback_problem<'a>(
    workspace: &'a Workspace,
    path: &str,
    source: &Source,
    guess: Option<String>,
    observer: Observer,
) -> Result<Option<ProblemMatch<'a>>> {
    let guess = guess.filter(|guess| guess.contains(':'));
    let guess = guess.map(|guess| guess.replace(':', "-"));
    if let Some(choice) = workspace.fallback_for(source.text())? {
        let Some(guess) = &guess else {
            return Ok(Some(choice));
        };
        if !is_assumed(workspace, source, choice.problem) {
            let warning = msg!(seems_another_problem, guess, path, id = choice.problem.id);
            observer(Event::Warning(warning));
            return Ok(Some(choice));
        }
    }
    // The file may solve a problem that failed to load.
    if let Some(broken) = workspace.broken.first() {
        return Err(broken.error.clone());
    }
    match guess {
        Some(guess) => Err(not_imported(workspace, path, &guess)),
        None => Ok(None),
    }
}

/// The error for a file that seems to solve the problem `guess`, which the workspace lacks.
fn not_imported(workspace: &Workspace, path: &str, guess: &str) -> Error {
    let next_step = FailedImports::of(&workspace.root).advice_on(guess);
    Error::input(msg!(solves_absent_problem, path, guess), next_step)
}

/// Whether nothing speaks for a fallback: it is a site's problem that nobody chose as the default, and
/// the file lacks its function. People solve a site's other problems too.
fn is_assumed(workspace: &Workspace, source: &Source, problem: &Problem) -> bool {
    let is_defined = |signature| {
        matches!(
            source.invocation(signature),
            Ok(Invocation::Function { .. })
        )
    };
    problem.url.is_some()
        && workspace.settings.default_problem.is_none()
        && !problem.signature.as_ref().is_some_and(is_defined)
}

/// Whether one edit may mend the failure. A file that is only too slow or too large needs another method.
fn may_be_a_slip(result: &FileResult) -> bool {
    let Some(failure) = &result.failure else {
        return false;
    };
    let finding = result.explanation.as_ref().map(|found| &found.finding);
    match result.verdict {
        Verdict::JudgeError => false,
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            failure.is_endless
                || is_sample(&failure.case)
                || finding.is_some_and(|finding| !matches!(finding, Finding::Unknown { .. }))
        }
        _ => true,
    }
}
