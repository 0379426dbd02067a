//! Turns TypeScript into JavaScript. Types become spaces, and what has a value is written out on its own lines.

use tree_sitter::Node;

use crate::language::javascript::script;
use crate::language::syntax::{Edits, Syntax, children, children_of, descendants};

/// Parts of a declaration or an expression that mean nothing at run time.
const TYPES: &str = "type_annotation asserts_annotation type_predicate_annotation type_parameters type_arguments \
    implements_clause accessibility_modifier override_modifier";
/// Whole statements and members of that kind.
const DECLARATIONS: &str = "interface_declaration type_alias_declaration ambient_declaration function_signature \
    method_signature abstract_method_signature index_signature";

fn is_among(kinds: &str, node: Node) -> bool {
    kinds.split_whitespace().any(|kind| kind == node.kind())
}

pub fn is_only_type(node: Node) -> bool {
    is_among(TYPES, node) || is_declaration(node)
}

fn is_declaration(node: Node) -> bool {
    let has_word = |word: &str| {
        node.children(&mut node.walk())
            .any(|child| child.kind() == word)
    };
    match node.kind() {
        "export_statement" => {
            has_word("type")
                || node
                    .child_by_field_name("declaration")
                    .is_some_and(is_declaration)
        }
        "import_statement" => has_word("type"),
        "public_field_definition" => has_word("declare") || has_word("abstract"),
        _ => is_among(DECLARATIONS, node),
    }
}

/// As the sites compile it: to a script that may both `import` and `require`.
pub fn erased(syntax: &Syntax) -> String {
    let (mut edits, mut pending) = (Edits::default(), vec![syntax.root()]);
    while let Some(node) = pending.pop() {
        if !erase(syntax, node, &mut edits) {
            pending.extend(children(node).into_iter().rev());
        }
    }
    script::plain(
        &Syntax::parse(
            &edits.apply(syntax.source),
            tree_sitter_javascript::LANGUAGE,
        ),
        &[],
    )
}

/// Says whether all that is inside the node is dealt with too.
fn erase(syntax: &Syntax, node: Node, edits: &mut Edits) -> bool {
    let line_breaks = || "\n".repeat(syntax.text(node).matches('\n').count());
    let replacement = match node.kind() {
        // The semicolon keeps its neighbours from joining.
        _ if is_declaration(node) => Some(";".into()),
        "enum_declaration" => Some(enum_object(syntax, node)),
        "import_statement" => node
            .named_child(0)
            .filter(|it| it.kind() == "import_require_clause")
            .map(|clause| format!("const {};", syntax.text(clause).replace('\n', " "))),
        _ => None,
    };
    if let Some(code) = replacement {
        edits.replace(node.byte_range(), code + &line_breaks());
        return true;
    }
    if is_among(TYPES, node) {
        edits.blank(syntax, node.byte_range());
        return true;
    }
    let marks: &[&str] = match node.kind() {
        "non_null_expression" | "variable_declarator" => &["!"],
        "public_field_definition"
        | "method_definition"
        | "required_parameter"
        | "optional_parameter" => &["?", "!", "readonly"],
        "abstract_class_declaration" => &["abstract"],
        _ => &[],
    };
    for mark in node
        .children(&mut node.walk())
        .filter(|child| marks.contains(&child.kind()))
    {
        edits.blank(syntax, mark.byte_range());
    }
    match (node.kind(), node.named_child(0)) {
        ("as_expression" | "satisfies_expression", Some(value)) => {
            edits.blank(syntax, value.end_byte()..node.end_byte())
        }
        ("method_definition", _) => assign_parameters(syntax, node, edits),
        ("arrow_function", _) => _ = close_beside_arrow(syntax, node, edits),
        _ => {}
    }
    false
}

/// No line may break before `=>`, so the parenthesis moves past the return type.
fn close_beside_arrow(syntax: &Syntax, function: Node, edits: &mut Edits) -> Option<()> {
    let (closed, typed) = (
        function.child_by_field_name("parameters")?,
        function.child_by_field_name("return_type")?,
    );
    edits.blank(syntax, closed.end_byte() - 1..closed.end_byte());
    edits.insert(typed.end_byte(), ")");
    Some(())
}

/// `constructor(private size: number)` sets a field too.
fn assign_parameters(syntax: &Syntax, method: Node, edits: &mut Edits) {
    let is_field = |param: &Node| {
        param
            .children(&mut param.walk())
            .any(|child| matches!(child.kind(), "accessibility_modifier" | "readonly"))
    };
    let names = children_of(method, "parameters")
        .into_iter()
        .filter(is_field)
        .map(|it| syntax.field(it, "pattern"));
    let code: String = names
        .map(|name| format!(";this.{name} = {name};"))
        .collect();
    let Some(body) = method
        .child_by_field_name("body")
        .filter(|_| !code.is_empty())
    else {
        return;
    };
    let is_super_call = |it: &Node| {
        it.child_by_field_name("function")
            .is_some_and(|callee| callee.kind() == "super")
    };
    edits.insert(
        descendants(body)
            .find(is_super_call)
            .map_or(body.start_byte() + 1, |call| call.end_byte()),
        code,
    );
}

fn enum_object(syntax: &Syntax, declaration: Node) -> String {
    let (name, mut next) = (syntax.field(declaration, "name"), String::from("0"));
    let member = |member: Node| {
        let key = syntax.text(member.child_by_field_name("name").unwrap_or(member));
        let given = member
            .child_by_field_name("value")
            .map(|value| syntax.text(value).replace('\n', " "));
        // A later member may use an earlier one by its bare name.
        let is_quoted = key.starts_with(['"', '\'']);
        let (key, binding) = if is_quoted {
            (key.into(), String::new())
        } else {
            (format!("'{key}'"), format!("const {key} = "))
        };
        let value = given.unwrap_or(std::mem::replace(&mut next, format!("{name}[{key}] + 1")));
        format!(
            "{binding}{name}[{key}] = {value}; if (typeof {name}[{key}] === 'number') {name}[{name}[{key}]] = {key}; "
        )
    };
    format!(
        "var {name} = {{}}; {{ {}}}",
        children_of(declaration, "body")
            .into_iter()
            .map(member)
            .collect::<String>()
    )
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
