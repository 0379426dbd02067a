//! Searches for settings under which a file compiles.
//!
//! A file does not say which standard its author picked on the site, or which imports the site gave
//! it. So it is compiled under the usual standard, then the earlier ones, then the later ones. Under
//! each standard, the spec is repaired and compiled again for as long as a repair may help.

use super::BuildError;
use crate::language::BuildSpec;

/// The most repairs under one standard. Each costs a compile, and one may uncover the need for another.
const MAX_REPAIRS: usize = 8;

/// A way to compile a file, and what the compiler said against it.
pub struct RefusedSpec {
    pub spec: BuildSpec,
    pub errors: String,
}

/// How a series of compiles ended.
pub enum Compilation {
    /// The last compile succeeded, with this spec.
    Accepted(Box<BuildSpec>),
    /// Every compile failed. These are the failures whose errors would be fair to show the author.
    Refused(Vec<RefusedSpec>),
}

/// What the search needs to know about one file.
pub struct Retries<'a> {
    /// The file's name, for the debug log.
    pub name: &'a str,
    /// Runs the compiler, and gives its errors unless it succeeded.
    pub compile: &'a dyn Fn(&BuildSpec) -> Result<Option<String>, BuildError>,
    /// Changes a spec that failed with these errors, and says whether it did.
    pub repair: &'a dyn Fn(&mut BuildSpec, &str) -> bool,
    /// Whether these errors end the search at once, as a [`BuildError::Rejected`].
    pub is_final: &'a dyn Fn(&str) -> bool,
}

impl Retries<'_> {
    /// Compiles until a spec is accepted or nothing is left to try. A list of refusals is never empty.
    pub fn search(&self, usual: &BuildSpec) -> Result<Compilation, BuildError> {
        let mut refusals = match self.under_standard(usual, None)? {
            Compilation::Refused(refusals) => refusals,
            accepted => return Ok(accepted),
        };
        let last_errors = |refusals: &[RefusedSpec]| Some(refusals.last()?.errors.clone());
        let usual_errors = last_errors(&refusals);
        for flag in &usual.earlier_standards {
            match self.under_standard(usual, Some(flag))? {
                // These errors would only mislead someone who writes the usual standard.
                Compilation::Refused(_) => {}
                accepted => return Ok(accepted),
            }
        }
        for flag in &usual.later_standards {
            match self.under_standard(usual, Some(flag))? {
                // The standards that remain lie between this one and the usual one.
                Compilation::Refused(more) if last_errors(&more) == usual_errors => {
                    log::debug!("{flag} finds the same faults, so no other standard is tried");
                    break;
                }
                Compilation::Refused(more) => refusals.extend(more),
                accepted => return Ok(accepted),
            }
        }
        Ok(Compilation::Refused(refusals))
    }

    /// Compiles and repairs under the standard that `flag` selects, or else under the usual one.
    fn under_standard(
        &self,
        usual: &BuildSpec,
        flag: Option<&str>,
    ) -> Result<Compilation, BuildError> {
        let name = self.name;
        let mut spec = usual.clone();
        if let Some(flag) = flag {
            log::debug!("{name} is tried with {flag}, since it fails under the standards before");
            spec.add_flag(flag);
        }
        let mut refusals = Vec::new();
        for _ in 0..=MAX_REPAIRS {
            let Some(errors) = (self.compile)(&spec)? else {
                return Ok(Compilation::Accepted(Box::new(spec)));
            };
            if flag.is_some_and(|flag| errors.contains(flag)) {
                log::debug!("the compiler lacks that standard, which says nothing about {name}");
                break;
            }
            if (self.is_final)(&errors) {
                return Err(BuildError::Rejected(errors.into()));
            }
            refusals.push(RefusedSpec {
                spec: spec.clone(),
                errors: errors.clone(),
            });
            if (self.repair)(&mut spec, &errors) {
                log::debug!("{name} is compiled again, since its errors suggest a repair");
            } else if spec.take_site_imports() {
                log::debug!("{name} is compiled again, with the imports that LeetCode supplies");
            } else {
                break;
            }
        }
        Ok(Compilation::Refused(refusals))
    }
}

/// The refusal with the fewest errors, and the latest of equals. Its settings are most likely the ones
/// that the file was written for.
pub fn nearest(refusals: Vec<RefusedSpec>) -> RefusedSpec {
    let latest_first = refusals.into_iter().rev();
    latest_first
        .min_by_key(|refusal| refusal.errors.matches("error: ").count())
        .expect("the usual settings were refused")
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Searches with a compiler that gives these errors for each set of flags, where no errors are a
    /// success. Gives the flags that were tried, and the errors that are shown.
    fn search(errors_for: impl Fn(&str) -> &'static str) -> (Vec<String>, String) {
        let usual = BuildSpec {
            compile: vec!["cc".into()],
            earlier_standards: vec!["-14".into()],
            later_standards: vec!["-23".into(), "-20".into()],
            ..BuildSpec::default()
        };
        let tried = RefCell::new(Vec::new());
        let compile = |spec: &BuildSpec| {
            let flags = spec.compile[1..].concat();
            let errors = errors_for(&flags);
            tried.borrow_mut().push(flags);
            Ok((!errors.is_empty()).then(|| errors.into()))
        };
        let retries = Retries {
            name: "a.cpp",
            compile: &compile,
            repair: &|spec, errors| errors == "endless" || errors == "fix" && spec.add_flag("-fix"),
            is_final: &|errors| errors == "final",
        };
        let shown = match retries.search(&usual) {
            Ok(Compilation::Accepted(_)) => String::new(),
            Ok(Compilation::Refused(refusals)) => nearest(refusals).errors,
            Err(_) => "stopped".into(),
        };
        (tried.take(), shown)
    }

    #[test]
    fn each_standard_starts_without_the_repairs_of_the_last() {
        let (tried, shown) = search(|flags| if flags == "-14-fix" { "" } else { "fix" });
        assert_eq!(tried, ["", "-fix", "-14", "-14-fix"]);
        assert_eq!(shown, "");
    }

    #[test]
    fn the_same_faults_under_the_newest_standard_end_the_search() {
        assert_eq!(search(|_| "error: typo").0, ["", "-14", "-23"]);
        assert_eq!(search(|_| "endless").0.len(), 3 * (1 + MAX_REPAIRS));
        assert_eq!(search(|_| "final"), (vec!["".into()], "stopped".into()));
    }

    #[test]
    fn the_errors_shown_are_the_fewest_of_a_standard_that_the_author_may_have_meant() {
        let (_, shown) = search(|flags| match flags {
            "-14" => "too old",
            "-23" => "unknown flag -23",
            "-20" => "error: typo",
            _ => "error: ranges, error: typo",
        });
        assert_eq!(shown, "error: typo");
    }
}
