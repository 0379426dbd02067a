//! `JUDGE_LOG=debug` says why a file was built and run as it was.

use crate::harness::{Workspace, needs};

#[test]
fn the_log_says_how_a_file_is_taken_and_where_its_build_came_from() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[3])
        .with_own_cache()
        .env("JUDGE_LOG", "debug");
    let function = "class Cell: pass\ndef solution(n): return len({Cell(), Cell()}) * n";
    workspace
        .submit("a.py", function)
        .says("a.py is a function: its `solution` returns a value")
        .says("no host can serve a.py: it may keep objects in a set")
        .says("the Verdict build of a.py is compiled");
    workspace
        .write("b.py", function)
        .run(&["b.py", "--isolate"])
        .says("the Verdict build of b.py comes from the cache");
    workspace
        .submit("c.py", "import pypyjit\nprint(2 * int(input()))")
        .says("c.py is a program: it reads input")
        .says("the failure of c.py is put down to the machine, which lacks `pypyjit`");
}
