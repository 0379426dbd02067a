//! Which of the problems that a catalogue lists a file solves.

use super::index::{Index, Names};
use super::words::{nearest_site, words};

pub struct Listing {
    by_number: Index,
    by_title: Index,
}

impl Listing {
    pub fn of(problems: Vec<Names>) -> Self {
        let untitled: Vec<Names> = problems.iter().map(|it| Names { title: it.id.clone(), ..it.clone() }).collect();
        Self { by_number: Index::of(&untitled), by_title: Index::of(&problems) }
    }

    /// By its id, number, title or URL.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.by_number.named(name).or_else(|| self.by_title.named(name))
    }

    pub fn titled(&self, title: &str) -> impl Iterator<Item = usize> {
        self.by_title.all_named(title).into_iter()
    }

    /// Among thousands of titles nearly any word is one, so a title counts only where the path names a site.
    pub fn solved_by(&self, path: &str, member: &str, text: &str) -> Option<usize> {
        let path = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let has_site = nearest_site(&path.split('/').map(words).collect::<Vec<_>>(), 0).is_some();
        let mut found = self.by_number.in_path(path, member, text);
        if found.is_empty() {
            found = self.by_number.in_text(path, member, text);
        }
        if found.is_empty() && has_site {
            found = self.by_title.in_path(path, member, text);
        }
        found.first().copied().filter(|_| found.len() == 1)
    }
}
