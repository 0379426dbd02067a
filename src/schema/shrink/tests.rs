use super::*;
use crate::model::value::Value;
use crate::schema::edges;
use crate::schema::examples::{self, schema};
use crate::schema::rng::SeededRng;
use crate::schema::sample::sample_input;

fn grid() -> (Schema, Input) {
    let height = "name = 'height'\ntype = 'int'\nmin = 1\nmax = 9";
    let grid = "name = 'rows'\ntype = 'string[]'\nsize = ['height', [1, 9]]\nchars = 'A-Z'";
    let schema = Schema::of_function(
        [height, grid]
            .map(|param| toml::from_str(param).unwrap())
            .into(),
    );
    let input = rows(&schema, &["QXX", "XQK", "KKQ"]);
    (schema, input)
}

fn rows(schema: &Schema, rows: &[&str]) -> Input {
    schema.input([
        Value::Int(rows.len() as i64),
        Value::Array(rows.iter().map(|&row| Value::Str(row.into())).collect()),
    ])
}

#[test]
fn a_cut_keeps_the_parameter_that_states_the_size_in_step() {
    let (schema, input) = grid();
    let cuts: Vec<Input> = Shrinker::new(&schema, &input).cuts(0, 2).collect();
    assert_eq!(
        cuts,
        [rows(&schema, &["KKQ"]), rows(&schema, &["QXX", "XQK"])]
    );
}

#[test]
fn a_column_is_cut_from_every_row() {
    let (schema, input) = grid();
    assert_eq!(
        Shrinker::new(&schema, &input).cut(1, 1..2),
        rows(&schema, &["QX", "XK", "KQ"])
    );
}

#[test]
fn a_character_is_merged_with_another_or_lowered_everywhere_or_in_one_place() {
    let (schema, input) = grid();
    let shrinker = Shrinker::new(&schema, &input);
    let everywhere: Vec<Input> = shrinker.substitutions(false).collect();
    assert!(everywhere.contains(&rows(&schema, &["QKK", "KQK", "KKQ"])));
    assert!(everywhere.contains(&rows(&schema, &["QXX", "XQA", "AAQ"])));
    assert!(
        shrinker
            .substitutions(true)
            .any(|simpler| simpler == rows(&schema, &["QKX", "XQK", "KKQ"]))
    );
}

#[test]
fn legal_substitutions_end_at_the_least_character() {
    let (schema, mut input) = grid();
    let step = |input: &Input| {
        Shrinker::new(&schema, input)
            .substitutions(false)
            .find(|simpler| schema.check(simpler).is_ok())
    };
    for _ in 0..20 {
        input = step(&input).unwrap_or(input);
    }
    assert_eq!(input, rows(&schema, &["AAA"; 3]));
}

#[test]
fn positions_permutations_and_trees_follow_a_cut() {
    for (table, text, range, cut) in [
        (
            examples::MOVES.into(),
            "3 2\n0 0\n1 1\n0 1\n3\n1 1\n2 2\n3 2\n",
            1..2,
            "2 2\n0 0\n0 1\n2\n1 1\n2 2\n",
        ),
        (
            examples::QUERIES.into(),
            "1\n4 2\n3 1 4 2\nsum 1 2\nmax 2 4\n",
            0..1,
            "1\n3 1\n1 3 2\nmax 1 3\n",
        ),
        (
            examples::graph("rooted"),
            "4 3\n1 2 7\n2 3 8\n2 4 9\n",
            1..2,
            "3 2\n1 2 8\n1 3 9\n",
        ),
        (
            examples::graph("simple"),
            "4 3\n1 2 7\n2 3 8\n4 3 9\n",
            1..2,
            "3 1\n3 2 9\n",
        ),
    ] {
        assert_eq!(
            Shrinker::new(&schema(&table), &Input::Text(text.into())).cut(0, range),
            Input::Text(cut.into())
        );
    }
}

#[test]
fn legal_cuts_lead_from_any_input_to_a_tiny_one() {
    for table in examples::all() {
        let schema = schema(&table);
        for seed in 0..4 {
            let distributions = edges::ordinary(&schema.params, 4).1;
            let mut input =
                sample_input(&schema, &distributions, &mut SeededRng::new("", seed)).unwrap();
            loop {
                let shrinker = Shrinker::new(&schema, &input);
                let cuts = (0..shrinker.lengths().len()).flat_map(|axis| shrinker.cuts(axis, 1));
                let Some(next) = shrinker
                    .test_cuts(1)
                    .chain(cuts)
                    .find(|simpler| schema.check(simpler).is_ok())
                else {
                    break;
                };
                assert!(next.weight() < input.weight() + 2 && next != input);
                input = next;
            }
            assert!(input.weight() <= 100, "{input:?}");
        }
    }
}
