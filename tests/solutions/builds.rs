//! What builds and runs on a site does so here.

use crate::harness::{Workspace, needs};
use crate::{all_are, each, sum, toolchain_accepts};

fn cpp(before: &str, answer: &str) -> String {
    cpp_with(&["bits/stdc++.h"], before, answer)
}

/// The whole library is precompiled only for the usual standard, and takes seconds under each later one.
fn cpp_with(headers: &[&str], before: &str, answer: &str) -> String {
    let includes: String = headers
        .iter()
        .map(|header| format!("#include <{header}>\n"))
        .collect();
    format!(
        "{includes}using namespace std;\n{before}\nint main() {{ int a, b; cin >> a >> b; cout << {answer}; }}"
    )
}

#[test]
fn later_cpp_builds_where_the_compiler_has_it() {
    if !needs("cpp") {
        return;
    }
    for (standard, header, before, answer) in [
        (
            "-std=gnu++2a",
            "algorithm",
            "bool has() { std::array<int, 1> all{}; std::ranges::sort(all); return true; }",
            "has() * (a + b)",
        ),
        (
            "-std=gnu++2b",
            "string",
            "bool has() { return std::string(\"ab\").contains('a'); }",
            "has() * (a + b)",
        ),
        // `byteswap` is a name of the library's from C++23.
        (
            "-std=gnu++2a",
            "set",
            "int byteswap = std::set<int>{1}.contains(1);",
            "byteswap * (a + b)",
        ),
    ] {
        let alone = format!("#include <array>\n#include <{header}>\n{before}");
        let is_possible = toolchain_accepts(&["g++", standard, "-fsyntax-only"], "a.cpp", &alone);
        // One file has the whole library, whose precompiled form is for another standard.
        let source = match header {
            "string" => cpp(before, answer),
            "set" => cpp_with(&["bit", "iostream", header], before, answer),
            _ => cpp_with(&["array", "iostream", header], before, answer),
        };
        let verdict = match header {
            _ if is_possible => "AC",
            // A library that old lacks `<bit>`, which is no fault of the file.
            "set" => "JE",
            _ => "CE",
        };
        sum().submit("a.cpp", source).is(verdict);
    }
}

#[test]
fn cpp_that_only_older_settings_accept_still_builds() {
    let sources = [
        cpp(
            "int concept = 0, requires = 0;",
            "a + b + concept + requires",
        ),
        cpp(
            "int sleep[9], pipe, link;",
            "a + b + sleep[0] + pipe + link",
        ),
        cpp("namespace BOJ { int zero; }", "a + b + BOJ::zero"),
        cpp("#ifdef BOJ\n#include \"my_debug.h\"\n#endif", "a + b"),
        cpp("", "a + b + __gcd(4, 6) - __lg(5)"),
    ];
    all_are(
        "AC",
        &sum(),
        &sources.each_ref().map(|source| ("cpp", &**source)),
    );
}

#[test]
fn a_compile_error_is_that_of_the_standard_which_the_file_is_written_for() {
    if needs("cpp") {
        let source = cpp_with(&["iostream"], "int concept;", "a + misspelt");
        sum()
            .submit("a.cpp", source)
            .is("CE")
            .says("misspelt")
            .never_says("concept;");
    }
}

#[test]
fn c_builds_as_in_older_compilers() {
    let gets = "#include <stdio.h>\nint main() { char line[99]; int a, b; gets(line); sscanf(line, \"%d %d\", &a, &b); printf(\"%d\", a + b); }";
    let sorts = "#include <stdio.h>\n#include <stdlib.h>\nint order(int *a, int *b) { return *a - *b; }\n\
                 int main() { int n[2]; scanf(\"%d %d\", n, n + 1); qsort(n, 2, sizeof(int), order); printf(\"%d\", n[0] + n[1]); }";
    let terse = "a, b; show() { printf(\"%d\", a + b); return; } main() { scanf(\"%d %d\", &a, &b); show(); }";
    all_are("AC", &sum(), &[("c", gets), ("c", sorts), ("c", terse)]);
}

#[test]
fn java_may_be_compact_where_the_jdk_allows() {
    let adds = "String[] words = IO.readln().split(\" \"); IO.println(Integer.parseInt(words[0]) + Integer.parseInt(words[1]));";
    if !needs("java") {
        return;
    }
    let verdict = if toolchain_accepts(&["javac"], "A.java", "void main() { IO.println(1); }") {
        "AC"
    } else {
        "CE"
    };
    let in_class = format!("class Sum {{ void main() {{ {adds} }} }}");
    let classic = format!("class Main {{ public static void main(String[] all) {{ {adds} }} }}");
    all_are(
        verdict,
        &sum(),
        &[
            ("java", &format!("void main() {{ {adds} }}")),
            ("java", &in_class),
            ("java", &classic),
        ],
    );
}

#[test]
fn python_has_no_limit_on_digits_or_on_recursion_through_c() {
    let with = |code: &str, zero: &str| {
        format!(
            "import functools, sys, threading\n{code}\nprint(sum(map(int, input().split())) + {zero})"
        )
    };
    let cached = "sys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef down(n): return n and down(n - 1)";
    let in_thread = "\nfound = []\nthreading.stack_size(1 << 27)\nthread = threading.Thread(target=lambda: found.append(down(20000)))\nthread.start()\nthread.join()";
    let sources = [
        with("", "len(str(10**5000)) - 5001 + int('0' * 5000)"),
        with(cached, "down(20000)"),
        with(
            "def down(n): return n and max(map(down, [n - 1]))",
            "down(20000)",
        ),
        with(&format!("{cached}{in_thread}"), "found[0]"),
        with(
            "def typed(numbers: list[int] | None) -> tuple[int]: return 0",
            "typed(None)",
        ),
    ];
    all_are(
        "AC",
        &sum(),
        &sources.each_ref().map(|source| ("py", &**source)),
    );
}

#[test]
fn leetcode_supplies_its_imports() {
    let cpp = "class Solution { public: int solution(int n) { vector<int> row(2, n); unordered_map<int, int> seen; \
               return accumulate(row.begin(), row.end(), 0); } };";
    let java = "import javafx.util.Pair; class Solution { public int solution(int n) { List<Integer> row = Stream.of(n, n).collect(Collectors.toList()); \
                return new Pair<>(row.get(0), 0).getKey() + BigInteger.valueOf(n).intValue(); } }";
    let python = "class Solution:\n    def solution(self, n: Optional[int]) -> int:\n        count = Counter(repeat(n, 2))\n\
                  \x20       return mul(n, count[n]) + comb(2, 2) - len(string.digits[:1]) + (sys.maxsize < 0) + bisect.bisect([], 1)\n";
    // These compile as they are, and would not with the imports.
    let own_cpp =
        "int count = 2; class Solution { public: int solution(int n) { return count * n; } };";
    let own_java =
        "import java.awt.*; class Solution { List unused; int solution(int n) { return 2 * n; } }";
    all_are(
        "AC",
        &Workspace::twice("", &[1, 2, 3]),
        &[
            ("cpp", cpp),
            ("java", java),
            ("py", python),
            ("cpp", own_cpp),
            ("java", own_java),
        ],
    );
    for (outcome, ()) in each(
        &Workspace::twice("", &[1]),
        [("cpp", cpp, ()), ("java", java, ())]
            .map(|(kind, source, ())| (kind, source.replace("return ", "return misspelt + "), ())),
    ) {
        outcome
            .is("CE")
            .says("misspelt")
            .never_says("not declared in this scope; did you mean 'vector")
            .never_says("class List");
    }
}

#[test]
fn what_cannot_be_started_is_a_compile_error_in_plain_words() {
    let sources = [
        ("cpp", "// int main() {}", "no `main`"),
        ("c", "int mian() { return 0; }", "no `main`"),
        (
            "cpp",
            "int add(int, int);\nint main() { return add(1, 2); }",
            "`add(int, int)`, which is never defined",
        ),
        ("java", "/* public class Main {} */", "no `main`"),
        (
            "java",
            "public class Main { public static void mian(String[] words) {} }",
            "no `main`",
        ),
    ];
    for (outcome, words) in each(&sum(), sources) {
        outcome
            .is("CE")
            .says(words)
            .never_says("undefined reference")
            .never_says("crt1");
    }
    let local = "class Main { static void run() { class Solution { int solution(int n) { return 2 * n; } } } }";
    for (outcome, ()) in each(&Workspace::twice("", &[1]), [("java", local, ())]) {
        outcome.is("CE").says("local class");
    }
}

#[test]
fn the_last_of_several_attempts_is_judged() {
    let forms = [
        (
            "java",
            "class Solution { int solution(int n) { return FACTOR * n; } }\n",
        ),
        (
            "cpp",
            "class Solution { public: int solution(int n) { return FACTOR * n; } };\n",
        ),
        (
            "js",
            "const solution = function (n) { return FACTOR * n; };\n",
        ),
        (
            "ts",
            "const solution = (n: number): number => FACTOR * n;\n",
        ),
        ("c", "int solution(int n) { return FACTOR * n; }\n"),
    ];
    for (factors, verdict) in [(["3", "2"], "AC"), (["2", "3"], "WA")] {
        let sources = forms.map(|(extension, form)| {
            (
                extension,
                factors.map(|it| form.replace("FACTOR", it)).concat(),
            )
        });
        all_are(
            verdict,
            &Workspace::twice("", &[1, 5]),
            &sources.each_ref().map(|(it, source)| (*it, &**source)),
        );
    }
}

#[test]
fn python_has_the_sites_names_above_its_own_imports() {
    let attempt = "class Solution:\n    def solution(self, n: Optional[int]) -> TreeNode:\n        return 2 * n\n";
    let source =
        format!("{attempt}from typing import Optional\nclass TreeNode:\n    pass\n{attempt}");
    all_are("AC", &Workspace::twice("", &[1, 5]), &[("py", &source)]);
}

#[test]
fn none_is_an_empty_list_only_in_leetcodes_form() {
    let manifest =
        "[function]\nname = 'f'\nreturns = 'int[]'\nparams = [{ name = 'n', type = 'int' }]\n";
    let workspace = Workspace::with_problem(
        "p",
        manifest,
        "[[case]]\nname = 'a'\nexpected = []\ninput = { n = 0 }\n",
    );
    all_are(
        "AC",
        &workspace,
        &[(
            "py",
            "class Solution:\n    def f(self, n):\n        return\n",
        )],
    );
    all_are("WA", &workspace, &[("py", "def f(n):\n    return\n")]);
}

#[test]
fn the_last_of_several_numbered_attempts_is_judged() {
    let workspace = Workspace::twice("", &[1, 2, 3]);
    let python = |names: [&str; 2]| {
        format!(
            "def {}(n): return n\ndef {}(n): return 2 * n\n",
            names[0], names[1]
        )
    };
    let java = "class Solution { int solutionA(int n) { return n; } int solutionB(int n) { return 2 * n; } }";
    let rust = "fn solution_v1(n: i32) -> i32 { n }\nfn solution_v2(n: i32) -> i32 { 2 * n }";
    let sources = [
        ("py", python(["solution1", "solution2"]), "AC"),
        (
            "py",
            python(["solution", "solution2"]) + "def solution3(n): return 2 * n",
            "WA",
        ),
        ("py", python(["helper", "solution2"]) + "# solution1", "CE"),
        ("java", java.into(), "AC"),
        ("rs", rust.into(), "AC"),
    ];
    each(&workspace, sources).for_each(|(outcome, verdict)| _ = outcome.is(verdict));
    let wrong = workspace.submit(
        "a.rs",
        format!("{rust}\nfn solution_v3(n: i32) -> i32 {{ 3 * n }}"),
    );
    assert_eq!(wrong.is("WA").result()["judged_function"], "solution_v3");
    workspace
        .judge(&["run", "a.rs"])
        .says("Only the last, `solution_v3`");
    workspace
        .submit("b.rs", rust.replace("_v2", ""))
        .is("AC")
        .never_says("judged_function");
}

#[test]
fn only_leetcodes_form_may_return_any_collection_for_a_list() {
    let manifest = "[function]\nreturns = 'int[][]'\nparams = [{ name = 'n', type = 'int' }]";
    let workspace = Workspace::with_problem(
        "rows",
        manifest,
        "[[case]]\nname = 'a'\ninput.n = 2\nexpected = [[0, 1]]",
    );
    let class = |answer| format!("class Solution:\n    def solution(self, n): return {answer}");
    let sources = [
        ("py", class("{n: deque(range(n))}.values()"), "AC"),
        ("py", class("{(0, 1)}"), "AC"),
        ("py", class("{(0, 1): n}"), "WA"),
        ("py", "def solution(n): return {(0, 1)}".into(), "WA"),
    ];
    each(&workspace, sources).for_each(|(outcome, verdict)| _ = outcome.is(verdict));
}

#[test]
fn a_jdk_older_than_leetcodes_is_no_fault_of_the_file() {
    if !needs("java") {
        return;
    }
    let source = "import java.util.*;\nclass Solution { int solution(int n) {\n\
                  List<Integer> all = Arrays.asList(2 * n);\nreturn all.getLast(); } }";
    let is_new = toolchain_accepts(&["javac"], "Solution.java", source);
    let leetcodes = Workspace::twice("url = 'https://leetcode.com/problems/twice/'", &[3]);
    leetcodes
        .submit("a.java", source)
        .is(if is_new { "AC" } else { "JE" });
    leetcodes
        .submit("a.java", source.replace("2 * n", "misspelt"))
        .is("CE");
    Workspace::twice("", &[3])
        .submit("a.java", source)
        .is(if is_new { "AC" } else { "CE" });
}

#[test]
fn java_still_builds_once_the_compilers_archive_is_there() {
    if !needs("java") {
        return;
    }
    // The second build makes the archive, and the third uses it. Under Java 8 it is an empty folder.
    let workspace = Workspace::twice("", &[3]).with_own_cache();
    for build in 1..=3 {
        let source =
            format!("class Solution {{ int solution(int n) {{ return 2 * n; }} }} // {build}");
        workspace.submit("a.java", source).is("AC");
    }
}
