//! Builds `problem.toml`, laid out as a person would write it.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use crate::model::limits::Limits;
use crate::model::results::FORMAT;
use crate::model::value::Value as CaseValue;
use crate::schema::alphabet::Alphabet;
use crate::schema::signature::{Signature, VOID};
use crate::schema::{Bound, Distinct, Formula, Param, ParamColumn, Schema, Size, case_toml};
use crate::site::{BAEKJOON, Rules, Site};
use crate::text::private::public_url;

/// [`limits_on_site`] lowers a longer time limit to this, in seconds. Sources state such limits to
/// mean "no limit".
const MAX_TIME: f64 = 600.0;
/// The same for memory, in MiB.
const MAX_MEMORY: u64 = 16384;

const UNREAD_ADVICE: &str = "
# No input is invented while a line is left here. Express each as a bound or in a
# `validator`, then remove it. One that does not restrict the input can just go.
# If some inputs within the bounds have no answer, a `validator` must rule those out too.
";

/// The keys and tables of a `problem.toml`. Those that are empty are left out.
#[derive(Default)]
pub struct ManifestDraft {
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    /// The name of one file, or an array of them.
    pub reference: Option<Value>,
    pub validator: Option<String>,
    /// Lines of the statement, and notes, on what may restrict the input beyond the keys.
    pub unread: Vec<String>,
    pub limits: Table,
    /// The `[function]` table.
    pub signature: Option<Signature>,
    /// The `[input]` table, which describes the text that a program reads.
    pub input: Option<Schema>,
    pub checker: Table,
    pub generate: ArrayOfTables,
    pub mistake: ArrayOfTables,
}

impl ManifestDraft {
    /// The file's text. The URL loses any password or token, and is left out unless it is a web
    /// page's.
    pub fn text(self) -> String {
        let mut file = DocumentMut::new();
        file["format"] = value(i64::from(FORMAT));
        file["title"] = value(self.title);
        let url = self.url.as_deref().and_then(public_url);
        let keys = [
            ("aliases", array(&self.aliases, Value::from)),
            ("url", url.map(Value::from)),
            ("reference", self.reference),
            ("validator", self.validator.map(Value::from)),
        ];
        file.extend(present(keys));
        if !self.unread.is_empty() {
            let key = toml_edit::Key::new("unread");
            let key = key.with_leaf_decor(toml_edit::Decor::new(UNREAD_ADVICE, " "));
            file.insert_formatted(&key, one_to_a_line(self.unread));
        }
        let function = self.signature.as_ref().map(function);
        let tables = [
            ("limits", self.limits),
            ("function", function.unwrap_or_default()),
            ("input", self.input.as_ref().map(input).unwrap_or_default()),
            ("checker", self.checker),
        ];
        file.extend(tables.into_iter().filter(|(_, table)| !table.is_empty()));
        file["generate"] = self.generate.into();
        file["mistake"] = self.mistake.into();
        file.to_string()
    }
}

/// A `[limits]` table with these seconds and MiB.
pub fn limits(time: f64, memory: u64) -> Table {
    let memory = i64::try_from(memory).unwrap_or(i64::MAX);
    Table::from_iter([("time", value(time)), ("memory", value(memory))])
}

/// The `[limits]` table for a source that states the limits of a compiled program. It holds only
/// what the problem will not get from its `site`. Where no site gives the slower languages more,
/// Baekjoon's allowances are written out.
pub fn limits_on_site(site: Option<&Site>, time: f64, memory: u64) -> Table {
    let rules = site.map_or(&Rules::OWN, |site| &site.rules);
    // A site with usual limits of its own holds all of its problems to them, so nothing is written.
    if rules.usual_limits != Limits::DEFAULT {
        return Table::new();
    }
    let stated = Limits {
        time: time.min(MAX_TIME),
        memory: memory.min(MAX_MEMORY),
        ..Limits::DEFAULT
    };
    let mut table = limits(stated.time, stated.memory);
    if rules.allowances.is_empty() {
        for allowance in BAEKJOON.rules.allowances {
            let allowed = allowance.applied_to(stated);
            for language in allowance.languages {
                table[language] = value(limits(allowed.time, allowed.memory).into_inline_table());
            }
        }
    }
    table
}

/// A tolerance, written as `1e-9` where `toml_edit` would write all the zeros.
pub fn tolerance(number: f64) -> Item {
    format!("{number:e}").parse().unwrap_or(value(number))
}

/// The `[function]` table.
pub fn function(signature: &Signature) -> Table {
    let params = &signature.schema.params;
    let mut table = Table::new();
    table["name"] = value(&signature.name);
    table["returns"] = value(signature.returns.to_string());
    if let Some(index) = signature.result {
        table["returns"] = value(VOID);
        table["result"] = value(&params[index].name);
    }
    table["params"] = one_to_a_line(params.iter().map(param));
    table
}

fn input(schema: &Schema) -> Table {
    let mut table = Table::new();
    if let Some(layout) = &schema.layout {
        table["lines"] = value(Array::from_iter(&layout.lines));
    }
    if let Some(tests) = schema.tests() {
        table["tests"] = value(InlineTable::from_iter(present([
            ("min", Some(Value::from(tests.min as i64))),
            ("max", Some(Value::from(tests.max as i64))),
            ("end", tests.end.as_ref().map(Value::from)),
        ])));
    }
    table["params"] = one_to_a_line(schema.params.iter().map(param));
    table
}

/// One entry of `params`.
pub fn param(param: &Param) -> InlineTable {
    let counts = param.counts.iter().map(|(cell, count)| (cell, size(count)));
    let counts = InlineTable::from_iter(counts);
    let distinct = match param.distinct {
        Distinct::No => None,
        Distinct::Items => Some(true.into()),
        Distinct::Cells => Some("cells".into()),
    };
    InlineTable::from_iter(present([
        ("name", Some(Value::from(&param.name))),
        ("type", Some(param.ty.to_string().into())),
        ("min", param.min.as_ref().map(bound)),
        ("max", param.max.as_ref().map(bound)),
        ("values", array(param.values.iter().flatten(), literal)),
        ("except", array(&param.except, formula)),
        ("size", array(&param.size, size)),
        ("ragged", param.ragged.then(|| true.into())),
        ("chars", param.chars.as_ref().map(alphabet)),
        ("distinct", distinct),
        ("order", param.order.map(|order| order.name().into())),
        ("graph", param.graph.map(|graph| graph.name().into())),
        ("columns", array(&param.columns, column)),
        ("counts", (!counts.is_empty()).then(|| counts.into())),
        ("border", param.border.as_ref().map(literal)),
        ("diagonal", param.diagonal.as_ref().map(literal)),
        ("symmetric", param.symmetric.then(|| true.into())),
    ]))
}

fn column(column: &ParamColumn) -> Value {
    Value::from_iter(present([
        ("name", column.name.as_ref().map(Value::from)),
        ("type", column.ty.map(|ty| ty.to_string().into())),
        ("min", column.min.as_ref().map(bound)),
        ("max", column.max.as_ref().map(bound)),
        ("values", array(column.values.iter().flatten(), literal)),
        ("except", array(&column.except, formula)),
        ("size", array(&column.size, size)),
        ("chars", column.chars.as_ref().map(alphabet)),
        ("distinct", column.distinct.then(|| true.into())),
    ]))
}

fn alphabet(alphabet: &Alphabet) -> Value {
    alphabet.spelling().into()
}

fn size(size: &Size) -> Value {
    match size {
        Size::Exactly(length) => formula(length),
        Size::Between(ends) => ends.iter().map(formula).collect(),
    }
}

fn bound(bound: &Bound) -> Value {
    match bound {
        Bound::Int(int) => (*int).into(),
        Bound::Double(double) => (*double).into(),
        Bound::Formula(inner) => formula(inner),
    }
}

fn formula(formula: &Formula) -> Value {
    match formula.constant() {
        Some(number) => number.into(),
        None => formula.to_string().into(),
    }
}

/// A value in the TOML that a file of cases uses for it.
fn literal(literal: &CaseValue) -> Value {
    let text = case_toml::inline(literal);
    text.parse().unwrap_or_else(|_| text.into())
}

/// `None` for no items, so that the key is left out.
fn array<T>(items: impl IntoIterator<Item = T>, to_toml: impl Fn(T) -> Value) -> Option<Value> {
    let array: Array = items.into_iter().map(to_toml).collect();
    (!array.is_empty()).then(|| array.into())
}

/// The keys that have a value.
fn present<'a>(
    keys: impl IntoIterator<Item = (&'a str, Option<Value>)>,
) -> impl Iterator<Item = (&'a str, Value)> {
    keys.into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
}

fn one_to_a_line(items: impl IntoIterator<Item = impl Into<Value>>) -> Item {
    let mut array = Array::new();
    for item in items {
        array.push_formatted(item.into().decorated("\n  ", ""));
    }
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    value(array)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::examples;
    use crate::site::PROGRAMMERS;

    #[test]
    fn an_input_table_is_written_as_it_was_read() {
        for table in examples::all() {
            assert_eq!(input(&examples::schema(&table)).to_string(), table);
        }
    }

    #[test]
    fn only_the_limits_that_the_site_does_not_give_are_written() {
        let written = |site| limits_on_site(site, 1.0, 128).to_string();
        assert_eq!(written(Some(&BAEKJOON)), "time = 1.0\nmemory = 128\n");
        assert_eq!(written(Some(&PROGRAMMERS)), "");
        assert!(written(None).contains("kotlin = { time = 3.0, memory = 272 }"));
    }
}
