"""Runs a prepared Python file as a program, or calls the function that it was prepared for.

It imports only built-in modules, since every case pays for them.
"""

import _io
import _sitebuiltins
import builtins
import marshal
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, BinaryIO

    Steps = list[tuple[CodeType, bool]]
    # The function's name, the steps, whether a host must fork for it, and what a host may import ahead.
    Prepared = tuple[str, Steps, bool, list[str]]

BUILD = __file__.rpartition("/")[0]
RECURSION_LIMIT = 250_000


def read(tokens: "BinaryIO") -> object:
    tag, word = tokens.readline().split()
    if tag == b"a":
        return [read(tokens) for _ in range(int(word))]
    if tag == b"s":
        return tokens.read(int(word) + 1)[:-1].decode()
    if tag == b"b":
        return word == b"1"
    return float(word) if tag == b"d" else int(word)


def write(value: "Any", out: "list[bytes]", depth: int = 0) -> None:
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        value = value.tolist()
    if isinstance(value, bool):
        out.append(b"b %d\n" % value)
    elif isinstance(value, int):
        out.append(b"i %d\n" % value if value.bit_length() < 256 else b"x 14\na huge integer\n")
    elif isinstance(value, float):
        out.append(b"d %a\n" % float(value))
    elif isinstance(value, (list, tuple)) and depth < 16:
        out.append(b"a %d\n" % len(value))
        for item in value:
            write(item, out, depth + 1)
    else:
        tag, text = (b"s", value) if isinstance(value, str) else (b"x", repr(value))
        encoded = text.encode(errors="replace")
        out.append(b"%s %d\n%s\n" % (tag, len(encoded), encoded))


def set_up() -> "Prepared":
    """Does what `site` would have done, and loads the prepared file."""
    sys.path += filter(None, posix.environ[b"JUDGE_PYTHON_PACKAGES"].decode().split(":"))
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D"))
    sys.setrecursionlimit(RECURSION_LIMIT)
    with open(BUILD + "/steps.marshal", "rb") as file:
        prepared: Prepared = marshal.load(file)
    return prepared


def load(steps: "Steps", name: str) -> "dict[str, Any]":
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = "submission.py"
    for code, may_fail in steps:
        try:
            exec(code, vars(module))
        except (Exception, SystemExit):
            if not may_fail:
                raise
    return vars(module)


def find(names: "dict[str, Any]", function: str) -> "Any":
    if callable(names.get(function)):
        return names[function]
    classes = [names.get("Solution"), *names.values()]
    owner = next((item for item in classes if isinstance(item, type) and hasattr(item, function)), None)
    return getattr(owner(), function) if owner else None


def call(steps: "Steps", function: str, given: bytes) -> bytes:
    tokens = _io.BytesIO(given)
    arguments = []
    while tokens.tell() < len(given):
        arguments.append(read(tokens))
    solution = find(load(steps, "submission"), function)
    answer = [] if solution else [b"!"]
    if solution:
        write(solution(*arguments), answer)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    return b"".join(answer)


def call_once(steps: "Steps", function: str) -> None:
    answer_path = posix.getcwd() + "/answer"
    with open("arguments", "rb", buffering=0) as arguments:
        given = arguments.read()
    answer = call(steps, function, given)
    with open(answer_path, "wb") as file:
        file.write(answer)
    # The solution may have left threads running.
    posix._exit(0)


def main() -> None:
    function, steps, needs_fork, libraries = set_up()
    if function:
        sys.stderr = open(2, "w", buffering=1 << 16, errors="backslashreplace", closefd=False)  # noqa: SIM115
    if sys.argv[1:] == ["--host"]:
        import judge_host

        sys.argv.remove("--host")
        if needs_fork:
            judge_host.serve_by_forking(libraries)
        else:
            judge_host.serve_in_turn(lambda given: call(steps, function, given))
    if function:
        call_once(steps, function)
    else:
        # Kept alive, since replacing the running module would empty its globals.
        sys.modules["judge_driver"] = sys.modules["__main__"]
        load(steps, "__main__")


if __name__ == "__main__":
    main()
