//! A problem's folder in a catalogue such as testcase-ac, where the start of a file's name says what it is.

mod credits;
mod metadata;

use std::path::{Path, PathBuf};

use regex::regex;

use super::draft::{Draft, STATEMENT};
use super::manifest::{ManifestDraft, list, table};
use crate::files;
use crate::inputs::case_toml::string;
use crate::language::{Languages, Source, TESTLIB, Toolchain};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{MAX_CASE_FILE_BYTES, MAX_SOURCE_BYTES};
use crate::model::text;
use crate::problem::{MANIFEST, manifest_in};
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
    id: String,
    metadata: Metadata,
    /// The names of its files.
    names: Vec<String>,
    solution: Option<Source>,
    languages: Languages,
    notes: Vec<Message>,
}

/// A link may lead to any file on this machine, which must not end up in a repository.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file())
}

pub fn is_package(folder: &Path) -> bool {
    let has = |starts: &[&str]| files::entries(folder).iter().any(|path| starts_with_any(&files::name(path), starts));
    (has(&[METADATA]) || (has(&["correct"]) && has(&["generator", "singlegen", VALIDATOR])))
        && manifest_in(folder).is_none()
}

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

/// Its id, title and URL. `root` is the folder that was searched.
pub fn identify(folder: &Path, root: &Path) -> (String, Option<String>, Option<String>) {
    let Metadata { title, external_link: url, .. } = Metadata::read(folder).unwrap_or_default();
    let whole = std::path::absolute(folder).unwrap_or(folder.into()).to_string_lossy().into_owned();
    let on_baekjoon = regex!(r"(?:acmicpc\.net/problem|/boj)/([0-9]+)/?$");
    let id = url.iter().chain([&whole]).find_map(|place| on_baekjoon.captures(place));
    let id = id.map(|found| format!("baekjoon-{}", &found[1])).unwrap_or_else(|| {
        let inner = folder.strip_prefix(root).unwrap_or(folder).iter().map(|part| part.to_string_lossy());
        let parts: Vec<_> = inner.skip_while(|part| part == "testcase").collect();
        if parts.is_empty() { files::name(Path::new(&whole)) } else { parts.join("-") }
    });
    (id, title, url)
}

impl Package {
    pub fn read(folder: &Path, id: &str, solution: Option<Source>, languages: Languages) -> Result<Self> {
        let names = files::entries(folder).into_iter().filter(|path| is_plain_file(path));
        let names = names.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
        let metadata = Metadata::read(folder)?;
        let mut package =
            Self { folder: folder.into(), id: id.into(), metadata, names, solution, languages, notes: Vec::new() };
        if package.metadata.is_special_judge && !package.has(CHECKER) {
            return Err(Error::input(msg!(catalogue_lacks_checker), msg!(catalogue_lacks_checker_fix)));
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
        let (name, before) = (path.file_name().unwrap_or_default().to_string_lossy(), self.names.len());
        self.names.retain(|own| *own != name && case_name(own).is_none_or(|case| format!("{case}.in") != name));
        if self.names.len() == before {
            return Err(Error::input(why, msg!(mend_problem_file)).within(&*name));
        }
        self.notes.push(msg!(catalogue_left_out, name, why));
        Ok(())
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    fn named(&self, starts: &[&str]) -> Vec<String> {
        self.names.iter().filter(|name| starts_with_any(name, starts) && !name.ends_with(".out")).cloned().collect()
    }

    fn text(&self, name: &str) -> Result<String> {
        files::read_text(&self.folder.join(name), MAX_CASE_FILE_BYTES)
    }

    /// The fastest that can run here comes first, since it answers the cases.
    fn references(&self) -> Vec<String> {
        let mut names = self.named(&["correct"]);
        names.sort_by_key(|name| {
            self.languages.of_file(Path::new(name)).map(|it| (Toolchain::of(it).is_err(), it.is_interpreted()))
        });
        names
    }

    /// With `compares_lines`, spaces inside an answer count.
    pub fn draft(&self, authors: &Authors, compares_lines: bool) -> Result<Draft> {
        let mut draft = Draft { guesses: self.notes.clone(), ..Draft::default() };
        let mut references: Vec<_> = self.solution.iter().map(|it| draft.add_program("reference", it)).collect();
        references.extend(self.references());
        let mut copied = self.add_cases(&mut draft, !references.is_empty())?;
        let programs = self.named(&["correct", "generator", "singlegen", "rejected", VALIDATOR, CHECKER]);
        for name in programs {
            draft.add(&name, self.text(&name)?);
            copied.push(name);
        }
        if self.has("description.md") {
            draft.add(STATEMENT, self.text("description.md")?);
        }
        self.add_header(&mut draft)?;
        credits::add(&mut draft, self, &copied, authors)?;
        draft.add(MANIFEST, self.manifest(&references, compares_lines));
        Ok(draft)
    }

    /// Returns the names of the inputs that it took.
    fn add_cases(&self, draft: &mut Draft, has_reference: bool) -> Result<Vec<String>> {
        if self.metadata.output_only && has_reference {
            draft.add("cases/no-input.in", "");
        }
        let mut taken = Vec::new();
        for (name, case) in self.names.iter().filter_map(|name| Some((name, case_name(name)?))) {
            let answer = Some(name.replacen(".in", ".out", 1)).filter(|answer| answer != name && self.has(answer));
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
        let folder = std::path::absolute(&self.folder)?;
        let places = folder.ancestors().flat_map(|above| [above.to_owned(), above.join("third_party/testlib")]);
        if let Some(home) = places.into_iter().find(|place| is_plain_file(&place.join(TESTLIB))) {
            for (from, to) in [(TESTLIB, TESTLIB), ("LICENSE", "testlib.LICENSE")] {
                if is_plain_file(&home.join(from)) && (from == TESTLIB || home.ends_with("testlib")) {
                    draft.shared.push((to, files::read_text(&home.join(from), MAX_SOURCE_BYTES)?));
                }
            }
        }
        Ok(())
    }

    fn manifest(&self, references: &[String], compares_lines: bool) -> String {
        let head = ManifestDraft {
            title: self.metadata.title.clone().unwrap_or_else(|| self.id.clone()),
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
        // Baekjoon takes a space and a line break for the same.
        let checker = match (self.has(CHECKER), compares_lines) {
            (true, _) => ("file", string(CHECKER)),
            (false, true) => ("kind", string("lines")),
            (false, false) => ("kind", string("tokens")),
        };
        text += &(table("limits", &self.metadata.limits()) + &table("checker", &vec![checker]));
        let (rejected, generators) = (self.named(&["rejected"]), self.named(&["generator"]));
        let cases = if rejected.is_empty() { GENERATED_CASES } else { GENERATED_CASES_WITH_REJECTED };
        let share = cases.div_ceil(generators.len().max(1));
        let fixed = self.named(&["singlegen"]).into_iter().map(|name| (name, 1));
        for (name, count) in generators.into_iter().map(|name| (name, share)).chain(fixed) {
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            let is_shared = self.named(&[&format!("{stem}.")]).len() > 1;
            let (recipe, program) = (string(if is_shared { &name } else { stem }), string(&name));
            text += &format!("\n[[generate]]\nname = {recipe}\nprogram = {program}\ncount = {count}\n");
        }
        text.extend(rejected.iter().map(|name| format!("\n[[mistake]]\nfile = {}\n", string(name))));
        text
    }
}

/// The name of the case that a file is the input of, if it is one.
fn case_name(file: &str) -> Option<String> {
    let is_program = starts_with_any(file, &["correct", "generator", "singlegen", "rejected"]);
    let is_input = (file.starts_with("testcase") || file.contains(".in")) && !file.contains(".out") && !is_program;
    is_input.then(|| text::composed(&file.trim_end_matches(".txt").replacen(".in", "", 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_known_by_its_name() {
        let names =
            ["sample_1.in", "a.in.txt", "testcase_2.txt", "testcase_2.out.txt", "sample_1.out", "correct.in.py"];
        let cases = [Some("sample_1"), Some("a"), Some("testcase_2"), None, None, None];
        assert_eq!(names.map(case_name), cases.map(|case| case.map(String::from)));
    }
}
