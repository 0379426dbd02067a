//! Repositories' paths, and the layouts that are detected in them.

use super::*;

fn detect(paths: &[&str]) -> Detected {
    super::detect(paths, &HashMap::new())
}

/// `WHO` stands for each of `members`, and `N` for each of three problems' numbers.
fn paths(template: &str, members: &str) -> Vec<String> {
    let of = |who| {
        [1000, 2638, 17679].map(|number| {
            template
                .replace('N', &number.to_string())
                .replace("WHO", who)
        })
    };
    members.split(' ').flat_map(of).collect()
}

fn detected(paths: &[Vec<String>]) -> Detected {
    let paths: Vec<&str> = paths.iter().flatten().map(String::as_str).collect();
    detect(&paths)
}

#[test]
fn each_common_layout_is_recognised() {
    let check = |pattern: &str, paths: &str| {
        let paths: Vec<&str> = paths.split_terminator('|').collect();
        assert_eq!(detect(&paths).patterns[0], pattern, "{paths:?}");
    };
    let paths = "alice/Week_05/BOJ_1234.java|bob/5week/p1234.py|bob/dfs/17679_friends.py";
    check("{member}/**", paths);
    check("{member}/**", "alice/1000.py|bob/1001.py");
    let paths = "alice/maze.py|alice/coins.py|alice/sum.py|bob/maze.py|bob/coins.py";
    check("{member}/**", paths);
    let paths = "week8/alice/BJ1234_title.java|week8/bob/BJ1234_제목.java|week9/bob/BJ77_x.java";
    check("*/{member}/**", paths);
    let paths = "site/range/JY_17679.java|site/range/AL_17679.java|site/other/AL_1234.java";
    check("**/{member}_*", paths);
    let paths = "topic/P17679_alice.py|topic/P17679_bob.py|week7/p1234_java_bob.java";
    check("**/*_{member}.*", paths);
    let paths = "two-sum/alice.py|two-sum/bob.py|add-up/alice.py|add-up/bob.py";
    check("{problem}/{member}.*", paths);
    check("{problem}/{member}.*", "1000/alice.py|1000/bob.py");
    let paths = "백준/Gold/1001. 가/가.cc|백준/Silver/1002. 나/나.cc|백준/Gold/1003. 다/다.py";
    check("**", paths);
    check("**", "week1/maze.py|week1/coins.py|week2/sum.py");
    let usual = "submissions/{member}.*";
    check(usual, "submissions/alice.rs|submissions/bob/p17679.py");
    check(usual, "submissions/alice.rs|tools/table.py|tools/fines.py");
    check(usual, "");
}

#[test]
fn a_repository_may_have_several() {
    let top = || paths("WHO/week1/N.py", "alice bob carol");
    for (more, expected) in [
        (
            paths("alumni/WHO/N.py", "dave erin"),
            ["{member}/**", "*/{member}/**"],
        ),
        (
            paths("alumni/WHO/week1/N.py", "dave erin frank gina hana"),
            ["{member}/**", "*/{member}/**"],
        ),
        (
            paths("resting/WHO/N.py", "dave erin"),
            ["resting/{member}/**", "{member}/**"],
        ),
        (
            paths("2025/N_WHO.py", "alice bob"),
            ["{member}/**", "**/*_{member}.*"],
        ),
        (
            paths("second/N_WHO.py", "alice bob"),
            ["second/**/*_{member}.*", "{member}/**"],
        ),
    ] {
        assert_eq!(detected(&[top(), more]).patterns, expected);
    }
    let mixed = detected(&[
        paths("dp/WHO_N.py", "alice bob"),
        vec!["dp/P17679_alice.py".into()],
    ]);
    assert_eq!(mixed.patterns, ["**/{member}_*", "**/*_{member}.*"]);
}

#[test]
fn where_titles_and_names_look_alike_their_form_or_their_authors_decide() {
    let grid = |titles: &str, members: &str| -> Vec<String> {
        let mut paths = Vec::new();
        for title in titles.split(' ') {
            paths.extend(members.split(' ').map(|who| format!("{title}/{who}.py")));
        }
        paths
    };
    let korean = grid(
        "치즈 토마토 네트워크 뱀 구명보트 기능개발",
        "민수 김지영 철수",
    );
    assert_eq!(detected(&[korean]).patterns, ["{problem}/{member}.*"]);
    let english = grid("maze coins snake", "alice bob carol");
    let english: Vec<&str> = english.iter().map(String::as_str).collect();
    let authors = english
        .iter()
        .map(|&path| (path, path.split_once('/').unwrap().1))
        .collect();
    assert_eq!(
        super::detect(&english, &authors).patterns,
        ["{problem}/{member}.*"]
    );
}

#[test]
fn one_folder_that_is_unlike_a_title_costs_nobody_their_other_files() {
    let titles = ["3sum", "two-sum", "coin-change", "word-break", "jump-game"];
    let paths = titles.map(|title| {
        ["alice", "bob", "carol"]
            .map(|who| format!("{title}/{who}.py"))
            .into()
    });
    assert_eq!(detected(&paths).patterns, ["{problem}/{member}.*"]);
}

#[test]
fn a_close_second_is_named() {
    assert_eq!(
        detected(&[paths("WHO/week1/N.py", "alice bob")]).runner_up,
        None
    );
    let (pattern, members) = detect(&[
        "maze/alice.py",
        "maze/bob.py",
        "coins/alice.py",
        "coins/bob.py",
    ])
    .runner_up
    .unwrap();
    assert_eq!(
        (&*pattern, members),
        ("{problem}/{member}.*", vec!["alice".into(), "bob".into()])
    );
}
