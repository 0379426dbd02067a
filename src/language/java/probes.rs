//! Probes for Java.

use tree_sitter::Node;

use super::says;
use crate::language::probes::{self, Dialect, Function, Variable};
use crate::language::syntax::{Edits, Syntax, ancestors, children, children_of};

const RUNTIME: &str = "judge_runtime.Trace";

struct JavaDialect;

pub fn insert(text: &str) -> String {
    probes::insert::<JavaDialect>(&Syntax::parse(text, tree_sitter_java::LANGUAGE))
}

impl Dialect for JavaDialect {
    const BLOCKS: &[&str] = &["block"];
    const LOOPS: &[&str] = &[
        "for_statement",
        "enhanced_for_statement",
        "while_statement",
        "do_statement",
    ];
    const BRANCHES: &[&str] = &["if_statement"];

    fn function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Function<'t>> {
        let body = match node.kind() {
            "method_declaration" => node.child_by_field_name("body"),
            // These may not read a variable that is unassigned, or that is not final.
            "lambda_expression"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "static_initializer" => None,
            "block" if node.parent()?.kind() == "class_body" => None,
            _ => return None,
        };
        Some(Function {
            node,
            body,
            params: children_of(node, "parameters")
                .into_iter()
                .map(|param| variable(syntax, param, param))
                .collect(),
            sees: if says(syntax, node, "static") {
                |variable| variable.is_global() && !variable.needs_instance
            } else {
                Variable::is_global
            },
            is_callback: false,
        })
    }

    fn shared(syntax: &Syntax, node: Node) -> Vec<Variable> {
        if node.kind() != "class_body" {
            return Vec::new();
        }
        let fields = |body| {
            children(body)
                .into_iter()
                .filter(|member| member.kind() == "field_declaration")
        };
        // A nested class may have no instance of the outer one.
        let outer = ancestors(node)
            .filter(|outer| outer.kind() == "class_body")
            .flat_map(fields);
        let outer = outer
            .filter(|&field| !says(syntax, field, "static"))
            .flat_map(declarators);
        let own = fields(node).flat_map(|field| {
            let needs_instance = !says(syntax, field, "static");
            declarators(field)
                .into_iter()
                .map(move |declarator| Variable {
                    needs_instance,
                    ..variable(syntax, field, declarator)
                })
        });
        outer
            .map(|declarator| Variable::hidden(syntax.field(declarator, "name")))
            .chain(own)
            .collect()
    }

    fn declared(syntax: &Syntax, node: Node, edits: &mut Edits) -> Vec<Variable> {
        if node.kind() != "local_variable_declaration" {
            return Vec::new();
        }
        let declare = |declarator: Node| {
            let variable = variable(syntax, node, declarator);
            if variable.code.is_some() && declarator.child_by_field_name("value").is_none() {
                if says(syntax, node, "final") {
                    return Variable::hidden(&variable.name);
                }
                edits.insert(
                    declarator.end_byte(),
                    if variable.is_scalar {
                        " = 0"
                    } else {
                        " = null"
                    },
                );
            }
            variable
        };
        declarators(node).into_iter().map(declare).collect()
    }

    fn is_statement(_: Node) -> bool {
        true
    }

    fn probe(at: &str, variables: &[&Variable]) -> String {
        let see = |variable: &&Variable| {
            format!("{RUNTIME}.see({:?}, {});", variable.id(), variable.code())
        };
        format!(
            "if ({RUNTIME}.at({at})) {{{}}} ",
            variables.iter().map(see).collect::<String>()
        )
    }

    fn enter(name: &str) -> String {
        format!("int judgeOuter = {RUNTIME}.enter({name}); try {{")
    }

    fn leave(_: Node, probe: &str, _: &str) -> String {
        format!("}} finally {{ {probe} {RUNTIME}.leave(judgeOuter); }}")
    }
}

fn declarators(declaration: Node) -> Vec<Node> {
    children(declaration)
        .into_iter()
        .filter(|child| child.kind() == "variable_declarator")
        .collect()
}

fn variable(syntax: &Syntax, declaration: Node, declarator: Node) -> Variable {
    let name = syntax.field(declarator, "name");
    let ty = declaration
        .child_by_field_name("type")
        .map_or("", |ty| ty.kind());
    match ty {
        _ if declarator.child_by_field_name("dimensions").is_some() => Variable::plain(name),
        "integral_type" => Variable {
            is_scalar: true,
            ..Variable::plain(name)
        },
        "" | "floating_point_type" | "boolean_type" => Variable::hidden(name),
        _ => Variable::plain(name),
    }
}
