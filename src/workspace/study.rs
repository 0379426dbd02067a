//! `[study]` and `[[week]]` in `judge.toml`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::files::document::Document;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::week::Deadline;
use crate::text;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Study {
    pub fine: Option<u32>,
    /// Whether only those in `[members]` owe anything.
    pub roster: bool,
    /// By member, the name of their first week.
    pub joined: BTreeMap<String, Word>,
}

/// A name, which needs no quotes if it is a number.
#[derive(Clone, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Word(pub String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeekTable {
    name: Word,
    due: Word,
    problems: Vec<Word>,
    #[serde(default)]
    titles: BTreeMap<String, String>,
    #[serde(default)]
    excused: Vec<Word>,
}

pub struct SetWeek {
    pub name: String,
    pub due: Deadline,
    /// As they are written.
    pub problems: Vec<String>,
    pub titles: BTreeMap<String, String>,
    pub excused: Vec<String>,
}

impl TryFrom<toml::Value> for Word {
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

/// In the order of their deadlines.
pub fn weeks(tables: Vec<WeekTable>, study: &Study, document: &Document) -> Result<Vec<SetWeek>> {
    let mut weeks: Vec<SetWeek> = Vec::new();
    let plain = |words: Vec<Word>| words.into_iter().map(|word| word.0).collect();
    let mut names = BTreeSet::new();
    for (
        index,
        WeekTable {
            name: Word(name),
            due,
            problems,
            titles,
            excused,
        },
    ) in tables.into_iter().enumerate()
    {
        if !names.insert(name.clone()) {
            return Err(document.error(
                &format!("week/{index}/name"),
                msg!(week_repeated, name),
                msg!(week_repeated_fix),
            ));
        }
        let due = Deadline::parse(&due.0)
            .map_err(|it| document.error(&format!("week/{index}/due"), it.cause, it.next_step))?;
        weeks.push(SetWeek {
            name,
            due,
            problems: plain(problems),
            titles,
            excused: plain(excused),
        });
    }
    if let Some((member, Word(name))) = study
        .joined
        .iter()
        .find(|(_, first)| !names.contains(&first.0))
    {
        return Err(document.error(
            &format!("study/joined/{member}"),
            msg!(no_such_week, name),
            msg!(name_a_week),
        ));
    }
    weeks.sort_by(|one, other| one.due.cmp(&other.due));
    Ok(weeks)
}
