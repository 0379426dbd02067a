//! Python. "Compiling" checks the syntax and sets the file's own test calls aside.

mod function;
mod script;
mod spelling;
pub mod version2;

use std::path::{Path, PathBuf};

use super::crash::{from_last, numbers_after};
use super::spec::command;
use super::syntax::{Syntax, mentions};
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, Spelling,
    Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::schema::signature::Signature;

pub struct Python;

const FILE: &str = "submission.py";
/// The exit code of `judge_prepare.py` for a file that does not parse.
const SYNTAX_ERROR: i32 = 65;
/// Off the sites, a file may recurse about as deep as its stack allows.
const OWN_RECURSION_LIMIT: u32 = 250_000;
/// Room for the calls that probes and edits make from a file's deepest frame.
const PROBE_FRAMES: u32 = 50;
const PYTHON: Tool = Tool {
    names: &["python3", "python"],
    on_linux: "sudo apt install python3",
    on_macos: "brew install python",
};

/// Prints the real interpreter, its version, then the folders of installed packages.
const WHERE: &str = "import site, sys; print(sys.executable, 'Python ' + sys.version.split()[0], \
    *[site.USER_SITE][:bool(site.ENABLE_USER_SITE)], *(p for p in sys.path if p.endswith('-packages')), sep='\\n')";

impl Language for Python {
    fn name(&self) -> &str {
        "python"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["py", "py3"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let words = PYTHON.ask(&PYTHON.find()?, &["-E", "-c", WHERE])?;
        let mut lines = words.lines();
        let toolchain = Toolchain::new(
            &[(Role::Runtime, Path::new(lines.next().unwrap_or("")))],
            lines.next().unwrap_or(""),
        );
        PYTHON.require(&toolchain, &[3, 8], msg!(needs_python))?;
        let packages: Vec<&str> = lines.filter(|line| line.starts_with('/')).collect();
        let mut toolchain = toolchain
            .with_env("JUDGE_PYTHON_PACKAGES", &packages.join(":"))
            .with_env("PYTHONHASHSEED", "0")
            .with_env("OPENBLAS_NUM_THREADS", "1");
        toolchain
            .libraries
            .extend(packages.iter().map(PathBuf::from));
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_python::LANGUAGE);
        let task = |signature: &Signature| {
            let result = match signature.result {
                Some(index) => format!(":{index}"),
                None if signature.returns.arrays() > 0 => ":list".into(),
                None => String::new(),
            };
            format!(
                "{}{result} {}",
                signature.name,
                script::left_out(&syntax, signature).join(" ")
            )
        };
        let task = request.function.map(task).unwrap_or_default();
        // `-S` skips start-up hooks, which can cost more than the solution; the driver adds the packages.
        // The sites' Pythons turn an integer of any length into digits.
        let flags = format!(
            "-S -B -X utf8 -X int_max_str_digits=0 -X recursion_limit={}",
            recursion_limit(request)
        );
        let python = |script: &str| {
            command(
                toolchain.tool(Role::Runtime),
                &format!("{flags} {BUILD}/{script}"),
            )
        };
        let host = python("judge_driver.py --host");
        let spec = BuildSpec {
            source_file: FILE.into(),
            compile: python(&format!("judge_prepare.py {task}")),
            rejection_code: Some(SYNTAX_ERROR),
            run: python("judge_driver.py"),
            host: if may_order_by_address(&syntax) {
                Vec::new()
            } else {
                host.clone()
            },
            ..BuildSpec::default()
        }
        .with_file("judge_prepare.py", include_str!("judge_prepare.py"))
        .with_file("judge_driver.py", include_str!("judge_driver.py"))
        .with_file("judge_host.py", include_str!("judge_host.py"))
        .with_file("judge_recursion.py", include_str!("judge_recursion.py"))
        .with_file(FILE, request.text);
        match request.mode {
            BuildMode::Capture => BuildSpec {
                compile: python(&format!("judge_probes.py {task}")),
                ..spec
            }
            .with_file("judge_probes.py", include_str!("judge_probes.py"))
            .with_file("judge_trace.py", include_str!("judge_trace.py")),
            BuildMode::Edits => BuildSpec { host, ..spec }
                .with_file("judge_edits.py", include_str!("judge_edits.py")),
            _ => spec,
        }
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let Some(trace) = from_last(stderr, "Traceback (most recent call last):") else {
            return Crash::default();
        };
        let lines: Vec<&str> = trace.lines().collect();
        let error = lines
            .iter()
            .skip(1)
            .position(|line| !line.starts_with(' '))
            .map_or(lines.len(), |at| at + 1);
        let own = format!("{file}\", line ");
        let frames: Vec<&str> = lines[..error]
            .iter()
            .filter(|line| line.contains(&own))
            .copied()
            .collect();
        let words = lines[error..].iter().chain(frames.iter().rev().take(4));
        Crash {
            message: Some(words.copied().collect::<Vec<_>>().join("\n").into()),
            line: frames
                .last()
                .and_then(|frame| numbers_after(frame, &own).next()),
            out_of_memory: lines
                .get(error)
                .and_then(|line| line.split(':').next())
                .is_some_and(|name| name.ends_with("MemoryError")),
        }
    }

    fn crash_opening(&self) -> &'static str {
        r"Traceback \(most recent call last\):"
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_python))
    }

    fn program_starter(&self) -> &'static str {
        "import sys\n\nlines = sys.stdin.read().splitlines()\n"
    }

    fn comment_mark(&self) -> Option<&'static str> {
        Some("#")
    }

    fn is_interpreted(&self) -> bool {
        true
    }

    fn has_mode(&self, mode: BuildMode) -> bool {
        mode != BuildMode::CrashSite
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_python::LANGUAGE.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

/// How deep a file may recurse until it sets a limit of its own.
fn recursion_limit(request: &BuildRequest) -> u32 {
    let limit = request
        .rules
        .python_recursion
        .unwrap_or(OWN_RECURSION_LIMIT);
    if request.mode == BuildMode::Verdict {
        limit
    } else {
        limit + PROBE_FRAMES
    }
}

/// A set of objects without a `__hash__` is in the order of their addresses, which differ in a host.
fn may_order_by_address(syntax: &Syntax) -> bool {
    let is_hashed_by_address = |class| {
        syntax.field(class, "name") != "Solution" && !mentions(syntax.text(class), "__hash__")
    };
    syntax
        .all(&["class_definition"])
        .into_iter()
        .any(is_hashed_by_address)
        && (mentions(syntax.source, "set frozenset")
            || !syntax.all(&["set", "set_comprehension"]).is_empty())
}
