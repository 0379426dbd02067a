//! Kotlin on the JVM, with Java's driver. Its compiler is started directly, without the script around it.

mod function;
mod leetcode;

use std::path::{Path, PathBuf};

use super::java::Java;
use super::java::function::target;
use super::java::hosting::BEYOND_A_CLASS_LOADER;
use super::java::jvm::{self, ARCHIVE, DRIVER, HOST, RUNTIME};
use super::syntax::{Syntax, mentions};
use super::toolchain::Tool;
use super::{
    BUILD, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact, Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::schema::signature::Signature;
use crate::text;

pub struct Kotlin;

const FILE: &str = "submission.kt";
const KOTLINC: Tool = Tool {
    names: &["kotlinc"],
    on_linux: "sudo snap install --classic kotlin",
    on_macos: "brew install kotlin",
};
const COMPILER: &str = "lib/kotlin-compiler.jar";
/// `invokedynamic` would cost each new JVM tens of milliseconds.
const FLAGS: &str =
    "-nowarn -no-reflect -Xlambdas=class -Xsam-conversions=class -Xstring-concat=inline -d .";
/// As Java's list. Kotlin's usual sets and maps keep their order, so only the hashed ones are here.
const BEYOND_A_HOST: &str =
    "thread exitProcess HashSet HashMap hashSetOf hashMapOf toHashSet readLine readln readlnOrNull";

impl Language for Kotlin {
    fn name(&self) -> &str {
        "kotlin"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["kt"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let script = KOTLINC.find()?;
        let home = home(&script)
            .ok_or_else(|| KOTLINC.unusable(msg!(no_kotlin_home, path = text::path(&script))))?;
        // Not every package has this file.
        let build = std::fs::read_to_string(home.join("build.txt")).unwrap_or_default();
        let mut toolchain = Java.locate()?.with_tool(Role::Library, home.to_str());
        let name = format!("Kotlin {}", build.split('-').next().unwrap_or(""));
        toolchain.version = format!("{}, {}", name.trim(), toolchain.version);
        toolchain.libraries.push(home.join("lib"));
        toolchain.readable.push(home);
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_kotlin_ng::LANGUAGE);
        let (text, driver, target) = match request.function {
            Some(signature) => (
                leetcode::completed(&syntax, ""),
                DRIVER,
                target(&function::class_of(&syntax, Some(signature)), signature),
            ),
            None => (request.text.into(), "", function::class_of(&syntax, None)),
        };
        let library = format!("{}/lib/kotlin-stdlib.jar", toolchain.tool(Role::Library));
        let java = |path: &str, start: &str| {
            let class_path = ["-cp".into(), format!("{RUNTIME}:{library}{path}")];
            let words = format!("{start} {target}")
                .split_whitespace()
                .map(|word| word.replace('`', " "))
                .collect();
            [
                jvm::running(toolchain, request, ""),
                class_path.into(),
                words,
            ]
            .concat()
        };
        let is_hostable = request.function.is_some()
            && !mentions(
                &syntax.without_comments(),
                &format!("{BEYOND_A_CLASS_LOADER} {BEYOND_A_HOST}"),
            );
        // The compiler's classes, archived as it compiles a first file, halve the time that it takes to start.
        let archiving = kotlinc(toolchain, "-XX:ArchiveClassesAtExit=kotlinc.jsa");
        BuildSpec {
            source_file: FILE.into(),
            site_imports: request.function.map(|_| {
                (
                    FILE.into(),
                    leetcode::completed(&syntax, leetcode::JAVA_UTIL),
                )
            }),
            compile: kotlinc(
                toolchain,
                &format!("-XX:SharedArchiveFile={ARCHIVE}/kotlinc.jsa"),
            ),
            run: java(&format!(":{BUILD}"), driver),
            host: if is_hostable {
                java("", &format!("{HOST} {BUILD}/"))
            } else {
                Vec::new()
            },
            shared_artifacts: vec![
                jvm::runtime(toolchain),
                SharedArtifact {
                    is_optional: true,
                    ..SharedArtifact::of(ARCHIVE, FILE, self.program_starter(), archiving)
                },
            ],
            ..BuildSpec::default()
        }
        .with_file(FILE, text)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        Java.crash(stderr, file)
    }

    fn crash_opening(&self) -> &'static str {
        Java.crash_opening()
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_kotlin))
    }

    fn entry_point_error(&self, text: &str, function: Option<&Signature>) -> Option<Message> {
        (function.is_none() && !mentions(text, "main")).then(|| msg!(no_main))
    }

    fn program_starter(&self) -> &'static str {
        "fun main() {\n    val lines = System.`in`.bufferedReader().readLines().map { it.split(\" \") }\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_kotlin_ng::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn compile_limits(&self) -> Limits {
        Limits {
            time: 90.0,
            ..Limits::COMPILER
        }
    }
}

/// Each packager puts it somewhere else, and `kotlinc` may be only a script that points there.
fn home(script: &Path) -> Option<PathBuf> {
    let real = script.canonicalize().ok()?;
    let prefixes = [script, &real]
        .into_iter()
        .filter_map(|path| path.parent()?.parent());
    let places = [
        "",
        "libexec",
        "libexec/kotlin",
        "share/kotlin",
        "kotlin/current",
    ];
    let mut homes = prefixes.flat_map(|prefix| places.map(|place| prefix.join(place)));
    homes
        .find(|home| home.join(COMPILER).is_file())?
        .canonicalize()
        .ok()
}

fn kotlinc(toolchain: &Toolchain, archive: &str) -> Vec<String> {
    let home = toolchain.tool(Role::Library);
    let start = [
        "-cp",
        &format!("{home}/{COMPILER}"),
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        "-kotlin-home",
        home,
    ];
    let words = start
        .into_iter()
        .chain(FLAGS.split(' '))
        .chain([FILE])
        .map(String::from)
        .collect();
    [
        jvm::compiling(
            toolchain,
            &format!("{archive} -Dkotlin.colors.enabled=false -Dfile.encoding=UTF-8"),
        ),
        words,
    ]
    .concat()
}
