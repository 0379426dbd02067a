//! Edits, as JavaScript spells them. `judge_edits.cjs` defines `judgeEdits`.

use tree_sitter::Node;

use super::JavaScript;
use crate::language::Spelling;
use crate::language::spelling::unwrapped;
use crate::language::syntax::Syntax;

/// What stands before and after an array's name in a copy that still shares its rows.
const SHALLOW_COPIES: [(&str, &str); 3] = [("", ".slice()"), ("[...", "]"), ("Array.from(", ")")];

impl Spelling for JavaScript {
    fn chosen(&self) -> &'static str {
        "judgeEdits.chosen"
    }

    fn tick(&self) -> &'static str {
        "judgeEdits.tick();"
    }

    fn unshared(
        &self,
        syntax: &Syntax,
        value: Node,
        rank_of: &dyn Fn(&str) -> usize,
    ) -> Option<String> {
        let text = syntax.text(value);
        // `Array(n).fill([])` puts the same array in every row.
        let fill = regex::regex!(r"^(.*?)\.fill\((\[.*|(?:new )?Array.*)\)$");
        if let Some(found) = fill.captures(text) {
            let (_, [rows, row]) = found.extract();
            return Some(format!("{rows}.fill().map(() => {row})"));
        }
        let name = unwrapped(text, &SHALLOW_COPIES);
        match rank_of(name) {
            1 if name == text => Some(format!("[...{name}]")),
            2 => Some(format!("{name}.map((row) => [...row])")),
            _ => None,
        }
    }
}
