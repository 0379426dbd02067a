//! Reads the types that a solution declares for its function, from which `judge import` drafts a
//! problem's signature.

use crate::model::types::{Linked, Scalar, Type};

/// The words for each innermost type, in lower case. The first row that has a word of a type
/// counts, so that `long int` is a `long`.
const INNERMOST: [(&str, Type); 8] = [
    ("listnode", Type::nodes(Linked::List, 0)),
    ("treenode", Type::nodes(Linked::Tree, 0)),
    ("string str", Type::STRING),
    ("char character byte rune", Type::of(Scalar::Char, 0)),
    ("bool boolean", Type::of(Scalar::Bool, 0)),
    ("double float f32 f64 float64", Type::of(Scalar::Double, 0)),
    ("long i64 u64 int64", Type::of(Scalar::Long, 0)),
    ("int integer short i32 u32 usize", Type::INT),
];

/// A function as a file declares it. A type is `None` where the file leaves it out, or gives one
/// that a problem cannot have. Python, JavaScript and TypeScript give only the types of
/// [`read_node_type`].
#[derive(Debug, PartialEq)]
pub struct Declared {
    /// The name and the type of each parameter.
    pub params: Vec<(String, Option<Type>)>,
    pub returns: Option<Type>,
    /// Whether the file says that the function returns nothing.
    pub is_void: bool,
}

/// Reads a type as any of the languages spells it: `vector<long long>`, `List<Long>`, `&[i64]` or
/// `LongArray`. It finds the innermost type by its name, and counts the lists and brackets around
/// it. `None` for a type that no problem can have.
pub fn read_type(spelling: &str) -> Option<Type> {
    let mut words = Vec::new();
    for word in spelling.split(|c: char| !c.is_alphanumeric()) {
        match word.strip_suffix("Array") {
            Some(item) => words.extend([item.to_lowercase(), "array".into()]),
            None => words.push(word.to_lowercase()),
        }
    }
    let count = |names: &str| {
        let is_named = |word: &&String| names.split(' ').any(|name| name == *word);
        words.iter().filter(is_named).count()
    };
    let (_, mut ty) = INNERMOST.into_iter().find(|(names, _)| count(names) > 0)?;
    let lists = count("vector vec list arraylist linkedlist mutablelist array");
    let mut known_generics = lists;
    if ty.linked.is_some() {
        known_generics += count("option box rc refcell");
    }
    // A problem can have no other generic type, such as `Stack<Integer>`.
    if spelling.matches('<').count() > known_generics || count("dict set tuple map") > 0 {
        return None;
    }
    // The brackets of Python's `list[int]` and `Optional[ListNode]` add no level of their own.
    let spelling = spelling.to_lowercase();
    let arrays = spelling.matches('[').count()
        - spelling.matches("list[").count()
        - spelling.matches("optional[").count();
    ty.rank += lists + arrays;
    Some(ty)
}

/// Reads a type only if it is made of `ListNode`s or `TreeNode`s. This is for a language whose
/// other types say too little: its integers have no width, and its characters are strings.
pub fn read_node_type(spelling: &str) -> Option<Type> {
    read_type(spelling).filter(|ty| ty.linked.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_spells_a_type_its_own_way() {
        for spelling in [
            "const std::vector<vector<long long>> &",
            "List<long[]>",
            "&[Vec<i64>]",
            "long a[][]",
        ] {
            assert_eq!(read_type(spelling), "long[][]".parse().ok(), "{spelling}");
        }
        for spelling in [
            "List[Optional[ListNode]]",
            "Vec<Option<Box<ListNode>>>",
            "Array<ListNode?>",
            "[]*ListNode",
        ] {
            assert_eq!(read_type(spelling), "ListNode[]".parse().ok(), "{spelling}");
        }
        assert_eq!(
            ["Array<CharArray>", "[][]byte"].map(read_type),
            ["char[][]".parse().ok(); 2]
        );
        assert_eq!(read_type("list[str]"), "string[]".parse().ok());
        assert_eq!(
            [
                "Map<String, Integer>",
                "Stack<Integer>",
                "vector<pair<int, int>>"
            ]
            .map(read_type),
            [None; 3]
        );
    }
}
