//! Says which paths are submissions and whose, by `[submissions]` and `[members]` in `judge.toml`.
//!
//! A pattern is a glob that may have the placeholders `{member}` and `{problem}`. By the pattern
//! `*/{member}/**`, the file `week8/al/1260.py` is `al`'s, and `[members]` may say that `al` is
//! `alice`. A *listed* name, which is one in `[members]` or `[former_members]`, is always a
//! member's. A label such as `bfs` is otherwise no member's name, except right under
//! `submissions/`.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};
use indexmap::IndexMap;
use regex::bytes::Regex;

use super::member_names::{MOST_SEGMENTS, is_bare, may_be_a_name, names_a_problem, segments};
use super::path::without_extension;
use super::words::is_number;
use crate::messages::{Message, msg};
use crate::text;

const PLACEHOLDERS: [&str; 2] = ["member", "problem"];

/// A workspace's patterns, compiled, and the spellings of its members' names.
pub struct Layout {
    patterns: Vec<Regex>,
    excluded: GlobSet,
    /// From each spelling, as written and in lower case, to the member's name.
    members: HashMap<String, String>,
    /// The names in `not_members`, in lower case.
    not_members: HashSet<String>,
    /// The member whose files fit a pattern that has no `{member}`.
    pub owner: Option<String>,
}

/// What a pattern read from a file's path.
#[derive(Debug, Default, PartialEq)]
pub struct FilePlacement {
    /// The member's name as reports show it. `None` if the file is nobody's.
    pub member: Option<String>,
    /// The member's name as the path has it, usually in place of `{member}`. `None` if the file is
    /// nobody's, or is the owner's by a pattern with no `{member}`.
    pub spelling: Option<String>,
    /// Where the spelling lies in the path, once the path's Hangul is composed (NFC). It is empty
    /// if there is no spelling.
    pub span: Range<usize>,
    /// Whether what the pattern found for `{member}` is the whole name of a folder or of the file.
    /// This stays as it is when [`Layout::place`] changes the member.
    pub is_whole_name: bool,
    /// What the path has in place of `{problem}`.
    pub problem: Option<String>,
    /// Whether the file is called `{member}.EXT`.
    pub is_named_for_member: bool,
}

impl Layout {
    /// Compiles the settings. `members` has the other spellings of each name. An `Err` has the key
    /// of the faulty pattern, such as `paths/0`, and the fault.
    pub fn new(
        paths: &[impl AsRef<str>],
        exclude: &[String],
        members: &IndexMap<String, Vec<String>>,
    ) -> Result<Self, (String, Message)> {
        let mut patterns = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            let compiled = both_ways(path.as_ref(), capturing_regex);
            patterns.extend(compiled.map_err(|cause| (format!("paths/{index}"), cause))?);
        }
        let mut excluded = GlobSetBuilder::new();
        for (index, path) in exclude.iter().enumerate() {
            let compiled = both_ways(path, glob_with_contents);
            let globs = compiled.map_err(|cause| (format!("exclude/{index}"), cause))?;
            for glob in globs.into_iter().flatten() {
                excluded.add(glob);
            }
        }
        let excluded = excluded.build();
        let mut by_spelling = HashMap::new();
        for (name, others) in members {
            for spelling in others.iter().chain([name]) {
                by_spelling.insert(text::composed(spelling), name.clone());
                // The exact spelling comes first, since `Kim` and `kim` may be two members.
                let lowered = by_spelling.entry(in_lower_case(spelling));
                lowered.or_insert_with(|| name.clone());
            }
        }
        Ok(Self {
            patterns,
            excluded: excluded.map_err(|error| ("exclude".into(), error.to_string().into()))?,
            members: by_spelling,
            not_members: HashSet::new(),
            owner: None,
        })
    }

    /// Adds to `not_members`, which makes these names nobody's unless they are also listed as a
    /// member's.
    pub fn refuse(&mut self, names: &[String]) {
        self.not_members
            .extend(names.iter().map(|name| in_lower_case(name)));
    }

    /// The same patterns and owner, with no name listed or refused.
    pub fn without_names(&self) -> Self {
        Self {
            patterns: self.patterns.clone(),
            excluded: self.excluded.clone(),
            members: HashMap::new(),
            not_members: HashSet::new(),
            owner: self.owner.clone(),
        }
    }

    /// Whether `exclude` has this path in the workspace, or a folder above it.
    pub fn excludes(&self, path: &str) -> bool {
        self.excluded.is_match(text::composed(path))
    }

    /// Reads a path in the workspace, and gives the file its member, whatever `exclude` says.
    /// `None` if no pattern fits. If the pattern finds a label or a name in `not_members`, as `bfs`
    /// in `1260_alice_bfs.py`, the file goes to the only listed member whom its path names, or else
    /// to nobody.
    pub fn place(&self, path: &str) -> Option<FilePlacement> {
        let path = text::composed(path);
        let mut placement = self.read(&path)?;
        let Some(name) = &placement.spelling else {
            return Some(placement);
        };
        if self.lists(name) || self.may_own_files(name, &placement, &path) {
            return Some(placement);
        }
        let span = self.only_listed_name_in(&path);
        placement.spelling = span.clone().map(|span| path[span].to_owned());
        placement.member = placement
            .spelling
            .as_ref()
            .map(|name| self.member_called(name));
        placement.span = span.unwrap_or_default();
        placement.is_named_for_member = false;
        Some(placement)
    }

    /// Reads a path, whose Hangul is composed already, by the first pattern that fits it, whatever
    /// name that finds. A pattern that would make a member of `2024` or `alumni` yields to a later
    /// one that finds a likelier name. `None` if no pattern fits.
    pub fn read(&self, path: &str) -> Option<FilePlacement> {
        let mut first = None;
        for pattern in &self.patterns {
            let Some(placement) = self.read_by(pattern, path) else {
                continue;
            };
            let is_likely =
                |name: &String| self.lists(name) || (may_be_a_name(name) && !self.refuses(name));
            if self.patterns.len() == 1 || placement.spelling.as_ref().is_none_or(is_likely) {
                return Some(placement);
            }
            first.get_or_insert(placement);
        }
        first
    }

    /// `None` if the pattern does not fit, or cuts a problem's number or site out as the member's
    /// name.
    fn read_by(&self, pattern: &Regex, path: &str) -> Option<FilePlacement> {
        let captures = pattern.captures(path.as_bytes())?;
        // A stray space, as in `P17679_alice .py`, must not make a second member.
        let captured = |placeholder: &str| {
            let found = captures.name(placeholder)?;
            // A glob matches bytes, so `?{member}` may cut a character in two.
            let start = path.floor_char_boundary(found.start());
            let text = &path[start..path.floor_char_boundary(found.end())];
            let start = start + text.len() - text.trim_start().len();
            Some(start..start + text.trim().len())
        };
        let mut placement = FilePlacement {
            problem: captured("problem").map(|span| path[span].to_owned()),
            ..FilePlacement::default()
        };
        let Some(mut span) = captured("member") else {
            placement.member = self.owner.as_ref().map(|name| self.member_called(name));
            return Some(placement);
        };
        // Notepad saves `1000_alice.java.txt`, where `.java` is no part of the name.
        if &path[span.end..] == ".txt" {
            span.end = span.start + without_extension(&path[span.clone()]).len();
        }
        let stem = Path::new(
            path.strip_suffix(".txt")
                .filter(|inner| inner.len() > span.end)
                .unwrap_or(path),
        )
        .file_stem()
        .and_then(|stem| stem.to_str());
        let is_stem = |name: &str| stem.is_some_and(|stem| stem.trim() == name);
        let is_folder = |span: &Range<usize>| {
            let before = path[..span.start].trim_end();
            (before.is_empty() || before.ends_with('/'))
                && path[span.end..].trim_start().starts_with('/')
        };
        let is_whole = |span: &Range<usize>| is_stem(&path[span.clone()]) || is_folder(span);
        if !is_whole(&span) {
            span = self.widened(path, span);
        }
        let name = &path[span.clone()];
        // `{member}_*` must not make a member of `P17679` in `P17679_bob.py`.
        if !is_whole(&span) && !self.lists(name) && names_a_problem(name) {
            return None;
        }
        Some(FilePlacement {
            member: Some(self.member_called(name)),
            spelling: Some(name.into()),
            is_whole_name: is_whole(&span),
            is_named_for_member: is_stem(name),
            span,
            ..placement
        })
    }

    /// Whether a name that is not listed is taken for a member's, which one in `not_members` never
    /// is. A letter or initials may be a handle, and so may a student's number if it names a whole
    /// folder or file. `submissions/` holds nothing but members.
    fn may_own_files(&self, name: &str, placement: &FilePlacement, path: &str) -> bool {
        if self.refuses(name) {
            return false;
        }
        let may_be_a_handle = is_bare(name) && (placement.is_whole_name || !is_number(name));
        &path[..placement.span.start] == "submissions/" || may_be_a_handle || may_be_a_name(name)
    }

    /// The longest listed name around `span`, or else `span`. `*_{member}.*` finds only `fox` in
    /// `1000_red_fox.py`.
    fn widened(&self, path: &str, span: Range<usize>) -> Range<usize> {
        let mut around = self.listed_names_in(path);
        around.retain(|wider| wider.start <= span.start && span.end <= wider.end);
        around.into_iter().max_by_key(Range::len).unwrap_or(span)
    }

    /// Where the path names a listed member, if it names exactly one.
    fn only_listed_name_in(&self, path: &str) -> Option<Range<usize>> {
        let names = self.listed_names_in(path);
        let longest = names.iter().max_by_key(|span| span.len())?;
        let member = self.member_called(&path[longest.clone()]);
        let agrees = |span: &Range<usize>| {
            let is_within = longest.start <= span.start && span.end <= longest.end;
            is_within || self.member_called(&path[span.clone()]) == member
        };
        names.iter().all(agrees).then(|| longest.clone())
    }

    /// Where the path has a listed spelling between separators, apart from its extension.
    fn listed_names_in(&self, path: &str) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        if self.members.is_empty() {
            return found;
        }
        let segments = segments(without_extension(path));
        for (position, first) in segments.iter().enumerate() {
            for last in segments[position..].iter().take(MOST_SEGMENTS) {
                if self.lists(&path[first.start..last.end]) {
                    found.push(first.start..last.end);
                }
            }
        }
        found
    }

    /// The name under which the settings list a spelling, or else the spelling itself.
    pub fn member_called(&self, spelling: &str) -> String {
        let spelling = text::composed(spelling);
        let exact = self.members.get(&spelling);
        let listed = exact.or_else(|| self.members.get(&spelling.to_lowercase()));
        listed.cloned().unwrap_or(spelling)
    }

    /// Whether `[members]` or `[former_members]` has this spelling, in any case.
    pub fn lists(&self, spelling: &str) -> bool {
        self.members.contains_key(&in_lower_case(spelling))
    }

    fn refuses(&self, spelling: &str) -> bool {
        self.not_members.contains(&in_lower_case(spelling))
    }
}

fn in_lower_case(name: &str) -> String {
    text::composed(name).to_lowercase()
}

/// A backslash may be an escape, as in `\[1차\]`, or Windows' separator. So a pattern that has one
/// is compiled both ways, and is faulty only if neither way works.
fn both_ways<T>(pattern: &str, compile: fn(&str) -> Result<T, Message>) -> Result<Vec<T>, Message> {
    let as_written = compile(pattern);
    if pattern.contains('\\')
        && let Ok(for_windows) = compile(&pattern.replace('\\', "/"))
    {
        return Ok(as_written.into_iter().chain([for_windows]).collect());
    }
    Ok(vec![as_written?])
}

/// A pattern starts at the workspace's root, with or without a `/` or `./` to say so.
fn glob(pattern: &str) -> Result<Glob, Message> {
    let pattern = text::composed(pattern.trim_start_matches("./").trim_start_matches('/'));
    let glob = GlobBuilder::new(&pattern).literal_separator(true).build();
    glob.map_err(|error| msg!(bad_pattern, error))
}

/// The globs for a path and, in case the path is a folder's, for everything in it.
fn glob_with_contents(pattern: &str) -> Result<[Glob; 2], Message> {
    let contents = format!("{}/**", pattern.trim_end_matches('/'));
    Ok([glob(pattern)?, glob(&contents)?])
}

/// A regex for the pattern, with a named group for each placeholder. globset cannot capture, so a
/// placeholder passes through globset as a plain word, which is then replaced in globset's regex.
fn capturing_regex(pattern: &str) -> Result<Regex, Message> {
    for rest in pattern.split('{').skip(1) {
        // Braces with a comma, as in `*.{py,java}`, are the glob's own.
        if let Some((name, _)) = rest.split_once('}')
            && !name.contains(',')
            && !PLACEHOLDERS.contains(&name)
        {
            return Err(msg!(unknown_placeholder, name = format!("{{{name}}}")));
        }
    }
    let plain_word = |name: &str| format!("JUDGE{name}PLACEHOLDER");
    let mut pattern = pattern.to_owned();
    for name in PLACEHOLDERS {
        pattern = pattern.replace(&format!("{{{name}}}"), &plain_word(name));
    }
    let mut regex = glob(&pattern)?.regex().to_owned();
    for name in PLACEHOLDERS {
        let word = plain_word(name);
        // A group takes as little as it can, yet `{member}.*` must read `a.b.rs` as `a.b`.
        regex = regex.replace(&format!(r"{word}\.[^/]*$"), &format!(r"{word}\.[^/.]*$"));
        regex = regex.replacen(&word, &format!("(?P<{name}>[^/]+?)"), 1);
        regex = regex.replace(&word, "[^/]+");
    }
    Regex::new(&regex).map_err(|error| error.to_string().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn member(pattern: &str, path: &str) -> Option<String> {
        let members = IndexMap::from([("alice".into(), vec!["앨리스".into(), "AL".into()])]);
        Layout::new(&[pattern], &[], &members)
            .unwrap()
            .place(path)?
            .member
    }

    #[test]
    fn the_member_may_be_any_part_of_the_path() {
        for (pattern, path, name) in [
            ("{member}/**", "a.b/7week/p17679.py", "a.b"),
            ("*/{member}/**", "week8/al/BJ1234_title.java", "alice"),
            ("**/{member}_*", "site/range/JY_17679_2.java", "JY"),
            (
                "**/*_{member}.*",
                "week7/p17679_java_\u{110b}\u{1162}\u{11af}리스.java",
                "alice",
            ),
            ("submissions/{member}.*", "submissions/a.b.rs", "a.b"),
        ] {
            assert_eq!(member(pattern, path).as_deref(), Some(name), "{pattern}");
        }
        assert_eq!(member("submissions/{member}.*", "submissions/a/b.rs"), None);
    }

    #[test]
    fn a_file_that_is_named_for_a_topic_is_not_named_for_its_member() {
        let members = IndexMap::from([("alice".into(), Vec::new())]);
        let layout = Layout::new(&["**/{member}.*"], &[], &members).unwrap();
        let is_named = |path| layout.place(path).unwrap().is_named_for_member;
        assert!(is_named("week1/alice.py"));
        assert!(!is_named("alice/bfs.py"));
    }

    #[test]
    fn a_label_or_a_refused_name_yields_to_the_listed_member_in_the_path() {
        let members = ["alice", "fox", "red_fox", "ruby", "Kim", "kim"];
        let members = members.map(|name| (name.into(), Vec::new())).into();
        let mut layout = Layout::new(&["**/*_{member}.*"], &[], &members).unwrap();
        layout.refuse(&["Candy".into()]);
        for (path, name) in [
            ("1260_alice_bfs.py", Some("alice")),
            ("alice/3085_candy.py", Some("alice")),
            ("alice/1260_dave.py", Some("dave")),
            ("1260_red_fox.py", Some("red_fox")),
            ("1260_red_fox_2.py", Some("red_fox")),
            ("1260_fox.py", Some("fox")),
            ("1260_dave.java.txt", Some("dave")),
            ("1260_ruby.py", Some("ruby")),
            ("1260_Kim.py", Some("Kim")),
            ("1260_kim.py", Some("kim")),
            ("1260_bfs.py", None),
            ("3085_candy.py", None),
            ("fox/1260_alice_java.py", None),
        ] {
            assert_eq!(
                layout.place(path).unwrap().member.as_deref(),
                name,
                "{path}"
            );
        }
        assert_eq!(member("{member}/**", "Python/1260.py"), None);
    }

    #[test]
    fn a_problems_number_is_no_member_and_a_students_may_be() {
        assert_eq!(member("**/{member}_*", "dp/P17679_bob.py"), None);
        assert_eq!(
            member("{member}/**", "10203/P17679.py").as_deref(),
            Some("10203")
        );
    }
}
