//! The signature that a solution declares, for importing a problem.

use super::Source;
use super::syntax::Syntax;
use crate::model::types::{Scalar, Type};

/// A type is `None` where the file does not spell one of ours.
#[derive(Debug, PartialEq)]
pub struct Declared {
    pub params: Vec<(String, Option<Type>)>,
    pub returns: Option<Type>,
}

impl Source {
    /// Every function of this name, overloads included.
    pub fn declarations(&self, name: &str) -> Vec<Declared> {
        let (Some(functions), Some(grammar)) = (self.language.functions(), self.language.grammar()) else {
            return Vec::new();
        };
        functions.declarations(&Syntax::parse(self.text(), grammar), name)
    }
}

/// Reads a type as any of our languages spells it: `vector<long long>`, `List<Long>`, `&[i64]`.
pub fn read_type(spelling: &str) -> Option<Type> {
    let spelling = spelling.to_lowercase();
    let words: Vec<&str> = spelling.split(|c: char| !c.is_alphanumeric()).collect();
    let has = |names: &str| names.split(' ').any(|name| words.contains(&name));
    let scalars = [
        ("string str char character", Scalar::String),
        ("bool boolean", Scalar::Bool),
        ("double float f32 f64", Scalar::Double),
        ("long i64 u64 int64", Scalar::Long),
        ("int integer short i32 u32 usize", Scalar::Int),
    ];
    let (_, scalar) = scalars.into_iter().find(|(names, _)| has(names))?;
    let lists = words.iter().filter(|word| ["vector", "vec", "list", "arraylist", "linkedlist"].contains(word)).count();
    let arrays = spelling.matches('[').count() - spelling.matches("list[").count();
    // Any other generic type, such as `Stack<Integer>`, is none of ours.
    let is_ours = spelling.matches('<').count() <= lists && !has("dict set tuple");
    is_ours.then_some(Type { scalar, rank: lists + arrays })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_spells_a_type_its_own_way() {
        for spelling in ["const std::vector<vector<long long>> &", "List<long[]>", "&[Vec<i64>]", "long a[][]"] {
            assert_eq!(read_type(spelling), "long[][]".parse().ok(), "{spelling}");
        }
        assert_eq!(read_type("list[str]"), "string[]".parse().ok());
        assert_eq!(["Map<String, Integer>", "Stack<Integer>", "vector<pair<int, int>>"].map(read_type), [None; 3]);
    }
}
