//! How each language's files are read, built and run. A language is a folder, its `mod` line here,
//! and an entry in `registry.rs`.

mod attempts;
mod c;
mod configured;
mod cpp;
mod crash;
mod declared;
mod go;
mod host;
mod java;
mod javascript;
pub mod kinds;
mod kotlin;
mod needs;
mod nodes;
mod outline;
mod probes;
mod python;
mod registry;
mod rust;
mod source;
mod spec;
mod spelling;
pub mod syntax;
mod test_calls;
mod toolchain;
mod typescript;

use std::path::Path;

use crate::messages::Message;
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::schema::signature::Signature;
use syntax::Syntax;

pub use attempts::{last_attempt, numbered_attempt};
pub use configured::Configured;
pub use crash::Crash;
pub use declared::Declared;
pub use needs::{UnmetNeed, unmet_need};
pub use outline::{Loop, Outline, OutlineLine};
pub use registry::Languages;
pub use source::{Invocation, Source, TESTLIB, testlib_for};
pub use spec::{BUILD, BuildMode, BuildRequest, BuildSpec, SharedArtifact};
pub use spelling::{Spelling, Variant};
use toolchain::Role;
pub use toolchain::{Toolchain, bypass_toolchain_cache, forget_toolchains};

pub trait Language: Sync {
    /// As in reports.
    fn name(&self) -> &str;

    fn extensions(&self) -> Vec<&str>;

    /// Finds the tools. Callers use [`Toolchain::of`], which does so once.
    fn locate(&self) -> Result<Toolchain>;

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec;

    /// Reads a crash from standard error. `file` is the spec's `source_file`.
    fn crash(&self, stderr: &str, file: &str) -> Crash;

    /// A regular expression for where the runtime's report of a crash starts. Before that, standard
    /// error is the program's own.
    fn crash_opening(&self) -> &'static str;

    /// The oldest toolchain that will do, if that is known.
    fn requirement(&self) -> Option<Message> {
        None
    }

    /// Says plainly why a file failed to link, if that is what the `errors` are about.
    fn link_error(&self, _errors: &str) -> Option<Message> {
        None
    }

    /// Why a file that compiles could still not be started, as a program or by calling `function`.
    fn entry_point_error(&self, _text: &str, _function: Option<&Signature>) -> Option<Message> {
        None
    }

    /// A program that reads its input and does nothing yet.
    fn program_starter(&self) -> &'static str;

    /// What starts a comment, if that is known.
    fn comment_mark(&self) -> Option<&'static str> {
        Some("//")
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        None
    }

    /// `None` for a language that is only for stdin/stdout programs.
    fn functions(&self) -> Option<&dyn Functions> {
        None
    }

    /// `None` for a language that gets no hints. One that has it also builds in [`BuildMode::Edits`].
    fn spelling(&self) -> Option<&dyn Spelling> {
        None
    }

    /// Whether a variable may hold anything until it is first set.
    fn leaves_memory_unset(&self) -> bool {
        false
    }

    /// Changes a spec that did not compile, if that may help, and says whether it did.
    fn repair(&self, _spec: &mut BuildSpec, _errors: &str) -> bool {
        false
    }

    /// Whether its programs run slowly enough that another language makes the better reference.
    fn is_interpreted(&self) -> bool {
        false
    }

    /// The text with whatever it takes from other files in its `folder` written into it.
    fn self_contained(&self, text: &str, _folder: &Path) -> Result<String> {
        Ok(text.into())
    }

    /// Whether it has this kind of build. One without [`BuildMode::Capture`] gets no boards, and one
    /// without [`BuildMode::CrashSite`] names the line of a crash in its usual build, if at all.
    fn has_mode(&self, mode: BuildMode) -> bool {
        mode == BuildMode::Verdict
    }

    fn compile_limits(&self) -> Limits {
        Limits::COMPILER
    }
}

/// A language in which a file may define just the function.
pub trait Functions {
    /// Whether the file has a function of this name that takes these arguments.
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition>;

    /// Every function of this name.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared>;

    /// A regular expression for code that reads standard input.
    fn stdin_pattern(&self) -> &'static str;

    /// A file that defines the function and does nothing yet.
    fn starter(&self, signature: &Signature) -> String;
}

pub struct Definition {
    /// A program's `solution` often prints its answer instead.
    pub returns_value: bool,
}
