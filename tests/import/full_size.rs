//! Cases of the largest size, which `judge import` draws by running a validator backwards.

use crate::catalogue::group;
use crate::harness::{Workspace, needs};

const FILE: &str = "problems/baekjoon-1000/cases/from-validator.toml";

/// A count, and then that many different numbers.
const NUMBERS: &str = r#"int n = inf.readInt(1, 50000, "n"); inf.readEoln();
    std::vector<int> row = inf.readInts(n, 1, 1000000000, "a"); inf.readEoln();
    ensuref((int)std::set<int>(row.begin(), row.end()).size() == n, "a repeat");"#;

/// Prints how many words its input has.
const COUNT_WORDS: &str = "wc -w";

/// A group whose catalogue has the problem 1000, with a validator whose `main` has this `body`.
fn offering(body: &str, sample: &str, further: &[(&str, &str)]) -> Workspace {
    let workspace = group();
    let header = "tests/fixtures/format-1-drawn/problems/testlib.h";
    workspace.copy(header, "catalogue/third_party/testlib/testlib.h");
    let validator = format!(
        "#include \"testlib.h\"\nint main(int count, char **arguments) {{\n    \
         registerValidation(count, arguments);\n    {body}\n    inf.readEof();\n}}\n"
    );
    let answer = sample.split_whitespace().count().to_string();
    let files = [
        ("validator.cpp", &*validator),
        ("correct_a.sh", COUNT_WORDS),
        ("sample_1.in", sample),
        ("sample_1.out", &answer),
    ];
    workspace.offer(1000, &[&files, further].concat());
    workspace
}

/// The right answer on each of the validator's cases, and the strength of a pass.
fn word_counts(workspace: &Workspace) -> (Vec<u64>, String) {
    let result = workspace
        .submit("a/BOJ_1000.sh", COUNT_WORDS)
        .is("AC")
        .result();
    let cases = &result["cases"].as_array().unwrap()[1..];
    let count = |case: &serde_json::Value| case["expected"].as_str()?.trim().parse().ok();
    let counts = cases.iter().map(|case| count(case).unwrap()).collect();
    (counts, result["strength"].as_str().unwrap().into())
}

#[test]
fn a_problem_gets_full_size_cases_which_also_serve_reduction_and_stress() {
    if !needs("cpp") {
        return;
    }
    let workspace = offering(NUMBERS, "2\n5 7\n", &[]);
    workspace.import_all(&["1000"]).exits(0).says("4 cases");
    assert!(workspace.read(FILE).len() < 2000);
    // A flat row would have repeats.
    assert_eq!(word_counts(&workspace), (vec![50_001; 3], "full".into()));
    workspace.judge(&["gen", "--check"]).exits(0);

    workspace.write("a/BOJ_1000.sh", "n=$(wc -w); echo $((n > 7 ? 7 : n))");
    let result = workspace
        .judge(&["run", "a/BOJ_1000.sh", "--json", "-"])
        .is("WA")
        .result();
    assert_eq!(result["failure"]["expected"], "8\n");
    workspace.judge(&["stress", "a/BOJ_1000.sh"]).exits(1);

    // A second import gives the file to a problem that lacks it, and changes no other.
    let before = workspace.contents();
    std::fs::remove_file(workspace.path(FILE)).unwrap();
    workspace
        .import_all(&[])
        .exits(0)
        .says("given cases from their validators");
    assert_eq!(workspace.contents(), before);
    workspace
        .import_all(&["1000"])
        .exits(0)
        .says("left as they are");

    // Without a compiler, the cases that are written out still give a verdict.
    let tools = workspace.beside("tools");
    std::fs::create_dir(&tools).unwrap();
    for name in ["sh", "wc"] {
        std::os::unix::fs::symlink(which::which(name).unwrap(), tools.join(name)).unwrap();
    }
    let workspace = workspace.env("PATH", tools.to_str().unwrap());
    assert_eq!(word_counts(&workspace), (vec![], "examples".into()));
}

#[test]
fn the_commonest_checks_are_met_at_the_largest_size() {
    if !needs("cpp") {
        return;
    }
    // The number of edges is at its bound even in a tiny input.
    let graph = r#"int n = inf.readInt(2, 100, "n"); inf.readSpace();
        int m = inf.readInt(1, n * (n - 1) / 2, "m"); inf.readEoln();
        std::set<int> seen;
        while (m--) {
            int a = inf.readInt(1, n); inf.readSpace();
            int b = inf.readInt(1, n); inf.readEoln();
            ensuref(a != b && seen.insert(a < b ? a * 1000 + b : b * 1000 + a).second, "not simple");
        }"#;
    let maze = r##"int n = inf.readInt(3, 40, "n"); inf.readSpace();
        int m = inf.readInt(3, 30, "m"); inf.readEoln();
        int starts = 0;
        for (int y = 0; y < n; y++) {
            std::string row = inf.readToken("[.#S]+"); inf.readEoln();
            ensuref((int)row.size() == m, "another width");
            for (int x = 0; x < (int)row.size(); x++) {
                starts += row[x] == 'S';
                ensuref(row[x] == '#' || (y % (n - 1) && x % (m - 1)), "no wall");
            }
        }
        ensuref(starts == 1, "not one start");"##;
    // The number of tests is only assumed, and so is one test's. The words are numbers with no bound.
    let tests = r#"for (int t = inf.readInt(1, 100000, "T"); t > 0; t--) {
            inf.readEoln();
            for (int n = inf.readInt(1, 500, "n"); n > 0; n--) {
                inf.readSpace();
                inf.readToken("[1-9][0-9]*");
            }
        }
        inf.readEoln();"#;
    // A single query would meet both checks by luck.
    let ranges = r#"int n = inf.readInt(1, 20, "n"); inf.readEoln();
        for (int row = 0; row < n; row++) { inf.readInts(n, 0, 99); inf.readEoln(); }
        int queries = inf.readInt(1, 300, "k"); inf.readEoln();
        while (queries--) {
            int top = inf.readInt(1, n); inf.readSpace();
            int left = inf.readInt(1, n); inf.readSpace();
            int bottom = inf.readInt(1, n); inf.readSpace();
            int right = inf.readInt(1, n); inf.readEoln();
            ensuref(top <= bottom, "upside down");
            ensuref(left <= right, "mirrored");
        }"#;
    let names = r#"int n = inf.readInt(1, 200, "n"); inf.readEoln();
        std::set<std::string> known;
        for (int line = 0; line < n; line++) {
            std::string name = inf.readToken("[A-Za-z]{2,9}"); inf.readEoln();
            ensuref(isupper(name[0]), "no capital");
            for (char letter : name.substr(1)) ensuref(islower(letter), "a second capital");
            known.insert(name);
        }
        for (int line = 0; line < n; line++) {
            ensuref(known.count(inf.readToken("[A-Za-z]{2,9}")), "unknown"); inf.readEoln();
        }"#;
    // Words of the greatest length would leave room for only half as many.
    let many = r#"for (int n = inf.readInt(1, 50000, "n"); n > 0; n--) {
            inf.readEoln();
            inf.readToken("[a-z]{1,90}");
        }
        inf.readEoln();"#;
    // Any cap on the lengths breaks this check.
    let halves = r#"int half = inf.readToken("[a-z]{1,100}").size(); inf.readEoln();
        ensuref((int)inf.readToken("[a-z]{2,200}").size() == 2 * half, "not twice as long"); inf.readEoln();"#;
    let long_number = regex::Regex::new(" [0-9]{10}").unwrap();
    for (body, sample, words) in [
        (graph, "2 1\n1 2\n", 2 + 2 * 4950),
        (maze, "3 3\n###\n#S#\n###\n", 2 + 40),
        (ranges, "1\n5\n1\n1 1 1 1\n", 2 + 400 + 4 * 300),
        (tests, "1\n1 5\n", 2 + 500),
        (names, "1\nAb\nAb\n", 1 + 2 * 200),
        (many, "1\na\n", 1 + 50_000),
        (halves, "a\nab\n", 2),
    ] {
        let workspace = offering(body, sample, &[]);
        workspace.import_all(&["1000"]).exits(0);
        let (counts, strength) = word_counts(&workspace);
        assert_eq!((counts[0], &*strength), (words, "full"), "{body}");
        assert!(!long_number.is_match(&workspace.read(FILE)), "{body}");
    }
}

#[test]
fn a_tree_becomes_a_star_and_a_list_takes_a_shape_that_another_may_not() {
    if !needs("cpp") {
        return;
    }
    let body = r#"int n = inf.readInt(2, 5, "n"); inf.readSpace();
        inf.readInt(0, 100, "k"); inf.readEoln();
        for (int edge = 1; edge < n; edge++) {
            inf.readInt(1, n); inf.readSpace();
            inf.readInt(1, n); inf.readEoln();
        }
        std::vector<int> ids = inf.readInts(n, 1, 99, "id"); inf.readEoln();
        ensuref((int)std::set<int>(ids.begin(), ids.end()).size() == n, "a repeat");
        inf.readInts(4 * n, 1, 9, "cell"); inf.readEoln();"#;
    let workspace = offering(body, "2 0\n1 2\n1 2\n1 1 1 1 1 1 1 1\n", &[]);
    workspace.import_all(&["1000"]).exits(0);
    let file = workspace.read(FILE);
    // These also pin down what the steps mean, which may never change.
    for lines in [
        "5 100\n1 2\n1 3\n1 4\n1 5\n99 98 97 96 95\n",
        "\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n",
        "\n5 50\n",
        "\n5 5 5 5 5 5 5 5 5 5 3 5 5 5 5 5 5 5 5 5\n",
    ] {
        assert!(file.contains(lines), "{lines} in {file}");
    }
}

#[test]
fn a_goal_that_must_be_in_reach_is_not_put_on_its_start() {
    if !needs("cpp") {
        return;
    }
    let body = r#"int n = inf.readInt(2, 40, "n"); inf.readEoln();
        inf.readInts(n, 1, 9, "toll"); inf.readEoln();
        int start = inf.readInt(1, n, "start"); inf.readSpace();
        ensuref(start <= inf.readInt(1, n, "goal"), "out of reach"); inf.readEoln();"#;
    let workspace = offering(body, "2\n1 1\n1 2\n", &[]);
    workspace.import_all(&["1000"]).exits(0);
    let file = workspace.read(FILE);
    let ends = regex::Regex::new(r"(?m)^([0-9]+) ([0-9]+)$").unwrap();
    let ends = Vec::from_iter(ends.captures_iter(&file));
    assert!(
        ends.len() > 1 && ends.iter().all(|ends| ends[1] != ends[2]),
        "{file}"
    );
}

#[test]
fn a_further_case_has_the_greatest_answer_that_is_found() {
    if !needs("cpp") || !needs("python") {
        return;
    }
    let body = r#"int n = inf.readInt(1, 8, "n"); inf.readEoln();
        inf.readInts(n, 1, 1000, "coin"); inf.readEoln();
        for (int row = 0; row < 3; row++) { inf.readToken("[a-z]{4}"); inf.readEoln(); }"#;
    // The answer is the least sum that no coins make, and how many rows are in the alphabet's order.
    let reference = "input()\nleast = 1\nfor coin in sorted(map(int, input().split())):\n    \
        least += coin * (coin <= least)\nprint(least, sum(input() in 'abcdef' for _ in range(3)))\n";
    let workspace = offering(body, "1\n1\nzzzz\nzzzz\nzzzz\n", &[]);
    workspace.offer(
        1000,
        &[("correct_a.py", reference), ("sample_1.out", "2 0")],
    );
    std::fs::remove_file(workspace.path("catalogue/testcase/boj/1000/correct_a.sh")).unwrap();
    workspace.import_all(&["1000"]).exits(0);
    let file = workspace.read(FILE);
    assert!(
        file.contains("\n1 2 4 8 16 32 64 128\nabcd\nbcde\ncdef\n"),
        "{file}"
    );

    // No other case has an answer beyond 32 bits, so the statement may promise that none does.
    let vast = reference.replace("print(least,", "print(least ** 4,");
    let workspace = offering(body, "1\n1\nzzzz\nzzzz\nzzzz\n", &[]);
    workspace.offer(1000, &[("correct_a.py", &vast), ("sample_1.out", "16 0")]);
    std::fs::remove_file(workspace.path("catalogue/testcase/boj/1000/correct_a.sh")).unwrap();
    workspace.import_all(&["1000"]).exits(0);
    assert!(!workspace.read(FILE).contains("doubling"));
}

#[test]
fn an_input_on_which_the_reference_overflows_is_dropped_and_a_tiny_memory_limit_fails_nobody() {
    if !needs("cpp") {
        return;
    }
    let body = r#"int n = inf.readInt(1, 30, "n"); inf.readEoln();
        inf.readInts(n, 1, 99, "factor"); inf.readEoln();"#;
    let product = "#include <cstdio>\nint main() { int n, factor; long long product = 1; scanf(\"%d\", &n);\n\
        while (n--) { scanf(\"%d\", &factor); product *= factor; }\nprintf(\"%lld\\n\", product); }";
    let workspace = offering(body, "1\n2\n", &[("correct_a.cpp", product)]);
    let folder = "catalogue/testcase/boj/1000";
    std::fs::remove_file(workspace.path(&format!("{folder}/correct_a.sh"))).unwrap();
    let metadata = format!("{folder}/metadata.yaml");
    workspace.write(
        &metadata,
        workspace.read(&metadata).replace("Mb: 64", "Mb: 1"),
    );
    workspace.import_all(&["1000"]).exits(0);
    let result = workspace
        .submit("a/BOJ_1000.cpp", product)
        .is("AC")
        .result();
    let cases = result["cases"].as_array().unwrap();
    let names = Vec::from_iter(cases.iter().map(|case| &case["name"]));
    assert_eq!(names, ["sample_1", "largest-low"]);
}

#[test]
fn an_input_is_dropped_unless_the_references_agree_on_it_well_inside_the_limit() {
    if !needs("cpp") {
        return;
    }
    for second_reference in [
        "n=$(wc -w); echo $((n > 100 ? 0 : n))",
        "n=$(wc -w); while [ $n -gt 100 ]; do :; done; echo $n",
    ] {
        let workspace = offering(NUMBERS, "2\n5 7\n", &[("correct_b.sh", second_reference)]);
        workspace.import_all(&["1000"]).exits(0);
        assert_eq!(word_counts(&workspace), (vec![], "examples".into()));
    }
}
