//! Edits, as JavaScript spells them.

use tree_sitter::Node;

use super::JavaScript;
use crate::language::Spelling;
use crate::language::syntax::Syntax;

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
        if let Some(filled) =
            regex::regex!(r"^(.*?)\.fill\((\[.*|(?:new )?Array.*)\)$").captures(text)
        {
            return Some(format!("{}.fill().map(() => {})", &filled[1], &filled[2]));
        }
        let shallow =
            regex::regex!(r"^(?:(\w+)(?:\.slice\(\))?|\[\.\.\.(\w+)\]|Array\.from\((\w+)\))$");
        let name = shallow
            .captures(text)?
            .iter()
            .skip(1)
            .flatten()
            .next()?
            .as_str();
        match rank_of(name) {
            1 if name == text => Some(format!("[...{name}]")),
            2 => Some(format!("{name}.map((row) => [...row])")),
            _ => None,
        }
    }
}
