//! How generated cases are stored: whole while that keeps the files small enough to commit, and
//! otherwise as "large" cases, of which only the way to draw them again is stored. A problem may
//! ask for the same of its small cases.

use super::generator::NewCase;
use crate::model::results::FORMAT;
use crate::model::value::Value;
use crate::problem::Problem;
use crate::problem::cases::{Case, GENERATED};
use crate::problem::large_cases::{CaseOrigin, LargeCase, LargeCases};
use crate::problem::small_cases::{SmallCase, answers_digest, inputs_digest};
use crate::schema::case_toml;

/// The most bytes of whole cases. It leaves room under 2 MiB for a problem's other generated files.
const WHOLE_BYTES: usize = 1_700_000;
/// A larger case is quicker to draw when it is needed than to read on every run.
const LARGEST_WHOLE: usize = 128_000;
/// A large case's entry takes about this many bytes, so no smaller case gains by being large.
const ENTRY_BYTES: usize = 250;

const DRAWN_HEADING: &str =
    "# Written by `judge gen`: cases that are drawn again when they are needed.";

/// A generated case, with its answer.
pub struct GeneratedCase {
    pub case: Case,
    /// Whether it is to be stored as a large case. Its recipe may say so, or [`mark_large`].
    pub is_large: bool,
    origin: CaseOrigin,
    /// The case written out whole, as a `[[case]]` table.
    table: String,
}

impl GeneratedCase {
    /// Gives a drawn input of `problem` its answer.
    pub fn new(problem: &Problem, drawn: NewCase, answer: Value) -> Self {
        let signature = problem.signature.as_ref();
        let table = case_toml::case(&drawn.name, &drawn.input, Some(&answer), signature);
        let mut case = Case::new(drawn.name, drawn.input, problem.folder.join(GENERATED));
        case.expected = Some(answer);
        let recipe = problem.recipe_of(&drawn.origin);
        Self {
            case,
            is_large: recipe.is_some_and(|recipe| recipe.large),
            origin: drawn.origin,
            table,
        }
    }
}

/// Marks the largest cases, as many as it takes for the rest to fit.
pub fn mark_large(cases: &mut [GeneratedCase]) {
    let others = cases.iter().filter(|case| !case.is_large);
    if let Some(smallest) = smallest_large(others.map(|case| case.table.len()).collect()) {
        for case in cases {
            case.is_large |= case.table.len() >= smallest;
        }
    }
}

/// The size from which a case is large, given the size of every case. `None` if all of them fit.
pub fn smallest_large(mut sizes: Vec<usize>) -> Option<usize> {
    sizes.sort();
    let mut total = 0;
    for size in sizes {
        // A blank line comes before each table.
        total += size + 1;
        if size > LARGEST_WHOLE || (total > WHOLE_BYTES && size > ENTRY_BYTES) {
            return Some(size);
        }
    }
    None
}

/// The text of `cases/generated.toml`, which holds the `cases` that are not large.
pub fn whole_text(cases: &[GeneratedCase]) -> String {
    let mut text =
        format!("# Written by `judge gen`, which replaces any edits.\nformat = {FORMAT}\n");
    for case in cases.iter().filter(|case| !case.is_large) {
        text.push('\n');
        text.push_str(&case.table);
    }
    text
}

/// The text of `cases/generated-small.toml`, which stands for the `cases` that are not large.
pub fn small_text(cases: &[GeneratedCase]) -> String {
    let small = cases.iter().filter(|generated| !generated.is_large);
    let inputs = inputs_digest(small.clone().map(|generated| &generated.case));
    let answers = answers_digest(small.clone().map(|generated| &generated.case));
    let mut text = format!(
        "{DRAWN_HEADING}\nformat = {FORMAT}\n\
         inputs = \"{inputs}\"\nanswers = \"{answers}\"\ncases = [\n"
    );
    for generated in small {
        let row = SmallCase::new(&generated.case.name, &generated.origin);
        let row = toml::Value::try_from(row).expect("strings and numbers are TOML");
        text += &format!("{row},\n");
    }
    text + "]\n"
}

/// The text of `cases/generated-large.toml`, which holds the `cases` that are large.
pub fn large_text(cases: &[GeneratedCase]) -> String {
    let mut large = Vec::new();
    for generated in cases.iter().filter(|case| case.is_large) {
        let Case { name, input, .. } = &generated.case;
        let answer = generated.case.expected.as_ref();
        let bytes = generated.table.len();
        let origin = generated.origin.clone();
        large.push(LargeCase::of(name, input, answer, bytes, origin));
    }
    let tables = toml::to_string(&LargeCases { large }).expect("strings and numbers are TOML");
    format!("{DRAWN_HEADING}\nformat = {FORMAT}\n\n{tables}")
}
