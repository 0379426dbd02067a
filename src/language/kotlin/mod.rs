//! Kotlin on the JVM, with Java's *driver*, which calls a function, and Java's *host*, which runs
//! many cases of a function in one JVM. The compiler's own class is started directly, without the
//! `kotlinc` script around it.

mod function;
mod leetcode;

use std::path::{Path, PathBuf};

use super::java::hosting::BEYOND_A_CLASS_LOADER;
use super::java::jvm::{self, ARCHIVE, CLASSES, HOST};
use super::runtime::{Backend, Runtime};
use super::spec::{BUILD, BuildMode, BuildRequest, BuildSpec, SharedArtifact};
use super::syntax::{Syntax, first_mention};
use super::tool::Tool;
use super::toolchain::{ToolKind, Toolchain};
use super::{Language, host, java};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::text;

/// Reads Kotlin's functions, and builds its files.
struct Kotlin;

/// Kotlin, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "kotlin",
    extensions: &["kt"],
    comment_mark: Some("//"),
    program_starter: STARTER,
    grammar: Some(|| tree_sitter_kotlin_ng::LANGUAGE.into()),
    functions: Some(&Kotlin),
    runtimes: &[RUNTIME],
    ..Language::BARE
};

const RUNTIME: Runtime = Runtime {
    name: "kotlin",
    inherits_limits_of: Some("java"),
    requirement: Some(|| msg!(needs_kotlin)),
    modes: &[BuildMode::Verdict, BuildMode::Profile],
    // Kotlin's compiler is by far the slowest, even on a small file.
    compile_limits: Limits {
        time: 90.0,
        ..Limits::COMPILER
    },
    backend: &Kotlin,
    ..java::RUNTIME
};

const STARTER: &str = "fun main() {\n    \
    val lines = System.`in`.bufferedReader().readLines().map { it.split(\" \") }\n}\n";

const KOTLINC: Tool = Tool {
    names: &["kotlinc"],
    on_linux: "sudo snap install --classic kotlin",
    on_macos: "brew install kotlin",
};

const FILE: &str = "submission.kt";

/// Where the compiler is inside Kotlin's home folder.
const COMPILER_JAR: &str = "lib/kotlin-compiler.jar";

/// These flags avoid `invokedynamic`, which would cost each new JVM tens of milliseconds.
const FLAGS: &str =
    "-nowarn -no-reflect -Xlambdas=class -Xsam-conversions=class -Xstring-concat=inline -d .";

/// Kotlin's own names for state that cases in one JVM would share, beside Java's. Its usual sets
/// and maps keep their order, so only the hashed ones are here.
const BEYOND_A_HOST: &str =
    "thread exitProcess HashSet HashMap hashSetOf hashMapOf toHashSet readLine readln readlnOrNull";

impl Backend for Kotlin {
    fn without_optimiser(&self) -> Option<(&'static str, &'static str)> {
        Some(jvm::QUICK_COMPILER_ONLY)
    }

    fn locate(&self) -> Result<Toolchain> {
        let script = KOTLINC.find()?;
        let Some(home) = find_home(&script) else {
            return Err(KOTLINC.unusable(msg!(no_kotlin_home, path = text::path(&script))));
        };
        // This file starts with the version, and not every package has it.
        let build = std::fs::read_to_string(home.join("build.txt")).unwrap_or_default();
        let name = format!("Kotlin {}", build.split('-').next().unwrap_or(""));
        let mut toolchain = jvm::locate()?;
        toolchain.version = format!("{}, {}", name.trim(), toolchain.version);
        toolchain.add_tool(ToolKind::Library, &home);
        toolchain.libraries.push(home.join("lib"));
        toolchain.readable.push(home);
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_kotlin_ng::LANGUAGE);
        // The compiler's classes are archived as it compiles the starter, which halves the time
        // that it takes to start afterwards.
        let make_archive = kotlinc(toolchain, "-XX:ArchiveClassesAtExit=kotlinc.jsa");
        let archive = SharedArtifact::new(ARCHIVE, &[(FILE, STARTER)], make_archive);
        let use_archive = format!("-XX:SharedArchiveFile={ARCHIVE}/kotlinc.jsa");
        let mut spec = BuildSpec {
            source_file: FILE.into(),
            compile: kotlinc(toolchain, &use_archive),
            shared_artifacts: vec![jvm::classes(toolchain), archive.optional()],
            ..BuildSpec::default()
        };

        let home = toolchain.tool(ToolKind::Library);
        let libraries = format!("{CLASSES}:{home}/lib/kotlin-stdlib.jar");
        let class = function::entry_class(&syntax, request.function);
        let target = java::function::driver_arguments(class, request.function);
        let java = |class_path: &str, start: &str| {
            let mut words = jvm::running(toolchain, request, "-cp");
            words.push(class_path.into());
            words.extend(start.split_whitespace().map(String::from));
            words.extend_from_slice(&target);
            words
        };
        spec.run = java(&format!("{libraries}:{BUILD}"), &jvm::starter(request));
        if request.function.is_none() {
            spec.add_file(FILE, request.text);
            host::use_process_per_case(&mut spec, request, "only Kotlin's functions are hosted");
            return spec;
        }

        let no_imports = "";
        spec.add_file(FILE, leetcode::completed(&syntax, no_imports));
        let with_java_util = leetcode::completed(&syntax, leetcode::JAVA_UTIL);
        spec.site_imports = Some((FILE.into(), with_java_util));
        spec.host = java(&libraries, &format!("{HOST} {BUILD}/"));
        let unsafe_names = format!("{BEYOND_A_CLASS_LOADER} {BEYOND_A_HOST}");
        if let Some(name) = first_mention(&syntax.without_comments(), &unsafe_names) {
            let reason = format!("`{name}` reaches state that cases would share");
            host::use_process_per_case(&mut spec, request, &reason);
        }
        spec
    }
}

/// Kotlin's home folder. Each packager puts it somewhere else near the `kotlinc` script or its
/// link.
fn find_home(script: &Path) -> Option<PathBuf> {
    let real_script = script.canonicalize().ok()?;
    let prefixes = [script, &real_script].map(|script| script.ancestors().nth(2));
    for prefix in prefixes.into_iter().flatten() {
        for place in [
            "",
            "libexec",
            "libexec/kotlin",
            "share/kotlin",
            "kotlin/current",
        ] {
            let home = prefix.join(place);
            if home.join(COMPILER_JAR).is_file() {
                return home.canonicalize().ok();
            }
        }
    }
    None
}

/// The command that compiles `submission.kt`, in a JVM that makes or uses an archive by this flag.
fn kotlinc(toolchain: &Toolchain, archive_flag: &str) -> Vec<String> {
    let home = toolchain.tool(ToolKind::Library);
    let start = format!("{archive_flag} -Dkotlin.colors.enabled=false -Dfile.encoding=UTF-8 -cp");
    let mut words = jvm::compiling(toolchain, &start);
    words.push(format!("{home}/{COMPILER_JAR}"));
    words.push("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler".into());
    words.extend(["-kotlin-home".into(), home.into()]);
    words.extend(FLAGS.split(' ').map(String::from));
    words.push(FILE.into());
    words
}
