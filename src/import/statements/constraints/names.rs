//! What a constraint is about: `n`, `arr의 길이`, `board[i][j]`, `a, b의 원소`.

use std::collections::HashMap;

use regex::regex;

use super::facts::{Part, Quantity};
use super::sum::Sum;
use super::text::{identifiers, joined, split_outside};
use super::{nouns, wording};
use crate::model::types::{Scalar, Type};
use crate::schema::Param;

/// A parameter, or what lies `depth` steps inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub param: usize,
    pub depth: usize,
    pub column: Option<usize>,
    pub is_length: bool,
}

/// The ways in which a statement refers to its input.
#[derive(Clone, Default)]
pub struct Names {
    pub params: Vec<Param>,
    /// The names that it gives to lengths and columns, without their spaces.
    pub aliases: HashMap<String, Place>,
    /// The words with which it introduces each.
    pub descriptions: Vec<(Place, String)>,
    /// The parameters that were last spoken of.
    pub topic: Vec<usize>,
    /// What no clause has bounded yet.
    pub unbounded: Vec<Place>,
}

impl Place {
    pub fn whole(param: usize) -> Self {
        Self {
            param,
            depth: 0,
            column: None,
            is_length: false,
        }
    }

    pub fn length(self) -> Self {
        Self {
            is_length: true,
            ..self
        }
    }
}

impl Names {
    pub fn ty(&self, place: Place) -> Type {
        self.params[place.param].ty
    }

    /// The numbers or strings in a parameter, however deep.
    pub fn items(&self, param: usize) -> Place {
        Place {
            depth: self.params[param].ty.rank,
            ..Place::whole(param)
        }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    pub fn mentioned(&self, text: &str) -> Vec<usize> {
        identifiers(text)
            .filter_map(|name| Some(self.named(name)?.param))
            .collect()
    }

    /// `None` where the type has no such number: `1 ≤ s ≤ 9` of a string may mean its length or its value.
    pub fn quantity(&self, place: Place) -> Option<Quantity> {
        let ty = self.ty(place);
        let (exists, part) = match place.is_length {
            true => (place.depth < ty.dimensions(), Part::Length(place.depth)),
            false => (
                ty.holds_numbers() && (ty.rank.min(1)..=ty.rank).contains(&place.depth),
                place.column.map_or(Part::Values, Part::Column),
            ),
        };
        exists.then_some(Quantity {
            param: place.param,
            part,
        })
    }

    pub fn is_whole_number(&self, quantity: Quantity) -> bool {
        matches!(quantity.part, Part::Length(_))
            || self.params[quantity.param].ty.scalar != Scalar::Double
    }

    pub fn sum(&self, text: &str) -> Option<Sum> {
        Sum::parse(&joined(text), &|text| match self
            .phrase(text)
            .or_else(|| nouns::places(self, text, false))?[..]
        {
            [place] => self.quantity(place),
            _ => None,
        })
    }

    /// Each of a list. In `a, b의 길이` the last one's ending serves the bare arrays and strings too.
    pub fn list(&self, text: &str) -> Option<Vec<Place>> {
        let text = regex!(r"행과 ?열").replace_all(text, "행열");
        let text = regex!(r#"([A-Za-z0-9_\]"] ?)[와과]|[와과] | 및 "#).replace_all(&text, "$1,");
        let items = split_outside(&text, &[','])
            .into_iter()
            .map(|item| self.labelled(item));
        let items: Vec<Vec<Place>> = items.collect::<Option<_>>()?;
        let last = items.last()?.clone();
        let complete = |places: Vec<Place>| match places[..] {
            [bare] if bare == Place::whole(bare.param) && self.ty(bare).dimensions() > 0 => last
                .iter()
                .map(|place| Place {
                    param: bare.param,
                    ..*place
                })
                .collect(),
            _ => places,
        };
        Some(items.into_iter().flat_map(complete).collect())
    }

    /// A phrase, perhaps after words such as `나무의 개수` that only say what it is.
    fn labelled(&self, text: &str) -> Option<Vec<Place>> {
        let text = joined(text);
        let column = || {
            let (_, [array, name]) = regex!(r"^([A-Za-z_]+)(?:배열)?(?:에서|의)(\w+)$")
                .captures(&text)?
                .extract();
            self.named(name)
                .filter(|it| it.column.is_some() && self.position(array) == Some(it.param))
                .map(|it| vec![it])
        };
        self.phrase(&text).or_else(column).or_else(|| {
            let (_, [label, rest]) = regex!(r"^([가-힣]+)([A-Za-z_].*)$")
                .captures(&text)?
                .extract();
            let places = self.phrase(rest)?;
            let is_plain =
                regex!("^(각|모든)?(정수|문자열|배열|행렬|수열|단어|표)*$").is_match(label);
            let is_noun = !regex!("[의은는이가면때]$").is_match(label)
                || regex!("[길높넓깊나]이$").is_match(label);
            let is_named = is_noun && identifiers(rest).eq([rest]);
            (is_plain || (is_named && !wording::restricts(label))).then_some(places)
        })
    }

    fn named(&self, name: &str) -> Option<Place> {
        self.aliases
            .get(name)
            .copied()
            .or_else(|| self.position(name).map(Place::whole))
    }

    fn phrase(&self, text: &str) -> Option<Vec<Place>> {
        let text = text.trim_matches('"');
        if let Some(place) = self.named(text) {
            return Some(vec![place]);
        }
        if let Some(inside) = text
            .strip_prefix('|')
            .and_then(|text| text.strip_suffix('|'))
        {
            return self
                .named(inside)
                .filter(|it| self.ty(*it).scalar == Scalar::String)
                .map(|it| vec![it.length()]);
        }
        let (_, [name, path]) = regex!(r"^([A-Za-z_][A-Za-z0-9_]*)(?:배열|문자열|리스트)?(.*)$")
            .captures(text)?
            .extract();
        self.follow(self.named(name)?, path)
    }

    /// Goes into `place` along words such as `의각원소의길이`.
    pub fn follow(&self, mut place: Place, mut path: &str) -> Option<Vec<Place>> {
        let ty = self.ty(place);
        let step = regex!(
            r"^(?:의|내의?|에(?:들어있는|담긴|있는))?(?:각각의|각|모든)?(?:(?<count>(?:원소|숫자|행|문자열|단어)?의?[개갯]수)|(?<side>행열|세로|가로|행|열)의?(?:길이|크기|[개갯]?수)|(?<size>길이|크기)|(?<item>원소|요소|행)|(?<cell>숫자|수|정수|칸|문자열|단어)|\[(?<index>[a-z0-9])\]|(?<same>값|범위))들?"
        );
        let mut indices = Vec::new();
        while !path.is_empty() {
            let found = step.captures(path)?;
            let has = |name: &str| found.name(name).map(|it| it.as_str());
            let is_each = found[0].contains('각');
            path = &path[found.get_match().end()..];
            match (has("side"), has("index")) {
                _ if place.is_length => has("same").map(drop)?,
                (Some(_), _) if ty.dimensions() < 2 || place.depth > 0 => return None,
                (Some("행열"), _) => {
                    return path.is_empty().then(|| {
                        vec![
                            place.length(),
                            Place {
                                depth: 1,
                                ..place.length()
                            },
                        ]
                    });
                }
                (Some("가로" | "열"), _) => {
                    place = Place {
                        depth: 1,
                        ..place.length()
                    }
                }
                (Some(_), _) => {
                    place = Place {
                        depth: is_each.into(),
                        ..place.length()
                    }
                }
                (_, Some(index)) => {
                    // `arr[k]` is one item if `k` is a parameter, and `arr[i][i]` is a diagonal.
                    place.column = index.parse().ok();
                    let is_free = self.position(index).is_none() && !indices.contains(&index);
                    (is_free
                        && (place.column.is_none()
                            || (place.depth + 1 == ty.rank && ty.holds_numbers())))
                    .then_some(())?;
                    indices.extend(place.column.is_none().then_some(index));
                    place.depth += 1;
                }
                // The size of a number is its value.
                _ if has("size") == Some("크기")
                    && ty.holds_numbers()
                    && place.depth == ty.rank => {}
                _ if has("size").or(has("count")).is_some() => place.is_length = true,
                _ if has("item").is_some() => place.depth += 1,
                _ if has("cell").is_some() => {
                    let is_text = matches!(has("cell"), Some("문자열" | "단어"));
                    (ty.rank > 0 && is_text == (ty.scalar == Scalar::String)).then_some(())?;
                    place.depth = ty.rank;
                }
                _ if found[0].ends_with('값') && place.depth == 0 && ty.holds_numbers() => {
                    place.depth = ty.rank
                }
                _ => {}
            }
        }
        (place.depth <= ty.dimensions()).then(|| vec![place])
    }
}
