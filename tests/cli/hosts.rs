//! `--isolate` defines the truth, and a warm host must find the same, case by case.
//!
//! `invocations.rs` runs every form of file both ways, and `explain/corpus.rs` holds the hosts' answers
//! for the wrong solutions against an oracle.

use serde_json::Value;

use crate::harness::{Workspace, can_run};

/// The fewest cases that get a host: one that leaves state behind, one in which a file may
/// misbehave, and one that must not suffer from that.
const NUMBERS: [i32; 3] = [1, 3, 4];

/// Judges each body of `solution(n)`, which should double each of the [`NUMBERS`].
fn check(extension: &str, template: &str, bodies: &[(&str, &str)]) {
    let limits = "[limits]\ntime = 0.6\nmemory = 128\noutput = 4\njava = { time = 1.0 }";
    let workspace = Workspace::twice(limits, &NUMBERS);
    agree(&workspace, extension, template, bodies);
}

/// Judges each body of a program, which should echo each of the [`NUMBERS`].
fn check_programs(extension: &str, template: &str, bodies: &[(&str, &str)]) {
    let case = |n| format!("[[case]]\nname = 'n-{n}'\ninput = '{n}'\nexpected = '{n}'\n");
    let workspace = Workspace::with_problem("echo", "", &NUMBERS.map(case).concat());
    agree(&workspace, extension, template, bodies);
}

/// Each body gets the verdicts beside it where a host may be used, and `--isolate` confirms the
/// middle case, which is the one that tells the bodies apart.
fn agree(workspace: &Workspace, extension: &str, template: &str, bodies: &[(&str, &str)]) {
    if !can_run(extension) {
        return;
    }
    let mut files = Vec::new();
    for (index, (body, _)) in bodies.iter().enumerate() {
        let file = format!("file{index}.{extension}");
        workspace.write(&file, template.replace("BODY", body));
        files.push(file);
    }
    files.push("--keep-going".into());
    let warm = workspace.run(&files).results();
    assert_eq!(warm.len(), bodies.len());

    let mut arguments = vec!["--isolate", "--case", "n-3"];
    let mut middle_cases = Vec::new();
    for (result, (body, expected)) in warm.iter().zip(bodies) {
        let cases = result["cases"].as_array().unwrap();
        let verdicts: Vec<_> = cases.iter().map(verdict).collect();
        assert_eq!(verdicts.join(" "), *expected, "{body}");
        // A host never decides that a limit was passed, so that case has had its own process.
        if !["TLE", "MLE", "OLE"].contains(&verdicts[1]) {
            arguments.push(result["path"].as_str().unwrap());
            middle_cases.push((body, &cases[1]));
        }
    }
    let isolated = workspace.run(&arguments).results();
    assert_eq!(isolated.len(), middle_cases.len());
    for (result, (body, hosted)) in isolated.iter().zip(middle_cases) {
        let alone = &result["cases"][0];
        assert_eq!(verdict(alone), verdict(hosted), "{body}");
        assert_eq!(alone["actual"], hosted["actual"], "{body}");
    }
}

fn verdict(case: &Value) -> &str {
    case["verdict"].as_str().unwrap()
}

// Each runaway below stops by itself within seconds and a few hundred MiB.
const RIGHT: &str = "AC AC AC";
const WRONG: &str = "WA WA WA";
const CRASH: &str = "AC RE AC";
const HANG: &str = "AC TLE AC";
const GREED: &str = "AC MLE AC";

#[test]
fn java_leaks_nothing_between_cases() {
    let template = "import java.util.*;\nclass Solution { static int calls; int solution(int n) throws Exception { BODY return 2 * n; } }";
    check(
        "java",
        template,
        &[
            ("if (calls++ > 0) return -1;", RIGHT),
            (
                "if (System.setProperty(\"seen\", \"yes\") != null) return -1;",
                RIGHT,
            ),
            // Right only if state survives, which a host must not let it.
            (
                "if (System.setProperty(\"seen\", \"yes\") == null && n > 1) return -1;",
                "AC WA WA",
            ),
            (
                "if (Locale.getDefault() == Locale.KOREA) return -1; Locale.setDefault(Locale.KOREA);",
                RIGHT,
            ),
            (
                "if (Thread.activeCount() > 1) return -1; new Timer().schedule(new TimerTask() { public void run() {} }, 9000);",
                RIGHT,
            ),
            ("System.out.close();", RIGHT),
            ("if (n == 3) System.exit(0);", CRASH),
            ("n /= (n == 3 ? 0 : 1);", CRASH),
            (
                "for (long i = 0; n == 3 && i < 20_000_000_000L; i++) calls = calls * 31 + (int) i;",
                HANG,
            ),
            (
                "List<int[]> all = new ArrayList<>(); while (n == 3 && all.size() < 400) all.add(new int[1 << 18]);",
                GREED,
            ),
        ],
    );
}

#[test]
fn a_java_program_starts_and_ends_as_it_does_alone() {
    let main = |returns: &str, statements: &str| {
        format!("public static {returns} main(String[] words) throws Exception {{ {statements} }}")
    };
    let void = |statements| main("void", statements);
    let exiting = |statements: &str| {
        let reads = "int n = new java.util.Scanner(System.in).nextInt();";
        main("void", &format!("{reads}\n{statements}"))
    };
    let programs = [
        (
            void("System.out.write(System.in.read()); System.out.flush();"),
            RIGHT,
        ),
        (
            void("System.out.write(System.in.read()); System.out.close();"),
            RIGHT,
        ),
        // Nothing flushes a lone byte when the JVM ends.
        (void("System.out.write(System.in.read());"), WRONG),
        (
            void("System.out.print((char) System.in.read()); System.out.write('!');"),
            RIGHT,
        ),
        (
            void("System.in.close(); System.out.print((char) System.in.read());"),
            "RE RE RE",
        ),
        (
            main(
                "int",
                "System.out.print((char) System.in.read()); return 0;",
            ),
            "RE RE RE",
        ),
        (
            exiting("System.out.println(n); System.exit(0); System.out.println(0);"),
            RIGHT,
        ),
        (
            exiting(
                "try { System.out.println(n); System.exit(0); } finally { System.out.println(0); }",
            ),
            RIGHT,
        ),
        (
            exiting("System.out.println(n); System.exit(n == 3 ? 1 : 0);"),
            CRASH,
        ),
        (
            exiting(
                "java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.print(n); System.exit(0);",
            ),
            WRONG,
        ),
        (
            exiting("System.out.println(new int[] {0, 1}[n]);"),
            "AC RE RE",
        ),
    ];
    let bodies = programs
        .each_ref()
        .map(|(body, verdicts)| (&**body, *verdicts));
    check_programs("java", "public class Main { BODY }", &bodies);
}

#[test]
fn a_javascript_program_reads_and_ends_as_it_does_alone() {
    let lines = |handlers: &str| {
        format!(
            "const rl = require('readline').createInterface({{ input: process.stdin }}); let n; rl.{handlers}"
        )
    };
    check_programs(
        "js",
        "const read = () => +require('fs').readFileSync('/dev/stdin').toString();\nBODY",
        &[
            ("console.log(read()); process.exit(); console.log(0)", RIGHT),
            (
                "try { console.log(read()); process.exit(0); } catch { console.log(0); }",
                RIGHT,
            ),
            (
                "const n = read(); process.stdout.write(`${n}`); process.exit(n === 3 ? 1 : 0)",
                CRASH,
            ),
            (
                "const n = read(); console.log(n); if (n === 3) process.exitCode = 1",
                CRASH,
            ),
            (
                "console.log(typeof seen === 'undefined' ? read() : 0); seen = true",
                RIGHT,
            ),
            ("console.log([[0], [1]][read()][0])", "AC RE RE"),
            ("require('fs').writeSync(1, String(read()))", RIGHT),
            (
                &lines(
                    "on('line', (it) => (n = it)).on('close', () => { console.log(n); process.exit(); })",
                ),
                RIGHT,
            ),
            (
                &lines("on('line', (it) => { console.log(it); rl.close(); })"),
                RIGHT,
            ),
            (
                &lines("on('line', (it) => console.log([[0], [1]][it][0]))"),
                "AC RE RE",
            ),
            (
                "(async () => { for await (const it of process.stdin) console.log(+it); })()",
                RIGHT,
            ),
        ],
    );
}

#[test]
fn a_python_program_reads_and_ends_as_it_does_alone() {
    check_programs(
        "py",
        "import sys\nBODY",
        &[
            (
                "input = sys.stdin.readline\nprint(int(input()))\nexit()\nprint(0)",
                RIGHT,
            ),
            (
                "from sys import stdin, stdout\nstdout.buffer.write(stdin.buffer.read())\nsys.exit(0)",
                RIGHT,
            ),
            ("n = int(input())\nprint(n)\nexit(n == 3)", CRASH),
            (
                "n = int(input())\nprint(n)\nsys.exit(0.0 if n == 3 else None)",
                CRASH,
            ),
            ("print(input())\nsys.stdout.close()", RIGHT),
            (
                "class Late:\n    def __del__(self): print(0)\nlate = Late()\nprint(input())",
                WRONG,
            ),
            ("print([0, 1][int(input())])", "AC RE RE"),
            ("print([0, 1][int(open(0).read())])", "AC RE RE"),
        ],
    );
}

#[test]
fn a_crash_in_a_host_counts_only_if_a_process_crashes_in_the_same_place() {
    let in_host = "import sys\nn = int(input())\nassert 'judge_host' not in sys.modules\nBODY";
    check_programs(
        "py",
        in_host,
        &[("print(n)", RIGHT), ("assert n > 1\nprint(n)", "RE AC AC")],
    );
}

#[test]
fn a_native_crash_speaks_only_for_its_own_kind() {
    check_programs(
        "cpp",
        "#include <iostream>\n#include <vector>\nint main() { long n; std::cin >> n; std::vector<int> row(2); BODY }",
        &[
            ("std::cout << n + row.at(n);", "AC RE RE"),
            ("std::cout << n; return n > 2;", "AC RE RE"),
            (
                "if (n == 4) row.resize(n << 55); std::cout << n + row.at(n);",
                "AC RE MLE",
            ),
        ],
    );
}

#[test]
fn the_crash_that_is_shown_has_its_own_message() {
    if can_run("py") {
        let case = |word| format!("[[case]]\nname = '{word}'\ninput = '{word}'\nexpected = ''\n");
        let workspace = Workspace::with_problem(
            "words",
            "",
            &["longest", "longer", "least"].map(case).concat(),
        );
        let result = workspace.submit("a.py", "int(input())").is("RE").result();
        assert!(
            result["failure"]["message"]
                .as_str()
                .unwrap()
                .contains("'least'"),
            "{result}"
        );
    }
}

#[test]
fn javascript_leaks_nothing_between_cases() {
    check(
        "js",
        "let calls = 0;\nfunction solution(n) { BODY; return 2 * n; }",
        &[
            ("if (calls++ > 0) return -1", RIGHT),
            (
                "if (typeof seen !== 'undefined') return -1; seen = true",
                RIGHT,
            ),
            (
                "if ([].seen || Math.seen || console.seen) return -1; Array.prototype.seen = Math.seen = console.seen = 1",
                RIGHT,
            ),
            ("if (process.seen) return -1; process.seen = true", RIGHT),
            (
                "if (!console.log.constructor.seen && n > 1) return -1; console.log.constructor.seen = true",
                "AC WA WA",
            ),
            (
                "try { n = structuredClone(n); } catch { return -1; } setTimeout(() => {}, 9000)",
                RIGHT,
            ),
            ("if (n === 3) process.exit(0)", CRASH),
            ("if (n === 3) null.field", CRASH),
            (
                "for (const end = Date.now() + 20000; n === 3 && Date.now() < end; );",
                HANG,
            ),
            (
                "const all = []; while (n === 3 && all.length < 400) all.push(new Uint8Array(1 << 20).fill(1))",
                GREED,
            ),
        ],
    );
}

#[test]
fn python_leaks_nothing_between_cases() {
    let template = "import builtins, os, sys, threading, time\ncalls = []\ndef solution(n):\n    BODY\n    return 2 * n\n";
    check(
        "py",
        template,
        &[
            ("calls.append(n); n *= len(calls)", RIGHT),
            ("n = abs(n); builtins.abs = lambda n: -1", RIGHT),
            (
                "n += os.path.exists('seen'); open('seen', 'w').close()",
                RIGHT,
            ),
            (
                "n += n > 1 and not os.path.exists('seen'); open('seen', 'w').close()",
                "AC WA WA",
            ),
            (
                "threading.Thread(target=time.sleep, args=[9]).start()",
                RIGHT,
            ),
            ("if n == 3: sys.exit(0)", CRASH),
            ("if n == 3: os.abort()", CRASH),
            (
                "if n == 3: any(time.process_time() > 9 for _ in iter(int, 1))",
                HANG,
            ),
            (
                "if n == 3: calls.extend(b'x' * (1 << 20) + bytes([n]) for _ in range(400))",
                GREED,
            ),
            ("if n == 3: print('x' * (9 << 20))", "AC OLE AC"),
        ],
    );
}

/// Such a file gets no fork, unless it names a way out of its module.
#[test]
fn python_that_keeps_to_itself_leaks_nothing_between_cases() {
    let template = "import collections, math, sys\nfrom collections import Counter\ncalls = []\nclass Box: seen = []\n\
                    def solution(n, usual=[]):\n    BODY\n    return 2 * n\n";
    // Each of these is right only if state survives, which a host must not let it.
    let survives = |place: &str, change: &str| {
        format!("n += n > 1 and not hasattr({place}, 'seen'); {change}")
    };
    let ways_out = [
        survives("math", "math.seen = 1"),
        survives("Counter", "alias = Counter; alias.seen = 1"),
        survives("sys", "sys.seen = 1"),
        survives("math", "setattr(math, 'seen', 1)"),
        survives("math", "math.__dict__['seen'] = 1"),
        survives("math", "vars(math)['seen'] = 1"),
        "n += n > 1 and 'seen' not in __builtins__; __builtins__['seen'] = 1".into(),
        "n += n > 1 and not hasattr(collections, 'abc')\n    if n == 1: import typing".into(),
        "import random; first = random.random(); random.seed(1); n += n > 1 and first != random.random(); random.seed(1)".into(),
    ];
    let mut bodies = vec![
        (
            "for kept in calls, usual, Box.seen: kept.append(n); n *= len(kept)",
            RIGHT,
        ),
        ("global abs; n = abs(n); abs = lambda n: -1", RIGHT),
        (
            "down = lambda k: k and down(k - 1); sys.setrecursionlimit(900) if n % 2 else down(5000)",
            RIGHT,
        ),
        ("if n == 3: raise SystemExit(0)", CRASH),
        (
            "if n == 3: sys.setrecursionlimit(20_000); solution(n)",
            CRASH,
        ),
        ("if n == 3: any(i < 0 for i in range(500_000_000))", HANG),
        (
            "if n == 3: calls.extend(b'x' * (1 << 20) + bytes([n]) for _ in range(400))",
            GREED,
        ),
        ("if n == 3: print('x' * (9 << 20))", "AC OLE AC"),
    ];
    bodies.extend(ways_out.iter().map(|body| (&**body, "AC WA WA")));
    check("py", template, &bodies);
}

#[test]
fn native_code_leaks_nothing_between_cases() {
    let template = "#include <cstdlib>\n#include <ctime>\n#include <vector>\nint calls;\nint solution(int n) { BODY return 2 * n; }";
    check(
        "cpp",
        template,
        &[
            (
                "if (calls++ > 0 || getenv(\"SEEN\")) return -1; setenv(\"SEEN\", \"1\", 1);",
                RIGHT,
            ),
            ("if (n == 3) exit(0);", CRASH),
            ("while (n == 3 && clock() < 9 * CLOCKS_PER_SEC) {}", HANG),
            (
                "static std::vector<char> all; all.assign(n == 3 ? 400 << 20 : 1, 1);",
                GREED,
            ),
        ],
    );
    let template = "static mut CALLS: i32 = 0;\nfn solution(n: i32) -> i32 { BODY 2 * n }";
    check(
        "rs",
        template,
        &[
            (
                "let n = n * unsafe { CALLS += 1; CALLS }; std::thread::spawn(|| std::thread::sleep(std::time::Duration::from_secs(9)));",
                RIGHT,
            ),
            ("assert!(n != 3);", CRASH),
        ],
    );
}

#[test]
fn a_host_is_overruled_when_it_finds_a_wrong_answer_that_a_process_does_not() {
    if can_run("py") {
        let source =
            "import sys\ndef solution(n):\n    return 2 * n + ('judge_host' in sys.modules)\n";
        Workspace::twice("", &[1, 2, 3, 4])
            .submit("wrong-in-a-host.py", source)
            .is("AC");

        let cases = [1, 2, 3, 4].map(|n| format!("[[case]]\nname = '{n}'\ninput.n = {n}\n"));
        let manifest = "reference = 'reference.py'\n[[generate]]\nname = 'few'\ncount = 3";
        let workspace = Workspace::twice(manifest, &[]);
        workspace
            .write("problems/twice/reference.py", source)
            .write("problems/twice/cases/more.toml", cases.concat());
        workspace
            .submit("right.py", "def solution(n): return 2 * n")
            .is("AC");
        workspace.judge(&["gen"]).exits(0);
        workspace.run(&["right.py", "--isolate"]).is("AC");
    }
}

/// Each file is right only in a host, so its verdict tells that it got none.
#[test]
fn a_file_whose_order_may_depend_on_addresses_gets_no_host() {
    let python = "import sys\nclass Item: pass\nitems = {Item()}\ndef solution(n): return 2 * n * ('judge_host' in sys.modules)";
    let java = |key: &str| {
        format!(
            "import java.util.*; class Item {{}} class Solution {{ Map<{key}, Item> items = new HashMap<>();
             int solution(int n) {{ return Arrays.toString(new Exception().getStackTrace()).contains(\".Host.\") ? 2 * n : 0; }} }}"
        )
    };
    let workspace = Workspace::twice("", &[1, 2, 3]);
    for (file, source) in [
        ("a.py", python.into()),
        ("a.java", java("Item")),
        ("a.java", java("int[]")),
    ] {
        if can_run(file) {
            workspace.submit(file, source).is("WA");
        }
    }
}

#[test]
fn a_python_host_frees_each_cases_memory() {
    if can_run("py") {
        let workspace = Workspace::twice("", &(1..=20).collect::<Vec<_>>());
        let source = "table = [0] * 500_000\ndef solution(n):\n    own = table[:]\n    def walk(): own, walk\n    return 2 * n";
        let result = workspace.submit("a.py", source).is("AC").result();
        assert!(
            result["cases"][19]["memory_kib"].as_u64().unwrap() < 40 * 1024,
            "{result}"
        );
    }
}
