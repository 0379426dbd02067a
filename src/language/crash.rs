//! A crash as a runtime reports it, and the pieces for reading one.

use crate::messages::Message;

#[derive(Debug, Default, PartialEq)]
pub struct Crash {
    /// The runtime's own words, or ours where it has none worth showing.
    pub message: Option<Message>,
    pub line: Option<usize>,
    /// An allocation was refused outright, so resident memory never showed it.
    pub out_of_memory: bool,
}

/// The numbers that follow each `prefix` in `text`.
pub fn numbers_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = usize> + 'a {
    text.split(prefix).skip(1).filter_map(|rest| {
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

/// `text` from the start of the last line that holds `marker`.
pub fn from_last<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    let start = text[..text.rfind(marker)?]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    Some(&text[start..])
}
