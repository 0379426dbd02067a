use super::{Exit, console};
use crate::app::doctor::{Health, examine};
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::terminal::page::{BOLD, FAINT, PLAIN};
use crate::text;

#[derive(clap::Args)]
#[command(after_help = "judge doctor")]
pub struct DoctorCommand {}

impl DoctorCommand {
    pub fn execute(self) -> Result<Exit> {
        let Health {
            toolchains,
            unused,
            sandbox,
            cache,
        } = examine(&console::observe)?;
        let mut page = console::page();
        page.line(BOLD, msg!(toolchains_heading));
        toolchains.iter().for_each(|toolchain| page.item(toolchain));
        if !unused.is_empty() {
            page.wrapped(
                FAINT,
                "  ",
                msg!(unused_languages, names = unused.join(", ")),
            );
        }
        page.gap();
        page.line(BOLD, msg!(sandbox_heading));
        page.item(&sandbox);
        page.gap();
        page.line(BOLD, msg!(cache_heading));
        match cache {
            Some(path) => page.line(PLAIN, format!("  {}", text::path(path))),
            None => page.wrapped(PLAIN, "  ", msg!(cache_not_writable)),
        }
        console::print(&page.finish());
        Ok(Exit::of_check(
            sandbox.passed && toolchains.iter().all(|toolchain| toolchain.passed),
        ))
    }
}
