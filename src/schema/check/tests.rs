use super::*;
use crate::schema::examples::{GRAPH_KINDS, MAZE, MOVES, PEOPLE, PUZZLE, QUERIES, graph, schema};

fn violation(table: &str, text: &str) -> String {
    schema(table)
        .check(&Input::Text(text.into()))
        .err()
        .map(|cause| cause.english())
        .unwrap_or_default()
}

#[test]
fn text_is_read_despite_crlf_and_spare_spaces_and_printed_plainly() {
    let schema = schema(MOVES);
    let tests = schema
        .read(&Input::Text(
            "2  2 \r\n-1 0\r\n1 1 \r\n1\r\n2 1\r\n\r\n".into(),
        ))
        .unwrap();
    assert_eq!(
        tests[0].argument("grid").unwrap().to_string(),
        "[[-1, 0], [1, 1]]"
    );
    assert_eq!(
        schema.write(tests),
        Input::Text("2 2\n-1 0\n1 1\n1\n2 1\n".into())
    );
}

#[test]
fn an_illegal_text_is_told_why() {
    let people = |rest: &str| format!("2 1 2\nab 1.5\nc 2\n{rest}\nxy\n");
    for (table, text, why) in [
        (MOVES, "2 2\n0 0\n0 0\n1\n1 1", ""),
        (
            MOVES,
            "2\n2\n",
            "line 1: `n m` takes 2 values, but the line has 1",
        ),
        (MOVES, "2 x\n", "line 1: `m` is given `x`, which is no int"),
        (
            MOVES,
            "2000000000 2\n0 0\n",
            "line 3: the input ends before `grid`",
        ),
        (
            MOVES,
            "2 2\n0 0\n0 0\n1\n1 1\n7\n",
            "line 6: the input should have ended",
        ),
        (
            MOVES,
            "2 2\n0 0\n0 2\n1\n1 1\n",
            "`grid` holds 2, but its `values` are [-1, 0, 1]",
        ),
        (
            MOVES,
            "2 2\n0 0\n0 0\n4\n1 1\n1 2\n2 1\n2 2\n",
            "`k` holds 4, but its `max` is n * m - 1 = 3",
        ),
        (
            MOVES,
            "2 2\n0 0\n0 0\n2\n1 2\n1 2\n",
            "`moves` holds [1, 2] twice, but is `distinct`",
        ),
        (MAZE, "3 4\n####\n#SE#\n####\n0 0\n", ""),
        (
            MAZE,
            "3 4\n####\n#SE#\n####\n",
            "line 5: the input ends before `0 0`",
        ),
        (MAZE, "0 0\n", "it has 0 tests, but `tests` allows 1 to 5"),
        (
            MAZE,
            "3 4\n####\n#SS#\n####\n0 0\n",
            "test 1: `maze` holds 2 of `S`, but its `counts` allow 1",
        ),
        (
            MAZE,
            "3 4\n####\n#SE.\n####\n0 0\n",
            "test 1: `maze` holds \".\" in row 2, column 4, against its `border`",
        ),
        (QUERIES, "2\n1 0\n1\n2 1\n2 1\nsum 1 2\n", ""),
        (
            QUERIES,
            "1\n2 1\n2 1\nsum 2 2\n",
            "test 1: `queries[2]` holds 2, but its `min` is a + 1 = 3",
        ),
        (PEOPLE, &people("0 5\n5 0\n"), ""),
        (
            PEOPLE,
            &people("0 5\n6 0\n"),
            "`costs` holds 5 in row 1, column 2, against its `symmetric`",
        ),
        (
            PEOPLE,
            &people("0 0\n0 0\n"),
            "`costs` holds 0, but its `min` is 1",
        ),
        (
            PEOPLE,
            &people("0 5\n5 0\n1 2"),
            "`ages` holds 1 before 2, but its `order` is reversed",
        ),
        (
            PEOPLE,
            "1 1 1\na 1\n0\n\nx\n",
            "`t` holds 1, but its `except` is s = 1",
        ),
        (
            PUZZLE,
            "0 1 2\n3 4 5\n6 7 0\n\nab\n",
            "test 1: `tiles` holds 0 twice, but is `distinct`",
        ),
    ] {
        assert_eq!(violation(table, text), why, "{text}");
    }
}

#[test]
fn each_kind_of_graph_is_told_from_the_others() {
    for (edges, kinds) in [
        ("1 2,1 3", "simple connected tree rooted directed acyclic"),
        ("2 1,1 3", "simple connected tree directed acyclic"),
        ("1 2,2 3,1 3", "simple connected directed acyclic"),
        ("1 2,2 3,3 1", "simple connected directed"),
        ("1 2", "simple directed acyclic"),
        ("1 2,2 1", "directed"),
        ("1 2,3 3", ""),
    ] {
        let text = format!(
            "3 {}\n{} 1\n",
            edges.split(',').count(),
            edges.replace(',', " 1\n")
        );
        let mut met = GRAPH_KINDS.to_vec();
        met.retain(|kind| violation(&graph(kind), &text).is_empty());
        assert_eq!(met.join(" "), kinds);
    }
}

#[test]
fn a_table_that_makes_no_sense_is_refused() {
    for (table, old, new, cause) in [
        (
            MOVES,
            "n * m - 1",
            "len(moves)",
            "`len(moves)` is not known here",
        ),
        (MOVES, "n * m - 1", "grid", "`grid` is not known here"),
        (
            MOVES,
            r#""k", "moves""#,
            r#""k moves""#,
            "the array `moves` shares its line",
        ),
        (
            MOVES,
            r#""k", "moves""#,
            r#""moves", "k""#,
            "nothing before `moves` says how many lines it takes",
        ),
        (
            MOVES,
            r#", "moves"]"#,
            "]",
            "`moves` is not in `lines` exactly once",
        ),
        (
            MOVES,
            r#"["k", 2]"#,
            r#"["k", 3]"#,
            "it has 2 `columns`, but its `size` gives a row another length",
        ),
        (MOVES, "[-1, 0, 1]", "[]", "`values` is empty"),
        (
            MOVES,
            "max = 50",
            "distinct = true",
            "`distinct` does not apply to this int",
        ),
        (MAZE, "S = 1", "SE = 1", "`SE` cannot be one of its cells"),
        (
            MAZE,
            "border",
            "distinct = true, border",
            "`distinct` and `counts` cannot be set together",
        ),
        (
            QUERIES,
            r#""sum""#,
            r#""a b""#,
            "a string of `queries` may hold white space that would split it",
        ),
    ] {
        let schema: Schema = toml::from_str(&table.replace(old, new)).unwrap();
        let found = schema
            .fault()
            .map(|(_, (cause, _))| cause.english())
            .unwrap_or_default();
        assert!(found.ends_with(cause), "{found}");
    }
}
