//! Probes for Rust. One may borrow a value that has moved; rustc then names it, and it is dropped.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::language::probes::{self, Dialect, Function, Variable};
use crate::language::syntax::{Edits, Syntax, children, children_of, descendants};

/// Around each variable's part of a probe.
const OPEN: &str = "/*judge<*/";
const CLOSE: &str = "/*>judge*/";

const USE_AFTER_MOVE: &str = "E0382";

struct RustDialect;

pub fn insert(text: &str) -> String {
    probes::insert::<RustDialect>(&Syntax::parse(text, tree_sitter_rust::LANGUAGE))
        + "\nmod judge_trace;\n"
}

/// Blanks the parts that rustc's JSON errors point into, and says whether there were any.
pub fn drop_refused(text: &mut String, errors: &str) -> bool {
    let mut refused = BTreeSet::new();
    for error in errors
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
    {
        let spans = error["spans"].as_array().into_iter().flatten();
        for (start, part) in
            spans.filter_map(|span| part_around(text, span["byte_start"].as_u64()? as usize))
        {
            // rustc names only the first use of a moved value, and the later ones are as wrong.
            let count = if error["code"]["code"] == USE_AFTER_MOVE {
                usize::MAX
            } else {
                1
            };
            refused.extend(
                text[start..]
                    .match_indices(part)
                    .take(count)
                    .map(|(offset, _)| (start + offset, part.len())),
            );
        }
    }
    for &(start, length) in &refused {
        text.replace_range(start..start + length, &" ".repeat(length));
    }
    !refused.is_empty()
}

fn part_around(text: &str, position: usize) -> Option<(usize, &str)> {
    let start = text.get(..position)?.rfind(OPEN)?;
    let end = start + text[start..].find(CLOSE)? + CLOSE.len();
    (position < end).then(|| (start, &text[start..end]))
}

impl Dialect for RustDialect {
    const BLOCKS: &[&str] = &["block"];
    const LOOPS: &[&str] = &["for_expression", "while_expression", "loop_expression"];
    const BRANCHES: &[&str] = &[];

    fn function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Function<'t>> {
        let is_const = || {
            children(node).iter().any(|&child| {
                child.kind() == "function_modifiers" && syntax.text(child).contains("const")
            })
        };
        let body = match node.kind() {
            "function_item" | "closure_expression" => {
                node.child_by_field_name("body").filter(|_| !is_const())
            }
            "const_item" | "static_item" | "const_block" => None,
            _ => return None,
        };
        let params = children_of(node, "parameters")
            .into_iter()
            .flat_map(|param| match param.kind() {
                "self_parameter" => fields(
                    syntax,
                    "self",
                    node.parent()
                        .and_then(|list| list.parent())
                        .map_or("", |item| syntax.field(item, "type")),
                ),
                "parameter" => bound(syntax, param),
                "identifier" => vec![Variable::plain(syntax.text(param))],
                _ => Vec::new(),
            });
        let is_callback = node.parent().is_some_and(|parent| {
            parent.kind() == "arguments" && !is_thread_local_access(syntax, parent)
        });
        Some(Function {
            node,
            body,
            params: params.collect(),
            sees: Variable::is_global,
            is_callback,
        })
    }

    fn shared(syntax: &Syntax, node: Node) -> Vec<Variable> {
        let items = if node.kind() == "source_file" {
            children(node)
        } else {
            Vec::new()
        };
        let global = |name: &str, code: String| Variable {
            code: Some(code),
            ..Variable::hidden(name)
        };
        let mut globals = Vec::new();
        for item in items {
            let (text, name) = (syntax.text(item), syntax.field(item, "name"));
            if item.kind() == "static_item" {
                globals.push(global(
                    name,
                    format!("*unsafe {{ &*std::ptr::addr_of!({name}) }}"),
                ));
            } else if text.starts_with("thread_local!") {
                let names = text
                    .split("static ")
                    .skip(1)
                    .filter_map(|rest| Some(rest.split_once(':')?.0.trim()));
                globals.extend(
                    names.map(|name| global(name, format!("crate::judge_trace::Local(&{name})"))),
                );
            }
        }
        globals
    }

    fn declared(syntax: &Syntax, node: Node, _: &mut Edits) -> Vec<Variable> {
        if node.kind() == "let_declaration" {
            bound(syntax, node)
        } else {
            Vec::new()
        }
    }

    fn is_statement(node: Node) -> bool {
        let follows_attribute = node
            .prev_named_sibling()
            .is_some_and(|before| before.kind() == "attribute_item");
        !follows_attribute
            && !node.kind().ends_with("_item")
            && !matches!(node.kind(), "label" | "use_declaration")
    }

    fn probe(at: &str, variables: &[&Variable]) -> String {
        let see = |variable: &&Variable| {
            format!(
                "{OPEN}(&crate::judge_trace::Probe(&({}))).judge_see({:?});{CLOSE}",
                variable.code(),
                variable.id()
            )
        };
        format!(
            "if crate::judge_trace::at({at}) {{ use crate::judge_trace::{{Known as _, Unknown as _}}; {} }}; ",
            variables.iter().map(see).collect::<String>()
        )
    }

    fn enter(name: &str) -> String {
        format!("let _judge_call = crate::judge_trace::enter({name});")
    }

    fn leave(function: Node, _: &str, probe_with_locals: &str) -> String {
        let returns_nothing = function.kind() == "function_item"
            && function.child_by_field_name("return_type").is_none();
        if returns_nothing {
            format!(";{probe_with_locals}")
        } else {
            String::new()
        }
    }
}

fn is_thread_local_access(syntax: &Syntax, arguments: Node) -> bool {
    arguments.parent().is_some_and(|call| {
        syntax
            .field(call, "function")
            .rsplit('.')
            .next()
            .is_some_and(|method| method.starts_with("with"))
    })
}

/// What a `let` or a parameter binds, and their fields if it is plainly a struct of this file.
fn bound(syntax: &Syntax, declaration: Node) -> Vec<Variable> {
    let patterns = declaration
        .child_by_field_name("pattern")
        .into_iter()
        .flat_map(descendants);
    let names = patterns
        .filter(|node| node.kind() == "identifier")
        .map(|node| syntax.text(node));
    let spelling = [
        syntax.field(declaration, "type"),
        syntax.field(declaration, "value"),
    ]
    .join(" ");
    let ty = spelling
        .split(|c: char| !c.is_alphanumeric())
        .find(|word| word.starts_with(char::is_uppercase))
        .unwrap_or("");
    let variables = names.filter(|name| !name.starts_with(char::is_uppercase));
    let variables = variables.flat_map(|name| {
        fields(syntax, name, ty)
            .into_iter()
            .chain([Variable::plain(name)])
    });
    // The comment tells its probes from those of a later variable with the same name.
    variables
        .map(|variable| Variable {
            code: Some(format!(
                "{} /*{}*/",
                variable.code(),
                declaration.start_byte()
            )),
            ..variable
        })
        .collect()
}

fn fields(syntax: &Syntax, owner: &str, ty: &str) -> Vec<Variable> {
    let structs = children(syntax.root())
        .into_iter()
        .filter(|&item| item.kind() == "struct_item" && syntax.field(item, "name") == ty);
    let fields = structs.flat_map(|item| children_of(item, "body").into_iter().enumerate());
    let names = fields.map(|(index, field)| match syntax.field(field, "name") {
        "" => index.to_string(),
        name => name.into(),
    });
    names
        .map(|name| Variable::field(owner, &name, format!("{owner}.{name}")))
        .collect()
}
