//! Keeps a CI runner from obeying anything in a report.

use std::io::{self, Write};

/// How a format spells a character in another way.
#[derive(Clone, Copy)]
pub enum Escape {
    Json,
    Entity,
    Backslash,
}

/// Respells what a runner takes for a command: `::` at the start of a line, and the older `##[` anywhere.
/// A report on standard output has no room for `stop-commands`, and a saved one may be printed later.
pub fn defused(document: &str, escape: Escape) -> String {
    let spelt = |c: char| match escape {
        Escape::Json => format!("\\u{:04x}", u32::from(c)),
        Escape::Entity => format!("&#{};", u32::from(c)),
        Escape::Backslash => format!("\\{c}"),
    };
    let (colon, bracket) = (spelt(':'), format!("##{}", spelt('[')));
    let line = |line: &str| match line.replace("##[", &bracket) {
        line if line.trim_start().starts_with("::") => line.replacen(':', &colon, 1),
        line => line,
    };
    document.split_inclusive('\n').map(line).collect()
}

/// Passes on each line that is written to it, [`defused`].
pub struct Defusing<'a> {
    to: &'a mut dyn Write,
    escape: Escape,
    line: Vec<u8>,
}

impl<'a> Defusing<'a> {
    pub fn new(to: &'a mut dyn Write, escape: Escape) -> Self {
        Self {
            to,
            escape,
            line: Vec::new(),
        }
    }
}

impl Write for Defusing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.line.extend(bytes);
        if self.line.ends_with(b"\n") {
            self.to
                .write_all(defused(&String::from_utf8_lossy(&self.line), self.escape).as_bytes())?;
            self.line.clear();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.to.flush()
    }
}
