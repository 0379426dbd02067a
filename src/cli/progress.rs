//! Shows what a long task is doing and how much of it is left, on standard error.
//!
//! A terminal gets a bar that clears itself. A log, such as CI's, gets a line when the task starts,
//! and another now and then.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::messages::{Locale, msg};
use crate::text;

/// With the bar and the counts, a task's name of this width stops short of a line's 80 columns. The `^C` of an
/// interrupt then stays on the line that is wiped.
const MAX_TASK_WIDTH: usize = 40;

/// Lines this far apart show that a task is alive, and do not fill a log.
const BETWEEN_LINES: Duration = Duration::from_secs(10);

/// One step, such as the import of a problem, may take half a minute, so the spinner turns by the clock.
const BETWEEN_TICKS: Duration = Duration::from_millis(200);

/// The display of one task, which ends when this is dropped.
pub struct TaskDisplay {
    task: String,
    locale: Locale,
    /// The bar is hidden unless standard error is a terminal, and counts the steps all the same.
    bar: ProgressBar,
    last_line: Instant,
}

impl TaskDisplay {
    /// `task` is one line that is safe to print. `total` is the number of steps, if known.
    pub fn start(task: String, total: Option<usize>, locale: Locale) -> Self {
        log_line(&task);
        let template = match total {
            Some(_) => "{spinner} {prefix} [{bar:20}] {pos}/{len} {wide_msg}  ",
            None => "{spinner} {prefix} {pos}",
        };
        let style = ProgressStyle::with_template(template).expect("a constant template");
        let bar = ProgressBar::new(total.unwrap_or(0) as u64)
            .with_style(style.progress_chars("=> "))
            .with_prefix(text::clip(&task, MAX_TASK_WIDTH))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        if !bar.is_hidden() {
            bar.enable_steady_tick(BETWEEN_TICKS);
        }
        Self {
            task,
            locale,
            bar,
            last_line: Instant::now(),
        }
    }

    /// Names the step that has just begun, on a terminal.
    pub fn show(&self, step: String) {
        self.bar.set_message(step);
    }

    /// Counts one step as done.
    pub fn advance(&mut self) {
        self.bar.inc(1);
        let total = self.bar.length().unwrap_or(0);
        let left = total.saturating_sub(self.bar.position());
        if left > 0 && self.last_line.elapsed() >= BETWEEN_LINES {
            self.last_line = Instant::now();
            log_line(&msg!(steps_left, task = self.task, left, total).render(self.locale));
        }
    }

    /// Takes the bar away while `print` writes lines of its own.
    pub fn make_room(&self, print: &dyn Fn()) {
        self.bar.suspend(print);
    }
}

fn log_line(line: &str) {
    if !io::stderr().is_terminal() {
        _ = writeln!(io::stderr(), "{line}");
    }
}
