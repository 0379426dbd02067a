//! A source file, built in a temporary folder.

use std::sync::Arc;

use super::support;
use crate::cache::{Key, folders};
use crate::language::{BUILD, Form, Purpose, Recipe, Source, Toolchain, Unit};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::model::text;
use crate::sandbox::{self, Ending, Folder, Job, Outcome};

pub const STOPPED: &str = "The compiler was stopped";

const MAX_REPAIRS: usize = 6;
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
    /// Whether its builds may come from the cache.
    reuse: bool,
}

/// A program, or why the file does not compile.
pub type Built = Result<Program, String>;

impl Program {
    pub fn build(
        source: &Source,
        signature: Option<&Signature>,
        limits: Limits,
        purpose: Purpose,
        reuse: bool,
    ) -> Result<Built> {
        let form =
            source.text.clone().and_then(|_| signature.map_or(Ok(Form::Program), |signature| source.form(signature)));
        let form = match form {
            Ok(form) => form,
            Err(message) => return Ok(Err(message)),
        };
        let toolchain = Toolchain::of(source.language)?;
        let function = signature.filter(|_| form != Form::Program);
        let unit = Unit { text: source.text(), function, limits, purpose };
        let recipe = source.language.recipe(&unit, &toolchain);
        let mut program = Self {
            source: source.clone(),
            form,
            signature: signature.cloned(),
            limits,
            recipe,
            toolchain,
            folder: Folder::new()?,
            reuse,
        };
        let Recipe { files, compile, supports, .. } = &program.recipe;
        let key = Key::of("build", &(files, compile, supports, program.toolchain.identity(), sandbox::protection()));
        // A copy, since a program may not read the cache, and another judge may trim it.
        if reuse && folders::find(key).is_some_and(|built| folders::copy(&built, program.folder.path()).is_ok()) {
            return Ok(Ok(program));
        }
        let compiled = program.compile(purpose)?;
        if reuse && compiled.is_ok() {
            folders::keep(key, program.folder.path());
        }
        Ok(compiled.map(|()| program))
    }

    /// The same file, built for another purpose, if it can be.
    pub fn rebuilt(&self, purpose: Purpose) -> Option<Self> {
        Self::build(&self.source, self.signature.as_ref(), self.limits, purpose, self.reuse).ok()?.ok()
    }

    fn compile(&mut self, purpose: Purpose) -> Result<Result<(), String>> {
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

    fn run_compiler(&self, command: &[String]) -> Result<Outcome> {
        self.job(command, &self.folder, Limits::COMPILER)?.run()
    }

    fn explain(&self, outcome: Outcome) -> Result<String> {
        if !matches!(outcome.ending, Ending::Exited(_)) {
            let ending = outcome.ending.describe(Limits::COMPILER);
            return match outcome.ending {
                Ending::Exceeded(_) => Ok(format!("{STOPPED}: it {ending}.")),
                _ => Err(Error::judge(format!("the compiler {ending}"), "Run `judge doctor` to check the toolchain.")),
            };
        }
        let (Some(signature), false) = (&self.signature, self.recipe.diagnose.is_empty()) else {
            return Ok(self.errors(&outcome));
        };
        let alone = self.run_compiler(&self.recipe.diagnose)?;
        if !alone.ending.is_success() {
            return Ok(self.errors(&alone));
        }
        // The file is sound, so it is our call that failed, or else the linker.
        let first = outcome.stderr.lines().find_map(|line| Some(&line[line.find("error")?..])).unwrap_or("");
        Ok(match outcome.stderr.contains("judge_driver") && !outcome.stderr.contains("undefined") {
            true => format!(
                "{}\n\nIt could not be called so: {}",
                self.source.expectation(signature),
                text::excerpt(first, 1)
            ),
            false => self.errors(&outcome),
        })
    }

    fn errors(&self, outcome: &Outcome) -> String {
        text::excerpt(&self.in_own_words(&[&*outcome.stdout, &outcome.stderr].concat()), MAX_ERROR_LINES)
    }

    /// A job that can use the toolchain, the build, and the supports that its command names.
    pub(super) fn job(&self, command: &[String], folder: &Folder, limits: Limits) -> Result<Job> {
        let mut places = vec![(BUILD, Some(self.folder.path().to_owned()))];
        for support in
            self.recipe.supports.iter().filter(|support| command.iter().any(|word| word.contains(support.place)))
        {
            places.push((support.place, support::locate(support, &self.toolchain, self.source.text())?));
        }
        let fill = |word: &String| {
            let mut named = places.iter().filter(|(place, _)| word.contains(place));
            named.try_fold(word.clone(), |word, (place, path)| {
                Some(word.replace(place, &path.as_ref()?.to_string_lossy()))
            })
        };
        let mut job = self.toolchain.equip(Job::new(command.iter().filter_map(fill).collect(), folder, limits));
        job.readable.extend(places.into_iter().filter_map(|(_, path)| path));
        Ok(job)
    }

    /// A tool's output, naming the file as its author does.
    pub(super) fn in_own_words(&self, words: &str) -> String {
        let is_about_wrapper = |line: &&str| {
            line.contains(" from judge_main.")
                || line.contains(" from <command-line>")
                || line.contains("(node:internal/")
        };
        let words: Vec<&str> = words.lines().filter(|line| !is_about_wrapper(line)).collect();
        words.join("\n").replace(&self.folder.arg(""), "").replace(&self.recipe.source_file, &self.source.name)
    }
}
