//! C. It is parsed with C++'s grammar, and built by the code that the two share in `cpp/native.rs`.
//! Only the call of a function differs much, since C's arrays are bare pointers.

mod call;
mod function;

use super::cpp::{self, linking, native, probes, spelling};
use super::nodes::NodeDefinitions;
use super::runtime::{Backend, Runtime};
use super::spec::{BuildMode, BuildRequest, BuildSpec};
use super::syntax::Syntax;
use super::tool::Tool;
use super::toolchain::Toolchain;
use super::{Language, host};
use crate::messages::Message;
use crate::model::error::Result;
use call::CCall;

/// Reads C's functions, and builds its files.
struct C;

/// C, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "c",
    extensions: &["c"],
    program_starter: "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n",
    functions: Some(&C),
    spelling: Some(&spelling::CppSpelling::<true>),
    runtimes: &[Runtime {
        name: "c",
        backend: &C,
        ..cpp::RUNTIME
    }],
    ..cpp::LANGUAGE
};

const GCC: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    on_linux: "sudo apt install gcc",
    on_macos: "xcode-select --install",
};

const FILE: &str = "submission.c";
const MAIN: &str = "judge_main.c";
/// This header comes before a function's file, and holds whatever the judge supplies to that file.
const PRELUDE: &str = "judge_headers.h";

/// These flags allow what GCC 14 and Clang 16 made errors, and the sites' older compilers only warn of.
const LENIENT: &str = "-std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";

/// The headers that LeetCode includes on the author's behalf.
const LEETCODE_HEADERS: &str = "ctype limits math stdbool stddef stdint stdio stdlib string";

const NODES: NodeDefinitions = NodeDefinitions {
    list: "struct ListNode { int val; struct ListNode *next; };",
    tree: "struct TreeNode { int val; struct TreeNode *left, *right; };",
};

impl Backend for C {
    fn locate(&self) -> Result<Toolchain> {
        native::locate(&GCC)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let mut text = request.text.to_owned();
        let mut flags = LENIENT.to_owned();
        if request.mode == BuildMode::Capture {
            text = probes::insert::<true>(&text);
            flags += " -include trace.h";
        }
        let main_file = request.function.map_or(FILE, |_| MAIN);
        let mut spec = native::spec(request, toolchain, &flags, FILE, main_file);
        spec.later_standards = vec!["-std=gnu2x".into()];
        spec.add_file(FILE, text);
        let Some(signature) = request.function else {
            return spec;
        };

        native::link_driver(&mut spec, toolchain);
        let files = [
            ("arrays.c", include_str!("arrays.c")),
            ("arrays.h", include_str!("arrays.h")),
            native::DRIVER_HEADER,
        ];
        let arrays = native::object(toolchain, "{arrays}", &files, "-O1");
        native::link(&mut spec, arrays);

        let syntax = Syntax::parse(request.text, tree_sitter_cpp::LANGUAGE);
        // If no function fits, a call without arguments has the compiler say what is wrong.
        let call = CCall::of(&syntax, signature).unwrap_or_default();
        spec.add_file(MAIN, call.main(signature));
        spec.add_file(PRELUDE, prelude(&syntax));
        if call.needs_lengths(signature) {
            spec.needs_lengths = true;
            let reason = "its driver must be told the length of each answer";
            host::refuse(&mut spec, request, reason);
        }
        spec
    }

    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        native::repair(spec, errors)
    }

    fn link_error(&self, errors: &str) -> Option<Message> {
        linking::explain(errors)
    }
}

/// What LeetCode would supply to a function's file.
fn prelude(syntax: &Syntax) -> String {
    let mut prelude = String::new();
    // The headers cannot wait for a failed compile: without them, C takes `malloc` to return an
    // `int`, and reports no error.
    if !syntax.has(&["preproc_include"]) {
        for name in LEETCODE_HEADERS.split(' ') {
            prelude += &format!("#include <{name}.h>\n");
        }
    }
    prelude + &NODES.missing_from(syntax)
}
