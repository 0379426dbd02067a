//! The problems that the weeks set, and which of them a file is handed in for.
//!
//! A week may set a problem that the workspace lacks. Nothing can judge a file for such a problem,
//! but the file must still count as handed in. So the set problems get an index of their own, from
//! whatever names are known, and files are matched against it by the same rules as in grading.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::Workspace;
use super::absent::id_on_a_site;
use super::candidates::{Severity, candidates};
use super::index::Index;
use super::names::Names;
use super::ranking::best_of;
use super::words::{folded, is_remark, words};
use crate::model::results::Ungraded;
use crate::model::week::Assignment;
use crate::problem::Problem;
use crate::site::SiteProblem;
use crate::text;

/// Every problem that some week sets.
pub struct AssignedProblems<'a> {
    workspace: &'a Workspace,
    /// By the id that [`Workspace::id_of`] gives.
    problems: IndexMap<String, AssignedProblem<'a>>,
    /// The set problems, at the positions that they have in `problems`. The workspace's other
    /// problems follow, so that their files are not taken for a set problem's.
    index: Index,
    /// The set problems' titles, each with its words run together.
    folded_titles: Vec<String>,
}

struct AssignedProblem<'a> {
    assignment: Assignment,
    /// The workspace's problem, if it has one. Its id may differ from the assignment's.
    in_workspace: Option<&'a Names>,
}

impl Workspace {
    /// The id under which a week sets the problem that is `written` as a number, a URL, a site with
    /// a number, or any name that it has in the workspace.
    pub fn id_of(&self, written: &str) -> Option<String> {
        let own_id = || Some(self.names_of(written)?.id.clone());
        // A bare number's site is only a guess, so the workspace's problem of that number comes first.
        if written.parse::<u32>().is_ok() {
            own_id().or_else(|| id_on_a_site(written))
        } else {
            id_on_a_site(written).or_else(own_id)
        }
    }

    fn names_of(&self, name: &str) -> Option<&Names> {
        self.problem_names().get(self.store.find(name)?)
    }
}

impl<'a> AssignedProblems<'a> {
    /// Gathers the set problems. The `ungraded` files may give a title to one that has none.
    pub fn of(workspace: &'a Workspace, ungraded: &[Ungraded]) -> Self {
        let mut problems = IndexMap::new();
        for week in &workspace.settings.weeks {
            for written in &week.problems {
                let id = workspace.id_of(written).unwrap_or(written.clone());
                let look_up = || AssignedProblem::look_up(workspace, written, &id, ungraded);
                problems.entry(id.clone()).or_insert_with(look_up);
            }
        }
        let mut names = Vec::new();
        let mut set_ids = BTreeSet::new();
        let mut folded_titles = Vec::new();
        for problem in problems.values() {
            names.push(problem.names());
            set_ids.extend(problem.in_workspace.map(|names| &names.id));
            folded_titles.extend(problem.assignment.title.as_deref().map(folded));
        }
        folded_titles.retain(|title| !title.is_empty());
        for other in workspace.problem_names() {
            if !set_ids.contains(&other.id) {
                names.push(other.clone());
            }
        }
        let index = Index::of(&names);
        Self {
            workspace,
            problems,
            index,
            folded_titles,
        }
    }

    /// The assignment for an entry of some week's `problems`. It panics on any other name.
    pub fn named(&self, written: &str) -> &Assignment {
        let id = self.workspace.id_of(written).unwrap_or(written.into());
        &self.problems[&id].assignment
    }

    /// The ids under which the workspace's `problem` is set. There are none if no week sets it.
    pub fn ids_of(&self, problem: &Problem) -> Vec<&str> {
        let mut ids = Vec::new();
        for (id, set) in &self.problems {
            if set.in_workspace.is_some_and(|own| own.id == problem.id) {
                ids.push(id.as_str());
            }
        }
        ids
    }

    /// Whether a set problem's title is anywhere in a path, even inside a longer word.
    pub fn has_title_in(&self, path: &str) -> bool {
        let path = folded(path);
        self.folded_titles.iter().any(|title| path.contains(title))
    }

    /// The ids of the set problems that an ungraded file may solve. Nobody is fined on a guess, so
    /// a file with one problem's number and another's title counts for both.
    pub fn solved_by(&self, path: &str, text: &str) -> Vec<&str> {
        let file = self.workspace.root.join(path);
        let signs = self.workspace.signs_of(&file, path, text);
        let mut positions = Vec::new();
        for candidate in best_of(candidates(&self.index, &signs), path) {
            if candidate.severity() != Some(Severity::Veto) {
                positions.push(candidate.problem);
                positions.extend(candidate.objection.and_then(|objection| objection.rival));
            }
        }
        let id_at = |position| Some(self.problems.get_index(position)?.0.as_str());
        positions.into_iter().filter_map(id_at).collect()
    }
}

impl<'a> AssignedProblem<'a> {
    /// The title comes from the settings, or else the workspace's problem, or else the members' files.
    fn look_up(workspace: &'a Workspace, written: &str, id: &str, ungraded: &[Ungraded]) -> Self {
        let url_on_site = SiteProblem::parse(id).and_then(|problem| problem.url());
        let in_workspace = workspace
            .names_of(id)
            .or_else(|| workspace.names_of(url_on_site.as_ref()?));
        let title = title_in_settings(workspace, written, id)
            .or_else(|| Some(in_workspace?.title.clone()))
            .or_else(|| agreed_title(id, ungraded));
        let url = in_workspace.and_then(|own| own.url.clone()).or(url_on_site);
        let id = id.to_owned();
        Self {
            assignment: Assignment { id, title, url },
            in_workspace,
        }
    }

    /// The names by which a file may refer to the problem.
    fn names(&self) -> Names {
        let Assignment { id, title, url } = self.assignment.clone();
        let mut title = title.unwrap_or_default();
        if let Some(own) = self.in_workspace {
            return Names {
                title,
                ..own.clone()
            };
        }
        // Files are named for a LeetCode problem's slug, whatever title the settings show.
        if let Some(problem) = SiteProblem::parse(&id)
            && problem.number().is_none()
        {
            title = problem.key;
        }
        Names {
            id,
            title,
            url,
            ..Names::default()
        }
    }
}

/// The first entry in any week's `titles` for the problem that is `written` so and has this `id`.
fn title_in_settings(workspace: &Workspace, written: &str, id: &str) -> Option<String> {
    for week in &workspace.settings.weeks {
        for (name, title) in &week.titles {
            if name == written
                || id.ends_with(&format!("-{name}"))
                || workspace.id_of(name).as_deref() == Some(id)
            {
                return Some(title.clone());
            }
        }
    }
    None
}

/// The members who wrote one title, and its longest spelling, which is the one that has the spaces.
#[derive(Default)]
struct TitleVotes<'a> {
    members: BTreeSet<&'a str>,
    spelling: String,
}

/// The title that most members put after the problem's number, if at least two members agree.
fn agreed_title(id: &str, ungraded: &[Ungraded]) -> Option<String> {
    let (site, number) = id.split_once('-')?;
    let mut by_title: BTreeMap<String, TitleVotes> = BTreeMap::new();
    for file in ungraded {
        if let Some(guess) = &file.guess
            && (guess == number || guess.split_once(':') == Some((site, number)))
            && let Some(member) = &file.member
            && let Some(title) = title_after(number, &file.path, member)
        {
            let votes = by_title.entry(folded(&title)).or_default();
            votes.members.insert(member);
            if title.len() >= votes.spelling.len() {
                votes.spelling = title;
            }
        }
    }
    let best = by_title
        .into_values()
        .max_by_key(|votes| votes.members.len())?;
    if best.members.len() < 2 {
        return None;
    }
    Some(best.spelling)
}

/// `치즈`, from a path such as `kim/BOJ_2638_치즈_kim.py`. Remarks such as `sol` are no title.
fn title_after(number: &str, path: &str, member: &str) -> Option<String> {
    let (stem, _) = path.rsplit_once('.')?;
    let (_, after) = stem.rsplit('/').find_map(|part| part.split_once(number))?;
    let after = text::composed(after).replace(member, "").replace('_', " ");
    let title = after
        .trim_start_matches('번')
        .trim_matches([' ', '.', '-', ']']);
    if words(title).iter().all(|word| is_remark(word)) {
        return None;
    }
    Some(title.to_owned())
}
