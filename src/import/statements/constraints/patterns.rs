//! The sentences, other than symbolic bounds, that the reader of constraints understands.
//!
//! They are those that Programmers' level 0, Baekjoon and LeetCode use most often. To teach the
//! reader another, add a row: its example is tested with no further code. Keep a row narrow, since
//! a sentence that no row matches is only left for a person to read, while a misread one gives
//! false verdicts.

use Meaning::{Columns, Distinct, EvenRows, MadeOf, Numbers, OneOf, Remark, SameAs, Sorted};

/// One kind of sentence.
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only the tests read the examples")
)]
pub struct SentencePattern {
    /// A regex for the whole sentence, after `<=` has become `≤`, `1,000` has become `1000`,
    /// `입니다.` has become `이다`, and so on. Each space is optional. `{subject}` captures the
    /// words before `은`, `는` or a colon, and `{name}` captures an identifier.
    pub pattern: &'static str,
    pub meaning: Meaning,
    pub example: &'static str,
    /// A parameter's name, a colon, and all the keys that the example gives it in `problem.toml`.
    pub gives: &'static str,
}

/// What a sentence says. Except in `SameAs` and `Remark`, the pattern's first group is the subject.
#[derive(PartialEq)]
pub enum Meaning {
    /// The same as these simpler sentences, in which `$1` stands for the first group.
    SameAs(&'static [&'static str]),
    /// The subject holds only the characters, or the values, that the second group lists.
    MadeOf,
    /// The subject is one of the characters or values that the second group lists.
    OneOf,
    /// The subject is an array of rows, whose columns the second group names.
    Columns,
    /// The subject is the length of an array's rows, which is the same for all of them.
    EvenRows,
    /// No two items of the subject are equal.
    Distinct,
    /// No item of the subject is less than the one before it.
    Sorted,
    /// The sentence adds no key. It is accepted if the subject is numeric.
    Numbers,
    /// The sentence adds no key. It is accepted if it has one clause, and no word of it narrows the
    /// input or promises anything.
    Remark,
}

/// A sentence is read by the first row that matches it and whose meaning fits the parameters.
pub const PATTERNS: &[SentencePattern] = &[
    // Ranges in Korean.
    SentencePattern {
        pattern: "{subject} (.+?) 이상,? (.+?) 이하(?:이다|[인의] (?:정수|자연수)(?:이다)?)",
        meaning: SameAs(&["$2 ≤ $1 ≤ $3"]),
        example: "나무의 수 n은 2 이상 40 이하인 자연수입니다.",
        gives: "n: min = 2, max = 40",
    },
    SentencePattern {
        pattern: "{subject} (.+)보다 크거나 같고,? (.+)보다 작거나 같(?:다|은 (?:정수|자연수)이다)",
        meaning: SameAs(&["$2 ≤ $1 ≤ $3"]),
        example: "n은 2보다 크거나 같고, 40보다 작거나 같은 정수이다.",
        gives: "n: min = 2, max = 40",
    },
    SentencePattern {
        pattern: "{subject} (.+?) (?:이하[인의]|보다 작거나 같은) (?:자연수|양의 정수)(?:이다)?",
        meaning: SameAs(&["1 ≤ $1 ≤ $2"]),
        example: "n과 k는 각각 4,000 이하의 자연수입니다.",
        gives: "k: min = 1, max = 4000",
    },
    SentencePattern {
        pattern: "{subject} (.+)보다 작거나 같은 (?:자연수 또는 0|음이 아닌 정수)이다",
        meaning: SameAs(&["0 ≤ $1 ≤ $2"]),
        example: "n은 40보다 작거나 같은 음이 아닌 정수이다.",
        gives: "n: min = 0, max = 40",
    },
    SentencePattern {
        pattern: "{subject} 절[댓대]값이 (.+)보다 작거나 같은 정수이다",
        meaning: SameAs(&["-($2) ≤ $1 ≤ $2"]),
        example: "n은 절댓값이 40보다 작거나 같은 정수이다.",
        gives: "n: min = -40, max = 40",
    },
    SentencePattern {
        pattern: "{subject} (.+?) (?:이하이다|보다 작거나 같다|[을를] 넘지 않는다)",
        meaning: SameAs(&["$1 ≤ $2"]),
        example: "k는 n을 넘지 않는다.",
        gives: "k: max = 'n'",
    },
    SentencePattern {
        pattern: "{subject} (?:자연수|양의 정수)(?:이다)?",
        meaning: SameAs(&["1 ≤ $1"]),
        example: "k는 양의 정수입니다.",
        gives: "k: min = 1",
    },
    SentencePattern {
        pattern: "{subject} (?:정수(?:이다)?|서로 같을 수 있다)",
        meaning: Numbers,
        example: "n과 k는 정수입니다.",
        gives: "n:",
    },
    SentencePattern {
        pattern: "{name}[와과] {name}[은는] 서로 다르다",
        meaning: SameAs(&["$1 ≠ $2"]),
        example: "n과 k는 서로 다릅니다.",
        gives: "k: except = ['n']",
    },
    SentencePattern {
        pattern: "(.+[≤<≠].+?)(?:이다|[을를] 만족한다)",
        meaning: SameAs(&["$1"]),
        example: "단, 0 < n < 40을 만족합니다.",
        gives: "n: min = 1, max = 39",
    },
    // Shapes in Korean.
    SentencePattern {
        pattern: "(.+의 길이)는 (.+?)(?:이다|[와과] 같다)",
        meaning: SameAs(&["$1 = $2"]),
        example: "arr의 길이는 n과 같습니다.",
        gives: "arr: size = ['n']",
    },
    SentencePattern {
        pattern: "{subject} 길이가? (.+?) 이상,? (.+?) 이하인 (?:문자열|배열)이다",
        meaning: SameAs(&["$2 ≤ $1 길이 ≤ $3"]),
        example: "s는 길이가 1 이상 8 이하인 문자열입니다.",
        gives: "s: size = [[1, 8]]",
    },
    SentencePattern {
        pattern: "(.+의 길이)는 (?:같다|동일[하한]다)",
        meaning: EvenRows,
        example: "모든 grid의 원소의 길이는 같습니다.",
        gives: "grid:",
    },
    SentencePattern {
        pattern: "{name}[은는] {name} [x×] {name} 크기의 (?:[2이]차원)? (?:정수)? 배열이다",
        meaning: SameAs(&["$1.length = $2", "$1[i].length = $3"]),
        example: "grid는 n x k 크기의 정수 배열입니다.",
        gives: "grid: size = ['n', 'k']",
    },
    SentencePattern {
        pattern: r"(.+)의 (?:원소|각 행)[은는] \[(.+)\]의? (?:형태|형식)이다",
        meaning: Columns,
        example: "grid의 각 행은 [a, b] 형태입니다.",
        gives: "grid: columns = [{ name = 'a' }, { name = 'b' }]",
    },
    // Items in Korean.
    SentencePattern {
        pattern: "{subject} (.+?)(?:만으로|으?로만?) (?:(?:이루어져|구성되어) 있다|(?:이루어진|구성된) 문자열 이다)",
        meaning: MadeOf,
        example: "s는 영어 소문자, 숫자와 '-'로만 이루어져 있습니다.",
        gives: "s: chars = '0-9a-z-'",
    },
    SentencePattern {
        pattern: "{subject} (.+?) (?:둘)? (?:중 하나)?이다",
        meaning: OneOf,
        example: "n은 2, 3 또는 5 중 하나입니다.",
        gives: "n: values = [2, 3, 5]",
    },
    SentencePattern {
        pattern: "(.+?)(?:에는|[은는]) 중복(?:되지 않는다|(?:된|되는) (?:원소|값|숫자)[이가를을] (?:없다|(?:갖|가지|존재하|들어 있|들어가)지 않는다))",
        meaning: Distinct,
        example: "arr에는 중복된 값이 없습니다.",
        gives: "arr: distinct = true",
    },
    SentencePattern {
        pattern: "{subject} 비내림차순으로 정렬되어 있다",
        meaning: Sorted,
        example: "arr은 비내림차순으로 정렬되어 있습니다.",
        gives: "arr: order = 'sorted'",
    },
    // LeetCode's English.
    SentencePattern {
        pattern: r"The number of (?:the)? nodes in (?:the|both|each) (?:given|linked)? (?:tree|list)s? (?:is|will be) (?:in)? the range \[(.+),(.+)\]",
        meaning: SameAs(&["$1 ≤ Node.length ≤ $2"]),
        example: "The number of nodes in the list is in the range [1, 4 * 10^3].",
        gives: "head: size = [[1, 4000]]",
    },
    SentencePattern {
        pattern: "The number of nodes in the (?:tree|list) is {name}",
        meaning: SameAs(&["Node.length = $1"]),
        example: "The number of nodes in the list is n.",
        gives: "head: size = ['n']",
    },
    SentencePattern {
        pattern: r"{name}\[i\] = \[(.+)\]",
        meaning: Columns,
        example: "grid[i] = [from_i, to_i]",
        gives: "grid: columns = [{ name = 'from_i' }, { name = 'to_i' }]",
    },
    SentencePattern {
        pattern: "(.+?) (?:(?:only)? consists?|only contains?|contains? only) (.+)",
        meaning: MadeOf,
        example: "s and words[i] consist of digits and lowercase letters.",
        gives: "words: chars = '0-9a-z'",
    },
    SentencePattern {
        pattern: r"(.+\]) is (.+)",
        meaning: OneOf,
        example: "s[i] is either 'b' or 'a'.",
        gives: "s: chars = 'ab'",
    },
    SentencePattern {
        pattern: "All (?:the)? (?:(?:values|elements|integers|numbers|strings) (?:of|in))? (.+) are (?:unique|distinct)",
        meaning: Distinct,
        example: "All the numbers in arr are distinct.",
        gives: "arr: distinct = true",
    },
    SentencePattern {
        pattern: "(.+?) (?:is|are) sorted in non-decreasing order",
        meaning: Sorted,
        example: "Both arr and head are sorted in non-decreasing order.",
        gives: "head: order = 'sorted'",
    },
    // Ascending order may or may not allow equal items, and an input without them is legal either
    // way.
    SentencePattern {
        pattern: "(.+?)(?:[은는] 오름차순으로 정렬되어 있다| is (?:sorted)? in a? (?:ascending|strictly increasing) order)",
        meaning: SameAs(&[
            "$1 is sorted in non-decreasing order",
            "All $1 are distinct",
        ]),
        example: "arr은 오름차순으로 정렬되어 있습니다.",
        gives: "arr: distinct = true, order = 'sorted'",
    },
    // Two clauses in one sentence.
    SentencePattern {
        pattern: "(.+?[이있])(?:고|으?며),? (.+)",
        meaning: SameAs(&["${1}다", "$2"]),
        example: "n은 자연수이고, k는 n 이하이다.",
        gives: "k: max = 'n'",
    },
    SentencePattern {
        pattern: "{name}[은는] (.+?[이있])(?:고|으?며),? (.+)",
        meaning: SameAs(&["${1}는 ${2}다", "${1}는 $3"]),
        example: "n은 자연수이며 40을 넘지 않는다.",
        gives: "n: min = 1, max = 40",
    },
    SentencePattern {
        pattern: "(.+?(?:배열|형태))로,? (.+)",
        meaning: SameAs(&["${1}이다", "$2"]),
        example: "grid는 h x w 크기의 배열로, h와 w는 9 이하의 자연수입니다.",
        gives: "grid: size = [[1, 9], [1, 9]]",
    },
    SentencePattern {
        pattern: "(.+[≤<][^≤<]+?), ([^≤<]+[은는] (?:정수|자연수)(?:이다)?)",
        meaning: SameAs(&["$1", "$2"]),
        example: "n ≤ 40, n은 자연수",
        gives: "n: min = 1, max = 40",
    },
    // Sentences that restrict nothing.
    SentencePattern {
        pattern: "(?:(?:정답|답|결과)[은는이가]|[^,]+(?:면|경우에?는?),?) [^,]+ (?:return|리턴) (?:한다|해야 한다|하세요|해 주세요)",
        meaning: Remark,
        example: "고를 수 없으면 -1을 return 합니다.",
        gives: "n:",
    },
    SentencePattern {
        pattern: r"{name}(?:\[[ij]\])+[은는] [ij] [+1]* [+1]* 번[가-힣\s]+[을를] (?:나타낸다|의미한다)",
        meaning: Remark,
        example: "arr[i]는 i + 1번 나무의 키를 나타냅니다.",
        gives: "arr:",
    },
    SentencePattern {
        pattern: "(?:알파벳)? 대문자와 소문자[를는] 구[분별]한다|(?:입력으로)? (?:주어지는)? 모든 (?:수|입력)[은는] 정수이다",
        meaning: Remark,
        example: "모든 입력은 정수이다.",
        gives: "n:",
    },
];
