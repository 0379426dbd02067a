//! Lets a saved or cached result be read in any locale, though its JSON has English prose.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::explanation::Explanation;
use super::results::{Failure, FileResult, Report};
use crate::messages::{Message, Parts};

/// What each message of a result is made of, by its English text. Empty except in JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedMessages(BTreeMap<String, serde_json::Value>);

impl SavedMessages {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn of(messages: Vec<&mut Message>) -> Self {
        let entry = |message: &mut Message| {
            Some((
                message.english(),
                serde_json::to_value(message.parts()?).ok()?,
            ))
        };
        Self(messages.into_iter().filter_map(entry).collect())
    }

    /// A message that it lacks, as all of an earlier release's do, stays in English.
    fn apply(self, messages: Vec<&mut Message>) {
        for message in messages {
            if let Some(Ok(saved)) = self.0.get(&message.english()).map(Parts::deserialize) {
                message.restore(&saved);
            }
        }
    }
}

impl FileResult {
    pub fn ready_to_save(mut self) -> Self {
        Self {
            message_parts: SavedMessages::of(self.messages()),
            ..self
        }
    }

    pub fn loaded(mut self) -> Self {
        std::mem::take(&mut self.message_parts).apply(self.messages());
        self
    }

    pub fn messages(&mut self) -> Vec<&mut Message> {
        let mut messages: Vec<_> = self
            .message
            .iter_mut()
            .chain([&mut self.chosen_by])
            .collect();
        if let Some(Failure {
            message,
            difference,
            ..
        }) = &mut self.failure
        {
            messages.extend(
                message.iter_mut().chain(
                    difference
                        .iter_mut()
                        .map(|difference| &mut difference.place),
                ),
            );
        }
        messages.extend(self.explanation.iter_mut().flat_map(Explanation::messages));
        messages
    }
}

impl Report {
    pub fn ready_to_save(mut self) -> Self {
        let message_parts = SavedMessages::of(self.messages());
        Self {
            message_parts,
            results: self
                .results
                .into_iter()
                .map(FileResult::ready_to_save)
                .collect(),
            ..self
        }
    }

    pub fn loaded(mut self) -> Self {
        std::mem::take(&mut self.message_parts).apply(self.messages());
        Self {
            results: self.results.into_iter().map(FileResult::loaded).collect(),
            ..self
        }
    }

    pub fn messages(&mut self) -> Vec<&mut Message> {
        let reasons = self.ungraded.iter_mut().map(|file| &mut file.reason);
        reasons
            .chain(self.errors.iter_mut().map(|error| &mut error.message))
            .collect()
    }
}
