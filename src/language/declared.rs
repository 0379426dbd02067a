//! The signature that a solution declares, for importing a problem.

use super::Source;
use super::syntax::Syntax;
use crate::model::types::{Linked, Scalar, Type};

/// A type is `None` where the file does not spell one of ours.
#[derive(Debug, PartialEq)]
pub struct Declared {
    pub params: Vec<(String, Option<Type>)>,
    pub returns: Option<Type>,
    /// Whether it says that it returns nothing.
    pub is_void: bool,
}

impl Source {
    /// Every function of this name, overloads included.
    pub fn declarations(&self, name: &str) -> Vec<Declared> {
        let (Some(functions), Some(grammar)) = (self.language.functions(), self.language.grammar())
        else {
            return Vec::new();
        };
        functions.declarations(&Syntax::parse(self.text(), grammar), name)
    }
}

/// Reads a type as any of our languages spells it: `vector<long long>`, `List<Long>`, `&[i64]`, `LongArray`.
pub fn read_type(spelling: &str) -> Option<Type> {
    let spelling = regex::regex!(r"\B(Array\b)")
        .replace_all(spelling, " $1")
        .to_lowercase();
    let words: Vec<&str> = spelling.split(|c: char| !c.is_alphanumeric()).collect();
    let count = |names: &str| {
        words
            .iter()
            .filter(|word| names.split(' ').any(|name| name == **word))
            .count()
    };
    let kinds = [
        ("listnode", Type::nodes(Linked::List, 0)),
        ("treenode", Type::nodes(Linked::Tree, 0)),
        ("string str", Type::STRING),
        ("char character byte rune", Type::of(Scalar::Char, 0)),
        ("bool boolean", Type::of(Scalar::Bool, 0)),
        ("double float f32 f64 float64", Type::of(Scalar::Double, 0)),
        ("long i64 u64 int64", Type::of(Scalar::Long, 0)),
        ("int integer short i32 u32 usize", Type::INT),
    ];
    let (_, ty) = kinds.into_iter().find(|(names, _)| count(names) > 0)?;
    let lists = count("vector vec list arraylist linkedlist mutablelist array");
    let arrays = spelling.matches('[').count()
        - spelling.matches("list[").count()
        - spelling.matches("optional[").count();
    // Any other generic type, such as `Stack<Integer>`, is none of ours.
    let generics = lists
        + if ty.linked.is_some() {
            count("option box rc refcell")
        } else {
            0
        };
    let is_ours = spelling.matches('<').count() <= generics && count("dict set tuple map") == 0;
    is_ours.then_some(Type {
        rank: ty.rank + lists + arrays,
        ..ty
    })
}

/// For a language whose `int` or `number` does not say how wide it is, and whose characters are strings.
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
