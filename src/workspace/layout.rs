//! Which paths are submissions, and whose.

use std::collections::HashMap;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use indexmap::IndexMap;
use regex::bytes::Regex;

use crate::messages::{Message, msg};
use crate::model::text;

const PLACEHOLDERS: [&str; 2] = ["member", "problem"];

pub struct Layout {
    patterns: Vec<Regex>,
    excluded: GlobSet,
    /// From each spelling, folded, to the member's name.
    members: HashMap<String, String>,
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
            patterns.extend(readings(path, pattern).map_err(|cause| (format!("paths/{index}"), cause))?);
        }
        for (index, path) in exclude.iter().enumerate() {
            // Naming a folder leaves out what is in it.
            let globs = |path: &str| Ok([glob(path)?, glob(&format!("{}/**", path.trim_end_matches('/')))?]);
            let globs = readings(path, globs).map_err(|cause| (format!("exclude/{index}"), cause))?;
            globs.into_iter().flatten().for_each(|glob| _ = excluded.add(glob));
        }
        let spellings = members
            .iter()
            .flat_map(|(name, others)| others.iter().chain([name]).map(|spelling| (fold(spelling), name.clone())));
        Ok(Self {
            patterns,
            excluded: excluded.build().map_err(|error| ("exclude".into(), error.to_string().into()))?,
            members: spellings.collect(),
        })
    }

    pub fn excludes(&self, path: &str) -> bool {
        self.excluded.is_match(text::composed(path))
    }

    /// By the first pattern that matches a path relative to the workspace.
    pub fn place(&self, path: &str) -> Option<Placement> {
        let path = text::composed(path);
        let captures = self.patterns.iter().find_map(|pattern| pattern.captures(path.as_bytes()))?;
        // A stray space, as in `P17679_alice .py`, must not make a second member.
        let [member, problem] =
            PLACEHOLDERS.map(|name| Some(String::from_utf8_lossy(captures.name(name)?.as_bytes()).trim().to_owned()));
        let stem = std::path::Path::new(&path).file_stem().and_then(|stem| stem.to_str()).map(str::trim);
        Some(Placement {
            is_named_for_member: member.is_some() && member.as_deref() == stem,
            spelling: member.clone(),
            member: member.map(|spelling| self.members.get(&fold(&spelling)).cloned().unwrap_or(spelling)),
            problem,
        })
    }
}

fn fold(name: &str) -> String {
    text::composed(name).to_lowercase()
}

/// A backslash is an escape, as in `\[1차\]`, or else Windows' separator, so such a pattern is read both ways.
fn readings<T>(pattern: &str, read: impl Fn(&str) -> Result<T, Message>) -> Result<Vec<T>, Message> {
    let for_windows = pattern.contains('\\').then(|| read(&pattern.replace('\\', "/")).ok()).flatten();
    match read(pattern) {
        Err(cause) if for_windows.is_none() => Err(cause),
        as_written => Ok(as_written.into_iter().chain(for_windows).collect()),
    }
}

/// Patterns start at the workspace, with or without a `/` or `./` to say so.
fn glob(pattern: &str) -> Result<globset::Glob, Message> {
    let pattern = text::composed(pattern.trim_start_matches("./").trim_start_matches('/'));
    GlobBuilder::new(&pattern).literal_separator(true).build().map_err(|error| msg!(bad_pattern, error))
}

/// globset cannot capture, so each placeholder passes through it as a word and comes out as a group.
fn pattern(path: &str) -> Result<Regex, Message> {
    let word = |name: &str| format!("JUDGE{name}PLACEHOLDER");
    let mut rest = path.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    if let Some(unknown) = rest.find(|inner| !inner.contains(',') && !PLACEHOLDERS.contains(inner)) {
        return Err(msg!(unknown_placeholder, name = format!("{{{unknown}}}")));
    }
    let marked =
        PLACEHOLDERS.iter().fold(path.to_owned(), |path, name| path.replace(&format!("{{{name}}}"), &word(name)));
    let mut regex = glob(&marked)?.regex().to_owned();
    for name in PLACEHOLDERS {
        // As short as it can be, but never cutting a file's name at a dot before its last.
        regex = regex.replace(&format!(r"{}\.[^/]*$", word(name)), &format!(r"{}\.[^/.]*$", word(name)));
        regex = regex.replacen(&word(name), &format!("(?P<{name}>[^/]+?)"), 1).replace(&word(name), "[^/]+");
    }
    Regex::new(&regex).map_err(|error| error.to_string().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn member(pattern: &str, path: &str) -> Option<String> {
        let members = IndexMap::from([("alice".into(), vec!["앨리스".into(), "AL".into()])]);
        Layout::new(&[pattern.into()], &[], &members).unwrap().place(path)?.member
    }

    #[test]
    fn the_member_may_be_any_part_of_the_path() {
        for (pattern, path, name) in [
            ("{member}/**", "a.b/7week/p17679.py", "a.b"),
            ("*/{member}/**", "week8/al/BJ1234_title.java", "alice"),
            ("**/{member}_*", "site/range/JY_17679_2.java", "JY"),
            ("**/*_{member}.*", "week7/p17679_java_\u{110b}\u{1162}\u{11af}리스.java", "alice"),
            ("submissions/{member}.*", "submissions/a.b.rs", "a.b"),
        ] {
            assert_eq!(member(pattern, path).as_deref(), Some(name), "{pattern}");
        }
        assert_eq!(member("submissions/{member}.*", "submissions/a/b.rs"), None);
    }
}
