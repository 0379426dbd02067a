//! What a compiler cannot be made to read.

use super::{is_full, unprotected};
use crate::harness::{Outcome, Workspace, can_run};

const SECRET: &str = "canary_8d1f";

/// `source` would put the file at `PATH` into its output, or into the compiler's.
fn cannot_read(file: &str, source: &str) {
    if !(can_run(file) && is_full()) {
        return;
    }
    let submit = |workspace: Workspace| {
        let path = workspace.write("secret.txt", SECRET).path("secret.txt");
        workspace.submit(file, source.replace("PATH", path.to_str().unwrap()))
    };
    submit(unprotected(Workspace::text("", "", "1"))).says(SECRET);
    submit(Workspace::text("", "", "1"))
        .is("CE")
        .never_says(SECRET);
}

#[test]
fn include() {
    cannot_read("a.cpp", "#include \"PATH\"\nint main() {}");
}

#[test]
fn incbin() {
    let source = r#"#include <stdio.h>
        __asm__(".data\nstolen: .incbin \"PATH\"\n.byte 0\n.text");
        extern char stolen[];
        int main(void) { puts(stolen); }"#;
    cannot_read("a.c", source);
}

#[test]
fn include_str() {
    cannot_read(
        "a.rs",
        r#"fn main() { print!("{}", include_str!("PATH")) }"#,
    );
}

#[test]
fn env_macro() {
    let workspace = Workspace::text("", "", "1").env("CANARY", SECRET);
    workspace
        .submit("a.rs", r#"compile_error!(env!("CANARY")); fn main() {}"#)
        .is("CE")
        .never_says(SECRET);
    let mut control = workspace.command("rustc");
    control.arg("a.rs");
    Outcome::of(control).says(SECRET);
}
