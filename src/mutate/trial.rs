//! Shares a file's edits out among builds, and compiles each build without the edits that a compiler refuses.
//!
//! An edit is named by its index in [`EditTrial::edits`]. Inside a build its *number* is one more than
//! that, since 0 stands for no edit.

use std::time::Instant;

use super::combined::CombinedSource;
use super::edit::Edit;
use crate::budget;
use crate::build::BuildError;
use crate::execute::Runner;
use crate::grading::Grader;
use crate::language::BuildMode;
use crate::model::error::Result;

/// More edits in one build would pass the size that Java allows a method.
const MAX_EDITS_PER_BUILD: usize = 700;
/// A failed build of fewer edits is given up, since halving it again would cost more than it could find.
const MIN_EDITS_TO_HALVE: usize = 24;
/// Fewer edits than this are not worth a compiler of their own, even on an idle core.
const MIN_EDITS_PER_SHARE: usize = 4 * MIN_EDITS_TO_HALVE;
/// A compiler reports errors of syntax, of types and of flow in turn, so a build may need several tries.
const MAX_COMPILES: usize = 6;

/// One file's edits, and what is needed to try them.
#[derive(Clone, Copy)]
pub struct EditTrial<'a> {
    pub grader: &'a Grader<'a>,
    /// The file, built with no edit.
    pub original: &'a Runner,
    pub edits: &'a [Edit],
    pub deadline: Instant,
    /// How many builds may run at once.
    pub jobs: usize,
    /// Called once for each edit that has failed or has been set aside, to show progress.
    pub tick: &'a (dyn Fn() + Sync),
}

/// A compiled program with edits in it.
pub struct EditedBuild {
    pub runner: Runner,
    /// The indices of the edits that it holds.
    pub edits: Vec<usize>,
}

impl EditTrial<'_> {
    /// Whether the trial's own deadline has passed, which may come before the command's.
    pub fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// The edits that a switch can choose, in order, in *waves*: groups that all the jobs can build at once.
    pub fn waves(&self) -> Vec<Vec<usize>> {
        let mut all: Vec<usize> = (0..self.edits.len()).collect();
        all.retain(|&index| self.edits[index].can_be_switched());
        let count = all.len().div_ceil(MAX_EDITS_PER_BUILD * self.jobs).max(1);
        let size = all.len().div_ceil(count).max(1);
        all.chunks(size).map(Vec::from).collect()
    }

    /// Divides a wave among the jobs. Edits that are near each other stay together, and so share switches.
    pub(super) fn shares(&self, mut wave: Vec<usize>) -> Vec<Vec<usize>> {
        wave.sort_by_key(|&index| self.edits[index].position());
        let size = wave.len().div_ceil(self.jobs).max(MIN_EDITS_PER_SHARE);
        wave.chunks(size).map(Vec::from).collect()
    }

    /// Compiles the edits in one build, or in several if the errors do not show which edits are to blame.
    /// An edit that does not compile is in none of the builds.
    pub(super) fn build(&self, mut edits: Vec<usize>) -> Result<Vec<EditedBuild>> {
        let source = &self.original.program.source;
        let file = &self.original.program.spec.source_file;
        for _ in 0..MAX_COMPILES {
            if edits.is_empty() || self.is_out_of_time() {
                return Ok(Vec::new());
            }
            let numbered = edits.iter().map(|&index| (index + 1, &self.edits[index]));
            let Some(combined) = CombinedSource::of(source.text(), source.language, numbered)
            else {
                return Ok(Vec::new());
            };
            let is_to_blame = |errors: &str| combined.is_to_blame(errors, file);
            let errors = match self
                .original
                .edited(&combined.text, BuildMode::Edits, &is_to_blame)
            {
                Ok(runner) => return Ok(vec![EditedBuild { runner, edits }]),
                Err(_) if budget::is_spent() => return Ok(Vec::new()),
                Err(BuildError::Failed(error)) => return Err(error),
                Err(BuildError::Rejected(errors)) => errors.english(),
            };
            let refused = combined.refused(&errors, file);
            if refused.is_empty() {
                break;
            }
            let count = refused.len();
            log::debug!("The compiler refuses {count} edits, so they are left out");
            edits.retain(|index| !refused.contains(&(index + 1)));
        }
        let count = edits.len();
        if count < MIN_EDITS_TO_HALVE {
            log::debug!("{count} edits are left out, since their build fails");
            return Ok(Vec::new());
        }
        let second_half = edits.split_off(count / 2);
        let mut builds = self.build(edits)?;
        builds.extend(self.build(second_half)?);
        Ok(builds)
    }
}
