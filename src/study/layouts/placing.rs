//! Applies patterns to every path, and notes the name and the problem that each file then has.
//!
//! A pattern that cuts a name out of a file's name stops at the first separator, so it finds `fox`
//! in both `1000_red_fox.py` and `1000_grey_fox.py`. Such names are widened here.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use crate::study::authorship::AuthoredFile;
use crate::workspace::layout::{FilePlacement, Layout};
use crate::workspace::member_names::{MOST_SEGMENTS, is_bare, is_extension_of, may_be_a_name};
use crate::workspace::{guess_problem, without_extension};

/// The signs that join the words of a name.
const JOINERS: [char; 3] = ['_', '-', ' '];

/// A name is widened if at most one in this many of its files lacks a wider name, since so few may
/// be slips. Otherwise it is widened only to a name that an author commits under.
const FILES_PER_SLIP: usize = 10;

/// A file with the member's name that some pattern finds, and the problem that the rest of its path
/// then suggests.
pub struct PlacedFile<'a> {
    pub source: &'a AuthoredFile,
    pub member: String,
    /// A number without its site, since one member writes `BOJ_1000` where another writes `1000`,
    /// or else a title, or else the path without the name. `None` if that path tells nothing either.
    pub problem: Option<String>,
    /// What the pattern read, before the name was widened.
    pub placement: FilePlacement,
    /// Where `member` lies in the path.
    span: Range<usize>,
}

impl<'a> PlacedFile<'a> {
    fn new(source: &'a AuthoredFile, placement: FilePlacement, span: Range<usize>) -> Self {
        Self {
            source,
            member: source.path[span.clone()].into(),
            problem: problem_of(&source.path, &span),
            placement,
            span,
        }
    }

    /// Whether the problem is known by its number.
    pub fn has_number(&self) -> bool {
        self.problem
            .as_ref()
            .is_some_and(|problem| problem.parse::<u32>().is_ok())
    }

    /// Whether the problem is known only by the file's place, as in `week1/문제1/alice/Main.java`.
    pub fn has_only_a_place(&self) -> bool {
        self.problem
            .as_ref()
            .is_some_and(|problem| problem.contains('/'))
    }

    /// The names of the folders above the member's name.
    pub fn outer_folders(&self) -> impl Iterator<Item = &str> {
        self.source.path[..self.span.start].split('/').rev().skip(1)
    }
}

/// Whether a file's author commits under this name, whatever its case and separators.
pub fn is_authors_name(name: &str, file: &AuthoredFile) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|sign: char| !sign.is_alphanumeric(), "")
    };
    file.author
        .as_ref()
        .is_some_and(|author| letters(author) == letters(name))
}

/// For each source, what the layout makes of it. `None` if no pattern fits, or the one that fits
/// has no `{member}`, or finds only the file's language or a label such as `Gold`. Either is a name
/// after all if the file's author goes by it.
pub fn place_all<'a>(layout: &Layout, sources: &'a [AuthoredFile]) -> Vec<Option<PlacedFile<'a>>> {
    let mut files = Vec::new();
    for source in sources {
        let placement = layout.read(&source.path).filter(|placement| {
            let name = placement.spelling.as_deref().unwrap_or_default();
            let is_language = placement.is_whole_name && is_extension_of(name, &source.path);
            let is_possible = (may_be_a_name(name) || is_bare(name)) && !is_language;
            !name.is_empty() && (is_possible || is_authors_name(name, source))
        });
        files.push(placement.map(|placement| {
            let span = placement.span.clone();
            PlacedFile::new(source, placement, span)
        }));
    }
    for _ in 1..MOST_SEGMENTS {
        if !widen(&mut files) {
            break;
        }
    }
    files
}

/// The problem that the rest of the path names, or else the place of the file.
fn problem_of(path: &str, member: &Range<usize>) -> Option<String> {
    let guess = guess_problem(path, Some(&path[member.clone()]));
    let key = guess.as_deref().and_then(|guess| guess.rsplit(':').next());
    if let Some(key) = key.filter(|key| is_bare(key) || may_be_a_name(key)) {
        return Some(key.into());
    }
    // `문제1` is another problem each week, so only the whole path tells which is meant. Folders such
    // as `Python/` tell nothing.
    let mut folders = path[..member.start].split('/');
    let is_telling = |folder: &str| folder.contains(char::is_numeric) || may_be_a_name(folder);
    if key.is_none() && !folders.any(is_telling) {
        return None;
    }
    let rest = without_extension(path)
        .get(member.end..)
        .unwrap_or_default();
    Some(format!("{}/{}", &path[..member.start], rest.to_lowercase()))
}

/// Adds one word to each name that nearly always has a further word beside it. That word must recur
/// from problem to problem, as a title's would not, or complete an author's name. Returns whether
/// any name grew.
fn widen(files: &mut [Option<PlacedFile>]) -> bool {
    let mut counts: HashMap<String, usize> = HashMap::new();
    // By each name, and then by the word beside it, the files' positions and their wider spans.
    let mut wider: BTreeMap<String, BTreeMap<String, Vec<_>>> = BTreeMap::new();
    for (position, file) in files.iter().enumerate() {
        let Some(file) = file.as_ref().filter(|file| !file.placement.is_whole_name) else {
            continue;
        };
        *counts.entry(file.member.clone()).or_default() += 1;
        if let Some((word, span)) = with_next_word(&file.source.path, &file.span) {
            let by_word = wider.entry(file.member.clone()).or_default();
            by_word
                .entry(word.into())
                .or_default()
                .push((position, span));
        }
    }
    let mut has_grown = false;
    for (name, mut by_word) in wider {
        by_word.retain(|_, spans| is_one_name(files, spans));
        let slips = counts[&name] - by_word.values().map(Vec::len).sum::<usize>();
        // Where one of two people is plain `fox`, the wider name's author shows the other.
        let is_signed = |(position, span): &(usize, Range<usize>)| {
            let file = files[*position].as_ref();
            file.is_some_and(|file| is_authors_name(&file.source.path[span.clone()], file.source))
        };
        let is_usual = slips * FILES_PER_SLIP <= counts[&name];
        let mut groups: Vec<_> = by_word.into_values().collect();
        groups.retain(|spans| is_usual || spans.iter().any(is_signed));
        for (position, span) in groups.into_iter().flatten() {
            let file = files[position].take();
            files[position] = file.map(|file| PlacedFile::new(file.source, file.placement, span));
            has_grown = true;
        }
    }
    has_grown
}

/// Whether the text at these spans stands beside several problems, or is its author's name.
fn is_one_name(files: &[Option<PlacedFile>], spans: &[(usize, Range<usize>)]) -> bool {
    let mut problems = HashSet::new();
    for (position, span) in spans {
        let Some(PlacedFile { source, .. }) = files[*position] else {
            continue;
        };
        if is_authors_name(&source.path[span.clone()], source) {
            return true;
        }
        if spans.len() > 1 {
            problems.extend(problem_of(&source.path, span));
        }
        if problems.len() > 1 {
            return true;
        }
    }
    false
}

/// The word that is joined to the name at `span`, before it or else after it, and the span of both.
/// `None` if there is none, or it could be no part of a name.
fn with_next_word<'a>(path: &'a str, span: &Range<usize>) -> Option<(&'a str, Range<usize>)> {
    let is_separator = |sign: char| !sign.is_alphanumeric();
    let (word, wider) = if let Some(before) = path[..span.start].strip_suffix(JOINERS) {
        let word = before.rsplit(is_separator).next()?;
        (word, before.len() - word.len()..span.end)
    } else {
        let after = path[span.end..].strip_prefix(JOINERS)?;
        let word = after.split(is_separator).next()?;
        (word, span.start..span.end + 1 + word.len())
    };
    may_be_a_name(word).then_some((word, wider))
}
