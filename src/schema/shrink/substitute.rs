//! Puts smaller values in place of larger ones.
//!
//! Every scalar and character is treated as an integer, its *code*: a character by its code point, a flag
//! as 0 or 1, and a double by its whole part. Smaller means closer to zero.

use std::collections::BTreeSet;

use super::clamp::clamp;
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Scope};

/// How many different values of a parameter or a column are tried: enough for the letters of an alphabet.
const MAX_VALUES: usize = 26;

/// One change to the codes of a column, or of a parameter that has no columns.
struct Substitution {
    old: i64,
    new: i64,
    /// Which of the column's codes to change, or `None` for all that equal `old`.
    place: Option<usize>,
}

/// The test with one value replaced wherever it occurs in its column, or with `singly`, in one place.
pub fn substitutions<'a>(
    schema: &'a Schema,
    test: &'a Input,
    singly: bool,
) -> impl Iterator<Item = Input> + 'a {
    let mut fields = Vec::new();
    for param in &schema.params {
        // A length changes by a cut, which has a choice of what to drop.
        if param.ty.is_integer() && schema.has_size_named(&param.name) {
            continue;
        }
        for (column, field) in param.fields().into_iter().enumerate() {
            fields.push((param, column, field));
        }
    }
    fields.into_iter().flat_map(move |(param, column, field)| {
        let mut codes = Vec::new();
        map_codes(&mut test.clone(), param, column, |code| {
            codes.push(code);
            code
        });
        let changes = changes_to_try(&codes, &field, singly);
        changes.into_iter().map(move |change| {
            let mut changed = change.applied(test, param, column);
            clamp(schema, &mut changed);
            changed
        })
    })
}

fn changes_to_try(codes: &[i64], field: &Param, singly: bool) -> Vec<Substitution> {
    let used: BTreeSet<i64> = codes.iter().copied().collect();
    let mut changes = Vec::new();
    if singly {
        for (index, &old) in codes.iter().enumerate() {
            if let Some(&new) = simpler(old, &used, field).first() {
                let place = Some(index);
                changes.push(Substitution { old, new, place });
            }
        }
        return changes;
    }
    for &old in used.iter().rev().take(MAX_VALUES) {
        for new in simpler(old, &used, field) {
            let place = None;
            changes.push(Substitution { old, new, place });
        }
    }
    changes
}

impl Substitution {
    fn applied(&self, test: &Input, param: &Param, column: usize) -> Input {
        let mut test = test.clone();
        let mut index = 0;
        map_codes(&mut test, param, column, |code| {
            let is_target = code == self.old && self.place.is_none_or(|place| place == index);
            index += 1;
            if is_target { self.new } else { code }
        });
        test
    }
}

/// Calls `change` on each code of a column, in order, and stores what it returns.
fn map_codes(test: &mut Input, param: &Param, column: usize, mut change: impl FnMut(i64) -> i64) {
    let Some(value) = test.argument_mut(&param.name) else {
        return;
    };
    let scalars = value.scalars_mut().into_iter();
    for scalar in scalars.skip(column).step_by(param.columns.len().max(1)) {
        match scalar {
            Value::Str(text) => {
                let changed = |c: char| char::from_u32(change(c as i64) as u32).unwrap_or(c);
                *text = text.chars().map(changed).collect();
            }
            Value::Int(int) => *int = change(*int),
            Value::Bool(flag) => *flag = change((*flag).into()) != 0,
            Value::Double(double) => {
                // A double whose code stays also keeps its fraction.
                let code = change(*double as i64);
                if code != *double as i64 {
                    *double = code as f64;
                }
            }
            Value::Array(_) | Value::Null | Value::Other(_) => {}
        }
    }
}

/// The smaller codes to try in place of `code`, boldest first. The two least codes in use come first,
/// since an input with fewer different values is easier to read.
fn simpler(code: i64, used: &BTreeSet<i64>, field: &Param) -> Vec<i64> {
    let mut choices: Vec<i64> = used.iter().copied().take(2).collect();
    if let Some(values) = &field.values {
        choices.extend(values.iter().filter_map(Value::as_int).take(MAX_VALUES));
    } else if let Some(alphabet) = &field.chars {
        let mut letters = alphabet.chars().iter().map(|&c| c as i64);
        choices.extend(letters.find(|letter| !used.contains(letter)));
    } else {
        let least = field.least_int(&Scope::default()).unwrap_or(0).max(0);
        choices.extend([least, least.saturating_add(1)]);
        choices.extend([code / 16, code / 2, code - code / 8, code - code.signum()]);
    }
    let mut seen = BTreeSet::new();
    choices.retain(|&choice| choice.unsigned_abs() < code.unsigned_abs() && seen.insert(choice));
    choices
}
