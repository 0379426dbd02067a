//! Kattis packages, in the legacy format and later ones.

use crate::harness::{Workspace, needs};
use crate::value;

fn package(metadata: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("source/problem.yaml", metadata);
    for (case, text) in [("sample/1", "1.0 yes\n"), ("secret/group/1", "2.0 no\n")] {
        workspace
            .write(&format!("source/data/{case}.in"), text)
            .write(&format!("source/data/{case}.ans"), text);
    }
    workspace.write("source/data/invalid_input/1.in", "?");
    workspace
}

#[test]
fn a_package_keeps_its_title_limits_statement_and_credits() {
    let workspace = package(
        "name: {sv: Eko, en: Echo}\nlicense: cc0\nlimits: {time_limit: 3, memory: 512, output: 4}",
    );
    workspace.write(
        "source/statement/problem.en.tex",
        "% draft\n\\section*{Input}\nOne \\emph{short} line, $n$.",
    );
    workspace
        .import()
        .exits(0)
        .says("Echo, with 2 cases")
        .says("There is no reference");
    assert_eq!(
        workspace.manifest()["limits"],
        value("{ time = 3.0, memory = 512, output = 4, python = { time = 15.0 } }")
    );
    assert_eq!(
        workspace.read("problems/p/statement.md"),
        "# Echo\n\n## Input\n\nOne *short* line, $n$.\n\n- Licence: cc0\n"
    );
    workspace.add_cat().run(&["echo.cat"]).is("AC");
}

#[test]
fn a_legacy_package_may_say_nothing_in_its_metadata() {
    let unlimited = package("");
    unlimited
        .import()
        .exits(0)
        .says("The time limit is 2 s, or 10 s in Python");
    assert_eq!(
        unlimited.manifest()["limits"],
        value("{ time = 2.0, memory = 2048, python = { time = 10.0 } }")
    );
    let workspace = package("# empty\n");
    workspace
        .write(
            "source/problem_statement/problem.tex",
            "\\problemname{Old Echo}",
        )
        .write("source/.timelimit", "4\n");
    workspace
        .judge(&["new", "p", "--from", "source/problem.yaml"])
        .exits(0)
        .says("Old Echo");
    assert_eq!(workspace.manifest()["limits"]["time"], value("4.0"));
}

#[test]
fn validator_flags_may_be_the_packages_or_a_groups() {
    let in_group = package("");
    in_group.write(
        "source/data/testdata.yaml",
        "output_validator_flags: case_sensitive",
    );
    for workspace in [package("validator_flags: case_sensitive"), in_group] {
        workspace.import().exits(0);
        assert_eq!(
            workspace.manifest()["checker"],
            value("{ kind = 'tokens' }")
        );
    }
}

#[test]
fn a_custom_validator_is_made_one_file_and_gets_its_flags() {
    if !needs("cpp") || !needs("python") {
        return;
    }
    let workspace = package("validation: custom\nvalidator_flags: ok");
    let main = "#include \"codes.h\"\n#include \"codes.h\"\n#include \"iostream\"\n\
                int main(int, char **argv) { std::string word; std::cin >> word; return word == argv[4] ? YES : NO; }";
    workspace.write("source/output_validators/v/main.cc", main);
    workspace.write(
        "source/output_validators/v/codes.h",
        "#pragma once\nconst int YES = 42, NO = 43;",
    );
    workspace.write(
        "source/submissions/accepted/a.py",
        "#!/usr/bin/env python2\nprint 'ok'",
    );
    workspace.write("source/submissions/accepted/b.py", "print('ok')");
    workspace
        .import()
        .exits(0)
        .says("accepted submission b.py")
        .says("and agrees");
    workspace.submit("wrong.py", "print(input())").is("WA");
}

#[test]
fn what_cannot_be_judged_is_refused_whole() {
    for (metadata, cause) in [
        ("type: interactive", "it is interactive"),
        ("validation: custom interactive", "it is interactive"),
        ("type: scoring", "it is scored"),
        ("validation: custom score", "it is scored"),
        ("type: [pass-fail, multi-pass]", "`multi-pass`"),
        ("validation: custom", "holds none"),
        ("validator_flags: float_tolerance", "needs a number"),
        ("validator_flags: loosely", "`loosely`"),
        ("limits: {memory: 1 GB}", "not a limit"),
        ("limits: {time_limit: 99999}", "would not be valid"),
        ("name: [", "is not valid"),
    ] {
        package(metadata).refuses(cause);
    }
    package("")
        .write(
            "source/data/secret/testdata.yaml",
            "output_validator_flags: case_sensitive",
        )
        .refuses("different");
    package("")
        .write("source/data/secret/2.in", "")
        .refuses("2.ans does not exist");
    package("")
        .write("source/include/cpp/main.cc", "")
        .refuses("adds code");
    package("")
        .write("source/output_validator/a.py", "a")
        .write("source/output_validator/b.py", "b")
        .refuses("one source");
}

#[test]
fn flags_may_be_a_table_and_keywords_in_any_case() {
    for flags in [
        "{name: default, flags: float_tolerance 0.5}",
        "{default: float_tolerance 0.5}",
    ] {
        let workspace = package("validation: DEFAULT\ntype: Pass-Fail");
        workspace
            .write(
                "source/data/testdata.yaml",
                format!("output_validator_flags: {flags}"),
            )
            .import()
            .exits(0);
        assert_eq!(
            workspace.manifest()["checker"]["relative_tolerance"],
            value("0.5"),
            "{flags}"
        );
    }
}

#[test]
fn names_that_the_format_ignores_are_no_cases() {
    let workspace = package("");
    for case in ["-old", "1 copy", "old group/1"] {
        workspace
            .write(&format!("source/data/secret/{case}.in"), "1")
            .write(&format!("source/data/secret/{case}.ans"), "2");
    }
    workspace
        .import()
        .exits(0)
        .says("with 2 cases")
        .says("-old.in is left out");
}

#[test]
fn a_validator_that_rejects_the_answers_is_refused() {
    if needs("python") {
        package("")
            .write("source/output_validator/check.py", "exit(43)")
            .refuses("rejects the right answer");
    }
}

#[test]
fn nothing_is_taken_from_outside_the_package() {
    let linked = package("");
    linked
        .write("secret", "7")
        .write("source/data/secret/2.in", "1");
    std::os::unix::fs::symlink("../../../secret", linked.path("source/data/secret/2.ans")).unwrap();
    linked.refuses("outside the source");
    let including = package("");
    including.write("secret", "7").write(
        "source/output_validator/check.cpp",
        "#include \"../../secret\"",
    );
    including.refuses("outside the source");
}

#[test]
fn constants_are_filled_in() {
    if !needs("python") {
        return;
    }
    let workspace = package(
        "constants: {most: 7, error: {value: 0.5, tex: half}}\nvalidator_flags: float_tolerance {{error}}",
    );
    workspace.write(
        "source/statement/problem.md",
        "At most {{most}}, within {{error.tex}}. {{other}}",
    );
    workspace
        .write(
            "source/output_validator/check.py",
            "exit(42 if {{most}} == 7 else 43)",
        )
        .import()
        .exits(0);
    assert!(
        workspace
            .read("problems/p/statement.md")
            .contains("At most 7, within half. {{other}}")
    );
    assert_eq!(
        workspace.read("problems/p/checker.py"),
        "exit(42 if 7 == 7 else 43)"
    );
    assert_eq!(
        workspace.manifest()["checker"]["args"],
        value("['float_tolerance', '0.5']")
    );
}
