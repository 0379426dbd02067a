//! Java. The driver calls the method by reflection, so it may be static, private or in any class.

mod function;
mod hosting;
mod leetcode;
mod probes;
mod spelling;

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::crash::{from_last, numbers_after};
use super::spec::command;
use super::syntax::{Syntax, children};
use super::toolchain::Tool;
use super::{
    BUILD, BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact, Spelling, Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::model::limits::MANAGED_STACK_MIB;
use crate::model::signature::Signature;
use function::{class_of, method, says, spell, without_needless_package};

pub struct Java;

const JDK: Tool =
    Tool { names: &["javac"], on_linux: "sudo apt install default-jdk", on_macos: "brew install --cask temurin" };
const TYPES: [&str; 4] = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

const RUNTIME: &str = "{runtime}";
const ARCHIVE: &str = "{archive}";

/// Resident memory that the JVM needs outside its heap.
const JVM_MIB: u64 = 40;

/// With the default collector and sizes, a few MiB of live data can pass any memory limit. So can a
/// stack overflow with reserved pages, for which the JVM searches every frame. Java 8 has none.
const SMALL_JVM: &str =
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -XX:StackReservedPages=0";

/// Maps the class archives where they were made to lie. Moving them costs a tenth of the JVM's start.
const ARCHIVES_IN_PLACE: &str = "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";

/// For a JVM that lives a fraction of a second: compile little, and only with the quick compiler.
const BRIEF_JVM: &str = "-XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=2000 \
    -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=10000";

const SITE_PROPERTIES: &str = "-DONLINE_JUDGE=true -DBOJ=true";

/// The class that Java 25 makes of a file whose methods are in none.
const UNNAMED: &str = "Submission";

const COMPILER_MEMORY: &str = "-Xms64m -Xmn48m -Xmx1g -Xss64m";

/// Joining strings through `invokedynamic` would cost each new JVM tens of milliseconds.
const JAVAC_FLAGS: &str = "-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline";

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
        let property = |name: &str| words.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        let home = Path::new(property("java.home").ok_or_else(|| JDK.unusable("javac does not say where its JDK is"))?);
        // Up to Java 8, `java.home` is the runtime inside the JDK.
        let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
        let version = format!("Java {}", property("java.version").unwrap_or("of unknown version"));
        let mut toolchain = Toolchain::new(
            &[(Role::Compiler, &home.join("bin/javac")), (Role::Runtime, &home.join("bin/java"))],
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
        let file = format!("{}.java", public.map_or(UNNAMED, |class| syntax.field(class, "name")));
        let heap = request.limits.memory.saturating_sub(JVM_MIB).max(24);
        let jvm = format!(
            "{SMALL_JVM} {ARCHIVES_IN_PLACE} -Xss{MANAGED_STACK_MIB}m -Xmx{heap}m -Xms24m -Xmn16m -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 {SITE_PROPERTIES}"
        );
        let java = |start: &str| command(toolchain.tool(Role::Runtime), &format!("{jvm} {start}"));
        let class = |method: Option<Node>, usual| {
            package.clone() + &method.map_or(String::from(usual), |method| class_of(&syntax, method))
        };
        let (driver, target) = match request.function {
            Some(signature) => {
                let class =
                    class(method(&syntax, &signature.name, signature.schema.params.len(), "Solution"), "Solution");
                let types: Vec<String> = signature.schema.params.iter().map(|param| spell(param.ty)).collect();
                ("judge_runtime.Driver", format!("{class} {} {}", signature.name, types.join(" ")))
            }
            None => {
                ("", class(method(&syntax, "main", 1, "Main").or_else(|| method(&syntax, "main", 0, "Main")), "Main"))
            }
        };
        let (is_own, has_edits) = (request.mode == BuildMode::Verdict, request.mode == BuildMode::Edits);
        // A class with edits in it is large, and would be verified anew for each run.
        let unverified = if has_edits { "-XX:-BytecodeVerificationRemote" } else { "" };
        // The host's quick compiler is no match for the full one, so it can only be the slower.
        let host =
            java(&format!("-XX:TieredStopAtLevel=1 {unverified} -cp {RUNTIME} judge_runtime.Host {BUILD}/ {target}"));
        let flags = if is_own { "-cp .".into() } else { format!("-cp {RUNTIME} -Xmaxerrs 10000") };
        let text = if request.mode == BuildMode::Capture { probes::insert(&text) } else { text };
        BuildSpec {
            site_imports: request.function.map(|_| (file.clone(), leetcode::with_imports(&text))),
            compile: javac(toolchain, &format!("-J-XX:SharedArchiveFile={ARCHIVE}/javac.jsa {flags} {file}")),
            batch_compile: if is_own { batch_javac(toolchain) } else { Vec::new() },
            run: java(&format!("-cp {RUNTIME}:{BUILD} {driver} {target}")),
            host: if has_edits || hosting::is_safe(&syntax) { host } else { Vec::new() },
            shared_artifacts: shared_artifacts(toolchain),
            source_file: file.clone(),
            ..BuildSpec::default()
        }
        .with_file(&file, text)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let trace = from_last(stderr, "Exception in thread ").or_else(|| from_last(stderr, "Error: "));
        let cause = trace.map(|trace| from_last(trace, "Caused by: ").unwrap_or(trace));
        let own = format!("({file}:");
        let words = cause.map(|cause| {
            let lines = cause.lines().filter(|line| !line.starts_with('\t') || line.contains(&own));
            lines.collect::<Vec<_>>().join("\n").replace("Exception in thread \"main\" ", "").replace('\t', "  ")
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

fn javac(toolchain: &Toolchain, arguments: &str) -> Vec<String> {
    let jvm = format!("{SMALL_JVM} {ARCHIVES_IN_PLACE} {BRIEF_JVM} {COMPILER_MEMORY}").replace("-X", "-J-X");
    command(toolchain.tool(Role::Compiler), &format!("{jvm} {JAVAC_FLAGS} -d . {arguments}"))
}

fn batch_javac(toolchain: &Toolchain) -> Vec<String> {
    let jvm = format!("{SMALL_JVM} {ARCHIVES_IN_PLACE} {BRIEF_JVM} {COMPILER_MEMORY}");
    command(toolchain.tool(Role::Runtime), &format!("{jvm} -cp {RUNTIME} judge_runtime.Compiler {JAVAC_FLAGS}"))
}

/// Our classes, and an archive of the compiler's own, which halves the time that it takes to start.
fn shared_artifacts(toolchain: &Toolchain) -> Vec<SharedArtifact> {
    let files = [
        ("Compiler.java", include_str!("Compiler.java")),
        ("Driver.java", include_str!("Driver.java")),
        ("Edits.java", include_str!("Edits.java")),
        ("Exit.java", include_str!("Exit.java")),
        ("Host.java", include_str!("Host.java")),
        ("Trace.java", include_str!("Trace.java")),
    ];
    let artifact = |placeholder, flags: &str| SharedArtifact {
        placeholder,
        files: files.map(|(name, text)| (name.into(), text.into())).into(),
        compile: javac(toolchain, &format!("{flags} {}", files.map(|(name, _)| name).join(" "))),
        executable: None,
        is_optional: placeholder == ARCHIVE,
    };
    vec![artifact(RUNTIME, ""), artifact(ARCHIVE, "-J-XX:ArchiveClassesAtExit=javac.jsa")]
}

/// Distributions link a JDK's settings to a folder in `/etc`.
fn linked_folders(home: &Path) -> impl Iterator<Item = PathBuf> {
    let settings = ["lib/jvm.cfg", "conf/security/java.security", "jre/lib/security/java.security"];
    let real = settings.map(|file| home.join(file).canonicalize()).into_iter().flatten();
    real.filter(|file| file.starts_with("/etc")).map(|file| file.components().take(3).collect())
}
