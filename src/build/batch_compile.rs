//! Compiles many files in one process, which may only find sooner what their own compilers would.
//!
//! The process reads a line `FOLDER/FILE` for each, and prints the `FOLDER` of each that compiled.
//! Whatever else happens to a file, its own compiler decides.

use std::collections::BTreeMap;

use super::pending::PendingBuild;
use super::shared;
use crate::model::error::Result;
use crate::parallel::in_parallel;
use crate::sandbox::ScratchDir;

/// With fewer files the process does not earn its slower start, and with more it nears a compiler's limits.
pub const FEWEST_IN_A_BATCH: usize = 4;
const MOST_IN_A_BATCH: usize = 100;

/// Does all that these builds have waited for: the batch compiles, and the background builds.
pub fn compile_together<'a>(builds: impl IntoIterator<Item = &'a mut PendingBuild>, jobs: usize) {
    let mut alike: BTreeMap<Vec<String>, Vec<&mut PendingBuild>> = BTreeMap::new();
    for build in builds.into_iter().filter(|build| build.can_join_a_batch()) {
        alike
            .entry(build.program.spec.batch_compile.clone())
            .or_default()
            .push(build);
    }
    let batches = alike
        .values_mut()
        .filter(|builds| builds.len() >= FEWEST_IN_A_BATCH)
        .flat_map(|builds| {
            let processes = jobs
                .min(builds.len() / (2 * FEWEST_IN_A_BATCH))
                .max(builds.len().div_ceil(MOST_IN_A_BATCH));
            let size = builds.len().div_ceil(processes);
            builds.chunks_mut(size)
        });
    in_parallel(batches.collect::<Vec<_>>(), jobs, |batch| {
        compile(batch).ok()
    });
    shared::finish_background_builds();
}

fn compile(batch: &mut [&mut PendingBuild]) -> Result<()> {
    let folder = ScratchDir::new()?;
    let mut list = String::new();
    for (number, PendingBuild { program, .. }) in batch.iter().enumerate() {
        for (name, contents) in &program.spec.files {
            folder.write(&format!("{number}/{name}"), contents)?;
        }
        list += &format!("{number}/{}\n", program.spec.source_file);
    }
    let first = &batch[0].program;
    let mut job = first.job(
        &first.spec.batch_compile,
        &folder,
        first.source.language.compile_limits(),
    )?;
    job.stdin = Some(folder.write("list", list)?);
    // The line break shows that a number was not cut short.
    for number in job
        .run()?
        .stdout
        .split_inclusive('\n')
        .filter_map(|line| line.strip_suffix('\n'))
    {
        if let Some(build) = number
            .parse()
            .ok()
            .and_then(|index: usize| batch.get_mut(index))
        {
            build.adopt(&folder.path().join(number));
        }
    }
    Ok(())
}
