//! What C++ and C share: finding the compiler, the flags for each kind of build, the judge's own C
//! code that is linked in, and reading a crash.

use super::linking;
use crate::language::crash::{Crash, from_last, number_after};
use crate::language::host;
use crate::language::includes::directive;
use crate::language::spec::{BuildMode, BuildRequest, BuildSpec, SharedArtifact};
use crate::language::syntax::mentions;
use crate::language::tool::Tool;
use crate::language::toolchain::{ToolKind, Toolchain};
use crate::model::error::Result;
use crate::site::BAEKJOON_MACRO;

/// The flags of every compile of a user's file. A precompiled header must be made with them too.
pub const COMMON: &str = "-pipe -pthread -DONLINE_JUDGE";

/// The flags that keep the compiler's output to its first errors, as plain text.
pub const QUIET: &str = "-w -fmax-errors=10 -fdiagnostics-color=never";

/// The flags for the line of each instruction, and for the library's checks of indices.
pub const WITH_LINES: &str = "-O0 -gdwarf-4 -g1 -D_GLIBCXX_ASSERTIONS";

/// A trap needs no library, which a sanitiser's report would.
const TRAP_OVERFLOW: &str = "-fsanitize=signed-integer-overflow -fsanitize-undefined-trap-on-error";

/// The flags for a quick compile. The macros are those of `-O2`, so that the header which was
/// precompiled with `-O2` stays valid.
const UNOPTIMISED: &str = "-O0 -D__OPTIMIZE__ -U__NO_INLINE__";

/// The name and the text of the header for `driver.c`.
pub const DRIVER_HEADER: (&str, &str) = ("driver.h", include_str!("driver.h"));

/// The words with which the C and C++ libraries report a fatal error, in the order of the search.
const FATAL_ERRORS: [&str; 7] = [
    "terminate called ",
    "terminating due to",
    "terminating with",
    "Assertion ",
    "free(): ",
    "double free",
    "malloc(): ",
];

/// Finds the compiler, and the linker `gold` if that is beside it.
pub fn locate(compiler: &Tool) -> Result<Toolchain> {
    let path = compiler.find()?;
    let version = compiler.ask(&path, &["--version"])?;
    // gold links these small programs in half the time of the usual linker.
    let gold = path.with_file_name("ld.gold");
    let mut tools = vec![(ToolKind::Compiler, path)];
    if gold.exists() {
        tools.push((ToolKind::Linker, gold));
    }
    let mut toolchain = Toolchain::new(&tools, &version);
    // A file that lacked a header is compiled again once a library is installed.
    toolchain.libraries = vec!["/usr/include".into(), "/usr/local/include".into()];
    Ok(toolchain)
}

/// A spec that compiles `main_file`, which is the user's `source_file` or includes it, with the
/// language's own `flags`. The caller adds both files. A build for a verdict or for trial edits
/// also gets a host, which runs many cases in one sandbox.
pub fn spec(
    request: &BuildRequest,
    toolchain: &Toolchain,
    flags: &str,
    source_file: &str,
    main_file: &str,
) -> BuildSpec {
    let mut arguments = format!("{flags} {QUIET} {COMMON}");
    // Only a file that tests the macro gets it, since others use the word as a name.
    if request.text.lines().any(tests_baekjoon_macro) {
        arguments += &format!(" -D{BAEKJOON_MACRO}");
    }
    if toolchain.has(ToolKind::Linker) {
        arguments += " -fuse-ld=gold";
    }
    let mut statically = "";
    if toolchain.has(ToolKind::StaticLibrary) {
        statically = "-s -static-libstdc++ -static-libgcc";
    }
    let for_mode = match request.mode {
        BuildMode::Verdict | BuildMode::Calls => format!("-O2 {statically}"),
        // The handler is linked first, so that it is in place while the file's globals are made.
        BuildMode::CrashSite => format!("{WITH_LINES} -no-pie {{crash}}/crash.o"),
        BuildMode::Profile => {
            format!("{WITH_LINES} -no-pie {{crash}}/crash.o {{sampler}}/sampler.o")
        }
        BuildMode::Capture => UNOPTIMISED.into(),
        BuildMode::Overflow => format!("-O2 {TRAP_OVERFLOW} {statically}"),
        BuildMode::Backwards => format!("-O0 {statically}"),
        BuildMode::Edits => format!("{UNOPTIMISED} {statically} -fmax-errors=0 -include edits.h"),
    };
    arguments += &format!(" {for_mode} {main_file} -o program -lm");
    let compile = toolchain.command(ToolKind::Compiler, &arguments);
    let mut spec = BuildSpec::native(source_file, compile);
    match request.mode {
        BuildMode::Verdict => host::add_native(&mut spec, toolchain, ToolKind::Compiler),
        BuildMode::Calls | BuildMode::Overflow | BuildMode::Backwards => {}
        // An artifact is built only for a command that names it.
        BuildMode::CrashSite | BuildMode::Profile => {
            add_watchers(&mut spec, toolchain, ToolKind::Compiler);
        }
        BuildMode::Capture => {
            let header = ("trace.h", include_str!("trace.h"));
            let files = [("trace.c", include_str!("trace.c")), header];
            link(&mut spec, object(toolchain, "{trace}", &files, "-O2"));
        }
        BuildMode::Edits => {
            let header = ("edits.h", include_str!("edits.h"));
            let files = [("edits.c", include_str!("edits.c")), header];
            link(&mut spec, object(toolchain, "{edits}", &files, "-O2"));
            host::add_native(&mut spec, toolchain, ToolKind::Compiler);
        }
    }
    spec
}

/// Offers the objects `{crash}/crash.o` and `{sampler}/sampler.o`, which name the lines of a crash and
/// of a timeout in any native program.
pub fn add_watchers(spec: &mut BuildSpec, toolchain: &Toolchain, c_compiler: ToolKind) {
    spec.writes_samples_at_end = true;
    for (placeholder, file, code) in [
        ("{crash}", "crash.c", include_str!("crash.c")),
        ("{sampler}", "sampler.c", include_str!("sampler.c")),
    ] {
        let compile = toolchain.command(c_compiler, &format!("-O0 -fPIC -x c -c {file}"));
        let object = SharedArtifact::new(placeholder, &[(file, code)], compile);
        spec.shared_artifacts.push(object);
    }
}

fn tests_baekjoon_macro(line: &str) -> bool {
    let directive = directive(line).unwrap_or("");
    (directive.starts_with("if") || directive.starts_with("elif"))
        && mentions(directive, BAEKJOON_MACRO)
}

/// An object file of the judge's own C. The first of `files` is compiled, and the rest are headers.
/// `placeholder` stands for the object's folder in a spec's commands.
pub fn object(
    toolchain: &Toolchain,
    placeholder: &'static str,
    files: &[(&str, &str)],
    optimisation: &str,
) -> SharedArtifact {
    let (c_file, _) = files[0];
    let arguments = format!("{optimisation} -fPIC -x c -c {c_file}");
    let compile = toolchain.command(ToolKind::Compiler, &arguments);
    SharedArtifact::new(placeholder, files, compile)
}

/// Links an [`object`] into the program, and puts the object's headers beside the user's file.
pub fn link(spec: &mut BuildSpec, object: SharedArtifact) {
    let folder = object.placeholder;
    for (name, contents) in &object.files {
        if let Some(stem) = name.strip_suffix(".c") {
            spec.compile.push(format!("{folder}/{stem}.o"));
        } else if spec.file(name).is_none() {
            spec.add_file(name, contents);
        }
    }
    spec.shared_artifacts.push(object);
}

/// Links in `driver.c`, which reads a function's arguments and writes its answer.
pub fn link_driver(spec: &mut BuildSpec, toolchain: &Toolchain) {
    let files = [("driver.c", include_str!("driver.c")), DRIVER_HEADER];
    link(spec, object(toolchain, "{driver}", &files, "-O1"));
}

/// Makes room for large globals if the `errors` call for it, or else drops Baekjoon's macro
/// whatever they say. Says whether it changed the spec.
pub fn repair(spec: &mut BuildSpec, errors: &str) -> bool {
    // A file may test Baekjoon's macro for a purpose of its own, and not build with it.
    linking::make_room_for_globals(spec, errors)
        || spec.remove_flags(|flag| flag.strip_prefix("-D") == Some(BAEKJOON_MACRO))
}

/// Reads the library's report of a fatal error, and the frames that `crash.c` lists after `@crash`.
pub fn read_crash(stderr: &str, file: &str) -> Crash {
    let report = FATAL_ERRORS
        .iter()
        .find_map(|words| from_last(stderr, words));
    // Without a list of frames, a failed assertion still names its own line.
    let places = from_last(stderr, "@crash").or(report).unwrap_or("");
    let message = report.map(|report| {
        let lines = report.lines().take_while(|line| *line != "@crash");
        Vec::from_iter(lines).join("\n").into()
    });
    Crash {
        message,
        line: number_after(places, &format!("{file}:")),
        out_of_memory: report.is_some_and(|report| report.contains("std::bad_alloc")),
    }
}
