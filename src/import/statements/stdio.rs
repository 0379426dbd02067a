//! What the sources of stdin/stdout problems have in common.

use super::examples_file;
use crate::import::draft::Draft;
use crate::messages::msg;
use crate::model::value::{Input, Value};
use crate::problem::cases::EXAMPLES;

pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Sample {
    pub fn new(input: &str, output: &str) -> Self {
        let plain = |text: &str| {
            let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
            if text.is_empty() || text.ends_with('\n') {
                text
            } else {
                text + "\n"
            }
        };
        Self {
            input: plain(input),
            output: plain(output),
        }
    }
}

pub fn add_samples(draft: &mut Draft, samples: &[Sample]) {
    let case = |sample: &Sample| {
        (
            Input::Text(sample.input.clone()),
            Value::Str(sample.output.clone()),
        )
    };
    match samples {
        [] => draft.guess(msg!(no_samples)),
        _ => draft.add(
            EXAMPLES,
            examples_file(&samples.iter().map(case).collect::<Vec<_>>(), None),
        ),
    }
}
