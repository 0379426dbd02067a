//! C. It is parsed with C++'s grammar, and built by the code that the two share in `cpp/native.rs`.
//! Only the call of a function differs much, since C's arrays are bare pointers.

mod call;
mod function;

use super::cpp::{self, linking, native, probes, spelling};
use super::includes::directive;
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
    spelling: Some(&spelling::CppSpelling { is_c: true }),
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

/// These flags allow what GCC 14 and Clang 16 made errors, and the sites' older compilers only warn
/// of.
const LENIENT: &str = "-std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch";

/// What LeetCode includes before every file, whatever the file includes itself.
///
/// Every function's file is compiled with these first. They cannot wait for a failed compile:
/// without them, C takes a function such as `strtok` to return an `int`, and reports no error.
const LEETCODE_HEADERS: &str = "#include <ctype.h>\n#include <limits.h>\n#include <math.h>\n\
    #include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n\
    #include <stdlib.h>\n#include <string.h>\n";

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
            text = probes::insert_in_c(&text);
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
        let nodes = NODES.missing_from(&syntax);
        spec.add_file(PRELUDE, format!("{LEETCODE_HEADERS}{nodes}"));
        if call.needs_lengths(signature) {
            spec.needs_lengths = true;
            let reason = "its driver must be told the length of each answer";
            host::use_process_per_case(&mut spec, request, reason);
        }
        spec
    }

    /// Changes a spec that failed with these `errors`, and says whether it is worth compiling
    /// again.
    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        withdraw_leetcode_headers(spec, errors) || native::repair(spec, errors)
    }

    fn link_error(&self, errors: &str) -> Option<Message> {
        linking::explain(errors)
    }
}

/// Leaves a file that failed to compile with only the headers that it includes itself, and says
/// whether that changed the spec. Other sites supply none, so a file may have its own `bool` or
/// `round`. A file that includes nothing is taken for LeetCode's, and keeps the headers.
fn withdraw_leetcode_headers(spec: &mut BuildSpec, errors: &str) -> bool {
    let text = spec.file(FILE).unwrap_or("");
    let mut directives = text.lines().filter_map(directive);
    let has_own_headers = directives.any(|directive| directive.starts_with("include"));
    let failed_to_link = linking::explain(errors).is_some();
    if has_own_headers
        && !failed_to_link
        && let Some(prelude) = spec.file_mut(PRELUDE)
        && let Some(rest) = prelude.strip_prefix(LEETCODE_HEADERS)
    {
        *prelude = rest.to_owned();
        return true;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_with_headers_of_its_own_is_tried_without_those_of_leetcode() {
        let spec_of = |text: &str| {
            let mut spec = BuildSpec::default();
            spec.add_file(FILE, text);
            spec.add_file(PRELUDE, format!("{LEETCODE_HEADERS}{}", NODES.list));
            spec
        };
        let errors = "error: two or more data types in declaration specifiers";
        assert!(!C.repair(&mut spec_of("bool f();"), errors));

        let mut spec = spec_of("#include <stdio.h>\ntypedef int bool;");
        let link_errors = "undefined reference to `f'\nld returned 1 exit status";
        assert!(!C.repair(&mut spec, link_errors));
        assert!(C.repair(&mut spec, errors));
        assert_eq!(spec.file(PRELUDE), Some(NODES.list));
        assert!(!C.repair(&mut spec, errors));
    }
}
