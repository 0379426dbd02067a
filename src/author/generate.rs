//! Works out what `judge gen` should write. Nothing is written here.

use std::collections::HashMap;
use std::path::PathBuf;

use super::draw::Drawer;
use super::{case_text, fill, record};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::results::FORMAT;
use crate::model::value::Value;
use crate::model::{file, text};
use crate::problem::cases::{Case, GENERATED};
use crate::problem::mistakes::ANSWERS;
use crate::runner::{Exam, Pace};

#[derive(Default)]
pub struct Findings {
    /// The files that differ from what they should hold, and that content.
    pub changes: Vec<(PathBuf, Vec<u8>)>,
    pub written: usize,
    pub generated: usize,
    /// Written answers that the reference disagrees with.
    pub disagreements: Vec<String>,
    /// What to fill in before cases can be invented.
    pub gaps: Vec<String>,
    pub warnings: Vec<String>,
}

pub fn refresh(exam: &Exam, pace: Pace) -> Result<Findings> {
    let problem = exam.problem;
    let mut cases = problem.written_cases()?;
    let mut findings = Findings { written: cases.len(), warnings: problem.warnings(&cases), ..Findings::default() };
    let generated_path = problem.folder.join(GENERATED);
    if problem.references.is_empty() {
        findings.gaps = problem.bounded_signature().err().unwrap_or_default();
        findings.gaps.push("name a `reference`, to give the answers".into());
    } else {
        let mut drawer = Drawer::new(exam, &cases, pace.jobs);
        findings.gaps = drawer.draw_all()?;
        findings.warnings.extend(drawer.warnings);
        findings.generated = drawer.drawn.len();
        cases.extend(drawer.drawn.into_iter().map(|(name, input)| Case::new(name, input, generated_path.clone())));
        answer(exam, &mut cases, pace, &mut findings)?;
    }
    let generated = &cases[findings.written..];
    findings.warnings.extend(monotony(generated));
    // While something is left to fill in, earlier cases are kept rather than lost.
    if !generated.is_empty() || (findings.gaps.is_empty() && generated_path.exists()) {
        let tables: String = generated
            .iter()
            .map(|case| format!("\n{}", case_text::case(&case.name, &case.input, case.expected.as_ref())))
            .collect();
        if tables.len() as u64 >= MAX_CASE_FILE_BYTES {
            let cause = format!("with their answers, the cases of `{}` are too large to read back", problem.id);
            return Err(Error::input(cause, "Ask for fewer or smaller ones in a [[generate]] table."));
        }
        findings.propose(
            generated_path,
            format!("# Written by `judge gen`, which replaces any edits.\nformat = {FORMAT}\n{tables}"),
        );
    }
    if !problem.mistakes.is_empty() {
        findings.propose(problem.folder.join(ANSWERS), record::answers(exam, &cases, pace)?);
    }
    Ok(findings)
}

/// Warns if four answers in five are the same: a reference gives one stock answer to all inputs that have none.
fn monotony(generated: &[Case]) -> Option<String> {
    let mut tally: HashMap<String, (usize, &Value)> = HashMap::new();
    for answer in generated.iter().filter_map(|case| case.expected.as_ref()) {
        tally.entry(answer.to_string()).or_insert((0, answer)).0 += 1;
    }
    let (count, answer) = tally.into_values().max_by_key(|(count, _)| *count)?;
    (generated.len() >= 20 && count * 5 >= generated.len() * 4).then(|| {
        format!(
            "{count} of {} generated cases have the answer {}. If those inputs have no real answer, they will fail \
             right solutions: add a `validator`. If they do, steer the draw with a [[generate]] table.",
            generated.len(),
            answer.brief()
        )
    })
}

/// Gives each case without an answer the reference's, and checks the others against it.
fn answer(exam: &Exam, cases: &mut [Case], pace: Pace, findings: &mut Findings) -> Result<()> {
    // What is stored must be what a new process answers, whatever a warm host would.
    let pace = Pace { isolate: true, ..pace };
    let answers = exam.solve_all(&cases.iter().map(|case| &case.input).collect::<Vec<_>>(), pace);
    let named = answers
        .into_iter()
        .zip(&*cases)
        .map(|(answer, case)| answer.map_err(|error| error.within(format!("case `{}`", case.name))));
    let answers = named.collect::<Result<Vec<Value>>>()?;
    let mut missing: indexmap::IndexMap<&PathBuf, HashMap<&str, &Value>> = indexmap::IndexMap::new();
    for (case, answer) in cases.iter().zip(&answers).take(findings.written) {
        match (&case.expected, answer) {
            (Some(expected), _) if exam.check(&case.input, expected, answer)?.is_ok() => {}
            (Some(expected), _) => findings.disagreements.push(format!(
                "case `{}` in {} expects {}, and the reference answers {}",
                case.name,
                text::path(&case.file),
                expected.brief(),
                answer.brief()
            )),
            (None, Value::Str(output)) if case.file.extension().is_some_and(|kind| kind == "in") => {
                findings.changes.push((case.file.with_extension("out"), output.clone().into()));
            }
            (None, _) => _ = missing.entry(&case.file).or_default().insert(&case.name, answer),
        }
    }
    for (path, answers) in missing {
        findings.changes.push((path.clone(), fill::with_answers(path, &answers)?));
    }
    for (case, answer) in cases.iter_mut().zip(answers) {
        case.expected.get_or_insert(answer);
    }
    Ok(())
}

impl Findings {
    /// A checkout with CRLF line ends is not out of date.
    fn propose(&mut self, path: PathBuf, contents: String) {
        if !file::read_text(&path, MAX_CASE_FILE_BYTES).is_ok_and(|old| old == contents) {
            self.changes.push((path, contents.into()));
        }
    }
}
