//! What the commands print. A closed pipe is no error: the reader has seen enough.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressStyle};

use crate::model::error::Error;
use crate::model::text;
use crate::report::terminal::page::{BAD, NOTABLE};

static LOST_OUTPUT: OnceLock<Error> = OnceLock::new();

/// Prints a rendered page, without its colours where they are not wanted.
pub fn print(page: &str) {
    send(anstream::stdout(), page);
}

pub fn print_raw(contents: &str) {
    send(io::stdout(), contents);
}

fn send(mut stream: impl Write, contents: &str) {
    match stream.write_all(contents.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = LOST_OUTPUT.set(Error::file("write to", Path::new("standard output"), error));
        }
        _ => {}
    }
}

/// Why something could not be printed, if so. The command's other work goes on meanwhile.
pub fn lost_output() -> Option<Error> {
    LOST_OUTPUT.get().cloned()
}

pub fn say(line: impl AsRef<str>) {
    print_raw(&format!("{}\n", text::safe_lines(line.as_ref())));
}

/// To standard error, which is for what is not the result.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Clears a terminal, and elsewhere does nothing.
pub fn clear() {
    if io::stdout().is_terminal() {
        print_raw("\x1b[2J\x1b[H");
    }
}

pub fn warn(warning: impl AsRef<str>) {
    let _ = writeln!(anstream::stderr(), "{NOTABLE}warning:{NOTABLE:#} {}", text::safe_lines(warning.as_ref()));
}

pub fn error(error: &impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", text::safe_lines(&error.to_string()));
}

/// A bar on a terminal, and one plain line elsewhere. It clears itself when dropped.
pub fn progress(doing: &str, total: Option<usize>) -> ProgressBar {
    let doing = text::safe_line(doing);
    if !io::stderr().is_terminal() {
        note(&doing);
    }
    // Short of the right edge, so that the `^C` of an interrupt stays on the line that is wiped.
    let template = if total.is_some() { "{msg} [{bar:20}] {pos}/{len}" } else { "{msg} {spinner} {pos}" };
    let style = ProgressStyle::with_template(template).expect("a constant template").progress_chars("=> ");
    let bar = ProgressBar::new(total.unwrap_or(0) as u64).with_style(style).with_message(text::clip(&doing, 42));
    bar.tick();
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
