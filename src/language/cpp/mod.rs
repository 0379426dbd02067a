//! C++, built with GCC or Clang. What it shares with C is in `native.rs`.
//!
//! The compiler is given `judge_main.cpp`, which includes the user's file. For a function, the
//! templates of the *driver*, which passes the arguments and the answer, come before the file, and
//! a generated `main` after it. Neither the user's macros nor their global names then disturb the
//! driver.

mod backwards;
pub mod function;
mod headers;
pub mod linking;
mod loop_macros;
pub mod native;
pub mod probes;
pub mod spelling;
mod testlib;

use super::Language;
use super::runtime::{Backend, Runtime};
use super::spec::{BuildMode, BuildRequest, BuildSpec};
use super::syntax::{Syntax, mentions};
use super::tool::Tool;
use super::toolchain::{ToolKind, Toolchain};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::Limits;
use native::{COMMON, QUIET, WITH_LINES};

/// Reads C++'s functions, and builds its files.
pub struct Cpp;

/// C++, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    comment_mark: Some("//"),
    program_starter: "#include <iostream>\n\nusing namespace std;\n\n\
        int main() {\n    cin.tie(nullptr)->sync_with_stdio(false);\n}\n",
    leaves_memory_unset: true,
    has_includes: true,
    grammar: Some(|| tree_sitter_cpp::LANGUAGE.into()),
    functions: Some(&Cpp),
    spelling: Some(&spelling::CppSpelling { is_c: false }),
    runtimes: &[RUNTIME],
    ..Language::BARE
};

/// C++'s runtime. C's differs only in its name and its backend.
pub const RUNTIME: Runtime = Runtime {
    name: "cpp",
    implementation: None,
    inherits_limits_of: None,
    requirement: Some(|| msg!(needs_cpp)),
    modes: &[
        BuildMode::Verdict,
        BuildMode::CrashSite,
        BuildMode::Capture,
        BuildMode::Edits,
        BuildMode::Profile,
        BuildMode::Overflow,
        BuildMode::Backwards,
    ],
    compile_limits: Limits::COMPILER,
    crash_opening: r"^@crash|terminate called |^libc\+\+abi: |^.*Assertion .* failed|^(free|malloc)\(\): |^double free",
    read_crash: native::read_crash,
    backend: &Cpp,
};

const GXX: Tool = Tool {
    names: &["g++", "clang++", "c++"],
    on_linux: "sudo apt install g++",
    on_macos: "xcode-select --install",
};

const FILE: &str = "submission.cpp";
const MAIN: &str = "judge_main.cpp";
/// This header comes before the user's file, and holds whatever the judge supplies to that file.
const PRELUDE: &str = "judge_headers.hpp";
/// The folder of a `bits/stdc++.h` for a standard library that has none.
const SPARE_HEADERS: &str = "judge_include";
/// What LeetCode puts before every file.
const LEETCODE_PRELUDE: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";

/// The standard that a file is compiled as first, and that headers are precompiled for.
const USUAL_YEAR: u32 = 17;
const USUAL_STANDARD: &str = "-std=gnu++17";

impl Backend for Cpp {
    fn locate(&self) -> Result<Toolchain> {
        let mut toolchain = native::locate(&GXX)?;
        // Loading the shared library is half of what a small case costs, so a static one is used
        // where the system has it. The compiler prints a bare name for a file that it cannot find.
        let compiler = toolchain.tool(ToolKind::Compiler);
        let answer = GXX.ask(compiler.as_ref(), &["-print-file-name=libstdc++.a"])?;
        let library = answer.lines().next().unwrap_or("");
        if library.starts_with('/') && is_gcc(&toolchain) {
            toolchain.add_tool(ToolKind::StaticLibrary, library.as_ref());
        }
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_cpp::LANGUAGE);
        let is_leetcode_class = request.function.is_some() && mentions(request.text, "Solution");
        // A class that uses the library and includes no header can be meant only for LeetCode.
        let needs_leetcode_prelude = is_leetcode_class
            && !syntax.has(&["preproc_include"])
            && mentions(request.text, "vector string");
        let library = if needs_leetcode_prelude {
            Some(headers::WHOLE_LIBRARY)
        } else {
            let mut costly = [headers::WHOLE_LIBRARY, headers::STREAMS].into_iter();
            costly.find(|header| headers::starts_with_include(&syntax, header))
        };

        let mut flags = USUAL_STANDARD.to_owned();
        let mut precompiled = None;
        if let Some(library) = library.filter(|_| is_gcc(toolchain)) {
            let optimisation = match request.mode {
                BuildMode::CrashSite | BuildMode::Profile => WITH_LINES,
                _ => "-O2",
            };
            let header = headers::precompiled(library, &syntax, optimisation, toolchain);
            precompiled = Some(header);
            flags += &format!(" -include{}/all.hpp", headers::PRECOMPILED);
        }
        flags += &format!(" -idirafter {SPARE_HEADERS} -include {PRELUDE}");
        let mut spec = native::spec(request, toolchain, &flags, FILE, MAIN);
        spec.shared_artifacts.extend(precompiled);
        add_other_standards(&mut spec, request.rules.cpp_standards);
        let spare_header = format!("{SPARE_HEADERS}/{}", headers::WHOLE_LIBRARY);
        spec.add_file(&spare_header, include_str!("whole_library.hpp"));

        let mut prelude = String::new();
        if request.mode == BuildMode::Capture {
            prelude += include_str!("trace.hpp");
            spec.add_file(FILE, probes::insert_in_cpp(request.text));
        } else {
            spec.add_file(FILE, request.text);
        }
        if request.mode == BuildMode::Backwards {
            backwards::add(&mut spec, toolchain);
        } else if let Some(header) = request.testlib {
            testlib::add(&mut spec, &syntax, header, toolchain);
        }
        if let Some(signature) = request.function {
            prelude += &function::NODES.missing_from(&syntax);
            native::link_driver(&mut spec, toolchain);
            spec.add_file("judge_driver.hpp", include_str!("driver.hpp"));
            spec.add_file(MAIN, function::main(&syntax, signature));
            // The precompiled header is valid only under its own optimisation level.
            let alone = format!(
                "{flags} {QUIET} {COMMON} -O2 -include judge_driver.hpp -fsyntax-only {FILE}"
            );
            spec.diagnose = toolchain.command(ToolKind::Compiler, &alone);
        } else {
            spec.add_file(MAIN, format!("#include \"{FILE}\"\n"));
        }
        if needs_leetcode_prelude {
            prelude += LEETCODE_PRELUDE;
        } else if is_leetcode_class {
            spec.site_imports = Some((PRELUDE.into(), format!("{prelude}{LEETCODE_PRELUDE}")));
        }
        spec.add_file(PRELUDE, prelude);
        spec
    }

    /// Changes a spec that failed with these `errors`, and says whether it is worth compiling
    /// again.
    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        headers::add_missing(spec, errors)
            || testlib::compile_whole(spec)
            || headers::keep_out_unistd(spec, errors)
            || native::repair(spec, errors)
    }

    fn link_error(&self, errors: &str) -> Option<Message> {
        linking::explain(errors)
    }
}

/// Lets a file that fails under the usual standard be tried under the site's other `years`.
fn add_other_standards(spec: &mut BuildSpec, years: &[u32]) {
    for &year in years {
        let flag = match year {
            // GCC and Clang took these spellings before each standard had its year, and still do.
            20 => "-std=gnu++2a".into(),
            23 => "-std=gnu++2b".into(),
            26 => "-std=gnu++2c".into(),
            _ => format!("-std=gnu++{year}"),
        };
        if year < USUAL_YEAR {
            spec.earlier_standards.push(flag);
        } else if year > USUAL_YEAR {
            spec.later_standards.push(flag);
        }
    }
}

/// Precompiled headers and the static library are used only with GCC. On a Mac, `g++` is Clang.
fn is_gcc(toolchain: &Toolchain) -> bool {
    !toolchain.version.contains("clang")
}
