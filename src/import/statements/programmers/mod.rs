//! A Programmers statement, as the BaekjoonHub extension saves it.

pub mod cells;
mod examples;
mod function;
mod page;
mod params;

use std::path::Path;

use super::{examples_file, markdown, readme};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, STATEMENT, read_program};
use crate::import::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::signature::USUAL_NAME;
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use examples::Examples;
use page::SavedPage;

/// What the site allows, in seconds.
const TIME_LIMIT: f64 = 10.0;

pub fn identify(path: &Path) -> Option<String> {
    readme::number_on(path, "programmers").map(|number| format!("programmers-{number}"))
}

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let readme = files::read_text(path, MAX_SETTINGS_BYTES)?;
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&readme).map_err(within)?;
    let examples = examples::find(&page).map_err(within)?;
    let mut draft = Draft::default();
    let solution = solution.or_else(|| {
        let found = solution_in(folder_of(path), matches!(examples, Examples::Calls(_)), languages)?;
        draft.guess(msg!(reference_beside_statement, name = found.name));
        Some(found)
    });
    let mut manifest = ManifestDraft {
        aliases: page.aliases(),
        url: Some(page.url.clone()),
        title: page.title.clone(),
        reference: solution.as_ref().map(|source| draft.add_program("reference", source)),
        limits: vec![("time", format!("{TIME_LIMIT:?}"))],
        ..ManifestDraft::default()
    };
    let cases = match examples {
        Examples::Streams(pairs) => {
            manifest.unread = page.constraints();
            pairs.into_iter().map(|(input, output)| (Input::Text(input), Value::Str(output))).collect()
        }
        Examples::Calls(columns) => {
            let mut function = function::read(&columns, solution.as_ref()).map_err(within)?;
            manifest.unread = params::bound(&page, &mut function);
            draft.guesses.extend(function.guesses());
            if let Some(Err(expectation)) = solution.map(|source| source.invocation(&function.signature)) {
                return Err(Error::input(expectation, msg!(give_solution)));
            }
            manifest.signature = Some(function.signature);
            function.cases
        }
    };
    draft.add(MANIFEST, manifest.text());
    draft.add(EXAMPLES, examples_file(&cases, manifest.signature.as_ref()));
    draft.add(STATEMENT, markdown::statement(&page.title, &page.blocks, "프로그래머스", &page.url));
    Ok(draft)
}

/// The solution that the extension saved with the statement: of several, one that declares types.
fn solution_in(folder: &Path, is_function: bool, languages: Languages) -> Option<Source> {
    let sources = entries(folder).into_iter().filter_map(|path| read_program(&path, languages).ok());
    sources
        .filter(|source| !is_function || !source.declarations(USUAL_NAME).is_empty())
        .min_by_key(|source| source.declarations(USUAL_NAME).iter().all(|declared| declared.returns.is_none()))
}

fn pattern(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a constant pattern")
}
