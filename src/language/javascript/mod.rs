//! JavaScript, on Node. A function's file runs as a sloppy script, since solutions rely on
//! implicit globals.

pub mod function;
mod probes;
pub mod script;
mod spelling;

use std::path::Path;

use regex::regex;

use super::crash::numbers_after;
use super::spec::command;
use super::syntax::{Syntax, mentions};
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, Spelling,
    Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::MANAGED_STACK_MIB;
use function::entry;

pub struct JavaScript;

const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    on_linux: "sudo apt install nodejs",
    on_macos: "brew install node",
};
const FUNCTIONS: [&str; 4] = [
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
];

/// Names that a bare context lacks, or that reach out of it. A file with one gets no host.
const BEYOND_A_CONTEXT: &str = "global globalThis Buffer structuredClone performance fetch crypto setTimeout \
    setInterval setImmediate queueMicrotask import eval Function Atomics WebAssembly TextEncoder TextDecoder URL atob \
    btoa getPrototypeOf __proto__";
/// What a host has only for a program.
const OF_A_PROGRAM: &str = "require process Promise async __dirname __filename";

/// Resident memory that Node needs outside its old generation.
const NODE_MIB: u64 = 48;

impl Language for JavaScript {
    fn name(&self) -> &str {
        "javascript"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["js", "mjs", "cjs"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let words = NODE.ask(
            &NODE.find()?,
            &["-p", "`${process.execPath}\nNode ${process.version}`"],
        )?;
        let (node, version) = words.split_once('\n').unwrap_or_default();
        let toolchain = Toolchain::new(&[(Role::Runtime, Path::new(node))], version)
            .with_env("OPENSSL_CONF", "/dev/null");
        NODE.require(&toolchain, &[14], msg!(needs_node))
            .map(|()| toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_javascript::LANGUAGE);
        let is_module = request.function.is_none()
            && !syntax
                .all(&["import_statement", "export_statement"])
                .is_empty();
        let file = if is_module {
            "submission.mjs"
        } else {
            "submission.cjs"
        };
        let (heap, stack) = (
            request.limits.memory.saturating_sub(NODE_MIB).max(16),
            MANAGED_STACK_MIB * 1024,
        );
        let flags =
            format!("--stack-size={stack} --max-old-space-size={heap} --max-semi-space-size=8");
        let ((text, left_out), start) = match request.function {
            Some(signature) => (
                script::callable(&syntax, &signature.name),
                format!("{BUILD}/judge_driver.cjs"),
            ),
            None => (
                (request.text.into(), Vec::new()),
                format!("-r {BUILD}/judge_streams.cjs {BUILD}/{file}"),
            ),
        };
        let (text, flags) = match request.mode {
            BuildMode::Capture => (
                probes::insert(&text),
                format!("{flags} -r {BUILD}/judge_trace.cjs"),
            ),
            BuildMode::Edits => (text, format!("{flags} -r {BUILD}/judge_edits.cjs")),
            _ => (text, flags),
        };
        let code = Syntax::parse(&text, tree_sitter_javascript::LANGUAGE).without_comments();
        let reaches_out = mentions(&code, BEYOND_A_CONTEXT)
            || code.contains(".constructor")
            || (request.function.is_some() && mentions(&code, OF_A_PROGRAM));
        let is_hostable = !is_module && (!reaches_out || request.mode == BuildMode::Edits);
        let form = if request.function.is_some() {
            ""
        } else {
            "--program"
        };
        let entry = request
            .function
            .map(|signature| entry(&syntax, signature))
            .unwrap_or_default();
        BuildSpec {
            source_file: file.into(),
            compile: command(toolchain.tool(Role::Runtime), &format!("--check {file}")),
            run: command(toolchain.tool(Role::Runtime), &format!("{flags} {start}")),
            host: if is_hostable {
                command(
                    toolchain.tool(Role::Runtime),
                    &format!("{flags} {BUILD}/judge_host.cjs {form}"),
                )
            } else {
                Vec::new()
            },
            ..BuildSpec::default()
        }
        .with_file("judge_driver.cjs", include_str!("judge_driver.cjs"))
        .with_file("judge_streams.cjs", include_str!("judge_streams.cjs"))
        .with_file("judge_host.cjs", include_str!("judge_host.cjs"))
        .with_file("judge_program.cjs", include_str!("judge_program.cjs"))
        .with_file("judge_edits.cjs", include_str!("judge_edits.cjs"))
        .with_file("judge_trace.cjs", include_str!("judge_trace.cjs"))
        .with_file("judge_entry.txt", entry)
        .with_file(
            "judge_left_out.txt",
            left_out
                .iter()
                .map(|line| format!("@left-out {line}\n"))
                .collect::<String>(),
        )
        .with_file(file, text)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        // A missing module's error goes on to list the files that asked for it.
        let stderr = regex!(r"\nRequire stack:(\n- .*)+").replace_all(stderr, "");
        let lines: Vec<&str> = stderr.lines().collect();
        let is_frame = |line: &str| line.starts_with("    at ");
        let end = lines
            .iter()
            .rposition(|line| is_frame(line))
            .map_or(lines.len(), |last| last + 1);
        let start = lines[..end]
            .iter()
            .rposition(|line| !is_frame(line))
            .unwrap_or(0);
        let own = format!("{file}:");
        let trace: Vec<&str> = lines[start..end]
            .iter()
            .filter(|line| !is_frame(line) || line.contains(&own))
            .copied()
            .collect();
        let trace = trace.join("\n").replace("    at ", "  at ");
        let refusals = [
            "heap out of memory",
            "Array buffer allocation failed",
            "Fatal JavaScript invalid size error",
            "Fatal process out of memory",
            "Fatal JavaScript out of memory",
        ];
        let line = numbers_after(&trace, &own).next();
        Crash {
            line,
            out_of_memory: refusals.iter().any(|words| stderr.contains(words)),
            message: Some(trace)
                .filter(|trace| !trace.is_empty())
                .map(Into::into),
        }
    }

    fn crash_opening(&self) -> &'static str {
        // The place of an uncaught error, the error alone as the driver prints it, or V8's report on its heap.
        r"^\S+:\d+\n.*\n *\^|^(\w*Error\b|Uncaught ).*\n(    at |Require stack:|\z)|^<--- Last few GCs|^#\n# Fatal"
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_node))
    }

    fn program_starter(&self) -> &'static str {
        "const lines = require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\");\n"
    }

    fn is_interpreted(&self) -> bool {
        true
    }

    fn has_mode(&self, mode: BuildMode) -> bool {
        mode != BuildMode::CrashSite
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_javascript::LANGUAGE.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}
