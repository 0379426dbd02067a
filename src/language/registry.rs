//! Which languages there are.

use super::{Configured, Language, cpp, java, javascript, python, rust};
use std::path::Path;

/// In the order of their names.
const BUILT_IN: [&dyn Language; 6] =
    [&cpp::C, &cpp::Cpp, &java::Java, &javascript::JavaScript, &python::Python, &rust::Rust];

/// The built-in languages, and a workspace's own.
#[derive(Clone, Copy, Default)]
pub struct Languages(&'static [Configured]);

impl Languages {
    pub fn with(configured: Vec<Configured>) -> Self {
        Self(configured.leak())
    }

    pub fn all(self) -> impl Iterator<Item = &'static dyn Language> {
        self.0.iter().map(|language| language as &dyn Language).chain(BUILT_IN)
    }

    pub fn names(self) -> Vec<&'static str> {
        self.all().map(Language::name).collect()
    }

    pub fn of_file(self, path: &Path) -> Option<&'static dyn Language> {
        let extension = path.extension()?.to_str()?;
        let find = |extension: &str| self.all().find(|language| language.extensions().contains(&extension));
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}
