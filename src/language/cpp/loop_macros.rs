//! Expands the macros with which C and C++ files abbreviate a loop, so that such a loop gets
//! probes. Only the build that records variables compiles the expanded text.
//!
//! After `#define rep(i, n) for (int i = 0; i < n; i++)`, the text `rep(row, 9)` becomes
//! `for (int row = 0; row < 9; row++)`. No line moves.

use regex::{Captures, Regex, regex};

use crate::language::syntax::is_word_character;

/// Later macros stay as they are, since each macro costs a pass over the whole file.
const MOST_MACROS: usize = 16;

/// `text` with each use of a loop macro written out. The result gets the probes and is then
/// compiled, so it must mean the same as `text`.
pub fn expand(text: &str) -> String {
    let definitions =
        regex!(r"(?m)^\s*#\s*define\s+(\w{1,40})\(([\w\s,]*)\)[ \t]*(for\s*\(.*\))[ \t]*$");
    let mut expanded = text.to_owned();
    for definition in definitions.captures_iter(text).take(MOST_MACROS) {
        let (_, [name, params, body]) = definition.extract();
        // A comment that ends in a bracket, as `// [0, n)` does, would hide the rest of a use's
        // line.
        let body = body.split("//").next().unwrap_or_default().trim_end();
        // Only the preprocessor can paste or quote tokens.
        if body.contains('#') {
            continue;
        }
        let params: Vec<&str> = params.split(',').map(str::trim).collect();
        // A use is on one line, and its arguments may have one level of parentheses.
        let uses = format!(r"(define\s+)?\b{name}[ \t]*\(((?:[^()\n]|\([^(),\n]*\))*)\)");
        let uses = Regex::new(&uses).expect("a short word in a constant pattern");
        let write_out = |found: &Captures| {
            let is_the_definition = found.get(1).is_some();
            let arguments: Vec<&str> = found[2].split(',').collect();
            if is_the_definition || arguments.len() != params.len() {
                return found[0].to_owned();
            }
            substitute(body, &params, &arguments)
        };
        expanded = uses.replace_all(&expanded, write_out).into_owned();
    }
    expanded
}

/// `body` with each word that is one of the `params` replaced by its argument.
fn substitute(body: &str, params: &[&str], arguments: &[&str]) -> String {
    let is_separator = |c| !is_word_character(c);
    let mut filled = String::new();
    for piece in body.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        filled += match params.iter().position(|param| *param == word) {
            Some(index) if !word.is_empty() => arguments[index],
            _ => word,
        };
        filled += &piece[word.len()..];
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_no_part_of_a_macro_and_pasted_tokens_stay_unexpanded() {
        let commented = expand("#define rep(i,n) for(i=0;i<n;i++) // [0, n)\nrep(a,9) {");
        assert_eq!(commented.lines().last(), Some("for(a=0;a<9;a++) {"));
        let pasting = "#define rep(i) for(int _##i=0;;)\nrep(a) {";
        assert_eq!(expand(pasting), pasting);
    }
}
