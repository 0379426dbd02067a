//! What is particular to TypeScript, Kotlin, Go and C, and to the nodes of LeetCode; and every
//! language's starters.

use crate::harness::{Workspace, can_run, needs};

fn list_problem() -> Workspace {
    let manifest = "[function]\nname = 'walk'\nreturns = 'ListNode'\nparams = [{ name = 'head', type = 'ListNode' }]";
    Workspace::with_problem(
        "walk",
        manifest,
        "[[case]]\nname = 'a'\nexpected = '[1,2]'\ninput.head = '[1,2]'",
    )
}

/// Writes those that can run here, and gives their names.
fn written<'a>(workspace: &Workspace, files: &[(&'a str, &str)]) -> Vec<&'a str> {
    let runnable = files.iter().filter(|(file, _)| can_run(file));
    runnable
        .inspect(|(file, source)| _ = workspace.write(file, source))
        .map(|(file, _)| *file)
        .collect()
}

/// Each file also defines the node itself, as the conformance suite's do not.
#[test]
fn a_cycle_in_an_answer_is_a_wrong_answer() {
    let workspace = list_problem();
    let files = written(
        &workspace,
        &[
            (
                "a.py",
                "class ListNode:\n    def __init__(self, x): self.val, self.next = x, None\ndef walk(h):\n    h.next.next = h\n    return h",
            ),
            (
                "a.js",
                "function ListNode(x) { this.val = x; }\nvar walk = (h) => (h.next.next = h);",
            ),
            (
                "a.ts",
                "class ListNode { constructor(public val = 0, public next?: ListNode) {} }\nconst walk = (h: ListNode) => (h.next!.next = h);",
            ),
            (
                "a.java",
                "class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }\nclass Solution { ListNode walk(ListNode h) { return h.next.next = h; } }",
            ),
            (
                "a.kt",
                "class ListNode(var `val`: Int) { var next: ListNode? = null }\nfun walk(h: ListNode?) = h.also { h!!.next!!.next = h }",
            ),
            (
                "a.cpp",
                "struct ListNode { int val; ListNode* next; ListNode(int x) : val(x), next(0) {} };\nListNode* walk(ListNode* h) { return h->next->next = h; }",
            ),
            (
                "a.c",
                "struct ListNode { struct ListNode* next; int val; };\nstruct ListNode* walk(struct ListNode* h) { return h->next->next = h; }",
            ),
            (
                "a.go",
                "package walk\ntype ListNode struct { Val int; Next *ListNode }\nfunc walk(h *ListNode) *ListNode { h.Next.Next = h; return h }",
            ),
        ],
    );
    for result in workspace.run(&files).is("WA").results() {
        assert!(result["message"].to_string().contains("cycle"), "{result}");
    }
}

#[test]
fn a_program_crashes_on_its_own_line() {
    let workspace = Workspace::text("", "3", "0");
    let files = written(
        &workspace,
        &[
            (
                "a.ts",
                "import * as fs from 'fs';\ninterface Row {\n  cells: number[] }\nconst rows: Row[] = [];\nrows[+fs.readFileSync(0)].cells;",
            ),
            (
                "a.kt",
                "package week1\n\nfun main() {\n    val row = IntArray(1)\n    println(row[readln().toInt()])\n}",
            ),
            (
                "a.go",
                "package main\nimport \"fmt\"\nfunc main() {\n\tvar n int; fmt.Scan(&n)\n\tfmt.Println([]int{0}[n])\n}",
            ),
        ],
    );
    for result in workspace.run(&files).is("RE").results() {
        assert_eq!(result["failure"]["line"]["number"], 5, "{result}");
    }
}

/// Only Java's deque has `pollFirst`. The conformance suite has a Kotlin file that needs Kotlin's own.
#[test]
fn types_are_not_checked_and_what_the_site_imports_is_there() {
    let workspace = Workspace::twice("", &[1, 2, 3]);
    let files = written(
        &workspace,
        &[
            (
                "a.ts",
                "enum By { One = 1, Two }\nfunction solution(n: string): boolean { return <any>n * By.Two; }",
            ),
            (
                "a.go",
                "func solution(n int) int { return len(strings.Repeat(\"ab\", n)) }",
            ),
            (
                "a.kt",
                "import org.junit.jupiter.api.Test\nclass `twice it` {\n    fun solution(n: Int) = ArrayDeque(PriorityQueue(listOf(abs(2 * n)))).pollFirst()\n    @Test\n    fun check() { solution(1) shouldBe 2 }\n}",
            ),
        ],
    );
    workspace.run(&files).is("AC");
}

#[test]
fn c_takes_pointers_and_lengths_as_programmers_writes_them() {
    if !needs("c") {
        return;
    }
    let manifest = "[function]\nreturns = 'int[]'\n\
                    params = [{ name = 'rows', type = 'int[][]' }, { name = 'words', type = 'string[]' }]";
    let case = "[[case]]\nname = 'a'\nexpected = [2, 3, 6, 1, 98]\ninput = { rows = [[1, 2, 3], [4, 5, 6]], words = ['ab'] }";
    let source = "#include <stdlib.h>\n#include <string.h>\n\
        int* solution(int** rows, size_t rows_rows, size_t rows_cols, const char* words[], size_t words_len) {\n\
        int own[] = {rows_rows, rows_cols, rows[1][2], words_len, words[0][1]};\n\
        return memcpy(malloc(sizeof own), own, sizeof own);\n}";
    let workspace = Workspace::with_problem("shape", manifest, case);
    workspace.submit("a.c", source).is("AC");
    workspace
        .submit("a.c", source.replace("[1][2]", "[1][1]"))
        .is("WA");
}

#[test]
fn every_starter_compiles_and_is_a_wrong_answer() {
    let function = "[function]\nname = 'solution'\nreturns = 'long[]'\nparams = [\
                    { name = 'words', type = 'string[]' }, { name = 'grid', type = 'int[][]' },\
                    { name = 'x', type = 'double' }, { name = 'on', type = 'bool' }]";
    let case = "[[case]]\nname = 'one'\nexpected = [5]\ninput = { words = ['a'], grid = [[1]], x = 0.5, on = true }";
    let workspace = Workspace::text("", "1\n", "5\n");
    workspace.problem("typed", function, case);
    let mut files = Vec::new();
    for language in ["rs", "java", "py", "cpp", "c", "js", "ts", "go"]
        .into_iter()
        .filter(|language| needs(language))
    {
        for problem in ["text", "typed"] {
            // The file's name says nothing, so its comment must.
            let file = format!("{}.{language}", files.len());
            workspace
                .judge(&["start", problem, "--lang", language, "--output", &file])
                .exits(0);
            files.push(file);
        }
    }
    assert_eq!(workspace.run(&files).is("WA").results().len(), files.len());
}

#[test]
fn each_starter_for_a_list_compiles() {
    let workspace = list_problem();
    let languages = [
        ("typescript", "a.ts"),
        ("go", "a.go"),
        ("c", "a.c"),
        ("rust", "a.rs"),
        ("java", "a.java"),
        ("cpp", "a.cpp"),
        ("kotlin", "a.kt"),
        ("python", "a.py"),
    ];
    let mut files = Vec::new();
    for (language, file) in languages
        .into_iter()
        .filter(|(language, _)| needs(language))
    {
        workspace
            .judge(&["start", "walk", "--lang", language, "--output", file])
            .exits(0);
        files.push(file);
    }
    for result in workspace.run(&files).exits(1).results() {
        assert!(
            ["WA", "RE"].contains(&result["verdict"].as_str().unwrap()),
            "{result}"
        );
    }
}

#[test]
fn a_language_without_probes_says_so() {
    if needs("go") {
        let workspace = Workspace::two_examples();
        workspace.write(
            "a.go",
            "func solution(m, n int, board []string) int { return 0 }",
        );
        workspace
            .judge(&["run", "a.go"])
            .exits(1)
            .says("not captured in go")
            .never_says("judge hint");
        workspace.judge(&["hint", "a.go"]).exits(1).says("no hints");
    }
}

#[test]
fn typescript_gets_boards_and_hints() {
    if !needs("typescript") {
        return;
    }
    let workspace = Workspace::two_examples();
    let right = workspace
        .copy("submissions/javascript.js", "a.js")
        .read("a.js");
    let typed = right.replace(
        "(m, n, board)",
        "(m: number, n: number, board: string[]): number",
    );
    let wrong = typed.replacen("= 0; c", "= 1; c", 1);
    assert!(right != typed && typed != wrong);
    let result = workspace
        .write("a.ts", &wrong)
        .judge(&["hint", "a.ts", "--json", "-"])
        .result();
    let line = wrong
        .lines()
        .zip(typed.lines())
        .position(|(wrong, right)| wrong != right)
        .unwrap()
        + 1;
    assert_eq!(result["hint"]["line"], line);
    assert_eq!(
        workspace.judge(&["run", "a.ts", "--json", "-"]).result()["explanation"]["boards"],
        "captured"
    );
}

#[test]
fn a_configured_language_still_has_the_name_and_extension_of_a_built_in_one() {
    let workspace = Workspace::text("", "1", "1");
    workspace.write(
        "judge.toml",
        "[language.kotlin]\nextensions = ['kt']\nrun = ['cat']",
    );
    assert_eq!(
        workspace.submit("a.kt", "-").is("AC").result()["language"],
        "kotlin"
    );
}

#[test]
fn java_takes_raw_lists() {
    if !needs("java") {
        return;
    }
    let manifest = "[function]\nreturns = 'long'\nparams = [{ name = 'rows', type = 'int[][]' }, \
                    { name = 'sums', type = 'long[]' }, { name = 'words', type = 'string[]' }]";
    let case = "[[case]]\nname = 'a'\nexpected = 123\ninput = { rows = [[100]], sums = [20], words = ['abc'] }";
    let source = "import java.util.*;\nclass Solution { long solution(ArrayList rows, List<?> sums, List words) {\n\
        return (int) ((List) rows.get(0)).get(0) + (Long) sums.get(0) + ((String) words.get(0)).length(); } }";
    Workspace::with_problem("raw", manifest, case)
        .submit("a.java", source)
        .is("AC");
}

#[test]
fn an_error_on_the_first_line_shows_none_of_the_sites_imports() {
    let workspace = Workspace::twice("", &[3]);
    let sources = [
        (
            "a.java",
            "class Solution { List<Integer> all; int solution(int n) { return misspelt; } }",
        ),
        ("a.kt", "fun solution(n: Int): Int = misspelt"),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        let message = workspace.submit(file, source).is("CE").result()["message"].clone();
        let quoted = format!(
            "\n{source}\n{}^",
            " ".repeat(source.find("misspelt").unwrap())
        );
        assert!(message.as_str().unwrap().contains(&quoted), "{message}");
    }
}

#[test]
fn a_package_of_the_sites_that_is_not_installed_is_no_fault_of_the_function() {
    if !needs("python") {
        return;
    }
    // As if it were not installed, whatever this machine has.
    let importing = |name| {
        format!(
            "import sys\nsys.path[:] = [p for p in sys.path if '-packages' not in p]\nimport {name}\n"
        )
    };
    let function = |name| importing(name) + "def solution(n): return 2 * n";
    let workspace = Workspace::twice("", &[1, 2, 3, 4]);
    workspace
        .submit("a.py", function("numpy"))
        .is("JE")
        .says("pip install numpy");
    workspace.submit("a.py", function("numpyy")).is("RE");
    // Baekjoon has no packages.
    Workspace::text("aliases = ['boj:1']", "1", "1")
        .submit("a.py", importing("numpy") + "print(input())")
        .is("RE");
}

#[test]
fn a_files_own_node_may_call_its_number_otherwise() {
    let manifest = "[function]\nreturns = 'TreeNode'\nparams = [{ name = 'n', type = 'int' }]";
    let workspace = Workspace::with_problem(
        "leaf",
        manifest,
        "[[case]]\nname = 'a'\nexpected = '[0]'\ninput.n = 0",
    );
    let files = written(
        &workspace,
        &[
            (
                "a.py",
                "class TreeNode:\n    data, left, right = 0, None, None\ndef solution(n): return TreeNode()",
            ),
            (
                "a.js",
                "const solution = (value) => ({ value, left: null, right: null });",
            ),
            (
                "a.java",
                "class TreeNode { int value; TreeNode left, right; }\nclass Solution { TreeNode solution(int n) { return new TreeNode(); } }",
            ),
        ],
    );
    workspace.run(&files).is("AC");
}

#[test]
fn go_gets_baekjoons_memory_and_is_not_blamed_for_leetcodes_library() {
    if !needs("go") {
        return;
    }
    let table = "package main\nimport \"fmt\"\nfunc main() { t := make([]int, 8e6)\n\
        for i := range t { t[i] = i }\nfmt.Print(t[1]) }";
    Workspace::text("aliases = ['baekjoon:1']\nlimits.memory = 32", "", "1\n")
        .submit("a.go", table)
        .is("AC");
    let library =
        "import \"github.com/emirpasic/gods/utils\"\nfunc solution(n int) int { return 2 * n }";
    Workspace::twice("aliases = ['lc:1']", &[3])
        .submit("a.go", library)
        .is("JE")
        .says("gods`, which the site supplies");
}
