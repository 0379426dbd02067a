//! JavaScript, on Node. Node runs a program itself, after `judge_streams.cjs`. A function's file is
//! loaded by `judge_driver.cjs` as a script without strict mode, since solutions rely on implicit
//! globals. `judge_host.cjs` is the *host*: one process that runs many cases, for a file that would
//! behave there as in a new process. A build with trial edits gets it unless it is an ES module.

pub mod function;
mod probes;
pub mod script;
mod spelling;

use super::crash::{Crash, number_after};
use super::runtime::{Backend, Runtime};
use super::spec::{BUILD, BuildMode, BuildRequest, BuildSpec};
use super::syntax::{Syntax, first_mention};
use super::tool::Tool;
use super::toolchain::{ToolKind, Toolchain};
use super::{Language, host};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::{Limits, MANAGED_STACK_MIB};

/// Reads JavaScript's functions, writes its trial edits, and builds its files.
pub struct JavaScript;

/// JavaScript, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "javascript",
    extensions: &["js", "mjs", "cjs"],
    comment_mark: Some("//"),
    program_starter: "const lines = require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\");\n",
    is_interpreted: true,
    grammar: Some(|| tree_sitter_javascript::LANGUAGE.into()),
    functions: Some(&JavaScript),
    spelling: Some(&JavaScript),
    runtimes: &[RUNTIME],
    ..Language::BARE
};

/// JavaScript's runtime, on which TypeScript's is based.
pub const RUNTIME: Runtime = Runtime {
    name: "javascript",
    implementation: None,
    inherits_limits_of: None,
    requirement: Some(|| msg!(needs_node)),
    modes: &[
        BuildMode::Verdict,
        BuildMode::Capture,
        BuildMode::Edits,
        BuildMode::Profile,
    ],
    compile_limits: Limits::COMPILER,
    // A report starts with the place of an uncaught error, with the error alone as the driver
    // prints it, or with V8's words about its heap.
    crash_opening: r"^\S+:\d+\n.*\n *\^|^(\w*Error\b|Uncaught ).*\n(    at |Require stack:|\z)|^<--- Last few GCs|^#\n# Fatal",
    read_crash,
    backend: &JavaScript,
};

const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    on_linux: "sudo apt install nodejs",
    on_macos: "brew install node",
};

/// The kinds of node that are functions, generators aside.
const FUNCTIONS: [&str; 4] = [
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
];

const SCRIPTS: [(&str, &str); 7] = [
    ("judge_driver.cjs", include_str!("judge_driver.cjs")),
    ("judge_streams.cjs", include_str!("judge_streams.cjs")),
    ("judge_host.cjs", include_str!("judge_host.cjs")),
    ("judge_program.cjs", include_str!("judge_program.cjs")),
    ("judge_edits.cjs", include_str!("judge_edits.cjs")),
    ("judge_sampler.cjs", include_str!("judge_sampler.cjs")),
    ("judge_trace.cjs", include_str!("judge_trace.cjs")),
];

/// The host runs each case in a bare V8 context. These are the names that such a context lacks, or
/// through which a file could reach out of it.
const BEYOND_A_CONTEXT: &str = "global globalThis Buffer structuredClone performance fetch crypto \
    setTimeout setInterval setImmediate queueMicrotask import eval Function Atomics WebAssembly \
    TextEncoder TextDecoder URL atob btoa getPrototypeOf __proto__";

/// The names that the host provides for a program, and not for a function.
const ONLY_FOR_PROGRAMS: &str = "require process Promise async __dirname __filename";

/// What V8 says when it is refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "heap out of memory",
    "Array buffer allocation failed",
    "Fatal JavaScript invalid size error",
    "Fatal process out of memory",
    "Fatal JavaScript out of memory",
];

/// The resident memory that Node needs outside its heap of long-lived objects.
const NODE_MIB: u64 = 48;

/// Under the tightest memory limit, that heap still gets enough for Node to start.
const LEAST_HEAP_MIB: u64 = 16;

impl Backend for JavaScript {
    fn locate(&self) -> Result<Toolchain> {
        let describe = "`${process.execPath}\nNode ${process.version}`";
        let description = NODE.ask(&NODE.find()?, &["-p", describe])?;
        let (path, version) = description.split_once('\n').unwrap_or_default();
        let mut toolchain = Toolchain::new(&[(ToolKind::Interpreter, path.into())], version);
        // Node reads OpenSSL's settings as it starts, and the sandbox may deny it the system's.
        toolchain.set_env("OPENSSL_CONF", "/dev/null");
        NODE.require(toolchain, &[14], msg!(needs_node))
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_javascript::LANGUAGE);
        let is_module =
            request.function.is_none() && syntax.has(&["import_statement", "export_statement"]);
        let file = format!("submission.{}", if is_module { "mjs" } else { "cjs" });
        let mut spec = BuildSpec {
            source_file: file.clone(),
            compile: toolchain.command(ToolKind::Interpreter, &format!("--check {file}")),
            writes_samples_at_end: true,
            ..BuildSpec::default()
        };
        for (name, contents) in SCRIPTS {
            spec.add_file(name, contents);
        }

        let mut text = request.text.to_owned();
        let node = |start: &str| node_command(toolchain, request, start);
        if let Some(signature) = request.function {
            let tests = script::test_calls(&syntax, &signature.name);
            let lines = tests.iter().map(|test| test.start_position().row + 1);
            let notices = lines.map(|line| format!("@left-out {line}\n"));
            text = script::plain(&syntax, &tests);
            spec.add_file("judge_left_out.txt", String::from_iter(notices));
            spec.add_file("judge_entry.txt", function::entry(&syntax, signature));
            spec.run = node(&format!("{BUILD}/judge_driver.cjs"));
            spec.host = node(&format!("{BUILD}/judge_host.cjs"));
        } else {
            // The host loads a program as it loads a function, but has no function to find in it.
            spec.add_file("judge_entry.txt", "");
            spec.run = node(&format!("-r {BUILD}/judge_streams.cjs {BUILD}/{file}"));
            spec.host = node(&format!("{BUILD}/judge_host.cjs --program"));
        }
        if request.mode == BuildMode::Capture {
            text = probes::insert(&text);
        }
        if is_module {
            host::use_process_per_case(&mut spec, request, "it is an ES module");
        } else if request.mode != BuildMode::Edits
            && let Some(name) = name_beyond_the_host(&text, request)
        {
            let reason = format!("`{name}` would work differently there");
            host::use_process_per_case(&mut spec, request, &reason);
        }
        spec.add_file(&file, text);
        spec
    }
}

/// The command for a Node that keeps to the request's limits. `start` follows the flags.
fn node_command(toolchain: &Toolchain, request: &BuildRequest, start: &str) -> Vec<String> {
    let stack_kib = MANAGED_STACK_MIB * 1024;
    let memory = request.limits.memory;
    let heap = match request.mode {
        // V8 names no line when its heap is full, so the sampler must see the limit passed first.
        BuildMode::Profile => memory * 2,
        _ => memory.saturating_sub(NODE_MIB).max(LEAST_HEAP_MIB),
    };
    let preload = match request.mode {
        BuildMode::Capture => format!("-r {BUILD}/judge_trace.cjs"),
        BuildMode::Edits => format!("-r {BUILD}/judge_edits.cjs"),
        // An inlined function would lend its ticks to the line of its call.
        BuildMode::Profile => format!("--no-turbo-inlining -r {BUILD}/judge_sampler.cjs"),
        _ => String::new(),
    };
    let arguments = format!(
        "--stack-size={stack_kib} --max-old-space-size={heap} --max-semi-space-size=8 {preload} {start}"
    );
    toolchain.command(ToolKind::Interpreter, &arguments)
}

/// A name in `text` that would not work in the host as it does in a new process.
fn name_beyond_the_host(text: &str, request: &BuildRequest) -> Option<String> {
    let code = Syntax::parse(text, tree_sitter_javascript::LANGUAGE).without_comments();
    if code.contains(".constructor") {
        return Some("constructor".into());
    }
    let mut names = BEYOND_A_CONTEXT.to_owned();
    if request.function.is_some() {
        names.extend([" ", ONLY_FOR_PROGRAMS]);
    }
    first_mention(&code, &names).map(String::from)
}

/// Reads the last stack trace. The message is the error's last line, and the file's own frames.
fn read_crash(stderr: &str, file: &str) -> Crash {
    // A missing module's error goes on to list the files that asked for the module.
    let mut is_in_list = false;
    let mut lines = Vec::new();
    for line in stderr.lines() {
        is_in_list = line == "Require stack:" || (is_in_list && line.starts_with("- "));
        if !is_in_list {
            lines.push(line);
        }
    }
    let is_frame = |line: &&str| line.starts_with("    at ");
    if let Some(last_frame) = lines.iter().rposition(is_frame) {
        lines.truncate(last_frame + 1);
    }
    let start = lines.iter().rposition(|line| !is_frame(line)).unwrap_or(0);
    let place = format!("{file}:");
    let mut shown = lines.split_off(start);
    shown.retain(|line| !is_frame(line) || line.contains(&place));
    let shown = shown.join("\n").replace("    at ", "  at ");
    Crash {
        line: number_after(&shown, &place),
        out_of_memory: OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)),
        message: (!shown.is_empty()).then(|| shown.into()),
    }
}
