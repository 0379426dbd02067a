//! The blocks of the report on one week: its title, the table of members against problems, and the notes below it.

use crate::messages::{Message, msg};
use crate::model::week::Assignment;
use crate::report::summary;
use crate::report::week::{HandInStatus, WeekCell, WeekSheet};
use crate::report::wording::name;
use crate::site::SiteProblem;
use crate::text;

/// One part of the report on a week. No block holds an empty list.
pub enum WeekBlock<'a> {
    /// "Week 11", and "Due Wed 2026-03-11 23:59 +09:00".
    Title {
        name: Message,
        deadline: Message,
    },
    Table(WeekGrid<'a>),
    /// Explains a word of the table to the organiser.
    Legend(Message),
    /// Tells the members what the table leaves unsaid: a quota, a cell in doubt, or an untested speed.
    Caveat(Message),
    /// The run's errors and warnings. A problem that failed to load, for example, changes the fines.
    Errors(Vec<Message>),
    /// What to look into before anyone is fined.
    Doubts {
        heading: Message,
        doubts: Vec<Message>,
    },
}

/// A row for each member, with a column for each problem and then the columns of fines.
pub struct WeekGrid<'a> {
    pub problems: Vec<ProblemColumn<'a>>,
    /// The headings over [`MemberRow::fines`].
    pub fine_headings: Vec<Message>,
    pub rows: Vec<MemberRow<'a>>,
}

/// The heading over the cells of one problem, or of one place in a quota.
pub struct ProblemColumn<'a> {
    /// The problem's title, or its `number` if it has none.
    pub title: Message,
    /// "Baekjoon 2638", or the id of a problem that is on no site.
    pub number: Message,
    /// The problem's web page.
    pub url: Option<String>,
    /// The problem's id in the report's results, if a file in this column has a verdict.
    pub judged_as: Option<&'a str>,
}

/// What one member handed in and owes.
pub struct MemberRow<'a> {
    pub member: &'a str,
    /// The member's name, marked if the member is excused or a guest.
    pub label: Message,
    /// Whether the member owes nothing this week, whatever the cells say.
    pub is_excused: bool,
    /// One for each problem, or for each place in a quota.
    pub cells: &'a [WeekCell<'a>],
    /// "치즈 missing / A+B rejected (WA)": the problems that cost a fine, if any do.
    pub owed: Option<Message>,
    /// This week's fine and then the total so far, or nothing if the group has no fines.
    pub fines: Vec<Message>,
}

/// The blocks of a week.
pub fn blocks<'a>(week: &'a WeekSheet) -> Vec<WeekBlock<'a>> {
    let name = title(week);
    let deadline = deadline(week);
    let mut blocks = vec![WeekBlock::Title { name, deadline }];
    if let Some(mut rule) = quota_rule(week) {
        if !week.problems.is_empty() {
            let columns = ProblemColumn::of_set(week).into_iter();
            let problems = Message::join(columns.map(|column| column.title), ", ");
            rule = msg!(quota_with_problems, rule, problems);
        }
        blocks.push(WeekBlock::Caveat(rule));
    }
    blocks.push(WeekBlock::Table(WeekGrid::of(week)));
    blocks.extend(week.doubted.iter().cloned().map(WeekBlock::Caveat));
    let is_submitted = |cell: &WeekCell| cell.status == HandInStatus::Submitted;
    if week.cells.iter().any(is_submitted) {
        blocks.push(WeekBlock::Legend(msg!(week_submitted_means)));
    }
    let results = week.cells.iter().filter_map(|cell| cell.result);
    blocks.extend(summary::untested_speed(results).map(WeekBlock::Caveat));
    let mut errors = summary::errors(week.report);
    errors.extend_from_slice(week.warnings);
    if !errors.is_empty() {
        blocks.push(WeekBlock::Errors(errors));
    }
    let doubts = week.doubts();
    if !doubts.is_empty() {
        let heading = msg!(week_doubts_heading);
        blocks.push(WeekBlock::Doubts { heading, doubts });
    }
    blocks
}

/// "Week 11" for a week that is named by a number, and otherwise the week's name.
pub fn title(week: &WeekSheet) -> Message {
    let week = name(week.name);
    if week.bytes().all(|byte| byte.is_ascii_digit()) {
        msg!(week_number, week)
    } else {
        week.into()
    }
}

/// "Due Wed 2026-03-11 23:59 +09:00", or "Closed" once that has passed.
pub fn deadline(week: &WeekSheet) -> Message {
    let due = week.due.spoken();
    if week.closed {
        msg!(week_closed, due)
    } else {
        msg!(week_due, due)
    }
}

/// What the week asks for if it has a quota, which is a number of problems of each member's own choice.
pub fn quota_rule(week: &WeekSheet) -> Option<Message> {
    let quota = week.quota?;
    Some(msg!(
        quota_rule,
        count = quota.count,
        after = quota.after.spoken()
    ))
}

impl<'a> WeekGrid<'a> {
    /// Puts a week's cells and fines into rows and words.
    pub fn of(week: &'a WeekSheet) -> Self {
        let problems = match week.quota {
            Some(quota) => (1..=quota.count).map(ProblemColumn::of_place).collect(),
            None => ProblemColumn::of_set(week),
        };
        let mut rows = Vec::new();
        for (index, member) in week.members.iter().enumerate() {
            let cells = &week.cells[index * problems.len()..][..problems.len()];
            rows.push(MemberRow::of(member, cells, &problems, week));
        }
        let fine_headings = if !week.has_fines {
            Vec::new()
        } else if week.closed {
            vec![msg!(column_fine), msg!(column_fines_so_far)]
        } else {
            vec![msg!(column_fine_pending), msg!(column_fines_so_far)]
        };
        Self {
            problems,
            fine_headings,
            rows,
        }
    }
}

impl<'a> ProblemColumn<'a> {
    fn of_place(place: u8) -> Self {
        let title = msg!(quota_place, place);
        Self {
            number: title.clone(),
            title,
            url: None,
            judged_as: None,
        }
    }

    /// The headings for the problems that the week sets.
    pub fn of_set(week: &'a WeekSheet) -> Vec<Self> {
        let problems = week.problems.iter();
        problems.map(|problem| Self::of(problem, week)).collect()
    }

    fn of(problem: &Assignment, week: &'a WeekSheet) -> Self {
        let number = match SiteProblem::parse(&problem.id) {
            Some(on_site) if on_site.number().is_some() => {
                let site = on_site.site.name();
                msg!(site_number, site, number = on_site.key)
            }
            _ => name(&problem.id).into(),
        };
        let title = match &problem.title {
            Some(title) => name(title).into(),
            None => number.clone(),
        };
        // A problem's `url` may be anything, even `javascript:`, so only a web address becomes a link.
        let is_web = |url: &&str| url.starts_with("https://") || url.starts_with("http://");
        let url = problem.url.as_deref().filter(is_web).map(name);
        let result = week.cells_of(problem).find_map(|cell| cell.result);
        Self {
            title,
            number,
            url,
            judged_as: result.map(|result| result.problem.as_str()),
        }
    }
}

impl<'a> MemberRow<'a> {
    fn of(
        member: &'a String,
        cells: &'a [WeekCell],
        problems: &[ProblemColumn],
        week: &WeekSheet,
    ) -> Self {
        let mut label = Message::from(name(member));
        let is_guest = week.guests.contains(member);
        let is_excused = is_guest || week.excused.contains(member);
        if is_guest {
            label = msg!(member_guest, member = label);
        } else if is_excused {
            label = msg!(member_excused, member = label);
        }
        let mut owed = Vec::new();
        for (problem, cell) in problems.iter().zip(cells) {
            if cell.owed && !is_excused {
                owed.push(Message::join([&problem.title, &cell.words()], " "));
            }
        }
        if week.quota.is_some() && !owed.is_empty() {
            owed = vec![msg!(problems_owed, count = owed.len())];
        }
        let mut fines = Vec::new();
        if week.has_fines {
            fines.push(money(week.fines[member.as_str()]));
            fines.push(money(week.fines_so_far[member.as_str()]));
        }
        Self {
            member,
            label,
            is_excused,
            cells,
            owed: (!owed.is_empty()).then(|| Message::join(owed, " / ")),
            fines,
        }
    }
}

fn money(amount: u64) -> Message {
    msg!(money, amount = text::grouped(amount as usize))
}
