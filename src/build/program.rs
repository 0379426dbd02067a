//! A source file that is built in a temporary folder, and the jobs that run its commands.

use std::path::PathBuf;
use std::sync::Arc;

use super::shared;
use crate::language::{BUILD, BuildSpec, Invocation, Source, Toolchain};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::sandbox::{Job, ScratchDir};
use crate::schema::signature::Signature;
use crate::site::Rules;

/// How a tool's output shows that a line is about the judge's files or the runtime's own.
const NOT_THE_AUTHORS: [&str; 3] = [
    " from judge_main.",
    " from <command-line>",
    "(node:internal/",
];

/// A built file, with all that is needed to run it or to build it again another way.
pub struct Program {
    pub source: Source,
    pub invocation: Invocation,
    /// The problem's signature, whether the file is called or run as a program.
    pub signature: Option<Signature>,
    /// The limits of one case. Some runtimes have them built into their commands.
    pub limits: Limits,
    pub rules: Rules,
    /// The spec under which the file compiled. Its commands go through [`Program::job`].
    pub spec: BuildSpec,
    /// Holds the spec's files and what was compiled from them, until the program is dropped.
    pub folder: ScratchDir,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) uses_cache: bool,
}

/// A placeholder in commands, and its folder. An optional artifact that is not ready has no folder.
struct PlacedFolder {
    placeholder: &'static str,
    path: Option<PathBuf>,
}

impl Program {
    /// A job that runs one of the spec's commands in `folder`. The job can read the toolchain, the
    /// build, and the shared artifacts that the command names, which are built now if they must be.
    pub fn job(&self, command: &[String], folder: &ScratchDir, limits: Limits) -> Result<Job> {
        let mut places = vec![PlacedFolder {
            placeholder: BUILD,
            path: Some(self.folder.path().into()),
        }];
        for artifact in &self.spec.shared_artifacts {
            let placeholder = artifact.placeholder;
            if command.iter().any(|word| word.contains(placeholder)) {
                let path = shared::locate(artifact, &self.toolchain, self.source.text())?;
                places.push(PlacedFolder { placeholder, path });
            }
        }
        let words = command.iter().filter_map(|word| filled(word, &places));
        let job = Job::new(words.collect(), folder, limits);
        let mut job = self.toolchain.equip(job);
        let paths = places.into_iter().filter_map(|place| place.path);
        job.readable.extend(paths);
        Ok(job)
    }

    /// Whether the file may read standard input, as a program does and as a function's own tests may.
    pub fn reads_input(&self) -> bool {
        self.invocation != Invocation::Function { reads_input: false }
    }

    /// A tool's output with the file under its author's name, and without the judge's folder and files.
    pub fn with_authors_names(&self, words: &str) -> String {
        let mut lines: Vec<&str> = words.lines().collect();
        lines.retain(|line| !NOT_THE_AUTHORS.iter().any(|sign| line.contains(sign)));
        lines
            .join("\n")
            .replace(&self.folder.arg(""), "")
            .replace(&self.spec.source_file, &self.source.name)
    }
}

/// A word with a path for each of its placeholders, or `None` if one of them has no folder.
fn filled(word: &str, places: &[PlacedFolder]) -> Option<String> {
    let mut filled = word.to_owned();
    for place in places {
        if word.contains(place.placeholder) {
            filled = filled.replace(place.placeholder, &place.path.as_ref()?.to_string_lossy());
        }
    }
    Some(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_names_an_unready_artifact_is_left_out() {
        let places = [("{a}", Some("/a")), ("{b}", Some("/b")), ("{c}", None)];
        let places = places.map(|(placeholder, path)| PlacedFolder {
            placeholder,
            path: path.map(PathBuf::from),
        });
        assert_eq!(filled("{a}:{b}/x", &places).unwrap(), "/a:/b/x");
        assert_eq!(filled("-O2", &places).unwrap(), "-O2");
        assert_eq!(filled("-include{c}/all.hpp", &places), None);
    }
}
