//! Runs a problem's validator backwards, so that it draws an input as a [`Plan`] says.
//!
//! A validator is a precise grammar of the input: each read has its bounds. Its other checks are only
//! counted here, so an input that breaks none is still to be given to the real validator.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::build::{Program, build_tool_for};
use crate::execute::run_tool;
use crate::language::{BuildMode, Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::value::Input;
use crate::problem::Problem;
use crate::problem::plan::{Plan, PlanStep};
use crate::problem::validator_cases::ValidatorCases;
use crate::sandbox::{Outcome, ScratchDir};

/// No input is drawn with more numbers and characters. A grid of 1,000×1,000 or a million pairs fit.
pub const HEAVIEST: u64 = 2_100_000;

/// A problem's validator as a generator, and the cases that it drew. Each is read or built when it is first needed.
pub struct Backwards<'a> {
    problem: &'a Problem,
    languages: Languages,
    source: OnceLock<Option<Source>>,
    program: OnceLock<Result<Program>>,
    cases: OnceLock<Result<ValidatorCases>>,
}

/// What came of one plan. The default is that of a plan which gave no report.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct PlanReport {
    /// Whether the validator ran to its end.
    pub has_ended: bool,
    /// Whether it got as far as to ask for the end of the input.
    pub has_read_all: bool,
    /// Whether it was given up at the plan's `most`.
    pub is_too_heavy: bool,
    /// Whether the plan's `cap` lowered some size.
    pub is_capped: bool,
    /// Whether the validator numbers tests.
    pub has_tests: bool,
    /// Whether the validator asks if the input has ended.
    pub has_open_loop: bool,
    /// How many numbers and characters were drawn.
    pub weight: u64,
    /// The greatest of the sizes.
    pub size: u64,
    /// How many of the validator's checks failed, and how often in all.
    pub failed_checks: u64,
    pub failures: u64,
    /// How many bytes of input were printed.
    printed: usize,
    /// The sites, in the order in which they were first reached.
    pub sites: Vec<ReadSite>,
}

/// One place in the validator's source that reads.
#[derive(Clone, Debug, Deserialize)]
pub struct ReadSite {
    pub number: i64,
    pub visits: u64,
    /// The last bounds and the last value. A word's are those of its length.
    pub low: i64,
    pub high: i64,
    pub value: i64,
    /// How many lines or words hold its cells, and how many cells the last of them has.
    pub rows: u64,
    pub columns: u64,
    /// The number of the site that was read just before it on the same line, or -1.
    pub previous: i64,
    pub is_word: bool,
    /// The first letters of the validator's name for the value.
    pub name: String,
    /// The codes of the characters that its words may have, if they are few.
    pub letters: Vec<i64>,
}

/// An input that broke no check.
pub struct PlannedInput {
    pub input: Input,
    pub report: PlanReport,
}

impl ReadSite {
    /// Whether its cells have a border and an inside.
    pub fn is_grid(&self) -> bool {
        self.rows > 2 && self.columns > 2
    }
}

impl PlanReport {
    /// Whether the whole input was drawn, and broke no check.
    pub fn is_legal(&self) -> bool {
        self.has_ended && self.failures == 0
    }
}

impl<'a> Backwards<'a> {
    /// Builds nothing yet.
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            source: OnceLock::new(),
            program: OnceLock::new(),
            cases: OnceLock::new(),
        }
    }

    /// The cases that the problem stores.
    pub fn cases(&self) -> Result<&ValidatorCases> {
        let cases = self.cases.get_or_init(|| self.problem.validator_cases());
        cases.as_ref().map_err(Error::clone)
    }

    /// The plan of the stored case with this name.
    pub fn plan_of(&self, case: &str) -> Option<&Plan> {
        self.cases().ok()?.plans.get(case)
    }

    /// The validator, if it is of a kind that can be run backwards and this machine can build it.
    pub fn source(&self) -> Option<&Source> {
        let read = || {
            let source = Source::read(self.problem.validator.as_ref()?, self.languages).ok()?;
            let is_usable = self.problem.signature.is_none()
                && source.includes_testlib()
                && source.runtime.has_mode(BuildMode::Backwards)
                && source.runtime.toolchain().is_ok();
            is_usable.then_some(source)
        };
        self.source.get_or_init(read).as_ref()
    }

    /// A report on each plan. No input is printed.
    pub fn probe(&self, plans: &[Plan]) -> Result<Vec<PlanReport>> {
        let mut reports = reports_of(&self.run(plans)?);
        // A plan that exhausts the memory ends the whole run.
        reports.resize(plans.len(), PlanReport::default());
        Ok(reports)
    }

    /// As [`Self::probe`], for one plan.
    pub fn report_on(&self, plan: &Plan) -> Result<PlanReport> {
        Ok(self.probe(std::slice::from_ref(plan))?.remove(0))
    }

    /// The plan's input. `None` if it breaks one of the validator's checks.
    pub fn draw(&self, plan: &Plan) -> Result<Option<PlannedInput>> {
        Ok(self
            .draw_all(std::slice::from_ref(plan), HEAVIEST)?
            .pop()
            .flatten())
    }

    /// As [`Self::draw`] for each of the first plans, and `None` too for an input beyond `heaviest`.
    pub fn draw_all(&self, plans: &[Plan], heaviest: u64) -> Result<Vec<Option<PlannedInput>>> {
        let printing = |plan: &Plan| plan.with([PlanStep::Most(heaviest), PlanStep::Print]);
        let outcome = self.run(&Vec::from_iter(plans.iter().map(printing)))?;
        let mut unread = outcome.stdout.as_str();
        let drawn = |report: PlanReport| {
            let (text, rest) = unread.split_at_checked(report.printed)?;
            unread = rest;
            let input = Input::Text(text.to_owned());
            report.is_legal().then_some(PlannedInput { input, report })
        };
        Ok(reports_of(&outcome).into_iter().map(drawn).collect())
    }

    fn run(&self, plans: &[Plan]) -> Result<Outcome> {
        let program = self.program.get_or_init(|| self.build()).as_ref();
        let lines: String = plans.iter().map(|plan| plan.line() + "\n").collect();
        run_tool(
            program.map_err(Error::clone)?,
            &ScratchDir::new()?,
            &[],
            &lines,
        )
    }

    fn build(&self) -> Result<Program> {
        let Some(path) = &self.problem.validator else {
            let cause = msg!(no_validator_to_draw, id = self.problem.id);
            return Err(Error::input(cause, msg!(no_validator_to_draw_fix)));
        };
        let source = Source::read(path, self.languages)?;
        build_tool_for(BuildMode::Backwards, &source, path)
    }
}

fn reports_of(outcome: &Outcome) -> Vec<PlanReport> {
    let lines = outcome.stderr.lines();
    lines
        .map_while(|line| serde_json::from_str(line).ok())
        .collect()
}
