//! The packages that LeetCode supplies to a JavaScript file, which need no import there.

use regex::regex;

/// The one that the `code` relies on, or its class.
pub fn library_in(code: &str) -> Option<&str> {
    imported(code).or_else(|| undeclared_class(code)).or_else(|| uses_lodash(code).then_some("lodash"))
}

fn imported(code: &str) -> Option<&str> {
    let import = regex!(r#"\b(?:from|require\s*\()\s*["'](lodash|@datastructures-js/[\w-]+)"#);
    Some(import.captures(code)?.extract::<1>().1[0])
}

fn undeclared_class(code: &str) -> Option<&str> {
    let is_declared = |name: &&str| {
        let declarations = regex!(r"\b(?:class|function|const|let|var)\s+(\w+)|\b(\w+)\s*=[^=]");
        declarations.captures_iter(code).any(|found| found.extract::<1>().1[0] == *name)
    };
    let made = regex!(r"\bnew\s+((?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque|Stack)\b");
    made.captures_iter(code).map(|found| found.extract::<1>().1[0]).find(|name| !is_declared(name))
}

/// A variable of that name would also stand somewhere without a dot.
fn uses_lodash(code: &str) -> bool {
    regex!(r"\b_\.\w+\(").is_match(code) && !regex!(r"\b_\b[^.]").is_match(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_file_does_not_define_is_the_sites() {
        for (code, library) in [
            ("class Queue {}\nnew Queue(); new PriorityQueue<number>((a, b) => a - b);", Some("PriorityQueue")),
            ("import { MinHeap } from '@datastructures-js/heap';", Some("@datastructures-js/heap")),
            ("const _ = require(\"lodash\");", Some("lodash")),
            ("return _.sum(nums);", Some("lodash")),
            ("rows.map((_) => _.join(''));", None),
            ("MinHeap = class {}; function Deque() {} new MinHeap(new Deque(), new QueueNode());", None),
        ] {
            assert_eq!(library_in(code), library, "{code}");
        }
    }
}
