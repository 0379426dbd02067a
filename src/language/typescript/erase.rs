//! Turns TypeScript into JavaScript without moving a line, so that an error names the author's
//! line.
//!
//! Types become spaces. An `enum`, a constructor's parameter fields and `import … = require(…)`
//! also make values, and are written out as JavaScript on the lines that they had. Namespaces and
//! decorators are not translated.

use tree_sitter::Node;

use crate::language::javascript::script;
use crate::language::syntax::{
    Edits, Syntax, child_of_kind, children, children_of, children_of_kind, descendants,
};

/// The kinds of node that are part of a declaration or an expression, and mean nothing at run time.
const TYPES: &str = "type_annotation asserts_annotation type_predicate_annotation type_parameters \
    type_arguments implements_clause accessibility_modifier override_modifier";

/// The kinds of whole statement and class member that mean nothing at run time.
const DECLARATIONS: &str = "interface_declaration type_alias_declaration ambient_declaration \
    function_signature method_signature abstract_method_signature index_signature";

fn is_among(kinds: &str, node: Node) -> bool {
    kinds.split_whitespace().any(|kind| kind == node.kind())
}

/// Whether a node is erased whole, so that nothing inside it runs.
pub fn is_only_type(node: Node) -> bool {
    is_among(TYPES, node) || declares_only_types(node)
}

fn declares_only_types(node: Node) -> bool {
    let says = |keyword| child_of_kind(node, keyword).is_some();
    match node.kind() {
        "export_statement" => {
            let exported = node.child_by_field_name("declaration");
            says("type") || exported.is_some_and(declares_only_types)
        }
        "import_statement" => says("type"),
        "public_field_definition" => says("declare") || says("abstract"),
        _ => is_among(DECLARATIONS, node),
    }
}

/// The file as JavaScript without `import` or `export`. As on the sites, the TypeScript may use
/// both `import` and `require`.
pub fn erased(syntax: &Syntax) -> String {
    let mut edits = Edits::default();
    let mut pending = vec![syntax.root()];
    while let Some(node) = pending.pop() {
        if let Some(mut code) = replacement(syntax, node) {
            code.extend(syntax.text(node).matches('\n'));
            edits.replace(node.byte_range(), code);
        } else if is_among(TYPES, node) {
            edits.blank(syntax, node.byte_range());
        } else {
            erase_own_parts(syntax, node, &mut edits);
            pending.extend(children(node).into_iter().rev());
        }
    }
    let text = edits.apply(syntax.source);
    let javascript = Syntax::parse(&text, tree_sitter_javascript::LANGUAGE);
    let nothing_left_out = [];
    script::plain(&javascript, &nothing_left_out)
}

/// One line of JavaScript to stand in the place of a whole node, if the node needs that.
fn replacement(syntax: &Syntax, node: Node) -> Option<String> {
    match node.kind() {
        // The semicolon keeps the node's neighbours from joining into one statement.
        _ if declares_only_types(node) => Some(";".into()),
        "enum_declaration" => Some(enum_object(syntax, node)),
        // This is the form `import fs = require("fs")`.
        "import_statement" => {
            let clause = syntax.text(child_of_kind(node, "import_require_clause")?);
            Some(format!("const {};", clause.replace('\n', " ")))
        }
        _ => None,
    }
}

/// Erases the keywords and marks of TypeScript that a node has between its children.
fn erase_own_parts(syntax: &Syntax, node: Node, edits: &mut Edits) {
    let marks: &[&str] = match node.kind() {
        "non_null_expression" | "variable_declarator" => &["!"],
        "public_field_definition"
        | "method_definition"
        | "required_parameter"
        | "optional_parameter" => &["?", "!", "readonly"],
        "abstract_class_declaration" => &["abstract"],
        _ => &[],
    };
    for mark in marks.iter().flat_map(|mark| children_of_kind(node, mark)) {
        edits.blank(syntax, mark.byte_range());
    }
    match node.kind() {
        "as_expression" | "satisfies_expression" => {
            if let Some(value) = node.named_child(0) {
                edits.blank(syntax, value.end_byte()..node.end_byte());
            }
        }
        "method_definition" => assign_parameter_fields(syntax, node, edits),
        // No line may break before `=>`, so the closing parenthesis moves past the return type.
        "arrow_function" => {
            if let Some(params) = node.child_by_field_name("parameters")
                && let Some(return_type) = node.child_by_field_name("return_type")
            {
                edits.blank(syntax, params.end_byte() - 1..params.end_byte());
                edits.insert(return_type.end_byte(), ")");
            }
        }
        _ => {}
    }
}

/// Writes out the `this.size = size` that `constructor(private size: number)` implies.
fn assign_parameter_fields(syntax: &Syntax, method: Node, edits: &mut Edits) {
    let mut code = String::new();
    for param in children_of(method, "parameters") {
        let has = |kind| child_of_kind(param, kind).is_some();
        if has("accessibility_modifier") || has("readonly") {
            let name = syntax.field(param, "pattern");
            code += &format!(";this.{name} = {name};");
        }
    }
    if !code.is_empty()
        && let Some(body) = method.child_by_field_name("body")
    {
        // A subclass has no `this` until it has called `super`.
        let super_call = descendants(body).find(|&call| syntax.field(call, "function") == "super");
        let start = super_call.map_or(body.start_byte() + 1, |call| call.end_byte());
        edits.insert(start, code);
    }
}

/// An `enum` as an object that maps each name to its value, and each number back to its name.
fn enum_object(syntax: &Syntax, declaration: Node) -> String {
    let name = syntax.field(declaration, "name");
    let mut code = format!("var {name} = {{}}; {{ ");
    let mut next_value = String::from("0");
    for member in children_of(declaration, "body") {
        let mut key =
            String::from(syntax.text(member.child_by_field_name("name").unwrap_or(member)));
        if !key.starts_with(['"', '\'']) {
            // A later member may use an earlier one by its bare name.
            code += &format!("const {key} = ");
            key = format!("'{key}'");
        }
        let value = match member.child_by_field_name("value") {
            Some(value) => syntax.text(value).replace('\n', " "),
            None => next_value,
        };
        let entry = format!("{name}[{key}]");
        code += &format!("{entry} = {value}; if (typeof {entry} === 'number') ");
        code += &format!("{name}[{entry}] = {key}; ");
        next_value = format!("{entry} + 1");
    }
    code + "}"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn erase(text: &str) -> String {
        let erased = erased(&Syntax::parse(
            text,
            tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        ));
        assert_eq!(erased.lines().count(), text.lines().count(), "{erased}");
        erased.split_whitespace().collect()
    }

    #[test]
    fn types_go_and_no_line_moves() {
        for (typescript, javascript) in [
            (
                "function f<T>(a: T, b?: number): a is T { return g<T>(a!) as any as T; }",
                "functionf(a,b){returng(a);}",
            ),
            (
                "export interface A {\n x: 1 }\ntype B = A[]\nlet c!: B",
                ";;letc",
            ),
            (
                "const f = (a: number): {\n x: number\n} => <any>a satisfies B;",
                "constf=(a)=>a;",
            ),
            (
                "abstract class A implements B { private readonly x?: 1; abstract f(): void; }",
                "classA{x;;;}",
            ),
            (
                "class A extends B<C> { constructor(public x = 1) { super(); } }",
                "classAextendsB{constructor(x=1){super();this.x=x;;}}",
            ),
            (
                "import fs = require('fs');\nimport * as os from 'os';\nexport {};",
                "constfs=require('fs');constos=require('os');",
            ),
            ("if (a < b && c > d ? x : y) !z;", "if(a<b&&c>d?x:y)!z;"),
        ] {
            assert_eq!(erase(typescript), javascript);
        }
    }
}
