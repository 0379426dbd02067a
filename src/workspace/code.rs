//! What a file's text shows of its problem: the form of its code, and the addresses in it.

use regex::regex;

use crate::site::Form;

/// The form that the code has, if it shows one.
pub fn form_of(code: &str) -> Option<Form> {
    let numbers_its_answers = regex!(
        r#"(?i-u)(print\w*|append|write|cout\s*<<)\s*\(?\s*f?["']#(\{|%d|["']\s*(\+|<<|\)\s*\.append\s*\()\s*\(?\s*(str\()?(t\b|tc|test))"#
    );
    let reads = regex!(
        r"(?-u)\b(input\s*\(|stdin|cin\s*(>>|\.get|\.read|,)|scanf|getchar|read[lL](ine|n)|readFileSync|open\s*\(|Stdin|fmt\.Scan|System\s*\.\s*`?in\b)"
    );
    if code.contains('#') && numbers_its_answers.is_match(code) {
        return Some(Form::NumberedAnswers);
    }
    if reads.is_match(code) {
        return Some(Form::Program);
    }
    let is_function =
        has_solution(code) || regex!(r"(?-u)\b(class|impl)\s+Solution\b").is_match(code);
    is_function.then_some(Form::Function)
}

/// Whether the code has a function called `solution`, as Programmers asks for.
pub fn has_solution(code: &str) -> bool {
    regex!(r"(?-u)\bsolution\s*\(").is_match(code)
}

/// Each web address in a text, in a form that is equal however the same page is linked to: with no scheme, no `www.`,
/// and of the query only an id.
pub fn addresses_in(text: &str) -> Vec<String> {
    let mut addresses = Vec::new();
    let words =
        text.split(|character: char| character.is_whitespace() || "\"'`<>()[]".contains(character));
    for word in words.filter(|word| word.contains('/') && word.contains('.')) {
        let address = word.split_once("://").map_or(word, |(_, rest)| rest);
        let address = address
            .trim_start_matches(['/', '#', '*'])
            .trim_start_matches("www.");
        let page = address.split(['?', '#']).next().unwrap_or_default();
        let id = regex!(r"(?i-u)[?&](\w*id=[\w-]+)").captures(address);
        let page = page.trim_end_matches(|character: char| !character.is_alphanumeric());
        addresses.push(id.map_or_else(|| page.to_owned(), |id| format!("{page}/{}", &id[1])));
    }
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_shows_its_form() {
        for (code, form) in [
            (
                "def solution(input):\n    return input",
                Some(Form::Function),
            ),
            (
                "class Solution { int twoSum(int[] a) {} }",
                Some(Form::Function),
            ),
            ("int solution(int n) { cin.tie(0); }", Some(Form::Function)),
            ("int main() { getline(cin, s); }", Some(Form::Program)),
            ("def solution():\n    n = input()", Some(Form::Program)),
            (
                "class Solution { Scanner in = new Scanner(System.in); }",
                Some(Form::Program),
            ),
            ("print(f'#{tc} {input()}')", Some(Form::NumberedAnswers)),
            ("print('#' + row)", None),
        ] {
            assert_eq!(form_of(code), form, "{code}");
        }
    }

    #[test]
    fn an_address_keeps_only_what_tells_its_page() {
        let text = "# [a](https://www.a.example/p/1/?tab=2), see http://b.example/show.do?lang=c&probId=Ab_1.";
        assert_eq!(
            addresses_in(text),
            ["a.example/p/1", "b.example/show.do/probId=Ab_1"]
        );
    }
}
