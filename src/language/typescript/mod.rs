//! TypeScript, as JavaScript once its types are erased. No line moves, and nothing is checked.

mod erase;
mod function;
mod spelling;

use super::javascript::JavaScript;
use super::syntax::Syntax;
use super::{BuildMode, BuildRequest, BuildSpec, Crash, Functions, Language, Spelling, Toolchain};
use crate::messages::Message;
use crate::model::error::Result;

pub struct TypeScript;

impl Language for TypeScript {
    fn name(&self) -> &str {
        "typescript"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["ts", "mts", "cts"]
    }

    fn locate(&self) -> Result<Toolchain> {
        JavaScript.locate()
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let text = &erase::erased(&Syntax::parse(
            request.text,
            tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        ));
        JavaScript.spec(&BuildRequest { text, ..*request }, toolchain)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        JavaScript.crash(stderr, file)
    }

    fn crash_opening(&self) -> &'static str {
        JavaScript.crash_opening()
    }

    fn requirement(&self) -> Option<Message> {
        JavaScript.requirement()
    }

    fn program_starter(&self) -> &'static str {
        "import { readFileSync } from \"fs\";\n\nconst lines: string[] = readFileSync(0, \"utf8\").split(\"\\n\");\n"
    }

    fn is_interpreted(&self) -> bool {
        true
    }

    fn has_mode(&self, mode: BuildMode) -> bool {
        JavaScript.has_mode(mode)
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into())
    }

    fn spelling(&self) -> Option<&dyn Spelling> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}
