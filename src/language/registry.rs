//! Which languages there are.

use super::{Configured, Language, c, cpp, go, java, javascript, kotlin, python, rust, typescript};
use std::path::Path;

/// In the order of their names.
const BUILT_IN: [&dyn Language; 9] = [
    &c::C,
    &cpp::Cpp,
    &go::Go,
    &java::Java,
    &javascript::JavaScript,
    &kotlin::Kotlin,
    &python::Python,
    &rust::Rust,
    &typescript::TypeScript,
];

/// The built-in languages, and a workspace's own.
#[derive(Clone, Copy, Default)]
pub struct Languages(&'static [Configured]);

impl Languages {
    pub fn with(configured: Vec<Configured>) -> Self {
        Self(configured.leak())
    }

    /// A workspace's own replaces a built-in one of its name, which may be newer than the workspace.
    pub fn all(self) -> impl Iterator<Item = &'static dyn Language> {
        let built_in = BUILT_IN
            .into_iter()
            .filter(move |it| self.0.iter().all(|own| own.name != it.name()));
        self.0
            .iter()
            .map(|language| language as &dyn Language)
            .chain(built_in)
    }

    pub fn configured(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(Language::name)
    }

    pub fn names(self) -> Vec<&'static str> {
        self.all().map(Language::name).collect()
    }

    pub fn of_file(self, path: &Path) -> Option<&'static dyn Language> {
        let extension = path.extension()?.to_str()?;
        let find = |extension: &str| {
            self.all()
                .find(|language| language.extensions().contains(&extension))
        };
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}
