//! Which paths are submissions, and whose.

use std::collections::HashMap;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use indexmap::IndexMap;
use regex::bytes::Regex;

use super::words::{is_common_word, is_long_number, words};
use crate::messages::{Message, msg};
use crate::site::Site;
use crate::text;

const PLACEHOLDERS: [&str; 2] = ["member", "problem"];

pub struct Layout {
    patterns: Vec<Regex>,
    excluded: GlobSet,
    /// From each spelling, folded, to the member's name.
    members: HashMap<String, String>,
    /// Whose the files are that fit a pattern with no `{member}`.
    pub owner: Option<String>,
}

/// What a pattern read from a path.
#[derive(Debug, Default, PartialEq)]
pub struct Placement {
    pub member: Option<String>,
    /// The member's name as the path has it.
    pub spelling: Option<String>,
    pub problem: Option<String>,
    /// Whether the file is called `{member}.EXT`.
    pub is_named_for_member: bool,
}

impl Layout {
    /// An `Err` has the faulty pattern's key, and the fault.
    pub fn new(
        paths: &[String],
        exclude: &[String],
        members: &IndexMap<String, Vec<String>>,
    ) -> Result<Self, (String, Message)> {
        let (mut patterns, mut excluded) = (Vec::new(), GlobSetBuilder::new());
        for (index, path) in paths.iter().enumerate() {
            patterns.extend(
                readings(path, pattern).map_err(|cause| (format!("paths/{index}"), cause))?,
            );
        }
        for (index, path) in exclude.iter().enumerate() {
            // Naming a folder leaves out what is in it.
            let globs = |path: &str| {
                Ok([
                    glob(path)?,
                    glob(&format!("{}/**", path.trim_end_matches('/')))?,
                ])
            };
            let globs =
                readings(path, globs).map_err(|cause| (format!("exclude/{index}"), cause))?;
            globs
                .into_iter()
                .flatten()
                .for_each(|glob| _ = excluded.add(glob));
        }
        let spellings = members.iter().flat_map(|(name, others)| {
            others
                .iter()
                .chain([name])
                .map(|spelling| (fold(spelling), name.clone()))
        });
        Ok(Self {
            patterns,
            excluded: excluded
                .build()
                .map_err(|error| ("exclude".into(), error.to_string().into()))?,
            members: spellings.collect(),
            owner: None,
        })
    }

    pub fn excludes(&self, path: &str) -> bool {
        self.excluded.is_match(text::composed(path))
    }

    /// By the first pattern that matches a path relative to the workspace. One that would make a member of
    /// `2024` or `alumni` yields to a later one.
    pub fn place(&self, path: &str) -> Option<Placement> {
        let path = text::composed(path);
        let mut placements = self
            .patterns
            .iter()
            .filter_map(|pattern| self.read(pattern, &path))
            .peekable();
        let first = placements.next()?;
        let is_named = |it: &Placement| {
            it.spelling
                .as_ref()
                .is_none_or(|name| self.lists(name) || may_be_a_name(name))
        };
        Some(if placements.peek().is_none() || is_named(&first) {
            first
        } else {
            placements.find(is_named).unwrap_or(first)
        })
    }

    fn read(&self, pattern: &Regex, path: &str) -> Option<Placement> {
        let captures = pattern.captures(path.as_bytes())?;
        // A stray space, as in `P17679_alice .py`, must not make a second member.
        let [member, problem] = PLACEHOLDERS.map(|name| {
            Some(
                String::from_utf8_lossy(captures.name(name)?.as_bytes())
                    .trim()
                    .to_owned(),
            )
        });
        let stem = std::path::Path::new(path)
            .file_stem()
            .and_then(|stem| stem.to_str())
            .map(str::trim);
        let is_named_for_member = member.is_some() && member.as_deref() == stem;
        // A whole folder or file may be named for a student's number.
        let is_part_of_name =
            |name: &str| !is_named_for_member && path.split('/').all(|part| part != name);
        if member
            .as_ref()
            .is_some_and(|name| is_part_of_name(name) && !self.lists(name) && names_a_problem(name))
        {
            return None;
        }
        Some(Placement {
            is_named_for_member,
            spelling: member.clone(),
            member: member
                .or(self.owner.clone())
                .map(|spelling| self.member_called(&spelling)),
            problem,
        })
    }

    pub fn member_called(&self, spelling: &str) -> String {
        self.members
            .get(&fold(spelling))
            .cloned()
            .unwrap_or_else(|| text::composed(spelling))
    }

    /// Whether `[members]` has this spelling.
    pub fn lists(&self, spelling: &str) -> bool {
        self.members.contains_key(&fold(spelling))
    }
}

/// What folders are called that sort files by something other than their author.
const SHELVES: &str = "bronze silver gold platinum diamond ruby unrated 브론즈 실버 골드 플래티넘 easy medium hard \
    dfs bfs dp greedy graph sort string stack queue tree math implementation sql 구현 그리디 정렬 그래프 년 월 일 번 \
    alumni archive old former members good bye goodbye 졸업 탈퇴 멤버";

/// Not `week3`, `BOJ`, `p17679`, `Gold`, `src` or `1000. A+B`.
pub fn may_be_a_name(name: &str) -> bool {
    let is_telling = |word: &String| {
        !is_common_word(word) && !SHELVES.split_whitespace().any(|shelf| shelf == word)
    };
    let words = words(name);
    words
        .iter()
        .position(is_telling)
        .is_some_and(|first| !words[..first].iter().any(|word| is_long_number(word)))
}

/// As `P17679` and `BOJ` do.
fn names_a_problem(name: &str) -> bool {
    let words = words(name);
    words.iter().all(|word| is_common_word(word))
        && words
            .iter()
            .any(|word| is_long_number(word) || Site::named(word).is_some())
}

fn fold(name: &str) -> String {
    text::composed(name).to_lowercase()
}

/// A backslash is an escape, as in `\[1차\]`, or else Windows' separator, so such a pattern is read both ways.
fn readings<T>(
    pattern: &str,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Result<Vec<T>, Message> {
    let for_windows = pattern
        .contains('\\')
        .then(|| read(&pattern.replace('\\', "/")).ok())
        .flatten();
    match read(pattern) {
        Err(cause) if for_windows.is_none() => Err(cause),
        as_written => Ok(as_written.into_iter().chain(for_windows).collect()),
    }
}

/// Patterns start at the workspace, with or without a `/` or `./` to say so.
fn glob(pattern: &str) -> Result<globset::Glob, Message> {
    let pattern = text::composed(pattern.trim_start_matches("./").trim_start_matches('/'));
    GlobBuilder::new(&pattern)
        .literal_separator(true)
        .build()
        .map_err(|error| msg!(bad_pattern, error))
}

/// globset cannot capture, so each placeholder passes through it as a word and comes out as a group.
fn pattern(path: &str) -> Result<Regex, Message> {
    let word = |name: &str| format!("JUDGE{name}PLACEHOLDER");
    let mut rest = path
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    if let Some(unknown) = rest.find(|inner| !inner.contains(',') && !PLACEHOLDERS.contains(inner))
    {
        return Err(msg!(unknown_placeholder, name = format!("{{{unknown}}}")));
    }
    let marked = PLACEHOLDERS.iter().fold(path.to_owned(), |path, name| {
        path.replace(&format!("{{{name}}}"), &word(name))
    });
    let mut regex = glob(&marked)?.regex().to_owned();
    for name in PLACEHOLDERS {
        // As short as it can be, but never cutting a file's name at a dot before its last.
        regex = regex.replace(
            &format!(r"{}\.[^/]*$", word(name)),
            &format!(r"{}\.[^/.]*$", word(name)),
        );
        regex = regex
            .replacen(&word(name), &format!("(?P<{name}>[^/]+?)"), 1)
            .replace(&word(name), "[^/]+");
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
