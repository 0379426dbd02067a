//! Keeps credentials and this machine's absolute paths out of what an import writes and says.

use std::path::{Component, Path, PathBuf};

use regex::{Captures, regex};

use crate::messages::Message;
use crate::model::error::Error;
use crate::model::text;

/// The text without the credentials of its URLs, whether they stand before the host or in the query.
pub fn without_secrets(words: &str) -> String {
    let words = text::without_credentials(words);
    let with_query = regex!(r#"(://[^\s?#"'<>()]*)([?#])([^\s"'<>()]*)"#);
    let is_secret = regex!(r"(?i)^[^=]*(token|key|secret|pass|pwd|auth|sig|session|credential|jwt)[^=]*=");
    let public = |url: &Captures| {
        let mut address = url[1].to_owned();
        let mut separator = &url[2];
        for part in url[3].split_inclusive(['&', '#']) {
            let (pair, next) = part.split_at(part.strip_suffix(['&', '#']).unwrap_or(part).len());
            if !is_secret.is_match(pair) {
                address.extend([separator, pair]);
                separator = next;
            } else if next == "#" {
                separator = next;
            }
        }
        address
    };
    with_query.replace_all(&words, public).into_owned()
}

/// A problem's address as it may be committed. `None` for what is no web page, such as a path on this machine.
pub fn public_url(url: &str) -> Option<String> {
    regex!("(?i)^https?://").is_match(url.trim()).then(|| without_secrets(url.trim()))
}

/// The way to `path` from the current folder.
pub fn relative(path: &Path) -> PathBuf {
    let Ok(here) = std::env::current_dir() else { return path.into() };
    for (steps, above) in here.ancestors().enumerate() {
        if let Ok(rest) = path.strip_prefix(above) {
            let way: PathBuf = std::iter::repeat_n(Component::ParentDir, steps).chain(rest.components()).collect();
            return if way.as_os_str().is_empty() { ".".into() } else { way };
        }
    }
    path.into()
}

/// Rewrites the messages of one import, which may quote git, a compiler or the source's own files.
#[derive(Default)]
pub struct Redactor {
    /// Private text, and what is shown in its place.
    replacements: Vec<(String, String)>,
}

impl Redactor {
    /// Hides the user and password of a git address, even where they hold a `/` or the address has no scheme.
    pub fn hide_login(&mut self, address: &str) {
        let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
        if let Some((login, _)) = after_scheme.rsplit_once('@')
            && login.contains(':')
        {
            self.replacements.push((format!("{login}@"), String::new()));
        }
    }

    /// Shows the files under `folder` by their paths from `shown`.
    pub fn hide_folder(&mut self, folder: &Path, shown: &Path) {
        if let Ok(whole) = folder.canonicalize()
            && whole.parent().is_some()
        {
            self.replacements.push((text::path(&whole.join("")), text::path(&shown.join(""))));
        }
    }

    /// The words as they may be shown.
    pub fn text(&self, words: &str) -> String {
        let mut words = words.to_owned();
        for (private, shown) in &self.replacements {
            // A way that climbs to the root holds the absolute path, and is right as it is.
            if !shown.ends_with(private) {
                words = words.replace(private, shown);
            }
        }
        without_secrets(&words)
    }

    /// The message as it may be shown.
    pub fn message(&self, message: Message) -> Message {
        message.map_text(&|words| self.text(words))
    }

    /// The error as it may be shown.
    pub fn error(&self, error: Error) -> Error {
        Error { kind: error.kind, cause: self.message(error.cause), next_step: self.message(error.next_step) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_all_but_its_secrets() {
        for (url, public) in [
            ("https://me:s3cret@example.org/p/1", Some("https://example.org/p/1")),
            ("https://example.org/p?access_token=s3cret&id=7#top", Some("https://example.org/p?id=7#top")),
            ("https://example.org/p?id=7&apiKey=s3cret#top", Some("https://example.org/p?id=7#top")),
            ("https://example.org/p#token=s3cret", Some("https://example.org/p")),
            ("https://example.org/p?id=7&lang=ko", Some("https://example.org/p?id=7&lang=ko")),
            ("file:///home/me/p", None),
            ("/home/me/p.cpp", None),
        ] {
            assert_eq!(public_url(url).as_deref(), public, "{url}");
        }
    }

    #[test]
    fn a_password_is_hidden_even_if_it_breaks_the_url() {
        let mut redactor = Redactor::default();
        redactor.hide_login("https://me:s3/cret@example.org/a.git");
        assert_eq!(redactor.text("no 'https://me:s3/cret@example.org/a.git/'"), "no 'https://example.org/a.git/'");
    }
}
