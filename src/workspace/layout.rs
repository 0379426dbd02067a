//! Says which paths are submissions and whose, by `[submissions]` and `[members]` in `judge.toml`.
//!
//! A pattern is a glob that may have the placeholders `{member}` and `{problem}`. By the pattern
//! `*/{member}/**`, the file `week8/al/1260.py` is `al`'s, and `[members]` may say that `al` is `alice`.

use std::collections::HashMap;
use std::path::Path;

use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};
use indexmap::IndexMap;
use regex::bytes::Regex;

use super::words::{is_common_word, is_long_number, words};
use crate::messages::{Message, msg};
use crate::site::Site;
use crate::text;

const PLACEHOLDERS: [&str; 2] = ["member", "problem"];

/// Words in the names of folders that sort files by something other than their author.
const CATEGORIES: &str = "bronze silver gold platinum diamond ruby unrated 브론즈 실버 골드 플래티넘 \
    easy medium hard dfs bfs dp greedy graph sort string stack queue tree math implementation sql \
    구현 그리디 정렬 그래프 년 월 일 번 alumni archive old former members good bye goodbye 졸업 탈퇴 멤버";

/// A workspace's patterns, compiled, and the spellings of its members' names.
pub struct Layout {
    patterns: Vec<Regex>,
    excluded: GlobSet,
    /// From each spelling, in lower case, to the member's name.
    members: HashMap<String, String>,
    /// The member whose files fit a pattern that has no `{member}`.
    pub owner: Option<String>,
}

/// What a pattern read from a file's path.
#[derive(Debug, Default, PartialEq)]
pub struct FilePlacement {
    /// The member's name as reports show it.
    pub member: Option<String>,
    /// What the path has in place of `{member}`.
    pub spelling: Option<String>,
    /// What the path has in place of `{problem}`.
    pub problem: Option<String>,
    /// Whether the file is called `{member}.EXT`.
    pub is_named_for_member: bool,
}

impl Layout {
    /// Compiles the settings. `members` has the other spellings of each name. An `Err` has the key
    /// of the faulty pattern, such as `paths/0`, and the fault.
    pub fn new(
        paths: &[String],
        exclude: &[String],
        members: &IndexMap<String, Vec<String>>,
    ) -> Result<Self, (String, Message)> {
        let mut patterns = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            let compiled = both_ways(path, capturing_regex);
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
                by_spelling.insert(in_lower_case(spelling), name.clone());
            }
        }
        Ok(Self {
            patterns,
            excluded: excluded.map_err(|error| ("exclude".into(), error.to_string().into()))?,
            members: by_spelling,
            owner: None,
        })
    }

    /// Whether `exclude` has this path in the workspace, or a folder above it.
    pub fn excludes(&self, path: &str) -> bool {
        self.excluded.is_match(text::composed(path))
    }

    /// Reads a path in the workspace by the first pattern that fits it. A pattern that would make
    /// a member of `2024` or `alumni` yields to a later one that finds a likelier name.
    pub fn place(&self, path: &str) -> Option<FilePlacement> {
        let path = text::composed(path);
        let patterns = self.patterns.iter();
        let mut placements: Vec<_> = patterns
            .filter_map(|pattern| self.read(pattern, &path))
            .collect();
        if placements.len() < 2 {
            return placements.pop();
        }
        let has_likely_name = |placement: &FilePlacement| match &placement.spelling {
            Some(name) => self.lists(name) || may_be_a_name(name),
            None => true,
        };
        let chosen = placements.iter().position(has_likely_name).unwrap_or(0);
        Some(placements.swap_remove(chosen))
    }

    fn read(&self, pattern: &Regex, path: &str) -> Option<FilePlacement> {
        let captures = pattern.captures(path.as_bytes())?;
        // A stray space, as in `P17679_alice .py`, must not make a second member.
        let captured = |placeholder: &str| {
            let text = String::from_utf8_lossy(captures.name(placeholder)?.as_bytes());
            Some(text.trim().to_owned())
        };
        let spelling = captured("member");
        let mut is_named_for_member = false;
        if let Some(name) = &spelling {
            let stem = Path::new(path).file_stem().and_then(|stem| stem.to_str());
            is_named_for_member = stem.is_some_and(|stem| stem.trim() == name);
            // `{member}_*` must not make a member of `P17679` in `P17679_bob.py`. A whole folder or
            // file may well be named by a student's number.
            let is_whole_name = is_named_for_member || path.split('/').any(|part| part == name);
            if !is_whole_name && !self.lists(name) && names_a_problem(name) {
                return None;
            }
        }
        let member = spelling.as_ref().or(self.owner.as_ref());
        Some(FilePlacement {
            member: member.map(|name| self.member_called(name)),
            spelling,
            problem: captured("problem"),
            is_named_for_member,
        })
    }

    /// The name under which `[members]` lists a spelling, or else the spelling itself.
    pub fn member_called(&self, spelling: &str) -> String {
        match self.members.get(&in_lower_case(spelling)) {
            Some(name) => name.clone(),
            None => text::composed(spelling),
        }
    }

    /// Whether `[members]` has this spelling, in any case.
    pub fn lists(&self, spelling: &str) -> bool {
        self.members.contains_key(&in_lower_case(spelling))
    }
}

/// Whether a name could be a member's: it has a word of its own, with no problem's number before
/// that word. `kim1127` could be, unlike `week3`, `BOJ`, `p17679`, `Gold`, `src` and `1000. A+B`.
pub fn may_be_a_name(name: &str) -> bool {
    for word in words(name) {
        if is_long_number(&word) {
            return false;
        }
        if !is_common_word(&word) && !CATEGORIES.split_whitespace().any(|other| other == word) {
            return true;
        }
    }
    false
}

/// Whether a name says only which problem or site a file is for, as `P17679` and `BOJ` do.
fn names_a_problem(name: &str) -> bool {
    let words = words(name);
    let is_number_or_site = |word: &String| is_long_number(word) || Site::named(word).is_some();
    words.iter().all(|word| is_common_word(word)) && words.iter().any(is_number_or_site)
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
    let stand_in = |name: &str| format!("JUDGE{name}PLACEHOLDER");
    let mut pattern = pattern.to_owned();
    for name in PLACEHOLDERS {
        pattern = pattern.replace(&format!("{{{name}}}"), &stand_in(name));
    }
    let mut regex = glob(&pattern)?.regex().to_owned();
    for name in PLACEHOLDERS {
        let word = stand_in(name);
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
        Layout::new(&[pattern.into()], &[], &members)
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
    fn a_problems_number_is_no_member_and_a_students_may_be() {
        assert_eq!(member("**/{member}_*", "dp/P17679_bob.py"), None);
        assert_eq!(
            member("{member}/**", "10203/P17679.py").as_deref(),
            Some("10203")
        );
    }
}
