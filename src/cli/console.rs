//! What the commands print. A closed pipe is no error: the reader has seen enough.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

use crate::app::Event;
use crate::messages::{Locale, Message, msg};
use crate::model::error::Error;
use crate::report::terminal::page::{BAD, NOTABLE, Page};
use crate::text;
use crate::text::private::Redactor;

static LOCALE: OnceLock<Locale> = OnceLock::new();
static REDACTOR: OnceLock<Redactor> = OnceLock::new();
static LOST_OUTPUT: OnceLock<Error> = OnceLock::new();
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn set_locale(locale: Locale) {
    _ = LOCALE.set(locale);
}

pub fn locale() -> Locale {
    LOCALE.get().copied().unwrap_or_default()
}

/// Names the workspace, whose path is kept out of all that is printed and saved.
pub fn set_workspace(root: Option<PathBuf>) {
    _ = REDACTOR.set(Redactor::new(root));
}

/// What every message and report passes through.
pub fn redactor() -> &'static Redactor {
    REDACTOR.get_or_init(|| Redactor::new(None))
}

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
        Event::Retried { .. } => {}
    }
}

/// Prints a rendered page, without its colours where they are not wanted.
pub fn print(page: &str) {
    send(anstream::stdout(), |to| to.write_all(page.as_bytes()));
}

pub fn print_raw(contents: &str) {
    print_with(|to| to.write_all(contents.as_bytes()));
}

pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    send(io::BufWriter::new(io::stdout()), write);
}

fn send(mut stream: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    match write(&mut stream).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = LOST_OUTPUT.set(Error::writing(
                Path::new(&msg!(standard_output).render(locale())),
                error,
            ));
        }
        _ => {}
    }
}

/// Why something could not be printed, if so. The command's other work goes on meanwhile.
pub fn lost_output() -> Option<Error> {
    LOST_OUTPUT.get().cloned()
}

fn words(message: impl Into<Message>) -> String {
    text::safe_lines(&redactor().message(message.into()).render(locale()))
}

pub fn say(line: impl Into<Message>) {
    print_raw(&format!("{}\n", words(line)));
}

/// Nothing, if there are no items.
pub fn list(heading: Message, items: &[Message]) {
    if !items.is_empty() {
        say(Message::join([&heading].into_iter().chain(items), "\n  - "));
    }
}

/// To standard error, which is for what is not the result.
pub fn note(line: impl Into<Message>) {
    let _ = writeln!(io::stderr(), "{}", words(line));
}

/// Clears a terminal, and elsewhere does nothing.
pub fn clear() {
    if io::stdout().is_terminal() {
        print_raw("\x1b[2J\x1b[H");
    }
}

pub fn warn(warning: Message) {
    let _ = writeln!(
        anstream::stderr(),
        "{NOTABLE}{}{NOTABLE:#} {}",
        words(msg!(warning_label)),
        words(warning)
    );
}

pub fn error(error: Message) {
    let _ = writeln!(
        anstream::stderr(),
        "{BAD}{}{BAD:#} {}",
        words(msg!(error_label)),
        words(error)
    );
}

/// A bar on a terminal, and one plain line elsewhere. It clears itself when dropped.
fn progress(task: Message, total: Option<usize>) -> ProgressBar {
    let doing = text::safe_line(&redactor().message(task).render(locale()));
    if !io::stderr().is_terminal() {
        note(&doing);
    }
    // Short of the right edge, so that the `^C` of an interrupt stays on the line that is wiped.
    let template = if total.is_some() {
        "{msg} [{bar:20}] {pos}/{len}"
    } else {
        "{msg} {spinner} {pos}"
    };
    let style = ProgressStyle::with_template(template)
        .expect("a constant template")
        .progress_chars("=> ");
    let bar = ProgressBar::new(total.unwrap_or(0) as u64)
        .with_style(style)
        .with_message(text::clip(&doing, 42));
    bar.tick();
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
