//! The few facts that reports read out of an [`Explanation`], which they otherwise pass on whole.

use super::findings;
use crate::messages::Message;
use crate::model::explanation::Explanation;
use crate::model::source_line::SourceLine;
use crate::model::value::Value;

/// The sentence that says what was found. `None` if the explanation only gives a reason for blaming no board.
pub fn finding_with_evidence(explanation: &Explanation) -> Option<Message> {
    if explanation.reason.is_some() {
        return None;
    }
    findings::finding(explanation)
}

/// The lines of the submission that the explanation points at.
pub fn lines(explanation: &Explanation) -> &[SourceLine] {
    &explanation.lines
}

/// The id and the hint of each known mistake that answers as the submission does. A hint may be empty.
pub fn mistakes(explanation: &Explanation) -> Vec<(&str, Message)> {
    let mut mistakes = Vec::new();
    for (index, id) in explanation.mistakes.iter().enumerate() {
        let hint = explanation.hints.get(index).cloned();
        mistakes.push((id.as_str(), hint.unwrap_or_default()));
    }
    mistakes
}

/// The submission's answer on the explained input, for redacting.
pub fn answer_mut(explanation: &mut Explanation) -> Option<&mut Value> {
    explanation.actual.as_mut()
}
