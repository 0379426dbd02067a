//! A Baekjoon statement, as the BaekjoonHub extension saves it.

mod answers;
mod contents;
mod format;
mod input;
mod page;
mod samples;

use std::path::Path;

use super::{markdown, readme, stdio};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, STATEMENT, read_program};
use crate::import::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::text;
use crate::problem::MANIFEST;
use page::SavedPage;

/// The extension saves no limits. Few problems allow more than these, in seconds and MiB.
const TIME_LIMIT: f64 = 5.0;
const MEMORY_LIMIT: u64 = 1024;

pub fn identify(path: &Path) -> Option<String> {
    readme::number_on(path, "baekjoon").map(|number| format!("baekjoon-{number}"))
}

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&files::read_text(path, MAX_SETTINGS_BYTES)?).map_err(within)?;
    if page.is_interactive() {
        return Err(Error::input(msg!(interactive_problem, name = page.title), msg!(stdio_problem_fix)));
    }
    let mut draft = Draft::default();
    let samples = samples::find(&page, folder_of(path), &mut draft)?;
    stdio::add_samples(&mut draft, &samples);
    let solution = solution.or_else(|| {
        let found = entries(folder_of(path)).into_iter().find_map(|path| read_program(&path, languages).ok())?;
        draft.guess(msg!(reference_beside_statement, name = found.name));
        Some(found)
    });
    draft.guess(msg!(limits_not_saved, time = TIME_LIMIT, memory = MEMORY_LIMIT));
    let (input, unread) = input::read(&page, &samples).unzip();
    if input.is_none() {
        draft.guess(msg!(format_not_read));
    }
    let manifest = ManifestDraft {
        input,
        unread: unread.unwrap_or_default(),
        title: page.title.clone(),
        aliases: vec![format!("baekjoon:{}", page.number)],
        url: Some(page.url()),
        reference: solution.map(|source| draft.add_program("reference", &source)),
        limits: stdio::limits(&mut draft, TIME_LIMIT, MEMORY_LIMIT),
        checker: answers::checker(&page, &mut draft).map_err(within)?,
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    draft.add(STATEMENT, markdown::statement(&page.title, &page.statement(), "백준", &page.url()));
    Ok(draft)
}
