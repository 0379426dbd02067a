//! What has been read of a statement so far, and what its words refer to.
//!
//! A [`Term`] is what a phrase such as `arr의 원소의 길이` or `words[i]` points at. A term that is
//! numeric is a [`Quantity`], and an [`Inequality`] relates two quantities or formulas. A key
//! is a field of a parameter in `problem.toml`, such as `min`. Where a method reads words, `None`
//! means that they are not understood.

use std::collections::HashMap;

use super::notation::{is_name, names_in, split_list};
use super::wording::is_plain_label;
use crate::import::statements::words::skip_prefix;
use crate::model::types::{Scalar, Type};
use crate::schema::{Formula, Param, ParamColumn};

/// A parameter, or something inside one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Term {
    /// The parameter's index.
    pub param: usize,
    /// How many subscripts lead from the parameter to the term.
    pub depth: usize,
    /// The place in a row, if the term is a named column.
    pub column: Option<usize>,
    /// Whether the term is the length of what lies there.
    pub is_length: bool,
}

/// Numbers that share their bounds. Quantities sort in the order in which they are drawn when an
/// input is generated, so a formula may name only those that sort before the one it bounds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity {
    /// The parameter's index.
    pub param: usize,
    pub aspect: Aspect,
}

/// Which numbers of a parameter a quantity is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// Its length in this dimension.
    Length(usize),
    /// The number itself, or each number in the array.
    Values,
    /// The number at this place in each row.
    Column(usize),
}

/// One side of a comparison.
#[derive(Clone, PartialEq)]
pub enum Amount {
    Alone(Quantity),
    /// A number or arithmetic, with the quantities that it names.
    Computed(Formula, Vec<Quantity>),
}

/// `low + gap ≤ high`. A strict comparison of integers has a gap of 1.
#[derive(Clone, PartialEq)]
pub struct Inequality {
    pub low: Amount,
    pub gap: i64,
    pub high: Amount,
}

/// All that the sentences which were understood have said.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// The parameters. They hold every key but `min`, `max`, `size` and `ragged`.
    pub params: Vec<Param>,
    /// The names that the statement defines, such as the `n` of `n == nums.length`.
    pub aliases: HashMap<String, Term>,
    pub comparisons: Vec<Inequality>,
    /// The indices of the parameters whose rows must be equally long.
    pub rectangular: Vec<usize>,
}

impl Amount {
    /// The quantities that the amount depends on.
    pub fn quantities(&self) -> &[Quantity] {
        match self {
            Self::Alone(quantity) => std::slice::from_ref(quantity),
            Self::Computed(_, quantities) => quantities,
        }
    }
}

impl Inequality {
    /// The quantity that is drawn last, which is the one that the comparison bounds. `None` if both
    /// sides are constants.
    pub fn last_drawn(&self) -> Option<Quantity> {
        let all = self.low.quantities().iter().chain(self.high.quantities());
        all.max().copied()
    }
}

impl Knowledge {
    /// Starts from parameters that have no keys.
    pub fn of(params: Vec<Param>) -> Self {
        Self {
            params,
            ..Self::default()
        }
    }

    /// The type of the whole parameter that the term lies in.
    pub fn type_of(&self, term: Term) -> Type {
        self.params[term.param].ty
    }

    /// The numbers or strings in a parameter, however deep they lie.
    pub fn items_of(&self, param: usize) -> Term {
        Term {
            param,
            depth: self.params[param].ty.rank,
            ..Term::default()
        }
    }

    /// Whether the text has the name of a parameter, or an alias.
    pub fn is_mentioned_in(&self, text: &str) -> bool {
        names_in(text).any(|name| self.named(name).is_some())
    }

    /// Records that two amounts are the same.
    pub fn equate(&mut self, left: Amount, right: Amount) {
        for (low, high) in [(left.clone(), right.clone()), (right, left)] {
            self.comparisons.push(Inequality { low, gap: 0, high });
        }
    }

    /// Names the places in each row of an array of numbers, which also fixes the rows' length.
    /// `None` if it is no such array, if its columns have names already, or if a name is invalid or
    /// in use.
    pub fn name_columns(&mut self, param: usize, names: &[&str]) -> Option<()> {
        let items = self.items_of(param);
        if !self.type_of(items).holds_numbers() || !self.params[param].columns.is_empty() {
            return None;
        }
        for (index, &name) in names.iter().enumerate() {
            if !is_name(name) || self.named(name).is_some() {
                return None;
            }
            let column = Some(index);
            self.aliases.insert(name.into(), Term { column, ..items });
            self.params[param].columns.push(ParamColumn {
                name: Some(name.into()),
                ..ParamColumn::default()
            });
        }
        let aspect = Aspect::Length(items.depth.checked_sub(1)?);
        let width = Amount::Computed(Formula::Number(names.len() as i64), Vec::new());
        self.equate(Amount::Alone(Quantity { param, aspect }), width);
        Some(())
    }

    /// The numbers that a term stands for. `None` unless it is a length or numeric items. A bare
    /// string or array is neither, since `1 ≤ s ≤ 9` may mean its length or its value.
    pub fn quantity(&self, term: Term) -> Option<Quantity> {
        let ty = self.type_of(term);
        let is_item = term.depth <= ty.rank && (term.depth > 0 || ty.rank == 0);
        let aspect = if term.is_length && term.depth < ty.dimensions() {
            Aspect::Length(term.depth)
        } else if !term.is_length && is_item && ty.holds_numbers() {
            term.column.map_or(Aspect::Values, Aspect::Column)
        } else {
            return None;
        };
        let param = term.param;
        Some(Quantity { param, aspect })
    }

    /// The formula that names the quantity. There is none for an array's items other than a named
    /// column, for a lone double, or for a length past the second dimension.
    pub fn formula(&self, quantity: Quantity) -> Option<Formula> {
        let param = &self.params[quantity.param];
        let name = param.name.clone();
        match quantity.aspect {
            Aspect::Length(0) => Some(Formula::Length(name)),
            Aspect::Length(1) => Some(Formula::Width(name)),
            Aspect::Values if param.ty.is_integer() => Some(Formula::Name(name)),
            Aspect::Column(index) => param.columns[index].name.clone().map(Formula::Name),
            _ => None,
        }
    }

    /// Each term of a list such as `n과 k` or `s and words[i]`.
    pub fn terms(&self, list: &str) -> Option<Vec<Term>> {
        if let Some(field) = list.trim().strip_prefix("Node.") {
            return self.nodes(field);
        }
        let mut list = list.to_owned();
        for conjunction in [", and ", " and ", "와 ", "과 "] {
            list = list.replace(conjunction, ",");
        }
        let terms = split_list(&list).into_iter().map(|text| self.term(text));
        let mut terms: Vec<Term> = terms.collect::<Option<_>>()?;
        // `a, b의 길이` means the length of `a` too, if `a` is an array or a string.
        let last = *terms.last()?;
        for term in &mut terms {
            if term.depth == 0 && !term.is_length && self.type_of(*term).dimensions() > 0 {
                term.depth = last.depth;
                term.is_length = last.is_length;
            }
        }
        Some(terms)
    }

    /// `Node.val` is the values of every linked list or tree, and `Node.length` the size of each.
    fn nodes(&self, field: &str) -> Option<Vec<Term>> {
        let ty = self
            .params
            .iter()
            .find(|param| param.ty.linked.is_some())?
            .ty;
        let mut terms = Vec::new();
        for (index, param) in self.params.iter().enumerate() {
            let items = self.items_of(index);
            match field {
                _ if param.ty.linked.is_none() => {}
                // With both a list and a tree, `Node` may mean either.
                _ if param.ty != ty => return None,
                "val" => terms.push(items),
                "length" if ty.rank == 1 => {
                    terms.push(self.follow(self.named(&param.name)?, "길이")?)
                }
                _ => return None,
            }
        }
        Some(terms)
    }

    /// One term: a name, with a label before it and a path after it, as in `배열 arr의 원소`.
    pub fn term(&self, text: &str) -> Option<Term> {
        let text = text.trim().trim_matches('"');
        if let Some(inside) = text
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'))
        {
            // Bars around a number would be its magnitude, and a number has no length.
            let string = self.named(inside.trim())?;
            let is_string = self.type_of(string).scalar == Scalar::String;
            return self.follow(string, "길이").filter(|_| is_string);
        }
        let name = names_in(text).next()?;
        let (label, path) = text.split_once(name)?;
        let term = self.follow(self.named(name)?, &path.replace(' ', ""))?;
        let is_each = term.depth > 0 && ["각", "모든"].contains(&label.trim());
        let is_hangul = |c: char| c == ' ' || ('가'..='힣').contains(&c);
        (is_each || (label.chars().all(is_hangul) && is_plain_label(label))).then_some(term)
    }

    fn named(&self, name: &str) -> Option<Term> {
        if let Some(term) = self.aliases.get(name) {
            return Some(*term);
        }
        let param = self.params.iter().position(|param| param.name == name)?;
        Some(Term {
            param,
            ..Term::default()
        })
    }

    /// Goes into a term along a path without spaces, such as `의원소의길이` or `[i].length`.
    fn follow(&self, mut term: Term, path: &str) -> Option<Term> {
        let ty = self.type_of(term);
        let mut path = path.trim_start_matches("배열");
        let mut subscripts = Vec::new();
        while !path.is_empty() {
            path = path.trim_start_matches('의');
            if term.is_length {
                return None;
            } else if skip_prefix(&mut path, "각원소|모든원소|원소들|원소") {
                term.depth += 1;
            } else if skip_prefix(&mut path, "[0].length") {
                term.depth += 1;
                term.is_length = true;
            } else if skip_prefix(&mut path, "길이|.length")
                || (term.depth + 1 == ty.dimensions() && skip_prefix(&mut path, "크기"))
            {
                term.is_length = true;
            } else if !(term.depth == ty.rank
                && ty.holds_numbers()
                && skip_prefix(&mut path, "값|크기"))
            {
                let (subscript, rest) = path.strip_prefix('[')?.split_once(']')?;
                // `arr[k]` is only one item if `k` is a parameter, and `arr[i][i]` is a diagonal.
                let is_free =
                    ["i", "j", "k"].contains(&subscript) && self.named(subscript).is_none();
                if !is_free || subscripts.contains(&subscript) {
                    return None;
                }
                subscripts.push(subscript);
                term.depth += 1;
                path = rest;
            }
        }
        (term.depth <= ty.dimensions()).then_some(term)
    }
}
