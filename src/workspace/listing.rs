//! Which of the problems that a catalogue lists a file solves.

use super::fit::Fit;
use super::index::Index;
use super::names::Names;
use super::ranking::{Candidate, Clue, best_of, candidates};
use super::signs::Signs;
use super::words::folded;

/// The problems of a catalogue, each known by its position.
pub struct Listing {
    index: Index,
}

impl Listing {
    /// Indexes the catalogue's problems.
    pub fn of(problems: Vec<Names>) -> Self {
        Self {
            index: Index::of(problems),
        }
    }

    /// The one problem that has this id, number or URL, or else this title.
    pub fn named(&self, name: &str) -> Option<usize> {
        let mut found = self.index.all_named(name);
        if found.len() > 1 {
            for titled in self
                .index
                .called(&folded(name))
                .iter()
                .filter(|name| name.is_title)
            {
                found.remove(&titled.problem);
            }
        }
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// Every problem that goes by this title.
    pub fn titled(&self, title: &str) -> impl Iterator<Item = usize> {
        self.index.all_named(title).into_iter()
    }

    /// The problem to import for a file. One with another problem's title gets that of its number, so that grading can
    /// say what is wrong with its name.
    pub fn solved_by(&self, path: &str, member: &str, text: &str) -> Option<usize> {
        let signs = Signs::read(path, member, text, None);
        let has_site = signs
            .parts
            .iter()
            .flat_map(|part| &part.words)
            .any(|word| word.site.is_some());
        // Among thousands of titles nearly any word is one, so a title needs its site, and no doubt.
        let counts = |candidate: &Candidate| {
            candidate.clue != Clue::Title || (has_site && matches!(candidate.fit, Fit::Good))
        };
        let mut found = candidates(&self.index, &signs);
        found.retain(counts);
        match &best_of(found)[..] {
            [only] if !matches!(only.fit, Fit::RuledOut(_)) => Some(only.problem),
            _ => None,
        }
    }
}
