//! `judge init`: works out how a group's repository is laid out, and writes its settings and workflows.

use std::path::PathBuf;

use super::{Exit, console};
use crate::app::init::{InitRequest, Setup, init};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::report::terminal::page::{NOTABLE, PLAIN, Page};
use crate::study::workflow::Pin;
use crate::text;

/// A few paths are enough to show what kind of file the layout leaves out.
const LEFT_OUT_EXAMPLES: usize = 3;
/// The list of members is cut at about a dozen lines, since a wrong layout can find hundreds of names.
const MAX_MEMBERS_WIDTH: usize = 1000;
/// Keeps a member's name and count of files on one line while the page is wrapped. It is printed as a plain space.
const NO_BREAK_SPACE: char = '\u{a0}';

/// The arguments of `judge init`.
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
    /// Sets the repository up, and says what was found, what was written and what to do next.
    pub fn execute(self) -> Result<Exit> {
        let revision = self.rev.as_deref().unwrap_or(env!("REVISION"));
        let source = self.source.as_deref();
        let request = InitRequest {
            pin: source.map(|source| Pin { source, revision }),
            readme: self.readme.as_deref(),
            layout: &self.layout,
            locale: console::locale(),
        };
        let setup = init(&request, &console::observe)?;
        let mut page = console::page();
        if setup.detected.is_some() || !self.layout.is_empty() {
            draw_layout(&mut page, &setup);
        }
        let mut wrote_a_workflow = false;
        for (path, is_written) in &setup.files {
            if *is_written {
                page.prose(msg!(wrote, path = text::path(path)));
                wrote_a_workflow |= path.extension() == Some("yml".as_ref());
            } else {
                page.prose(msg!(kept, path = text::path(path)));
            }
        }
        if source.is_none() {
            page.prose(msg!(workflow_advice));
        } else if wrote_a_workflow {
            page.prose(msg!(workflow_pinned, revision));
        }
        page.gap();
        draw_coverage(&mut page, &setup);
        console::print(&page.finish().replace(NO_BREAK_SPACE, " "));
        Ok(Exit::Passed)
    }
}

/// Draws the layout and the members that were found, and any doubt about them.
fn draw_layout(page: &mut Page, setup: &Setup) {
    if let Some(detected) = &setup.detected {
        let patterns = detected.patterns.join(", ");
        let count = setup.source_files;
        page.prose(match &detected.description {
            _ if setup.members.is_empty() => msg!(no_members_found, patterns),
            Some(place) => msg!(layout_found, patterns, count, place),
            None => msg!(layout_of_one, count),
        });
    } else if !setup.members.is_empty() {
        page.prose(msg!(members_by_given_layout));
    }
    draw_members(page, setup);
    if let Some(detected) = &setup.detected
        && let Some((pattern, members)) = &detected.runner_up
    {
        let members = members.join(", ");
        page.wrapped(NOTABLE, "", msg!(layout_in_doubt, members));
        let pattern = text::shell_word(pattern);
        page.line(PLAIN, format!("  judge init --layout {pattern}"));
    }
    page.gap();
}

/// Draws the members with their counts of files, and what the organiser should check in the roster.
fn draw_members(page: &mut Page, setup: &Setup) {
    let mut members = Vec::new();
    let mut former_members = Vec::new();
    for (name, files) in &setup.members {
        let entry = format!("{name}{NO_BREAK_SPACE}({files})");
        match &setup.roster {
            Some(roster) if roster.former_members.contains_key(name) => former_members.push(entry),
            _ => members.push(entry),
        }
    }
    draw_names(page, &members);
    if !former_members.is_empty() {
        page.prose(msg!(former_members_found));
        draw_names(page, &former_members);
    }
    if !setup.without_files.is_empty() {
        page.wrapped(NOTABLE, "", msg!(members_without_files));
        draw_names(page, &setup.without_files);
    }
    let Some(roster) = &setup.roster else {
        return;
    };
    if !roster.not_members.is_empty() {
        page.prose(msg!(not_members_found));
        draw_names(page, &roster.not_members);
    }
    if !roster.lookalikes.is_empty() {
        page.prose(msg!(similar_members));
    }
    if !roster.members.is_empty() {
        page.prose(msg!(check_roster));
    }
}

fn draw_names(page: &mut Page, names: &[String]) {
    page.wrapped(
        PLAIN,
        "  ",
        text::clip(&names.join(", "), MAX_MEMBERS_WIDTH),
    );
}

/// Draws how many files can be graded, and how many cannot.
fn draw_coverage(page: &mut Page, setup: &Setup) {
    page.prose(msg!(gradable_now, count = setup.gradable));
    if setup.not_gradable > 0 {
        page.prose(msg!(not_gradable_yet, count = setup.not_gradable));
    }
    let count = setup.left_out.len();
    draw_examples(page, msg!(fit_no_pattern, count), &setup.left_out);
    let count = setup.unowned.len();
    draw_examples(page, msg!(have_no_member, count), &setup.unowned);
    if setup.gradable > 0 || setup.not_gradable == 0 {
        page.prose(msg!(init_next));
    }
}

/// Draws a heading and a few of the paths, if there are any.
fn draw_examples(page: &mut Page, heading: Message, paths: &[String]) {
    if paths.is_empty() {
        return;
    }
    page.prose(heading);
    // The examples are spread over the list, so that they come from different folders.
    let step = paths.len().div_ceil(LEFT_OUT_EXAMPLES);
    page.indented(PLAIN, paths.iter().step_by(step));
}
