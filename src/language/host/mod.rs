//! Hosts, which run many cases in one sandbox.
//!
//! A host reads cases from standard input. Each is a line `A B`, then `A` bytes of `arguments` and
//! `B` bytes of `standard-input`; a length of -1 means no such file, and a case without `arguments` is
//! for a program, whose answer is what it prints. For each it appends to the file `answers` a line
//! `CPU_MICROSECONDS MEMORY_KIB LENGTH` and that many bytes of answer. A length of -1 says that the
//! case did not end cleanly, and is followed by `NAME LINE` if the file threw that exception there, or
//! by a word that is the same for crashes of one kind. A memory of 0 says that the host cannot tell. For
//! a file with edits in it, the first line goes on with what `JUDGE_EDIT` would hold.
//!
//! This host serves native code, starting the program afresh for each case.

use super::spec::command;
use super::{BuildSpec, SharedArtifact};

const PLACE: &str = "{host}";

/// `compiler` builds the host, which is C.
pub fn added_to(mut spec: BuildSpec, compiler: &str) -> BuildSpec {
    spec.host = [format!("{PLACE}/host")]
        .into_iter()
        .chain(spec.run.clone())
        .collect();
    let host = SharedArtifact::of(
        PLACE,
        "host.c",
        include_str!("host.c"),
        command(compiler, "-O1 -x c host.c -o host"),
    );
    spec.shared_artifacts.push(SharedArtifact {
        executable: Some("host"),
        ..host
    });
    spec
}
