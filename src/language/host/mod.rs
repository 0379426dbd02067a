//! Hosts: programs that run many cases in one sandbox, to save starting a sandbox and a runtime for
//! each. Python, the JVM and Node have hosts of their own, and Go has none. The one here serves C,
//! C++ and Rust, and starts the program afresh for each case.
//!
//! # The protocol of every host
//!
//! A host reads cases from standard input. A case is a line `A B`, then `A` bytes for the file
//! `arguments` and `B` bytes of standard input. A length of -1 means that there is no such part,
//! and a case without `arguments` is for a program, whose answer is what it prints. For a file with
//! trial edits in it, the line goes on with the number of the edit to run, and how many loop turns
//! and calls it may take.
//!
//! For each case, the host appends to the file `answers` a line
//! `CPU_MICROSECONDS MEMORY_KIB LENGTH` and `LENGTH` bytes of answer. A memory of 0 means that the
//! host cannot tell. A length of -1 means that the case did not end cleanly. The line may then go
//! on with `NAME LINE`, if the file threw that exception at that line, or with one word that is the
//! same for crashes of one kind.

use super::spec::{BuildRequest, BuildSpec, SharedArtifact};
use super::toolchain::{ToolKind, Toolchain};

/// Gives a native program's spec its host. The tool of the kind `c_compiler` builds `host.c`.
pub fn add_native(spec: &mut BuildSpec, toolchain: &Toolchain, c_compiler: ToolKind) {
    spec.host = vec!["{host}/host".into()];
    spec.host.extend_from_slice(&spec.run);
    let compile = toolchain.command(c_compiler, "-O1 -x c host.c -o host");
    let mut host = SharedArtifact::new("{host}", &[("host.c", include_str!("host.c"))], compile);
    host.executable = Some("host");
    spec.shared_artifacts.push(host);
}

/// Takes a spec's host away, so that each case gets a process and a sandbox of its own. The
/// `reason` says how the file could behave differently in a host.
pub fn use_process_per_case(spec: &mut BuildSpec, request: &BuildRequest, reason: &str) {
    log::debug!("no host can serve {}: {reason}", request.name);
    spec.host.clear();
}
