//! Adds one problem to a workspace, whole or not at all. `judge new` and `judge import` share it.

use std::path::Path;

use crate::authoring::{self, Refresh, screen};
use crate::execute::RunSettings;
use crate::grading::Grader;
use crate::import::{self, Authors, Draft, Imported, Package, Stage};
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::text;
use crate::model::value::Value;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::workspace::Workspace;

pub struct Addition<'a> {
    pub id: &'a str,
    pub from: Option<&'a Path>,
    pub solution: Option<&'a Path>,
    pub authors: &'a Authors,
    /// Whether nobody is to edit it next. Then its cases are generated, and it must have some
    /// or lack only a reference.
    pub is_for_grading: bool,
}

pub struct Added {
    pub problem: Problem,
    pub cases: Vec<Case>,
    /// With the large ones.
    pub case_count: usize,
    /// What the source did not say outright, and what was left out of it.
    pub guesses: Vec<Message>,
}

pub fn add(workspace: &Workspace, addition: &Addition, settings: RunSettings) -> Result<Added> {
    let (id, languages) = (text::composed(addition.id), workspace.languages);
    let folder = import::vacant_folder(workspace, &id)?;
    let draft = match import::open(addition.from, &id, addition.solution, languages)? {
        Imported::Draft(draft) if addition.is_for_grading => with_cases(draft, &folder, languages, settings)?,
        Imported::Draft(draft) => draft,
        Imported::Package(package) => completed(*package, addition.authors, &folder, languages, settings)?,
    };
    let stage = Stage::new(&draft, &folder)?;
    let staged = stage.load(languages)?;
    if addition.is_for_grading && staged.some_cases().is_err() && !staged.awaits_reference() {
        let cause = msg!(import_no_cases);
        return Err(Error::input(cause, msg!(import_no_cases_fix)));
    }
    import::install(&draft, &folder)?;
    let problem = Problem::load(&folder, &languages.names())?;
    let cases = problem.cases()?;
    Ok(Added { case_count: cases.len() + problem.large_cases()?.len(), cases, problem, guesses: draft.guesses })
}

/// With what its reference and constraints can generate, unless the reference fails or is wrong on a sample.
fn with_cases(mut draft: Draft, folder: &Path, languages: Languages, settings: RunSettings) -> Result<Draft> {
    let stage = Stage::new(&draft, folder)?;
    let problem = stage.load(languages)?;
    if !problem.can_generate() {
        return Ok(draft);
    }
    let refresh = authoring::refresh(&Grader::new(&problem, languages), false, settings);
    let doubt = match refresh.map_err(|error| stage.relative(error)) {
        Ok(Refresh { changes, disagreements, .. }) if disagreements.is_empty() => {
            stage.keep(changes, &mut draft);
            return Ok(draft);
        }
        Ok(_) => msg!(import_reference_wrong),
        Err(error) => error.cause,
    };
    draft.guess(msg!(import_not_generated, doubt));
    Ok(draft)
}

/// The package with its cases generated, and without the files that do not work. Each round but the
/// last leaves a file out or starts to compare lines, so it ends.
fn completed(
    mut package: Package,
    authors: &Authors,
    folder: &Path,
    languages: Languages,
    settings: RunSettings,
) -> Result<Draft> {
    let mut compares_lines = false;
    loop {
        let mut draft = package.draft(authors, compares_lines)?;
        let stage = Stage::new(&draft, folder)?;
        let problem = stage.load(languages)?;
        let grader = Grader::new(&problem, languages);
        let mut flaws = screen::flawed_files(&grader, settings).map_err(|error| stage.relative(error))?;
        if flaws.is_empty() {
            let Refresh { changes, cases, .. } =
                authoring::refresh(&grader, false, settings).map_err(|error| stage.relative(error))?;
            if !compares_lines && problem.checker.file.is_none() && cases.iter().any(is_laid_out) {
                compares_lines = true;
                continue;
            }
            flaws = screen::flawed_references(&grader, &cases, settings).map_err(|error| stage.relative(error))?;
            if flaws.is_empty() {
                stage.keep(changes, &mut draft);
                return Ok(draft);
            }
        }
        for (path, why) in flaws {
            package.leave_out(&path, stage.relative(Error::input(why, Message::default())).cause)?;
        }
    }
}

/// Whether spaces shape the answer, as in a picture of stars.
fn is_laid_out(case: &Case) -> bool {
    let has_spacing = |line: &str| line.trim_end().starts_with(' ') || line.trim_end().contains("  ");
    case.expected.iter().flat_map(Value::strings).flat_map(str::lines).any(has_spacing)
}
