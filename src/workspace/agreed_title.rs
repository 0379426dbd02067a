//! Finds the title of a problem that the workspace lacks, in the names of the members' files.
//!
//! People also put a language, a name or a remark after a number. A wrong title would be shown to
//! the whole group, and would match other files, so a problem rather goes without one.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::layout::Layout;
use super::words::{folded, is_number, is_remark, is_topic, words};
use crate::model::results::Ungraded;
use crate::site::SiteProblem;
use crate::text;

/// What people say of their work, and never call a problem.
const PROGRESS_WORDS: &str =
    "done complete todo wip submit 완료 미완료 미완 미완성 제출 과제 숙제 수정 최종 정답";

/// The members who have a file for one problem, and the words that they put after its number.
#[derive(Default)]
struct TitleVotes<'a> {
    members: BTreeSet<&'a str>,
    /// By title, with its words run together in lower case, the members who wrote it, and its
    /// longest spelling, which has the spaces.
    by_title: BTreeMap<String, (BTreeSet<&'a str>, String)>,
}

/// By a problem's id, the words that most of its solvers, and at least two, put after its number.
/// Words that follow another number too are a habit, and no title. A member's name is none either.
pub fn agreed_titles(files: &[Ungraded], layout: &Layout) -> HashMap<String, String> {
    let mut by_id: HashMap<String, TitleVotes> = HashMap::new();
    let mut numbers_by_title: HashMap<String, HashSet<String>> = HashMap::new();
    for file in files {
        let problem = file.guess.as_deref().and_then(SiteProblem::guess);
        let (Some(problem), Some(member)) = (problem, &file.member) else {
            continue;
        };
        let votes = by_id.entry(problem.id()).or_default();
        votes.members.insert(member);
        let spelling = layout
            .place(&file.path)
            .and_then(|placement| placement.spelling);
        let Some(title) = title_after(&problem.key, &file.path, &spelling.unwrap_or_default())
        else {
            continue;
        };
        numbers_by_title
            .entry(folded(&title))
            .or_default()
            .insert(problem.key);
        let (members, longest) = votes.by_title.entry(folded(&title)).or_default();
        members.insert(member);
        if title.len() >= longest.len() {
            *longest = title;
        }
    }
    let names: HashSet<String> = files
        .iter()
        .flat_map(|file| &file.member)
        .map(|name| folded(name))
        .collect();
    let mut titles = HashMap::new();
    for (id, votes) in by_id {
        for (folded_title, (members, title)) in votes.by_title {
            if members.len() >= 2
                && members.len() * 2 > votes.members.len()
                && numbers_by_title[&folded_title].len() == 1
                && !names.contains(&folded_title)
            {
                titles.entry(id.clone()).or_insert(title);
            }
        }
    }
    titles
}

/// `치즈`, from a path such as `kim/BOJ_2638_치즈_java_kim.py`. `None` if the path lacks the number
/// or an extension, or if only remarks, progress words, topics or the member's name follow the
/// number.
fn title_after(number: &str, path: &str, member: &str) -> Option<String> {
    let (stem, _) = path.rsplit_once('.')?;
    let (_, after) = stem.rsplit('/').find_map(|part| part.split_once(number))?;
    let after = text::composed(after);
    let after = after
        .trim_start_matches('번')
        .trim_matches([' ', '.', '-', ']', '_']);
    let is_aside =
        |word: &String| is_remark(word) || PROGRESS_WORDS.split(' ').any(|other| other == word);
    // A title may end in a digit or a letter, as `N과_M_3` does, so only longer asides are cut off.
    let is_dropped = |piece: &&str| {
        *piece == member
            || (piece.len() > 1 && !is_number(piece) && words(piece).iter().all(is_aside))
    };
    let pieces = after.split('_').skip_while(is_dropped);
    let mut pieces = Vec::from_iter(pieces);
    while pieces.last().is_some_and(is_dropped) {
        pieces.pop();
    }
    let title = pieces.join(" ");
    let is_no_title = words(&title)
        .iter()
        .all(|word| is_aside(word) || is_topic(word));
    (!is_no_title).then_some(title)
}

#[cfg(test)]
mod tests {
    use indexmap::IndexMap;

    use super::*;
    use crate::workspace::guess::guess_problem;

    #[test]
    fn only_words_that_belong_to_one_problem_are_its_title() {
        let layout = Layout::new(&["{member}/**"], &[], &IndexMap::new()).unwrap();
        for (paths, title) in [
            (
                "alice/2638_치즈_java.py bob/BOJ_2638_치즈_bob.py",
                Some("치즈"),
            ),
            ("alice/2638_N과_M_3.py bob/2638_N과M3.py", Some("N과 M 3")),
            ("alice/2638_치즈.py bob/2638.py", None),
            ("alice/2638_완료.py bob/2638_완료.py", None),
            ("alice/2638_정렬.py bob/2638_정렬.py", None),
            ("alice/2638_mine.py bob/2638_mine.py bob/7576_mine.py", None),
            ("alice/2638_carol.py bob/2638_carol.py carol/7576.py", None),
        ] {
            let mut files = Vec::new();
            for path in paths.split(' ') {
                let member = path.split('/').next();
                files.push(Ungraded {
                    cannot_be_imported: false,
                    path: path.into(),
                    reason: "".into(),
                    member: member.map(String::from),
                    guess: guess_problem(path, member),
                });
            }
            let titles = agreed_titles(&files, &layout);
            assert_eq!(
                titles.get("baekjoon-2638").map(String::as_str),
                title,
                "{paths}"
            );
        }
    }
}
