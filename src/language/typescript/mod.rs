//! TypeScript. A file's types are erased, and the rest is built and run as JavaScript. No line
//! moves, and no type is checked.

mod erase;
mod function;
mod spelling;

use super::Language;
use super::javascript::{self, JavaScript};
use super::runtime::{Backend, Runtime};
use super::spec::{BuildRequest, BuildSpec};
use super::syntax::Syntax;
use super::toolchain::Toolchain;
use crate::model::error::Result;

/// Reads TypeScript's functions, writes the edits that `mutate` tries for hints, and builds its
/// files.
pub struct TypeScript;

/// TypeScript, as the registry lists it.
pub const LANGUAGE: Language = Language {
    name: "typescript",
    extensions: &["ts", "mts", "cts"],
    program_starter: "import { readFileSync } from \"fs\";\n\n\
        const lines: string[] = readFileSync(0, \"utf8\").split(\"\\n\");\n",
    grammar: Some(|| tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into()),
    functions: Some(&TypeScript),
    spelling: Some(&TypeScript),
    runtimes: &[Runtime {
        name: "typescript",
        inherits_limits_of: Some("javascript"),
        backend: &TypeScript,
        ..javascript::RUNTIME
    }],
    ..javascript::LANGUAGE
};

impl Backend for TypeScript {
    fn locate(&self) -> Result<Toolchain> {
        JavaScript.locate()
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_typescript::LANGUAGE_TYPESCRIPT);
        let text = &erase::erased(&syntax);
        JavaScript.spec(&BuildRequest { text, ..*request }, toolchain)
    }
}
