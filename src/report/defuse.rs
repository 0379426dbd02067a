//! Keeps a CI runner from obeying anything in a report.
//!
//! GitHub Actions takes a log line that starts with `::`, or that holds `##[`, for a command, and reports quote what
//! submissions print. The text report is printed between `stop-commands` markers. Markers would corrupt the other
//! formats, so there one character of each command is escaped: in XML, `::error::` becomes `&#58;:error::`.

use std::io::{self, Write};

/// How a format escapes a character.
#[derive(Clone, Copy)]
pub enum Escape {
    /// `\u003a`.
    Json,
    /// `&#58;`, for HTML and XML.
    Entity,
    /// `\:`, for Markdown.
    Backslash,
}

impl Escape {
    fn spell(self, character: char) -> String {
        match self {
            Self::Json => format!("\\u{:04x}", u32::from(character)),
            Self::Entity => format!("&#{};", u32::from(character)),
            Self::Backslash => format!("\\{character}"),
        }
    }
}

/// The document with everything escaped that a runner would take for a command.
pub fn defused(document: &str, escape: Escape) -> String {
    let colon = escape.spell(':');
    let hashes_and_bracket = format!("##{}", escape.spell('['));
    let mut safe = String::new();
    for line in document.split_inclusive('\n') {
        let mut line = line.replace("##[", &hashes_and_bracket);
        if line.trim_start().starts_with("::") {
            line = line.replacen(':', &colon, 1);
        }
        safe += &line;
    }
    safe
}

/// A writer that passes text on [`defused`]. It holds text back until a write ends with a line break.
pub struct DefusingWriter<'a> {
    to: &'a mut dyn Write,
    escape: Escape,
    pending: Vec<u8>,
}

impl<'a> DefusingWriter<'a> {
    /// Wraps `to`. The last write must end with a line break, or its line is lost.
    pub fn new(to: &'a mut dyn Write, escape: Escape) -> Self {
        Self {
            to,
            escape,
            pending: Vec::new(),
        }
    }
}

impl Write for DefusingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend(bytes);
        if self.pending.ends_with(b"\n") {
            let lines = defused(&String::from_utf8_lossy(&self.pending), self.escape);
            self.to.write_all(lines.as_bytes())?;
            self.pending.clear();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.to.flush()
    }
}
