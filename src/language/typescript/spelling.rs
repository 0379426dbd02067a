//! Edits in TypeScript. They are spelt as in JavaScript, and none is made in a type or an enum.

use tree_sitter::Node;

use super::{JavaScript, TypeScript, erase};
use crate::language::Spelling;
use crate::language::syntax::Syntax;

impl Spelling for TypeScript {
    fn chosen(&self) -> &'static str {
        JavaScript.chosen()
    }

    fn tick(&self) -> &'static str {
        JavaScript.tick()
    }

    fn is_constant(&self, _: &Syntax, node: Node) -> bool {
        erase::is_only_type(node) || node.kind() == "enum_declaration"
    }

    fn unshared(
        &self,
        syntax: &Syntax,
        value: Node,
        rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        JavaScript.unshared(syntax, value, rank_of)
    }
}
