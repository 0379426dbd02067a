//! The files and commands that a language hands to the runner.

use crate::model::limits::Limits;
use crate::schema::signature::Signature;
use crate::site::Rules;

/// In a spec's commands, the folder that holds its files.
pub const BUILD: &str = "{build}";

/// What to build.
pub struct BuildRequest<'a> {
    pub text: &'a str,
    /// The function to call, or `None` to run the file as a program.
    pub function: Option<&'a Signature>,
    /// The text of `testlib.h`, for a problem's own program that includes it.
    pub testlib: Option<&'a str>,
    pub limits: Limits,
    pub rules: Rules,
    pub mode: BuildMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildMode {
    Verdict,
    /// To learn the line of a crash that the verdict's build could not name.
    CrashSite,
    /// To record its variables: see [`super::probes`].
    Capture,
    /// To try the edits that are written into it: see [`super::spelling`]. It must report every error.
    Edits,
}

/// How to build and run a [`BuildRequest`].
///
/// A function's driver reads the file `arguments` and writes the file `answer` in its working
/// folder, in the tokens of `execute/wire.rs`. An answer of `!` means that the function could
/// not be called with those arguments. For each statement of the file that it does not run, it prints
/// the line `@left-out LINE` to standard error.
///
/// What is serialised names the build in the cache, so it leaves out how the build is run.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct BuildSpec {
    pub files: Vec<(String, String)>,
    /// The name under which the tools know the user's file.
    pub source_file: String,
    pub compile: Vec<String>,
    /// How `compile` exits for a faulty file, if that is known. Any other failure is then the judge's.
    pub rejection_code: Option<i32>,
    /// Flags for the language's earlier standards, for a file that does not compile without one.
    pub earlier_standards: Vec<String>,
    /// The same for its later standards, newest first.
    pub later_standards: Vec<String>,
    /// Replaces one of `files` with a copy that has the imports which LeetCode supplies. A file gets
    /// them only if it does not compile without, since they can clash with its own names.
    pub site_imports: Option<(String, String)>,
    /// Does what `compile` does for many files in one process, where starting one is most of the cost.
    pub batch_compile: Vec<String>,
    /// Compiles the user's file alone, for errors that show nothing of the driver.
    pub diagnose: Vec<String>,
    /// A file that `compile` makes and `run` executes.
    pub executable: Option<String>,
    #[serde(skip)]
    pub run: Vec<String>,
    /// Runs many cases as `run` would, if that can be done safely: see [`super::host`].
    #[serde(skip)]
    pub host: Vec<String>,
    /// Whether the function returns bare pointers. As on the site, as much is then read as the right answer has:
    /// the file `lengths` says how much that is.
    pub needs_lengths: bool,
    pub shared_artifacts: Vec<SharedArtifact>,
}

/// Something of the judge's own that is built once and serves every file.
#[derive(Clone, Debug, serde::Serialize)]
pub struct SharedArtifact {
    /// Stands for its folder in a spec's commands.
    pub placeholder: &'static str,
    pub files: Vec<(String, String)>,
    pub compile: Vec<String>,
    pub executable: Option<&'static str>,
    /// It only saves time: until it is ready, the words that name it are left out.
    pub is_optional: bool,
}

impl BuildSpec {
    pub(super) fn with_file(mut self, name: &str, contents: impl Into<String>) -> Self {
        self.files.push((name.into(), contents.into()));
        self
    }

    /// Adds a flag for the compiler, and says whether it is new. Of two that disagree, the later counts.
    pub fn add_flag(&mut self, flag: &str) -> bool {
        let is_new = !self.compile.iter().any(|word| word == flag);
        for command in [&mut self.compile, &mut self.diagnose]
            .into_iter()
            .filter(|command| is_new && !command.is_empty())
        {
            command.push(flag.into());
        }
        is_new
    }

    /// Puts `site_imports` in force, and says whether there were any.
    pub fn take_site_imports(&mut self) -> bool {
        let Some((name, contents)) = self.site_imports.take() else {
            return false;
        };
        self.file_mut(&name).map(|file| *file = contents).is_some()
    }

    pub(super) fn file_mut(&mut self, name: &str) -> Option<&mut String> {
        self.files
            .iter_mut()
            .find(|(file, _)| file == name)
            .map(|(_, contents)| contents)
    }
}

/// A program and its arguments, which hold no spaces of their own.
pub fn command(program: &str, arguments: &str) -> Vec<String> {
    [program]
        .into_iter()
        .chain(arguments.split_whitespace())
        .map(String::from)
        .collect()
}

impl SharedArtifact {
    /// Of one of the judge's own source files.
    pub(super) fn of(
        placeholder: &'static str,
        name: &str,
        text: &str,
        compile: Vec<String>,
    ) -> Self {
        Self {
            placeholder,
            files: vec![(name.into(), text.into())],
            compile,
            executable: None,
            is_optional: false,
        }
    }
}
