//! What `fuzz/` feeds to the parsers. Each function takes any bytes, and panics only for a bug.

use std::path::Path;
use std::sync::LazyLock;

use indexmap::IndexMap;

use crate::execute::wire;
use crate::explain::deciding;
use crate::import::{self, Imported};
use crate::language::{Languages, Outline};
use crate::model::board::{self, BoardRules};
use crate::model::types::Type;
use crate::model::value::Input;
use crate::problem::Problem;
use crate::schema::Schema;
use crate::schema::rng::SeededRng;
use crate::schema::sample::sample_input;
use crate::schema::shrink::Shrinker;
use crate::schema::{edges, stdio};
use crate::trace::history::Recording;
use crate::trace::record::RunTrace;
use crate::trace::shape::InputShape;
use crate::trace::variables;
use crate::workspace::layout::Layout;
use crate::workspace::{Workspace, guess_problem};

/// Drawing more than this takes too long to try many schemas.
const MAX_WEIGHT: f64 = 5000.0;

/// Splits the bytes at the first line `---`.
fn parts(bytes: &[u8]) -> [String; 2] {
    let text = String::from_utf8_lossy(bytes);
    <[&str; 2]>::from(text.split_once("\n---\n").unwrap_or((&text, ""))).map(String::from)
}

/// Reads a trace. The bytes are the trace, and then the Python file that wrote it.
pub fn traces(bytes: &[u8]) {
    let [trace, source] = parts(bytes);
    let outline = Outline::of(&source, tree_sitter_python::LANGUAGE.into());
    let recordings = [Recording {
        trace: RunTrace::parse(&trace),
        finished: true,
    }];
    let trace = &recordings[0].trace;
    for variable in variables::of(
        &recordings,
        &[InputShape::of(&Input::Text("2 2\n".into()), None)],
        &outline,
    ) {
        let steps = 0..=trace.steps.len().saturating_sub(1);
        let board = deciding::WrongBoard {
            id: &variable.id,
            cells: vec![vec![0, 0]],
            steps,
        };
        deciding::of_board(trace, &outline, &board);
    }
}

/// Reads the frames out of what a program printed.
pub fn frames(bytes: &[u8]) {
    let rules = BoardRules {
        param: Some("board".into()),
        stages: vec!["a".into(), "b".into()],
        empty: Default::default(),
    };
    let output = String::from_utf8_lossy(bytes);
    for frames in [false, true].map(|spaced| rules.frames(&output, spaced)) {
        for (earlier, later) in frames.iter().zip(frames.iter().skip(1)) {
            assert_eq!(
                earlier.board.differences(&later.board),
                later.board.differences(&earlier.board)
            );
        }
    }
    assert!(
        rules
            .frames(&board::without_frames(&output), false)
            .is_empty()
    );
}

/// Reads an answer. The bytes are a type, and then a driver's tokens or a program's text.
pub fn answers(bytes: &[u8]) {
    let [ty, answer] = parts(bytes);
    let Ok(ty) = ty.parse::<Type>() else { return };
    stdio::parse_answer(&answer, ty).brief();
    if let Some(value) = wire::decode(answer.as_bytes(), ty).filter(|value| ty.check(value).is_ok())
    {
        let mut tokens = Vec::new();
        wire::encode(&value, ty, &mut tokens);
        assert_eq!(
            wire::decode(&tokens, ty).map(|decoded| decoded.digest()),
            Some(value.digest())
        );
    }
}

/// Checks, shrinks and samples. The bytes are an `[input]` table, and then a case.
pub fn schemas(bytes: &[u8]) {
    let [table, case] = parts(bytes);
    let Some(schema) = toml::from_str::<Schema>(&table)
        .ok()
        .filter(|schema| schema.fault().is_none())
    else {
        return;
    };
    let case = Input::Text(case);
    if schema.check(&case).is_ok() {
        let shrinker = Shrinker::new(&schema, &case);
        let cuts = (0..shrinker.lengths().len()).flat_map(|axis| shrinker.cuts(axis, 1).take(3));
        for input in cuts.chain(shrinker.substitutions(false).take(3)) {
            // A smaller input may be illegal, but checking it must not panic.
            let _ = schema.check(&input);
        }
    }
    let is_small = || {
        edges::heaviest(&schema.params) * schema.tests().map_or(1.0, |tests| tests.max as f64)
            < MAX_WEIGHT
    };
    if schema
        .params
        .iter()
        .all(|param| param.missing_bounds().is_empty())
        && is_small()
    {
        let (_, distributions) = edges::ordinary(&schema.params, bytes.len());
        if let Some(input) = sample_input(&schema, &distributions, &mut SeededRng::new("fuzz", 0)) {
            assert_eq!(
                schema.check(&input).map_err(|cause| cause.english()),
                Ok(()),
                "{input:?}"
            );
        }
    }
}

/// Imports a statement, which must give a valid problem. The bytes are the statement, and then
/// the Python solution beside it.
pub fn statements(bytes: &[u8]) {
    let [statement, solution] = parts(bytes);
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join(if statement.starts_with('{') {
        "task.json"
    } else {
        "README.md"
    });
    let written =
        std::fs::write(&path, statement).and(std::fs::write(path.with_file_name("a.py"), solution));
    written.expect("room for two files");
    if let Ok(Imported::Draft(draft)) = import::open(Some(&path), "p", None, Languages::default()) {
        let problem = folder.path().join("p");
        import::install(&draft, &problem).expect("room for a problem");
        assert_eq!(
            Problem::load(&problem, &Languages::default().names())
                .err()
                .map(|error| error.message().english()),
            None
        );
    }
}

/// Matches a file to a problem. The bytes are a layout's pattern and a path on a line each, and
/// then the file's text.
pub fn paths(bytes: &[u8]) {
    static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        Workspace::open(root, root).expect("this repository's problems")
    });
    let [head, text] = parts(bytes);
    let (pattern, path) = head.split_once('\n').unwrap_or(("**", &head));
    let layout = Layout::new(&[pattern], &[], &IndexMap::new());
    let member = layout.ok().and_then(|layout| layout.place(path)?.member);
    guess_problem(path, member.as_deref());
    let _ = WORKSPACE.recognise(Path::new(""), path, &text);
}

#[test]
fn the_seeds_and_all_that_fuzzing_found_pass() {
    let targets = [
        "traces",
        "frames",
        "answers",
        "schemas",
        "statements",
        "paths",
    ];
    for (name, target) in targets
        .into_iter()
        .zip([traces, frames, answers, schemas, statements, paths])
    {
        let seeds = crate::files::entries(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("fuzz/seeds")
                .join(name),
        );
        assert!(!seeds.is_empty(), "{name}");
        for seed in seeds {
            println!("{}", seed.display());
            target(&std::fs::read(seed).unwrap());
        }
    }
}
