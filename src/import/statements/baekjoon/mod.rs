//! A Baekjoon statement, as the BaekjoonHub extension saves it.

mod answers;
mod contents;
mod format;
mod input;
mod page;
mod samples;

use std::path::Path;

use super::{markdown, stdio};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, read_program};
use crate::import::limits;
use crate::import::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::problem::MANIFEST;
use crate::text;
use page::SavedPage;

/// The extension saves no limits. Few problems allow more than these, in seconds and MiB.
const TIME_LIMIT: f64 = 5.0;
const MEMORY_LIMIT: u64 = 1024;

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&files::read_text(path, MAX_SETTINGS_BYTES)?).map_err(within)?;
    if page.is_interactive() {
        return Err(Error::input(
            msg!(interactive_problem, name = page.title),
            msg!(stdio_problem_fix),
        ));
    }
    let mut draft = Draft::default();
    let samples = samples::find(&page, folder_of(path), &mut draft)?;
    stdio::add_samples(&mut draft, &samples);
    let beside = entries(folder_of(path))
        .iter()
        .filter_map(|path| read_program(path, languages).ok())
        .collect();
    let reference = draft.add_reference(solution.as_ref(), beside, |name| {
        msg!(reference_beside_statement, name)
    });
    draft.guess(msg!(
        limits_not_saved,
        time = TIME_LIMIT,
        memory = MEMORY_LIMIT
    ));
    let (input, unread) = input::read(&page, &samples).unzip();
    if input.is_none() {
        draft.guess(msg!(format_not_read));
    }
    let manifest = ManifestDraft {
        input,
        unread: unread.unwrap_or_default(),
        title: page.title.clone(),
        aliases: vec![page.problem.alias()],
        url: page.problem.url(),
        reference,
        limits: limits::keys(Some(page.problem.site), TIME_LIMIT, MEMORY_LIMIT),
        checker: answers::checker(&page, &mut draft).map_err(within)?,
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    draft.add_statement(&markdown::statement(
        &page.title,
        &page.statement(),
        &page.problem,
    ));
    Ok(draft)
}
