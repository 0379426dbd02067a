//! A function's arguments and answer as text, for a submission that is a stdin/stdout program.
//!
//! Numbers and flags that follow one another share a line. An array is preceded by its length, unless
//! an earlier parameter gives that length. So `f(2, 7, [[1, 2], [3, 4]])` reads:
//!
//! ```text
//! 2 7
//! 2
//! 1 2
//! 3 4
//! ```

use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Size};

/// What a program reads for `input`. An input that is text already stays as it is.
pub fn input_text(schema: Option<&Schema>, input: &Input) -> String {
    if let Input::Text(text) = input {
        return text.clone();
    }
    let params = schema.map_or(&[][..], |schema| &schema.params);
    let mut lines: Vec<String> = Vec::new();
    let mut follows_a_word = false;
    for (index, (param, value)) in params.iter().zip(input.arguments()).enumerate() {
        let is_word = param.ty.dimensions() == 0;
        match lines.last_mut() {
            Some(line) if is_word && follows_a_word => *line += &format!(" {}", words(value)),
            _ => {
                let announced = announced_levels(param, &params[..index]);
                write_lines(value, param.ty, &announced, &mut lines);
            }
        }
        follows_a_word = is_word;
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// For each level of an array, whether its length is written before it.
fn announced_levels(param: &Param, earlier: &[Param]) -> Vec<bool> {
    let is_announced = |level: usize| {
        let name = param.size.get(level).and_then(Size::name);
        let is_given = earlier.iter().any(|other| Some(&*other.name) == name);
        // The length of an innermost row is plain from its line.
        !is_given && (level == 0 || level + 1 < param.ty.dimensions())
    };
    (0..param.ty.rank).map(is_announced).collect()
}

fn write_lines(value: &Value, ty: Type, announced: &[bool], lines: &mut Vec<String>) {
    if let (Value::Array(items), Some(element)) = (value, ty.element()) {
        if announced[0] {
            lines.push(items.len().to_string());
        }
        if element.dimensions() > 0 {
            for item in items {
                write_lines(item, element, &announced[1..], lines);
            }
            return;
        }
    }
    lines.push(words(value));
}

/// What a program prints for `answer`: a line for each innermost array, and no lengths.
pub fn answer_text(answer: &Value, ty: Type) -> String {
    match (answer, ty.element()) {
        (Value::Array(rows), Some(row)) if row.rank > 0 => {
            rows.iter().map(|value| answer_text(value, row)).collect()
        }
        _ => words(answer) + "\n",
    }
}

fn words(value: &Value) -> String {
    match value {
        Value::Str(text) => text.clone(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

/// Reads a program's output as a value of type `ty`. A part that is not of that type stays text.
pub fn parse_answer(output: &str, ty: Type) -> Value {
    let output = output.trim_end();
    match ty.element() {
        None if ty.scalar == Scalar::String => Value::Str(output.into()),
        None => parse_word(output.trim_start_matches(' '), ty),
        Some(row) if row.rank > 0 => {
            Value::Array(output.lines().map(|line| parse_answer(line, row)).collect())
        }
        Some(_) if output.contains('\n') => Value::Other(output.into()),
        Some(_) => {
            let words = output.split_ascii_whitespace();
            let items = words.map(|word| parse_word(word, ty));
            ty.coerce(Value::Array(items.collect()))
        }
    }
}

fn parse_word(word: &str, ty: Type) -> Value {
    let value = match ty.scalar {
        _ if ty.linked.is_some() && word == "null" => Some(Value::Null),
        Scalar::Int | Scalar::Long => word.parse().ok().map(Value::Int),
        Scalar::Double => word.parse().ok().map(Value::Double),
        Scalar::Bool => word.to_ascii_lowercase().parse().ok().map(Value::Bool),
        Scalar::String | Scalar::Char => None,
    };
    value.unwrap_or_else(|| Value::Str(word.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::{seeded, typed_value};
    use proptest::prelude::*;

    fn schema(params: &str) -> Schema {
        Schema::of_function(serde_json::from_str(params).unwrap())
    }

    fn text(params: &str, arguments: &str) -> String {
        let schema = schema(params);
        input_text(
            Some(&schema),
            &schema.input(serde_json::from_str::<Vec<Value>>(arguments).unwrap()),
        )
    }

    #[test]
    fn a_length_is_left_out_when_an_earlier_parameter_gives_it() {
        let params = r#"[{"name":"m","type":"int"},{"name":"ok","type":"bool"},
            {"name":"rows","type":"string[]","size":["m",[1,9]]},{"name":"k","type":"int"}]"#;
        assert_eq!(
            text(params, r#"[2, true, ["a b","c d"], 7]"#),
            "2 true\na b\nc d\n7\n"
        );
    }

    #[test]
    fn other_arrays_announce_their_length() {
        let params = r#"[{"name":"a","type":"int[]"},{"name":"b","type":"int[][]"},{"name":"s","type":"string"}]"#;
        assert_eq!(
            text(params, r#"[[], [[1,2],[3,4],[5,6]], "x"]"#),
            "0\n\n3\n1 2\n3 4\n5 6\nx\n"
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_printed_answer_reads_back((ty, value) in typed_value("[a-z가-힣]{1,5}")) {
            prop_assert_eq!(parse_answer(&answer_text(&value, ty), ty), value);
        }

        #[test]
        fn an_input_ends_with_its_values_in_order((ty, value) in typed_value("[a-z]{1,5}")) {
            let schema = schema(&format!(r#"[{{"name":"a","type":"{ty}"}}]"#));
            let text = input_text(Some(&schema), &schema.input([value.clone()]));
            let mut read = text.split_whitespace();
            prop_assert!(words(&value).split(' ').all(|word| read.any(|next| next == word)));
            prop_assert_eq!(read.next(), None);
        }
    }
}
