//! Rust. For a function, a `main` that calls `driver.rs` is appended to the user's file, and type
//! inference turns the arguments into whichever types the function takes.
//!
//! `driver.rs`, `edits.rs` and `trace.rs` are compiled with submissions, and are no part of the
//! judge.

mod function;
mod probes;
mod spelling;

use std::path::Path;

use super::cpp::native;
use super::crash::{Crash, from_last, number_after};
use super::runtime::{Backend, Runtime};
use super::spec::{BuildMode, BuildRequest, BuildSpec, SharedArtifact};
use super::tool::Tool;
use super::toolchain::{ToolKind, Toolchain};
use super::{Language, host};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::{Limits, MIB};

/// Reads Rust's functions, writes its trial edits, and builds its files.
pub struct Rust;

/// Rust, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "rust",
    extensions: &["rs"],
    comment_mark: Some("//"),
    program_starter: "fn main() {\n    let input = std::io::read_to_string(std::io::stdin()).unwrap();\n}\n",
    grammar: Some(|| tree_sitter_rust::LANGUAGE.into()),
    functions: Some(&Rust),
    spelling: Some(&Rust),
    runtimes: &[RUNTIME],
    ..Language::BARE
};

const RUNTIME: Runtime = Runtime {
    name: "rust",
    implementation: None,
    inherits_limits_of: None,
    requirement: Some(|| msg!(needs_rust)),
    modes: &[
        BuildMode::Verdict,
        BuildMode::Capture,
        BuildMode::Edits,
        BuildMode::Profile,
        BuildMode::Overflow,
    ],
    compile_limits: Limits::COMPILER,
    crash_opening: r"thread '.*' .*(panicked at|has overflowed)|memory allocation of \d+ bytes failed",
    read_crash,
    backend: &Rust,
};

const RUSTUP: &str = "curl --proto '=https' -sSf https://sh.rustup.rs | sh";
const RUSTC: Tool = Tool {
    names: &["rustc"],
    on_linux: RUSTUP,
    on_macos: RUSTUP,
};
const LINKER: Tool = Tool {
    names: &["cc", "gcc", "clang"],
    on_linux: "sudo apt install gcc",
    on_macos: "xcode-select --install",
};

/// The name under which errors and panics in [`MAIN`] are reported. A file of this name is written
/// only for a function: the user's text without the appended `main`, for clearer compile errors.
const FILE: &str = "submission.rs";
/// The file that is compiled: the user's text, and whatever is appended to it.
const MAIN: &str = "judge_main.rs";
const FLAGS: &str = "--edition 2021 --cap-lints allow";

/// The flags for the line of each instruction, and for C++'s sampler, which needs fixed addresses.
const SAMPLED: &str = "-C debuginfo=1 -C strip=none -C relocation-model=static \
    -C link-arg={crash}/crash.o -C link-arg={sampler}/sampler.o";

/// The stack of a thread that a file starts, so that it may recurse about as deep as the main
/// thread.
const THREAD_STACK_BYTES: u64 = 256 * MIB;

impl Backend for Rust {
    fn locate(&self) -> Result<Toolchain> {
        let sysroot = RUSTC.ask(&RUSTC.find()?, &["--print", "sysroot"])?;
        let rustc = Path::new(sysroot.lines().next().unwrap_or("")).join("bin/rustc");
        let linker = LINKER.find()?;
        let version = RUSTC.ask(&rustc, &["--version"])?;
        let tools = [(ToolKind::Compiler, rustc), (ToolKind::Linker, linker)];
        let mut toolchain = Toolchain::new(&tools, &version);
        toolchain.set_env("RUST_MIN_STACK", &THREAD_STACK_BYTES.to_string());
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        // An unoptimised build compiles sooner, and must still overflow as an optimised one does.
        let unoptimised = "-C overflow-checks=off -C debug-assertions=off";
        let for_mode = match request.mode {
            BuildMode::Capture => &format!("{unoptimised} --error-format json"),
            BuildMode::Edits => &format!("{unoptimised} --error-format short"),
            BuildMode::Profile => &format!("{unoptimised} {SAMPLED}"),
            BuildMode::Overflow => "-C opt-level=1 -C overflow-checks=on",
            _ => "-C opt-level=2 -C codegen-units=1 --color never",
        };
        let arguments = format!(
            "{FLAGS} -C strip=symbols {for_mode} -o program --remap-path-prefix {MAIN}={FILE} {MAIN}"
        );
        let mut compile = toolchain.command(ToolKind::Compiler, &arguments);
        compile.push(format!("-Clinker={}", toolchain.tool(ToolKind::Linker)));
        let mut spec = BuildSpec::native(FILE, compile);
        // Rust links through a C compiler, which can also build the host that runs many cases in
        // one sandbox.
        host::add_native(&mut spec, toolchain, ToolKind::Linker);

        let mut text = request.text.to_owned();
        if request.mode == BuildMode::Capture {
            text = probes::insert(&text);
            spec.add_file("judge_trace.rs", include_str!("trace.rs"));
        }
        if request.mode == BuildMode::Profile {
            native::add_watchers(&mut spec, toolchain, ToolKind::Linker);
        }
        if request.mode == BuildMode::Edits {
            let edits = include_str!("edits.rs");
            add_library(&mut spec, toolchain, "{judge_edits}", edits);
        }
        if let Some(signature) = request.function {
            let driver = include_str!("driver.rs");
            add_library(&mut spec, toolchain, "{judge_driver}", driver);
            let arguments =
                format!("{FLAGS} --color never --crate-type lib --emit metadata {FILE}");
            spec.diagnose = toolchain.command(ToolKind::Compiler, &arguments);
            let alone = function::with_site_types(&text);
            text = function::with_main(&alone, signature);
            spec.add_file(FILE, alone);
        }
        spec.add_file(MAIN, text);
        spec
    }

    /// Blanks the parts of probes that the `errors` point into, and says whether there were any.
    /// Only a build that records variables has probes.
    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        spec.file_mut(MAIN)
            .is_some_and(|text| probes::blank_rejected_records(text, errors))
    }
}

/// Links in `code` of the judge's as a library, which is compiled once instead of with each file.
/// The library has the name of its `placeholder`.
fn add_library(spec: &mut BuildSpec, toolchain: &Toolchain, placeholder: &'static str, code: &str) {
    let name = placeholder.trim_matches(['{', '}']);
    let file = format!("{name}.rs");
    let arguments = format!("{FLAGS} -C opt-level=1 --crate-type rlib {file}");
    let compile = toolchain.command(ToolKind::Compiler, &arguments);
    let library = SharedArtifact::new(placeholder, &[(&file, code)], compile);
    spec.shared_artifacts.push(library);
    spec.add_flag(&format!("--extern={name}={placeholder}/lib{name}.rlib"));
}

/// Reads the last panic, a stack overflow, or a refused allocation.
fn read_crash(stderr: &str, file: &str) -> Crash {
    let allocation = from_last(stderr, "memory allocation of ");
    let mut crash = Crash {
        out_of_memory: allocation.is_some_and(|words| words.contains("bytes failed")),
        ..Crash::default()
    };
    if let Some(panic) = from_last(stderr, " panicked at ") {
        // Before Rust 1.73, the message was quoted in the heading itself.
        let heading_lines = usize::from(!panic.contains(" panicked at '"));
        let lines = panic.lines().skip(heading_lines);
        let message = Vec::from_iter(lines.take_while(|line| !line.starts_with("note: run with")));
        crash.message = Some(format!("panicked: {}", message.join("\n")).into());
        crash.line = number_after(panic, &format!("{file}:"));
    } else if stderr.contains(" has overflowed its stack") {
        crash.message = Some(msg!(stack_overflow));
    } else if let Some(frames) = from_last(stderr, "@crash") {
        crash.line = number_after(frames, &format!("{file}:"));
    }
    crash
}
