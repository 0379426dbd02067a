//! Keeps credentials and the machine's own folders out of what the judge prints and saves.

use std::env;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::{Captures, Regex, regex};

use crate::messages::Message;

/// No person's name is this long, and every host's token is.
const SHORTEST_TOKEN: usize = 20;

/// Removes each URL's `user:password@` or `token@`, and the parameters that hold a secret.
/// A plain user such as `git@` in an SSH address is no secret, and stays.
pub fn without_credentials(text: &str) -> String {
    if !text.contains("://") {
        return text.into();
    }
    // The forms are a password, a name alone, and a password with a slash in it, where digits alone would be a port.
    let with_user = regex!(
        r"(?i)([a-z][a-z0-9+.-]*://)([^/\s:]*:[^/\s]*|[^/\s?#]*|[^/\s:@]*:[0-9]*[^0-9/\s@][^\s@]*)@"
    );
    let text = with_user.replace_all(text, |found: &Captures| {
        let is_ssh_user =
            found[1].contains("ssh") && !found[2].contains(':') && found[2].len() < SHORTEST_TOKEN;
        if is_ssh_user {
            found[0].to_owned()
        } else {
            found[1].to_owned()
        }
    });
    let with_query = regex!(r#"(://[^\s?#"'`<>()]*)([?#][^\s"'`<>()]*)"#);
    with_query
        .replace_all(&text, |found: &Captures| {
            format!("{}{}", &found[1], public_part(&found[2]))
        })
        .into_owned()
}

/// A problem's address as it may be committed. `None` for what is no web page, such as a path on this machine.
pub fn public_url(url: &str) -> Option<String> {
    regex!("(?i)^https?://")
        .is_match(url.trim())
        .then(|| without_credentials(url.trim()))
}

/// Many problems' addresses need their query, so only a parameter that looks like a secret goes.
fn public_part(query: &str) -> String {
    let secret = regex!(
        r"(?i)^.[^=]*(token|key|secret|pass|pwd|auth|sig|credential|session|jwt)[^=]*=|gh[pousr]_|github_pat_|glpat-"
    );
    let mut kept = String::new();
    for parameter in regex!("[?&#][^?&#]*").find_iter(query) {
        if !secret.is_match(parameter.as_str()) {
            kept += parameter.as_str();
        }
    }
    match kept.strip_prefix('&') {
        Some(rest) => format!("{}{rest}", &query[..1]),
        None => kept,
    }
}

/// Removes the names of the judge's temporary folders, in which programs run and `--base` is checked out.
pub fn without_scratch_folders(text: &str) -> String {
    static SCRATCH: LazyLock<Regex> = LazyLock::new(|| {
        let temp = env::temp_dir()
            .canonicalize()
            .unwrap_or_else(|_| env::temp_dir());
        let start = regex::escape(&temp.join("judge-").to_string_lossy());
        Regex::new(&format!("{start}[A-Za-z0-9]{{6}}(?:/[0-9]+)?(/)?")).expect("an escaped path")
    });
    if !text.contains("/judge-") {
        return text.into();
    }
    SCRATCH
        .replace_all(
            text,
            |found: &Captures| if found.get(1).is_some() { "" } else { "." },
        )
        .into_owned()
}

/// A relative path that opens the same file, unlike [`from_here`]'s, which is only shown.
pub fn relative(path: &Path) -> PathBuf {
    match env::current_dir() {
        Ok(here) if path.is_absolute() => way_to(path, &here, None),
        _ => path.into(),
    }
}

/// A path as it is shown: from the current folder or from home, and never absolute. A device keeps its name.
pub fn from_here(path: &Path) -> PathBuf {
    let Ok(here) = env::current_dir() else {
        return path.into();
    };
    let whole = here.join(path).to_string_lossy().into_owned();
    let outside_scratch = without_scratch_folders(&whole);
    if outside_scratch != whole {
        return outside_scratch.into();
    }
    let is_device = ["/dev", "/proc"]
        .iter()
        .any(|folder| path.starts_with(folder) && !here.starts_with(folder));
    if path.is_relative() || is_device {
        return path.into();
    }
    // The current folder has no link in it, so a path with one would seem to lie far away.
    let real_folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    let real = real_folder
        .zip(path.file_name())
        .map(|(folder, name)| folder.join(name));
    way_to(real.as_deref().unwrap_or(path), &here, home().as_deref())
}

/// From outside the home folder, a relative path into it would spell out the user's name.
fn way_to(path: &Path, here: &Path, home: Option<&Path>) -> PathBuf {
    if let Some(home) = home
        && !here.starts_with(home)
        && let Ok(inside) = path.strip_prefix(home)
    {
        return Path::new("~").join(inside).components().collect();
    }
    let shared = path
        .components()
        .zip(here.components())
        .take_while(|(one, other)| one == other)
        .count();
    let up = here.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() {
        ".".into()
    } else {
        way
    }
}

fn home() -> Option<PathBuf> {
    env::home_dir()?.canonicalize().ok()
}

/// Rewrites text that others wrote, such as a compiler's message, which may name any of the machine's folders.
/// It always hides credentials and the judge's temporary folders.
#[derive(Default)]
pub struct Redactor {
    /// Each private folder and what is shown in its place, the deepest first.
    folders: Vec<(String, String)>,
    /// The `user:password@` of each address that the user typed.
    logins: Vec<String>,
}

impl Redactor {
    /// Hides the workspace, the current folder and the home folder.
    pub fn new(workspace: Option<PathBuf>) -> Self {
        let mut redactor = Self::default();
        for folder in [workspace, env::current_dir().ok()].into_iter().flatten() {
            redactor.hide_folder(&folder, &from_here(&folder));
        }
        if let Some(home) = env::home_dir() {
            redactor.hide_folder(&home, Path::new("~"));
        }
        redactor
    }

    /// Shows `shown` in place of `folder`. If `shown` is empty, the folder's files go by their paths inside it.
    pub fn hide_folder(&mut self, folder: &Path, shown: &Path) {
        for spelling in [Some(folder.to_owned()), folder.canonicalize().ok()]
            .into_iter()
            .flatten()
        {
            let spelling = spelling.to_string_lossy().trim_end_matches('/').to_owned();
            if spelling.starts_with('/') {
                self.folders
                    .push((spelling, shown.to_string_lossy().into_owned()));
            }
        }
        self.folders
            .sort_by_key(|(folder, _)| std::cmp::Reverse(folder.len()));
    }

    /// Hides the user and password of a git address, even where the address has no scheme.
    pub fn hide_login(&mut self, address: &str) {
        let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
        if let Some((login, _)) = after_scheme.rsplit_once('@')
            && login.contains(':')
        {
            self.logins.push(format!("{login}@"));
        }
    }

    /// The message with nothing private in its names and quotations.
    pub fn message(&self, message: Message) -> Message {
        message.map_text(&|text| self.redacted(text))
    }

    /// The text with nothing private in it.
    pub fn redacted(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for login in &self.logins {
            text = text.replace(login, "");
        }
        // A temporary folder may lie inside a hidden one, so it goes first, unless a hidden folder lies inside it.
        let (in_scratch, elsewhere): (Vec<_>, Vec<_>) = self
            .folders
            .iter()
            .partition(|(folder, _)| without_scratch_folders(folder) != *folder);
        for (folder, shown) in in_scratch {
            text = with_folder_replaced(&text, folder, shown);
        }
        text = without_scratch_folders(&without_credentials(&text));
        for (folder, shown) in elsewhere {
            text = with_folder_replaced(&text, folder, shown);
        }
        text
    }
}

/// Only where `folder` is the whole start of a path: `/app` is in neither `/usr/app` nor `/apple`.
fn with_folder_replaced(text: &str, folder: &str, shown: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    let mut replaced = String::new();
    let mut done = 0;
    for (start, _) in text.match_indices(folder) {
        let end = start + folder.len();
        let has_path_before = text[..start].ends_with(|c| is_in_name(c) || matches!(c, '.' | '~'));
        if !has_path_before && !text[end..].starts_with(is_in_name) {
            replaced += &text[done..start];
            done = end;
            match shown {
                "" if text[end..].starts_with('/') => done += 1,
                "" => replaced += ".",
                _ => replaced += shown,
            }
        }
    }
    replaced + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_loses_its_secrets_and_nothing_else() {
        for (written, shown) in [
            (
                "see https://alice:s3cret@example.invalid/a.git now",
                "see https://example.invalid/a.git now",
            ),
            ("https://s3cret@example.invalid", "https://example.invalid"),
            (
                "https://alice:s3@cr#et@example.invalid/a",
                "https://example.invalid/a",
            ),
            (
                "https://alice:s3/cret@example.invalid/a",
                "https://example.invalid/a",
            ),
            (
                "ssh://alice:s3cret@example.invalid/a",
                "ssh://example.invalid/a",
            ),
            (
                "https://example.invalid/a?private_token=s3cret&id=7",
                "https://example.invalid/a?id=7",
            ),
            (
                "'https://example.invalid/a?x=ghp_s3cret#access_token=s3cret'",
                "'https://example.invalid/a'",
            ),
        ] {
            assert_eq!(without_credentials(written), shown);
        }
        for public in [
            "ssh://git@example.invalid/a",
            "https://example.invalid:80/@a?contestProbId=AV5&b=c@d#top",
        ] {
            assert_eq!(without_credentials(public), public);
        }
    }

    #[test]
    fn a_path_is_told_from_the_current_folder_or_from_home() {
        for (path, here, way) in [
            ("/home/alice/study/a.py", "/home/alice/study/bob", "../a.py"),
            ("/home/alice/study", "/home/alice/study", "."),
            ("/home/alice/study/a.py", "/srv", "~/study/a.py"),
            ("/srv/a.py", "/srv", "a.py"),
        ] {
            assert_eq!(
                way_to(
                    Path::new(path),
                    Path::new(here),
                    Some(Path::new("/home/alice"))
                ),
                Path::new(way)
            );
        }
    }

    #[test]
    fn a_folder_is_replaced_only_where_a_path_starts_with_it() {
        let text = "File \"/app/a.py\" in /app, not /usr/app/a.py or /apple";
        assert_eq!(
            with_folder_replaced(text, "/app", ".."),
            "File \"../a.py\" in .., not /usr/app/a.py or /apple"
        );
        assert_eq!(
            with_folder_replaced(text, "/app", ""),
            "File \"a.py\" in ., not /usr/app/a.py or /apple"
        );
    }

    #[test]
    fn a_typed_password_is_hidden_even_in_an_address_with_no_scheme() {
        let mut redactor = Redactor::default();
        redactor.hide_login("alice:s3cret@example.invalid:a.git");
        assert_eq!(
            redactor.redacted("no 'alice:s3cret@example.invalid:a.git'"),
            "no 'example.invalid:a.git'"
        );
    }

    #[test]
    fn only_a_web_page_is_a_public_url() {
        let url = " https://alice:s3cret@example.invalid/p?id=7&apiKey=s3cret#top";
        assert_eq!(
            public_url(url).as_deref(),
            Some("https://example.invalid/p?id=7#top")
        );
        assert_eq!(public_url("file:///home/alice/p"), None);
        assert_eq!(public_url("/home/alice/p.cpp"), None);
    }
}
