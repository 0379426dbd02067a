//! Tells a failure that is the file's fault from one for want of something that its site has and this machine lacks.
//!
//! It goes by what the compiler or the runtime said, so a file that guards an import, or defines the name itself,
//! is judged like any other.

use regex::{Regex, regex};

use super::python::version2;
use super::{Source, Toolchain};
use crate::messages::msg;
use crate::model::error::Error;
use crate::model::verdict::Verdict;
use crate::site::{Extra, Rules};

/// Why a file cannot be judged on this machine.
pub struct UnmetNeed {
    pub error: Error,
    /// Whether the organiser can mend that. If not, a group's report lists the file as ungraded.
    pub can_be_installed: bool,
}

/// What a machine may lack.
#[derive(Clone, Copy)]
enum Need {
    PythonPackage,
    PyPy,
    /// A library that the judge has no way to supply.
    Library,
    /// A form of the language that the judge cannot translate.
    Syntax,
    /// A header of a later standard, or of GCC's own.
    Header,
    /// A later release of the toolchain: its name and its version.
    Version(&'static str, &'static [u32]),
}

/// How a failure shows a need.
struct Symptom {
    languages: &'static [&'static str],
    /// A pattern for the tool's words. Its first group that matches names what is missing.
    pattern: &'static str,
    need: Need,
    /// Where only some sites meet the need. On the others the file would fail too.
    only_with: Option<Extra>,
}

const PYTHON: &[&str] = &["python"];
const NODE: &[&str] = &["javascript", "typescript"];

const fn anywhere(
    languages: &'static [&'static str],
    need: Need,
    pattern: &'static str,
) -> Symptom {
    Symptom {
        languages,
        pattern,
        need,
        only_with: None,
    }
}

const fn with(
    extra: Extra,
    languages: &'static [&'static str],
    need: Need,
    pattern: &'static str,
) -> Symptom {
    Symptom {
        languages,
        pattern,
        need,
        only_with: Some(extra),
    }
}

#[rustfmt::skip]
const SYMPTOMS: [Symptom; 23] = [
    with(Extra::PythonPackages, PYTHON, Need::PythonPackage, r"No module named '(numpy|pandas|scipy|sortedcontainers)'"),
    anywhere(PYTHON, Need::PyPy, r"No module named '(pypyjit|__pypy__|_continuation)'"),
    anywhere(PYTHON, Need::Version("Python", &[3, 9]), r"(?:name|attribute) '(cache|lcm|removeprefix|removesuffix)'"),
    anywhere(PYTHON, Need::Version("Python", &[3, 10]), r"(?:name|attribute) '(pairwise|bit_count)'|(?m:^ +(match) .*:$)"),
    anywhere(PYTHON, Need::Version("Python", &[3, 11]), r"(?:name|attribute) '(cbrt|exp2|Self)'"),
    anywhere(PYTHON, Need::Version("Python", &[3, 12]), r"(?:name|attribute) '(batched|sumprod)'"),
    anywhere(PYTHON, Need::Version("Python", &[3, 14]), r"(?:name|attribute) '(heap(?:push|pop|ify|replace)_max)'"),

    with(Extra::Libraries, NODE, Need::Library, r"Cannot find (?:module|package) '(lodash|@datastructures-js/[\w-]+)"),
    with(Extra::Libraries, NODE, Need::Library,
        r"ReferenceError: (_|(?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque|Stack) is not defined"),
    anywhere(NODE, Need::Version("Node", &[18]), r"\b(at|replaceAll|findLast|findLastIndex|structuredClone) is not "),
    anywhere(NODE, Need::Version("Node", &[20]), r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    anywhere(NODE, Need::Version("Node", &[22]), r"\.(groupBy|union|intersection|difference|isSubsetOf) is not a function"),
    anywhere(&["typescript"], Need::Syntax, r"(?m)^\s*(?:export )?(namespace) \w+|^\s*(@\w+)"),

    with(Extra::Libraries, &["rust"], Need::Library, r"(?:unresolved import|crate or module|unlinked crate) `(itertools|rand|regex)\b"),
    with(Extra::Libraries, &["go"], Need::Library, r"could not import (github\.com/emirpasic/gods)"),
    with(Extra::Libraries, &["go"], Need::Library,
        r"undefined: (redblacktree|treemap|treeset|priorityqueue|binaryheap|arraylist|hashset|linkedlistqueue)\b"),

    with(Extra::CppLibraries, &["cpp"], Need::Library, r"fatal error: '?(boost|atcoder)/"),
    anywhere(&["cpp"], Need::Header,
        r"fatal error: '?(bit|concepts|flat_map|flat_set|format|generator|numbers|print|ranges|span|ext/pb_ds)[:'/]"),

    // The compiler quotes each line that it refuses.
    anywhere(&["java"], Need::Version("Java", &[11]),
        r"symbol: +(?:class (var)\b|method (of|copyOf|strip|isBlank|repeat|isEmpty|readAllBytes)\(.*\n +location: .*(?:List|Set|Map|String|Optional|InputStream)\b)"),
    anywhere(&["java"], Need::Version("Java", &[14]), r"\b(case) [^:\n]*->"),
    anywhere(&["java"], Need::Version("Java", &[16]), r"\b(record) \w+ ?[(<]|(instanceof) [\w.<>]+ \w+|method (toList)\(\)\n +location: .*Stream"),
    anywhere(&["java"], Need::Version("Java", &[15]), r#"(""")"#),
    with(Extra::Java21, &["java"], Need::Version("Java", &[21]),
        r"symbol: +method ((?:get|add|remove)(?:First|Last)|reversed)\(.*\n +location: .* (?:Array)?List<"),
];

/// What a file needs and lacks, if that explains its `verdict`. `words` are the compiler's or the runtime's.
pub fn unmet_need(
    source: &Source,
    rules: &Rules,
    verdict: Verdict,
    words: &str,
) -> Option<UnmetNeed> {
    let language = source.language.name();
    if language == "python" && version2::explains(source.text(), verdict, words) {
        let error = Error::judge(msg!(needs_python_2), msg!(needs_python_2_fix));
        return Some(UnmetNeed {
            error,
            can_be_installed: false,
        });
    }
    if !matches!(verdict, Verdict::CompileError | Verdict::RuntimeError) {
        return None;
    }
    let words = if verdict == Verdict::CompileError {
        first_error(words)
    } else {
        words
    };
    let toolchain = Toolchain::of(source.language).ok()?;
    let mut symptoms = SYMPTOMS
        .iter()
        .filter(|symptom| symptom.applies_to(language, rules, &toolchain));
    symptoms.find_map(|symptom| Some(symptom.need.explained(&symptom.name_in(words)?, &toolchain)))
}

/// A compiler's later errors often follow from its first, so the first one decides.
fn first_error(errors: &str) -> &str {
    let second = regex!(r"(?m)^(\S.*: )?(fatal )?error[:\[]")
        .find_iter(errors)
        .nth(1);
    second.map_or(errors, |second| &errors[..second.start()])
}

impl Symptom {
    fn applies_to(&self, language: &str, rules: &Rules, toolchain: &Toolchain) -> bool {
        let is_met =
            matches!(self.need, Need::Version(_, version) if !toolchain.is_older_than(version));
        let is_on_site = self
            .only_with
            .is_none_or(|extra| rules.extras.contains(&extra));
        self.languages.contains(&language) && is_on_site && !is_met
    }

    /// The name of what is missing, if the `words` show this symptom.
    fn name_in(&self, words: &str) -> Option<String> {
        let found = Regex::new(self.pattern)
            .expect("a tested pattern")
            .captures(words)?;
        Some(found.iter().skip(1).flatten().next()?.as_str().into())
    }
}

impl Need {
    fn explained(self, name: &str, toolchain: &Toolchain) -> UnmetNeed {
        let (cause, next_step) = match self {
            Self::PythonPackage => (msg!(package_missing, name), msg!(package_missing_fix, name)),
            Self::PyPy => (msg!(needs_pypy, name), msg!(needs_pypy_fix)),
            Self::Library => (
                msg!(library_not_supplied, name),
                msg!(library_not_supplied_fix),
            ),
            Self::Syntax => (
                msg!(syntax_not_supported, name),
                msg!(syntax_not_supported_fix),
            ),
            Self::Header => (msg!(header_missing, name), msg!(header_missing_fix)),
            Self::Version(tool, version) => {
                let numbers: Vec<String> = version.iter().map(u32::to_string).collect();
                let needed = format!("{tool} {}", numbers.join("."));
                let cause = msg!(toolchain_too_old, name, needed, version = toolchain.version);
                (cause, msg!(toolchain_too_old_fix, needed))
            }
        };
        let can_be_installed = !matches!(self, Self::PyPy | Self::Library | Self::Syntax);
        UnmetNeed {
            error: Error::judge(cause, next_step),
            can_be_installed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::{BAEKJOON, LEETCODE};

    /// What is named as missing when a toolchain of this version says these words.
    fn missing(language: &str, version: &str, rules: &Rules, words: &str) -> Option<String> {
        let toolchain = Toolchain::new(&[], version);
        let mut symptoms = SYMPTOMS
            .iter()
            .filter(|symptom| symptom.applies_to(language, rules, &toolchain));
        symptoms.find_map(|symptom| symptom.name_in(words))
    }

    #[test]
    fn every_pattern_compiles_and_names_something() {
        for symptom in &SYMPTOMS {
            assert!(
                Regex::new(symptom.pattern).unwrap().captures_len() > 1,
                "{}",
                symptom.pattern
            );
        }
    }

    #[test]
    fn a_library_is_excused_only_on_a_site_that_has_it() {
        for (language, words, name) in [
            (
                "python",
                "ModuleNotFoundError: No module named 'numpy'",
                "numpy",
            ),
            (
                "typescript",
                "ReferenceError: MinPriorityQueue is not defined",
                "MinPriorityQueue",
            ),
            ("javascript", "Error: Cannot find module 'lodash'", "lodash"),
            (
                "rust",
                "error[E0432]: unresolved import `itertools`",
                "itertools",
            ),
            (
                "go",
                "a.go:1:8: could not import github.com/emirpasic/gods/sets (no)",
                "github.com/emirpasic/gods",
            ),
        ] {
            assert_eq!(
                missing(language, "99", &LEETCODE.rules, words).as_deref(),
                Some(name)
            );
            assert_eq!(
                missing(language, "99", &BAEKJOON.rules, words),
                None,
                "{words}"
            );
        }
        let boost = "a.cpp:1:10: fatal error: boost/rational.hpp: No such file or directory";
        assert_eq!(
            missing("cpp", "99", &BAEKJOON.rules, boost).as_deref(),
            Some("boost")
        );
        assert_eq!(missing("cpp", "99", &LEETCODE.rules, boost), None);
    }

    #[test]
    fn a_newer_feature_is_excused_only_where_the_toolchain_is_older() {
        let var = "error: cannot find symbol\n  symbol:   class var\n  location: class Main";
        for (language, [old, new], words, name) in [
            (
                "python",
                ["3.8.2", "3.9.0"],
                "ImportError: cannot import name 'cache' from 'functools'",
                "cache",
            ),
            (
                "python",
                ["3.11.7", "3.12.1"],
                "module 'itertools' has no attribute 'batched'",
                "batched",
            ),
            (
                "javascript",
                ["v18.1", "v20.0"],
                "TypeError: rows.toSorted is not a function",
                "toSorted",
            ),
            ("java", ["Java 1.8.0_392", "Java 11.0.2"], var, "var"),
            (
                "java",
                ["Java 11.0.2", "Java 17"],
                "error: ';' expected\n record Cell(int row) {}",
                "record",
            ),
        ] {
            assert_eq!(
                missing(language, old, &Rules::OWN, words).as_deref(),
                Some(name)
            );
            assert_eq!(missing(language, new, &Rules::OWN, words), None, "{words}");
        }
    }

    #[test]
    fn a_misspelt_name_is_the_files_fault() {
        assert_eq!(
            missing("python", "3.8", &LEETCODE.rules, "No module named 'numpyy'"),
            None
        );
        assert_eq!(
            missing(
                "javascript",
                "14",
                &LEETCODE.rules,
                "ReferenceError: queue is not defined"
            ),
            None
        );
        assert_eq!(
            missing(
                "cpp",
                "8",
                &BAEKJOON.rules,
                "fatal error: formats: No such file"
            ),
            None
        );
    }
}
