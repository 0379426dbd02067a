//! Works out what `judge gen` should write. Nothing is written here.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::generator::{CaseGenerator, NewCase};
use super::storage::{self, StoredCase};
use super::{fill, mistakes};
use crate::execute::RunSettings;
use crate::files;
use crate::grading::{Decision, Grader};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::Value;
use crate::problem::Problem;
use crate::problem::cases::{Case, GENERATED};
use crate::problem::large_cases::{CaseOrigin, LARGE};
use crate::problem::mistakes::ANSWERS;
use crate::schema::case_toml;
use crate::text;

#[derive(Default)]
pub struct Refresh {
    /// The files that differ from what they should hold, and that content.
    pub changes: Vec<(PathBuf, Vec<u8>)>,
    pub written: usize,
    pub generated: usize,
    /// Written answers that the reference disagrees with.
    pub disagreements: Vec<Message>,
    /// What to fill in before cases can be invented.
    pub gaps: Vec<Message>,
    pub warnings: Vec<Message>,
    /// All of them, with their answers.
    pub cases: Vec<Case>,
}

/// A check accepts what earlier releases wrote, too: files that hold every case whole and none of full size, and
/// a record of mistakes that was made under other limits.
pub fn refresh(grader: &Grader, is_check: bool, settings: RunSettings) -> Result<Refresh> {
    let problem = grader.problem;
    let mut cases = problem.written_cases()?;
    let mut outcome = Refresh {
        written: cases.len(),
        warnings: problem.warnings(&cases),
        ..Refresh::default()
    };
    let [whole_path, large_path] = [GENERATED, LARGE].map(|name| problem.folder.join(name));
    let mut generator = CaseGenerator::new(grader, &cases, settings.jobs);
    let mut origins = Vec::new();
    if problem.references.is_empty() {
        outcome.gaps = problem.gaps();
    } else {
        outcome.gaps = generator.draw_all()?;
        outcome.warnings.append(&mut generator.warnings);
        for NewCase {
            name,
            input,
            origin,
        } in generator.drawn.drain(..)
        {
            cases.push(Case::new(name, input, whole_path.clone()));
            origins.push(origin);
        }
        answer(grader, &mut cases, settings, &mut outcome)?;
    }
    let is_kept_whole = is_check
        && !large_path.exists()
        && holds(
            &whole_path,
            &storage::whole_text(&stored(&cases[outcome.written..], &origins, problem)),
        );
    if !is_kept_whole {
        generator.draw_full_size()?;
    }
    for NewCase {
        name,
        input,
        origin,
    } in generator.drawn
    {
        match grader.reference.solve(&input) {
            Ok(answer) => {
                cases.push(Case {
                    expected: Some(answer),
                    ..Case::new(name, input, whole_path.clone())
                });
                origins.push(origin);
            }
            Err(Error { cause, .. }) => {
                outcome.warnings.push(msg!(full_size_left_out, name, cause))
            }
        }
    }
    let (written, generated) = cases.split_at(outcome.written);
    outcome.generated = generated.len();
    outcome.warnings.extend(repeated_answer_warning(generated));
    let all = stored(generated, &origins, problem);
    let (whole, large) = if is_kept_whole {
        (all, Vec::new())
    } else {
        storage::split(all)
    };
    // While something is left to fill in, earlier cases are kept rather than lost.
    if !generated.is_empty() || (outcome.gaps.is_empty() && whole_path.exists()) {
        outcome.propose(whole_path, storage::whole_text(&whole));
        if !large.is_empty() || large_path.exists() {
            outcome.propose(large_path, storage::large_text(&large));
        }
    }
    if !problem.mistakes.is_empty() {
        let recorded: Vec<Case> = written
            .iter()
            .chain(whole.iter().map(|stored| stored.case))
            .cloned()
            .collect();
        let answers = mistakes::answers(grader, &recorded, settings)?;
        let is_still_true = is_check
            && problem
                .mistake_answers()
                .is_ok_and(|stored| stored.agrees_with(&answers));
        if !is_still_true {
            outcome.propose(problem.folder.join(ANSWERS), mistakes::text(&answers));
        }
    }
    Ok(Refresh { cases, ..outcome })
}

fn stored<'a>(
    cases: &'a [Case],
    origins: &'a [CaseOrigin],
    problem: &Problem,
) -> Vec<StoredCase<'a>> {
    cases
        .iter()
        .zip(origins)
        .map(|case| StoredCase::new(case, problem.signature.as_ref()))
        .collect()
}

/// A checkout with CRLF line ends is not out of date.
fn holds(path: &Path, contents: &str) -> bool {
    files::read_text(path, MAX_CASE_FILE_BYTES).is_ok_and(|old| old == contents)
}

/// Warns if four answers in five are the same: a reference gives one stock answer to all inputs that have none.
fn repeated_answer_warning(generated: &[Case]) -> Option<Message> {
    let mut tally: HashMap<blake3::Hash, (usize, &Value)> = HashMap::new();
    for answer in generated.iter().filter_map(|case| case.expected.as_ref()) {
        tally.entry(answer.digest()).or_insert((0, answer)).0 += 1;
    }
    let (count, answer) = tally.into_values().max_by_key(|(count, _)| *count)?;
    (generated.len() >= 20 && count * 5 >= generated.len() * 4).then(|| {
        msg!(
            repeated_answer,
            count,
            total = generated.len(),
            answer = answer.brief()
        )
    })
}

/// Gives each case without an answer the reference's, and checks the others against it.
fn answer(
    grader: &Grader,
    cases: &mut [Case],
    settings: RunSettings,
    outcome: &mut Refresh,
) -> Result<()> {
    // What is stored must be what a new process answers, whatever a warm host would.
    let settings = RunSettings {
        isolate: true,
        ..settings
    };
    let answers = grader.reference.solve_all(
        &cases.iter().map(|case| &case.input).collect::<Vec<_>>(),
        settings,
    );
    let named = answers.into_iter().zip(&*cases).map(|(answer, case)| {
        answer.map_err(|error| error.within(msg!(case_named, name = case.name)))
    });
    let answers = named.collect::<Result<Vec<Value>>>()?;
    let mut missing: indexmap::IndexMap<&PathBuf, HashMap<&str, _>> = indexmap::IndexMap::new();
    for (case, answer) in cases.iter().zip(&answers).take(outcome.written) {
        match (&case.expected, answer) {
            (Some(expected), _)
                if grader.checker.check(&case.input, expected, answer)? == Decision::Right => {}
            (Some(expected), _) => outcome.disagreements.push(msg!(
                written_answer_differs,
                name = case.name,
                path = text::path(&case.file),
                expected = expected.brief(),
                answer = answer.brief()
            )),
            (None, Value::Str(output))
                if case.file.extension().is_some_and(|kind| kind == "in") =>
            {
                outcome
                    .changes
                    .push((case.file.with_extension("out"), output.clone().into()));
            }
            (None, _) => {
                _ = missing.entry(&case.file).or_default().insert(
                    &case.name,
                    case_toml::answer(answer, grader.problem.signature.as_ref()),
                )
            }
        }
    }
    for (path, answers) in missing {
        outcome
            .changes
            .push((path.clone(), fill::with_answers(path, &answers)?));
    }
    for (case, answer) in cases.iter_mut().zip(answers) {
        case.expected.get_or_insert(answer);
    }
    Ok(())
}

impl Refresh {
    fn propose(&mut self, path: PathBuf, contents: String) {
        if !holds(&path, &contents) {
            self.changes.push((path, contents.into()));
        }
    }
}
