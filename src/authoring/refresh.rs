//! Works out what `judge gen` should write. Nothing is written here.

use std::collections::HashMap;
use std::path::PathBuf;

use super::generator::CaseGenerator;
use super::{fill, mistakes};
use crate::execute::RunSettings;
use crate::files;
use crate::grading::{Decision, Grader};
use crate::inputs::case_toml;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::results::FORMAT;
use crate::model::text;
use crate::model::value::Value;
use crate::problem::cases::{Case, GENERATED};
use crate::problem::mistakes::ANSWERS;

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
    /// All that are stored whole, with their answers.
    pub cases: Vec<Case>,
}

pub fn refresh(grader: &Grader, settings: RunSettings) -> Result<Refresh> {
    let problem = grader.problem;
    let mut cases = problem.written_cases()?;
    let mut outcome = Refresh { written: cases.len(), warnings: problem.warnings(&cases), ..Refresh::default() };
    let generated_path = problem.folder.join(GENERATED);
    if problem.references.is_empty() {
        outcome.gaps = problem.gaps();
    } else {
        let mut generator = CaseGenerator::new(grader, &cases, settings.jobs);
        outcome.gaps = generator.draw_all()?;
        outcome.warnings.extend(generator.warnings);
        outcome.generated = generator.drawn.len();
        cases.extend(generator.drawn.into_iter().map(|(name, input)| Case::new(name, input, generated_path.clone())));
        answer(grader, &mut cases, settings, &mut outcome)?;
    }
    let generated = &cases[outcome.written..];
    outcome.warnings.extend(repeated_answer_warning(generated));
    // While something is left to fill in, earlier cases are kept rather than lost.
    if !generated.is_empty() || (outcome.gaps.is_empty() && generated_path.exists()) {
        let tables: String = generated
            .iter()
            .map(|case| format!("\n{}", case_toml::case(&case.name, &case.input, case.expected.as_ref())))
            .collect();
        if tables.len() as u64 >= MAX_CASE_FILE_BYTES {
            let cause = msg!(cases_too_large, id = problem.id);
            return Err(Error::input(cause, msg!(cases_too_large_fix)));
        }
        outcome.propose(
            generated_path,
            format!("# Written by `judge gen`, which replaces any edits.\nformat = {FORMAT}\n{tables}"),
        );
    }
    if !problem.mistakes.is_empty() {
        outcome.propose(problem.folder.join(ANSWERS), mistakes::answers(grader, &cases, settings)?);
    }
    Ok(Refresh { cases, ..outcome })
}

/// Warns if four answers in five are the same: a reference gives one stock answer to all inputs that have none.
fn repeated_answer_warning(generated: &[Case]) -> Option<Message> {
    let mut tally: HashMap<String, (usize, &Value)> = HashMap::new();
    for answer in generated.iter().filter_map(|case| case.expected.as_ref()) {
        tally.entry(answer.to_string()).or_insert((0, answer)).0 += 1;
    }
    let (count, answer) = tally.into_values().max_by_key(|(count, _)| *count)?;
    (generated.len() >= 20 && count * 5 >= generated.len() * 4)
        .then(|| msg!(repeated_answer, count, total = generated.len(), answer = answer.brief()))
}

/// Gives each case without an answer the reference's, and checks the others against it.
fn answer(grader: &Grader, cases: &mut [Case], settings: RunSettings, outcome: &mut Refresh) -> Result<()> {
    // What is stored must be what a new process answers, whatever a warm host would.
    let settings = RunSettings { isolate: true, ..settings };
    let answers = grader.reference.solve_all(&cases.iter().map(|case| &case.input).collect::<Vec<_>>(), settings);
    let named = answers
        .into_iter()
        .zip(&*cases)
        .map(|(answer, case)| answer.map_err(|error| error.within(msg!(case_named, name = case.name))));
    let answers = named.collect::<Result<Vec<Value>>>()?;
    let mut missing: indexmap::IndexMap<&PathBuf, HashMap<&str, &Value>> = indexmap::IndexMap::new();
    for (case, answer) in cases.iter().zip(&answers).take(outcome.written) {
        match (&case.expected, answer) {
            (Some(expected), _) if grader.checker.check(&case.input, expected, answer)? == Decision::Right => {}
            (Some(expected), _) => outcome.disagreements.push(msg!(
                written_answer_differs,
                name = case.name,
                path = text::path(&case.file),
                expected = expected.brief(),
                answer = answer.brief()
            )),
            (None, Value::Str(output)) if case.file.extension().is_some_and(|kind| kind == "in") => {
                outcome.changes.push((case.file.with_extension("out"), output.clone().into()));
            }
            (None, _) => _ = missing.entry(&case.file).or_default().insert(&case.name, answer),
        }
    }
    for (path, answers) in missing {
        outcome.changes.push((path.clone(), fill::with_answers(path, &answers)?));
    }
    for (case, answer) in cases.iter_mut().zip(answers) {
        case.expected.get_or_insert(answer);
    }
    Ok(())
}

impl Refresh {
    /// A checkout with CRLF line ends is not out of date.
    fn propose(&mut self, path: PathBuf, contents: String) {
        if !files::read_text(&path, MAX_CASE_FILE_BYTES).is_ok_and(|old| old == contents) {
            self.changes.push((path, contents.into()));
        }
    }
}
