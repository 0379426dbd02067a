//! Compiles many files in one process, which may only find sooner what their own compilers would.
//!
//! The process reads a line `FOLDER/FILE` for each, and prints the `FOLDER` of each that compiled.
//! Whatever else happens to a file, its own compiler decides.

use std::collections::BTreeMap;

use super::plan::Plan;
use super::{in_parallel, support};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::sandbox::Folder;

/// With fewer files the process does not earn its slower start, and with more it nears a compiler's limits.
const FEWEST: usize = 4;
const MOST: usize = 100;

/// Does all that `plans` have waited for.
pub fn prepare<'a>(plans: impl IntoIterator<Item = &'a mut Plan>, jobs: usize) {
    let mut alike: BTreeMap<Vec<String>, Vec<&mut Plan>> = BTreeMap::new();
    for plan in plans.into_iter().filter(|plan| !plan.program.recipe.compile_jointly.is_empty()) {
        alike.entry(plan.program.recipe.compile_jointly.clone()).or_default().push(plan);
    }
    let batches = alike.values_mut().filter(|plans| plans.len() >= FEWEST).flat_map(|plans| {
        let processes = jobs.min(plans.len() / (2 * FEWEST)).max(plans.len().div_ceil(MOST));
        let size = plans.len().div_ceil(processes);
        plans.chunks_mut(size)
    });
    in_parallel(batches.collect::<Vec<_>>(), jobs, |batch| compile(batch).ok());
    support::finish_background_builds();
}

fn compile(batch: &mut [&mut Plan]) -> Result<()> {
    let folder = Folder::new()?;
    let mut list = String::new();
    for (number, Plan { program, .. }) in batch.iter().enumerate() {
        for (name, contents) in &program.recipe.files {
            folder.write(&format!("{number}/{name}"), contents)?;
        }
        list += &format!("{number}/{}\n", program.recipe.source_file);
    }
    let first = &batch[0].program;
    let mut job = first.job(&first.recipe.compile_jointly, &folder, Limits::COMPILER)?;
    job.stdin = Some(folder.write("list", list)?);
    // The line break shows that a number was not cut short.
    for number in job.run()?.stdout.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        if let Some(plan) = number.parse().ok().and_then(|index: usize| batch.get_mut(index)) {
            plan.adopt(&folder.path().join(number));
        }
    }
    Ok(())
}
