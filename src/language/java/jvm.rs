//! How a JVM is started, and the judge's own classes. Kotlin uses both too.

use crate::language::spec::command;
use crate::language::{BuildMode, BuildRequest, Role, SharedArtifact, Toolchain};
use crate::model::limits::MANAGED_STACK_MIB;
use crate::site::BAEKJOON_MACRO;

pub const RUNTIME: &str = "{runtime}";
pub const ARCHIVE: &str = "{archive}";

pub const DRIVER: &str = "judge_runtime.Driver";
/// The host's quick compiler is no match for the full one, so it can only be the slower.
pub const HOST: &str = "-XX:TieredStopAtLevel=1 judge_runtime.Host";

/// Resident memory that the JVM needs outside its heap.
const JVM_MIB: u64 = 40;

/// With the default collector and sizes, a few MiB of live data can pass any memory limit. So can a
/// stack overflow with reserved pages, for which the JVM searches every frame. Java 8 has none.
const SMALL_JVM: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -XX:StackReservedPages=0";

/// Maps the class archives where they were made to lie. Moving them costs a tenth of the JVM's start.
const ARCHIVES_IN_PLACE: &str = "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0";

/// For a JVM that lives a fraction of a second: compile little, and only with the quick compiler.
const BRIEF_JVM: &str = "-XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=2000 \
    -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=10000";

const COMPILER_MEMORY: &str = "-Xms64m -Xmn48m -Xmx1g -Xss64m";

/// Joining strings through `invokedynamic` would cost each new JVM tens of milliseconds.
const JAVAC_FLAGS: &str = "-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline";

const SOURCES: [(&str, &str); 7] = [
    ("Compiler.java", include_str!("Compiler.java")),
    ("Driver.java", include_str!("Driver.java")),
    ("Edits.java", include_str!("Edits.java")),
    ("Exit.java", include_str!("Exit.java")),
    ("Host.java", include_str!("Host.java")),
    ("Nodes.java", include_str!("Nodes.java")),
    ("Trace.java", include_str!("Trace.java")),
];

/// A JVM for a submission.
pub fn running(toolchain: &Toolchain, request: &BuildRequest, start: &str) -> Vec<String> {
    let heap = request.limits.memory.saturating_sub(JVM_MIB).max(24);
    // A site's stack takes a second to overflow, which only a verdict is worth.
    let allowed = if request.mode == BuildMode::Verdict {
        request.rules.jvm_stack
    } else {
        MANAGED_STACK_MIB
    };
    let stack = allowed.min(request.limits.stack());
    let memory = format!("-Xss{stack}m -Xmx{heap}m -Xms24m -Xmn16m -XX:+ExitOnOutOfMemoryError");
    let properties = format!("-DONLINE_JUDGE=true -D{BAEKJOON_MACRO}=true");
    let streams = "-XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8";
    let flags = format!("{SMALL_JVM} {ARCHIVES_IN_PLACE} {memory} {streams} {properties}");
    command(toolchain.tool(Role::Runtime), &format!("{flags} {start}"))
}

fn compiler_flags() -> String {
    format!("{SMALL_JVM} {ARCHIVES_IN_PLACE} {BRIEF_JVM} {COMPILER_MEMORY}")
}

/// A JVM for a compiler.
pub fn compiling(toolchain: &Toolchain, start: &str) -> Vec<String> {
    command(
        toolchain.tool(Role::Runtime),
        &format!("{} {start}", compiler_flags()),
    )
}

pub fn javac(toolchain: &Toolchain, arguments: &str) -> Vec<String> {
    let jvm = compiler_flags().replace("-X", "-J-X");
    command(
        toolchain.tool(Role::Compiler),
        &format!("{jvm} {JAVAC_FLAGS} -d . {arguments}"),
    )
}

pub fn batch_javac(toolchain: &Toolchain) -> Vec<String> {
    compiling(
        toolchain,
        &format!("-cp {RUNTIME} judge_runtime.Compiler {JAVAC_FLAGS}"),
    )
}

/// Our classes.
pub fn runtime(toolchain: &Toolchain) -> SharedArtifact {
    compiled(toolchain, RUNTIME, "")
}

/// An archive of the compiler's own classes, which halves the time that it takes to start.
pub fn javac_archive(toolchain: &Toolchain) -> SharedArtifact {
    SharedArtifact {
        is_optional: true,
        ..compiled(toolchain, ARCHIVE, "-J-XX:ArchiveClassesAtExit=javac.jsa")
    }
}

fn compiled(toolchain: &Toolchain, placeholder: &'static str, flags: &str) -> SharedArtifact {
    SharedArtifact {
        placeholder,
        files: SOURCES
            .map(|(name, text)| (name.into(), text.into()))
            .into(),
        compile: javac(
            toolchain,
            &format!("{flags} {}", SOURCES.map(|(name, _)| name).join(" ")),
        ),
        executable: None,
        is_optional: false,
    }
}
