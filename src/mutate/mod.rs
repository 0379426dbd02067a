//! Small edits of a source file, and a quick way to try them all.
//!
//! `judge hint` looks for an edit that makes a wrong file right, and `judge check --mutants` for one that
//! makes a reference wrong without failing a case.
//!
//! 1. [`edits`] finds the edits in the syntax tree: see `expressions`, `statements`, `resets` and `sizes`.
//! 2. `combined` writes hundreds of edits into one text, each behind a *switch* that a run turns on by number.
//! 3. [`EditTrial`] builds that text, and a [`Sieve`] runs its edits on inputs until few are left.
//! 4. [`mend`] gives each edit that is left a build of its own, which alone can prove it right.

mod bindings;
mod combined;
mod edit;
mod expressions;
mod file;
mod flow;
mod mend;
mod numbers;
mod resets;
mod sieve;
mod sizes;
mod statements;
#[cfg(test)]
mod tests;
mod trial;
mod variables;

use std::collections::HashSet;

use crate::budget;
use crate::language::Source;
use crate::language::syntax::Syntax;
use file::File;

pub use edit::Edit;
pub use mend::{Mending, Verification, mend};
pub use sieve::{Sieve, SieveTest};
pub use trial::EditTrial;

/// A longer file is no solution that a person wrote.
const MAX_SOURCE_BYTES: usize = 64 * 1024;

/// Every edit of the file, the likeliest to undo a slip first. With `is_function`, the file's `main` and
/// its own tests never run, so they get no edits. The list is cut short if the time budget runs out.
pub fn edits(source: &Source, is_function: bool) -> Vec<Edit> {
    let text = source.text();
    let language = source.language;
    let (Some(grammar), Some(spelling)) = (language.grammar(), language.spelling()) else {
        log::debug!("No edits are tried, since {} has none", language.name);
        return Vec::new();
    };
    if text.len() > MAX_SOURCE_BYTES {
        log::debug!("No edits are tried, since the file has more than {MAX_SOURCE_BYTES} bytes");
        return Vec::new();
    }
    let syntax = Syntax::parse(text, grammar);
    let file = File::new(&syntax, spelling, !language.is_interpreted, is_function);
    let mut edits = expressions::edits(&file);
    for statement in file.nodes_within_budget() {
        if file.is_statement(statement) {
            edits.extend(resets::edits(&file, statement));
            edits.extend(statements::edits(&file, statement));
        }
    }
    edits.retain(Edit::can_be_switched);
    edits.sort_by_key(|edit| edit.kind);
    edits.extend(sizes::edits(&file));
    // Two edits may give the same text, and some give the original.
    let mut seen = HashSet::from([blake3::hash(text.as_bytes())]);
    edits.retain(|edit| {
        budget::is_spent() || seen.insert(blake3::hash(edit.applied(text).as_bytes()))
    });
    edits
}
