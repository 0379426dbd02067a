//! A program that is yet to be built: from the cache, jointly with others, or by its compiler.

use std::path::Path;

use super::compile::Rejection;
use super::{Program, support};
use crate::cache::{Key, folders};
use crate::language::{Form, Purpose, Recipe, Source, Toolchain, Unit};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use crate::sandbox::{self, Folder};

/// A program, or why the file does not compile.
pub type Built = Result<Program, Rejection>;

/// A plan, why the file cannot compile, or why the judge cannot try.
pub type Planned = Result<Result<Plan, Rejection>>;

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
        let form =
            source.text.clone().and_then(|_| signature.map_or(Ok(Form::Program), |signature| source.form(signature)));
        let form = match form {
            Ok(form) => form,
            Err(message) => return Ok(Err(message.into())),
        };
        let toolchain = Toolchain::of(source.language)?;
        let unit = Unit { text: source.text(), function: signature.filter(|_| form != Form::Program), limits, purpose };
        let recipe = source.language.recipe(&unit, &toolchain);
        let Recipe { files, compile, supports, .. } = &recipe;
        let key =
            reuse.then(|| Key::of("build", &(files, compile, supports, toolchain.identity(), sandbox::protection())));
        let folder = Folder::new()?;
        // A copy, since a program may not read the cache, and another judge may trim it.
        let is_compiled = key.and_then(folders::find).is_some_and(|built| folders::copy(&built, folder.path()).is_ok());
        let (source, signature) = (source.clone(), signature.cloned());
        let program = Program { source, form, signature, limits, recipe, toolchain, folder, reuse };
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
        Self::build(&self.source, self.signature.as_ref(), self.limits, purpose, self.reuse).ok()?.ok()
    }
}
