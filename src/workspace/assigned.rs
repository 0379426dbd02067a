//! The problems that weeks set, which need not be in the workspace.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::Workspace;
use super::absent::id_on_a_site;
use super::fit::Fit;
use super::index::Index;
use super::names::Names;
use super::ranking::best_candidates;
use super::words::{folded, is_remark, words};
use crate::model::results::Ungraded;
use crate::model::week::Assignment;
use crate::problem::Problem;
use crate::site::SiteProblem;
use crate::text;

/// Every problem that some week sets.
pub struct AssignedProblems<'a> {
    workspace: &'a Workspace,
    /// By id, each with the workspace's problem if it has one.
    problems: IndexMap<String, (Assignment, Option<&'a Problem>)>,
    /// The set problems in their order, and then the workspace's others, whose files must not be taken for theirs.
    index: Index,
    /// Each with its words run together.
    titles: Vec<String>,
}

impl Workspace {
    /// The id of a problem that is given by its number, its URL, `SITE-NUMBER` or any name that it has here.
    pub fn id_of(&self, written: &str) -> Option<String> {
        let own = || self.problem(written).ok().map(|problem| problem.id.clone());
        let is_bare_number = written.parse::<u32>().is_ok();
        if is_bare_number {
            own().or(id_on_a_site(written))
        } else {
            id_on_a_site(written).or_else(own)
        }
    }

    fn own_problem(&self, id: &str) -> Option<&Problem> {
        self.problem(id)
            .ok()
            .or_else(|| self.problem(&url_of(id)?).ok())
    }
}

impl<'a> AssignedProblems<'a> {
    /// The `ungraded` files may tell the title of a problem that the workspace lacks.
    pub fn of(workspace: &'a Workspace, ungraded: &[Ungraded]) -> Self {
        let mut problems = IndexMap::new();
        let titles: Vec<_> = workspace
            .settings
            .weeks
            .iter()
            .flat_map(|week| &week.titles)
            .collect();
        for week in &workspace.settings.weeks {
            for written in &week.problems {
                let id = workspace.id_of(written).unwrap_or_else(|| written.clone());
                let own = workspace.own_problem(&id);
                let is_its = |key: &String| {
                    key == written
                        || id.ends_with(&format!("-{key}"))
                        || workspace.id_of(key).as_ref() == Some(&id)
                };
                let title = titles
                    .iter()
                    .find(|(key, _)| is_its(key))
                    .map(|&(_, title)| title.clone());
                let title = title
                    .or(own.map(|own| own.title.clone()))
                    .or_else(|| agreed_title(&id, ungraded));
                let url = own.and_then(|own| own.url.clone()).or_else(|| url_of(&id));
                problems
                    .entry(id.clone())
                    .or_insert((Assignment { id, title, url }, own));
            }
        }
        let mut names = Vec::new();
        for (assignment, own) in problems.values() {
            let title = assignment.title.clone().unwrap_or_default();
            names.push(own.map_or_else(
                || names_of_absent(assignment),
                |own| Names {
                    title,
                    ..Names::of(own)
                },
            ));
        }
        let set: BTreeSet<&str> = problems
            .values()
            .filter_map(|(_, own)| Some(&*own.as_ref()?.id))
            .collect();
        names.extend(
            workspace
                .problems
                .iter()
                .filter(|problem| !set.contains(&*problem.id))
                .map(Names::of),
        );
        let index = Index::of(names);
        let titles = problems
            .values()
            .filter_map(|(assignment, _)| assignment.title.as_deref().map(folded));
        let titles = titles.filter(|title| !title.is_empty()).collect();
        Self {
            workspace,
            problems,
            index,
            titles,
        }
    }

    /// For a problem as a week has it.
    pub fn named(&self, written: &str) -> &Assignment {
        &self.problems[&self
            .workspace
            .id_of(written)
            .unwrap_or_else(|| written.into())]
            .0
    }

    /// The ids under which the workspace's `problem` is set.
    pub fn ids_of(&self, problem: &Problem) -> Vec<&str> {
        let same = self
            .problems
            .iter()
            .filter(|(_, (_, own))| own.is_some_and(|own| own.id == problem.id));
        same.map(|(id, _)| &**id).collect()
    }

    /// Whether a path holds the title of one of them.
    pub fn has_title_in(&self, path: &str) -> bool {
        let path = folded(path);
        self.titles.iter().any(|title| path.contains(title))
    }

    /// The ids of those that a file may solve, where nothing has judged it. Nobody is fined on a guess, so a file
    /// with one problem's number and another's title counts for both.
    pub fn solved_by(&self, path: &str, text: &str) -> Vec<&str> {
        let signs = self
            .workspace
            .signs_of(&self.workspace.root.join(path), path, text);
        let mut positions = Vec::new();
        for candidate in best_candidates(&self.index, &signs) {
            match candidate.fit {
                Fit::Good | Fit::Doubtful(_) => positions.push(candidate.problem),
                Fit::Torn { rival, .. } => positions.extend([candidate.problem, rival]),
                Fit::RuledOut(_) => {}
            }
        }
        positions
            .into_iter()
            .filter_map(|position| Some(&**self.problems.get_index(position)?.0))
            .collect()
    }
}

/// The address of the site's problem that has this id.
fn url_of(id: &str) -> Option<String> {
    SiteProblem::parse(id)?.url()
}

/// What a set problem that the workspace lacks goes by.
fn names_of_absent(Assignment { id, title, url }: &Assignment) -> Names {
    let slug = SiteProblem::parse(id)
        .filter(|problem| problem.number().is_none())
        .map(|problem| problem.key);
    Names {
        id: id.clone(),
        title: slug.or(title.clone()).unwrap_or_default(),
        url: url.clone(),
        ..Names::default()
    }
}

/// The words that at least two members put after the problem's number, as in `BOJ_2638_치즈.py`.
fn agreed_title(id: &str, ungraded: &[Ungraded]) -> Option<String> {
    let (site, number) = id.split_once('-')?;
    let is_of_it = |guess: &str| guess == number || guess.split_once(':') == Some((site, number));
    let mut titles: BTreeMap<String, (BTreeSet<&str>, String)> = BTreeMap::new();
    for file in ungraded
        .iter()
        .filter(|file| file.guess.as_deref().is_some_and(is_of_it))
    {
        let (Some(member), Some((stem, _))) = (&file.member, file.path.rsplit_once('.')) else {
            continue;
        };
        let Some((_, after)) = stem.rsplit('/').find_map(|part| part.split_once(number)) else {
            continue;
        };
        let title = text::composed(after)
            .replace(&**member, "")
            .replace('_', " ");
        let title = title
            .trim_start_matches('번')
            .trim_matches([' ', '.', '-', ']'])
            .to_owned();
        if words(&title).iter().any(|word| !is_remark(word)) {
            let (members, spelt) = titles.entry(folded(&title)).or_default();
            members.insert(member);
            // The one with its spaces.
            *spelt = std::cmp::max_by_key(spelt.clone(), title, String::len);
        }
    }
    titles
        .into_values()
        .filter(|(members, _)| members.len() > 1)
        .max_by_key(|(members, _)| members.len())
        .map(|(_, title)| title)
}
