//! Which languages there are.

use std::path::Path;
use std::sync::LazyLock;

use super::{Configured, Language};

/// Each language's folder submits one, with `inventory::submit!`.
pub struct BuiltIn(pub &'static dyn Language);

inventory::collect!(BuiltIn);

/// The built-in languages, and a workspace's own.
#[derive(Clone, Copy, Default)]
pub struct Languages(&'static [Configured]);

impl Languages {
    pub fn with(configured: Vec<Configured>) -> Self {
        Self(configured.leak())
    }

    pub fn all(self) -> impl Iterator<Item = &'static dyn Language> {
        static BUILT_IN: LazyLock<Vec<&dyn Language>> = LazyLock::new(|| {
            let mut languages: Vec<_> = inventory::iter::<BuiltIn>().map(|built_in| built_in.0).collect();
            // They register in no fixed order.
            languages.sort_by_key(|language| language.name());
            languages
        });
        self.0.iter().map(|language| language as &dyn Language).chain(BUILT_IN.iter().copied())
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
