//! Repositories' paths, and the layouts and members that are detected in them.

use std::ops::Range;

use super::*;
use crate::workspace::layout::Layout;

fn detect(paths: &[&str]) -> Detected {
    let unknown = |path: &&str| AuthoredFile {
        path: (*path).into(),
        ..AuthoredFile::default()
    };
    super::detect(&paths.iter().map(unknown).collect::<Vec<_>>())
}

/// Files that `author` wrote on this `day`. `N` in the template stands for each of the numbers.
fn wrote(author: &str, day: u64, template: &str, numbers: Range<u32>) -> Vec<AuthoredFile> {
    let file = |number: u32| AuthoredFile {
        path: template.replace('N', &number.to_string()),
        author: Some(author.into()),
        time: jiff::Timestamp::from_second(day as i64 * 24 * 60 * 60).ok(),
    };
    numbers.map(file).collect()
}

/// The roster under the detected layout: `alice=OTHER_SPELLING (former) !nobody`.
fn roster(sources: &[AuthoredFile]) -> String {
    let layout = Layout::new(&super::detect(sources).patterns, &[], &Default::default()).unwrap();
    let roster = FoundRoster::of(&layout, sources);
    let spelt = |(name, others): (&String, &Vec<String>)| {
        [vec![name.clone()], others.clone()].concat().join("=")
    };
    let mut names: Vec<String> = roster.members.iter().map(spelt).collect();
    names.extend(
        roster
            .former_members
            .iter()
            .map(|former| format!("({})", spelt(former))),
    );
    names.extend(roster.not_members.iter().map(|name| format!("!{name}")));
    names.join(" ")
}

/// Checks the roster with the files' own authors, with one author for all, and with no history.
#[track_caller]
fn check_however_committed(sources: &[Vec<AuthoredFile>], expected: &str) {
    let mut sources = sources.concat();
    assert_eq!(roster(&sources), expected, "with authors");
    for author in [Some("organiser"), None] {
        for source in &mut sources {
            source.author = author.map(String::from);
        }
        assert_eq!(roster(&sources), expected, "with {author:?} for all");
    }
}

/// Each of `members` writes their own solutions to six problems. `WHO` stands for the name.
fn group(template: &str, members: &str) -> Vec<AuthoredFile> {
    let own = |who| wrote(who, 100, &template.replace("WHO", who), 1000..1006);
    members.split(' ').flat_map(own).collect()
}

#[test]
fn the_members_are_found_wherever_the_path_names_them() {
    for template in [
        "WHO/스택/N.py",
        "src/main/java/WHO/boj/N.py",
        "dp/BOJ_WHO_N.py",
        "dp/N(WHO).py",
        "dp/[WHO]N.py",
        "dp/N WHO.py",
        "week1/N_WHO/main.py",
        "1주차/문제N/WHO/Main.java",
    ] {
        check_however_committed(&[group(template, "alice bob carol")], "alice bob carol");
    }
    check_however_committed(&[group("dp/WHO_N.py", "AL HW JS")], "AL HW JS");
}

#[test]
fn names_with_a_word_in_common_stay_apart() {
    for template in ["dp/BOJN_WHO.py", "dp/WHO_N.py"] {
        for members in ["grey_fox red_fox red_owl", "grey_fox red_fox"] {
            check_however_committed(&[group(template, members)], members);
        }
    }
    assert_eq!(roster(&group("N_WHO.py", "fox red_fox")), "fox red_fox");
    let alike = "kim kim2 김민수 김민지 민수";
    check_however_committed(&[group("WHO/N.py", alike)], alike);
}

#[test]
fn a_stray_file_or_a_label_makes_no_member() {
    let sources = [
        group("dp/N_WHO.py", "alice bob"),
        wrote("alice", 100, "sql/손님_목록.sql", 0..1),
        wrote("alice", 100, "dp/N_memo.py", 1000..1001),
        wrote("bob", 100, "dp/N_bob_bfs.py", 1000..1004),
    ];
    check_however_committed(&sources, "alice bob !memo !목록");
    let sources = [
        group("WHO/N.py", "alice bob"),
        wrote("organiser", 100, "fines/count.py", 0..1),
        wrote("alice", 100, "Kotlin/N.kt", 1000..1006),
    ];
    check_however_committed(&sources, "alice bob !fines");
}

#[test]
fn a_newcomers_first_file_makes_a_member() {
    let sources = [
        group("WHO/N.py", "alice bob"),
        wrote("c", 100, "carol/N.py", 1000..1001),
    ];
    check_however_committed(&sources, "alice bob carol");
}

#[test]
fn a_folder_within_a_members_is_no_member() {
    for folder in ["스택", "drills"] {
        let sources = [
            wrote("a", 1, "kim/pN.py", 17679..17680),
            wrote("a", 1, &format!("kim/{folder}/BOJ_N_x.py"), 17679..17680),
        ];
        check_however_committed(&sources, "kim");
    }
    let sources = [
        group("hall_of_fame/WHO/BOJ/N.py", "alice bob carol"),
        group("WHO/drills/N.py", "eve fay"),
    ];
    check_however_committed(&sources, "alice bob carol eve fay");
}

#[test]
fn a_members_second_attempts_make_no_members() {
    let sources = [
        group("WHO/N.py", "bob carol dave"),
        wrote("a", 100, "alice/morning/N.py", 1000..1006),
        wrote("a", 100, "alice/evening/N.py", 1004..1008),
    ];
    assert_eq!(roster(&sources.concat()), "alice bob carol dave");
}

#[test]
fn only_the_authors_join_two_spellings() {
    let mut sources = group("N_WHO.py", "bob carol");
    sources.extend(wrote("a", 100, "N_alice.py", 1000..1004));
    sources.extend(wrote("a", 100, "N_앨리스.py", 1004..1006));
    sources.extend(wrote("a", 100, "N_alice2.py", 1000..1001));
    assert_eq!(roster(&sources), "alice=앨리스=alice2 bob carol");
    // Alice commits for Dave, who solves what she does.
    sources.extend(wrote("a", 100, "N_dave.py", 1000..1003));
    assert_eq!(roster(&sources), "alice bob carol dave 앨리스 !alice2");
}

#[test]
fn authors_show_a_group_that_shares_no_problem() {
    let sources = [
        wrote("a", 1, "20231234/N.py", 1000..1030),
        wrote("b", 1, "20235678/N.py", 2000..2030),
    ];
    assert_eq!(roster(&sources.concat()), "20231234 20235678");
}

#[test]
fn whoever_stopped_over_four_weeks_ago_is_a_former_member() {
    let sources = [
        wrote("a", 100, "alice/N.py", 1000..1003),
        wrote("b", 72, "bob/N.py", 1000..1003),
        wrote("c", 71, "carol/N.py", 1000..1003),
    ];
    check_however_committed(&sources, "alice bob (carol)");
}

#[test]
fn a_folder_that_is_named_by_an_address_is_not_written_down() {
    check_however_committed(
        &[group("WHO/N.py", "alice bob bo@example.invalid")],
        "alice bob",
    );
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
    let paths = "1주/문제1/alice/Main.java|1주/문제1/bob/main.py|1주/문제2/alice/Main.java|1주/문제2/bob/main.py";
    check("*/*/{member}/**", paths);
    check(
        "**",
        "week1/maze/Main.java|week1/coins/Main.java|week2/snake/Main.java",
    );
    check(
        "**",
        "Python/maze/main.py|Java/maze/Main.java|Python/coins/main.py|Java/coins/Main.java",
    );
    check("**", "1000_덧셈.py|1001_뺄셈.py|2178_미로.py");
    check(
        "**",
        "Python/2178. 미로/미로.py|JS/2178. 미로/미로.js|Python/9012. 괄호/괄호.py|JS/9012. 괄호/괄호.js",
    );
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
    let by_own_author = |path: &String| wrote(path.split_once('/').unwrap().1, 1, path, 0..1);
    let english: Vec<AuthoredFile> = english.iter().flat_map(by_own_author).collect();
    assert_eq!(super::detect(&english).patterns, ["{problem}/{member}.*"]);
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

#[test]
fn a_member_whose_folder_lies_deeper_than_the_others_is_found() {
    let mut sources = group("week1/WHO/boj/N.java", "alice bob carol");
    sources.extend(wrote("dave", 100, "src/Week1/dave/boj/N.java", 1000..1006));
    assert_eq!(roster(&sources), "alice bob carol dave");
}

#[test]
fn a_members_model_answers_make_no_new_member() {
    let mut sources = group("week1/WHO/boj/N.java", "alice bob carol");
    sources.extend(wrote(
        "alice",
        100,
        "src/Week1/teacher/boj/N.java",
        1000..1006,
    ));
    assert_eq!(roster(&sources), "alice bob carol");
}
