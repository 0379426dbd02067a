use std::path::PathBuf;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::judging::{Jobs, find_workspace, protection};
use super::submission::submission;
use super::{Exit, console, rerun};
use crate::author::hunt::{self, Hunt};
use crate::explain;
use crate::language::Source;
use crate::model::error::Result;
use crate::model::results::{FileResult, Report};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::report::terminal;
use crate::runner::{Attempt, Exam, Graded, Question};
use crate::workspace::Choice;

const BATCH: usize = 100;
const USUAL_INPUTS: u32 = 2000;

/// Hunt for an input on which a file and the reference differ
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge stress submissions/alice.rs --seed 7 --save")]
pub struct Stress {
    /// A solution
    file: PathBuf,
    /// The problem, where the file's path and comments do not say
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    /// The same seed draws the same inputs [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the input that it finds to the problem's cases
    #[arg(long)]
    save: bool,
    /// Give up after this many inputs
    #[arg(long, value_name = "N", default_value_t = USUAL_INPUTS, value_parser = clap::value_parser!(u32).range(1..))]
    inputs: u32,
    /// Give up after this many seconds
    #[arg(long, value_name = "N", default_value_t = 20)]
    seconds: u32,
    #[command(flatten)]
    jobs: Jobs,
}

impl Stress {
    pub fn execute(self) -> Result<Exit> {
        let mut report = Report::new(protection(false)?);
        let workspace = find_workspace(Some(&self.file))?;
        let (source, Choice { problem, by }) = submission(&workspace, &self.file, self.problem.as_deref())?;
        if self.save {
            workspace.require_local(problem)?;
        }
        let exam = Exam::new(problem, workspace.languages);
        let cases = problem.cases()?;
        problem.warnings(&cases).iter().for_each(console::warn);
        let seed = self.seed.unwrap_or_else(|| u64::from(UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros()));
        let (tried, found) = self.hunt(&exam, &source, seed)?;
        let budget = (tried > USUAL_INPUTS as usize).then_some(tried);
        let tried = format!("{} from seed {seed}", text::count(tried, "input"));
        let Some(mut graded) = found else {
            console::say(format!("No difference from the reference on {tried}."));
            return Ok(Exit::Passed);
        };
        let failing = explain::explain(&exam, &mut graded, &cases, self.jobs.pace(&|| ()));
        let again = rerun::stress(&self.file.to_string_lossy(), &problem.id, seed, budget);
        let exit = Exit::of(graded.result.verdict);
        // Without cases, the heading gives no score, which for one input would mislead.
        let result = FileResult { cases: Vec::new(), rerun: Some(again), ..graded.result };
        report.results.push(FileResult { path: workspace.relative(&self.file), chosen_by: by.into(), ..result });
        console::print(&terminal::render(&report));
        match failing {
            Some(failing) if self.save => {
                let (name, path) = hunt::save(problem, &failing.input, &exam.solve(&failing.input)?)?;
                console::say(format!(
                    "Found after {tried}. It is case `{name}` in {}; now run `judge gen`.",
                    text::path(&path)
                ));
            }
            Some(_) if workspace.require_local(problem).is_err() => console::say(format!("Found after {tried}.")),
            Some(_) => console::say(format!("Found after {tried}. Add --save to keep it as a case.")),
            None => {}
        }
        Ok(exit)
    }

    /// How many inputs were tried, and the result on the one that failed.
    fn hunt(&self, exam: &Exam, source: &Source, seed: u64) -> Result<(usize, Option<Graded>)> {
        let mut hunt = Hunt::new(exam, seed)?;
        exam.reference()?;
        let mut program = match exam.build(source)? {
            Ok(program) => program,
            Err(rejection) => return Ok((0, Some(exam.rejected(source, &[], rejection)))),
        };
        let budget = self.inputs as usize;
        let bar = console::progress(&format!("Stressing {}", text::path(&self.file)), Some(budget));
        let tick = || bar.inc(1);
        let deadline = Instant::now() + Duration::from_secs(self.seconds.into());
        let mut tried = 0;
        loop {
            let inputs = std::iter::from_fn(|| hunt.next_input().transpose())
                .take(BATCH.min(budget - tried))
                .collect::<Result<Vec<_>>>()?;
            let questions: Vec<Question> = inputs.iter().map(|input| Question { input, expected: None }).collect();
            let is_last = |attempt: &Attempt| attempt.verdict != Verdict::Accepted;
            let attempts = exam.attempt_until(&program, &questions, self.jobs.pace(&tick), &is_last);
            tried += attempts.len();
            if attempts.last().is_some_and(is_last) {
                let case = Case::new(format!("input {tried}"), inputs[attempts.len() - 1].clone(), PathBuf::new());
                let graded = exam.grade_program(program, &[case], self.jobs.pace(&|| ()));
                match graded.program {
                    // It failed once and passed the second time, so there is nothing to show yet.
                    Some(again) if graded.result.verdict == Verdict::Accepted => program = again,
                    _ => return Ok((tried, Some(graded))),
                }
            }
            if inputs.is_empty() || Instant::now() > deadline {
                return Ok((tried, None));
            }
        }
    }
}
