//! Java. `Driver.java` calls the method by reflection, so the method may be static, private or in
//! any class that is not local. `Host.java` is the *host*: one JVM that runs many cases. What Java
//! shares with Kotlin is `jvm.rs`, the list of names in `hosting.rs`, and
//! `function::driver_arguments`.

pub mod function;
pub mod hosting;
pub mod jvm;
mod leetcode;
mod probes;
mod spelling;

use super::runtime::{Backend, Runtime};
use super::spec::{BUILD, BuildMode, BuildRequest, BuildSpec};
use super::syntax::{Syntax, child_of_kind, children};
use super::toolchain::Toolchain;
use super::{Language, host};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::Limits;
use jvm::{ARCHIVE, CLASSES, HOST};

/// Reads Java's methods, writes its trial edits, and builds its files.
pub struct Java;

/// Java, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "java",
    extensions: &["java"],
    comment_mark: Some("//"),
    program_starter: "import java.io.*;\n\npublic class Main {\n    \
        public static void main(String[] args) throws IOException {\n        \
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n    }\n}\n",
    grammar: Some(|| tree_sitter_java::LANGUAGE.into()),
    functions: Some(&Java),
    spelling: Some(&Java),
    runtimes: &[RUNTIME],
    ..Language::BARE
};

/// Java's runtime, on which Kotlin's is based.
pub const RUNTIME: Runtime = Runtime {
    name: "java",
    implementation: None,
    inherits_limits_of: None,
    requirement: Some(|| msg!(needs_java)),
    modes: &[
        BuildMode::Verdict,
        BuildMode::Capture,
        BuildMode::Edits,
        BuildMode::Profile,
    ],
    compile_limits: Limits::COMPILER,
    crash_opening: r"Exception in thread |^Error: |^Terminating due to ",
    read_crash: jvm::read_crash,
    backend: &Java,
};

/// The kinds of node that declare a class of any sort.
const TYPES: [&str; 4] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
];

/// The file's name if it has no public class. Java 25 gives the same name to the class that it
/// makes of a file whose methods are in no class.
const UNNAMED: &str = "Submission";

impl Backend for Java {
    fn without_optimiser(&self) -> Option<(&'static str, &'static str)> {
        Some(jvm::QUICK_COMPILER_ONLY)
    }

    fn locate(&self) -> Result<Toolchain> {
        jvm::locate()
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_java::LANGUAGE);
        let file = file_name(&syntax);
        let mut spec = BuildSpec {
            source_file: file.clone(),
            shared_artifacts: vec![jvm::classes(toolchain), jvm::javac_archive(toolchain)],
            ..BuildSpec::default()
        };

        let mut class = function::entry_class(&syntax, request.function);
        let mut text = request.text.to_owned();
        match function::needed_package(&syntax) {
            Some(package) => class = format!("{package}.{class}"),
            None => text = function::without_package(&syntax),
        }
        if request.mode == BuildMode::Capture {
            text = probes::insert(&text);
        }
        if request.function.is_some() {
            text += &leetcode::NODES.missing_from(&syntax);
            spec.site_imports = Some((file.clone(), leetcode::with_imports(&text)));
        }
        spec.add_file(&file, text);

        spec.compile = match request.mode {
            // Some edits nearly always fail to compile, so a quick try would be wasted. Every error is
            // wanted, so that all of those edits are found at once.
            BuildMode::Edits => {
                let archive = format!("-J-XX:SharedArchiveFile={ARCHIVE}/javac.jsa");
                let arguments = format!("{archive} -cp {CLASSES} -Xmaxerrs 10000 {file}");
                jvm::javac(toolchain, &arguments)
            }
            // The code that records variables calls the judge's classes.
            BuildMode::Capture => {
                jvm::quick_javac(toolchain, &format!("-d . -cp {CLASSES} {file}"))
            }
            _ => {
                spec.batch_compile = jvm::quick_javac(toolchain, "");
                jvm::quick_javac(toolchain, &format!("-d . -cp . {file}"))
            }
        };

        let target = function::driver_arguments(class, request.function);
        let java = |start: &str| [jvm::running(toolchain, request, start), target.clone()].concat();
        spec.run = java(&format!("-cp {CLASSES}:{BUILD} {}", jvm::starter(request)));
        let host = format!("-cp {CLASSES} {HOST} {BUILD}/");
        if request.mode == BuildMode::Edits {
            // A class with edits in it is large, and would be verified anew for each run.
            spec.host = java(&format!("-XX:-BytecodeVerificationRemote {host}"));
        } else if let Some(reason) = hosting::reason_for_jvm_per_case(&syntax) {
            host::use_process_per_case(&mut spec, request, &reason);
        } else {
            spec.host = java(&host);
        }
        spec
    }
}

/// `javac` wants a file to have the name of its public class.
fn file_name(syntax: &Syntax) -> String {
    for item in children(syntax.root()) {
        if TYPES.contains(&item.kind()) && has_modifier(item, "public") {
            return format!("{}.java", syntax.field(item, "name"));
        }
    }
    format!("{UNNAMED}.java")
}

/// Whether a declaration has a keyword such as `static` before it.
fn has_modifier(declaration: tree_sitter::Node, keyword: &str) -> bool {
    child_of_kind(declaration, "modifiers")
        .is_some_and(|modifiers| child_of_kind(modifiers, keyword).is_some())
}
