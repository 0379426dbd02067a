//! Finds where a variable comes into being: a declaration, a parameter, a loop's counter, or in Python any
//! assignment. Each such place is a *binding*.

use std::ops::Range;

use tree_sitter::Node;

use crate::language::kinds::Category::{
    Binder, Block, Declarator, Function, Hoisted, Loop, Parameter, Parameters, Pattern, Scope,
    Tuple,
};
use crate::language::kinds::Classify;
use crate::language::syntax::{Syntax, ancestors, children};

/// One place that binds a variable.
pub struct VariableBinding<'t> {
    pub name: &'t str,
    /// The identifier.
    pub node: Node<'t>,
    /// The declaration, assignment, loop or list of parameters that binds the variable.
    pub statement: Node<'t>,
    /// The bytes of the block, loop, function or class that the variable belongs to.
    pub scope: Range<usize>,
    /// Whether the variable belongs to the file or to a class, and so can be used above its binding.
    pub is_global: bool,
    /// The declared type without spaces, such as `longlong[]`. Empty if there is none.
    pub ty: String,
}

impl<'t> VariableBinding<'t> {
    /// The binding that an identifier makes, if it makes one. A variable that holds a function does not count.
    pub fn of(syntax: &'t Syntax, node: Node<'t>) -> Option<Self> {
        // In `int *a[5] = {};` the parts are `a`, `a[5]`, `*a[5]` and `*a[5] = {}`.
        let mut parts = vec![node];
        let mut whole = node;
        let mut statement = node.parent()?;
        while declares(statement, whole) {
            whole = statement;
            parts.push(whole);
            statement = whole.parent()?;
        }
        let is_target = whole.is(Declarator)
            || whole.is_field(&["name", "declarator", "pattern", "left", "parameter"]);
        let binds = statement.is(Parameters) || (statement.is_any(&[Binder, Loop]) && is_target);
        let mut values = parts
            .iter()
            .filter_map(|part| part.child_by_field_name("value"));
        if !binds || values.any(|value| value.is(Function)) {
            return None;
        }
        let scope = scope_of(statement);
        Some(Self {
            name: syntax.text(node),
            node,
            statement,
            scope: scope.byte_range(),
            is_global: scope.parent().is_none() || scope.kind() == "class_body",
            ty: declared_type(syntax, &parts, statement),
        })
    }

    /// Whether code at this byte can use the variable. The statement that binds it cannot, apart from
    /// the body of a loop.
    pub fn is_visible_at(&self, position: usize) -> bool {
        let statement = self.statement;
        if !self.scope.contains(&position) {
            return false;
        }
        // The `for` of a comprehension follows the expression that uses its variable.
        if statement.end_byte() <= position || statement.kind() == "for_in_clause" {
            return true;
        }
        if position < statement.start_byte() {
            return self.is_global;
        }
        let body = statement.child_by_field_name("body");
        statement.is(Loop) && body.is_some_and(|body| body.start_byte() <= position)
    }

    /// Whether the header of a loop binds the variable.
    pub fn is_counter(&self) -> bool {
        self.statement.is(Loop)
            || self
                .statement
                .parent()
                .is_some_and(|parent| parent.is(Loop))
    }

    /// Whether the two are easily mixed up: they are bound together, are both counters, or have nearly the
    /// same name, as `dx` and `dy` or `m` and `n` do.
    pub fn is_sibling_of(&self, other: &Self) -> bool {
        let has_similar_name = match (self.name.as_bytes(), other.name.as_bytes()) {
            ([own], [others]) => own.abs_diff(*others) == 1,
            ([_], _) => false,
            _ => strsim::levenshtein(self.name, other.name) == 1,
        };
        self.statement == other.statement
            || (self.is_counter() && other.is_counter())
            || has_similar_name
    }

    /// The expression that the variable is first set to. A part of a pattern has none of its own.
    pub fn value(&self) -> Option<Node<'t>> {
        for outer in ancestors(self.node) {
            if outer.is_any(&[Pattern, Tuple, Loop]) {
                return None;
            }
            let field = |name| outer.child_by_field_name(name);
            let value = field("value").or(field("right"));
            if value.is_some() || outer == self.statement {
                return value;
            }
        }
        None
    }
}

/// Whether `outer` only adds a type, brackets, a value or other names to the name that its child `inner` binds.
fn declares(outer: Node, inner: Node) -> bool {
    // `vector<int> row(n);` parses as the declaration of a function, which inside a block it never is.
    if outer.kind() == "function_declarator" {
        return inner.is_field(&["declarator"]) && ancestors(outer).any(|around| around.is(Block));
    }
    outer.is(Pattern)
        || (outer.is_any(&[Declarator, Parameter])
            && !inner.is_field(&["value", "default_value", "size", "type"]))
}

/// The node that the variables of a binding statement belong to.
fn scope_of(statement: Node) -> Node {
    let mut scope = statement;
    while let Some(parent) = scope.parent() {
        if scope.is(Function) || (scope.is_any(&[Block, Loop, Scope]) && !statement.is(Hoisted)) {
            break;
        }
        scope = parent;
    }
    scope
}

fn declared_type(syntax: &Syntax, parts: &[Node], statement: Node) -> String {
    // Annotations are optional in Python and TypeScript, and so are nothing to compare variables by.
    let written = parts
        .iter()
        .chain([&statement])
        .filter_map(|part| part.child_by_field_name("type"))
        .find(|ty| !matches!(ty.kind(), "type" | "type_annotation"));
    let mut ty: String = match written.map(|ty| syntax.text(ty)) {
        None | Some("auto" | "var") => return String::new(),
        Some(text) => text.split_whitespace().collect(),
    };
    for &part in parts {
        match part.kind() {
            "array_declarator" => ty += "[]",
            "pointer_declarator" => ty += "*",
            // Java allows brackets after the name, as in `int a[]`.
            _ => {
                let brackets = children(part)
                    .into_iter()
                    .filter(|child| child.kind() == "dimensions");
                ty.extend(brackets.map(|brackets| syntax.text(brackets)));
            }
        }
    }
    ty
}
