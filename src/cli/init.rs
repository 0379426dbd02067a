use super::{Exit, console};
use crate::app::init::init;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::text;
use crate::report::terminal::page::{PLAIN, Page};
use crate::study::layouts::Detected;

#[derive(clap::Args)]
#[command(after_help = "judge init --source GIT_URL")]
pub struct InitCommand {
    #[arg(long, value_name = "GIT_URL")]
    source: Option<String>,
}

impl InitCommand {
    pub fn execute(self) -> Result<Exit> {
        let setup = init(self.source.as_deref(), console::locale(), &console::observe)?;
        let mut page = console::page();
        if let Some(layout) = &setup.layout {
            describe(&mut page, layout, setup.source_files);
        }
        for (path, is_new) in &setup.files {
            let path = text::path(path);
            page.prose(if *is_new { msg!(wrote, path) } else { msg!(kept, path) });
        }
        if self.source.is_none() {
            page.prose(msg!(workflow_advice));
        }
        page.gap();
        page.prose(msg!(gradable_now, count = setup.gradable));
        if setup.not_gradable > 0 {
            page.prose(msg!(not_gradable_yet, count = setup.not_gradable));
        }
        if let Some(example) = setup.left_out {
            page.prose(msg!(fit_no_pattern));
            page.line(PLAIN, format!("  {example}"));
        }
        page.prose(msg!(init_next));
        console::print(&page.finish().replace('\u{a0}', " "));
        Ok(Exit::Passed)
    }
}

fn describe(page: &mut Page, detected: &Detected, files: usize) {
    let patterns = detected.patterns.join(", ");
    if detected.members.is_empty() {
        page.prose(msg!(no_members_found, patterns));
    } else {
        page.prose(msg!(layout_found, patterns, count = files, place = detected.description));
        let members: Vec<String> =
            detected.members.iter().map(|(name, files)| format!("{name}\u{a0}({files})")).collect();
        page.wrapped(PLAIN, "  ", text::clip(&members.join(", "), 1000));
    }
    if !detected.misspellings().is_empty() {
        page.prose(msg!(similar_members));
    }
    page.gap();
}
