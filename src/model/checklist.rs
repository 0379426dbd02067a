//! What `judge check` and `judge doctor` report.

use crate::messages::Message;

pub struct ChecklistItem {
    pub passed: bool,
    pub message: Message,
}

impl ChecklistItem {
    pub fn passed(message: Message) -> Self {
        Self {
            passed: true,
            message,
        }
    }

    pub fn failed(message: Message) -> Self {
        Self {
            passed: false,
            message,
        }
    }
}
