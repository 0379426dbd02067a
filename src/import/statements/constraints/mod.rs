//! Turns a Korean statement's constraints into the keys of its parameters.
//!
//! An illegal input gives a false verdict, so this errs one way: a line is unread unless every clause
//! of it was understood, the examples obey it, and `problem.toml` can say all that it says.
//!
//! `line` cuts a line into clauses, `chain`, `claim` and `structure` make `facts` of them, and `keys`
//! writes those out. `wording` knows the clauses that say nothing of the input.

mod alphabet;
mod bounds;
mod chain;
mod claim;
mod doubts;
mod facts;
mod keys;
mod line;
mod names;
mod nouns;
mod story;
mod structure;
mod sum;
pub mod text;
pub mod wording;

use std::collections::BTreeSet;

use indexmap::IndexSet;

use crate::messages::{Message, msg};
use crate::model::value::Input;
use crate::schema::Param;
use facts::Part;
use keys::Unbounded;
use line::LineReader;

pub use facts::{Fact, Quantity};
pub use names::{Names, Place};
pub use sum::Sum;

/// More than any statement has. Each is checked against all the others.
const MAX_LINES: usize = 120;
const MAX_FACTS: usize = 300;

pub struct Statement<'a> {
    pub names: Names,
    /// The parameters whose types may be widened.
    pub inferred: &'a [String],
    /// What is known without reading the constraints.
    pub given: Vec<Fact>,
    pub constraints: &'a [String],
    /// The other lines, which are only searched for promises.
    pub story: &'a [String],
    pub examples: &'a [Input],
}

pub struct Reading {
    pub params: Vec<Param>,
    pub unread: Vec<String>,
    /// The bounds that only the examples suggest.
    pub guesses: Vec<Message>,
}

/// What one clause says, and the index of its line.
type Clause = (Option<usize>, Vec<Fact>);

pub fn read(statement: Statement) -> Reading {
    let Statement {
        mut names,
        inferred,
        given,
        constraints,
        story,
        examples,
    } = statement;
    names
        .descriptions
        .extend(story::descriptions(story, &names));
    let unbounded = Unbounded {
        params: &names.params,
        inferred,
        examples,
    };
    let everything = [story, constraints].concat().join(" ");
    let mut reader = LineReader::new(names.clone(), structure::edge_list(&names, &everything));
    let (mut clauses, mut unread) = read_lines(&mut reader, constraints, &given);
    let phrases = names
        .descriptions
        .iter()
        .filter(|(_, words)| wording::describes(words))
        .take(MAX_LINES);
    let phrases: Vec<(&String, Vec<Fact>)> = phrases
        .filter_map(|(place, words)| Some((words, reader.description(*place, words)?)))
        .collect();
    let implied = story::implied(&names, reader.edge_list, &everything).into_iter();
    clauses.extend(
        implied
            .chain(phrases.iter().map(|(_, facts)| facts.clone()))
            .map(|facts| (None, facts)),
    );
    // Arrays that are equally long in examples of several lengths. Were that chance, it would only narrow the input.
    let mut guesses = Vec::new();
    let may_differ = wording::lets_lengths_differ(&everything);
    for [one, other] in doubts::in_examples(&take(&unbounded, given.clone(), &clauses).0, examples)
    {
        if !may_differ
            && names.params[other].ty.rank > 0
            && doubts::sizes(one, examples)
                .windows(2)
                .any(|it| it[0] != it[1])
        {
            clauses.push((
                None,
                Fact::equal(Quantity::length(one, 0), Quantity::length(other, 0)).into(),
            ));
            guesses.push(msg!(
                lengths_tied,
                one = names.params[one].name,
                other = names.params[other].name
            ));
        }
    }
    let (params, refused) = take(&unbounded, given, &clauses);

    let is_lost = |fact: &Fact| {
        fact.sized()
            .is_some_and(|param| params[param].size.is_empty())
    };
    let lost = clauses
        .iter()
        .filter(|(_, facts)| facts.iter().any(is_lost));
    unread.extend(
        refused
            .iter()
            .copied()
            .chain(lost)
            .filter_map(|(line, _)| *line),
    );
    let expressed = phrases
        .iter()
        .filter(|(_, facts)| refused.iter().all(|(_, others)| others != facts));
    let expressed: Vec<String> = expressed
        .map(|(words, _)| text::normalised(words))
        .collect();
    let untied = doubts::in_examples(&params, examples)
        .into_iter()
        .map(|pair| doubts::untied(&params, pair));
    let doubts = doubts::in_story(story, &params, &expressed)
        .into_iter()
        .chain(untied);
    let unread: IndexSet<String> = unread
        .into_iter()
        .map(|index| constraints[index].clone())
        .chain(doubts)
        .collect();
    Reading {
        params,
        unread: unread.into_iter().collect(),
        guesses,
    }
}

/// The clauses that were understood, and the lines that have others.
fn read_lines(
    reader: &mut LineReader,
    all: &[String],
    given: &[Fact],
) -> (Vec<Clause>, BTreeSet<usize>) {
    let lines = &all[..all.len().min(MAX_LINES)];
    // A line may use a name that a later one gives, so a first reading finds the names and what they bound.
    let named: Vec<Fact> = lines
        .iter()
        .flat_map(|line| reader.read(line))
        .flatten()
        .flatten()
        .collect();
    let places = |param| [reader.names.items(param), Place::whole(param).length()];
    reader.names.unbounded = (0..reader.names.params.len()).flat_map(places).collect();
    reader.note_bounded(named.iter().chain(given));
    reader.names.topic.clear();
    let (mut clauses, mut unread) = (
        Vec::new(),
        (lines.len()..all.len()).collect::<BTreeSet<_>>(),
    );
    for (index, line) in lines.iter().enumerate() {
        for facts in reader.read(line) {
            unread.extend(facts.is_none().then_some(index));
            clauses.extend(facts.map(|facts| (Some(index), facts)));
        }
    }
    (clauses, unread)
}

/// Takes each clause whole or not at all, and returns those that it could not.
fn take<'a>(
    unbounded: &Unbounded,
    mut taken: Vec<Fact>,
    clauses: &'a [Clause],
) -> (Vec<Param>, Vec<&'a Clause>) {
    let accept = |taken: &mut Vec<Fact>, facts: &[Fact]| {
        let is_sound =
            taken.len() < MAX_FACTS && unbounded.with(&[taken, facts].concat()).is_some();
        taken.extend(facts.iter().filter(|_| is_sound).cloned());
        is_sound
    };
    let mut refused: Vec<&Clause> = clauses
        .iter()
        .filter(|(_, facts)| !facts.is_empty())
        .collect();
    refused.retain(|(_, facts)| !accept(&mut taken, facts));
    for fact in taken.clone() {
        if let Fact::Likely(fact) = fact {
            accept(&mut taken, &[*fact]);
        }
    }
    // One may have needed a later one, as a multiple needs its bounds.
    refused.retain(|(_, facts)| !accept(&mut taken, facts));
    // Under an upper bound alone every positive number is legal, if the examples are of that kind.
    let params = unbounded
        .with(&taken)
        .filter(|_| !unbounded.examples.is_empty())
        .unwrap_or_default();
    for (param, _) in params
        .iter()
        .enumerate()
        .filter(|(_, it)| it.max.is_some() && it.missing_bounds().contains(&"min"))
    {
        accept(
            &mut taken,
            &[Fact::at_most(
                1,
                Quantity {
                    param,
                    part: Part::Values,
                },
            )],
        );
    }
    (
        unbounded
            .with(&taken)
            .unwrap_or_else(|| unbounded.params.to_vec()),
        refused,
    )
}
