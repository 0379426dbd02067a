//! Java. The driver calls the method by reflection, so it may be static, private or in any class.

pub mod function;
pub mod hosting;
pub mod jvm;
mod leetcode;
mod probes;
mod spelling;

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::crash::{from_last, numbers_after};
use super::syntax::{Syntax, children};
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, Spelling,
    Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::schema::signature::Signature;
use function::{class_of, method, says, without_needless_package};
use jvm::{ARCHIVE, DRIVER, HOST, RUNTIME, batch_javac, javac};

pub struct Java;

const JDK: Tool = Tool {
    names: &["javac"],
    on_linux: "sudo apt install default-jdk",
    on_macos: "brew install --cask temurin",
};
const TYPES: [&str; 4] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
];

/// The class that Java 25 makes of a file whose methods are in none.
const UNNAMED: &str = "Submission";

impl Language for Java {
    fn name(&self) -> &str {
        "java"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["java"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let found = JDK.find()?;
        let words = JDK.ask(&found, &["-J-XshowSettings:properties", "-version"])?;
        let property = |name: &str| {
            words
                .lines()
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        let home = Path::new(
            property("java.home")
                .ok_or_else(|| JDK.unusable("javac does not say where its JDK is"))?,
        );
        // Up to Java 8, `java.home` is the runtime inside the JDK.
        let home = home
            .parent()
            .filter(|_| home.ends_with("jre"))
            .unwrap_or(home);
        let version = format!(
            "Java {}",
            property("java.version").unwrap_or("of unknown version")
        );
        let mut toolchain = Toolchain::new(
            &[
                (Role::Compiler, &home.join("bin/javac")),
                (Role::Runtime, &home.join("bin/java")),
            ],
            &version,
        );
        JDK.require(&toolchain, &[1, 8], msg!(needs_java))?;
        toolchain.readable.push(home.into());
        toolchain.readable.extend(linked_folders(home));
        Ok(toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_java::LANGUAGE);
        let (text, package) = without_needless_package(&syntax);
        let public = children(syntax.root())
            .into_iter()
            .find(|&item| TYPES.contains(&item.kind()) && says(&syntax, item, "public"));
        let file = format!(
            "{}.java",
            public.map_or(UNNAMED, |class| syntax.field(class, "name"))
        );
        let java = |start: &str| jvm::running(toolchain, request, start);
        let class = |method: Option<Node>, usual| {
            package.clone()
                + &method.map_or(String::from(usual), |method| class_of(&syntax, method))
        };
        let (driver, target) = match request.function {
            Some(signature) => {
                let class = class(
                    method(
                        &syntax,
                        &signature.name,
                        signature.schema.params.len(),
                        "Solution",
                    ),
                    "Solution",
                );
                (DRIVER, function::target(&class, signature))
            }
            None => (
                "",
                class(
                    method(&syntax, "main", 1, "Main")
                        .or_else(|| method(&syntax, "main", 0, "Main")),
                    "Main",
                ),
            ),
        };
        let (is_own, has_edits) = (
            request.mode == BuildMode::Verdict,
            request.mode == BuildMode::Edits,
        );
        // A class with edits in it is large, and would be verified anew for each run.
        let unverified = if has_edits {
            "-XX:-BytecodeVerificationRemote"
        } else {
            ""
        };
        let host = java(&format!(
            "{unverified} -cp {RUNTIME} {HOST} {BUILD}/ {target}"
        ));
        let flags = if is_own {
            "-cp .".into()
        } else {
            format!("-cp {RUNTIME} -Xmaxerrs 10000")
        };
        let text = if request.mode == BuildMode::Capture {
            probes::insert(&text)
        } else {
            text
        };
        let text = text
            + &request
                .function
                .map(|_| leetcode::missing_nodes(&syntax))
                .unwrap_or_default();
        BuildSpec {
            site_imports: request
                .function
                .map(|_| (file.clone(), leetcode::with_imports(&text))),
            compile: javac(
                toolchain,
                &format!("-J-XX:SharedArchiveFile={ARCHIVE}/javac.jsa {flags} {file}"),
            ),
            batch_compile: if is_own {
                batch_javac(toolchain)
            } else {
                Vec::new()
            },
            run: java(&format!("-cp {RUNTIME}:{BUILD} {driver} {target}")),
            host: if has_edits || hosting::is_safe(&syntax) {
                host
            } else {
                Vec::new()
            },
            shared_artifacts: vec![jvm::runtime(toolchain), jvm::javac_archive(toolchain)],
            source_file: file.clone(),
            ..BuildSpec::default()
        }
        .with_file(&file, text)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let trace =
            from_last(stderr, "Exception in thread ").or_else(|| from_last(stderr, "Error: "));
        let cause = trace.map(|trace| from_last(trace, "Caused by: ").unwrap_or(trace));
        let own = format!("({file}:");
        let words = cause.map(|cause| {
            let lines = cause
                .lines()
                .filter(|line| !line.starts_with('\t') || line.contains(&own));
            lines
                .collect::<Vec<_>>()
                .join("\n")
                .replace("Exception in thread \"main\" ", "")
                .replace('\t', "  ")
        });
        Crash {
            line: cause.and_then(|cause| numbers_after(cause, &own).next()),
            out_of_memory: stderr.contains("java.lang.OutOfMemoryError"),
            message: words.map(Into::into),
        }
    }

    fn crash_opening(&self) -> &'static str {
        r"Exception in thread |^Error: |^Terminating due to "
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_java))
    }

    fn entry_point_error(&self, text: &str, function: Option<&Signature>) -> Option<Message> {
        let syntax = Syntax::parse(text, tree_sitter_java::LANGUAGE);
        function::entry_point_error(&syntax, function).filter(|_| !syntax.root().has_error())
    }

    fn program_starter(&self) -> &'static str {
        "import java.io.*;\n\npublic class Main {\n    public static void main(String[] args) throws IOException {\n        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n    }\n}\n"
    }

    fn has_mode(&self, mode: BuildMode) -> bool {
        mode != BuildMode::CrashSite
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_java::LANGUAGE.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

/// Distributions link a JDK's settings to a folder in `/etc`.
fn linked_folders(home: &Path) -> impl Iterator<Item = PathBuf> {
    let settings = [
        "lib/jvm.cfg",
        "conf/security/java.security",
        "jre/lib/security/java.security",
    ];
    let real = settings
        .map(|file| home.join(file).canonicalize())
        .into_iter()
        .flatten();
    real.filter(|file| file.starts_with("/etc"))
        .map(|file| file.components().take(3).collect())
}
