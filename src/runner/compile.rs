//! Runs the compiler, and says whose fault a failure is.

use super::Program;
use crate::language::Purpose;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::text;
use crate::sandbox::{Ending, Outcome};

const MAX_REPAIRS: usize = 6;
const MAX_ERROR_LINES: usize = 40;

/// What a compiler says when the machine has failed it. It then exits as it does for a faulty file.
const MACHINE_FAULTS: [&str; 7] = [
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "Too many open files in system",
    "Resource temporarily unavailable",
    "Killed signal terminated program",
    "Error occurred during initialization of VM",
];

/// Why a file does not compile.
pub struct Rejection {
    pub message: String,
    /// Whether the compiler ran into a limit, which on a quieter machine it might not.
    pub was_stopped: bool,
}

impl From<String> for Rejection {
    fn from(message: String) -> Self {
        Self { message, was_stopped: false }
    }
}

impl Program {
    pub(super) fn compile(&mut self, purpose: Purpose) -> Result<Result<(), Rejection>> {
        let mut repairs = 0;
        loop {
            self.recipe.files.iter().try_for_each(|(name, contents)| self.folder.write(name, contents).map(drop))?;
            if self.recipe.compile.is_empty() {
                return Ok(Ok(()));
            }
            let outcome = self.run_compiler(&self.recipe.compile)?;
            if outcome.ending.is_success() {
                self.recipe.executable.iter().try_for_each(|name| self.folder.make_executable(name))?;
                return Ok(Ok(()));
            }
            if let Ending::Exceeded(_) = outcome.ending {
                let message = format!("The compiler was stopped: it {}.", outcome.ending.describe(Limits::COMPILER));
                return Ok(Err(Rejection { message, was_stopped: true }));
            }
            repairs += 1;
            if repairs > MAX_REPAIRS || !self.source.language.repair(&mut self.recipe, &outcome.stderr) {
                let message = if purpose == Purpose::Verdict { self.explain(&outcome)? } else { outcome.stderr };
                return Ok(Err(message.into()));
            }
        }
    }

    /// An `Err` unless the outcome is the file's doing.
    fn run_compiler(&self, command: &[String]) -> Result<Outcome> {
        let outcome = self.job(command, &self.folder, Limits::COMPILER)?.run()?;
        // Errors quote the file, which may hold any words.
        let is_said = |fault: &str| {
            [&outcome.stdout, &outcome.stderr].iter().any(|words| words.contains(fault))
                && !self.source.text().contains(fault)
        };
        match (outcome.ending, MACHINE_FAULTS.into_iter().find(|fault| is_said(fault))) {
            (Ending::Signalled(_), _) => Err(Error::judge(
                format!("the compiler {}", outcome.ending.describe(Limits::COMPILER)),
                "Run `judge doctor` to check the toolchain.",
            )),
            (Ending::Exited(1..), Some(fault)) => Err(Error::judge(
                format!("this machine failed the compiler: {fault}"),
                "Check that TMPDIR and the memory have room to spare, and run the command again.",
            )),
            _ => Ok(outcome),
        }
    }

    fn explain(&self, outcome: &Outcome) -> Result<String> {
        let (Some(signature), false) = (&self.signature, self.recipe.diagnose.is_empty()) else {
            return Ok(self.errors(outcome));
        };
        let alone = self.run_compiler(&self.recipe.diagnose)?;
        if !alone.ending.is_success() {
            return Ok(self.errors(&alone));
        }
        // The file is sound, so it is our call that failed, or else the linker.
        if !outcome.stderr.contains("judge_driver") || outcome.stderr.contains("undefined") {
            return Ok(self.errors(outcome));
        }
        let first = outcome.stderr.lines().find_map(|line| Some(&line[line.find("error")?..])).unwrap_or("");
        Ok(format!("{}\n\nIt could not be called so: {}", self.source.expectation(signature), text::excerpt(first, 1)))
    }

    fn errors(&self, outcome: &Outcome) -> String {
        text::excerpt(&self.in_own_words(&[&*outcome.stdout, &outcome.stderr].concat()), MAX_ERROR_LINES)
    }
}
