//! Probes for JavaScript. Each variable is read through a getter, which may fail harmlessly.

use tree_sitter::Node;

use super::FUNCTIONS;
use crate::language::probes::{self, Dialect, Function, Variable};
use crate::language::syntax::{Edits, Syntax, children, children_of, descendants};

struct JavaScriptDialect;

pub fn insert(text: &str) -> String {
    probes::insert::<JavaScriptDialect>(&Syntax::parse(text, tree_sitter_javascript::LANGUAGE))
}

impl Dialect for JavaScriptDialect {
    const BLOCKS: &[&str] = &["statement_block", "program"];
    const LOOPS: &[&str] = &[
        "for_statement",
        "for_in_statement",
        "while_statement",
        "do_statement",
    ];
    const BRANCHES: &[&str] = &["if_statement", "else_clause"];

    fn function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Function<'t>> {
        // A generator's calls do not nest as the trace's must.
        let is_generator = node.kind().starts_with("generator_function");
        let body = node.child_by_field_name("body");
        // An arrow's bare expression gets no probe, but may hold functions that do.
        let has_block = FUNCTIONS.contains(&node.kind()) && body?.kind() == "statement_block";
        if !is_generator && !has_block {
            return None;
        }
        let params = children_of(node, "parameters")
            .into_iter()
            .chain(node.child_by_field_name("parameter"));
        let this = (node.kind() == "method_definition").then(|| Variable::plain("this"));
        let method = node
            .parent()
            .filter(|parent| parent.kind() == "arguments")
            .and_then(|arguments| arguments.parent());
        let method = method
            .and_then(|call| call.child_by_field_name("function"))
            .map(|callee| syntax.field(callee, "property"));
        Some(Function {
            node,
            body: body.filter(|_| !is_generator),
            params: params
                .flat_map(|param| names(syntax, param.child_by_field_name("left").unwrap_or(param)))
                .chain(this)
                .collect(),
            sees: |_| true,
            is_callback: method
                .is_some_and(|method| !matches!(method, "" | "on" | "once" | "then")),
        })
    }

    /// Top-level variables, and those that are assigned without being declared.
    fn shared(syntax: &Syntax, node: Node) -> Vec<Variable> {
        if node.kind() != "program" {
            return Vec::new();
        }
        let declared: Vec<Variable> = syntax
            .all(&["variable_declarator", "formal_parameters"])
            .into_iter()
            .flat_map(|node| names(syntax, node.child_by_field_name("name").unwrap_or(node)))
            .collect();
        let assigned = syntax
            .all(&["assignment_expression"])
            .into_iter()
            .filter_map(|assignment| assignment.child_by_field_name("left"));
        let implicit = assigned
            .filter(|left| left.kind() == "identifier")
            .map(|left| Variable::plain(syntax.text(left)));
        let top_level = children(node)
            .into_iter()
            .flat_map(|statement| Self::declared(syntax, statement, &mut Edits::default()));
        implicit
            .filter(|variable| declared.iter().all(|other| other.name != variable.name))
            .chain(top_level)
            .collect()
    }

    fn declared(syntax: &Syntax, node: Node, _: &mut Edits) -> Vec<Variable> {
        let is_data = |declarator: &Node| {
            declarator
                .child_by_field_name("value")
                .is_none_or(|value| !FUNCTIONS.contains(&value.kind()))
        };
        let declarators = children(node)
            .into_iter()
            .filter(|child| child.kind() == "variable_declarator")
            .filter(is_data);
        declarators
            .filter_map(|declarator| declarator.child_by_field_name("name"))
            .flat_map(|name| names(syntax, name))
            .collect()
    }

    fn is_statement(node: Node) -> bool {
        let is_directive = node.kind() == "expression_statement"
            && node
                .named_child(0)
                .is_some_and(|inner| inner.kind() == "string");
        !is_directive
            && !matches!(
                node.kind(),
                "function_declaration"
                    | "class_declaration"
                    | "hash_bang_line"
                    | "import_statement"
                    | "empty_statement"
            )
    }

    fn probe(at: &str, variables: &[&Variable]) -> String {
        let see = |variable: &&Variable| {
            format!(
                "judgeTrace.see({:?}, () => {});",
                variable.id(),
                variable.code()
            )
        };
        format!(
            ";if (judgeTrace.at({at})) {{{}}}; ",
            variables.iter().map(see).collect::<String>()
        )
    }

    fn enter(name: &str) -> String {
        format!("judgeTrace.enter({name}); try {{")
    }

    fn leave(_: Node, probe: &str, probe_with_locals: &str) -> String {
        format!("{probe_with_locals} }} finally {{ {probe} judgeTrace.leave(); }}")
    }
}

fn names(syntax: &Syntax, pattern: Node) -> Vec<Variable> {
    let names = descendants(pattern).filter(|node| {
        matches!(
            node.kind(),
            "identifier" | "shorthand_property_identifier_pattern"
        )
    });
    names
        .map(|name| Variable::plain(syntax.text(name)))
        .collect()
}
