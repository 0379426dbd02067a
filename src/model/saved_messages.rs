//! Lets a saved or cached result be read in any locale, though its JSON has English prose.
//!
//! Before a value is saved, the key and the arguments of each of its messages go into the field
//! `message_parts`. After it is loaded, the messages are put together again from that field. A
//! message that `messages()` does not list comes back in English.

use serde::Deserialize;

use super::results::{FileResult, Report, SavedMessages};
use crate::messages::{Message, Parts};

impl FileResult {
    /// The result with `message_parts` filled in.
    pub fn ready_to_save(mut self) -> Self {
        self.message_parts = parts_of(self.messages());
        self
    }

    /// A result that was just read, with its messages restored and `message_parts` emptied.
    pub fn loaded(mut self) -> Self {
        restore(std::mem::take(&mut self.message_parts), self.messages());
        self
    }

    /// Every message in the result.
    pub fn messages(&mut self) -> Vec<&mut Message> {
        let mut messages = vec![&mut self.chosen_by];
        messages.extend(&mut self.message);
        if let Some(failure) = &mut self.failure {
            messages.extend(&mut failure.message);
            if let Some(difference) = &mut failure.difference {
                messages.push(&mut difference.place);
            }
        }
        if let Some(explanation) = &mut self.explanation {
            messages.extend(explanation.messages());
        }
        messages
    }
}

impl Report {
    /// The report with `message_parts` filled in, its own and each result's.
    pub fn ready_to_save(mut self) -> Self {
        self.message_parts = parts_of(self.messages());
        let results = self.results.into_iter();
        self.results = results.map(FileResult::ready_to_save).collect();
        self
    }

    /// A report that was just read, with its messages and its results' messages restored.
    pub fn loaded(mut self) -> Self {
        restore(std::mem::take(&mut self.message_parts), self.messages());
        self.results = self.results.into_iter().map(FileResult::loaded).collect();
        self
    }

    /// Every message in the report that is not inside a result.
    pub fn messages(&mut self) -> Vec<&mut Message> {
        let reasons = self.ungraded.iter_mut().map(|file| &mut file.reason);
        let errors = self.errors.iter_mut().map(|error| &mut error.message);
        reasons
            .chain(errors)
            .chain(&mut self.week_warnings)
            .collect()
    }
}

fn parts_of(messages: Vec<&mut Message>) -> SavedMessages {
    let mut saved = SavedMessages::new();
    for message in messages {
        if let Some(Ok(parts)) = message.parts().map(serde_json::to_value) {
            saved.insert(message.english(), parts);
        }
    }
    saved
}

/// A message with no saved parts, as in a report of the first release, stays in English.
fn restore(saved: SavedMessages, messages: Vec<&mut Message>) {
    for message in messages {
        if let Some(Ok(parts)) = saved.get(&message.english()).map(Parts::deserialize) {
            message.restore(&parts);
        }
    }
}
