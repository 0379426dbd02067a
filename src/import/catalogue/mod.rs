//! A problem's folder in a catalogue such as testcase-ac, where the start of a file's name says what it is.

mod credits;
mod metadata;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::boundary::{Boundary, PROBLEMS_FOLDER};
use super::draft::Draft;
use super::manifest::{ManifestDraft, list, table};
use crate::files;
use crate::language::{Languages, Source, TESTLIB};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{MAX_CASE_FILE_BYTES, MAX_SOURCE_BYTES};
use crate::problem::{MANIFEST, manifest_in};
use crate::schema::case_toml::string;
use crate::site::{BAEKJOON, Site, SiteProblem, links_in};
use crate::text;
use crate::workspace::Names;
use metadata::{METADATA, Metadata};

pub use credits::Authors;

const VALIDATOR: &str = "validator.cpp";
const CHECKER: &str = "checker.cpp";

/// How many cases a problem's generators make between them.
const GENERATED_CASES: usize = 60;
/// A rejected solution is kept for a rare input, which takes more draws to meet.
const GENERATED_CASES_WITH_REJECTED: usize = 200;

/// A problem, less the files that have proved to be of no use.
pub struct Package {
    folder: PathBuf,
    boundary: Boundary,
    id: String,
    metadata: Metadata,
    /// The names of its files.
    names: BTreeSet<String>,
    solution: Option<Source>,
    languages: Languages,
    notes: Vec<Message>,
}

pub fn is_package(folder: &Path) -> bool {
    let has = |starts: &[&str]| {
        files::entries(folder)
            .iter()
            .any(|path| starts_with_any(&files::name(path), starts))
    };
    (has(&[METADATA]) || (has(&["correct"]) && has(&["generator", "singlegen", VALIDATOR])))
        && manifest_in(folder).is_none()
}

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

/// What the problem goes by. `root` is the folder that was searched.
pub fn identify(folder: &Path, root: &Path, boundary: &Boundary) -> Names {
    let metadata = Metadata::read(folder, boundary).unwrap_or_default();
    let id = match on_baekjoon(folder, &metadata) {
        Some(problem) => problem.id(),
        None => id_from_path(folder, root),
    };
    Names {
        id,
        title: metadata.title.unwrap_or_default(),
        url: metadata.external_link,
        ..Names::default()
    }
}

fn id_from_path(folder: &Path, root: &Path) -> String {
    let inner = folder
        .strip_prefix(root)
        .unwrap_or(folder)
        .iter()
        .map(|part| part.to_string_lossy());
    let parts: Vec<_> = inner.skip_while(|part| part == PROBLEMS_FOLDER).collect();
    if parts.is_empty() {
        files::name(&folder.canonicalize().unwrap_or_default())
    } else {
        parts.join("-")
    }
}

/// The Baekjoon problem that the link names, or else a folder such as `boj/1000`.
fn on_baekjoon(folder: &Path, metadata: &Metadata) -> Option<SiteProblem> {
    let linked = links_in(metadata.external_link.as_deref().unwrap_or_default());
    if let Some(problem) = linked.into_iter().find(|problem| *problem.site == BAEKJOON) {
        return Some(problem);
    }
    let whole = std::path::absolute(folder).ok()?;
    let site = Site::named(&files::name(whole.parent()?)).filter(|site| **site == BAEKJOON)?;
    let problem = SiteProblem::new(site, &files::name(&whole));
    problem.number().is_some().then_some(problem)
}

impl Package {
    pub fn read(
        folder: &Path,
        boundary: &Boundary,
        id: &str,
        solution: Option<Source>,
        languages: Languages,
    ) -> Result<Self> {
        let paths = files::entries(folder)
            .into_iter()
            .filter(|path| path.is_file());
        let (inside, outside): (Vec<_>, Vec<_>) =
            paths.partition(|path| boundary.allows_file(path));
        let names = inside
            .iter()
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect();
        let mut notes = Vec::new();
        for path in outside {
            let name = files::name(&path);
            let why = msg!(leads_outside_source, path = name);
            // Without either of these, right answers would be rejected.
            if name == CHECKER || name == METADATA {
                return Err(Error::input(why, msg!(leads_outside_source_fix)));
            }
            notes.push(msg!(catalogue_left_out, name, why));
        }
        let metadata = Metadata::read(folder, boundary)?;
        let mut package = Self {
            folder: folder.into(),
            boundary: boundary.clone(),
            id: id.into(),
            metadata,
            names,
            solution,
            languages,
            notes,
        };
        if package.metadata.is_special_judge && !package.has(CHECKER) {
            return Err(Error::input(
                msg!(catalogue_lacks_checker),
                msg!(catalogue_lacks_checker_fix),
            ));
        }
        for name in package.named(&["correct", "generator", "singlegen", "rejected"]) {
            if languages.of_file(Path::new(&name)).is_none() {
                package.leave_out(Path::new(&name), msg!(catalogue_other_language))?;
            }
        }
        Ok(package)
    }

    /// `path` is the file's in the draft. The solution that the user gave cannot be left out.
    pub fn leave_out(&mut self, path: &Path, why: Message) -> Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let before = self.names.len();
        if !self.names.remove(&*name) {
            self.names
                .retain(|own| case_name(own).is_none_or(|case| format!("{case}.in") != name));
        }
        if self.names.len() == before {
            return Err(Error::input(why, msg!(mend_problem_file)).within(&*name));
        }
        self.notes.push(msg!(catalogue_left_out, name, why));
        Ok(())
    }

    fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    fn named(&self, starts: &[&str]) -> Vec<String> {
        self.names
            .iter()
            .filter(|name| starts_with_any(name, starts) && !name.ends_with(".out"))
            .cloned()
            .collect()
    }

    fn text(&self, name: &str) -> Result<String> {
        files::read_text(&self.folder.join(name), MAX_CASE_FILE_BYTES)
    }

    /// The fastest that can run here comes first, since it answers the cases.
    fn references(&self) -> Vec<String> {
        let mut names = self.named(&["correct"]);
        names.sort_by_key(|name| {
            self.languages
                .of_file(Path::new(name))
                .map(|it| (it.runtime().toolchain().is_err(), it.is_interpreted))
        });
        names
    }

    /// The problem with the files that are left.
    pub fn draft(&self, authors: &Authors) -> Result<Draft> {
        let mut draft = Draft::default();
        draft.guesses.clone_from(&self.notes);
        let mut references: Vec<_> = self
            .solution
            .iter()
            .map(|it| draft.add_program("reference", it))
            .collect();
        references.extend(self.references());
        let mut copied = self.add_cases(&mut draft, !references.is_empty())?;
        let programs = self.named(&[
            "correct",
            "generator",
            "singlegen",
            "rejected",
            VALIDATOR,
            CHECKER,
        ]);
        for name in programs {
            draft.add(&name, self.text(&name)?);
            copied.push(name);
        }
        if self.has("description.md") {
            draft.add_statement(&self.text("description.md")?);
        }
        self.add_header(&mut draft)?;
        credits::add(&mut draft, self, &copied, authors)?;
        draft.add(MANIFEST, self.manifest(&references));
        Ok(draft)
    }

    /// Returns the names of the inputs that it took.
    fn add_cases(&self, draft: &mut Draft, has_reference: bool) -> Result<Vec<String>> {
        if self.metadata.output_only && has_reference {
            draft.add("cases/no-input.in", "");
        }
        let mut taken = Vec::new();
        for (name, case) in self
            .names
            .iter()
            .filter_map(|name| Some((name, case_name(name)?)))
        {
            let answer = Some(name.replacen(".in", ".out", 1))
                .filter(|answer| answer != name && self.has(answer));
            if let Some(answer) = &answer {
                draft.add(format!("cases/{case}.out"), self.text(answer)?);
            }
            if answer.is_some() || has_reference {
                draft.add(format!("cases/{case}.in"), self.text(name)?);
                taken.push(name.clone());
            }
        }
        Ok(taken)
    }

    /// Where the catalogue has no header, the workspace's own must serve.
    fn add_header(&self, draft: &mut Draft) -> Result<()> {
        let folder = self.folder.canonicalize()?;
        let places = folder
            .ancestors()
            .flat_map(|above| [above.to_owned(), above.join("third_party/testlib")]);
        // The header may lie above the folder that was searched, but no link may lead there.
        let is_usable = |path: &Path| {
            path.is_file()
                && (self.boundary.holds(path)
                    || path.canonicalize().is_ok_and(|target| target == path))
        };
        if let Some(home) = places
            .into_iter()
            .find(|place| is_usable(&place.join(TESTLIB)))
        {
            for (from, to) in [(TESTLIB, TESTLIB), ("LICENSE", "testlib.LICENSE")] {
                if is_usable(&home.join(from)) && (from == TESTLIB || home.ends_with("testlib")) {
                    draft
                        .shared
                        .push((to, files::read_text(&home.join(from), MAX_SOURCE_BYTES)?));
                }
            }
        }
        Ok(())
    }

    fn manifest(&self, references: &[String]) -> String {
        let mut linked =
            links_in(self.metadata.external_link.as_deref().unwrap_or_default()).into_iter();
        let on_site = linked
            .next()
            .or_else(|| on_baekjoon(&self.folder, &self.metadata));
        let site = on_site.as_ref().map(|problem| problem.site);
        let head = ManifestDraft {
            aliases: on_site.iter().map(SiteProblem::alias).collect(),
            title: self
                .metadata
                .title
                .clone()
                .unwrap_or_else(|| self.id.clone()),
            url: self.metadata.external_link.clone(),
            ..ManifestDraft::default()
        };
        let mut text = head.text();
        if !references.is_empty() {
            text += &format!("reference = {}\n", list(references));
        }
        if self.has(VALIDATOR) {
            text += &format!("validator = {}\n", string(VALIDATOR));
        }
        text += &table("limits", &self.metadata.limits(site));
        if self.has(CHECKER) {
            text += &table("checker", &vec![("file", string(CHECKER))]);
        } else if site != Some(&BAEKJOON) {
            // The catalogue compares every output as Baekjoon does.
            text += &table("checker", &vec![("kind", string("tokens"))]);
        }
        let (rejected, generators) = (self.named(&["rejected"]), self.named(&["generator"]));
        let cases = if rejected.is_empty() {
            GENERATED_CASES
        } else {
            GENERATED_CASES_WITH_REJECTED
        };
        let share = cases.div_ceil(generators.len().max(1));
        let fixed = self.named(&["singlegen"]).into_iter().map(|name| (name, 1));
        for (name, count) in generators
            .into_iter()
            .map(|name| (name, share))
            .chain(fixed)
        {
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            let is_shared = self.named(&[&format!("{stem}.")]).len() > 1;
            let (recipe, program) = (string(if is_shared { &name } else { stem }), string(&name));
            text +=
                &format!("\n[[generate]]\nname = {recipe}\nprogram = {program}\ncount = {count}\n");
        }
        text.extend(
            rejected
                .iter()
                .map(|name| format!("\n[[mistake]]\nfile = {}\n", string(name))),
        );
        text
    }
}

/// The name of the case that a file is the input of, if it is one.
fn case_name(file: &str) -> Option<String> {
    let is_program = starts_with_any(file, &["correct", "generator", "singlegen", "rejected"]);
    let is_input = (file.starts_with("testcase") || file.contains(".in"))
        && !file.contains(".out")
        && !is_program;
    is_input.then(|| text::composed(&file.trim_end_matches(".txt").replacen(".in", "", 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_known_by_its_name() {
        let names = [
            "sample_1.in",
            "a.in.txt",
            "testcase_2.txt",
            "testcase_2.out.txt",
            "sample_1.out",
            "correct.in.py",
        ];
        let cases = [
            Some("sample_1"),
            Some("a"),
            Some("testcase_2"),
            None,
            None,
            None,
        ];
        assert_eq!(
            names.map(case_name),
            cases.map(|case| case.map(String::from))
        );
    }
}
