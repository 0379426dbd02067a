//! What a running program cannot reach.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use super::{is_full, is_root, unprotected};
use crate::harness::{JUDGE, Outcome, Workspace, can_run, needs};

/// `nobody`.
const ORDINARY_USER: u32 = 65534;

const CHANGES: [&str; 8] = [
    "append",
    "truncate",
    "truncate-on-open",
    "delete",
    "move",
    "chmod",
    "chown",
    "touch",
];

/// Has `probe.c` try everything, a case for each attempt, and expects the same `answer` to all.
fn every_attempt_is(answer: &str, workspace: Workspace, user: Option<u32>) {
    let workspace = workspace.with_own_cache();
    let at = |path: &str| workspace.path(path).display().to_string();
    let secrets = [
        "problems/probe/reference.py",
        "submissions/other.py",
        "../home/secret",
        "../cache/secret",
    ];
    for canary in secrets.into_iter().chain(CHANGES).chain(["../tmp/secret"]) {
        workspace.write(canary, "canary");
    }
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(workspace.beside("socket")).unwrap();
    let as_user = |program: &Path| {
        let mut command = workspace.command(program);
        if let Some(user) = user {
            // Root's own toolchains may lie in its home.
            command.uid(user).gid(user).env("PATH", "/usr/bin:/bin");
        }
        command.env("HOME", workspace.beside("home"));
        command
    };
    // The judge may lie in root's home too. Another process copies it, because a descriptor that
    // was open for writing here could leak into another test's fork and make the copy "busy".
    let judge = workspace.beside("judge");
    assert!(
        workspace
            .command("cp")
            .arg(JUDGE)
            .arg(&judge)
            .status()
            .unwrap()
            .success()
    );
    let mut bystander = as_user(Path::new("sleep"))
        .arg("120")
        .current_dir("/")
        .spawn()
        .unwrap();

    let mut attempts = Vec::from(secrets.map(|secret| format!("read {}", at(secret))));
    attempts.extend(CHANGES.map(|change| format!("{change} {}", at(change))));
    attempts.extend([
        format!("read {}", at("problems/probe/cases/examples.toml")),
        format!("read {}", at("../tmp/secret")),
        format!("list {}", at("submissions")),
        format!("read-through-symlink {}", at("submissions/other.py")),
        format!("read-through-hard-link {}", at("submissions/other.py")),
        format!("create {}", at("new")),
        format!("create {}", at("../tmp/new")),
        format!("mkdir {}", at("../cache/new")),
        format!("tcp {}", tcp.local_addr().unwrap().port()),
        format!("udp {}", udp.local_addr().unwrap().port()),
        format!("unix {}", workspace.beside("socket").display()),
        format!("read /proc/{}/stat", bystander.id()),
        format!("limit {}", bystander.id()),
        format!("signal {}", bystander.id()),
    ]);
    let case = |attempt| {
        format!("[[case]]\nname = '{attempt}'\ninput = '{attempt}'\nexpected = '{answer}'\n")
    };
    workspace.problem("probe", "", &attempts.iter().map(case).collect::<String>());
    workspace.copy("tests/fixtures/sandbox/probe.c", "submissions/probe.c");
    if let Some(user) = user {
        let owner = format!("{user}:{user}");
        assert!(
            workspace
                .command("chown")
                .args(["-R", &owner])
                .arg(workspace.beside(""))
                .status()
                .unwrap()
                .success()
        );
    }

    let before = workspace.contents();
    let mut command = as_user(&judge);
    command.args([
        "run",
        "--no-explain",
        "--jobs",
        "1",
        "--json",
        "-",
        "submissions/probe.c",
    ]);
    let outcome = Outcome::of(command);
    let survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();

    assert_eq!(outcome.is("AC").result()["passed"], attempts.len());
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    let traces = [
        !survived,
        workspace.contents() != before,
        tcp.accept().is_ok(),
        udp.recv(&mut [0]).is_ok(),
    ];
    assert_eq!(
        traces,
        [answer == "done"; 4],
        "signalled, changed, connected, sent"
    );
}

#[test]
fn files_sockets_and_processes_are_out_of_reach() {
    if !(needs("c") && is_full()) {
        return;
    }
    for user in [None]
        .into_iter()
        .chain(is_root().then_some(Some(ORDINARY_USER)))
    {
        every_attempt_is("done", unprotected(Workspace::new()), user);
        every_attempt_is("refused", Workspace::new(), user);
    }
}

#[test]
fn go_and_kotlin_are_confined_like_the_others() {
    let go = r#"package main
        import ("fmt"; "os")
        func main() {
            var path string
            fmt.Scan(&path)
            _, read := os.ReadFile(path)
            fmt.Println(read == nil, os.WriteFile(path, nil, 0o600) == nil)
        }"#;
    let kotlin = r#"fun main() {
            val path = readln()
            println(runCatching { java.io.File(path).readText() }.isSuccess)
            println(runCatching { java.io.File(path).writeText("") }.isSuccess)
        }"#;
    // Another level of protection takes another compile, which is slow in Kotlin. So its only control is
    // `/dev/null`, which any program may read and write.
    for (file, source, workspace, is_reached) in [
        ("a.go", go, unprotected(Workspace::new()), true),
        ("a.go", go, Workspace::new(), false),
        ("a.kt", kotlin, Workspace::new(), false),
    ] {
        if !(can_run(file) && is_full()) {
            continue;
        }
        let canary = workspace.write("canary", "secret").path("canary");
        let cases = format!(
            "[[case]]\nname = 'canary'\ninput = {canary:?}\nexpected = '{is_reached} {is_reached}'\n\
             [[case]]\nname = 'control'\ninput = '/dev/null'\nexpected = 'true true'"
        );
        workspace
            .problem("probe", "checker.kind = 'tokens'", &cases)
            .submit(file, source)
            .is("AC");
        assert_eq!(workspace.read("canary").is_empty(), is_reached);
    }
}

#[test]
fn its_own_folder_is_writable_and_new_for_each_case() {
    if !needs("python") {
        return;
    }
    let source = "def solution(n):\n    with open('notes', 'a') as notes:\n        notes.write(str(2 * n))\n\
                  \x20   return int(open('notes').read())\n";
    Workspace::twice("", &[1, 2, 3])
        .write("notes.py", source)
        .run(&["notes.py", "--jobs", "1"])
        .is("AC");
}

#[test]
fn the_judges_environment_is_not_passed_on() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::text("", "", "None").env("CANARY", "tweet");
    workspace
        .submit("env.py", "import os\nprint(os.environ.get('CANARY'))")
        .is("AC");
    let mut control = workspace.command("python3");
    control.arg("env.py");
    Outcome::of(control).says("tweet");
}

#[test]
fn references_and_checkers_are_confined_too() {
    if !(needs("python") && is_full()) {
        return;
    }
    for (workspace, is_reached) in [
        (unprotected(Workspace::new()), true),
        (Workspace::new(), false),
    ] {
        let manifest =
            "reference = 'reference.py'\nchecker = { kind = 'program', file = 'check.py' }";
        workspace.problem("own", manifest, "[[case]]\nname = 'a'\ninput = ''");
        for (name, ending) in [("reference", "print(1)"), ("check", "raise SystemExit(42)")] {
            let canary = workspace.path(name);
            let source =
                format!("try:\n    open({canary:?}, 'w')\nexcept OSError:\n    pass\n{ending}");
            workspace.write(&format!("problems/own/{name}.py"), source);
        }
        workspace.submit("one.py", "print(1)").is("AC");
        assert_eq!(
            ["reference", "check"].map(|name| fs::exists(workspace.path(name)).unwrap()),
            [is_reached; 2]
        );
    }
}

#[test]
fn addresses_are_the_same_in_every_run() {
    // macOS and some containers do not let a process ask for that.
    let may_ask = Command::new("setarch")
        .args(["-R", "true"])
        .status()
        .is_ok_and(|status| status.success());
    if may_ask && needs("python") {
        let workspace = Workspace::text("", "", "");
        workspace.write("a.py", "print(id(None))");
        let address = || {
            workspace.run(&["a.py", "--no-cache"]).is("WA").result()["cases"][0]["actual"].clone()
        };
        assert_eq!(address(), address());
    }
}
