//! Runs `judge` in a throwaway workspace. Another test crate can borrow this file with
//! `#[path = "cli/harness.rs"] mod harness;`.

// Each crate uses its own part of it.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fmt, fs};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

/// Only turns a hang into a failure, so it is far longer than anything takes.
pub const PATIENCE: Duration = Duration::from_secs(600);

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files directly in a folder of this repository, in order, each as `folder/name`.
pub fn repository_files(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(repository(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .filter(|path| path.is_file())
        .map(|path| format!("{folder}/{}", path.file_name().unwrap().to_string_lossy()))
        .collect();
    files.sort();
    files
}

/// Whether a language (by name or extension), `numpy` or some other program is installed.
/// Use as `if !needs("java") { return; }`.
#[must_use]
pub fn needs(what: &str) -> bool {
    let on_path = |program| which::which(program).is_ok();
    let installed = match what {
        "rust" | "rs" => on_path("rustc"),
        "java" => on_path("javac") && on_path("java"),
        "python" | "py" => on_path("python3"),
        "cpp" => on_path("g++"),
        "c" => on_path("gcc"),
        "javascript" | "js" | "typescript" | "ts" => on_path("node"),
        "kotlin" | "kt" => on_path("kotlinc") && on_path("javac"),
        "numpy" => {
            let import = Command::new("python3")
                .args(["-c", "import numpy"])
                .stderr(Stdio::null())
                .status();
            import.is_ok_and(|status| status.success())
        }
        program => on_path(program),
    };
    if !installed {
        skip(&format!("{what} is not installed"));
    }
    installed
}

/// [`needs`], for the language of a file.
#[must_use]
pub fn can_run(file: &str) -> bool {
    needs(file.rsplit('.').next().unwrap())
}

/// Fails under `CI=true`, and otherwise says what is left untested.
pub fn skip(reason: &str) {
    assert!(
        env::var("CI").as_deref() != Ok("true"),
        "{reason}, and CI may skip nothing"
    );
    // `eprintln!` would be captured, and hidden because the test passes.
    let test = std::thread::current();
    let _ = writeln!(
        std::io::stderr(),
        "SKIPPED in {}: {reason}",
        test.name().unwrap_or("a test")
    );
}

/// `work` on each item, on every core, with the results in order.
pub fn in_parallel<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices
            .map_while(|index| Some((index, work(items.get(index)?))))
            .collect::<Vec<_>>()
    };
    let done: BTreeMap<usize, R> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    done.into_values().collect()
}

/// A folder with an empty `judge.toml`. The judge's temporary folder lies beside it.
pub struct Workspace {
    outer: TempDir,
    env: Vec<(String, String)>,
}

/// One cache for all tests of this build of the judge, so that each driver and header is built once.
static SHARED_CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let caches = Path::new(env!("CARGO_TARGET_TMPDIR")).join("caches");
    let built = fs::metadata(JUDGE)
        .unwrap()
        .modified()
        .unwrap()
        .duration_since(UNIX_EPOCH)
        .unwrap();
    let own = caches.join(built.as_nanos().to_string());
    let others = caches
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.path() != own);
    others.for_each(|entry| _ = fs::remove_dir_all(entry.path()));
    own
});

impl Workspace {
    /// Has no problems of its own, so files are judged on the embedded Friends 4 Block.
    pub fn new() -> Self {
        let workspace = Self {
            outer: tempfile::tempdir().unwrap(),
            env: Vec::new(),
        };
        fs::create_dir(workspace.beside("tmp")).unwrap();
        workspace.write("judge.toml", "");
        workspace
    }

    /// Has the one problem `problems/ID`. The title is added to `manifest`.
    pub fn with_problem(id: &str, manifest: &str, cases: &str) -> Self {
        let workspace = Self::new();
        workspace.problem(id, manifest, cases);
        workspace
    }

    /// Has the problem `twice`, where `solution(n)` returns `2 * n`, with the case `n-N` for each number.
    /// `manifest` holds any further keys and tables.
    pub fn twice(manifest: &str, numbers: &[i32]) -> Self {
        let case = |n: &i32| {
            format!(
                "[[case]]\nname = \"n-{n}\"\nexpected = {}\ninput = {{ n = {n} }}\n\n",
                2 * n
            )
        };
        let function = "[function]\nname = \"solution\"\nreturns = \"int\"\n\
                        params = [{ name = \"n\", type = \"int\", min = 0, max = 1000000 }]\n";
        Self::with_problem(
            "twice",
            &format!("{manifest}\n{function}"),
            &numbers.iter().map(case).collect::<String>(),
        )
    }

    /// Has the stdin/stdout problem `text`, with the one case `only`.
    pub fn text(manifest: &str, input: &str, expected: &str) -> Self {
        let [input, expected] = [input, expected].map(toml::Value::from);
        Self::with_problem(
            "text",
            manifest,
            &format!("[[case]]\nname = \"only\"\ninput = {input}\nexpected = {expected}\n"),
        )
    }

    /// Has Friends 4 Block with the two published examples as its only cases.
    pub fn two_examples() -> Self {
        let workspace = Self::new();
        workspace.copy("problems/friends4block", "problems/friends4block");
        fs::remove_dir_all(workspace.path("problems/friends4block/cases")).unwrap();
        let examples = "problems/friends4block/cases/examples.toml";
        workspace.copy(examples, examples);
        workspace
    }

    /// Sets a variable for every later command.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// Starts with an empty cache, in `cache` beside it.
    pub fn with_own_cache(self) -> Self {
        let cache = self.beside("cache");
        self.env("JUDGE_CACHE_DIR", cache.to_str().unwrap())
    }

    /// Moves what its own cache holds into the shared one, so that no later test builds that again.
    pub fn share_cache(self) {
        for entry in WalkDir::new(self.beside("cache"))
            .min_depth(2)
            .max_depth(2)
            .into_iter()
            .flatten()
        {
            let shared =
                SHARED_CACHE.join(entry.path().strip_prefix(self.beside("cache")).unwrap());
            let _ = fs::create_dir_all(shared.parent().unwrap())
                .and_then(|()| fs::rename(entry.path(), &shared));
        }
    }

    pub fn problem(&self, id: &str, manifest: &str, cases: &str) -> &Self {
        self.write(
            &format!("problems/{id}/problem.toml"),
            format!("title = \"{id}\"\n{manifest}"),
        );
        self.write(&format!("problems/{id}/cases/examples.toml"), cases)
    }

    /// Adds the submission `echo.cat`, which prints its input and needs no toolchain.
    pub fn add_cat(&self) -> &Self {
        self.write(
            "judge.toml",
            "[language.cat]\nextensions = ['cat']\nrun = ['cat']",
        )
        .write("echo.cat", "-")
    }

    pub fn root(&self) -> PathBuf {
        self.beside("workspace")
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    /// A path outside the workspace that is removed with it. `cache` and `tmp` are the judge's.
    pub fn beside(&self, path: &str) -> PathBuf {
        self.outer.path().canonicalize().unwrap().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Copies a file or folder of this repository.
    pub fn copy(&self, from: &str, to: &str) -> &Self {
        for (path, contents) in contents_of(&repository(from)) {
            self.write(format!("{to}/{path}").trim_end_matches('/'), contents);
        }
        self
    }

    /// Every file and its bytes, to compare before and after a command.
    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        contents_of(&self.root())
    }

    /// `program` in the workspace, with nothing in its environment that would change the judge's output.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for name in [
            "GITHUB_ACTIONS",
            "GITHUB_EVENT_PATH",
            "GITHUB_STEP_SUMMARY",
            "JUDGE_SANDBOX",
            "JUDGE_LOCALE",
            "JUDGE_LOG",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
            "CLICOLOR_FORCE",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        command
            .current_dir(self.root())
            .env("JUDGE_CACHE_DIR", &*SHARED_CACHE)
            .env("TMPDIR", self.beside("tmp"));
        command.envs(self.env.iter().cloned());
        command
    }

    /// `judge ARGUMENTS`.
    pub fn judge(&self, arguments: &[&str]) -> Outcome {
        let mut command = self.command(JUDGE);
        command.args(arguments);
        Outcome::of(command)
    }

    /// `judge run --no-explain --json - ARGUMENTS`.
    pub fn run(&self, arguments: &[impl AsRef<str>]) -> Outcome {
        let arguments = arguments.iter().map(AsRef::as_ref);
        self.judge(
            &["run", "--no-explain", "--json", "-"]
                .into_iter()
                .chain(arguments)
                .collect::<Vec<_>>(),
        )
    }

    /// `judge grade --no-explain --json - ARGUMENTS`, even on a system that has no confinement.
    pub fn grade_unexplained(&self, arguments: &[&str]) -> Outcome {
        let mut command = self.command(JUDGE);
        command
            .args(["grade", "--no-explain", "--json", "-"])
            .args(arguments);
        if !cfg!(target_os = "linux") {
            command.env("JUDGE_SANDBOX", "limits-only");
        }
        Outcome::of(command)
    }

    /// Writes a file and [`run`](Self::run)s it.
    pub fn submit(&self, path: &str, source: impl AsRef<[u8]>) -> Outcome {
        self.write(path, source).run(&[path])
    }
}

fn contents_of(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = WalkDir::new(root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| {
        path.strip_prefix(root)
            .unwrap()
            .to_string_lossy()
            .into_owned()
    };
    files
        .map(|file| (name(file.path()), fs::read(file.path()).unwrap()))
        .collect()
}

/// A finished command. Its assertions chain, and show the whole output when they fail.
pub struct Outcome {
    command: String,
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: Command) -> Self {
        let words = command
            .get_args()
            .map(|word| word.to_string_lossy())
            .collect::<Vec<_>>()
            .join(" ");
        let output = assert_cmd::Command::from_std(command)
            .timeout(PATIENCE)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("the judge prints only UTF-8");
        Self {
            command: words,
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert!(self.code == Some(code), "expected exit code {code}\n{self}");
        self
    }

    /// On either stream, wherever the lines were wrapped.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.contains(words), "expected {words:?}\n{self}");
        self
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) -> &Self {
        assert!(!self.contains(words), "did not expect {words:?}\n{self}");
        self
    }

    fn contains(&self, words: &str) -> bool {
        let unwrapped = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        [&self.stdout, &self.stderr]
            .iter()
            .any(|stream| unwrapped(stream).contains(&unwrapped(words)))
    }

    /// Every file has this verdict, and the exit code goes with it.
    #[track_caller]
    pub fn is(&self, verdict: &str) -> &Self {
        let results = self.results();
        assert!(!results.is_empty(), "no file was judged\n{self}");
        let others = results.iter().filter(|result| result["verdict"] != verdict);
        let others: Vec<_> = others.map(summary).collect();
        assert!(
            others.is_empty(),
            "expected {verdict} from `{}`, but:\n{}",
            self.command,
            others.join("\n")
        );
        self.exits(match verdict {
            "AC" => 0,
            "JE" => 3,
            _ => 1,
        })
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(error) => panic!("expected JSON: {error}\n{self}"),
        }
    }

    #[track_caller]
    pub fn results(&self) -> Vec<Value> {
        self.json()["results"]
            .as_array()
            .expect("`results` is an array")
            .clone()
    }

    /// The result of the only file.
    #[track_caller]
    pub fn result(&self) -> Value {
        let mut results = self.results();
        assert!(results.len() == 1, "expected one result\n{self}");
        results.remove(0)
    }

    /// The only file's verdict on each case.
    #[track_caller]
    pub fn case_verdicts(&self) -> Vec<String> {
        let result = self.result();
        result["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| case["verdict"].as_str().unwrap().into())
            .collect()
    }
}

fn summary(result: &Value) -> String {
    let case = result["cases"]
        .as_array()
        .and_then(|cases| cases.iter().find(|case| case["verdict"] != "AC"));
    let case = case.unwrap_or(&Value::Null);
    format!(
        "  {} is {}: {} {:.1000}",
        result["path"],
        result["verdict"],
        result["message"],
        case.to_string()
    )
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            command,
            code,
            stdout,
            stderr,
        } = self;
        write!(
            f,
            "`{command}` ended with {code:?}\n--- stdout\n{stdout:.4000}\n--- stderr\n{stderr:.4000}"
        )
    }
}
