//! What `judge check` and `judge doctor` report.

use crate::messages::Message;

/// One thing that was checked, which is shown with a tick or a cross.
pub struct ChecklistItem {
    pub passed: bool,
    /// What was found and, if the check failed, what to do about it.
    pub message: Message,
}

impl ChecklistItem {
    /// An item with a tick.
    pub fn passed(message: Message) -> Self {
        Self {
            passed: true,
            message,
        }
    }

    /// An item with a cross, which makes the command fail.
    pub fn failed(message: Message) -> Self {
        Self {
            passed: false,
            message,
        }
    }
}
