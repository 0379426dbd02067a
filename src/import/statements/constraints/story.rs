//! What the story says of the parameters in passing.

use regex::regex;

use super::facts::{Fact, Part, Quantity};
use super::names::{Names, Place};
use super::text::{normalised, sentences};
use crate::schema::Graph;

/// The words before each parameter in the sentence that hands them over: `트럭 별 무게 weights가 주어집니다`.
pub fn descriptions(story: &[String], names: &Names) -> Vec<(Place, String)> {
    let story: Vec<String> = story.iter().map(|line| normalised(line)).collect();
    let sentences = story
        .iter()
        .flat_map(|line| sentences(line))
        .filter(|it| regex!("매개변수|주어").is_match(it));
    sentences
        .flat_map(|sentence| introduced(sentence, names))
        .collect()
}

pub fn introduced(sentence: &str, names: &Names) -> Vec<(Place, String)> {
    let (mut found, mut start) = (Vec::new(), 0);
    for name in regex!("([A-Za-z_][A-Za-z0-9_]*) ?(?:[와과이가],? |,)").captures_iter(sentence)
    {
        let Some(param) = names.position(&name[1]) else {
            continue;
        };
        found.push((
            Place::whole(param),
            sentence[start..name.get_match().start()].trim().to_owned(),
        ));
        start = name.get_match().end();
    }
    found
}

/// Promises that a word or two make, as in `서로 다른 자연수를 담은 배열`. Each only narrows the input.
pub fn implied(names: &Names, edge_list: Option<usize>, statement: &str) -> Vec<Vec<Fact>> {
    let mut facts = Vec::new();
    for (place, words) in &names.descriptions {
        let ty = names.ty(*place);
        let values = Quantity {
            param: place.param,
            part: place.column.map_or(Part::Values, Part::Column),
        };
        if ty.holds_numbers()
            && regex!("(자연수|양의 ?정수)([가를로] .*| 배열)?$").is_match(words)
            && !words.contains('0')
        {
            facts.push(vec![Fact::at_most(1, values).likely()]);
        }
        if ty.rank == 1 && regex!("서로 ?다른").is_match(words) {
            facts.push(vec![Fact::Distinct(values)]);
        }
    }
    let arrays: Vec<usize> = (0..names.params.len())
        .filter(|&param| names.params[param].ty.rank > 0)
        .collect();
    if let [one, other] = arrays[..]
        && regex!("(길이|크기)가 같은|같은 (길이|크기)의").is_match(statement)
        && !super::wording::lets_lengths_differ(statement)
    {
        facts.push(Fact::equal(Quantity::length(one, 0), Quantity::length(other, 0)).into());
    }
    facts.extend(
        edge_list
            .filter(|_| statement.contains("트리"))
            .map(|edges| vec![Fact::Graph(edges, Graph::Tree)]),
    );
    facts
}
