//! Names the problem that is built into the binary, so that `src/` need not know it.

const EMBEDDED: &str = "friends4block";

fn main() {
    println!("cargo::rustc-env=EMBEDDED_PROBLEM={EMBEDDED}");
    // `include_dir!` cannot tell Cargo about changes itself.
    println!("cargo::rerun-if-changed=problems/{EMBEDDED}");
}
