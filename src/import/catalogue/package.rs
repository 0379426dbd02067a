//! Drafts a problem of a catalogue, such as testcase-ac, from its files that are still thought to
//! work.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use toml_edit::{ArrayOfTables, Table, value};

use super::metadata::{CatalogueMetadata, METADATA};
use super::{Authors, VALIDATOR};
use crate::files;
use crate::import::boundary::is_repository;
use crate::import::draft::{Draft, DraftRequest};
use crate::import::manifest::ManifestDraft;
use crate::language::TESTLIB;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{MAX_CASE_FILE_BYTES, MAX_SETTINGS_BYTES, MAX_SOURCE_BYTES};
use crate::site::{BAEKJOON, SiteProblem};
use crate::text;

const CHECKER: &str = "checker.cpp";
/// How the names of programs begin: right solutions (the references), generators of random inputs,
/// generators of one fixed input, and wrong solutions. Each may be in any language.
const PROGRAMS: [&str; 4] = ["correct", "generator", "singlegen", "rejected"];
const LICENCES: [&str; 4] = ["LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING"];

/// About how many cases the random generators make between them. More find more faults, and slow
/// grading.
const GENERATED_CASES: usize = 60;
/// A problem with a rejected solution gets more cases, since that solution may fail only on a rare input.
const GENERATED_CASES_WITH_REJECTED: usize = 200;

/// A catalogue's problem, less the files that have proved to be of no use.
pub struct Package {
    folder: PathBuf,
    request: DraftRequest,
    metadata: CatalogueMetadata,
    /// The names of the files that are left.
    names: BTreeSet<String>,
    /// A note for each file that was left out.
    notes: Vec<Message>,
}

impl Package {
    /// Lists the folder, and leaves out links that lead outside and programs in unknown languages.
    /// Fails if the metadata is unusable, or if the problem needs a checker that it cannot have.
    pub fn read(folder: &Path, request: DraftRequest) -> Result<Self> {
        let mut names = BTreeSet::new();
        let mut notes = Vec::new();
        for path in files::entries(folder) {
            if request.boundary.allows_file(&path) {
                names.extend(path.file_name().and_then(OsStr::to_str).map(String::from));
            } else if path.is_file() {
                let name = files::name(&path);
                let why = msg!(leads_outside_source, path = name);
                // Without either of these files, right answers would be rejected.
                if name == CHECKER || name == METADATA {
                    return Err(Error::input(why, msg!(leads_outside_source_fix)));
                }
                notes.push(msg!(catalogue_left_out, name, why));
            }
        }
        let mut package = Self {
            metadata: CatalogueMetadata::read(folder, &request.boundary)?,
            folder: folder.into(),
            request,
            names,
            notes,
        };
        if package.metadata.is_special_judge && !package.names.contains(CHECKER) {
            let cause = msg!(catalogue_lacks_checker);
            return Err(Error::input(cause, msg!(catalogue_lacks_checker_fix)));
        }
        for name in package.named(&PROGRAMS) {
            let path = Path::new(&name);
            if package.request.languages.of_file(path).is_none() {
                package.leave_out(path, msg!(catalogue_other_language))?;
            }
        }
        Ok(package)
    }

    /// Drops the file that has this `path` in the draft. Fails for a file that is not the
    /// catalogue's, such as the solution that the user gave.
    pub fn leave_out(&mut self, path: &Path, why: Message) -> Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let count = self.names.len();
        if !self.names.remove(&*name) {
            // The draft gives an input another name than the catalogue does.
            let is_input = |own: &str| case_name(own).is_some_and(|case| case + ".in" == name);
            self.names.retain(|own| !is_input(own));
        }
        if self.names.len() == count {
            return Err(Error::input(why, msg!(mend_problem_file)).within(&*name));
        }
        self.notes.push(msg!(catalogue_left_out, name, why));
        Ok(())
    }

    /// The problem with the files that are left. `authors` serves files that the metadata does not
    /// credit.
    pub fn draft(&self, authors: &Authors) -> Result<Draft> {
        let mut draft = Draft::default();
        draft.guesses.clone_from(&self.notes);
        let mut references = self.named(&["correct"]);
        // The first reference answers the cases. After the user's solution come those that can run
        // here, compiled ones first.
        references.sort_by_key(|name| {
            let language = self.request.languages.of_file(Path::new(name))?;
            let lacks_toolchain = language.runtime().toolchain().is_err();
            Some((lacks_toolchain, language.is_interpreted))
        });
        if let Some(solution) = &self.request.solution {
            references.insert(0, draft.add_program("reference", solution));
        }
        let mut copied = self.add_cases(&mut draft, &references)?;
        for name in self.named(&[&PROGRAMS[..], &[VALIDATOR, CHECKER]].concat()) {
            draft.add(&name, self.text(&name)?);
            copied.push(name);
        }
        if self.names.contains("description.md") {
            draft.add_statement(&self.text("description.md")?);
        }
        self.add_testlib(&mut draft)?;
        self.add_credits(&mut draft, &copied, authors)?;
        draft.add_manifest(self.manifest(&references));
        Ok(draft)
    }

    /// The files whose names have one of these starts, apart from stored outputs.
    fn named(&self, starts: &[&str]) -> Vec<String> {
        let is_wanted = |name: &&String| starts_with_any(name, starts) && !name.ends_with(".out");
        self.names.iter().filter(is_wanted).cloned().collect()
    }

    fn text(&self, name: &str) -> Result<String> {
        files::read_text(&self.folder.join(name), MAX_CASE_FILE_BYTES)
    }

    /// Adds each input that has an answer or a reference to give one, and returns their files'
    /// names.
    fn add_cases(&self, draft: &mut Draft, references: &[String]) -> Result<Vec<String>> {
        if self.metadata.output_only && !references.is_empty() {
            draft.add("cases/no-input.in", "");
        }
        let mut taken = Vec::new();
        for name in &self.names {
            let Some(case) = case_name(name) else {
                continue;
            };
            let answer = name.replacen(".in", ".out", 1);
            if answer != *name && self.names.contains(&answer) {
                draft.add(format!("cases/{case}.out"), self.text(&answer)?);
            } else if references.is_empty() {
                continue;
            }
            draft.add(format!("cases/{case}.in"), self.text(name)?);
            taken.push(name.clone());
        }
        Ok(taken)
    }

    /// Adds the nearest `testlib.h` in the problem's folder or one above it, or in their
    /// `third_party/testlib`. A header in a folder named `testlib` brings that folder's licence.
    fn add_testlib(&self, draft: &mut Draft) -> Result<()> {
        // The header may lie above the folder that was searched, but no link may lead there.
        let is_usable = |path: &Path| {
            let is_unlinked = path.canonicalize().is_ok_and(|target| target == path);
            path.is_file() && (is_unlinked || self.request.boundary.holds(path))
        };
        let folder = self.folder.canonicalize()?;
        let beside = |above: &Path| [above.to_owned(), above.join("third_party/testlib")];
        let mut homes = folder.ancestors().flat_map(beside);
        let Some(home) = homes.find(|home| is_usable(&home.join(TESTLIB))) else {
            return Ok(());
        };
        let read = |name| files::read_text(&home.join(name), MAX_SOURCE_BYTES);
        draft.shared.insert(TESTLIB, read(TESTLIB)?);
        if home.ends_with("testlib") && is_usable(&home.join("LICENSE")) {
            draft.shared.insert("testlib.LICENSE", read("LICENSE")?);
        }
        Ok(())
    }

    /// Adds the catalogue's licence, and the authors of the files that were `copied`.
    fn add_credits(&self, draft: &mut Draft, copied: &[String], authors: &Authors) -> Result<()> {
        let folder = self.folder.canonicalize()?;
        for above in folder.ancestors() {
            let mut licences = LICENCES.iter().map(|name| above.join(name));
            if let Some(licence) = licences.find(|path| self.request.boundary.allows_file(path)) {
                draft.add("LICENSE", files::read_text(&licence, MAX_SETTINGS_BYTES)?);
                break;
            }
            // Above the repository, a licence is another project's.
            if is_repository(above) {
                break;
            }
        }
        let mut credits = String::new();
        for name in copied {
            let stated = self.metadata.authors.get(name);
            if let Some(author) = stated.or(authors.get(&folder.join(name))) {
                credits += &(text::safe_line(&format!("{name}: {author}")) + "\n");
            }
        }
        if !credits.is_empty() {
            draft.add("AUTHORS", credits);
        }
        Ok(())
    }

    fn manifest(&self, references: &[String]) -> ManifestDraft {
        let metadata = &self.metadata;
        let on_site = metadata
            .linked()
            .next()
            .or_else(|| metadata.on_baekjoon(&self.folder));
        let site = on_site.as_ref().map(|problem| problem.site);
        let mut checker = Table::new();
        if self.names.contains(CHECKER) {
            checker["file"] = value(CHECKER);
        } else if site != Some(&BAEKJOON) {
            // The catalogue compares every output by Baekjoon's rule, which only that site's
            // problems get unasked.
            checker["kind"] = value("spacing");
        }
        let mistake = |name| Table::from_iter([("file", value(name))]);
        ManifestDraft {
            title: metadata.title.clone().unwrap_or(self.request.id.clone()),
            aliases: on_site.iter().map(SiteProblem::alias).collect(),
            url: metadata.external_link.clone(),
            reference: (!references.is_empty()).then(|| references.iter().collect()),
            validator: self.names.get(VALIDATOR).cloned(),
            limits: metadata.limits(site),
            checker,
            generate: self.recipes(),
            mistake: self.named(&["rejected"]).into_iter().map(mistake).collect(),
            ..ManifestDraft::default()
        }
    }

    /// A `[[generate]]` table for each generator, and then for each program with one fixed input.
    fn recipes(&self) -> ArrayOfTables {
        let total = match self.named(&["rejected"]).len() {
            0 => GENERATED_CASES,
            _ => GENERATED_CASES_WITH_REJECTED,
        };
        let share = total.div_ceil(self.named(&["generator"]).len().max(1));
        let mut recipes = ArrayOfTables::new();
        for program in self.named(&["generator", "singlegen"]) {
            let count = if program.starts_with("generator") {
                share
            } else {
                1
            };
            let stem = program.rsplit_once('.').map_or(&*program, |(stem, _)| stem);
            let is_stem_shared = self.named(&[&format!("{stem}.")]).len() > 1;
            let mut recipe = Table::new();
            recipe["name"] = value(if is_stem_shared { &program } else { stem });
            recipe["program"] = value(&program);
            recipe["count"] = value(count as i64);
            recipes.push(recipe);
        }
        recipes
    }
}

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

/// The name of the case that a file is the input of, if it is an input.
fn case_name(file: &str) -> Option<String> {
    let may_be_input = file.starts_with("testcase") || file.contains(".in");
    if !may_be_input || file.contains(".out") || starts_with_any(file, &PROGRAMS) {
        return None;
    }
    let name = file.trim_end_matches(".txt").replacen(".in", "", 1);
    Some(text::composed(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_known_by_its_name() {
        assert_eq!(case_name("sample_1.in").unwrap(), "sample_1");
        assert_eq!(case_name("a.in.txt").unwrap(), "a");
        assert_eq!(case_name("testcase_2.txt").unwrap(), "testcase_2");
        for other in ["testcase_2.out.txt", "sample_1.out", "correct.in.py"] {
            assert_eq!(case_name(other), None);
        }
    }
}
