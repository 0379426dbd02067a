//! Writes cases as TOML that a person can read: a board has a row on each line.

use std::borrow::Cow;

use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::schema::signature::Signature;

/// An array of rows that is longer than this gets a line for each row.
const MAX_LINE_BYTES: usize = 80;

/// One `[[case]]` table. The `signature` tells which values are lists or trees.
pub fn case(
    name: &str,
    input: &Input,
    expected: Option<&Value>,
    signature: Option<&Signature>,
) -> String {
    let mut table = format!("[[case]]\nname = {}\n", string(name));
    if let Some(expected) = expected {
        table += &format!("expected = {}\n", value(&answer(expected, signature)));
    }
    match input {
        Input::Text(text) => table += &format!("input = {}\n", string(text)),
        Input::Arguments(arguments) => {
            table += "[case.input]\n";
            for (name, argument) in arguments {
                let param = signature.and_then(|signature| signature.schema.param(name));
                let argument = stored(argument, param.map(|param| param.ty));
                table += &format!("{} = {}\n", toml_edit::Key::new(name), value(&argument));
            }
        }
    }
    table
}

/// An answer in the form that a case stores, where each list or tree is a string.
pub fn answer<'a>(answer: &'a Value, signature: Option<&Signature>) -> Cow<'a, Value> {
    stored(answer, signature.map(|signature| signature.returns))
}

/// Lists and trees are stored as strings, since TOML has no `null` for a missing child.
fn stored(value: &Value, ty: Option<Type>) -> Cow<'_, Value> {
    match ty {
        Some(ty) if ty.linked.is_some() => Cow::Owned(ty.written(value)),
        _ => Cow::Borrowed(value),
    }
}

/// A value as TOML. A long array of arrays or strings takes a line for each of them.
pub fn value(value: &Value) -> String {
    let line = inline(value);
    match value {
        Value::Array(rows)
            if line.len() > MAX_LINE_BYTES && rows.iter().all(|row| row.length().is_some()) =>
        {
            let lines = rows.iter().map(|row| format!("  {},\n", inline(row)));
            format!("[\n{}]", lines.collect::<String>())
        }
        _ => line,
    }
}

/// A value as TOML, with no line break between an array's items.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Str(text) | Value::Other(text) => string(text),
        // TOML spells `NaN` in lower case.
        Value::Double(_) => value.to_string().to_lowercase(),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(inline).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Int(_) | Value::Bool(_) | Value::Null => value.to_string(),
    }
}

/// A text as a TOML string, with its quotes and escapes.
pub fn string(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::{seeded, typed_value};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_value_reads_back_from_a_file((_, written) in typed_value("(?s).{0,40}")) {
            let saved = format!("v = {}\n", value(&written));
            let read = crate::files::decode(saved.as_bytes()).unwrap();
            let read: std::collections::BTreeMap<String, Value> = toml::from_str(&read).unwrap();
            prop_assert_eq!(&read["v"], &written);
        }
    }
}
