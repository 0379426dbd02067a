//! Reads and checks the tables `[study]` and `[[week]]` of `judge.toml`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::files::document::Document;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::week::Deadline;
use crate::text;

/// The table `[study]`, which says who owes how much.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct StudyRules {
    /// The amount for each problem that is missing, late or rejected.
    pub fine: Option<u32>,
    /// Whether only the people in `[members]` owe anything.
    pub roster: bool,
    /// By member, the name of the member's first week.
    pub joined: BTreeMap<String, LooseString>,
}

/// A string that needs no quotes if it is a number or a date, as in `name = 11`.
#[derive(Clone, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct LooseString(pub String);

/// A table `[[week]]`, before it is checked and becomes a [`SetWeek`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenWeek {
    name: LooseString,
    due: LooseString,
    problems: Vec<LooseString>,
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

/// The weeks in the order of their deadlines. Their names must differ, and `joined` must use them.
pub fn checked_weeks(
    tables: Vec<WrittenWeek>,
    study: &StudyRules,
    document: &Document,
) -> Result<Vec<SetWeek>> {
    let mut weeks = Vec::new();
    let mut names = BTreeSet::new();
    for (index, table) in tables.into_iter().enumerate() {
        let name = table.name.0;
        if !names.insert(name.clone()) {
            let key = format!("week/{index}/name");
            return Err(document.error(&key, msg!(week_repeated, name), msg!(week_repeated_fix)));
        }
        let due = Deadline::parse(&table.due.0).map_err(|error| {
            document.error(&format!("week/{index}/due"), error.cause, error.next_step)
        })?;
        weeks.push(SetWeek {
            name,
            due,
            problems: table.problems.into_iter().map(|name| name.0).collect(),
            titles: table.titles,
            excused: table.excused.into_iter().map(|name| name.0).collect(),
        });
    }
    for (member, LooseString(name)) in &study.joined {
        if !names.contains(name) {
            let key = format!("study/joined/{member}");
            return Err(document.error(&key, msg!(no_such_week, name), msg!(name_a_week)));
        }
    }
    weeks.sort_by(|one, other| one.due.cmp(&other.due));
    Ok(weeks)
}
