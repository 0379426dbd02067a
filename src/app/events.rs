//! What a use case reports while it works.

use crate::messages::Message;
use crate::model::error::Error;
use crate::model::results::FileResult;

pub enum Event<'a> {
    Warning(Message),
    /// One part failed, and the rest goes on.
    Error(&'a Error),
    /// One task runs at a time. `total` is its number of steps, if that is known.
    Started {
        task: Message,
        total: Option<usize>,
    },
    Advanced,
    Finished,
    /// A watched file has run the case that it failed last, ahead of the others.
    Retried {
        case: &'a str,
        result: &'a FileResult,
    },
}

pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

/// A task that has started. It finishes when this is dropped.
pub struct Progress<'a>(Observer<'a>);

impl<'a> Progress<'a> {
    pub fn start(observer: Observer<'a>, task: Message, total: Option<usize>) -> Self {
        observer(Event::Started { task, total });
        Self(observer)
    }

    pub fn advance(&self) {
        self.0(Event::Advanced);
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.0(Event::Finished);
    }
}
