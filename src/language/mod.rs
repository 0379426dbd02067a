//! How each language's files are read, built and run.
//!
//! A [`Language`] reads source code, and needs nothing installed. A [`Runtime`] finds a language's
//! tools, says how to build and run a file with them, and reads their reports of a crash. Nothing
//! here compiles a file: a runtime gives a [`BuildSpec`], which `build` carries out.
//!
//! Each built-in language has a folder that defines both values, and an entry in `registry.rs`.
//! `configured.rs` makes them for a language that `judge.toml` adds.

mod attempts;
mod c;
mod configured;
mod cpp;
mod crash;
mod declared;
mod functions;
mod go;
mod host;
mod includes;
mod java;
mod javascript;
pub mod kinds;
mod kotlin;
mod needs;
mod nodes;
mod outline;
mod pasted_spaces;
mod probes;
mod python;
mod registry;
mod runtime;
mod rust;
mod source;
mod spec;
mod spelling;
pub mod syntax;
mod test_calls;
mod tool;
mod toolchain;
mod typescript;

use std::collections::HashSet;
use std::path::Path;

use crate::model::error::Result;
use functions::Functions;
use includes::HeaderCheck;
use syntax::Syntax;

pub use attempts::{last_attempt, numbered_attempt};
pub use configured::Configured;
pub use declared::{Declared, read_type};
pub use includes::{TESTLIB, testlib_for};
pub use needs::{UnmetNeed, unmet_need};
pub use outline::{Outline, OutlineLine};
pub use registry::{Languages, inherits_limits_of};
pub use runtime::{Runtime, forget_toolchains};
pub use source::{Invocation, Source};
pub use spec::{BUILD, BuildMode, BuildRequest, BuildSpec, SharedArtifact};
pub use spelling::{Spelling, Variant};
pub use tool::bypass_toolchain_cache;
pub use toolchain::Toolchain;

/// What the judge knows about the source code of one language.
pub struct Language {
    /// The name in reports, such as `cpp`.
    pub name: &'static str,
    /// The extensions of its files, without their dots. A new file gets the first.
    pub extensions: &'static [&'static str],
    /// What starts a comment that runs to the end of the line. `None` if that is unknown.
    pub comment_mark: Option<&'static str>,
    /// A program that reads its input and does nothing yet.
    pub program_starter: &'static str,
    /// `None` for a language that is only for stdin/stdout programs.
    pub functions: Option<&'static dyn Functions>,
    /// Whether a file runs with no compiler. Another language then makes the better reference
    /// solution, no compiler checks the file's trial edits, and it may define a function twice.
    pub is_interpreted: bool,
    /// Whether a variable may hold anything until it is first set.
    pub leaves_memory_unset: bool,
    /// Whether a file can take code from another with `#include`.
    has_includes: bool,
    grammar: Option<fn() -> tree_sitter::Language>,
    spelling: Option<&'static (dyn Spelling + Sync)>,
    /// Every runtime that can run its files, with the usual one first.
    pub runtimes: &'static [Runtime],
}

impl Language {
    /// What a language's definition starts from, so that it need list only what it has.
    const BARE: Self = Self {
        name: "",
        extensions: &[],
        comment_mark: None,
        program_starter: "",
        functions: None,
        is_interpreted: false,
        leaves_memory_unset: false,
        has_includes: false,
        grammar: None,
        spelling: None,
        runtimes: &[],
    };

    /// The first of the language's runtimes, which every `Source` in the language is given.
    pub fn runtime(&self) -> &'static Runtime {
        &self.runtimes[0]
    }

    /// The tree-sitter grammar, or `None` for a language that `judge.toml` adds.
    pub fn grammar(&self) -> Option<tree_sitter::Language> {
        self.grammar.map(|load| load())
    }

    /// How trial edits are written into a file, or `None` for a language whose files `mutate` does
    /// not edit.
    pub fn spelling(&self) -> Option<&'static dyn Spelling> {
        Some(self.spelling?)
    }

    /// `text`, with the headers that it includes from `folder` written into it. Only C and C++
    /// change. Each header must pass `check` before it is read.
    pub fn self_contained(&self, text: &str, folder: &Path, check: HeaderCheck) -> Result<String> {
        if !self.has_includes {
            return Ok(text.into());
        }
        includes::inline_headers(text, folder, check, &mut HashSet::new())
    }

    /// The syntax of `text`, or `None` for a language that has no grammar.
    pub fn parse<'a>(&self, text: &'a str) -> Option<Syntax<'a>> {
        Some(Syntax::parse(text, self.grammar()?))
    }
}
