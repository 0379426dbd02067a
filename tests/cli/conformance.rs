//! Every type reaches a function and comes back unchanged, in every language.

use serde_json::{Value, json};

use crate::harness::{Workspace, can_run, in_parallel, needs, repository_files};

const LONG: i64 = (1 << 53) + 1;

fn strings() -> Value {
    json!([
        "",
        " ",
        " a  b ",
        "\"'\\",
        "line\nbreak\r\n\ttab",
        "프렌즈 é 😀",
        "nul\0inside",
        "s 3",
        "14",
        "@frame x\n"
    ])
}

fn doubles() -> Value {
    json!([
        0.0,
        -0.1,
        3.0,
        0.30000000000000004,
        1e21,
        1e-7,
        f64::MAX,
        f64::MIN_POSITIVE,
        5e-324
    ])
}

/// Every language's file, apart from C's unless it `fits_c`, passes all of the problem's cases.
fn all_pass(manifest: &str, cases: &[String], fits_c: bool) {
    let workspace = Workspace::with_problem(
        "echo",
        &format!("{manifest}\n[checker]\nkind = 'exact'"),
        &cases.concat(),
    );
    let mut files = repository_files("tests/fixtures/conformance");
    files.retain(|file| can_run(file) && (fits_c || !file.ends_with(".c")));
    for file in &files {
        let (_, extension) = file.rsplit_once('.').unwrap();
        workspace.copy(file, &format!("submissions/{extension}/echo.{extension}"));
    }
    // Unlike `run`, `grade` reads the long cases once for all the files.
    let results = workspace.grade_unexplained(&[]).is("AC").results();
    assert_eq!(results.len(), files.len());
    for result in results {
        assert_eq!(result["passed"], cases.len());
    }
}

/// Has each language's `echo_NAME` return each of `values`.
fn echoes(name: &str, ty: &str, values: &Value) {
    let manifest = format!(
        "[function]\nname = 'echo_{name}'\nreturns = '{ty}'\nparams = [{{ name = 'value', type = '{ty}' }}]"
    );
    // These JSON values are TOML too.
    let case = |(index, value)| {
        format!("[[case]]\nname = '{name}-{index}'\nexpected = {value}\ninput.value = {value}\n")
    };
    let cases: Vec<_> = values
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
        .map(case)
        .collect();
    // C's strings end at a NUL, and no site gives it the lengths of three dimensions.
    all_pass(
        &manifest,
        &cases,
        !values.to_string().contains("\\u0000") && !ty.ends_with("[][][]"),
    );
}

#[test]
fn every_type_comes_back_unchanged() {
    // This runs alone, so that the files which serve for all types are compiled only once.
    a_changed_argument_is_the_answer();
    #[rustfmt::skip]
    let types = [
        ("int", "int", json!([0, i32::MIN, i32::MAX])),
        ("long", "long", json!([-1, LONG, i64::MIN, i64::MAX])),
        ("double", "double", json!([3.0, -0.1, f64::MAX, 5e-324])),
        ("bool", "bool", json!([true, false])),
        ("string", "string", json!(["", " 프렌즈\n😀\\ ", "x".repeat(100_000)])),
        ("int_array", "int[]", json!([[], [i32::MIN, 0, i32::MAX], (0..20_000).collect::<Vec<_>>()])),
        ("long_array", "long[]", json!([[], [1], [i64::MIN, 0, LONG, i64::MAX]])),
        ("double_array", "double[]", json!([[], doubles()])),
        ("bool_array", "bool[]", json!([[], [true, false, true]])),
        ("string_array", "string[]", json!([[], [""], strings()])),
        ("int_matrix", "int[][]", json!([[], [[]], [[1], [], [i32::MIN, i32::MAX]]])),
        ("long_matrix", "long[][]", json!([[[]], [[i64::MIN], [LONG, 1]]])),
        ("double_matrix", "double[][]", json!([[[]], [doubles(), [1.0]]])),
        ("bool_matrix", "bool[][]", json!([[[]], [[true], [false, true]]])),
        ("string_matrix", "string[][]", json!([[[], [""]], [strings(), ["a"]]])),
        ("int_cube", "int[][][]", json!([[[[]], []], [[[1, 2], [3]], [[-4]]]])),
        ("char", "char", json!(["a", " ", "\n", "7"])),
        ("char_matrix", "char[][]", json!([[[]], [["1", "."], ["\"", "\\"]]])),
        ("list", "ListNode", json!(["[]", "[1,1,-2147483648]", json!((0..50_000).collect::<Vec<_>>()).to_string()])),
        ("list_array", "ListNode[]", json!(["[]", "[[]]", "[[1,4],[],[2]]"])),
        ("tree", "TreeNode", json!(["[]", "[1,null,2,3]", "[0,0,0,null,-1,2]", format!("[{}0]", "0,null,".repeat(10_000))])),
        ("tree_array", "TreeNode[]", json!(["[]", "[[1,null,2],[],[3,4]]"])),
    ];
    in_parallel(&types, |(name, ty, values)| echoes(name, ty, values));
}

fn a_changed_argument_is_the_answer() {
    let manifest = "[function]\nname = 'swap_ends'\nreturns = 'void'\nresult = 'items'\n\
                    params = [{ name = 'step', type = 'int' }, { name = 'items', type = 'int[]' }]";
    let case =
        "[[case]]\nname = 'three'\nexpected = [13, 2, 1]\ninput = { step = 10, items = [1, 2, 3] }";
    all_pass(manifest, &[case.into()], true);
}

#[test]
fn a_program_reads_the_arguments_as_text() {
    if !needs("python") {
        return;
    }
    let manifest = "[function]\nreturns = 'int[][]'\nparams = [\n\
        { name = 'n', type = 'int' }, { name = 'flag', type = 'bool' }, { name = 'word', type = 'string' },\n\
        { name = 'rows', type = 'int[][]', size = ['n', 'n'] }, { name = 'names', type = 'string[]' },\n]";
    let case = "[[case]]\nname = 'mixed'\nexpected = [[1, 2], [3, 4]]\n\
        input = { n = 2, flag = true, word = 'a b', rows = [[5, 6], [7, 8]], names = ['x y', 'z'] }";
    let program = "import sys\ntext = sys.stdin.read()\n\
        assert text == '2 true\\na b\\n5 6\\n7 8\\n2\\nx y\\nz\\n', repr(text)\nprint('1 2\\n3 4')";
    Workspace::with_problem("mixed", manifest, case)
        .submit("program.py", program)
        .is("AC");
}

#[test]
fn json_spells_out_what_its_numbers_cannot_hold() {
    if !needs("python") {
        return;
    }
    for (ty, expected, returned, spelt) in [
        ("long", "1", "2 ** 53 + 1", "9007199254740993"),
        ("double", "1.0", "float('nan')", "NaN"),
    ] {
        let manifest =
            format!("[function]\nreturns = '{ty}'\nparams = [{{ name = 'n', type = 'int' }}]");
        let case = format!("[[case]]\nname = 'one'\nexpected = {expected}\ninput.n = 1");
        let source = format!("def solution(n):\n    return {returned}\n");
        let result = Workspace::with_problem("big", &manifest, &case)
            .submit("big.py", source)
            .is("WA")
            .result();
        assert_eq!(result["cases"][0]["actual"], spelt);
    }
}
