//! Which languages there are, and which of them a file is in.

use std::path::Path;

use super::{Configured, Language, c, cpp, go, java, javascript, kotlin, python, rust, typescript};

/// In the order of their names.
static BUILT_IN: [Language; 9] = [
    c::LANGUAGE,
    cpp::LANGUAGE,
    go::LANGUAGE,
    java::LANGUAGE,
    javascript::LANGUAGE,
    kotlin::LANGUAGE,
    python::LANGUAGE,
    rust::LANGUAGE,
    typescript::LANGUAGE,
];

/// The languages of one workspace. The default has only the built-in ones.
#[derive(Clone, Copy, Default)]
pub struct Languages {
    configured: &'static [Language],
}

impl Languages {
    /// The built-in languages and those of a `judge.toml`, which are kept until the judge exits.
    pub fn with(tables: Vec<Configured>) -> Self {
        let configured: Vec<_> = tables.into_iter().map(Configured::into_language).collect();
        Self {
            configured: configured.leak(),
        }
    }

    /// Every language. A configured language replaces a built-in one of its name, since the judge
    /// may have gained that language after the workspace was set up.
    pub fn all(self) -> impl Iterator<Item = &'static Language> {
        let built_in = BUILT_IN
            .iter()
            .filter(move |language| self.configured().all(|name| name != language.name));
        self.configured.iter().chain(built_in)
    }

    /// The names of the languages that `judge.toml` adds.
    pub fn configured(self) -> impl Iterator<Item = &'static str> {
        self.configured.iter().map(|language| language.name)
    }

    /// The names of all the runtimes. A problem gives limits under them, and they are shown to the
    /// user as the names of the languages.
    pub fn names(self) -> Vec<&'static str> {
        let runtimes = self.all().flat_map(|language| language.runtimes);
        runtimes.map(|runtime| runtime.name).collect()
    }

    /// The language of a file, by its extension. The exact case counts first, since `.C` is C++.
    pub fn of_file(self, path: &Path) -> Option<&'static Language> {
        let with_extension = |extension: &str| {
            self.all()
                .find(|language| language.extensions.contains(&extension))
        };
        let extension = path.extension()?.to_str()?;
        with_extension(extension).or_else(|| with_extension(&extension.to_lowercase()))
    }
}

/// The runtime whose limits the one of this `name` gets, from a problem that gives it none. `None`
/// if it inherits from no other, or is not built in.
pub fn inherits_limits_of(name: &str) -> Option<&'static str> {
    let mut runtimes = BUILT_IN.iter().flat_map(|language| language.runtimes);
    let runtime = runtimes.find(|runtime| runtime.name == name)?;
    runtime.inherits_limits_of
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::BuildMode;

    #[test]
    fn each_runtime_has_a_name_of_its_own_and_can_do_what_its_language_offers() {
        let names = Languages::default().names();
        for language in &BUILT_IN {
            for runtime in language.runtimes {
                let namesakes = names.iter().filter(|name| **name == runtime.name);
                assert_eq!(namesakes.count(), 1);
                assert!(runtime.has_mode(BuildMode::Verdict));
                let has_edits = runtime.has_mode(BuildMode::Edits);
                assert_eq!(has_edits, language.spelling.is_some());
            }
        }
        assert_eq!(inherits_limits_of("kotlin"), Some("java"));
        assert_eq!(inherits_limits_of("typescript"), Some("javascript"));
        assert_eq!(inherits_limits_of("java"), None);
    }
}
