//! How generated cases are stored: whole while that keeps the files small, and else as recipes.

use crate::model::results::FORMAT;
use crate::problem::cases::Case;
use crate::problem::large_cases::{CaseOrigin, LargeCase, LargeCases, answer_digest, input_digest};
use crate::schema::case_toml;
use crate::schema::signature::Signature;

/// Leaves room under 2 MiB for the recipes and the mistakes' answers.
const WHOLE_BYTES: usize = 1_700_000;
/// A larger case is quicker to rebuild when it is needed than to read on every run.
const LARGEST_WHOLE: usize = 128_000;
/// A case of this size is no longer than its recipe.
const RECIPE_BYTES: usize = 250;

pub struct StoredCase<'a> {
    pub case: &'a Case,
    origin: &'a CaseOrigin,
    table: String,
}

impl<'a> StoredCase<'a> {
    pub fn new((case, origin): (&'a Case, &'a CaseOrigin), signature: Option<&Signature>) -> Self {
        Self {
            case,
            origin,
            table: case_toml::case(&case.name, &case.input, case.expected.as_ref(), signature),
        }
    }
}

/// Those to store whole, and the others. Each list keeps its order.
pub fn split(cases: Vec<StoredCase>) -> (Vec<StoredCase>, Vec<StoredCase>) {
    let mut sizes: Vec<usize> = cases.iter().map(|stored| stored.table.len()).collect();
    sizes.sort();
    let mut total = 0;
    let smallest_large = sizes.into_iter().find(|&size| {
        total += size + 1;
        size > LARGEST_WHOLE || (total > WHOLE_BYTES && size > RECIPE_BYTES)
    });
    cases
        .into_iter()
        .partition(|stored| smallest_large.is_none_or(|large| stored.table.len() < large))
}

/// The text of `cases/generated.toml`.
pub fn whole_text(cases: &[StoredCase]) -> String {
    let tables: String = cases
        .iter()
        .flat_map(|stored| ["\n", &stored.table])
        .collect();
    format!("# Written by `judge gen`, which replaces any edits.\nformat = {FORMAT}\n{tables}")
}

/// The text of `cases/generated-large.toml`.
pub fn large_text(cases: &[StoredCase]) -> String {
    let recipe = |StoredCase {
                      case,
                      origin,
                      table,
                  }: &StoredCase| LargeCase {
        name: case.name.clone(),
        bytes: table.len(),
        input: input_digest(&case.input),
        expected: case
            .expected
            .as_ref()
            .map(answer_digest)
            .unwrap_or_default(),
        origin: (*origin).clone(),
    };
    let tables = toml::to_string(&LargeCases {
        large: cases.iter().map(recipe).collect(),
    });
    let tables = tables.expect("strings and small numbers are TOML");
    format!(
        "# Written by `judge gen`: cases that are drawn again when they are needed.\nformat = {FORMAT}\n\n{tables}"
    )
}
