//! The data of a problem's page, and of the links and the entries for files that all pages share.

use std::cmp::Reverse;
use std::collections::HashMap;

use minijinja::{Value, context};

use super::{Website, page_id};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::report::badge::Badge;
use crate::report::blocks;
use crate::report::week::WeekSheet;
use crate::report::wording::{self, name};

/// A link to a member's page, for `parts.link`.
pub fn member_link(member: &str) -> Value {
    context! { id => page_id("member", member), name => name(member) }
}

/// A link to the page of a problem that has results, for `parts.link`.
pub fn problem_link(site: &Website, id: &str) -> Value {
    context! { id => page_id("problem", id), name => name(&site.standings.problems[id]) }
}

/// A link to a week's page, for `parts.link`.
pub fn week_link(site: &Website, week: &WeekSheet) -> Value {
    context! { id => page_id("week", week.name), name => site.words(&blocks::week::title(week)) }
}

/// What a list, a table or a heading shows of a file.
pub fn file_entry(site: &Website, result: &FileResult) -> Value {
    let badge = Badge::of(result);
    let usage = context! { ms => whole_ms(result), mib => result.peak_mib() };
    context! {
        id => site.file_id(result),
        path => name(&result.path),
        member => member_link(result.owner()),
        problem => problem_link(site, &result.problem),
        language => name(&result.language),
        verdict => result.verdict.code(),
        class => badge.class,
        mark => badge.mark,
        code => site.words(&badge.code),
        title => site.words(&badge.title),
        counts => site.standings.counts(result),
        usage => wording::has_run(result).then_some(usage),
        score => wording::score(result).map(|score| site.words(&score)),
        fraction => wording::fraction(result),
        why_no_code => site.why_no_code(result),
    }
}

/// The time of a file's slowest case, as the page shows it.
fn whole_ms(result: &FileResult) -> u64 {
    result.slowest_ms().ceil() as u64
}

/// The data of `problem.html`. Accepted files are listed first, from the fastest, and then the files that came closest.
pub fn problem(site: &Website, id: &str, files: &[&FileResult]) -> Value {
    let mut files = files.to_vec();
    files.sort_by_key(|result| {
        let has_failed = result.verdict != Verdict::Accepted;
        (has_failed, Reverse(result.passed), whole_ms(result))
    });
    // Only a week that sets the problem knows its address.
    let mut columns = site.week_grids.iter().flat_map(|grid| &grid.problems);
    let column = columns.find(|column| column.judged_as == Some(id));
    let attempts = site.standings.best.values().filter_map(|row| row.get(id));
    context! {
        name => name(&site.standings.problems[id]),
        key => name(id),
        url => column.and_then(|column| column.url.as_deref()),
        solved => site.standings.solvers(id),
        on_examples => attempts.filter(|best| best.passed_only_examples()).count(),
        members => site.standings.best.len(),
        sources => files.iter().find_map(|result| site.sources_id(result)),
        files => Value::from_iter(files.iter().map(|result| file_entry(site, result))),
        short_paths => short_paths(&files),
    }
}

/// Each file's name, after as many of its folders as tell it from its member's other files.
fn short_paths(files: &[&FileResult]) -> Vec<String> {
    let mut uses: HashMap<(&str, &str), usize> = HashMap::new();
    for result in files {
        for ending in endings(&result.path) {
            *uses.entry((result.owner(), ending)).or_default() += 1;
        }
    }
    let mut paths = Vec::new();
    for result in files {
        let unique = endings(&result.path).find(|ending| uses[&(result.owner(), *ending)] == 1);
        paths.push(name(unique.unwrap_or(&result.path)));
    }
    paths
}

/// For `a/b/c.py`, these are `c.py`, `b/c.py` and `a/b/c.py`.
fn endings(path: &str) -> impl Iterator<Item = &str> {
    let after_slashes = path
        .rmatch_indices('/')
        .map(|(slash, _)| &path[slash + 1..]);
    after_slashes.chain([path])
}

/// The data of `sources.html`: the code of one problem's files, which `code.js` copies into the pages that show it.
pub fn sources(site: &Website, files: &[&FileResult]) -> Value {
    let mut sources = Vec::new();
    for result in files {
        if let Some(code) = site.report.sources.get(&result.path) {
            let file = site.file_id(result);
            sources.push(context! { file, code, language => &result.language });
        }
    }
    sources.into()
}
