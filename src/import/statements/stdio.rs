//! What the sources of stdin/stdout problems have in common.

use super::examples_file;
use crate::import::draft::Draft;
use crate::import::limits;
use crate::import::manifest::Keys;
use crate::messages::msg;
use crate::model::value::{Input, Value};
use crate::problem::cases::EXAMPLES;

/// For decimals whose tolerance is unknown. Most sites ask for more, and too strict a guess rejects right answers.
pub const USUAL_TOLERANCE: f64 = 1e-4;

pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Sample {
    pub fn new(input: &str, output: &str) -> Self {
        let plain = |text: &str| {
            let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
            if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
        };
        Self { input: plain(input), output: plain(output) }
    }
}

pub fn add_samples(draft: &mut Draft, samples: &[Sample]) {
    let case = |sample: &Sample| (Input::Text(sample.input.clone()), Value::Str(sample.output.clone()));
    match samples {
        [] => draft.guess(msg!(no_samples)),
        _ => draft.add(EXAMPLES, examples_file(&samples.iter().map(case).collect::<Vec<_>>(), None)),
    }
}

/// The limits of a compiled program, with Baekjoon's allowances for the slower languages.
pub fn limits(draft: &mut Draft, time: f64, memory: u64) -> Keys {
    draft.guess(msg!(slower_languages));
    limits::with_allowances(time, memory)
}

pub fn float_checker(tolerance: f64) -> Keys {
    vec![("kind", "\"float\"".into()), ("tolerance", format!("{tolerance:e}"))]
}
