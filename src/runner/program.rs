//! A source file, built in a temporary folder.

use std::sync::Arc;

use super::compile::Rejection;
use super::support;
use crate::cache::{Key, folders};
use crate::language::{BUILD, Form, Purpose, Recipe, Source, Toolchain, Unit};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::sandbox::{self, Folder, Job};

pub struct Program {
    pub source: Source,
    pub form: Form,
    /// The problem's, whether the file is called or run as a program.
    pub(super) signature: Option<Signature>,
    pub limits: Limits,
    pub(super) recipe: Recipe,
    toolchain: Arc<Toolchain>,
    pub(super) folder: Folder,
    /// Whether its builds may come from the cache.
    reuse: bool,
}

/// A program, or why the file does not compile.
pub type Built = Result<Program, Rejection>;

impl Program {
    pub fn build(
        source: &Source,
        signature: Option<&Signature>,
        limits: Limits,
        purpose: Purpose,
        reuse: bool,
    ) -> Result<Built> {
        let mut program = match Self::plan(source, signature, limits, purpose)? {
            Ok(program) => Self { reuse, ..program },
            rejected => return Ok(rejected),
        };
        let key = reuse.then(|| program.key());
        // A copy, since a program may not read the cache, and another judge may trim it.
        if key.and_then(folders::find).is_some_and(|built| folders::copy(&built, program.folder.path()).is_ok()) {
            return Ok(Ok(program));
        }
        let compiled = program.compile(purpose)?;
        if let (Some(key), Ok(())) = (key, &compiled) {
            folders::keep(key, program.folder.path());
        }
        Ok(compiled.map(|()| program))
    }

    /// The same file, built for another purpose, if it can be.
    pub fn rebuilt(&self, purpose: Purpose) -> Option<Self> {
        Self::build(&self.source, self.signature.as_ref(), self.limits, purpose, self.reuse).ok()?.ok()
    }

    /// Whether the file would build sooner after [`support::finish_background_builds`]. Asking may start one.
    pub(super) fn gains_by_waiting(source: &Source, signature: Option<&Signature>, limits: Limits) -> bool {
        let Ok(Ok(program)) = Self::plan(source, signature, limits, Purpose::Verdict) else { return false };
        let mut optional = program.recipe.supports.iter().filter(|support| support.is_optional);
        optional.any(|support| matches!(support::locate(support, &program.toolchain, source.text()), Ok(None)))
    }

    /// With its recipe and an empty folder.
    fn plan(source: &Source, signature: Option<&Signature>, limits: Limits, purpose: Purpose) -> Result<Built> {
        let form =
            source.text.clone().and_then(|_| signature.map_or(Ok(Form::Program), |signature| source.form(signature)));
        let form = match form {
            Ok(form) => form,
            Err(message) => return Ok(Err(message.into())),
        };
        let toolchain = Toolchain::of(source.language)?;
        let unit = Unit { text: source.text(), function: signature.filter(|_| form != Form::Program), limits, purpose };
        Ok(Ok(Self {
            source: source.clone(),
            form,
            signature: signature.cloned(),
            limits,
            recipe: source.language.recipe(&unit, &toolchain),
            toolchain,
            folder: Folder::new()?,
            reuse: false,
        }))
    }

    fn key(&self) -> Key {
        let Recipe { files, compile, supports, .. } = &self.recipe;
        Key::of("build", &(files, compile, supports, self.toolchain.identity(), sandbox::protection()))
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
