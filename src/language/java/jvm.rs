//! What Java and Kotlin share: finding the JDK, starting a JVM, the judge's own classes, and
//! reading a stack trace.

use std::path::Path;

use crate::language::crash::{Crash, from_last, number_after};
use crate::language::spec::{BuildMode, BuildRequest, SharedArtifact};
use crate::language::tool::Tool;
use crate::language::toolchain::{ToolKind, Toolchain};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::MANAGED_STACK_MIB;
use crate::site::BAEKJOON_MACRO;

/// The placeholder for the folder of the judge's own classes.
pub const CLASSES: &str = "{runtime}";

/// The placeholder for the folder of an archive of a compiler's classes.
pub const ARCHIVE: &str = "{archive}";

/// The main class that calls a function.
const DRIVER: &str = "judge_runtime.Driver";

/// The main class of the host, which runs many cases in one JVM, and its flag. The host gets only
/// the quick just-in-time compiler, C1, so that it cannot be faster than a JVM which runs one case.
pub const HOST: &str = "-XX:TieredStopAtLevel=1 judge_runtime.Host";

/// Every JVM reads this variable for further flags.
pub const QUICK_COMPILER_ONLY: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

/// The main class that runs another and samples its stack, and its flags. A stack is seen only at
/// some points of compiled code. The quick compiler leaves most of them in, if it inlines nothing.
const SAMPLER: &str =
    "-XX:TieredStopAtLevel=1 -XX:-Inline -XX:-ExitOnOutOfMemoryError judge_runtime.Sampler";

const JDK: Tool = Tool {
    names: &["javac"],
    on_linux: "sudo apt install default-jdk",
    on_macos: "brew install --cask temurin",
};

/// The resident memory that the JVM needs outside its heap.
const JVM_MIB: u64 = 40;

/// The heap that a JVM starts with, and so the least that it can be limited to.
const FIRST_HEAP_MIB: u64 = 24;

/// These flags keep the JVM's own memory small. Under the default collector, a program with a few
/// MiB of live data can exceed any memory limit. So can a stack overflow while the stack has
/// reserved pages, since the JVM then searches every frame. Java 8 has no such pages, and must
/// ignore their flag.
const SMALL_JVM: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData \
    -Xshare:auto -XX:StackReservedPages=0";

/// These flags map the class archives at the address for which they were made. Moving the archives
/// costs a tenth of the JVM's start.
const ARCHIVES_IN_PLACE: &str = "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";

/// For a JVM that lives a fraction of a second: compile less, and only with the quick compiler.
const BRIEF_JVM: &str = "-XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=600 \
    -XX:Tier3MinInvocationThreshold=300 -XX:Tier3CompileThreshold=3000";

const COMPILER_MEMORY: &str = "-Xms64m -Xmn48m -Xmx1g -Xss64m";

/// Joining strings through `invokedynamic` would cost each new JVM tens of milliseconds.
const JAVAC_FLAGS: &str = "-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline";

const COMPILER: &str = include_str!("Compiler.java");

const SOURCES: [(&str, &str); 8] = [
    ("Compiler.java", COMPILER),
    ("Driver.java", include_str!("Driver.java")),
    ("Edits.java", include_str!("Edits.java")),
    ("Exit.java", include_str!("Exit.java")),
    ("Host.java", include_str!("Host.java")),
    ("Nodes.java", include_str!("Nodes.java")),
    ("Sampler.java", include_str!("Sampler.java")),
    ("Trace.java", include_str!("Trace.java")),
];

/// Finds the `javac` and the `java` of one JDK, by asking the `javac` on `PATH` for its properties.
pub fn locate() -> Result<Toolchain> {
    let properties = JDK.ask(&JDK.find()?, &["-J-XshowSettings:properties", "-version"])?;
    let property = |name: &str| {
        let mut lines = properties.lines();
        lines.find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let Some(home) = property("java.home") else {
        return Err(JDK.unusable("javac does not say where its JDK is"));
    };
    // Up to Java 8, `java.home` is the runtime inside the JDK.
    let home = Path::new(home.strip_suffix("/jre").unwrap_or(home));
    let tools = [
        (ToolKind::Compiler, home.join("bin/javac")),
        (ToolKind::Interpreter, home.join("bin/java")),
    ];
    let version = property("java.version").unwrap_or("of unknown version");
    let mut toolchain = Toolchain::new(&tools, &format!("Java {version}"));
    toolchain.readable.push(home.into());
    // Linux distributions link a JDK's settings to a folder such as `/etc/java-17-openjdk`.
    for settings in [
        "lib/jvm.cfg",
        "conf/security/java.security",
        "jre/lib/security/java.security",
    ] {
        if let Ok(real) = home.join(settings).canonicalize()
            && real.starts_with("/etc")
        {
            toolchain.readable.push(real.components().take(3).collect());
        }
    }
    JDK.require(toolchain, &[1, 8], msg!(needs_java))
}

/// The command for a JVM that runs a submission within its limits. `start` is the rest of the command, such as a main class.
pub fn running(toolchain: &Toolchain, request: &BuildRequest, start: &str) -> Vec<String> {
    let limits = request.limits;
    let heap = limits.memory.saturating_sub(JVM_MIB).max(FIRST_HEAP_MIB);
    // Overflowing a stack as large as the site's takes a second, so runs with probes or edits get less.
    let wanted_stack = match request.mode {
        BuildMode::Verdict | BuildMode::Profile => request.rules.jvm_stack,
        _ => MANAGED_STACK_MIB,
    };
    let stack = wanted_stack.min(limits.stack());
    let arguments = format!(
        "{SMALL_JVM} {ARCHIVES_IN_PLACE} \
         -Xss{stack}m -Xmx{heap}m -Xms{FIRST_HEAP_MIB}m -Xmn16m -XX:+ExitOnOutOfMemoryError \
         -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 \
         -DONLINE_JUDGE=true -D{BAEKJOON_MACRO}=true {start}"
    );
    toolchain.command(ToolKind::Interpreter, &arguments)
}

/// The main class that starts a file's own, with its flags. It is empty where none is needed.
pub fn starter(request: &BuildRequest) -> String {
    let is_sampled = request.mode == BuildMode::Profile;
    let sampler = if is_sampled { SAMPLER } else { "" };
    format!("{sampler} {}", request.function.map_or("", |_| DRIVER))
}

fn compiler_jvm_flags() -> String {
    format!("{SMALL_JVM} {ARCHIVES_IN_PLACE} {BRIEF_JVM} {COMPILER_MEMORY}")
}

/// The command for a JVM that runs a compiler. `start` is the rest of the command, such as a main class.
pub fn compiling(toolchain: &Toolchain, start: &str) -> Vec<String> {
    let arguments = format!("{} {start}", compiler_jvm_flags());
    toolchain.command(ToolKind::Interpreter, &arguments)
}

/// The command for `javac`, which writes its classes into the working folder.
pub fn javac(toolchain: &Toolchain, arguments: &str) -> Vec<String> {
    let for_its_jvm = compiler_jvm_flags().replace("-X", "-J-X");
    let arguments = format!("{for_its_jvm} {JAVAC_FLAGS} -d . {arguments}");
    toolchain.command(ToolKind::Compiler, &arguments)
}

/// The command for `Compiler.java`, which does the work of [`javac`] sooner, on one file or many.
pub fn quick_javac(toolchain: &Toolchain, arguments: &str) -> Vec<String> {
    // Inlining costs more than it gains in the time that this JVM lives.
    let start = format!(
        "-XX:-Inline -XX:SharedArchiveFile={ARCHIVE}/javac.jsa -Dpackages={ARCHIVE}/packages \
         -cp {CLASSES} judge_runtime.Compiler {JAVAC_FLAGS} {arguments}"
    );
    compiling(toolchain, &start)
}

/// The judge's own classes: those that compile files, call a function, run many cases, record
/// variables, try edits and sample stacks.
pub fn classes(toolchain: &Toolchain) -> SharedArtifact {
    let names = SOURCES.map(|(name, _)| name).join(" ");
    SharedArtifact::new(CLASSES, &SOURCES, javac(toolchain, &names))
}

/// An archive of the classes that `javac` loads, which halves the time that it takes to start, and
/// the lists of packages that `Compiler.java` makes.
pub fn javac_archive(toolchain: &Toolchain) -> SharedArtifact {
    let files = [
        ("judge_runtime/Compiler.java", COMPILER),
        ("Sample.java", include_str!("Sample.java")),
    ];
    // The JVM archives nothing if a folder is on its class path, so the compiler runs from its source.
    let mut start = format!(
        "-XX:ArchiveClassesAtExit=javac.jsa -Drecord=packages \
         judge_runtime/Compiler.java {JAVAC_FLAGS} -d . -cp . Sample.java"
    );
    // An older JVM runs no source and has no such archive. An empty artifact spares it further tries.
    if toolchain.is_older_than(&[11]) {
        start = "-version".into();
    }
    SharedArtifact::new(ARCHIVE, &files, compiling(toolchain, &start)).optional()
}

/// Reads the last stack trace. The message is its root cause, with only the file's own frames.
pub fn read_crash(stderr: &str, file: &str) -> Crash {
    let mut crash = Crash {
        out_of_memory: stderr.contains("java.lang.OutOfMemoryError"),
        ..Crash::default()
    };
    if let Some(trace) = from_last(stderr, "Exception in thread ").or(from_last(stderr, "Error: "))
    {
        let cause = from_last(trace, "Caused by: ").unwrap_or(trace);
        let place = format!("({file}:");
        let is_shown = |line: &&str| !line.starts_with('\t') || line.contains(&place);
        let shown = Vec::from_iter(cause.lines().filter(is_shown)).join("\n");
        let shown = shown.replace("Exception in thread \"main\" ", "");
        crash.message = Some(shown.replace('\t', "  ").into());
        crash.line = number_after(cause, &place);
    }
    crash
}
