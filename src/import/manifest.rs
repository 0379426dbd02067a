//! Writes `problem.toml` as a person would.

use crate::model::results::FORMAT;
use crate::model::value::Value;
use crate::schema::case_toml::{inline, string};
use crate::schema::signature::{Signature, VOID};
use crate::schema::{Bound, Distinct, Formula, Param, ParamColumn, Schema, Size, Tests};
use crate::text::private::public_url;

/// A table's keys, with values already spelt as TOML.
pub type Keys = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct ManifestDraft {
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    pub reference: Option<String>,
    pub unread: Vec<String>,
    pub limits: Keys,
    pub signature: Option<Signature>,
    /// The `[input]` table: a schema with a layout.
    pub input: Option<Schema>,
    pub checker: Keys,
}

impl ManifestDraft {
    pub fn text(&self) -> String {
        let mut text = format!("format = {FORMAT}\ntitle = {}\n", string(&self.title));
        if !self.aliases.is_empty() {
            text += &format!("aliases = {}\n", list(&self.aliases));
        }
        let url = self.url.as_deref().and_then(public_url);
        for (key, value) in [("url", &url), ("reference", &self.reference)] {
            text.extend(
                value
                    .iter()
                    .map(|value| format!("{key} = {}\n", string(value))),
            );
        }
        if !self.unread.is_empty() {
            text += "\n# No input is invented while a line is left here. Express each as a bound or in a\n";
            text += "# `validator`, then remove it. One that does not restrict the input can just go.\n";
            text += "# If some inputs within the bounds have no answer, a `validator` must rule those out too.\n";
            let lines: String = self
                .unread
                .iter()
                .map(|line| format!("  {},\n", string(line)))
                .collect();
            text += &format!("unread = [\n{lines}]\n");
        }
        text += &table("limits", &self.limits);
        text.extend(
            self.signature
                .iter()
                .map(|signature| format!("\n{}", function(signature))),
        );
        text.extend(
            self.input
                .iter()
                .map(|schema| format!("\n{}", input(schema))),
        );
        text + &table("checker", &self.checker)
    }
}

pub fn list(items: &[String]) -> String {
    array(items, |item| string(item))
}

pub fn table(name: &str, keys: &Keys) -> String {
    let lines: String = keys
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect();
    if keys.is_empty() {
        lines
    } else {
        format!("\n[{name}]\n{lines}")
    }
}

pub fn function(
    Signature {
        name,
        returns,
        result,
        schema,
    }: &Signature,
) -> String {
    let answer = match result {
        Some(index) => format!(
            "returns = \"{VOID}\"\nresult = {}",
            string(&schema.params[*index].name)
        ),
        None => format!("returns = \"{returns}\""),
    };
    format!(
        "[function]\nname = {}\n{answer}\n{}",
        string(name),
        params(schema)
    )
}

fn input(schema: &Schema) -> String {
    let mut text = String::from("[input]\n");
    if let Some(layout) = &schema.layout {
        text += &format!("lines = {}\n", list(&layout.lines));
        if let Some(Tests { min, max, end }) = &layout.tests {
            let keys = [
                ("min", Some(min.to_string())),
                ("max", Some(max.to_string())),
                ("end", end.as_deref().map(string)),
            ];
            text += &format!("tests = {}\n", inline_table(keys));
        }
    }
    text + &params(schema)
}

fn params(schema: &Schema) -> String {
    let lines: String = schema
        .params
        .iter()
        .map(|it| format!("  {},\n", param(it)))
        .collect();
    format!("params = [\n{lines}]\n")
}

fn param(param: &Param) -> String {
    let counts = param
        .counts
        .iter()
        .map(|(cell, count)| (cell.as_str(), Some(size(count))));
    let distinct = match param.distinct {
        Distinct::No => None,
        Distinct::Items => flag(true),
        Distinct::Cells => Some(string("cells")),
    };
    inline_table([
        ("name", Some(string(&param.name))),
        ("type", Some(string(&param.ty.to_string()))),
        ("min", param.min.as_ref().map(bound)),
        ("max", param.max.as_ref().map(bound)),
        ("values", param.values.as_deref().map(values)),
        ("except", unless_empty(&param.except, formula)),
        ("size", unless_empty(&param.size, size)),
        ("ragged", flag(param.ragged)),
        (
            "chars",
            param
                .chars
                .as_ref()
                .map(|alphabet| string(alphabet.spelling())),
        ),
        ("distinct", distinct),
        ("order", param.order.map(|order| string(order.name()))),
        ("graph", param.graph.map(|graph| string(graph.name()))),
        ("columns", unless_empty(&param.columns, column)),
        (
            "counts",
            (!param.counts.is_empty()).then(|| inline_table(counts)),
        ),
        ("border", param.border.as_ref().map(inline)),
        ("diagonal", param.diagonal.as_ref().map(inline)),
        ("symmetric", flag(param.symmetric)),
    ])
}

fn column(column: &ParamColumn) -> String {
    inline_table([
        ("name", column.name.as_deref().map(string)),
        ("type", column.ty.map(|ty| string(&ty.to_string()))),
        ("min", column.min.as_ref().map(bound)),
        ("max", column.max.as_ref().map(bound)),
        ("values", column.values.as_deref().map(values)),
        ("except", unless_empty(&column.except, formula)),
        ("size", unless_empty(&column.size, size)),
        (
            "chars",
            column
                .chars
                .as_ref()
                .map(|alphabet| string(alphabet.spelling())),
        ),
        ("distinct", flag(column.distinct)),
    ])
}

fn size(size: &Size) -> String {
    match size {
        Size::Exactly(length) => formula(length),
        Size::Between(ends) => array(ends, formula),
    }
}

fn bound(bound: &Bound) -> String {
    bound.formula().map_or_else(|| bound.to_string(), formula)
}

fn formula(formula: &Formula) -> String {
    formula
        .constant()
        .map_or_else(|| string(&formula.to_string()), |number| number.to_string())
}

fn values(values: &[Value]) -> String {
    array(values, inline)
}

fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".into())
}

fn array<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    format!(
        "[{}]",
        items.iter().map(spell).collect::<Vec<_>>().join(", ")
    )
}

fn unless_empty<T>(items: &[T], spell: impl Fn(&T) -> String) -> Option<String> {
    (!items.is_empty()).then(|| array(items, spell))
}

/// Leaves out the keys that have no value.
fn inline_table<'a>(keys: impl IntoIterator<Item = (&'a str, Option<String>)>) -> String {
    let pair = |(key, value): (&str, Option<String>)| {
        Some(format!("{} = {}", toml_edit::Key::new(key), value?))
    };
    format!(
        "{{ {} }}",
        keys.into_iter()
            .filter_map(pair)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::examples;

    #[test]
    fn an_input_table_is_written_as_it_was_read() {
        for table in examples::all() {
            assert_eq!(
                input(&examples::schema(&table)),
                format!("[input]\n{table}")
            );
        }
    }
}
