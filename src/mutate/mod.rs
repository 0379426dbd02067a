//! Small edits of a source file, and a quick way to try them all.
//!
//! The edits are found in the syntax tree, whose nodes the grammars name much alike. Many go into one build,
//! behind a switch, and a sieve of inputs leaves the few that are worth a build of their own.

mod edit;
mod expressions;
mod file;
mod mend;
mod schema;
mod sieve;
mod sizes;
mod statements;
#[cfg(test)]
mod tests;
mod variables;

use std::collections::HashSet;

use crate::budget;
use crate::language::Source;
use crate::language::syntax::Syntax;
use file::File;

pub use edit::Edit;
pub use mend::{Mending, Verification, mend};
pub use sieve::{Sieve, Test, Trial};

/// A longer file is no solution that a person wrote.
const MAX_SOURCE_BYTES: usize = 64 * 1024;

/// Every edit of the file, the most natural first. A `function`'s file has parts that never run, and they get none.
/// Once the budget is spent, the list is not whole.
pub fn edits(source: &Source, is_function: bool) -> Vec<Edit> {
    let (text, language) = (source.text(), source.language);
    let (Some(grammar), Some(spelling), ..=MAX_SOURCE_BYTES) =
        (language.grammar(), language.spelling(), text.len())
    else {
        return Vec::new();
    };
    let syntax = Syntax::parse(text, grammar);
    let file = File::new(&syntax, spelling, !language.is_interpreted, is_function);
    let mut edits = [expressions::edits(&file), statements::edits(&file)].concat();
    edits.retain(Edit::can_be_switched);
    edits.sort_by_key(|edit| edit.kind);
    edits.extend(sizes::edits(&file));
    let mut seen = HashSet::from([blake3::hash(text.as_bytes())]);
    edits.retain(|edit| {
        budget::is_spent() || seen.insert(blake3::hash(edit.applied(text).as_bytes()))
    });
    edits
}
