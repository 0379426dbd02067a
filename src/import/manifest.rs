//! Writes `problem.toml` as a person would.

use crate::inputs::case_toml::string;
use crate::model::results::FORMAT;
use crate::model::schema::{Param, Size};
use crate::model::signature::Signature;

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
    pub checker: Keys,
}

impl ManifestDraft {
    pub fn text(&self) -> String {
        let mut text = format!("format = {FORMAT}\ntitle = {}\n", string(&self.title));
        if !self.aliases.is_empty() {
            text += &format!("aliases = {}\n", list(&self.aliases));
        }
        for (key, value) in [("url", &self.url), ("reference", &self.reference)] {
            text.extend(value.iter().map(|value| format!("{key} = {}\n", string(value))));
        }
        if !self.unread.is_empty() {
            text += "\n# No input is invented while a line is left here. Express each as a bound or in a\n";
            text += "# `validator`, then remove it. One that does not restrict the input can just go.\n";
            text += "# If some inputs within the bounds have no answer, a `validator` must rule those out too.\n";
            let lines: String = self.unread.iter().map(|line| format!("  {},\n", string(line))).collect();
            text += &format!("unread = [\n{lines}]\n");
        }
        text += &table("limits", &self.limits);
        text.extend(self.signature.iter().map(|signature| format!("\n{}", function(signature))));
        text + &table("checker", &self.checker)
    }
}

pub fn list(items: &[String]) -> String {
    format!("[{}]", items.iter().map(|item| string(item)).collect::<Vec<_>>().join(", "))
}

fn table(name: &str, keys: &Keys) -> String {
    let lines: String = keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
    if keys.is_empty() { lines } else { format!("\n[{name}]\n{lines}") }
}

pub fn function(Signature { name, returns, schema }: &Signature) -> String {
    let params: String = schema.params.iter().map(param).collect();
    format!("[function]\nname = {}\nreturns = \"{returns}\"\nparams = [\n{params}]\n", string(name))
}

fn param(param: &Param) -> String {
    let sizes: Vec<String> = param.size.iter().map(size).collect();
    let keys = [
        Some(format!("name = {}, type = \"{}\"", string(&param.name), param.ty)),
        param.min.map(|min| format!("min = {min}")),
        param.max.map(|max| format!("max = {max}")),
        (!sizes.is_empty()).then(|| format!("size = [{}]", sizes.join(", "))),
        param.ragged.then(|| "ragged = true".into()),
        param.chars.as_ref().map(|alphabet| format!("chars = {}", string(alphabet.spelling()))),
    ];
    format!("  {{ {} }},\n", keys.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn size(size: &Size) -> String {
    match size {
        Size::Exactly(length) => length.to_string(),
        Size::Between([low, high]) => format!("[{low}, {high}]"),
        Size::Param(name) => string(name),
    }
}
