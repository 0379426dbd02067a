//! A crash as a runtime reports it on standard error, and the pieces for reading such a report.

use crate::messages::Message;

/// What a runtime said about a crash. The default is a crash of which it said nothing.
#[derive(Debug, Default, PartialEq)]
pub struct Crash {
    /// The runtime's own words, or the judge's where the runtime has none worth showing.
    pub message: Option<Message>,
    /// The line of the user's file at which the program crashed.
    pub line: Option<usize>,
    /// Whether an allocation was refused outright, so that resident memory never showed it.
    pub out_of_memory: bool,
}

/// The first number that directly follows `prefix` in `text`, such as the 7 of `main.go:7`.
pub fn number_after(text: &str, prefix: &str) -> Option<usize> {
    text.split(prefix).skip(1).find_map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

/// `text` from the start of the last line that holds `marker`.
pub fn from_last<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    let before = &text[..text.rfind(marker)?];
    let start = before.rfind('\n').map_or(0, |line_break| line_break + 1);
    Some(&text[start..])
}
