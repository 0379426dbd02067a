//! The files and the commands with which a runtime has a file built and run.
//!
//! A command is a list of words, and no shell reads it. A word of a spec's command may hold a
//! placeholder for a folder whose path is not known yet: [`BUILD`], or that of a
//! [`SharedArtifact`].

use crate::model::limits::Limits;
use crate::schema::signature::Signature;
use crate::site::Rules;

/// In a spec's commands, the placeholder for the folder that holds the spec's files.
pub const BUILD: &str = "{build}";

/// What to build, and for what use.
pub struct BuildRequest<'a> {
    /// The file's own name, for the debug log.
    pub name: &'a str,
    pub text: &'a str,
    /// The function to call, or `None` to run the file as a program.
    pub function: Option<&'a Signature>,
    /// The text of `testlib.h`, for a problem's own program that includes it.
    pub testlib: Option<&'a str>,
    pub limits: Limits,
    pub rules: Rules,
    pub mode: BuildMode,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildMode {
    /// To judge the file, built as its site would build it.
    Verdict,
    /// To learn the line of a crash, where the verdict's build cannot name lines.
    CrashSite,
    /// To record the file's variables as it runs: see [`super::probes`].
    Capture,
    /// To run the trial edits that `mutate` wrote into the file: see [`super::spelling`]. The
    /// compiler must report every error, so that all the edits which do not compile are found at
    /// once.
    Edits,
    /// To call the functions of a problem's generator or validator, many times in one process: see
    /// `execute/calls.rs`.
    Calls,
    /// To learn where the time or the memory goes. With `JUDGE_SAMPLE_MS` set, the program writes its
    /// stack into the file `samples` every few milliseconds, for that long. With `JUDGE_MEMORY_MIB`,
    /// it crashes where it first asks for more memory than that.
    Profile,
    /// To crash where a signed integer overflows.
    Overflow,
    /// To have a testlib validator draw inputs: see `cpp/backwards`.
    Backwards,
}

/// How to build and run a [`BuildRequest`]. An empty command is one that the build does not have.
///
/// The *driver*, which is the judge's code that calls a submitted function, reads the file
/// `arguments` and writes the file `answer` in its working folder, in the format of
/// `execute/wire.rs`. An answer of `!` means that the function could not be called with those
/// arguments. For each top-level statement that Python's or JavaScript's driver leaves out, it
/// prints the line `@left-out LINE` to standard error.
///
/// The serialised spec is part of the build's key in the cache, so it leaves out how the build is
/// run.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct BuildSpec {
    /// The name and the contents of each file to write into the build's folder.
    pub files: Vec<(String, String)>,
    /// The name under which the tools know the user's file.
    pub source_file: String,
    /// Runs in the build's folder.
    pub compile: Vec<String>,
    /// How `compile` exits for a faulty file, if known. Any other failing exit code is then not the
    /// file's fault.
    pub rejection_code: Option<i32>,
    /// Flags for the language's earlier standards, to try if the file does not compile.
    pub earlier_standards: Vec<String>,
    /// Flags for the language's later standards, newest first, to try after the earlier ones.
    pub later_standards: Vec<String>,
    /// The name of one of `files`, and a copy of it with the imports that LeetCode supplies. The
    /// copy is used only if the file does not compile without, since imports can clash with its
    /// names.
    pub site_imports: Option<(String, String)>,
    /// Does the work of `compile` for many files in one process: see `build/batch_compile.rs`.
    pub batch_compile: Vec<String>,
    /// Compiles a function's file alone after `compile` has failed, for errors that show nothing of
    /// the driver.
    pub diagnose: Vec<String>,
    /// A file that `compile` makes and `run` executes.
    pub executable: Option<String>,
    /// Runs one case.
    #[serde(skip)]
    pub run: Vec<String>,
    /// Runs many cases in one sandbox, as `run` would run each: see [`super::host`]. Empty if each
    /// case gets a sandbox of its own.
    #[serde(skip)]
    pub host: Vec<String>,
    /// Whether the function returns an array as a bare pointer. As on Programmers, the driver then
    /// reads as many items as the right answer has, which the file `lengths` tells it.
    pub needs_lengths: bool,
    /// Whether a [`BuildMode::Profile`] build stops itself and then writes its samples. Otherwise it
    /// writes them as it goes, until it is stopped.
    #[serde(skip)]
    pub writes_samples_at_end: bool,
    pub shared_artifacts: Vec<SharedArtifact>,
}

impl BuildSpec {
    /// A spec whose `compile` makes the file `program`, and whose `run` executes that file.
    pub(super) fn native(source_file: &str, compile: Vec<String>) -> Self {
        Self {
            source_file: source_file.into(),
            compile,
            executable: Some("program".into()),
            run: vec![format!("{BUILD}/program")],
            ..Self::default()
        }
    }

    /// Has a file written into the build's folder.
    pub(super) fn add_file(&mut self, name: &str, contents: impl Into<String>) {
        self.files.push((name.into(), contents.into()));
    }

    /// The contents of one of `files`.
    pub fn file(&self, name: &str) -> Option<&str> {
        let (_, contents) = self.files.iter().find(|(file, _)| file == name)?;
        Some(contents)
    }

    /// The contents of one of `files`, for a repair to change.
    pub(super) fn file_mut(&mut self, name: &str) -> Option<&mut String> {
        let (_, contents) = self.files.iter_mut().find(|(file, _)| file == name)?;
        Some(contents)
    }

    /// Gives `compile` and `diagnose` a last flag, which overrides earlier ones. Says whether it is
    /// new.
    pub fn add_flag(&mut self, flag: &str) -> bool {
        if self.compile.iter().any(|word| word == flag) {
            return false;
        }
        for command in [&mut self.compile, &mut self.diagnose] {
            if !command.is_empty() {
                command.push(flag.into());
            }
        }
        true
    }

    /// Removes the unwanted words from `compile`, and says whether there were any.
    pub(super) fn remove_flags(&mut self, is_unwanted: impl Fn(&str) -> bool) -> bool {
        let before = self.compile.len();
        self.compile.retain(|word| !is_unwanted(word));
        self.compile.len() < before
    }

    /// Puts the copy in `site_imports` in the place of its original. Says whether there was a copy.
    pub fn take_site_imports(&mut self) -> bool {
        if let Some((name, copy)) = self.site_imports.take()
            && let Some(original) = self.file_mut(&name)
        {
            *original = copy;
            return true;
        }
        false
    }
}

/// Something that is built once and serves every file, such as a driver or a precompiled header.
#[derive(Clone, Debug, serde::Serialize)]
pub struct SharedArtifact {
    /// Stands for the artifact's folder in a spec's commands, as `{driver}` does.
    pub placeholder: &'static str,
    /// The name and the contents of each file to write into the artifact's folder.
    pub files: Vec<(String, String)>,
    /// Runs in the artifact's folder.
    pub compile: Vec<String>,
    /// A file that `compile` makes and a spec's command executes.
    pub executable: Option<&'static str>,
    /// Whether it only saves time. Until it is ready, commands go without the words that name it.
    pub is_optional: bool,
}

impl SharedArtifact {
    /// An artifact that a build cannot do without, from the name and the contents of each file.
    pub(super) fn new(
        placeholder: &'static str,
        files: &[(&str, &str)],
        compile: Vec<String>,
    ) -> Self {
        let owned = |&(name, contents): &(&str, &str)| (name.into(), contents.into());
        Self {
            placeholder,
            files: files.iter().map(owned).collect(),
            compile,
            executable: None,
            is_optional: false,
        }
    }

    /// The same artifact, marked as one that only saves time.
    pub(super) fn optional(mut self) -> Self {
        self.is_optional = true;
        self
    }
}
