//! All that a file shows of the problem that it solves, read once and with no problem in mind.

use super::code::{addresses_in, form_of, has_solution};
use super::numbers::{Certainty, Number, numbers_in};
use super::path::{self, Part, Role, Word};
use super::words::{folded, is_long_number};
use crate::site::{Form, SiteProblem, Titles, links_in};

/// The signs of one file.
pub struct Signs {
    /// The parts of its path, the file's name last.
    pub parts: Vec<Part>,
    /// The numbers that the path may give its problem, from the outermost.
    pub numbers: Vec<Number>,
    /// What `{problem}` stands for in the layout's pattern.
    pub placeholder: Option<String>,
    pub form: Option<Form>,
    /// Whether the code has a `solution` function. A program with one may be a function that was wrapped to try it.
    pub has_solution: bool,
    /// The sites' problems that its text links to, in order.
    pub links: Vec<SiteProblem>,
    /// Every address in its text, for the problems of sites that the judge does not know.
    pub addresses: Vec<String>,
    /// The problem whose statement was saved beside it.
    pub saved: Option<SiteProblem>,
}

impl Signs {
    /// `member` is the member's name as the path spells it, or empty.
    pub fn read(path: &str, member: &str, text: &str, saved: Option<SiteProblem>) -> Self {
        let mut parts = path::split(path, member);
        let saved = saved.filter(|_| is_named_for_its_folder(&parts));
        if let Some(saved) = &saved {
            apply_readme(&mut parts, saved);
        }
        Self {
            numbers: numbers_in(&parts),
            parts,
            placeholder: None,
            form: form_of(text),
            has_solution: has_solution(text),
            links: links_in(text),
            addresses: addresses_in(text),
            saved,
        }
    }

    /// The path's number, if it can hardly be anything but a problem's.
    pub fn sure_number(&self) -> Option<&Number> {
        self.numbers
            .first()
            .filter(|number| number.certainty == Certainty::Sure)
    }

    /// The problems that the README and then the text link to.
    pub fn all_links(&self) -> impl Iterator<Item = &SiteProblem> {
        self.saved.iter().chain(&self.links)
    }
}

/// Whether a path or its text has anything that only a solution would: a site, a number, a link or a solution's form.
pub fn looks_like_a_solution(path: &str, text: &str) -> bool {
    let signs = Signs::read(path, "", text, None);
    let mut words = signs.parts.iter().flat_map(|part| &part.words);
    words.any(|word| word.site.is_some())
        || signs
            .numbers
            .iter()
            .any(|number| is_long_number(&number.value))
        || signs.form.is_some()
        || !signs.links.is_empty()
}

/// Whether the file's name adds no title or number to its folder's. Otherwise the folder may hold many problems, and
/// its README is about only one.
fn is_named_for_its_folder(parts: &[Part]) -> bool {
    let Some((file, folders)) = parts.split_last() else {
        return false;
    };
    let folder = folders.last().map_or(&[][..], |folder| &folder.words);
    let is_new = |word: &Word| folder.iter().all(|other| other.text != word.text);
    !file
        .words
        .iter()
        .any(|word| (word.role == Role::Telling || is_long_number(&word.text)) && is_new(word))
}

/// A README gives the site where the path names none. Beside its slug, digits are no problem's number.
fn apply_readme(parts: &mut [Part], saved: &SiteProblem) {
    let slug = folded(&saved.key);
    for part in parts {
        let name: String = part.words.iter().map(|word| &*word.text).collect();
        let has_slug = saved.site.titles == Titles::Slugs && name.contains(&slug);
        for word in &mut part.words {
            word.site = word.site.or(Some(saved.site));
            if has_slug && word.role == Role::Digits {
                word.role = Role::Remark;
            }
        }
    }
}
