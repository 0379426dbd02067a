//! What BaekjoonHub writes at the top of a statement from any site.

use std::path::Path;

use regex::regex;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::site::{BAEKJOON, PROGRAMMERS, SITES, SiteProblem, links_in};
use crate::text;

/// `# [level 2] 제목 - 12345`.
pub struct Heading<'a> {
    pub title: String,
    pub number: String,
    /// The text after it.
    pub rest: &'a str,
}

impl<'a> Heading<'a> {
    pub fn of(readme: &'a str) -> Result<Self> {
        let found = regex!(r"(?m)^#\s+(?:\[[^\]]*\]\s*)?(\S.*?)\s+[-–]\s+([0-9]+)번?\s*$")
            .captures(readme)
            .ok_or_else(|| {
                Error::input(msg!(no_statement_heading), msg!(no_statement_heading_fix))
            })?;
        let title = found[1].split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self {
            title,
            number: found[2].into(),
            rest: &readme[found.get_match().end()..],
        })
    }
}

/// The problem, if the file is a statement from Baekjoon or Programmers.
pub fn identify(path: &Path) -> Option<SiteProblem> {
    if !files::meant_name(path).ends_with(".md") {
        return None;
    }
    let readme = text::composed(&files::read_text(path, MAX_SETTINGS_BYTES).ok()?);
    let Heading { number, rest, .. } = Heading::of(&readme).ok()?;
    // A story may link to another site, so the first link decides.
    let line = rest.lines().find(|line| {
        SITES.iter().any(|site| line.contains(site.domain)) || !links_in(line).is_empty()
    })?;
    let named = SITES
        .into_iter()
        .filter_map(|site| Some((line.find(site.domain)?, site)))
        .min_by_key(|(start, _)| *start);
    let site = named
        .map(|(_, site)| site)
        .or_else(|| Some(links_in(line).first()?.site))?;
    [&BAEKJOON, &PROGRAMMERS]
        .contains(&site)
        .then(|| SiteProblem::new(site, &number))
}
