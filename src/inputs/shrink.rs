//! The inputs that are one step simpler than a given one. Each is smaller, or has a smaller value
//! in place of a larger, so reducing always ends.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::model::schema::{Param, Schema, Scope, Size};
use crate::model::value::{Input, Value};

/// How many pieces, and how many different values, one pass tries.
const MAX_PIECES: usize = 32;
const MAX_VALUES: usize = 26;

/// Dimensions that must keep one length, and the integer parameter that states it, if any.
pub struct Axis {
    /// A parameter's position, and a level inside it.
    dimensions: Vec<(usize, usize)>,
    stated_by: Option<usize>,
}

pub fn axes(schema: &Schema) -> Vec<Axis> {
    let params = &schema.params;
    let linked_to = |name: &str| {
        let sizes = params
            .iter()
            .enumerate()
            .flat_map(|(index, param)| param.size.iter().enumerate().map(move |(level, size)| (index, level, size)));
        sizes
            .filter(|(_, _, size)| size.name() == Some(name))
            .map(|(index, level, _)| (index, level))
            .collect::<Vec<_>>()
    };
    let mut axes = Vec::new();
    for (index, param) in params.iter().enumerate() {
        if param.ty.is_integer() && !linked_to(&param.name).is_empty() {
            axes.push(Axis { dimensions: linked_to(&param.name), stated_by: Some(index) });
        }
        for level in (0..param.size.len()).filter(|&level| matches!(param.size[level], Size::Between(_))) {
            let followers = if level == 0 { linked_to(&param.name) } else { Vec::new() };
            axes.push(Axis { dimensions: [vec![(index, level)], followers].concat(), stated_by: None });
        }
    }
    axes
}

impl Axis {
    pub fn length(&self, input: &Input) -> usize {
        let (param, level) = self.dimensions[0];
        input.arguments().nth(param).map_or(0, |value| longest(value, level))
    }

    /// The input without each piece of this length in turn.
    pub fn cuts<'a>(&'a self, input: &'a Input, piece: usize) -> impl Iterator<Item = Input> + 'a {
        let length = self.length(input);
        let starts = (0..length).step_by(piece).take(MAX_PIECES);
        starts.map(move |start| self.cut(input, start..length.min(start + piece)))
    }

    pub fn cut(&self, input: &Input, range: Range<usize>) -> Input {
        edited(input, |index, value| match value {
            Value::Int(size) if self.stated_by == Some(index) => *size -= range.len() as i64,
            _ => self
                .dimensions
                .iter()
                .filter(|(param, _)| *param == index)
                .for_each(|(_, level)| remove(value, *level, &range)),
        })
    }
}

fn longest(value: &Value, level: usize) -> usize {
    match value {
        Value::Array(items) if level > 0 => items.iter().map(|item| longest(item, level - 1)).max().unwrap_or(0),
        _ => value.length().unwrap_or(0),
    }
}

fn remove(value: &mut Value, level: usize, range: &Range<usize>) {
    match value {
        Value::Array(items) if level > 0 => items.iter_mut().for_each(|item| remove(item, level - 1, range)),
        Value::Array(items) => drop(items.drain(range.start.min(items.len())..range.end.min(items.len()))),
        Value::Str(text) => {
            *text = text.chars().enumerate().filter(|(index, _)| !range.contains(index)).map(|(_, c)| c).collect()
        }
        _ => {}
    }
}

fn edited(input: &Input, mut edit: impl FnMut(usize, &mut Value)) -> Input {
    let mut input = input.clone();
    if let Input::Arguments(arguments) = &mut input {
        arguments.values_mut().enumerate().for_each(|(index, value)| edit(index, value));
    }
    input
}

/// Calls `change` on every scalar and character, as a code, and keeps what it returns.
fn map_codes(value: &mut Value, change: &mut dyn FnMut(i64) -> i64) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| map_codes(item, change)),
        Value::Str(text) => {
            *text = text.chars().map(|c| char::from_u32(change(u32::from(c).into()) as u32).unwrap_or(c)).collect()
        }
        Value::Int(int) => *int = change(*int),
        Value::Bool(flag) => *flag = change((*flag).into()) != 0,
        Value::Double(double) => match change(*double as i64) {
            same if same == *double as i64 => {}
            simpler => *double = simpler as f64,
        },
        Value::Other(_) => {}
    }
}

fn codes(value: &Value) -> Vec<i64> {
    let mut codes = Vec::new();
    map_codes(&mut value.clone(), &mut |code| {
        codes.push(code);
        code
    });
    codes
}

/// What to try in place of `code`, given those in use: merge it with another, or lower it.
fn simpler(code: i64, used: &BTreeSet<i64>, param: &Param) -> Vec<i64> {
    let mut choices: Vec<i64> = used.iter().copied().take(2).collect();
    match &param.chars {
        Some(alphabet) => {
            choices.extend(alphabet.chars().iter().map(|&c| i64::from(u32::from(c))).find(|code| !used.contains(code)))
        }
        None => {
            let least = param.min.as_ref().and_then(|min| min.as_int(&Scope::default(), f64::ceil)).unwrap_or(0).max(0);
            choices.extend([
                least,
                least.saturating_add(1),
                code / 16,
                code / 2,
                code - code / 8,
                code - code.signum(),
            ]);
        }
    }
    let mut seen = BTreeSet::new();
    choices.retain(|&choice| choice.unsigned_abs() < code.unsigned_abs() && seen.insert(choice));
    choices
}

/// The input with one value replaced wherever it occurs, or with `singly`, in one place.
pub fn substitutions<'a>(schema: &'a Schema, input: &'a Input, singly: bool) -> impl Iterator<Item = Input> + 'a {
    schema.params.iter().zip(input.arguments()).enumerate().flat_map(move |(param_index, (param, value))| {
        let all = codes(value);
        let used: BTreeSet<i64> = all.iter().copied().collect();
        let targets: Vec<(i64, Option<usize>)> = match singly {
            true => all.into_iter().enumerate().map(|(place, code)| (code, Some(place))).collect(),
            false => used.iter().rev().take(MAX_VALUES).map(|&code| (code, None)).collect(),
        };
        targets.into_iter().flat_map(move |(old, place)| {
            let choices = simpler(old, &used, param).into_iter().take(if singly { 1 } else { usize::MAX });
            choices.map(move |new| {
                let mut places = 0..;
                let mut change =
                    |code| if places.next() == place || (place.is_none() && code == old) { new } else { code };
                edited(input, |index, value| {
                    if index == param_index {
                        map_codes(value, &mut change)
                    }
                })
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid() -> (Schema, Input) {
        let height = "name = 'height'\ntype = 'int'\nmin = 1\nmax = 9";
        let grid = "name = 'rows'\ntype = 'string[]'\nsize = ['height', [1, 9]]\nchars = 'A-Z'";
        let schema = Schema::of_function([height, grid].map(|param| toml::from_str(param).unwrap()).into());
        let input = rows(&schema, &["QXX", "XQK", "KKQ"]);
        (schema, input)
    }

    fn rows(schema: &Schema, rows: &[&str]) -> Input {
        schema.input([
            Value::Int(rows.len() as i64),
            Value::Array(rows.iter().map(|&row| Value::Str(row.into())).collect()),
        ])
    }

    #[test]
    fn a_cut_keeps_the_parameter_that_states_the_size_in_step() {
        let (schema, input) = grid();
        let cuts: Vec<Input> = axes(&schema)[0].cuts(&input, 2).collect();
        assert_eq!(cuts, [rows(&schema, &["KKQ"]), rows(&schema, &["QXX", "XQK"])]);
    }

    #[test]
    fn a_column_is_cut_from_every_row() {
        let (schema, input) = grid();
        assert_eq!(axes(&schema)[1].cut(&input, 1..2), rows(&schema, &["QX", "XK", "KQ"]));
    }

    #[test]
    fn a_character_is_merged_with_another_or_lowered_everywhere_or_in_one_place() {
        let (schema, input) = grid();
        let everywhere: Vec<Input> = substitutions(&schema, &input, false).collect();
        assert!(everywhere.contains(&rows(&schema, &["QKK", "KQK", "KKQ"])));
        assert!(everywhere.contains(&rows(&schema, &["QXX", "XQA", "AAQ"])));
        assert!(substitutions(&schema, &input, true).any(|simpler| simpler == rows(&schema, &["QKX", "XQK", "KKQ"])));
    }

    #[test]
    fn legal_substitutions_end_at_the_least_character() {
        let (schema, mut input) = grid();
        let step = |input: &Input| substitutions(&schema, input, false).find(|simpler| schema.check(simpler).is_ok());
        for _ in 0..20 {
            input = step(&input).unwrap_or(input);
        }
        assert_eq!(input, rows(&schema, &["AAA"; 3]));
    }
}
