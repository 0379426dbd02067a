//! Edits, as Java spells them. `Edits.java` holds the number of the edit in force, and the fuel.

use tree_sitter::Node;

use super::Java;
use crate::language::Spelling;
use crate::language::syntax::Syntax;

impl Spelling for Java {
    fn chosen(&self) -> &'static str {
        "judge_runtime.Edits.chosen"
    }

    fn tick(&self) -> &'static str {
        "judge_runtime.Edits.tick();"
    }

    fn is_constant(&self, _: &Syntax, node: Node) -> bool {
        matches!(node.kind(), "switch_label" | "annotation")
    }

    fn unshared(
        &self,
        syntax: &Syntax,
        value: Node,
        rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        let text = syntax.text(value);
        let name = text.trim_end_matches(".clone()");
        match rank_of(name) {
            1 if name == text => Some(format!("{name}.clone()")),
            2 => {
                // `toArray` fills an array of the right type, which a clone provides without naming the type.
                let rows = format!("java.util.Arrays.stream({name}).map(each -> each.clone())");
                Some(format!(
                    "{rows}.collect(java.util.stream.Collectors.toList()).toArray({name}.clone())"
                ))
            }
            _ => None,
        }
    }

    fn can_shadow(&self) -> bool {
        false
    }

    fn wider(&self, ty: &str) -> Option<&'static str> {
        (ty == "int").then_some("long")
    }
}
