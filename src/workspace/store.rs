//! Holds a workspace's problems, local and built in, and an index of their names.
//!
//! A built-in problem is only its names until somebody asks for the problem itself. Its files are
//! then written to a temporary folder, and read from there like any other problem's. Each local
//! `problem.toml` is read when the store opens, since commands warn of every broken problem.
//!
//! A problem is known by its position: first the local problems, then the built-in ones, and last
//! the broken ones. A broken problem is indexed so that its files are not judged on another
//! problem.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

use super::absent::id_on_a_site;
use super::failed_imports::FailedImports;
use super::index::Index;
use super::names::Names;
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result, did_you_mean};
use crate::problem::{Problem, manifest_in};
use crate::sandbox::{self, ScratchDir};
use crate::{files, text};

/// `build.rs` chooses the built-in problems, reads their names and writes this table.
static EMBEDDED: &[EmbeddedProblem] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// A problem's names and folder, as they lie in the binary. The names are those of [`Names`].
struct EmbeddedProblem {
    id: &'static str,
    title: &'static str,
    aliases: &'static [&'static str],
    url: Option<&'static str>,
    level: Option<u8>,
    is_function: bool,
    params: &'static [(&'static str, &'static str)],
    files: Dir<'static>,
}

/// Every problem that a workspace can use, and those that it could not read.
pub struct ProblemStore {
    /// The local problems that could be read.
    pub local: Vec<Problem>,
    built_in: Vec<BuiltInProblem>,
    /// The local problems that could not be read.
    pub broken: Vec<Broken>,
    /// The names of the problem at each position.
    names: Vec<Names>,
    /// Finds positions by name.
    pub index: Index,
    languages: Languages,
}

/// A local problem that could not be read.
#[derive(Clone)]
pub struct Broken {
    pub id: String,
    pub error: Error,
}

struct BuiltInProblem {
    embedded: &'static EmbeddedProblem,
    extracted: OnceLock<Result<ExtractedProblem>>,
}

struct ExtractedProblem {
    problem: Problem,
    /// Dropping this removes the problem's files.
    _scratch: ScratchDir,
}

impl ProblemStore {
    /// Reads the problems under `root`, and hides their folders from every later sandbox. A local
    /// problem replaces the built-in one of its id, or of its number on a site.
    pub fn open(root: &Path, languages: Languages) -> Self {
        let folders = problem_folders(root);
        let language_names = languages.names();
        let mut local = Vec::new();
        let mut broken = Vec::new();
        let mut broken_names = Vec::new();
        for folder in &folders {
            // Hiding the workspace is not enough, since the folder may be a link out of it.
            sandbox::hide(folder);
            match Problem::load(folder, &language_names) {
                Ok(problem) => local.push(problem),
                Err(error) => {
                    let id = files::name(folder);
                    broken.push(Broken { id, error });
                    broken_names.push(Names::salvaged(folder));
                }
            }
        }
        let mut names: Vec<Names> = local.iter().map(Names::of).collect();
        let on_sites: Vec<_> = names
            .iter()
            .chain(&broken_names)
            .map(Names::on_site)
            .collect();
        let mut built_in = Vec::new();
        for embedded in EMBEDDED {
            let id = embedded.id;
            let own = embedded.names();
            if folders.iter().any(|folder| folder.ends_with(id)) {
                log::debug!("the local problem `{id}` replaces the built-in one");
            } else if !on_sites.is_empty()
                && let on_site @ Some(_) = own.on_site()
                && let Some(position) = on_sites.iter().position(|local| *local == on_site)
            {
                log::debug!("a local problem with its number replaces the built-in `{id}`");
                // Settings and comments may name the problem by the built-in id.
                let mut locals = names[..local.len()].iter_mut().chain(&mut broken_names);
                if let Some(replacement) = locals.nth(position) {
                    replacement.aliases.push(own.id);
                }
            } else {
                names.push(own);
                built_in.push(BuiltInProblem {
                    embedded,
                    extracted: OnceLock::new(),
                });
            }
        }
        names.extend(broken_names);
        Self {
            local,
            built_in,
            broken,
            index: Index::of(&names),
            names,
            languages,
        }
    }

    /// The names of every problem that is not broken, by position.
    pub fn usable_names(&self) -> &[Names] {
        &self.names[..self.local.len() + self.built_in.len()]
    }

    /// The position of the problem whose id is `name`, or else of the only one that goes by `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let id = text::composed(name);
        let with_id = self.names.iter().position(|names| names.id == id);
        with_id.or_else(|| match self.all_named(name)[..] {
            [only] => Some(only),
            _ => None,
        })
    }

    /// The local problems that go by `name` or, if there are none, the built-in ones that do.
    fn all_named(&self, name: &str) -> Vec<usize> {
        let found = self.index.all_named(name).into_iter();
        let (built_in, local): (Vec<_>, Vec<_>) =
            found.partition(|&position| self.names[position].is_built_in);
        if local.is_empty() { built_in } else { local }
    }

    /// As [`Self::find`], with an error that says how to get or to spell the problem. It advises no
    /// import that has already failed in the workspace at the absolute path `root`.
    pub fn position_of(&self, name: &str, root: &Path) -> Result<usize> {
        if let Some(position) = self.find(name) {
            return Ok(position);
        }
        if let several @ [_, _, ..] = &self.all_named(name)[..] {
            let problems = Names::listed(several.iter().map(|&position| &self.names[position]));
            let cause = msg!(name_is_shared, name, problems);
            return Err(Error::input(cause, msg!(name_is_shared_fix)));
        }
        let next_step = match id_on_a_site(name) {
            Some(_) => FailedImports::of(root).advice_on(name),
            None => self.suggestion_for(name),
        };
        Err(Error::input(msg!(no_such_problem, name), next_step))
    }

    /// Suggests a near id or title. There are too many problems to list them instead.
    fn suggestion_for(&self, name: &str) -> Message {
        let known = self
            .names
            .iter()
            .flat_map(|names| [&*names.id, &names.title]);
        did_you_mean(name, &Vec::from_iter(known)).unwrap_or(msg!(show_lists_problems))
    }

    /// The names of the problem at `position`, or its fault if it is broken.
    pub fn names_at(&self, position: usize) -> Result<&Names> {
        let usable = self.usable_names();
        if let Some(names) = usable.get(position) {
            return Ok(names);
        }
        let Broken { id, error } = &self.broken[position - usable.len()];
        Err(Error::input(msg!(invalid_problem, id), error.message()))
    }

    /// The problem at `position`. A built-in one is extracted the first time that it is asked for.
    pub fn load(&self, position: usize) -> Result<&Problem> {
        self.names_at(position)?;
        if let Some(problem) = self.local.get(position) {
            return Ok(problem);
        }
        let built_in = &self.built_in[position - self.local.len()];
        let extract = || built_in.embedded.extract(self.languages);
        match built_in.extracted.get_or_init(extract) {
            Ok(extracted) => Ok(&extracted.problem),
            Err(error) => Err(error.clone()),
        }
    }
}

impl EmbeddedProblem {
    fn names(&self) -> Names {
        let typed = |&(name, ty): &(&str, &str)| Some((name.to_owned(), ty.parse().ok()?));
        Names {
            id: self.id.into(),
            title: self.title.into(),
            aliases: self.aliases.iter().map(|&alias| alias.into()).collect(),
            url: self.url.map(String::from),
            is_function: self.is_function,
            params: self.params.iter().filter_map(typed).collect(),
            level: self.level,
            is_built_in: true,
        }
    }

    fn extract(&self, languages: Languages) -> Result<ExtractedProblem> {
        log::debug!(
            "the built-in problem `{}` is needed, so it is extracted",
            self.id
        );
        let scratch = ScratchDir::new()?;
        let folder = scratch.path().join(self.id);
        std::fs::create_dir(&folder)?;
        self.files.extract(&folder)?;
        let mut problem = Problem::load(&folder, &languages.names())?;
        problem.is_built_in = true;
        Ok(ExtractedProblem {
            problem,
            _scratch: scratch,
        })
    }
}

/// The folders under `root/problems` that have a `problem.toml`, in order.
pub fn problem_folders(root: &Path) -> Vec<PathBuf> {
    let mut folders = files::entries(&root.join("problems"));
    folders.retain(|folder| manifest_in(folder).is_some());
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_problem_is_found_by_its_names_and_extracted_only_when_loaded() {
        let root = tempfile::tempdir().unwrap();
        let store = ProblemStore::open(root.path(), Languages::default());
        let names = &store.usable_names()[0];
        for name in names.aliases.iter().chain([&names.id, &names.title]) {
            assert_eq!(store.find(name), Some(0), "{name}");
        }
        assert!(store.built_in[0].extracted.get().is_none());
        let problem = store.load(0).unwrap();
        assert_eq!(Names::of(problem), *names);
        assert!(std::ptr::eq(problem, store.load(0).unwrap()));
    }

    #[test]
    fn every_built_in_problem_loads_and_is_found_by_its_link() {
        let root = tempfile::tempdir().unwrap();
        let store = ProblemStore::open(root.path(), Languages::default());
        for (position, names) in store.usable_names().iter().enumerate() {
            let problem = store.load(position).unwrap();
            assert_eq!(Names::of(problem), *names);
            assert_eq!(store.find(problem.url.as_ref().unwrap()), Some(position));
            assert!(
                problem.level.is_some() && problem.knows_what_is_legal(),
                "{}",
                names.id
            );
            let cases = problem.cases().unwrap();
            assert!(cases.iter().any(|case| case.is_example()), "{}", names.id);
            assert!(
                cases.len() + problem.drawn_case_count().unwrap() > 5,
                "{}",
                names.id
            );
            assert!(problem.has_fresh_mistakes(&cases).unwrap(), "{}", names.id);
            assert!(problem.warnings(&cases).is_empty(), "{}", names.id);
        }
    }

    #[test]
    fn a_local_problem_replaces_the_built_in_one_of_its_number_and_takes_its_id() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("problems/ours");
        std::fs::create_dir_all(&folder).unwrap();
        let EmbeddedProblem { id, url, .. } = EMBEDDED[0];
        let manifest = format!("title = 'ours'\nurl = '{}'", url.unwrap());
        std::fs::write(folder.join("problem.toml"), manifest).unwrap();
        let store = ProblemStore::open(root.path(), Languages::default());
        assert_eq!(store.usable_names().len(), EMBEDDED.len());
        assert_eq!(
            [id, url.unwrap()].map(|name| store.find(name)),
            [Some(0); 2]
        );
    }

    #[test]
    fn a_local_problem_replaces_the_built_in_one_even_if_it_is_broken() {
        let root = tempfile::tempdir().unwrap();
        let id = EMBEDDED[0].id;
        let folder = root.path().join("problems").join(id);
        std::fs::create_dir_all(&folder).unwrap();
        for (manifest, title) in [("title = 'ours'", Some("ours")), ("not toml", None)] {
            std::fs::write(folder.join("problem.toml"), manifest).unwrap();
            let store = ProblemStore::open(root.path(), Languages::default());
            let problem = store.load(store.find(id).unwrap()).ok();
            assert_eq!(problem.map(|problem| &*problem.title), title);
        }
    }
}
