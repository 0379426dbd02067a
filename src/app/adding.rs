//! Adds one problem to a workspace, whole or not at all. `judge new` and `judge import` share it.
//!
//! A draft is tried in a temporary folder first. It is refused unless its checker works and its reference passes.

use std::path::{Path, PathBuf};

use crate::authoring::{self, Refresh, screen};
use crate::execute::RunSettings;
use crate::files::folder_of;
use crate::grading::Grader;
use crate::import::{self, Authors, Draft, Imported, Package, Stage};
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::study::git::Git;
use crate::text;
use crate::workspace::Workspace;

/// Past this, JavaScript's numbers skip integers.
const MAX_EXACT_DOUBLE: u64 = 1 << 53;

/// One problem on its way into a workspace.
pub struct Addition<'a> {
    /// The folder that it is to have.
    folder: PathBuf,
    languages: Languages,
    authors: &'a Authors,
    settings: RunSettings<'a>,
    purpose: Purpose,
}

/// What happens to a problem once it is added.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Nobody edits it. So its cases are generated, and it must have some or lack only a reference.
    Grading,
    /// Its author goes on with it.
    Editing,
}

/// What came of running a reference on the cases that the source answers.
pub enum Trial {
    /// There is no reference or no such case, or the source is a catalogue, whose files are all tried.
    Needless,
    /// On this many cases.
    Passed(usize),
    /// The machine lacks the reference's toolchain.
    Impossible(Error),
}

pub struct Added {
    pub problem: Problem,
    pub cases: Vec<Case>,
    /// With the large ones.
    pub case_count: usize,
    /// What the source did not say outright, and what was left out of it.
    pub guesses: Vec<Message>,
    pub trial: Trial,
}

impl<'a> Addition<'a> {
    /// Fails unless `id` is free.
    pub fn new(
        workspace: &Workspace,
        id: &str,
        authors: &'a Authors,
        settings: RunSettings<'a>,
        purpose: Purpose,
    ) -> Result<Self> {
        let folder = import::vacant_folder(workspace, &text::composed(id))?;
        Ok(Self {
            folder,
            languages: workspace.languages,
            authors,
            settings,
            purpose,
        })
    }

    /// Tries the problem, and writes it if it works.
    pub fn add(&self, imported: Imported) -> Result<Added> {
        let mut trial = Trial::Needless;
        let mut draft = match imported {
            Imported::Package(package) => self.completed(*package)?,
            Imported::Draft(mut draft) => {
                trial = self.settle_reference(&mut draft)?;
                self.generate(&mut draft)?;
                draft
            }
        };
        let stage = Stage::new(&draft, &self.folder)?;
        let staged = stage.load(self.languages)?;
        if self.purpose == Purpose::Grading
            && staged.some_cases().is_err()
            && !staged.awaits_reference()
        {
            return Err(Error::input(
                msg!(import_no_cases),
                msg!(import_no_cases_fix),
            ));
        }
        import::install(&draft, &self.folder)?;
        import::share(&draft, &self.folder, is_ignored);
        if is_ignored(&self.folder) {
            draft.guess(msg!(folder_is_ignored, folder = text::path(&self.folder)));
        }
        let problem = Problem::load(&self.folder, &self.languages.names())?;
        let cases = problem.cases()?;
        let case_count = cases.len() + problem.large_cases()?.len();
        Ok(Added {
            problem,
            cases,
            case_count,
            guesses: draft.guesses,
            trial,
        })
    }

    /// Takes the first of the source's solutions that passes. If none does, the error is that of the first.
    fn settle_reference(&self, draft: &mut Draft) -> Result<Trial> {
        let mut first_error = None;
        loop {
            let stage = Stage::new(draft, &self.folder)?;
            let problem = stage.load(self.languages)?;
            let error = match self.try_programs(&problem) {
                Ok(trial) => return Ok(trial),
                Err(error) => stage.relative(error),
            };
            if !draft.replace_reference(error.cause.clone()) {
                return Err(first_error.unwrap_or(error));
            }
            first_error.get_or_insert(error);
        }
    }

    fn try_programs(&self, problem: &Problem) -> Result<Trial> {
        let grader = Grader::new(problem, self.languages);
        let mut cases = problem.cases()?;
        cases.retain(|case| case.expected.is_some());
        let language = problem
            .references
            .first()
            .and_then(|path| self.languages.of_file(path));
        let trial = match language.map(|language| language.runtime().toolchain()) {
            Some(Err(error)) if self.purpose == Purpose::Grading => return Err(error),
            _ if cases.is_empty() => Trial::Needless,
            None => Trial::Needless,
            Some(Err(error)) => Trial::Impossible(error),
            Some(Ok(_)) => {
                screen::try_checker(&grader, &[])?;
                screen::try_reference(&grader, &cases, self.settings)?;
                return Ok(Trial::Passed(cases.len()));
            }
        };
        // Past its sample, a Kattis package's answers may be mere hints for the checker.
        screen::try_checker(&grader, &cases[..cases.len().min(1)])?;
        Ok(trial)
    }

    /// Draws the cases that the constraints allow. Their answers show whether an `int` must be a `long`, so they
    /// are drawn even for an author, who then has `judge gen` write them.
    fn generate(&self, draft: &mut Draft) -> Result<()> {
        let problem = Stage::new(draft, &self.folder)?.load(self.languages)?;
        let narrow = narrow_answer(&problem).filter(|_| draft.may_widen_answer);
        let is_wanted = self.purpose == Purpose::Grading || narrow.is_some();
        if !is_wanted || !problem.can_generate() || problem.references.is_empty() {
            return Ok(());
        }
        let Some(narrow) = narrow else {
            return self.draw_cases(draft).map(drop);
        };
        let wide = Type::of(Scalar::Long, narrow.rank);
        draft.set_answer_type(wide);
        if self
            .draw_cases(draft)?
            .iter()
            .all(|answer| narrow.check(answer).is_ok())
        {
            draft.set_answer_type(narrow);
        } else {
            draft.guess(msg!(answer_widened, ty = wide));
        }
        Ok(())
    }

    /// Returns the answers. If the reference fails on a drawn input, there are none, and the examples stand alone.
    fn draw_cases(&self, draft: &mut Draft) -> Result<Vec<Value>> {
        let stage = Stage::new(draft, &self.folder)?;
        let problem = stage.load(self.languages)?;
        let doubt = match authoring::refresh(
            &Grader::new(&problem, self.languages),
            false,
            self.settings,
        ) {
            Err(error) => stage.relative(error).cause,
            Ok(refresh) if !refresh.disagreements.is_empty() => msg!(import_reference_wrong),
            Ok(refresh) if self.may_be_rounded(&problem, &refresh.cases) => {
                msg!(answers_may_be_rounded)
            }
            Ok(Refresh {
                changes,
                cases,
                warnings,
                ..
            }) => {
                if self.purpose == Purpose::Grading {
                    stage.keep(changes, draft);
                    draft.guesses.extend(
                        warnings
                            .into_iter()
                            .map(|warning| stage.redactor().message(warning)),
                    );
                }
                return Ok(cases.into_iter().filter_map(|case| case.expected).collect());
            }
        };
        if self.purpose == Purpose::Grading {
            draft.guess(msg!(import_not_generated, doubt));
        }
        Ok(Vec::new())
    }

    /// Whether the reference computes in doubles, and some answer is too large for that to be exact.
    fn may_be_rounded(&self, problem: &Problem, cases: &[Case]) -> bool {
        let language = problem
            .references
            .first()
            .and_then(|path| self.languages.of_file(path));
        let has_only_doubles =
            language.is_some_and(|language| ["javascript", "typescript"].contains(&language.name));
        has_only_doubles
            && cases
                .iter()
                .filter_map(|case| case.expected.as_ref())
                .any(is_past_doubles)
    }

    /// The package with its cases generated, and without the files that do not work. Each round but the
    /// last leaves a file out, so it ends.
    fn completed(&self, mut package: Package) -> Result<Draft> {
        loop {
            let mut draft = package.draft(self.authors)?;
            let stage = Stage::new(&draft, &self.folder)?;
            let problem = stage.load(self.languages)?;
            let grader = Grader::new(&problem, self.languages);
            let relative = |error| stage.relative(error);
            let mut flaws = screen::flawed_files(&grader, self.settings).map_err(relative)?;
            if flaws.is_empty() {
                let Refresh { changes, cases, .. } =
                    authoring::refresh(&grader, false, self.settings).map_err(relative)?;
                screen::try_checker(&grader, &cases).map_err(relative)?;
                flaws =
                    screen::flawed_references(&grader, &cases, self.settings).map_err(relative)?;
                if flaws.is_empty() {
                    stage.keep(changes, &mut draft);
                    return Ok(draft);
                }
            }
            let redactor = stage.redactor();
            for (path, why) in flaws {
                package.leave_out(&path, redactor.message(why))?;
            }
        }
    }
}

/// The type that the function returns, if that is `int` or an array of them.
fn narrow_answer(problem: &Problem) -> Option<Type> {
    let signature = problem.signature.as_ref()?;
    let is_narrow = signature.returns == Type::of(Scalar::Int, signature.returns.rank)
        && signature.result.is_none();
    is_narrow.then_some(signature.returns)
}

fn is_past_doubles(answer: &Value) -> bool {
    answer
        .as_int()
        .is_some_and(|int| int.unsigned_abs() >= MAX_EXACT_DOUBLE)
        || answer.items().iter().any(is_past_doubles)
}

/// Whether git ignores an entry of `problems`. Where git cannot say, it is taken not to.
fn is_ignored(path: &Path) -> bool {
    let ignored = Git(folder_of(folder_of(path)))
        .ignored()
        .unwrap_or_default();
    let whole = |path: &Path| std::path::absolute(path).unwrap_or_default();
    ignored
        .iter()
        .any(|entry| whole(path).starts_with(whole(entry)))
}
