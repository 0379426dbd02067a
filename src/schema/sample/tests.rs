use super::*;
use crate::schema::edges;
use crate::schema::examples::{self, schema};

fn drawn(schema: &Schema, distributions: &[Distribution], seed: usize) -> Input {
    sample_input(
        schema,
        distributions,
        &mut SeededRng::new("test", seed as u64),
    )
    .expect("an input")
}

fn function(params: &str) -> Schema {
    let params = toml::from_str::<toml::Table>(&format!("params = [{params}]"))
        .unwrap()
        .remove("params")
        .unwrap();
    let schema = Schema::of_function(params.try_into().unwrap());
    assert!(schema.fault().is_none());
    schema
}

#[test]
fn every_profile_gives_a_legal_text_that_reads_back() {
    for table in examples::all() {
        let schema = schema(&table);
        let ordinary = (0..48).map(|number| edges::ordinary(&schema.params, number));
        for (seed, (name, distributions)) in edges::of_schema(&schema)
            .into_iter()
            .chain(ordinary)
            .enumerate()
        {
            let input = sample_input(
                &schema,
                &distributions,
                &mut SeededRng::new("test", seed as u64),
            );
            let input = input.unwrap_or_else(|| panic!("{name} of {table}"));
            assert_eq!(
                schema.check(&input).map_err(|why| why.english()),
                Ok(()),
                "{input:?}"
            );
            assert_eq!(schema.write(schema.read(&input).unwrap()), input);
        }
    }
}

#[test]
fn constraints_that_leave_no_slack_are_met() {
    for params in [
        "{ name = 'a', type = 'int[]', size = [3000], min = 1, max = 'len(a)', distinct = true }",
        "{ name = 'a', type = 'string[]', size = [14, [1, 3]], ragged = true, chars = 'ab', distinct = true }",
        "{ name = 'a', type = 'int[][]', size = [435, 2], min = 1, max = 30, distinct = true, columns = [{ name = 'x' }, { min = 'x + 1' }] }",
        "{ name = 'a', type = 'int[][]', size = [435, 2], min = 1, max = 30, graph = 'acyclic' }",
        "{ name = 'a', type = 'int[][]', size = [29, 2], min = 1, max = 30, graph = 'tree', columns = [{ name = 'x' }, { max = 'x - 1' }] }",
        "{ name = 'a', type = 'int[][]', size = [50, 2], columns = [{ min = 0, max = 1000000000 }, { min = 1, max = 50, distinct = true }] }",
        "{ name = 'a', type = 'string', size = [[1, 40]], chars = '()', counts = { '(' = 'len(a) / 2', ')' = 'len(a) / 2' } }",
        "{ name = 'a', type = 'int[][]', size = [[1, 9], 'len(a)'], values = [0, 1], symmetric = true, diagonal = 1 }",
    ] {
        let schema = function(params);
        for number in 0..8 {
            assert_eq!(
                schema.check(&drawn(
                    &schema,
                    &edges::ordinary(&schema.params, number).1,
                    number
                )),
                Ok(())
            );
        }
    }
}

#[test]
fn the_edges_reach_bounds_that_are_formulas() {
    let schema = schema(examples::MOVES);
    let tests = edges::of_schema(&schema)
        .into_iter()
        .map(|(_, profile)| schema.read(&drawn(&schema, &profile, 0)).unwrap().remove(0));
    let counts: Vec<i64> = tests
        .filter_map(|test| test.argument("k")?.as_int())
        .collect();
    assert_eq!(
        (counts.iter().min(), counts.iter().max()),
        (Some(&1), Some(&2499))
    );
}

#[test]
fn what_cannot_be_met_gives_nothing() {
    for params in [
        "{ name = 'a', type = 'int[]', size = [3], values = [1, 2], distinct = true }",
        "{ name = 'n', type = 'int', min = 1, max = 9 }, { name = 'k', type = 'int', min = 'n + 1', max = 'n / (n - n)' }",
        "{ name = 'a', type = 'string[]', size = [2, 2], chars = '.S', border = '.', counts = { S = 1 } }",
        "{ name = 'a', type = 'long[][]', size = [2, 2], min = -9223372036854775807, max = 9223372036854775807, graph = 'tree' }",
    ] {
        let schema = function(params);
        assert_eq!(
            sample_input(
                &schema,
                &edges::ordinary(&schema.params, 0).1,
                &mut SeededRng::new("", 0)
            ),
            None
        );
    }
}
