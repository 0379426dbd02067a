//! All printing: results on standard output, and progress, warnings and errors on standard error.
//!
//! A message is put into the reader's language here, and loses its private paths and control characters.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::Event;
use crate::messages::{Locale, Message, msg};
use crate::model::error::Error;
use crate::report::terminal::page::{BAD, NOTABLE, Page};
use crate::text;
use crate::text::private::Redactor;

/// With the bar and the counts, a task's name of this width stops short of a line's 80 columns. The `^C` of an
/// interrupt then stays on the line that is wiped.
const MAX_TASK_WIDTH: usize = 42;

static LOCALE: OnceLock<Locale> = OnceLock::new();
static REDACTOR: OnceLock<Redactor> = OnceLock::new();
/// The first error in writing to standard output.
static LOST_OUTPUT: OnceLock<Error> = OnceLock::new();
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Chooses the reader's language. Only the first call counts.
pub fn set_locale(locale: Locale) {
    _ = LOCALE.set(locale);
}

/// The reader's language, which is English until [`set_locale`] is called.
pub fn locale() -> Locale {
    LOCALE.get().copied().unwrap_or_default()
}

/// Names the workspace, whose path is kept out of all that is printed and saved.
pub fn set_workspace(root: Option<PathBuf>) {
    _ = REDACTOR.set(Redactor::new(root));
}

/// Takes private paths and credentials out of text. Every message and report passes through it.
pub fn redactor() -> &'static Redactor {
    REDACTOR.get_or_init(|| Redactor::new(None))
}

/// An empty page in the reader's language, to draw on and then [`print`].
pub fn page() -> Page {
    Page::new(locale())
}

/// Shows how a use case is going, on standard error.
pub fn observe(event: Event) {
    let mut bar = BAR.lock().unwrap_or_else(PoisonError::into_inner);
    match event {
        Event::Warning(warning) => warn(warning),
        Event::Error(cause) => error(cause.message()),
        Event::Started { task, total } => *bar = Some(progress(task, total)),
        Event::Advanced => bar.iter().for_each(|bar| bar.inc(1)),
        Event::Finished => *bar = None,
        // Only `judge run --watch` retries a case, and that command shows the outcome itself.
        Event::Retried { .. } => {}
    }
}

/// Prints a rendered page, without its colours where they are not wanted.
pub fn print(page: &str) {
    send(anstream::stdout(), |to| to.write_all(page.as_bytes()));
}

/// Prints text exactly as it is.
pub fn print_raw(contents: &str) {
    print_with(|to| to.write_all(contents.as_bytes()));
}

/// Lets `write` stream a large result to standard output.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    send(io::BufWriter::new(io::stdout()), write);
}

fn send(mut stream: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    // A closed pipe is no error, since it means that the reader has seen enough.
    if let Err(error) = write(&mut stream).and_then(|()| stream.flush())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        let name = msg!(standard_output).render(locale());
        _ = LOST_OUTPUT.set(Error::writing(Path::new(&name), error));
    }
}

/// Why some output could not be printed, if so. A command goes on after such an error, to write its other reports.
pub fn lost_output() -> Option<Error> {
    LOST_OUTPUT.get().cloned()
}

fn words(message: impl Into<Message>) -> String {
    text::safe_lines(&redactor().message(message.into()).render(locale()))
}

/// Prints a line of the command's result.
pub fn say(line: impl Into<Message>) {
    print_raw(&format!("{}\n", words(line)));
}

/// Prints a heading and a bulleted list, or nothing if there are no items.
pub fn list(heading: Message, items: &[Message]) {
    if !items.is_empty() {
        say(Message::join([&heading].into_iter().chain(items), "\n  - "));
    }
}

/// Prints a line that is no part of the result, on standard error.
pub fn note(line: impl Into<Message>) {
    _ = writeln!(io::stderr(), "{}", words(line));
}

/// Clears a terminal, and elsewhere does nothing.
pub fn clear() {
    if io::stdout().is_terminal() {
        print_raw("\x1b[2J\x1b[H");
    }
}

/// Prints "warning: …" on standard error.
pub fn warn(warning: Message) {
    complain(NOTABLE, msg!(warning_label), warning);
}

/// Prints "error: …" on standard error.
pub fn error(error: Message) {
    complain(BAD, msg!(error_label), error);
}

fn complain(style: Style, label: Message, complaint: Message) {
    let line = format!("{style}{}{style:#} {}", words(label), words(complaint));
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Shows a bar on a terminal, and one plain line elsewhere. The bar clears itself when it is dropped.
fn progress(task: Message, total: Option<usize>) -> ProgressBar {
    let task = text::safe_line(&words(task));
    if !io::stderr().is_terminal() {
        note(&task);
    }
    let template = match total {
        Some(_) => "{msg} [{bar:20}] {pos}/{len}",
        None => "{msg} {spinner} {pos}",
    };
    let style = ProgressStyle::with_template(template).expect("a constant template");
    let bar = ProgressBar::new(total.unwrap_or(0) as u64)
        .with_style(style.progress_chars("=> "))
        .with_message(text::clip(&task, MAX_TASK_WIDTH));
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}
