use super::*;
use crate::model::arbitrary::seeded;
use crate::schema::shrink::Shrinker;
use proptest::prelude::*;

fn text(lines: &str) -> Input {
    Input::Text(lines.replace('/', "\n") + "\n")
}

fn single_cuts(schema: &Schema, input: &Input) -> Vec<Input> {
    let shrinker = Shrinker::new(schema, input);
    let cuts = (0..shrinker.lengths().len()).flat_map(|axis| shrinker.cuts(axis, 1));
    shrinker.test_cuts(1).chain(cuts).collect()
}

#[test]
fn counts_of_lines_words_characters_and_tests_are_kept_in_step() {
    for (input, cuts) in [
        ("3/50 60 70", &["2/50 70"][..]),
        ("2 3/010/111", &["1 3/111", "2 2/00/11"]),
        (
            "3 2/-5 0 7/9 9 9/2/add 10/del 20",
            &["2 2/-5 7/9 9/2/add 10/del 20", "3 2/-5 0 7/9 9 9/1/del 20"],
        ),
        ("4/1 2/2 3/3 4", &["3/1 2/2 3"]),
        (
            "6 2/1 6 70/4 2 90",
            &["6 1/4 2 90", "5 1/1 5 70", "5 2/1 5 70/3 2 90"],
        ),
        ("2/3/70 80 90/2/50 60", &["1/2/50 60", "2/2/70 90/2/50 60"]),
        ("2/70 80/3/40 50 60/2/10 20/0", &["2/70 80/2/10 20/0"]),
        ("3/push 10/pop/push 20", &["2/push 10/push 20"]),
        (
            "2//3/10 20 10/50 50 60//2/11 12/13 14",
            &["1//2/11 12/13 14"],
        ),
        ("5/a b c", &["4/a bc"]),
        ("hello", &["hell"]),
    ] {
        let found = single_cuts(&schemas(&text(input), &[])[0], &text(input));
        assert!(
            cuts.iter().all(|cut| found.contains(&text(cut))),
            "{input}: {found:?}"
        );
    }
}

#[test]
fn another_input_tells_equal_counts_apart() {
    let input = text("2 2/70 80");
    for (other, cut) in [("3 9/40 50 60", "1 2/80"), ("9 3/40 50 60", "2 1/80")] {
        assert_eq!(
            single_cuts(&schemas(&input, &[&text(other)])[0], &input)[0],
            text(cut)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn any_text_can_be_cut_without_a_panic(input in "((-1|[0-3]|9223372036854775807|가|00)[ \n]{1,2}){0,12}") {
        let input = Input::Text(input);
        for schema in schemas(&input, &[]) {
            single_cuts(&schema, &input);
            Shrinker::new(&schema, &input).substitutions(false).count();
        }
    }
}
