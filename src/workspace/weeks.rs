//! Reads and checks the tables `[study]` and `[[week]]` of `judge.toml`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::files::document::Document;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::merit::FineRejected;
use crate::model::week::Deadline;
use crate::text;

/// A report has a column for each problem of a quota, so a larger one is taken for a slip.
const MAX_QUOTA: u8 = 100;

/// The table `[study]`, which says who owes how much.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct StudyRules {
    /// The amount for each problem that is missing or late, or is rejected and not spared by
    /// `fine_rejected`.
    pub fine: Option<u32>,
    /// The most that one member owes for one week.
    pub max_fine: Option<u32>,
    pub fine_rejected: FineRejected,
    /// Whether only the people in `[members]` owe anything. Otherwise so does whoever added a
    /// solution in the four weeks up to the deadline. If this is set and `[members]` is empty,
    /// whoever has ever handed in may owe.
    pub roster: bool,
    /// By member, the name of the member's first week.
    pub joined: BTreeMap<String, LooseString>,
    /// By member, the name of the member's last week.
    pub left: BTreeMap<String, LooseString>,
}

/// A string that needs no quotes if it is a whole number or a date, as in `name = 11`.
#[derive(Clone, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct LooseString(pub String);

/// A table `[[week]]`, before it is checked and becomes a [`SetWeek`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenWeek {
    name: LooseString,
    due: LooseString,
    problems: Option<Vec<LooseString>>,
    quota: Option<i64>,
    #[serde(default)]
    waived: BTreeMap<String, Vec<LooseString>>,
    #[serde(default)]
    titles: BTreeMap<String, String>,
    #[serde(default)]
    excused: Vec<LooseString>,
}

/// A week as the organiser set it.
pub struct SetWeek {
    pub name: String,
    pub due: Deadline,
    /// The problems as they are written: by id, number, URL or any other name.
    pub problems: Vec<String>,
    /// Titles for problems that the workspace may lack, each under any name of its problem.
    pub titles: BTreeMap<String, String>,
    /// The members who owe nothing for this week, in any spelling.
    pub excused: Vec<String>,
    /// By member in any spelling, the problems that the member need not hand in, as they are
    /// written.
    pub waived: BTreeMap<String, Vec<String>>,
    /// How many new problems of their own choice the members are to solve.
    pub quota: Option<u8>,
    /// Where the week stands among the file's, for errors that point at it.
    pub index: usize,
}

impl TryFrom<toml::Value> for LooseString {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value {
            toml::Value::String(word) => Ok(Self(text::composed(word.trim()))),
            toml::Value::Integer(number) => Ok(Self(number.to_string())),
            toml::Value::Datetime(date) => Ok(Self(date.to_string())),
            _ => Err("invalid type, expected a string"),
        }
    }
}

/// The weeks in the order of their deadlines. An error points at the first fault in a week, or else
/// in `[study]`.
pub fn checked_weeks(
    tables: Vec<WrittenWeek>,
    study: &StudyRules,
    document: &Document,
) -> Result<Vec<SetWeek>> {
    let mut weeks = Vec::new();
    let mut names = BTreeSet::new();
    for (index, table) in tables.into_iter().enumerate() {
        let name = table.name.0;
        let fault = |key: &str, cause, next_step| {
            document.error(&format!("week/{index}/{key}"), cause, next_step)
        };
        if !names.insert(name.clone()) {
            let cause = msg!(week_repeated, name);
            return Err(fault("name", cause, msg!(week_repeated_fix)));
        }
        let due = Deadline::parse(&table.due.0)
            .map_err(|error| fault("due", error.cause, error.next_step))?;
        let quota = table.quota.and_then(|quota| u8::try_from(quota).ok());
        if table.quota.is_some() && !quota.is_some_and(|quota| (1..=MAX_QUOTA).contains(&quota)) {
            let cause = msg!(bad_quota, most = MAX_QUOTA);
            return Err(fault("quota", cause, msg!(bad_quota_fix)));
        }
        if table.problems.is_none() && quota.is_none() {
            let cause = msg!(week_sets_nothing, name);
            return Err(fault("name", cause, msg!(week_sets_nothing_fix)));
        }
        let waived = table.waived.into_iter();
        weeks.push(SetWeek {
            name,
            due,
            problems: strings(table.problems.unwrap_or_default()),
            titles: table.titles,
            excused: strings(table.excused),
            waived: waived
                .map(|(member, problems)| (member, strings(problems)))
                .collect(),
            quota,
            index,
        });
    }
    weeks.sort_by(|one, other| one.due.cmp(&other.due));
    check_rules(study, &weeks, document)?;
    Ok(weeks)
}

fn check_rules(study: &StudyRules, weeks: &[SetWeek], document: &Document) -> Result<()> {
    let fault = |key: &str, cause, next_step| {
        Err(document.error(&format!("study/{key}"), cause, next_step))
    };
    if study.max_fine.is_some() && study.fine.is_none() {
        return fault("max_fine", msg!(max_fine_alone), msg!(max_fine_alone_fix));
    }
    let position_of = |name: &LooseString| weeks.iter().position(|week| week.name == name.0);
    for (table, entries) in [("joined", &study.joined), ("left", &study.left)] {
        for (member, week) in entries {
            if position_of(week).is_none() {
                let cause = msg!(no_such_week, name = week.0);
                return fault(&format!("{table}/{member}"), cause, msg!(name_a_week));
            }
        }
    }
    for (member, last) in &study.left {
        if study.joined.get(member).and_then(position_of) > position_of(last) {
            let cause = msg!(left_before_joining, member);
            return fault(
                &format!("left/{member}"),
                cause,
                msg!(left_before_joining_fix),
            );
        }
    }
    Ok(())
}

fn strings(written: Vec<LooseString>) -> Vec<String> {
    written.into_iter().map(|string| string.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Deserialize)]
    struct WeekTables {
        study: StudyRules,
        week: Vec<WrittenWeek>,
    }

    #[test]
    fn a_bad_rule_is_shown_at_its_line() {
        let first = "[[week]]\nname = 1\ndue = 2026-03-04T00:00:00Z\nquota = 5";
        for (study, week, line, words) in [
            ("max_fine = 3000", "quota = 5", 2, "without `fine`"),
            ("max_fine = -1", "quota = 5", 2, "-1"),
            ("fine_rejected = 'example'", "quota = 5", 2, "examples"),
            ("left = { bob = 3 }", "quota = 5", 2, "no week named `3`"),
            (
                "left = { bob = 1 }\njoined = { bob = 2 }",
                "quota = 5",
                2,
                "before",
            ),
            ("", "quota = 0", 6, "from 1 to 100"),
            ("", "quota = -300", 6, "from 1 to 100"),
            ("", "", 4, "neither"),
        ] {
            let text = format!(
                "[study]\n{study}\n[[week]]\nname = 2\ndue = 2026-03-11T00:00:00Z\n{week}\n{first}"
            );
            let path = "judge.toml".into();
            let document = Document { path, text };
            let tables = document.parse::<WeekTables>();
            let weeks =
                tables.and_then(|tables| checked_weeks(tables.week, &tables.study, &document));
            let said = weeks.err().expect(words).message().english();
            assert!(said.contains(&format!("judge.toml:{line}:")), "{said}");
            assert!(said.contains(words), "{said}");
        }
    }
}
