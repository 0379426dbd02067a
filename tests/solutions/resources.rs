//! A limit is charged to a file only for what the file itself does.

use std::process::{Child, Command};

use crate::harness::{JUDGE, Outcome, Workspace, can_run, needs};
use crate::{all_are, sum};

fn numbers_below(limits: &str, cases: &str) -> Workspace {
    let function = "[function]\nreturns = 'int[]'\nparams = [{ name = 'n', type = 'int' }]";
    Workspace::with_problem(
        "numbers",
        &format!("limits = {{ {limits} }}\n{function}"),
        cases,
    )
}

#[test]
fn a_long_answer_takes_no_memory_in_the_driver() {
    let expected: Vec<i32> = (0..1_000_000).collect();
    let workspace = numbers_below(
        "memory = 128",
        &format!("[[case]]\nname = 'million'\ninput.n = 1000000\nexpected = {expected:?}"),
    );
    let sources = [
        ("a.py", "def solution(n): return list(range(n))"),
        (
            "b.js",
            "const solution = (n) => Array.from({ length: n }, (_, index) => index);",
        ),
        (
            "c.java",
            "class A { int[] solution(int n) { return java.util.stream.IntStream.range(0, n).toArray(); } }",
        ),
    ];
    let sources: Vec<_> = sources
        .into_iter()
        .filter(|(file, _)| can_run(file))
        .collect();
    sources
        .iter()
        .for_each(|(file, source)| _ = workspace.write(&format!("submissions/{file}"), source));
    // `grade` reads the long case once for all of them.
    if !sources.is_empty() {
        assert_eq!(
            workspace
                .judge(&["grade", "--json", "-"])
                .is("AC")
                .results()
                .len(),
            sources.len()
        );
    }
}

#[test]
fn an_answer_of_too_many_items_names_that_limit() {
    if needs("python") {
        let workspace = numbers_below("", "[[case]]\nname = 'a'\ninput.n = 5000001\nexpected = []");
        workspace
            .submit("a.py", "def solution(n): return [0] * n")
            .is("OLE")
            .says("5,000,000 items")
            .never_says("64 MiB");
    }
}

#[test]
fn a_slow_program_that_prints_the_right_lines_is_out_of_time() {
    if needs("python") {
        let expected: String = (0..200_000).map(|line| format!("{line}\n")).collect();
        let slow = "import time\nfor line in range(200000):\n    print(line, flush=line > 150000)\n\
                    \x20   end = time.process_time() + 1 / 5000 if line > 150000 else 0\n    while end and time.process_time() < end: pass";
        Workspace::text("limits.time = 1.0", "", &expected)
            .submit("a.py", slow)
            .is("TLE");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn vast_globals_are_a_matter_of_memory() {
    let with = |globals: &str, statement: &str| {
        format!(
            "#include <iostream>\n{globals}\nint main() {{ int a, b; std::cin >> a >> b; {statement} std::cout << a + b; }}"
        )
    };
    let refused = with(
        "volatile int table[3000000][3000000], more[9];",
        "table[1][1] = more[1] = a;",
    );
    all_are("MLE", &sum(), &[("cpp", &refused)]);
    // The kernel grants this much, and what is not touched does not count.
    let granted = "volatile char table[400 << 20];";
    all_are("AC", &sum(), &[("cpp", &with(granted, "table[9] = 1;"))]);
    all_are(
        "RE",
        &sum(),
        &[(
            "cpp",
            &with(granted, "table[9] = *(volatile char*)(long)a;"),
        )],
    );
}

struct Crowd(Vec<Child>);

impl Drop for Crowd {
    fn drop(&mut self) {
        self.0
            .iter_mut()
            .for_each(|process| _ = (process.kill(), process.wait()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_wait_for_a_crowded_core_is_not_sleep_even_in_a_thread_that_has_ended() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status
        .lines()
        .find_map(|line| line.strip_prefix("Cpus_allowed_list:"))
        .unwrap();
    let core = cores.trim().split(['-', ',']).next().unwrap();
    if !(needs("python") && needs("taskset") && needs("bash")) {
        return;
    }
    // With a seventh of the core, the thread lasts longer than the 1.8 s that it may sleep.
    let workspace = Workspace::text("limits.time = 0.4", "", "done");
    let source = "import threading, time\ndef work():\n    while time.process_time() < 0.3: pass\n\
                  thread = threading.Thread(target=work)\nthread.start()\nthread.join()\ntime.sleep(0.2)\nprint('done')";
    workspace.write("a.py", source);
    // A session each, since the scheduler may share a core out by session.
    let busy = [
        "-c",
        core,
        "setsid",
        "bash",
        "-c",
        "while ((SECONDS < 120)); do :; done",
    ];
    let _crowd = Crowd(
        (0..6)
            .map(|_| Command::new("taskset").args(busy).spawn().unwrap())
            .collect(),
    );
    let mut command = workspace.command("taskset");
    command.args(["-c", core, JUDGE, "run", "--json", "-", "a.py"]);
    Outcome::of(command).is("AC");
}
