//! A source file, built in a temporary folder.

use std::sync::Arc;

use crate::language::{BUILD, Form, Purpose, Recipe, Source, Toolchain, Unit};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::model::text;
use crate::sandbox::{Ending, Folder, Job, Outcome};

const MAX_REPAIRS: usize = 4;
const MAX_ERROR_LINES: usize = 40;

pub struct Program {
    pub source: Source,
    pub form: Form,
    /// The problem's, whether the file is called or run as a program.
    pub(super) signature: Option<Signature>,
    pub limits: Limits,
    pub(super) recipe: Recipe,
    toolchain: Arc<Toolchain>,
    folder: Folder,
}

/// A program, or why the file does not compile.
pub type Built = Result<Program, String>;

impl Program {
    pub fn build(source: &Source, signature: Option<&Signature>, limits: Limits, purpose: Purpose) -> Result<Built> {
        let form =
            source.text.clone().and_then(|_| signature.map_or(Ok(Form::Program), |signature| source.form(signature)));
        let form = match form {
            Ok(form) => form,
            Err(message) => return Ok(Err(message)),
        };
        let toolchain = Toolchain::of(source.language)?;
        let function = signature.filter(|_| form != Form::Program);
        let unit = Unit { text: source.text(), function, memory_mib: limits.memory, purpose };
        let recipe = source.language.recipe(&unit, &toolchain);
        let mut program = Self {
            source: source.clone(),
            form,
            signature: signature.cloned(),
            limits,
            recipe,
            toolchain,
            folder: Folder::new()?,
        };
        Ok(program.compile(purpose)?.map(|()| program))
    }

    /// The same file, built for another purpose, if it can be.
    pub fn rebuilt(&self, purpose: Purpose) -> Option<Self> {
        Self::build(&self.source, self.signature.as_ref(), self.limits, purpose).ok()?.ok()
    }

    fn compile(&mut self, purpose: Purpose) -> Result<Result<(), String>> {
        let mut repairs = 0;
        loop {
            self.write_files()?;
            if self.recipe.compile.is_empty() {
                return Ok(Ok(()));
            }
            let outcome = self.run_compiler(&self.recipe.compile)?;
            if outcome.ending.is_success() {
                self.recipe.executable.iter().try_for_each(|name| self.folder.make_executable(name))?;
                return Ok(Ok(()));
            }
            repairs += 1;
            let may_repair = repairs <= MAX_REPAIRS && matches!(outcome.ending, Ending::Exited(_));
            if !(may_repair && self.source.language.repair(&mut self.recipe, &outcome.stderr)) {
                return if purpose == Purpose::Verdict {
                    self.explain(outcome).map(Err)
                } else {
                    Ok(Err(outcome.stderr))
                };
            }
        }
    }

    fn write_files(&self) -> Result<()> {
        for (name, contents) in &self.recipe.files {
            if let Some(folder) = self.folder.path().join(name).parent() {
                std::fs::create_dir_all(folder)?;
            }
            self.folder.write(name, contents)?;
        }
        Ok(())
    }

    fn run_compiler(&self, command: &[String]) -> Result<Outcome> {
        self.job(command, &self.folder, Limits::COMPILER).run()
    }

    fn explain(&self, mut outcome: Outcome) -> Result<String> {
        if !matches!(outcome.ending, Ending::Exited(_)) {
            let ending = outcome.ending.describe(Limits::COMPILER);
            return match outcome.ending {
                Ending::Exceeded(_) => Ok(format!("The compiler was stopped: it {ending}.")),
                _ => Err(Error::judge(format!("the compiler {ending}"), "Run `judge doctor` to check the toolchain.")),
            };
        }
        let mut preface = String::new();
        if let (Some(signature), false) = (&self.signature, self.recipe.diagnose.is_empty()) {
            let alone = self.run_compiler(&self.recipe.diagnose)?;
            if !alone.ending.is_success() {
                outcome = alone;
            } else if outcome.stderr.contains("judge_main") || outcome.stderr.contains("judge_arguments") {
                preface = format!("{}\n\nThe compiler could not call it:\n", self.source.expectation(signature));
            }
        }
        let words = self.in_own_words(&(outcome.stdout + &outcome.stderr));
        Ok(preface + &text::excerpt(&words, MAX_ERROR_LINES))
    }

    /// A job that can use the toolchain and the build.
    pub(super) fn job(&self, command: &[String], folder: &Folder, limits: Limits) -> Job {
        let build = self.folder.path().to_string_lossy();
        let mut job = Job::new(command.iter().map(|word| word.replace(BUILD, &build)).collect(), folder, limits);
        job.env.extend(self.toolchain.env.iter().cloned());
        job.readable = self.toolchain.readable.iter().cloned().chain([self.folder.path().into()]).collect();
        job
    }

    /// A tool's output, naming the file as its author does.
    pub(super) fn in_own_words(&self, words: &str) -> String {
        let is_about_wrapper =
            |line: &&str| line.contains(" from judge_main.") || line.contains(" from <command-line>");
        let words: Vec<&str> = words.lines().filter(|line| !is_about_wrapper(line)).collect();
        words.join("\n").replace(&self.folder.arg(""), "").replace(&self.recipe.source_file, &self.source.name)
    }
}
