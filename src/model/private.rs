//! Keeps credentials and the machine's own folders out of what the judge prints and saves.

use std::env;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::{Captures, Regex, regex};

/// No person's name is this long, and every host's token is.
const SHORTEST_TOKEN: usize = 20;

/// Removes each URL's `user:password@` or `token@`, and the parameters that hold a secret.
/// A plain user such as `git@` in an SSH address is no secret, and stays.
pub fn without_credentials(text: &str) -> String {
    if !text.contains("://") {
        return text.into();
    }
    // The forms are a password, a name alone, and a password with a slash in it, where digits alone would be a port.
    let with_user =
        regex!(r"(?i)([a-z][a-z0-9+.-]*://)([^/\s:]*:[^/\s]*|[^/\s?#]*|[^/\s:@]*:[0-9]*[^0-9/\s@][^\s@]*)@");
    let text = with_user.replace_all(text, |found: &Captures| {
        let is_ssh_user = found[1].contains("ssh") && !found[2].contains(':') && found[2].len() < SHORTEST_TOKEN;
        if is_ssh_user { found[0].to_owned() } else { found[1].to_owned() }
    });
    let with_query = regex!(r#"(://[^\s?#"'`<>]*)([?#][^\s"'`<>]*)"#);
    with_query.replace_all(&text, |found: &Captures| format!("{}{}", &found[1], public_part(&found[2]))).into_owned()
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
        let temp = env::temp_dir().canonicalize().unwrap_or_else(|_| env::temp_dir());
        let start = regex::escape(&temp.join("judge-").to_string_lossy());
        Regex::new(&format!("{start}[A-Za-z0-9]{{6}}(?:/[0-9]+)?(/)?")).expect("an escaped path")
    });
    if !text.contains("/judge-") {
        return text.into();
    }
    SCRATCH.replace_all(text, |found: &Captures| if found.get(1).is_some() { "" } else { "." }).into_owned()
}

/// A path that leads to the same file from the current folder, and is not absolute. A device keeps its name.
pub fn from_here(path: &Path) -> PathBuf {
    let Ok(here) = env::current_dir() else { return path.into() };
    let whole = here.join(path).to_string_lossy().into_owned();
    let outside_scratch = without_scratch_folders(&whole);
    if outside_scratch != whole {
        return outside_scratch.into();
    }
    let is_device = ["/dev", "/proc"].iter().any(|folder| path.starts_with(folder) && !here.starts_with(folder));
    if path.is_relative() || is_device {
        return path.into();
    }
    // The current folder has no link in it, so a path with one would seem to lie far away.
    let real_folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    let real = real_folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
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
    let shared = path.components().zip(here.components()).take_while(|(one, other)| one == other).count();
    let up = here.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() { ".".into() } else { way }
}

fn home() -> Option<PathBuf> {
    env::home_dir()?.canonicalize().ok()
}

/// Rewrites text that others wrote, such as a compiler's message, which may name any of the machine's folders.
pub struct Redactor {
    /// Each private folder and what is shown in its place, the deepest first.
    folders: Vec<(String, String)>,
}

impl Redactor {
    /// Hides the workspace, the current folder and the home folder, besides temporary folders and credentials.
    pub fn new(workspace: Option<PathBuf>) -> Self {
        let mut folders = Vec::new();
        for folder in [workspace, env::current_dir().ok()].into_iter().flatten() {
            folders.push((folder.to_string_lossy().into_owned(), from_here(&folder).to_string_lossy().into_owned()));
        }
        for home in [home(), env::home_dir()].into_iter().flatten() {
            folders.push((home.to_string_lossy().trim_end_matches('/').to_owned(), "~".to_owned()));
        }
        folders.retain(|(folder, _)| folder.starts_with('/') && folder != "/");
        folders.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.len()));
        Self { folders }
    }

    /// The text with nothing private in it.
    pub fn redacted(&self, text: &str) -> String {
        let mut text = without_scratch_folders(&without_credentials(text));
        for (folder, shown) in &self.folders {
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
            replaced += shown;
            done = end;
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
            ("see https://alice:s3cret@example.invalid/a.git now", "see https://example.invalid/a.git now"),
            ("https://s3cret@example.invalid", "https://example.invalid"),
            ("https://alice:s3@cr#et@example.invalid/a", "https://example.invalid/a"),
            ("https://alice:s3/cret@example.invalid/a", "https://example.invalid/a"),
            ("ssh://alice:s3cret@example.invalid/a", "ssh://example.invalid/a"),
            ("https://example.invalid/a?private_token=s3cret&id=7", "https://example.invalid/a?id=7"),
            ("'https://example.invalid/a?x=ghp_s3cret#access_token=s3cret'", "'https://example.invalid/a'"),
        ] {
            assert_eq!(without_credentials(written), shown);
        }
        for public in ["ssh://git@example.invalid/a", "https://example.invalid:80/@a?contestProbId=AV5&b=c@d#top"] {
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
            assert_eq!(way_to(Path::new(path), Path::new(here), Some(Path::new("/home/alice"))), Path::new(way));
        }
    }

    #[test]
    fn a_folder_is_replaced_only_where_a_path_starts_with_it() {
        let text = "File \"/app/a.py\" in /app, not /usr/app/a.py or /apple";
        assert_eq!(with_folder_replaced(text, "/app", ".."), "File \"../a.py\" in .., not /usr/app/a.py or /apple");
    }
}
