use std::path::Path;

use super::combined::CombinedSource;
use super::*;
use crate::language::Languages;
use crate::language::syntax::descendants;

fn source(extension: &str, text: &str) -> Source {
    let language = Languages::default()
        .of_file(Path::new(&format!("a.{extension}")))
        .unwrap();
    Source::new("a", language, text)
}

fn edited(extension: &str, text: &str) -> Vec<String> {
    super::mends(&source(extension, text), true)
        .iter()
        .map(|edit| edit.applied(text))
        .collect()
}

/// Some edit of `template` with `wrong` at its `@` gives it with `right` there.
#[track_caller]
fn mends(extension: &str, template: &str, slips: &[(&str, &str)]) {
    for (wrong, right) in slips {
        let found = edited(extension, &template.replace('@', wrong));
        assert!(
            found.contains(&template.replace('@', right)),
            "{wrong} → {right}"
        );
    }
}

#[test]
fn pythons_usual_slips_are_mended() {
    let template =
        "def f(m, n, grid):\n    total = 0\n    for i in range(m):\n        @\n    return total\n";
    let slips = [
        ("total += i < n", "total += i <= n"),
        ("total += grid[i][m]", "total += grid[i][n]"),
        ("total += grid[n][i]", "total += grid[i][n]"),
        ("total += grid[i + 1][0]", "total += grid[i][0]"),
        ("total += grid[1 + i][0]", "total += grid[i][0]"),
        ("total = min(total, i)", "total = max(total, i)"),
        ("if i and n: total += 1", "if i or n: total += 1"),
        ("if i:\n            break", "if i:\n            continue"),
        ("grid = [[0] * n] * m", "grid = [[0] * n for _ in range(m)]"),
        (
            "grid[i].replace('a', '')",
            "grid[i] = grid[i].replace('a', '')",
        ),
    ];
    mends("py", template, &slips);
}

#[test]
fn the_same_slips_are_mended_in_each_language() {
    let loops = [
        ("i = 0; i < m; i++", "i = 0; i < n; i++"),
        ("i = 0; i < n; i++", "i = n - 1; i >= 0; i--"),
    ];
    mends(
        "java",
        "class A { int f(int m, int n) { int s = 0; for (int @) { s += i; } return s; } }",
        &loops,
    );
    mends(
        "cpp",
        "int f(int m, int n) { int s = 0; for (int @) { s += i; } return s; }",
        &loops,
    );
    mends(
        "js",
        "function f(m, n) { let s = 0; for (let @) { s += i; } return s; }",
        &loops,
    );
    let ranges = [("0..m", "0..n"), ("0..n", "0..n + 1"), ("1..n", "0..n")];
    mends(
        "rs",
        "fn f(m: i32, n: i32) -> i32 { let mut s = 0; for i in @ { s += i; } s }",
        &ranges,
    );
    mends(
        "cpp",
        "long f(int n) { @ s = 0; while (n--) s += n; return s; }",
        &[("int", "long long")],
    );
}

#[test]
fn a_table_of_directions_gets_another_entry_or_order() {
    let two_tables = [
        (
            "{0, 1, 0, 1}, dy = {1, 0, -1, 0}",
            "{0, 1, 0, -1}, dy = {1, 0, -1, 0}",
        ),
        (
            "{0, 1, 0, -1}, dy = {1, 0, -1, 0}",
            "{-1, 1, 0, 0}, dy = {0, 0, -1, 1}",
        ),
        (
            "{0, 0, 0, 1, -1}, dy = {0, 1, -1, 0, 0}",
            "{0, -1, 1, 0, 0}, dy = {0, 0, 0, 1, -1}",
        ),
    ];
    mends(
        "java",
        "class A { int[] dx = @; int f() { return dx[0]; } }",
        &two_tables,
    );
    let rows = [(
        "{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}",
        "{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}",
    )];
    mends("cpp", "int d[4][2] = @; int f() { return d[0][0]; }", &rows);
    let pairs = [("[(0, 1), (1, 0), (1, 1)]", "[(1, 0), (0, 1), (1, 1)]")];
    mends("py", "def f():\n    return @\n", &pairs);
}

#[test]
fn names_that_are_mixed_up_and_slips_in_several_places_are_mended() {
    let template = "def f(m, n, a, p):\n    x, y = p.row, p.column\n    nx, ny = x + 1, y\n    a[x][y] = a[nx][ny] == 1\n    @\n";
    let slips = [
        ("return p.row < m", "return p.column < m"),
        ("return a[nx][ny]", "return a[x][y]"),
        ("return x < n and y < m", "return x < m and y < n"),
        ("return a[x][y] == 0", "return a[x][y] != 1"),
        ("return a[x][2]", "return a[x][ny]"),
        ("return x <= m and y <= n", "return x < m and y < n"),
        (
            "if x:\n        y = 1\n    elif y:\n        y = 2",
            "if y:\n        y = 2",
        ),
        (
            "if x:\n        y = 1\n    else:\n        x = 2\n        y = 2",
            "x = 2\n    y = 2",
        ),
        ("f(y, x)\n    g(y, x)", "f(x, y)\n    g(x, y)"),
        ("print(x)\n    print(y)\n    print(m)", "print(m)"),
        (
            "def g():\n        x = 1",
            "def g():\n        nonlocal x\n        x = 1",
        ),
    ];
    mends("py", template, &slips);
}

#[test]
fn a_function_gets_its_missing_reset_or_return() {
    let template = "class A { static int count; static boolean[] seen; static final Queue<Integer> q = new LinkedList<>();
        void f() { seen = new boolean[9]; } void g(int i) { @ seen[i] = q.add(count++); } }";
    let slips = [
        ("f();", "count = 0; f();"),
        ("f();", "seen = new boolean[9]; f();"),
        ("f();", "q.clear(); f();"),
        ("if (i > 8) { f(); }", "if (i > 8) { f(); return; }"),
        (
            "while (i-- > 0) { if (seen[i]) return; }",
            "while (i-- > 0) { if (seen[i]) continue; }",
        ),
    ];
    mends("java", template, &slips);
}

#[test]
fn an_edit_that_makes_a_condition_test_less_removes_a_check() {
    let text = "def f(a, r, c, n, m):\n    return a[r] != a[r - 1] and r < n and c < n\n";
    let all = super::mends(&source("py", text), true);
    for (code, removes) in [
        ("a[r - 1] != a[r - 1]", true),
        ("r < n and r < n", true),
        ("r < n and c < m", false),
    ] {
        let edit = all.iter().find(|edit| edit.applied(text).contains(code));
        assert_eq!(
            edit.map(|edit| edit.removes_a_check(text)),
            Some(removes),
            "{code}"
        );
    }
}

#[test]
fn no_edit_gives_a_rust_variable_another_type() {
    let all = edited(
        "rs",
        "fn f(a: &[u32]) -> u32 { let mut sum = 0; for i in 0..3 { sum += a[i]; } sum }",
    );
    assert!(
        !all.is_empty() && all.iter().all(|text| !text.contains("a[sum]")),
        "{all:?}"
    );
}

#[test]
fn the_most_natural_edits_come_first_and_none_twice() {
    let all = edited("py", "def f(m, n):\n    return m < n + 1\n");
    assert!(all[0].contains("m <= n + 1"), "{all:?}");
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn a_functions_own_tests_are_left_alone() {
    let all = edited("py", "def f(n):\n    return n + 1\nprint(f(5))\n");
    assert!(
        !all.is_empty() && all.iter().all(|text| text.ends_with("print(f(5))\n")),
        "{all:?}"
    );
}

#[test]
fn all_the_edits_together_still_parse() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/corpus");
    let mut seen = HashSet::new();
    for path in crate::files::entries(&corpus)
        .iter()
        .filter(|path| seen.insert(path.extension().map(ToOwned::to_owned)))
    {
        let source = Source::read(path, Languages::default()).unwrap();
        let all = super::mends(&source, true);
        let switched = (1..).zip(all.iter().filter(|edit| edit.can_be_switched()));
        let combined = CombinedSource::of(source.text(), source.language, switched).unwrap();
        assert!(all.len() > 50, "{path:?}");
        let syntax = source.language.parse(&combined.text).unwrap();
        let error = descendants(syntax.root()).find(|node| node.is_error() || node.is_missing());
        assert_eq!(
            error.map(|node| combined.text.lines().nth(node.start_position().row)),
            None,
            "{path:?}"
        );
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn a_broken_or_deeply_nested_file_is_no_trouble() {
    assert_eq!(edited("java", "class { ) 프렌즈 if for <"), [""; 0]);
    let nested = format!(
        "def f(n):\n    return {}n{}\n",
        "(".repeat(5000),
        " + 1)".repeat(5000)
    );
    assert!((1..1000).contains(&edited("py", &nested).len()));
}

#[test]
fn a_rust_variable_without_mut_is_never_assigned() {
    for declaration in ["let multiple = 2;", "let multiple =\n 2;"] {
        let text = format!(
            "fn f() -> i32 {{ {declaration} let mut s = 0; for _ in 0..3 {{ s += multiple; }} s }}"
        );
        let all = edited("rs", &text);
        assert!(all.iter().any(|text| text.contains("{ s = 0; s +=")));
        assert!(!all.iter().any(|text| text.contains("{ multiple = 2;")));
    }
}

#[test]
fn a_compilers_error_is_traced_to_the_edit_on_its_line() {
    let source = source("py", "def f(m, n):\n    return m < n\n");
    let all = edits(&source, true);
    let combined = CombinedSource::of(source.text(), source.language, (1..).zip(&all)).unwrap();
    let line = 1 + combined
        .text
        .lines()
        .position(|line| line.contains("m <= n"))
        .unwrap();
    for errors in [
        format!("a.py:{line}:5: error"),
        format!("File \"a.py\", line {line}"),
    ] {
        assert_eq!(Vec::from_iter(combined.refused(&errors, "a.py")), [1]);
        assert!(combined.is_to_blame(&errors, "a.py"));
    }
    assert!(!combined.is_to_blame("a.py:1:1: error", "a.py"));
}
