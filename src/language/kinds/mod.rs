//! Sorts the nodes of several grammars into shared categories, so that one walk of a syntax tree
//! serves them all. The nodes of Go and Kotlin are in no category.
//!
//! tree-sitter calls a node's type its *kind*. `grid[i]` has the kind `subscript` in Python and
//! `array_access` in Java, and in both `node.is(Category::Subscript)` holds. `tables` lists the
//! kinds.

mod tables;

use std::collections::HashMap;
use std::sync::LazyLock;

use tree_sitter::Node;

/// What a node is, whatever its grammar calls it. A node may be in several categories, or in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A sequence of statements.
    Block,
    Loop,
    /// An `if`, with its `else` parts.
    If,
    /// Any choice by a condition: `if`, `elif`, `switch`, `match`, or the filter of a
    /// comprehension.
    Branch,
    /// A `break`, a `continue`, a `return` or a `throw`.
    Jump,
    /// A function, a method, a constructor or a lambda. JavaScript's `function*` is none.
    Function,
    /// A function or a method that states its own name.
    NamedFunction,
    /// A function that goes by the name of the variable which it initialises.
    Closure,
    /// A node that has variables of its own and is no block, loop or function, such as a
    /// comprehension.
    Scope,

    /// A member of a block or a class that declares, imports or labels, and so is no plain
    /// statement.
    Declaration,
    /// A node that introduces variables and is no loop or list of parameters, such as `int a, b;`.
    Binder,
    /// A binder whose variables belong to the whole function, and not to their block.
    Hoisted,
    /// One variable of a declaration, with its brackets and its first value: `a[5] = {}`.
    Declarator,
    /// The target of an assignment that takes a value apart: `a, b`.
    Pattern,
    /// One parameter, with its type or its default.
    Parameter,
    /// Any list of parameters.
    Parameters,
    /// The list of parameters of a function, and of a lambda where the grammar gives it the same
    /// kind.
    FunctionParameters,
    /// The name that an import brings in.
    Import,

    /// A node whose field `value` is a whole expression, and that is no loop or branch:
    /// `let a = 1`.
    ValueHolder,
    /// What encloses whole expressions without being one: C++'s `(condition)`, or `{1, 2}`.
    Wrapper,
    /// An assignment with `=`. In C++ and Java, `+=` has the same kind.
    Assignment,
    /// Any operation that changes its first operand: `=`, `+=` or `++`.
    Mutation,
    /// Arithmetic, a comparison, an `and` or an `or`.
    Binary,
    Unary,
    /// `a ? b : c`.
    Ternary,
    /// `a..b`, or the slice `a:b`.
    Range,
    /// `a[i]`.
    Subscript,
    /// The `[i]` of a subscript or of a new array, where that is a node of its own.
    Brackets,
    /// `a.b`.
    Member,
    Call,
    /// The `(a, b)` of a call.
    Arguments,
    /// The `<A, B>` of a generic type.
    TypeArguments,
    /// Values in a row, each with a meaning of its own: `(y, x)` or `{y, x}`.
    Tuple,
    /// An expression or a statement in which a bare name must be a variable, as in `a + b`. Only
    /// Python, JavaScript and TypeScript list any, since no compiler checks their names.
    Computation,

    /// A decimal integer, or any number where the grammar does not tell them apart.
    Integer,
    /// A token that a programmer may have got wrong by itself: an integer, a character, or Java's
    /// `char`. Where the grammar does not tell numbers apart, it is any number.
    Literal,
    Boolean,
    /// A string or a character, with its quotes.
    Quoted,
    /// A string that may hold expressions.
    Template,
}

/// Questions about a syntax node that have the same form in every grammar.
pub trait Classify {
    /// Whether the node is in a category. In a grammar that has no table, no node is.
    fn is(&self, category: Category) -> bool;

    /// Whether the node is in at least one of the categories.
    fn is_any(&self, categories: &[Category]) -> bool;

    /// Whether the node is a name: of a variable, a function, a member, a type or a label.
    fn is_name(&self) -> bool;

    /// Whether the node fills one of these fields of its parent, such as `left` or `condition`.
    fn is_field(&self, fields: &[&str]) -> bool;

    /// Whether a keyword is among the node's own children.
    fn has_keyword(&self, keyword: &str) -> bool;
}

type CategoriesByKind = HashMap<&'static str, Vec<Category>>;

static INDEX: LazyLock<Vec<(tree_sitter::Language, CategoriesByKind)>> = LazyLock::new(|| {
    let mut index = Vec::new();
    for (grammar, table) in tables::all() {
        let mut by_kind = CategoriesByKind::new();
        for (category, kinds) in table {
            for kind in kinds.split(' ') {
                by_kind.entry(kind).or_default().push(category);
            }
        }
        index.push((grammar, by_kind));
    }
    index
});

impl Classify for Node<'_> {
    fn is(&self, category: Category) -> bool {
        self.is_any(&[category])
    }

    fn is_any(&self, categories: &[Category]) -> bool {
        let own_grammar = self.language();
        let Some((_, by_kind)) = INDEX.iter().find(|(grammar, _)| *grammar == *own_grammar) else {
            return false;
        };
        let mut own = by_kind.get(self.kind()).into_iter().flatten();
        own.any(|category| categories.contains(category))
    }

    fn is_name(&self) -> bool {
        self.kind().ends_with("identifier")
    }

    fn is_field(&self, fields: &[&str]) -> bool {
        let Some(parent) = self.parent() else {
            return false;
        };
        // Most parents lack the field, and walking a long block for each of its children would be
        // quadratic.
        fields.iter().any(|field| {
            parent.child_by_field_name(field).is_some()
                && parent
                    .children_by_field_name(field, &mut parent.walk())
                    .any(|child| child == *self)
        })
    }

    fn has_keyword(&self, keyword: &str) -> bool {
        self.children(&mut self.walk())
            .any(|child| child.kind() == keyword)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Languages;

    #[test]
    fn each_kind_exists_in_its_grammar() {
        for (grammar, by_kind) in INDEX.iter() {
            for (kind, categories) in by_kind {
                let ids = [true, false].map(|is_named| grammar.id_for_node_kind(kind, is_named));
                assert_ne!(ids, [0, 0], "{kind}, listed under {categories:?}");
            }
        }
    }

    #[test]
    fn each_language_that_gets_hints_has_a_table() {
        for language in Languages::default().all() {
            let grammar = language.grammar();
            let has_table = INDEX.iter().any(|(own, _)| Some(own) == grammar.as_ref());
            assert!(
                has_table || language.spelling().is_none(),
                "{}",
                language.name
            );
        }
    }
}
