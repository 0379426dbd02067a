//! What a constraint is about: `n`, `arr의 길이`, `board[i][j]`, `a, b의 원소`.

use std::sync::LazyLock;

use regex::Regex;

use crate::import::programmers::pattern;
use crate::model::signature::Signature;
use crate::model::types::Scalar;

const STEP: &str = r"의?(?:각|모든)?원소들?(?:의?값)?|의모든수|\[[a-z]\]";

static STEPS: LazyLock<Regex> = LazyLock::new(|| pattern(STEP));
static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
    let name = "[A-Za-z_][A-Za-z0-9_]*";
    pattern(&format!("^(?:각|모든|문자열|배열|행렬)?({name})(?:배열|문자열)?((?:{STEP})*)(의?(?:길이|크기))?$"))
});

/// A parameter's numbers, or its length in one dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quantity {
    pub param: usize,
    pub level: Option<usize>,
}

/// A parameter, or what lies `depth` steps inside it.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub param: usize,
    pub depth: usize,
    pub is_length: bool,
}

/// Each of a list. In `a, b의 길이` the last one's ending serves the bare arrays and strings too.
pub fn phrases(list: &str, signature: &Signature) -> Option<Vec<Phrase>> {
    let items = list.split([',', '와', '과']).map(|item| phrase(item, signature));
    let mut phrases: Vec<Phrase> = items.collect::<Option<_>>()?;
    let last = *phrases.last()?;
    for phrase in &mut phrases {
        if phrase.depth == 0 && !phrase.is_length && signature.schema.params[phrase.param].ty.dimensions() > 0 {
            *phrase = Phrase { param: phrase.param, ..last };
        }
    }
    Some(phrases)
}

fn phrase(text: &str, signature: &Signature) -> Option<Phrase> {
    let found = PHRASE.captures(text)?;
    // `arr[k]` is one item if `k` is a parameter, and `arr[i][i]` is a diagonal.
    let indices: Vec<&str> = found[2].split(['[', ']']).skip(1).step_by(2).collect();
    let is_free =
        |index: &&str| signature.schema.param(index).is_none() && indices.iter().filter(|it| *it == index).count() == 1;
    indices.iter().all(is_free).then_some(Phrase {
        param: signature.schema.params.iter().position(|param| param.name == found[1])?,
        depth: STEPS.find_iter(&found[2]).count(),
        is_length: found.get(3).is_some(),
    })
}

impl Phrase {
    /// `None` where the type has no such number: `1 ≤ s ≤ 9` of a string may mean its length or its value.
    pub fn quantity(self, signature: &Signature) -> Option<Quantity> {
        let ty = signature.schema.params[self.param].ty;
        let exists = match self.is_length {
            true => self.depth < ty.dimensions(),
            false => ty.holds_numbers() && (ty.rank.min(1)..=ty.rank).contains(&self.depth),
        };
        exists.then_some(Quantity { param: self.param, level: self.is_length.then_some(self.depth) })
    }
}

impl Quantity {
    pub fn is_whole_number(self, signature: &Signature) -> bool {
        self.level.is_some() || signature.schema.params[self.param].ty.scalar != Scalar::Double
    }

    /// Whether a `size` that names the parameter stands for this.
    pub fn can_give_size(self, signature: &Signature) -> bool {
        self.level == Some(0) || (self.level.is_none() && signature.schema.params[self.param].ty.is_integer())
    }
}
