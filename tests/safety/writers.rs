//! Judges that write to one file at the same time lose nothing.

use crate::{group_with_a_week, shell};

#[test]
fn weeks_that_are_added_at_once_are_all_kept_under_names_of_their_own() {
    let workspace = group_with_a_week();
    shell(
        &workspace,
        "for n in 1 2 3 4 5 6; do judge week --add baekjoon-200$n & done; judge init --layout '{member}/*'; wait",
    );
    let settings: toml::Table = workspace.read("judge.toml").parse().unwrap();
    let weeks = settings["week"].as_array().unwrap();
    let names: Vec<&str> = weeks
        .iter()
        .map(|week| week["name"].as_str().unwrap())
        .collect();
    assert_eq!(names, ["1", "2", "3", "4", "5", "6", "7"]);
    assert_eq!(
        settings["submissions"]["paths"][0].as_str(),
        Some("{member}/*")
    );
}

#[test]
fn only_one_starter_gets_a_name() {
    let workspace = group_with_a_week();
    let outcome = shell(
        &workspace,
        "for lang in py java cpp rs; do judge start twice --lang $lang -o first & done; wait",
    );
    assert_eq!(outcome.stdout.matches("judge run").count(), 1, "{outcome}");
}
