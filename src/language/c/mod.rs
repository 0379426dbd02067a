//! C, built with the tools and the runtimes of C++.

mod function;

use std::path::Path;

use super::cpp::{self, Cpp, XCODE, includes, linking, probes, spelling};
use super::spec::command;
use super::syntax::Syntax;
use super::toolchain::Tool;
use super::{
    BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact, Spelling,
    Toolchain, nodes,
};
use crate::messages::Message;
use crate::model::error::Result;

pub struct C;

const FILE: &str = "submission.c";
const MAIN: &str = "judge_main.c";
const EXTRA_HEADERS: &str = "judge_headers.h";
const ARRAYS: &str = "{arrays}";
const GCC: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    on_linux: "sudo apt install gcc",
    on_macos: XCODE,
};
/// What GCC 14 and Clang 16 made errors, and the sites' older compilers only warn of.
const LENIENT: &str = "-std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";
const LEETCODE: &str = "ctype limits math stdbool stddef stdint stdio stdlib string";
const NODES: [&str; 2] = [
    "struct ListNode { int val; struct ListNode *next; };",
    "struct TreeNode { int val; struct TreeNode *left, *right; };",
];

impl Language for C {
    fn name(&self) -> &str {
        "c"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["c"]
    }

    fn locate(&self) -> Result<Toolchain> {
        cpp::locate(&GCC)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let (text, flags) = match request.mode {
            BuildMode::Capture => (
                probes::insert::<true>(request.text),
                format!("{LENIENT} -include trace.h"),
            ),
            _ => (request.text.into(), LENIENT.into()),
        };
        let spec = cpp::native(
            request,
            toolchain,
            &flags,
            if request.function.is_some() {
                MAIN
            } else {
                FILE
            },
        );
        let spec = BuildSpec {
            source_file: FILE.into(),
            later_standards: vec!["-std=gnu2x".into()],
            ..spec
        }
        .with_file(FILE, text);
        let Some(signature) = request.function else {
            return spec;
        };
        let syntax = Syntax::parse(request.text, tree_sitter_cpp::LANGUAGE);
        let call = function::call(&syntax, signature);
        let mut spec = with_arrays(cpp::with_driver(spec, toolchain), toolchain);
        if call.needs_lengths {
            (spec.needs_lengths, spec.host) = (true, Vec::new());
        }
        // Without a header, C would take `malloc` to return an `int`, and no error would tell.
        let is_bare = syntax.all(&["preproc_include"]).is_empty();
        let headers: String = LEETCODE
            .split(' ')
            .filter(|_| is_bare)
            .map(|name| format!("#include <{name}.h>\n"))
            .collect();
        spec.with_file(EXTRA_HEADERS, headers + &nodes::missing(&syntax, NODES))
            .with_file(MAIN, call.main)
    }

    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        cpp::repair_flags(spec, errors)
    }

    fn link_error(&self, errors: &str) -> Option<Message> {
        linking::explained(errors)
    }

    fn crash_opening(&self) -> &'static str {
        Cpp.crash_opening()
    }

    fn requirement(&self) -> Option<Message> {
        Cpp.requirement()
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        Cpp.crash(stderr, file)
    }

    fn program_starter(&self) -> &'static str {
        "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Cpp.grammar()
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(&spelling::CppSpelling::<true>)
    }

    fn leaves_memory_unset(&self) -> bool {
        true
    }

    fn self_contained(&self, text: &str, folder: &Path) -> Result<String> {
        includes::written_in(text, folder)
    }

    fn has_mode(&self, _: BuildMode) -> bool {
        true
    }
}

fn with_arrays(mut spec: BuildSpec, toolchain: &Toolchain) -> BuildSpec {
    let header = include_str!("arrays.h");
    let compile = command(toolchain.tool(Role::Compiler), "-O1 -fPIC -c arrays.c");
    let mut arrays = SharedArtifact::of(ARRAYS, "arrays.c", include_str!("arrays.c"), compile);
    let headers = [
        ("arrays.h", header),
        ("driver.h", include_str!("../cpp/driver.h")),
    ];
    arrays
        .files
        .extend(headers.map(|(name, text)| (name.into(), text.into())));
    spec.shared_artifacts.push(arrays);
    spec.compile.push(format!("{ARRAYS}/arrays.o"));
    spec.with_file("arrays.h", header)
}
