//! Decides which of a member's files counts for each of a week's problems, and whether it costs a fine.

use std::collections::HashMap;

use serde::Serialize;

use crate::messages::{Message, msg};
use crate::model::results::FileResult;
use crate::model::strength::Strength;
use crate::model::verdict::Verdict;
use crate::model::week::{HandedIn, Week};
use crate::report::wording::name;

/// A report's results, by the paths of their files.
pub type ResultsByPath<'a> = HashMap<&'a str, &'a FileResult>;

/// How one member did on one problem. The names of the serialised fields are the JSON format.
#[derive(Default, Serialize)]
pub struct WeekCell<'a> {
    pub member: &'a str,
    pub problem: &'a str,
    pub status: HandInStatus,
    pub late: bool,
    /// The file that counts, if the member has any.
    pub path: Option<&'a str>,
    verdict: Option<Verdict>,
    strength: Option<Strength>,
    /// The result of the file that counts, if it was judged.
    #[serde(skip)]
    pub result: Option<&'a FileResult>,
    /// Why a file that counts as submitted may not deserve to.
    #[serde(skip)]
    pub doubt: Option<Message>,
}

/// What became of a problem that was set, from the best outcome to the worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandInStatus {
    Accepted,
    /// Nothing can judge the file, or it passes the examples and there are no other cases.
    Submitted,
    Rejected,
    #[default]
    Missing,
}

/// A cell for each member and problem: the first member's cells in the order of the problems, then the next member's.
pub fn cells<'a>(week: &'a Week, results: &ResultsByPath<'a>) -> Vec<WeekCell<'a>> {
    let mut files_by_cell: HashMap<(&str, &str), Vec<&HandedIn>> = HashMap::new();
    for file in &week.files {
        let key = (file.member.as_str(), file.problem.as_str());
        files_by_cell.entry(key).or_default().push(file);
    }
    let mut cells = Vec::new();
    for member in &week.members {
        for problem in &week.problems {
            let files = files_by_cell.remove(&(member, &problem.id));
            let best = best_of(&files.unwrap_or_default(), results);
            cells.push(best.unwrap_or(WeekCell {
                member,
                problem: &problem.id,
                ..WeekCell::default()
            }));
        }
    }
    cells
}

/// The cell of the best of one member's files for one problem.
fn best_of<'a>(files: &[&'a HandedIn], results: &ResultsByPath<'a>) -> Option<WeekCell<'a>> {
    let cell_of = |file: &'a HandedIn| WeekCell::of(file, results);
    let best = files.iter().min_by_key(|file| cell_of(file).rank())?;
    let mut cell = cell_of(best);
    // A submitted file that passes no case escapes a fine only because nothing can judge it.
    if cell.status == HandInStatus::Submitted && cell.verdict != Some(Verdict::Accepted) {
        let path = name(&best.path);
        let is_rejected = |file: &&&'a HandedIn| cell_of(file).status == HandInStatus::Rejected;
        if best.is_empty {
            cell.doubt = Some(msg!(week_empty_file, path));
        } else if let Some(rejected) = files.iter().find(is_rejected) {
            let other = name(&rejected.path);
            cell.doubt = Some(msg!(week_covers_rejected, path, other));
        }
    }
    Some(cell)
}

impl<'a> WeekCell<'a> {
    fn of(file: &'a HandedIn, results: &ResultsByPath<'a>) -> Self {
        let result = results.get(file.path.as_str()).copied();
        let verdict = result.map(|result| result.verdict);
        let status = match verdict {
            _ if result.is_some_and(FileResult::is_solved) => HandInStatus::Accepted,
            None | Some(Verdict::Accepted | Verdict::JudgeError) => HandInStatus::Submitted,
            Some(_) => HandInStatus::Rejected,
        };
        Self {
            member: &file.member,
            problem: &file.problem,
            status,
            late: file.late,
            path: Some(&file.path),
            verdict,
            strength: result.and_then(|result| result.strength),
            result,
            doubt: None,
        }
    }

    /// The file with the lowest rank counts. Above all, a file that costs no fine beats any file that does.
    fn rank(&self) -> impl Ord + use<'a> {
        let has_no_pass = self.verdict != Some(Verdict::Accepted);
        let is_owed = self.is_owed();
        (is_owed, self.status, has_no_pass, self.late, self.path)
    }

    /// Whether the cell costs a fine, unless its member is excused.
    pub fn is_owed(&self) -> bool {
        self.late || matches!(self.status, HandInStatus::Rejected | HandInStatus::Missing)
    }

    /// "accepted", or "rejected (WA), late".
    pub fn words(&self) -> Message {
        let status = match (self.status, self.verdict) {
            (HandInStatus::Accepted, _) => msg!(status_accepted),
            (HandInStatus::Submitted, Some(Verdict::Accepted)) => msg!(status_passed_examples),
            (HandInStatus::Submitted, _) => msg!(status_submitted),
            (HandInStatus::Rejected, Some(verdict)) => {
                msg!(status_rejected, verdict = verdict.code())
            }
            _ => msg!(status_missing),
        };
        if self.late {
            return msg!(status_late, status);
        }
        status
    }
}
