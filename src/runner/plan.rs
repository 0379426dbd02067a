//! A program that is yet to be built: from the cache, jointly with others, or by its compiler.

use std::path::Path;
use std::sync::OnceLock;

use super::{Program, support};
use crate::cache::{Key, folders};
use crate::language::{Form, Purpose, Source, Toolchain, Unit};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::sandbox::{self, Folder};

/// A program, or why the file does not compile.
pub type Built = Result<Program, String>;

/// A plan, why the file cannot compile, or why the judge cannot try.
pub type Planned = Result<Result<Plan, String>>;

pub struct Plan {
    pub(super) program: Program,
    purpose: Purpose,
    /// Where its build belongs in the cache, if it may be reused.
    key: Option<Key>,
    is_compiled: bool,
}

impl Plan {
    pub fn new(
        source: &Source,
        signature: Option<&Signature>,
        limits: Limits,
        purpose: Purpose,
        reuse: bool,
    ) -> Planned {
        let form = match source.runnable_form(signature) {
            Ok(form) => form,
            Err(message) => return Ok(Err(message)),
        };
        let toolchain = Toolchain::of(source.language)?;
        let unit = Unit { text: source.text(), function: signature.filter(|_| form != Form::Program), limits, purpose };
        let recipe = source.language.recipe(&unit, &toolchain);
        let key = reuse.then(|| Key::of("build", &(&recipe, toolchain.identity(), sandbox::protection())));
        let restored = key.and_then(support::restored);
        let is_compiled = restored.is_some();
        let folder = restored.map_or_else(Folder::new, Ok)?;
        let (source, signature) = (source.clone(), signature.cloned());
        let program =
            Program { source, form, signature, limits, recipe, toolchain, folder, reuse, local_files: OnceLock::new() };
        Ok(Ok(Self { program, purpose, key, is_compiled }))
    }

    /// Whether it would build sooner after [`super::prepare`]. Asking may start a background build.
    pub fn gains_by_waiting(&self) -> bool {
        let Program { recipe, toolchain, source, .. } = &self.program;
        let mut optional = recipe.supports.iter().filter(|support| support.is_optional);
        let is_unready = |support| matches!(support::locate(support, toolchain, source.text()), Ok(None));
        !self.is_compiled && (!recipe.compile_jointly.is_empty() || optional.any(is_unready))
    }

    pub fn build(planned: Planned) -> Result<Built> {
        let mut plan = match planned? {
            Ok(plan) => plan,
            Err(rejection) => return Ok(Err(rejection)),
        };
        if !plan.is_compiled {
            if let Err(rejection) = plan.program.compile(plan.purpose)? {
                return Ok(Err(rejection));
            }
            plan.keep();
        }
        Ok(Ok(plan.program))
    }

    /// Takes what was compiled for it in another folder.
    pub(super) fn adopt(&mut self, compiled: &Path) {
        self.is_compiled = folders::copy(compiled, self.program.folder.path()).is_ok();
        if self.is_compiled {
            self.keep();
        }
    }

    fn keep(&self) {
        self.key.and_then(|key| folders::keep(key, self.program.folder.path()));
    }
}

impl Program {
    pub fn build(
        source: &Source,
        signature: Option<&Signature>,
        limits: Limits,
        purpose: Purpose,
        reuse: bool,
    ) -> Result<Built> {
        Plan::build(Plan::new(source, signature, limits, purpose, reuse))
    }

    /// The same file, built for another purpose, if it can be.
    pub fn rebuilt(&self, purpose: Purpose) -> Option<Self> {
        let program =
            Self::build(&self.source, self.signature.as_ref(), self.limits, purpose, self.reuse).ok()?.ok()?;
        Some(Self { local_files: self.local_files.clone(), ..program })
    }
}
