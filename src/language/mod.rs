//! How each language's files are read, built and run. A language is one folder and its entry in
//! [`BUILT_IN`]; nothing outside this module names it.

mod configured;
mod cpp;
mod declared;
mod host;
mod java;
mod javascript;
mod probes;
mod python;
mod rust;
mod source;
mod syntax;
mod toolchain;

use std::path::Path;

use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::signature::Signature;
use syntax::Syntax;

pub use configured::Configured;
pub use declared::Declared;
pub use source::{Form, Source};
pub use toolchain::{Toolchain, ask_afresh};

const BUILT_IN: [&dyn Language; 6] =
    [&rust::Rust, &java::Java, &python::Python, &cpp::Cpp, &cpp::C, &javascript::JavaScript];

/// In a recipe's commands, the folder that holds its files.
pub const BUILD: &str = "{build}";

pub trait Language: Sync {
    /// As in reports.
    fn name(&self) -> &str;

    fn extensions(&self) -> Vec<&str>;

    /// Finds the tools. Callers use [`Toolchain::of`], which does so once.
    fn locate(&self) -> Result<Toolchain>;

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe;

    /// Reads a crash from standard error. `file` is the recipe's `source_file`.
    fn crash(&self, stderr: &str, file: &str) -> Crash;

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

    /// Changes a recipe that did not compile, if that may help, and says whether it did.
    fn repair(&self, _recipe: &mut Recipe, _errors: &str) -> bool {
        false
    }

    /// Whether only a [`Purpose::CrashSite`] build names the line of a crash.
    fn hides_crash_site(&self) -> bool {
        false
    }
}

/// A language in which a file may define just the function.
pub trait Functions {
    /// Whether the file has a function of this name that takes these arguments.
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition>;

    /// Every function of this name.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared>;

    /// A regular expression for code that reads standard input.
    fn reading(&self) -> &'static str;

    /// A file that defines the function and does nothing yet.
    fn starter(&self, signature: &Signature) -> String;
}

pub struct Definition {
    /// A program's `solution` often prints its answer instead.
    pub returns_value: bool,
}

/// What to build.
pub struct Unit<'a> {
    pub text: &'a str,
    /// The function to call, or `None` to run the file as a program.
    pub function: Option<&'a Signature>,
    pub limits: Limits,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Verdict,
    /// To learn the line of a crash that the verdict's build could not name.
    CrashSite,
    /// To record its variables: see [`probes`].
    Capture,
}

/// How to build and run a [`Unit`].
///
/// A function's driver reads the file `arguments` and writes the file `answer` in its working
/// folder, in the tokens of [`crate::model::wire`]. An answer of `!` means that the function could
/// not be called with those arguments.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub files: Vec<(String, String)>,
    /// The name under which the tools know the user's file.
    pub source_file: String,
    pub compile: Vec<String>,
    /// Does what `compile` does for many files in one process, where starting one is most of the cost.
    pub compile_jointly: Vec<String>,
    /// Compiles the user's file alone, for errors that show nothing of the driver.
    pub diagnose: Vec<String>,
    /// A file that `compile` makes and `run` executes.
    pub executable: Option<String>,
    pub run: Vec<String>,
    /// Runs many cases as `run` would, if that can be done safely: see [`host`].
    pub host: Vec<String>,
    pub supports: Vec<Support>,
}

/// Something of the judge's own that is built once and serves every file.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Support {
    /// Stands for its folder in a recipe's commands.
    pub place: &'static str,
    pub files: Vec<(String, String)>,
    pub compile: Vec<String>,
    pub executable: Option<&'static str>,
    /// It only saves time: until it is ready, the words that name it are left out.
    pub is_optional: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Crash {
    /// The runtime's own words.
    pub message: Option<String>,
    pub line: Option<usize>,
    /// An allocation was refused outright, so resident memory never showed it.
    pub out_of_memory: bool,
}

/// The built-in languages, and a workspace's own.
#[derive(Clone, Copy, Default)]
pub struct Languages(&'static [Configured]);

impl Languages {
    pub fn with(configured: Vec<Configured>) -> Self {
        Self(configured.leak())
    }

    pub fn all(self) -> impl Iterator<Item = &'static dyn Language> {
        self.0.iter().map(|language| language as &dyn Language).chain(BUILT_IN)
    }

    pub fn of_file(self, path: &Path) -> Option<&'static dyn Language> {
        let extension = path.extension()?.to_str()?;
        let find = |extension: &str| self.all().find(|language| language.extensions().contains(&extension));
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}

impl Recipe {
    fn with_file(mut self, name: &str, contents: impl Into<String>) -> Self {
        self.files.push((name.into(), contents.into()));
        self
    }

    fn file_mut(&mut self, name: &str) -> Option<&mut String> {
        self.files.iter_mut().find(|(file, _)| file == name).map(|(_, contents)| contents)
    }
}

/// A program and its arguments, which hold no spaces of their own.
fn command(program: &str, arguments: &str) -> Vec<String> {
    [program].into_iter().chain(arguments.split_whitespace()).map(String::from).collect()
}

/// Whether any of the space-separated `names` is a word of `text`.
fn mentions(text: &str, names: &str) -> bool {
    let names: Vec<&str> = names.split_whitespace().collect();
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| names.contains(&word))
}

/// The numbers that follow each `prefix` in `text`.
fn numbers_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = usize> + 'a {
    text.split(prefix).skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

/// `text` from the start of the last line that holds `marker`.
fn from_last<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    let start = text[..text.rfind(marker)?].rfind('\n').map_or(0, |end| end + 1);
    Some(&text[start..])
}
