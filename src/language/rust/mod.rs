//! Rust. The driver's `main` is appended to the user's file, and type inference turns the
//! arguments into whichever types the function takes.

mod function;
mod probes;
mod spelling;

use std::path::Path;

use super::crash::{from_last, numbers_after};
use super::spec::command;
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact,
    Spelling, Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use function::{with_main, with_missing_struct};

pub struct Rust;

const FILE: &str = "submission.rs";
const ROOT: &str = "judge_main.rs";
const FLAGS: &str = "--edition 2021 --cap-lints allow";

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

impl Language for Rust {
    fn name(&self) -> &str {
        "rust"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["rs"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let sysroot = RUSTC.ask(&RUSTC.find()?, &["--print", "sysroot"])?;
        let rustc = Path::new(sysroot.lines().next().unwrap_or("")).join("bin/rustc");
        let toolchain = Toolchain::new(
            &[(Role::Compiler, &rustc), (Role::Linker, &LINKER.find()?)],
            &RUSTC.ask(&rustc, &["--version"])?,
        );
        Ok(toolchain.with_env("RUST_MIN_STACK", "268435456"))
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let rustc = toolchain.tool(Role::Compiler);
        let (text, how) = match request.mode {
            BuildMode::Capture => (
                probes::insert(request.text),
                "-C overflow-checks=off -C debug-assertions=off --error-format json",
            ),
            BuildMode::Edits => (
                request.text.into(),
                "-C overflow-checks=off -C debug-assertions=off --error-format short",
            ),
            _ => (
                request.text.into(),
                "-C opt-level=2 -C codegen-units=1 --color never",
            ),
        };
        let mut compile = command(
            rustc,
            &format!(
                "{FLAGS} {how} -C strip=symbols -o program --remap-path-prefix {ROOT}={FILE} {ROOT}"
            ),
        );
        compile.push(format!("-Clinker={}", toolchain.tool(Role::Linker)));
        let spec = BuildSpec {
            source_file: FILE.into(),
            compile,
            executable: Some("program".into()),
            run: vec![format!("{BUILD}/program")],
            ..BuildSpec::default()
        }
        .with_file("judge_trace.rs", include_str!("trace.rs"));
        let mut spec = super::host::added_to(spec, toolchain.tool(Role::Linker));
        if request.mode == BuildMode::Edits {
            add_library(&mut spec, rustc, "{judge_edits}", include_str!("edits.rs"));
        }
        let Some(signature) = request.function else {
            return spec.with_file(ROOT, text);
        };
        add_library(
            &mut spec,
            rustc,
            "{judge_driver}",
            include_str!("driver.rs"),
        );
        let alone = with_missing_struct(&text);
        BuildSpec {
            diagnose: command(
                rustc,
                &format!("{FLAGS} --color never --crate-type lib --emit metadata {FILE}"),
            ),
            ..spec
        }
        .with_file(ROOT, with_main(&alone, signature))
        .with_file(FILE, alone)
    }

    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        spec.file_mut(ROOT)
            .is_some_and(|text| probes::drop_refused(text, errors))
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let panic = from_last(stderr, " panicked at ");
        // Before Rust 1.73 the message was quoted on that line itself.
        let heading = usize::from(panic.is_some_and(|panic| !panic.contains(" panicked at '")));
        let words = panic.map(|panic| {
            panic
                .lines()
                .skip(heading)
                .take_while(|line| !line.starts_with("note: run with"))
        });
        Crash {
            message: words
                .map(|words| format!("panicked: {}", words.collect::<Vec<_>>().join("\n")).into())
                .or_else(|| {
                    stderr
                        .contains(" has overflowed its stack")
                        .then(|| msg!(stack_overflow))
                }),
            line: panic.and_then(|panic| numbers_after(panic, &format!("{file}:")).next()),
            out_of_memory: from_last(stderr, "memory allocation of ")
                .is_some_and(|words| words.contains("bytes failed")),
        }
    }

    fn crash_opening(&self) -> &'static str {
        r"thread '.*' .*(panicked at|has overflowed)|memory allocation of \d+ bytes failed"
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_rust))
    }

    fn program_starter(&self) -> &'static str {
        "fn main() {\n    let input = std::io::read_to_string(std::io::stdin()).unwrap();\n}\n"
    }

    fn has_mode(&self, mode: BuildMode) -> bool {
        mode != BuildMode::CrashSite
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_rust::LANGUAGE.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

/// As a library, our code is compiled once instead of with each file. It has the name of its `place`.
fn add_library(spec: &mut BuildSpec, rustc: &str, place: &'static str, text: &str) {
    let name = place.trim_matches(['{', '}']);
    spec.compile
        .push(format!("--extern={name}={place}/lib{name}.rlib"));
    let compile = command(
        rustc,
        &format!("{FLAGS} -C opt-level=1 --crate-type rlib {name}.rs"),
    );
    spec.shared_artifacts.push(SharedArtifact::of(
        place,
        &format!("{name}.rs"),
        text,
        compile,
    ));
}
