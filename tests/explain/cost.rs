//! Why a file is too slow, or needs too much memory. No test relies on how fast the machine is.

use crate::harness::{Workspace, can_run, in_parallel, needs};

/// `solution(numbers)` returns how many different numbers there are.
fn distinct_numbers() -> Workspace {
    let manifest = "reference = 'reference.py'\nlimits = { time = 0.4, memory = 128 }\n\
        [function]\nreturns = 'int'\n\
        params = [{ name = 'numbers', type = 'int[]', size = [[1, 200000]], min = 0, max = 1000000000 }]\n\
        [[generate]]\nname = 'full'\ncount = 1\nparams = { numbers = { size = [200000] } }";
    let example = "[[case]]\nname = 'example-1'\ninput = { numbers = [3, 1, 3] }\nexpected = 2";
    let workspace = Workspace::with_problem("distinct", manifest, example);
    let reference = "def solution(numbers):\n    return len(set(numbers))\n";
    workspace.write("problems/distinct/reference.py", reference);
    workspace
}

/// The failure of each file that can run here. The line to be named ends in `HERE`.
fn failures(
    workspace: &Workspace,
    verdict: &str,
    files: &[(&str, &str)],
) -> Vec<serde_json::Value> {
    let files: Vec<_> = files.iter().filter(|(name, _)| can_run(name)).collect();
    in_parallel(&files, |(name, code)| {
        let outcome = workspace.write(name, code).explain(&[name]);
        let mut result = outcome.is(verdict).result();
        let failure = result["failure"].take();
        // No small edit mends a file that is only too slow for a large input.
        if failure["case"] == "full-1" {
            assert!(result["hint_command"].is_null(), "{name}");
        }
        let line = failure["line"]["text"].as_str().unwrap_or_default();
        assert!(line.ends_with("HERE"), "{name}: {}", failure["line"]);
        failure
    })
}

#[test]
fn a_timeout_names_the_one_call_where_the_time_goes_and_shows_its_growth() {
    if !needs("python") {
        return;
    }
    let workspace = distinct_numbers();
    workspace.judge(&["gen"]).exits(0);
    let files = [
        (
            "a.py",
            "def solution(numbers):\n    seen = []\n    for number in numbers:\n        \
             is_new = number not in seen  # HERE\n        seen += [number] * is_new\n    return len(seen)\n",
        ),
        (
            "a.java",
            "class Solution { int solution(int[] numbers) {\njava.util.List<Integer> seen = new java.util.ArrayList<>();\n\
             for (int number : numbers) {\nboolean isOld = seen.contains(number); // HERE\n\
             if (!isOld) seen.add(number);\n}\nreturn seen.size(); } }",
        ),
        (
            "a.cpp",
            "#include <algorithm>\n#include <vector>\nint solution(std::vector<int> numbers) {\nstd::vector<int> seen;\n\
             for (int number : numbers) {\nbool isOld = std::count(seen.begin(), seen.end(), number); // HERE\n\
             if (!isOld) seen.push_back(number);\n}\nreturn seen.size(); }",
        ),
        (
            "a.js",
            "function solution(numbers) {\nconst seen = [];\nfor (const number of numbers) {\n\
             const isOld = seen.includes(number); // HERE\nif (!isOld) seen.push(number);\n}\nreturn seen.length; }",
        ),
        (
            "a.rs",
            "fn solution(numbers: Vec<i32>) -> i32 {\nlet mut seen = Vec::new();\nfor number in numbers {\n\
             let is_old = seen.iter().rev().any(|&old| old == number); // HERE\n\
             if !is_old { seen.push(number); }\n}\nseen.len() as i32 }",
        ),
        (
            "a.go",
            "func solution(numbers []int) int {\nseen := []int{}\nfor _, number := range numbers {\n\
             isOld := slices.Contains(seen, number) // HERE\nif !isOld { seen = append(seen, number) }\n}\nreturn len(seen) }",
        ),
        (
            "a.kt",
            "fun solution(numbers: IntArray): Int {\nval seen = ArrayList<Int>()\nfor (number in numbers) {\n\
             val isOld = seen.any { it == number } // HERE\nif (!isOld) seen.add(number)\n}\nreturn seen.size }",
        ),
    ];
    for failure in failures(&workspace, "TLE", &files) {
        assert!(failure.get("is_endless").is_none());
        // On a crowded machine, the runs may end before the cost shows.
        let growth = &failure["growth"];
        for run in growth["sizes"].as_array().into_iter().flatten() {
            assert!(
                run["size"].as_u64() < Some(200_000) && run["reference_ms"].is_f64(),
                "{growth}"
            );
        }
        assert!(
            growth["exponent"].is_null() || growth["exponent"] == 2,
            "{growth}"
        );
    }
}

#[test]
fn a_generator_draws_the_smaller_inputs_where_no_cut_is_legal() {
    if !needs("python") {
        return;
    }
    let manifest = "reference = 'reference.py'\nvalidator = 'inputs.py:is_legal'\nlimits = { time = 0.4 }\n\
        [function]\nreturns = 'int'\n\
        params = [{ name = 'numbers', type = 'int[]', size = [[1, 50000]], min = 0, max = 50000 }]\n\
        [[generate]]\nname = 'full'\ncount = 1\nprogram = 'inputs.py:alike'\nargs = [50000]";
    let example = "[[case]]\nname = 'example-1'\ninput = { numbers = [2, 2] }\nexpected = 2";
    let workspace = Workspace::with_problem("alike", manifest, example);
    let inputs = "def is_legal(numbers):\n    return set(numbers) == {len(numbers)}\n\
        def alike(count):\n    return ([count] * count,)\n";
    workspace.write("problems/alike/inputs.py", inputs);
    let reference = "def solution(numbers):\n    return len(numbers)\n";
    workspace.write("problems/alike/reference.py", reference);
    workspace.judge(&["gen"]).exits(0);
    let slow = "def solution(numbers):\n    return max(sum(1 for _ in numbers) for _ in numbers)  # HERE\n";
    let failure = failures(&workspace, "TLE", &[("a.py", slow)]).remove(0);
    assert!(failure["growth"]["sizes"][1]["size"].is_u64(), "{failure}");
}

#[test]
fn an_endless_loop_is_named_and_a_search_that_explodes_is_not_called_one() {
    let workspace = distinct_numbers();
    let endless = [
        (
            "a.py",
            "def step(place):\n    return place % 2\ndef solution(numbers):\n    place = 0\n    \
             while place < len(numbers):  # HERE\n        for _ in numbers:\n            place = step(place)\n",
        ),
        (
            "a.java",
            "class Solution { int solution(int[] numbers) {\nint sum = 0;\n\
             for (int i = 0; i < numbers.length; sum++) { // HERE\nsum += numbers[i];\n}\nreturn sum; } }",
        ),
    ];
    for failure in failures(&workspace, "TLE", &endless) {
        assert_eq!(failure["is_endless"], true);
        assert!(failure["growth"].is_null());
    }
    let search = "def ways(n): return n and sum(ways(n - 1) for _ in range(9))  # HERE\n\
        def solution(numbers):\n    while numbers:\n        ways(numbers.pop() * 20)\n";
    // This loop ends, though too late.
    let late = "import time\ndef solution(numbers):\n    while time.process_time() < 0.44: pass  # HERE\n    return 2\n";
    for failure in failures(&workspace, "TLE", &[("b.py", search), ("c.py", late)]) {
        assert!(failure.get("is_endless").is_none());
    }
}

#[test]
fn an_excess_of_memory_names_the_line_that_asks_for_it() {
    let files = [
        (
            "a.py",
            "def solution(numbers):\n    small = [0] * 1000\n    \
             table = [[1] * 100_000 for _ in small]  # HERE\n    return len(table)\n",
        ),
        (
            "a.java",
            "class Solution { int solution(int[] numbers) {\nint[] small = new int[1000];\n\
             long[][] table = new long[small.length][100000]; // HERE\nreturn table.length; } }",
        ),
        (
            "a.cpp",
            "#include <vector>\nint solution(std::vector<int> numbers) {\nstd::vector<int> small(1000);\n\
             std::vector<long> table(small.size() * 100000, numbers[0]); // HERE\nreturn table[numbers[1]]; }",
        ),
        (
            "a.js",
            "function solution(numbers) {\nconst table = [];\n\
             for (let row = 0; row < 1e6; row++) table.push(Array(100).fill(row)); // HERE\nreturn table.length; }",
        ),
        (
            "a.rs",
            "fn solution(numbers: Vec<i32>) -> i32 {\nlet small = vec![0; 1000];\n\
             let table = vec![numbers[0]; small.len() * 100000]; // HERE\ntable[numbers[1] as usize] }",
        ),
    ];
    // Only Linux counts a program's mappings against its limit on data.
    if cfg!(target_os = "linux") {
        failures(&distinct_numbers(), "MLE", &files);
    }
}
