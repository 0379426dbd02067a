//! Finds problems among those that a catalogue offers, for `judge import`: by a name that the user
//! gives, or by a member's file. The rules are those of grading, but stricter about titles, and a
//! `judge:` comment is not read.

use super::Workspace;
use super::candidates::{Clue, Severity, candidates};
use super::index::Index;
use super::names::Names;
use super::ranking::best_of;
use super::words::folded;

/// The problems of a catalogue. Every lookup gives positions in the list that it was made from.
pub struct Listing {
    index: Index,
}

impl Listing {
    /// Indexes the catalogue's problems.
    pub fn of(problems: Vec<Names>) -> Self {
        let index = Index::of(&problems);
        Self { index }
    }

    /// The only problem that goes by `name`. If several do, those that have it as a title are
    /// dropped, so that `2048` is the problem of that number.
    pub fn named(&self, name: &str) -> Option<usize> {
        let mut found = self.index.all_named(name);
        if found.len() > 1 {
            for owner in self.index.owners_of(&folded(name)) {
                if owner.is_title {
                    found.remove(&owner.problem);
                }
            }
        }
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// Every problem that has `title` as its title or as any other name, for a message about a
    /// title that is shared.
    pub fn titled(&self, title: &str) -> impl Iterator<Item = usize> {
        self.index.all_named(title).into_iter()
    }

    /// The problem to import for a member's file. A file with one problem's number and another's
    /// title gets the problem of its number, so that grading can say what is wrong with its name.
    /// `None` if no problem fits, several fit equally, or some sign rules the best one out.
    pub fn solved_by(&self, workspace: &Workspace, path: &str, text: &str) -> Option<usize> {
        let signs = workspace.signs_of(&workspace.root.join(path), path, text);
        let mut found = candidates(&self.index, &signs);
        // Among thousands of titles nearly any word is one, so a title needs a site and no
        // objection.
        found.retain(|candidate| {
            candidate.clue != Clue::Title || (signs.names_a_site() && candidate.objection.is_none())
        });
        match &best_of(found, path)[..] {
            [only] if only.severity() != Some(Severity::Veto) => Some(only.problem),
            _ => None,
        }
    }
}
