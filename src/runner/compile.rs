//! Runs the compiler, under each of the settings that a site may have, and says why a file fails.

use super::{Program, machine};
use crate::language::{Purpose, Recipe};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::text;
use crate::sandbox::{Ending, Outcome};

const MAX_REPAIRS: usize = 8;
const MAX_ERROR_LINES: usize = 40;

/// A way to compile, and what the compiler said against it.
struct Refusal {
    recipe: Recipe,
    errors: String,
}

impl Program {
    /// The inner `Err` says why the file does not compile.
    pub(super) fn compile(&mut self, purpose: Purpose) -> Result<Result<(), String>> {
        let usual = self.recipe.clone();
        let mut refusals: Vec<Refusal> = Vec::new();
        let mut usual_errors = None;
        for standard in [None].into_iter().chain(usual.later_standards.iter().map(Some)) {
            self.recipe = usual.clone();
            standard.inspect(|flag| _ = self.recipe.add_flag(flag));
            let earlier = refusals.len();
            while refusals.len() - earlier <= MAX_REPAIRS {
                let errors = match self.run_recipe()? {
                    None => return Ok(Ok(())),
                    Some(Outcome { ending: ending @ Ending::Exceeded(_), .. }) => {
                        return Ok(Err(format!("The compiler was stopped: it {}.", ending.describe(Limits::COMPILER))));
                    }
                    Some(outcome) => outcome.stdout + &outcome.stderr,
                };
                // A compiler that lacks the standard says nothing about the file.
                if standard.is_some_and(|flag| errors.contains(flag)) {
                    break;
                }
                refusals.push(Refusal { recipe: self.recipe.clone(), errors: errors.clone() });
                if !self.source.language.repair(&mut self.recipe, &errors) && !self.recipe.take_site_imports() {
                    break;
                }
            }
            let Some(last) = refusals[earlier..].last() else { continue };
            // If the newest standard finds the same faults as the usual one, those between them will too.
            if usual_errors.get_or_insert_with(|| last.errors.clone()) == &last.errors && standard.is_some() {
                break;
            }
        }
        // The settings that the file was written for find the fewest faults in it.
        let nearest = refusals.into_iter().rev().min_by_key(|refusal| refusal.errors.matches("error: ").count());
        let Refusal { recipe, errors } = nearest.expect("the usual settings were refused");
        self.recipe = recipe;
        Ok(Err(if purpose == Purpose::Verdict { self.explain(&errors)? } else { errors }))
    }

    /// The compiler's outcome, unless it succeeded.
    fn run_recipe(&self) -> Result<Option<Outcome>> {
        self.write_files()?;
        if self.recipe.compile.is_empty() {
            return Ok(None);
        }
        let outcome = self.run_compiler(&self.recipe.compile)?;
        if outcome.ending.is_success() {
            self.recipe.executable.iter().try_for_each(|name| self.folder.make_executable(name))?;
        }
        Ok(Some(outcome).filter(|outcome| !outcome.ending.is_success()))
    }

    fn write_files(&self) -> std::io::Result<()> {
        self.recipe.files.iter().try_for_each(|(name, contents)| self.folder.write(name, contents).map(drop))
    }

    /// An `Err` unless the outcome is the file's doing.
    fn run_compiler(&self, command: &[String]) -> Result<Outcome> {
        let outcome = self.job(command, &self.folder, Limits::COMPILER)?.run()?;
        let has_crashed = match outcome.ending {
            Ending::Exited(0) => return Ok(outcome),
            Ending::Exited(code) => self.recipe.rejection_code.is_some_and(|rejection| code != rejection),
            Ending::Signalled(_) => true,
            Ending::Exceeded(_) => false,
        };
        let words = [&*outcome.stdout, &outcome.stderr].concat();
        machine::require_sound_compiler(&words, self.source.text())?;
        machine::require_room(&self.folder, machine::ROOM_TO_COMPILE)?;
        if has_crashed {
            let ending = outcome.ending.describe(Limits::COMPILER);
            return Err(Error::judge(
                format!("the compiler {ending}\n{}", self.errors(&words)).trim_end(),
                "Run `judge doctor` to check the toolchain.",
            ));
        }
        Ok(outcome)
    }

    fn explain(&self, errors: &str) -> Result<String> {
        if let Some(sentence) = self.source.language.link_error(errors) {
            return Ok(format!("{}: {sentence}", self.source.name));
        }
        let (Some(signature), false) = (&self.signature, self.recipe.diagnose.is_empty()) else {
            return Ok(self.errors(errors));
        };
        self.write_files()?;
        let alone = self.run_compiler(&self.recipe.diagnose)?;
        if !alone.ending.is_success() {
            return Ok(self.errors(&(alone.stdout + &alone.stderr)));
        }
        // The file is sound, so it is our call that failed.
        if !errors.contains("judge_driver") {
            return Ok(self.errors(errors));
        }
        let first = errors.lines().find_map(|line| Some(&line[line.find("error")?..])).unwrap_or("");
        Ok(format!("{}\n\nIt could not be called so: {}", self.source.expectation(signature), text::excerpt(first, 1)))
    }

    fn errors(&self, words: &str) -> String {
        text::excerpt(&self.in_own_words(words), MAX_ERROR_LINES)
    }
}
