//! `judge crosscheck`, and the warnings that `judge grade` draws from the members' agreement.

use serde_json::{Value, json};

use crate::harness::Workspace;

/// Each prints the sum of the second line.
const RIGHT: [&str; 3] = [
    "read n; read all; s=0; for x in $all; do s=$((s + x)); done; echo $s",
    "read n; read all; t=0; for y in $all; do t=$((y + t)); done; echo $t",
    "read n; read all; set -- $all; u=0; for z; do u=$((u + z)); done; echo $u",
];
/// Right only while there are three numbers or more.
const WRONG: &str =
    "read n; read all; s=0; for x in $all; do s=$((s + x)); done; echo $((s + (n < 3)))";

const INPUT: &str = "[input]\nlines = ['n', 'a']\nparams = [{ name = 'n', type = 'int', min = 1, max = 3 }, \
    { name = 'a', type = 'int[]', size = ['n'], min = 1, max = 2 }]";

/// `manifest` holds the keys of the problem `sum`, which has one sample.
fn group(manifest: &str, sources: &[&str]) -> Workspace {
    let sample = "[[case]]\nname = 'example-1'\ninput = \"3\\n2 1 2\\n\"\nexpected = '5'";
    let workspace = Workspace::with_problem("sum", manifest, sample);
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    for (member, source) in ('a'..).zip(sources) {
        workspace.write(&format!("submissions/{member}/sum.sh"), source);
    }
    workspace
}

fn found(workspace: &Workspace, flags: &[&str], code: i32) -> Value {
    workspace
        .judge(&[&["crosscheck", "--json", "-"], flags].concat())
        .exits(code)
        .json()["problems"][0]
        .clone()
}

#[test]
fn with_nothing_but_a_sample_the_odd_one_out_gets_a_reduced_input() {
    let workspace = group("", &[&RIGHT[..], &[WRONG, "echo 0"]].concat());
    let found = found(&workspace, &[], 0);
    assert_eq!(
        (&found["reference"], &found["solutions"], &found["legal"]),
        (&json!("none"), &json!(4), &json!(false))
    );
    assert_eq!(found["left_out"], json!(["submissions/e/sum.sh"]));
    let [suspect] = &found["suspects"].as_array().unwrap()[..] else {
        panic!("{found}")
    };
    assert_eq!(suspect["path"], "submissions/d/sum.sh");
    assert_eq!(
        [&suspect["input"], &suspect["actual"], &suspect["majority"]],
        ["1\n0\n", "1\n", "0\n"]
    );
    workspace
        .judge(&["crosscheck"])
        .exits(0)
        .says("That is no verdict")
        .says("Nothing vouches for this input");
    workspace.judge(&["grade", "submissions/d"]).exits(0);
}

#[test]
fn a_majority_disputes_a_reference_and_nothing_is_adopted() {
    let workspace = group(&format!("reference = 'wrong.sh'\n{INPUT}"), &RIGHT);
    let before = workspace.write("problems/sum/wrong.sh", WRONG).contents();
    let found = found(&workspace, &["--adopt"], 1);
    assert_eq!(
        (&found["reference"], &found["inputs"]),
        (&json!("disputed"), &json!(14))
    );
    assert_eq!(
        (&found["dispute"]["input"], &found["suspects"]),
        (&json!("1\n1\n"), &json!([]))
    );
    assert_eq!(workspace.contents(), before);
}

#[test]
fn adopting_gives_a_problem_three_references_and_keeps_its_comments() {
    let workspace = group(
        &format!("# A remark.\n{INPUT}"),
        &[&[WRONG], &RIGHT[..]].concat(),
    );
    assert_eq!(
        found(&workspace, &["--adopt"], 0)["adopted"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    let manifest = workspace.read("problems/sum/problem.toml");
    assert!(
        manifest.contains("# A remark.")
            && manifest.contains(r#"["references/b.sh", "references/c.sh", "references/d.sh"]"#)
    );
    let again = found(&workspace, &["--adopt"], 0);
    assert_eq!(
        (&again["reference"], &again["adopted"]),
        (&json!("agrees"), &json!([]))
    );
    workspace.judge(&["gen"]).exits(0);
    workspace.run(&["submissions/a/sum.sh"]).is("WA");
}

#[test]
fn copies_make_no_majority() {
    let workspace = group(
        INPUT,
        &[RIGHT[0], RIGHT[1], &RIGHT[1].replace("; ", ";  "), ""],
    );
    workspace
        .judge(&["crosscheck", "--adopt"])
        .exits(0)
        .says("fewer than three members");
    assert!(!workspace.path("problems/sum/references").exists());
    workspace.judge(&["crosscheck", "missing"]).exits(2);
}

#[test]
fn grade_warns_of_an_answer_that_the_majority_disputes_and_so_do_merged_shards() {
    let workspace = group("", &RIGHT);
    workspace
        .write("problems/sum/cases/odd.in", "1\n2\n")
        .write("problems/sum/cases/odd.out", "3\n");
    let whole = workspace.judge(&["grade", "--json", "-"]).exits(1).json();
    let [warning] = &whole["warnings"].as_array().unwrap()[..] else {
        panic!("{whole}")
    };
    assert_eq!(
        [&warning["kind"], &warning["problem"], &warning["case"]],
        ["reference-disputed", "sum", "odd"]
    );
    for shard in ["1", "2"] {
        workspace
            .judge(&[
                "grade",
                "--shard",
                &format!("{shard}/2"),
                "--json",
                &format!("{shard}.json"),
            ])
            .exits(1);
    }
    assert_eq!(
        workspace
            .judge(&["report", "1.json", "2.json", "--json", "-"])
            .json()["warnings"],
        whole["warnings"]
    );
    for format in [&[][..], &["--markdown", "-"], &["--html", "-"]] {
        workspace
            .judge(&[&["report", "1.json", "2.json"], format].concat())
            .says("3 of 3 members agree on another");
    }
}

#[test]
fn without_a_majority_nothing_is_said_to_agree() {
    let workspace = group("reference = 'reference.sh'", &RIGHT[..2]);
    workspace.write("problems/sum/reference.sh", RIGHT[2]);
    let found = found(&workspace, &[], 0);
    assert_eq!(
        [&found["reference"], &found["strength"]],
        [&json!("untested"), &Value::Null]
    );
}

#[test]
fn a_file_that_reads_its_authors_input_file_is_no_suspect_even_with_no_sample() {
    let local = format!("exec < \"./input/x.txt\"; {}", RIGHT[0]);
    let workspace = group(INPUT, &[&RIGHT[..], &[&local]].concat());
    std::fs::remove_dir_all(workspace.path("problems/sum/cases")).unwrap();
    let found = found(&workspace, &[], 0);
    assert_eq!(
        [&found["solutions"], &found["suspects"], &found["strength"]],
        [&json!(4), &json!([]), &json!("full")]
    );
}
