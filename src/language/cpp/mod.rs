//! C++. The driver's templates come before the user's file and its `main`
//! after, so that neither the user's macros nor their global names can disturb it.

pub mod function;
mod headers;
pub mod includes;
pub mod linking;
pub mod probes;
pub mod spelling;
mod testlib;

use std::path::Path;

use regex::regex;

use super::crash::{from_last, numbers_after};
use super::nodes;
use super::spec::command;
use super::syntax::{Syntax, mentions};
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact,
    Spelling, Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::site::BAEKJOON_MACRO;

pub struct Cpp;

const FILE: &str = "submission.cpp";
const MAIN: &str = "judge_main.cpp";
const EXTRA_HEADERS: &str = "judge_headers.hpp";
const DRIVER: &str = "{driver}";
const CRASH_HANDLER: &str = "{crash}";
/// The standard that a file is compiled as first, and that the headers are precompiled for.
const USUAL_YEAR: u32 = 17;
const STANDARD: &str = "-std=gnu++17";
/// Holds `bits/stdc++.h` for a library that has none.
const SPARE_HEADERS: &str = "judge_include";
const LEETCODE: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
const QUIET: &str = "-w -fmax-errors=10 -fdiagnostics-color=never";

const COMMON: &str = "-pipe -pthread -DONLINE_JUDGE";

/// With the macros under which the precompiled header is valid.
const UNOPTIMISED: &str = "-O0 -D__OPTIMIZE__ -U__NO_INLINE__";

/// With the line of each instruction, and the library's checks of indices.
const WITH_LINES: &str = "-O0 -gdwarf-4 -g1 -D_GLIBCXX_ASSERTIONS";

const STATIC_LIBRARY: &str = "libstdc++.a";

pub const XCODE: &str = "xcode-select --install";
const GXX: Tool = Tool {
    names: &["g++", "clang++", "c++"],
    on_linux: "sudo apt install g++",
    on_macos: XCODE,
};

impl Language for Cpp {
    fn name(&self) -> &str {
        "cpp"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["cpp", "cc", "cxx", "c++", "C"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let toolchain = locate(&GXX)?;
        // Loading the shared library is half of what a small case costs. Not every system has a static one.
        let library = GXX.ask(
            toolchain.tool(Role::Compiler).as_ref(),
            &[&format!("-print-file-name={STATIC_LIBRARY}")],
        )?;
        let library = library
            .lines()
            .next()
            .filter(|path| path.starts_with('/') && !is_clang(&toolchain));
        Ok(toolchain.with_tool(Role::StaticLibrary, library))
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_cpp::LANGUAGE);
        let is_class = request.function.is_some() && mentions(request.text, "Solution");
        let is_bare = is_class
            && syntax.all(&["preproc_include"]).is_empty()
            && mentions(request.text, "vector string");
        let level = if request.mode == BuildMode::CrashSite {
            WITH_LINES
        } else {
            "-O2"
        };
        let header = headers::precompiled(&syntax, is_bare, level, toolchain)
            .filter(|_| !is_clang(toolchain));
        let first = header
            .as_ref()
            .map(|it| format!("-include{}/all.hpp", it.placeholder))
            .unwrap_or_default();
        let flags =
            format!("{STANDARD} {first} -idirafter {SPARE_HEADERS} -include {EXTRA_HEADERS}");
        let (text, headers) = match request.mode {
            BuildMode::Capture => (
                probes::insert::<false>(request.text),
                include_str!("trace.hpp"),
            ),
            _ => (request.text.into(), ""),
        };
        let headers = &(String::from(headers)
            + &request
                .function
                .map(|_| nodes::missing(&syntax, function::NODES))
                .unwrap_or_default());
        let spec = native(request, toolchain, &flags, MAIN)
            .with_file(EXTRA_HEADERS, headers)
            .with_file(FILE, text);
        let mut spec = BuildSpec {
            source_file: FILE.into(),
            earlier_standards: standards(request, |year| year < USUAL_YEAR),
            later_standards: standards(request, |year| year > USUAL_YEAR),
            ..spec
        }
        .with_file(
            &format!("{SPARE_HEADERS}/bits/stdc++.h"),
            include_str!("whole_library.hpp"),
        );
        spec.shared_artifacts.extend(header);
        if let Some(header) = request.testlib {
            spec = testlib::added_to(spec, header, toolchain, !is_clang(toolchain));
        }
        let Some(signature) = request.function else {
            return spec.with_file(MAIN, format!("#include \"{FILE}\"\n"));
        };
        let mut spec = with_driver(spec, toolchain);
        spec.site_imports =
            is_class.then(|| (EXTRA_HEADERS.into(), format!("{headers}{LEETCODE}")));
        // A file with no header at all cannot be meant for anywhere else.
        if is_bare {
            spec.take_site_imports();
        }
        // The precompiled header is valid only under its own optimisation level.
        let alone =
            format!("{flags} {QUIET} {COMMON} -O2 -include judge_driver.hpp -fsyntax-only {FILE}");
        BuildSpec {
            diagnose: command(toolchain.tool(Role::Compiler), &alone),
            ..spec
        }
        .with_file("judge_driver.hpp", include_str!("driver.hpp"))
        .with_file(MAIN, function::main(request.text, signature))
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let words = [
            "terminate called ",
            "terminating due to",
            "terminating with",
            "Assertion ",
            "free(): ",
            "double free",
            "malloc(): ",
        ];
        let words = words.iter().find_map(|marker| from_last(stderr, marker));
        let places = from_last(stderr, "@crash").or(words).unwrap_or("");
        Crash {
            message: words
                .map(|words| {
                    words
                        .lines()
                        .take_while(|line| *line != "@crash")
                        .collect::<Vec<_>>()
                        .join("\n")
                })
                .map(Into::into),
            line: numbers_after(places, &format!("{file}:")).next(),
            out_of_memory: words.is_some_and(|words| words.contains("std::bad_alloc")),
        }
    }

    fn program_starter(&self) -> &'static str {
        "#include <iostream>\n\nusing namespace std;\n\nint main() {\n    cin.tie(nullptr)->sync_with_stdio(false);\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_cpp::LANGUAGE.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(&spelling::CppSpelling::<false>)
    }

    fn leaves_memory_unset(&self) -> bool {
        true
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        spec.file_mut(EXTRA_HEADERS)
            .is_some_and(|headers| headers::add_missing(headers, errors))
            || testlib::compile_whole(spec)
            || headers::keep_out_unistd(spec, errors)
            || repair_flags(spec, errors)
    }

    fn link_error(&self, errors: &str) -> Option<Message> {
        linking::explained(errors)
    }

    fn crash_opening(&self) -> &'static str {
        r"^@crash|terminate called |^libc\+\+abi: |^.*Assertion .* failed|^(free|malloc)\(\): |^double free"
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_cpp))
    }

    fn self_contained(&self, text: &str, folder: &Path) -> Result<String> {
        includes::written_in(text, folder)
    }

    fn has_mode(&self, _: BuildMode) -> bool {
        true
    }
}

/// The flags for those of the site's standards that are wanted.
fn standards(request: &BuildRequest, is_wanted: fn(u32) -> bool) -> Vec<String> {
    let flag = |year: u32| match year {
        // GCC and Clang took these spellings before each standard had its year, and still do.
        20 => "-std=gnu++2a".into(),
        23 => "-std=gnu++2b".into(),
        26 => "-std=gnu++2c".into(),
        _ => format!("-std=gnu++{year}"),
    };
    request
        .rules
        .cpp_standards
        .iter()
        .copied()
        .filter(|&year| is_wanted(year))
        .map(flag)
        .collect()
}

/// The repairs that C has too.
pub fn repair_flags(spec: &mut BuildSpec, errors: &str) -> bool {
    // A file may test Baekjoon's macro for a purpose of its own, and not build with it.
    let is_the_macro = |flag: &mut String| flag.strip_prefix("-D") == Some(BAEKJOON_MACRO);
    linking::make_room_for_globals(spec, errors)
        || spec.compile.extract_if(.., is_the_macro).count() > 0
}

/// Links in the part of the driver that C has too.
pub fn with_driver(mut spec: BuildSpec, toolchain: &Toolchain) -> BuildSpec {
    let header = include_str!("driver.h");
    let compile = command(toolchain.tool(Role::Compiler), "-O1 -fPIC -x c -c driver.c");
    let mut driver = SharedArtifact::of(DRIVER, "driver.c", include_str!("driver.c"), compile);
    driver.files.push(("driver.h".into(), header.into()));
    spec.shared_artifacts.push(driver);
    spec.compile.push(format!("{DRIVER}/driver.o"));
    spec.with_file("driver.h", header)
}

fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.contains("clang")
}

pub fn locate(compiler: &Tool) -> Result<Toolchain> {
    let path = compiler.find()?;
    // gold links these small programs in half the time of the usual linker.
    let linker = Some(path.with_file_name("ld.gold")).filter(|linker| linker.exists());
    let tools: Vec<_> = [(Role::Compiler, &*path)]
        .into_iter()
        .chain(linker.as_deref().map(|gold| (Role::Linker, gold)))
        .collect();
    Ok(Toolchain::new(
        &tools,
        &compiler.ask(&path, &["--version"])?,
    ))
}

pub fn native(request: &BuildRequest, toolchain: &Toolchain, flags: &str, file: &str) -> BuildSpec {
    let statically = toolchain
        .find(Role::StaticLibrary)
        .map_or("", |_| "-s -static-libstdc++ -static-libgcc");
    let how = match request.mode {
        // The handler comes before the file, so that it is in place while the file's globals are made.
        BuildMode::CrashSite => &format!("{WITH_LINES} -no-pie {CRASH_HANDLER}/crash.o"),
        BuildMode::Capture => UNOPTIMISED,
        BuildMode::Edits => &format!("{UNOPTIMISED} {statically} -fmax-errors=0 -include edits.h"),
        BuildMode::Verdict => &format!("-O2 {statically}"),
    };
    let linker = if toolchain.find(Role::Linker).is_some() {
        "-fuse-ld=gold"
    } else {
        ""
    };
    // Only for a file that tests it: others use the word as a name.
    let mut conditions = regex!(r"(?m)^\s*#\s*(el)?if.*").find_iter(request.text);
    let tests_macro = conditions.any(|condition| mentions(condition.as_str(), BAEKJOON_MACRO));
    let site = if tests_macro {
        format!("-D{BAEKJOON_MACRO}")
    } else {
        String::new()
    };
    let line = format!("{flags} {QUIET} {COMMON} {site} {linker} {how} {file} -o program -lm");
    let compiler = toolchain.tool(Role::Compiler);
    let mut spec = BuildSpec {
        compile: command(compiler, &line),
        executable: Some("program".into()),
        run: vec![format!("{BUILD}/program")],
        ..BuildSpec::default()
    };
    match request.mode {
        BuildMode::Capture => probes::with_runtime(spec, compiler),
        BuildMode::Edits => super::host::added_to(spelling::with_runtime(spec, compiler), compiler),
        BuildMode::CrashSite => {
            let compile = command(compiler, "-fPIC -x c -c crash.c");
            spec.shared_artifacts.push(SharedArtifact::of(
                CRASH_HANDLER,
                "crash.c",
                include_str!("crash.c"),
                compile,
            ));
            spec
        }
        BuildMode::Verdict => super::host::added_to(spec, compiler),
    }
}
