use std::path::PathBuf;

use super::{Exit, console};
use crate::app::init::{InitRequest, Setup, init};
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::terminal::page::{NOTABLE, PLAIN, Page};
use crate::study::layouts::Detected;
use crate::study::spellings::misspellings;
use crate::study::workflow::Pin;
use crate::text;

#[derive(clap::Args)]
#[command(after_help = "judge init --source GIT_URL")]
pub struct InitCommand {
    #[arg(long, value_name = "GIT_URL")]
    source: Option<String>,
    #[arg(long, value_name = "REV", requires = "source")]
    rev: Option<String>,
    #[arg(long, value_name = "PATH", requires = "source")]
    readme: Option<PathBuf>,
    #[arg(long, value_name = "PATTERN")]
    layout: Vec<String>,
}

impl InitCommand {
    pub fn execute(self) -> Result<Exit> {
        let revision = self.rev.as_deref().unwrap_or(env!("REVISION"));
        let request = InitRequest {
            pin: self
                .source
                .as_deref()
                .map(|source| Pin { source, revision }),
            readme: self.readme.as_deref(),
            layout: &self.layout,
            locale: console::locale(),
        };
        let setup = init(&request, &console::observe)?;
        let mut page = console::page();
        if setup.detected.is_some() || !self.layout.is_empty() {
            describe(&mut page, &setup);
        }
        for (path, is_written) in &setup.files {
            let path = text::path(path);
            page.prose(if *is_written {
                msg!(wrote, path)
            } else {
                msg!(kept, path)
            });
        }
        if self.source.is_none() {
            page.prose(msg!(workflow_advice));
        } else if setup
            .files
            .iter()
            .any(|(path, is_written)| *is_written && path.extension() == Some("yml".as_ref()))
        {
            page.prose(msg!(workflow_pinned, revision));
        }
        page.gap();
        page.prose(msg!(gradable_now, count = setup.gradable));
        if setup.not_gradable > 0 {
            page.prose(msg!(not_gradable_yet, count = setup.not_gradable));
        }
        if !setup.left_out.is_empty() {
            page.prose(msg!(fit_no_pattern, count = setup.left_out.len()));
            let spread = setup
                .left_out
                .iter()
                .step_by(setup.left_out.len().div_ceil(3));
            spread.for_each(|example| page.line(PLAIN, format!("  {example}")));
        }
        if setup.gradable > 0 || setup.not_gradable == 0 {
            page.prose(msg!(init_next));
        }
        console::print(&page.finish().replace('\u{a0}', " "));
        Ok(Exit::Passed)
    }
}

fn describe(
    page: &mut Page,
    Setup {
        detected,
        members,
        source_files: count,
        ..
    }: &Setup,
) {
    if let Some(Detected {
        description,
        patterns,
        ..
    }) = detected
    {
        let patterns = patterns.join(", ");
        page.prose(match description {
            _ if members.is_empty() => msg!(no_members_found, patterns),
            Some(place) => msg!(layout_found, patterns, count, place),
            None => msg!(layout_of_one, count),
        });
    }
    let listed: Vec<String> = members
        .iter()
        .map(|(name, files)| format!("{name}\u{a0}({files})"))
        .collect();
    page.wrapped(PLAIN, "  ", text::clip(&listed.join(", "), 1000));
    if let Some((pattern, members)) = detected.as_ref().and_then(|it| it.runner_up.as_ref()) {
        page.wrapped(
            NOTABLE,
            "",
            msg!(layout_in_doubt, members = members.join(", ")),
        );
        page.line(
            PLAIN,
            format!("  judge init --layout {}", text::shell_word(pattern)),
        );
    }
    if detected.is_some() && !misspellings(members).is_empty() {
        page.prose(msg!(similar_members));
    }
    page.gap();
}
