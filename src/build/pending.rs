//! A program that is yet to be built.

use std::path::Path;

use super::{Program, compile, shared};
use crate::cache::{Key, folders};
use crate::language::{
    BuildMode, BuildRequest, Invocation, Languages, Source, Toolchain, last_attempt,
    numbered_attempt,
};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::sandbox::{self, ScratchDir};
use crate::schema::signature::Signature;
use crate::site::Rules;
use crate::text;

pub enum BuildError {
    /// Why the file does not compile.
    Rejected(Message),
    /// Why the judge could not try.
    Failed(Error),
}

impl<E: Into<Error>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub struct PendingBuild {
    pub(super) program: Program,
    mode: BuildMode,
    /// Where its build belongs in the cache, if it may be reused.
    key: Option<Key>,
    is_compiled: bool,
}

impl PendingBuild {
    pub fn new(
        source: &Source,
        signature: Option<&Signature>,
        limits: Limits,
        rules: Rules,
        mode: BuildMode,
        uses_cache: bool,
    ) -> Result<Self, BuildError> {
        let numbered = signature.and_then(|signature| numbered_attempt(source, signature));
        let signature = numbered.as_ref().or(signature);
        let invocation = source
            .runnable_invocation(signature)
            .map_err(BuildError::Rejected)?;
        let toolchain = Toolchain::of(source.language)?;
        let function = signature.filter(|_| invocation != Invocation::Program);
        let last =
            function.map(|function| last_attempt(source.text(), source.language, &function.name));
        let text = last.as_deref().unwrap_or(source.text());
        let request = BuildRequest {
            text,
            function,
            testlib: source.testlib.as_deref(),
            limits,
            rules,
            mode,
        };
        let spec = source.language.spec(&request, &toolchain);
        let key = uses_cache.then(|| {
            Key::of(
                "build",
                &(&spec, toolchain.identity(), sandbox::protection()),
            )
        });
        let restored = key.and_then(shared::restored);
        let is_compiled = restored.is_some();
        let folder = restored.map_or_else(ScratchDir::new, Ok)?;
        let (source, signature) = (source.clone(), signature.cloned());
        let program = Program {
            source,
            invocation,
            signature,
            limits,
            rules,
            spec,
            toolchain,
            folder,
            uses_cache,
        };
        Ok(Self {
            program,
            mode,
            key,
            is_compiled,
        })
    }

    pub fn source(&self) -> &Source {
        &self.program.source
    }

    /// Whether it would build sooner after [`super::compile_together`]. Asking may start a background build.
    pub fn gains_by_waiting(&self) -> bool {
        let Program {
            spec,
            toolchain,
            source,
            ..
        } = &self.program;
        let mut optional = spec
            .shared_artifacts
            .iter()
            .filter(|artifact| artifact.is_optional);
        let is_unready =
            |artifact| matches!(shared::locate(artifact, toolchain, source.text()), Ok(None));
        self.can_join_a_batch() || (!self.is_compiled && optional.any(is_unready))
    }

    pub fn can_join_a_batch(&self) -> bool {
        !self.is_compiled && !self.program.spec.batch_compile.is_empty()
    }

    pub fn finish(mut self) -> Result<Program, BuildError> {
        if !self.is_compiled {
            compile::compile(&mut self.program, self.mode, &|_| false)?;
            self.keep();
        }
        Ok(self.program)
    }

    /// Takes what was compiled for it in another folder.
    pub(super) fn adopt(&mut self, compiled: &Path) {
        self.is_compiled = folders::copy(compiled, self.program.folder.path()).is_ok();
        if self.is_compiled {
            self.keep();
        }
    }

    fn keep(&self) {
        self.key
            .and_then(|key| folders::keep(key, self.program.folder.path()));
    }
}

/// Builds a problem's checker, validator or generator, which must compile.
pub fn build_tool(path: &Path, languages: Languages) -> Result<Program> {
    build(path, languages, None, Limits::TOOL, Rules::OWN)
}

/// Builds one of a problem's own files, which must compile.
pub fn build(
    path: &Path,
    languages: Languages,
    signature: Option<&Signature>,
    limits: Limits,
    rules: Rules,
) -> Result<Program> {
    let pending = PendingBuild::new(
        &Source::read_with_header(path, languages)?,
        signature,
        limits,
        rules,
        BuildMode::Verdict,
        true,
    );
    pending
        .and_then(PendingBuild::finish)
        .map_err(|error| match error {
            BuildError::Rejected(errors) => Error::judge(
                msg!(does_not_compile, file = text::path(path), words = errors),
                msg!(mend_problem_file),
            ),
            BuildError::Failed(error) => error,
        })
}

/// The same file in another kind of build, if its language has that and it compiles.
pub fn rebuild(
    Program {
        source,
        signature,
        limits,
        rules,
        uses_cache,
        ..
    }: &Program,
    mode: BuildMode,
) -> Option<Program> {
    source.language.has_mode(mode).then_some(())?;
    PendingBuild::new(
        source,
        signature.as_ref(),
        *limits,
        *rules,
        mode,
        *uses_cache,
    )
    .and_then(PendingBuild::finish)
    .ok()
}

/// `text` in place of a program's own. The cache gets none of these.
pub fn build_edited(
    program: &Program,
    text: &str,
    mode: BuildMode,
    is_final: &dyn Fn(&str) -> bool,
) -> Result<Program, BuildError> {
    let source = Source {
        text: Ok(text.into()),
        ..program.source.clone()
    };
    let mut edited = PendingBuild::new(
        &source,
        program.signature.as_ref(),
        program.limits,
        program.rules,
        mode,
        false,
    )?
    .program;
    compile::compile(&mut edited, mode, is_final)?;
    Ok(edited)
}
