//! Decides how each member did on each of a week's problems, and whether that costs a fine.
//!
//! A cell's status is that of the member's best file today. Its fine rests only on the versions
//! that were committed in time.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Serialize;

use crate::messages::{Message, msg};
use crate::model::merit::{FineRejected, Merit};
use crate::model::results::FileResult;
use crate::model::strength::Strength;
use crate::model::verdict::Verdict;
use crate::model::week::{CellDoubt, DoubtKind, HandedIn, Week};
use crate::report::badge::Tone;
use crate::report::wording::name;
use crate::site::SiteProblem;
use crate::study::standings::rank;

/// A report's results, by the paths of their files.
pub type ResultsByPath<'a> = HashMap<&'a str, &'a FileResult>;

/// How one member did on one problem. The names of the serialised fields are the JSON format.
#[derive(Default, Serialize)]
pub struct WeekCell<'a> {
    pub member: &'a str,
    /// Empty for a place in a quota that no problem fills.
    pub problem: &'a str,
    pub status: HandInStatus,
    /// Whether the work came, or first passed the examples, only after the deadline.
    pub late: bool,
    /// The member's best file, if any holds code.
    pub path: Option<&'a str>,
    verdict: Option<Verdict>,
    strength: Option<Strength>,
    /// Whether the cell costs a fine, unless its member owes nothing this week.
    pub owed: bool,
    pub waived: bool,
    /// Why a cell that would be fined is not.
    pub doubt: Option<DoubtKind>,
    /// The file or the folder that raises the doubt.
    pub doubt_path: Option<&'a str>,
    /// The result of the best file, if it was judged.
    #[serde(skip)]
    pub result: Option<&'a FileResult>,
    /// What the organiser may want to check about the member's files.
    #[serde(skip)]
    pub remark: Option<Message>,
    /// How well the best version that was committed in time did, or `None` if none was.
    #[serde(skip)]
    in_time: Option<Merit>,
    #[serde(skip)]
    is_of_quota: bool,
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

/// All that a week records of one member and one problem.
#[derive(Default)]
struct CellRecord<'a> {
    files: Vec<&'a HandedIn>,
    /// How well the best version did that came in time and has been changed or deleted since.
    earlier: Option<Merit>,
    doubt: Option<&'a CellDoubt>,
    is_waived: bool,
}

/// The first member's cells, then the next member's. Each member has a cell for each problem in
/// order or, under a quota, one for each place in it.
pub fn cells<'a>(
    week: &'a Week,
    results: &ResultsByPath<'a>,
    rule: FineRejected,
) -> Vec<WeekCell<'a>> {
    let mut records = records(week);
    let mut cells = Vec::new();
    for member in &week.members {
        let mut records = records.remove(member.as_str()).unwrap_or_default();
        let cell_of = |problem, record| WeekCell::of(member, problem, &record, results, rule);
        let mut row = Vec::new();
        if let Some(quota) = &week.quota {
            for (problem, record) in records {
                row.push(cell_of(problem, record));
            }
            // A file that is late or empty has no place here, since it may count in a later week.
            row.retain(|cell| !cell.owed || cell.in_time.is_some());
            row.sort_by_key(|cell| (cell.owed, cell.doubt));
            row.resize_with(quota.count.into(), || cell_of("", CellRecord::default()));
            row.iter_mut().for_each(|cell| cell.is_of_quota = true);
        } else {
            for problem in &week.problems {
                let record = records.swap_remove(problem.id.as_str()).unwrap_or_default();
                row.push(cell_of(&problem.id, record));
            }
        }
        let is_of_whole_row =
            |doubt: &&CellDoubt| doubt.problem.is_none() && doubt.member == *member;
        if let Some(doubt) = week.doubts.iter().find(is_of_whole_row) {
            row.iter_mut()
                .for_each(|cell| cell.put_in_doubt(doubt, rule));
        }
        cells.extend(row);
    }
    cells
}

/// By member and then by problem.
fn records(week: &Week) -> HashMap<&str, IndexMap<&str, CellRecord<'_>>> {
    let mut records: HashMap<&str, IndexMap<&str, CellRecord>> = HashMap::new();
    for file in &week.files {
        let row = records.entry(&file.member).or_default();
        row.entry(&file.problem).or_default().files.push(file);
    }
    for version in &week.earlier {
        let row = records.entry(&version.member).or_default();
        let record = row.entry(&version.problem).or_default();
        record.earlier = record.earlier.max(Some(version.merit));
    }
    for doubt in &week.doubts {
        if let Some(problem) = &doubt.problem {
            let row = records.entry(&doubt.member).or_default();
            row.entry(problem).or_default().doubt.get_or_insert(doubt);
        }
    }
    for (member, problems) in &week.waived {
        for problem in problems {
            let row = records.entry(member).or_default();
            row.entry(problem).or_default().is_waived = true;
        }
    }
    records
}

impl HandInStatus {
    fn of(result: Option<&FileResult>) -> Self {
        match result.map(|result| result.verdict) {
            _ if result.is_some_and(FileResult::is_solved) => Self::Accepted,
            None | Some(Verdict::Accepted | Verdict::JudgeError) => Self::Submitted,
            Some(_) => Self::Rejected,
        }
    }
}

impl<'a> WeekCell<'a> {
    fn of(
        member: &'a str,
        problem: &'a str,
        record: &CellRecord<'a>,
        results: &ResultsByPath<'a>,
        rule: FineRejected,
    ) -> Self {
        let result_of = |file: &HandedIn| results.get(file.path.as_str()).copied();
        let passes = |file: &HandedIn| {
            result_of(file).is_some_and(|result| result.verdict == Verdict::Accepted)
        };
        let mut files = record.files.clone();
        files.retain(|file| !file.is_empty || passes(file));
        let timely = files.iter().filter(|file| !file.late);
        let in_time = timely
            .map(|file| Merit::of(result_of(file)))
            .max()
            .max(record.earlier);
        let is_spared = in_time.is_some_and(|merit| rule.spares(merit));
        let mut cell = Self {
            member,
            problem,
            in_time,
            owed: !is_spared && !record.is_waived,
            waived: record.is_waived,
            ..Self::default()
        };
        // Of equally good files the first by path counts, as it does in the standings.
        let best = files
            .iter()
            .max_by_key(|file| (rank(result_of(file)), std::cmp::Reverse(&file.path)));
        if let Some(best) = best {
            let result = result_of(best);
            cell.status = HandInStatus::of(result);
            cell.path = Some(&best.path);
            cell.verdict = result.map(|result| result.verdict);
            cell.strength = result.and_then(|result| result.strength);
            cell.result = result;
            // A version in time must have passed the examples, unless today's file fails them too.
            let least_in_time = Merit::of(result).min(Merit::FailsOwnProblem);
            cell.late = !is_spared && in_time.is_none_or(|merit| merit < least_in_time);
            let is_rejected =
                |file: &&&HandedIn| HandInStatus::of(result_of(file)) == HandInStatus::Rejected;
            if cell.status == HandInStatus::Submitted
                && !passes(best)
                && let Some(other) = files.iter().find(is_rejected)
            {
                cell.remark = Some(msg!(
                    week_covers_rejected,
                    path = name(&best.path),
                    other = name(&other.path)
                ));
            }
        } else if let Some(placeholder) = record.files.first()
            && cell.owed
        {
            cell.remark = Some(msg!(week_placeholder, path = name(&placeholder.path)));
        }
        if let Some(doubt) = record.doubt {
            cell.put_in_doubt(doubt, rule);
        }
        cell
    }

    /// Lifts the fine, unless the doubt is about the date of today's file, which would be fined at any date.
    /// Such a doubt clears `late` in either case.
    fn put_in_doubt(&mut self, doubt: &'a CellDoubt, rule: FineRejected) {
        if !self.owed {
            return;
        }
        let is_about_date = matches!(doubt.kind, DoubtKind::Squashed | DoubtKind::Submodule);
        self.late &= !is_about_date;
        if is_about_date && !doubt.is_judged && !rule.spares(Merit::of(self.result)) {
            return;
        }
        self.owed = false;
        self.doubt = Some(doubt.kind);
        self.doubt_path = Some(&doubt.path);
    }

    /// "accepted", or "rejected (WA), late". Where the fine does not follow from the status, the
    /// words say why. A quota's cell starts with its problem.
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
        let is_good_today = self.status <= HandInStatus::Submitted;
        let words = match self.status {
            _ if self.waived => msg!(status_waived, status),
            _ if self.doubt.is_some() => msg!(status_doubted, status),
            _ if self.late => msg!(status_late, status),
            _ if is_good_today && self.owed => msg!(status_mended_late, status),
            HandInStatus::Missing if !self.owed => msg!(status_deleted),
            HandInStatus::Rejected if !self.owed => msg!(status_not_fined, status),
            _ => status,
        };
        if !self.is_of_quota || self.problem.is_empty() {
            return words;
        }
        let short = SiteProblem::parse(self.problem).map(|problem| problem.key);
        let last_part = self.problem.rsplit('/').next().unwrap_or_default();
        Message::join(
            [name(short.as_deref().unwrap_or(last_part)).into(), words],
            " ",
        )
    }
}

/// The symbols and the colour that stand for how one member did on one of a week's problems.
pub struct WeekBadge {
    pub mark: char,
    /// For Markdown, which has no colours.
    pub emoji: char,
    pub tone: Tone,
}

impl WeekBadge {
    /// The badge follows the fine first, and then the status.
    pub fn of(cell: &WeekCell) -> Self {
        let (mark, emoji, tone) = match cell.status {
            _ if cell.doubt.is_some() => ('?', '❔', Tone::Notable),
            HandInStatus::Missing | HandInStatus::Rejected if !cell.owed => {
                ('-', '➖', Tone::Neutral)
            }
            HandInStatus::Missing => ('·', '⬜', Tone::Bad),
            HandInStatus::Rejected => ('✗', '❌', Tone::Bad),
            _ if cell.owed => ('!', '⏰', Tone::Notable),
            HandInStatus::Submitted => ('○', '📝', Tone::Neutral),
            HandInStatus::Accepted => ('✓', '✅', Tone::Good),
        };
        Self { mark, emoji, tone }
    }
}
