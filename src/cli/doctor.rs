//! `judge doctor`: checks that the toolchains, the sandbox and the cache work on this machine.

use super::{Exit, console};
use crate::app::doctor::examine;
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::terminal::page::{BOLD, FAINT, PLAIN};
use crate::text;

/// The arguments of `judge doctor`, which takes none.
#[derive(clap::Args)]
#[command(after_help = "judge doctor")]
pub struct DoctorCommand {}

impl DoctorCommand {
    /// Fails if the sandbox or a needed toolchain does not work. A missing cache only costs time.
    pub fn execute(self) -> Result<Exit> {
        let health = examine(&console::observe)?;
        let mut page = console::page();
        let mut all_work = health.sandbox.passed;
        page.line(BOLD, msg!(toolchains_heading));
        for toolchain in &health.toolchains {
            page.item(toolchain);
            all_work &= toolchain.passed;
        }
        if !health.unused.is_empty() {
            let names = health.unused.join(", ");
            page.wrapped(FAINT, "  ", msg!(unused_languages, names));
        }
        page.gap();
        page.line(BOLD, msg!(sandbox_heading));
        page.item(&health.sandbox);
        page.gap();
        page.line(BOLD, msg!(cache_heading));
        match health.cache {
            Some(path) => page.indented(PLAIN, [text::path(path)]),
            None => page.wrapped(PLAIN, "  ", msg!(cache_not_writable)),
        }
        console::print(&page.finish());
        Ok(Exit::of_check(all_work))
    }
}
