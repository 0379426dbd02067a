"""Runs the file that `judge_prepare.py` compiled: as a program, or by calling its function.

For a function, it reads the file `arguments` and writes the file `answer`, in the tokens of `execute/wire.rs`. The
answer is `!` if there is no such function. For each top-level statement that it skips, it prints `@left-out LINE` to
standard error. With `--host`, it runs many cases through `judge_host.py`.

It imports only built-in modules, since every case pays for each import.
"""

import _io
import _sitebuiltins
import builtins
import marshal
import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    # Each statement's line, its code unless it is left out, and whether it may fail.
    Steps = list[tuple[int, CodeType | None, bool]]
    # The function's `NAME[:ANSWER]`, which is empty for a program; the steps; whether the host must fork; the modules
    # that the host may import ahead; and whether the file may recurse.
    Prepared = tuple[str, Steps, bool, list[str], bool]

BUILD = __file__.rpartition("/")[0]
LARGEST_RECURSION_LIMIT = 2**31 - 1
set_real_recursion_limit = sys.setrecursionlimit
# Integers are written this many at a time, so that the driver takes little of the time and memory limits.
CHUNK = 4096
# For the tags of a list and a tree, the class of their nodes and the fields that link the nodes.
NODES = {b"L": ("ListNode", ("next",)), b"T": ("TreeNode", ("left", "right"))}
VALUE_FIELDS = ("val", "value", "data")
# Anything nested deeper is written as text, so that a list which holds itself ends.
MAX_DEPTH = 16
# A longer integer fits no type of any problem, and is slow to turn into digits.
MAX_BITS = 256


def read(tokens: "_io.BufferedReader[Any]", names: "dict[str, Any]") -> object:
    """The next argument. `names` are the file's globals, which may have a class for nodes."""
    tag, word = tokens.readline().split()
    if tag == b"a":
        if tokens.peek(1)[:1] in (b"i", b"l"):
            return [int(tokens.readline()[2:]) for _ in range(int(word))]
        return [read(tokens, names) for _ in range(int(word))]
    if tag in NODES:
        return linked([int(tokens.readline()[2:]) for _ in range(int(word))], tag, names)
    if tag == b"s":
        return tokens.read(int(word) + 1)[:-1].decode()
    if tag == b"b":
        return word == b"1"
    return float(word) if tag == b"d" else int(word)


def linked(table: "list[int]", tag: bytes, names: "dict[str, Any]") -> object:
    """The root of a table of nodes. They are made without their class's constructor, which may take anything."""
    name, links = NODES[tag]
    kind, width = names.get(name) or type(name, (), {}), 1 + len(links)
    nodes: list[Any] = [None, *(object.__new__(kind) for _ in table[::width])]
    for node, value in zip(nodes[1:], table[::width]):
        node.val = value
    for column, link in enumerate(links, 1):
        for node, number in zip(nodes[1:], table[column::width]):
            setattr(node, link, nodes[number])
    return nodes[1] if table else None


def table_of(root: "Any", field: str, links: "tuple[str, ...]") -> "list[object]":
    """The table of a list or a tree: for each node, its `field` and the number of the node at each link."""
    nodes, numbers, table = [root], {id(None): 0, id(root): 1}, []
    for node in nodes:
        table.append(getattr(node, field, node))
        for link in links:
            child = getattr(node, link, None)
            if id(child) not in numbers:
                nodes.append(child)
                numbers[id(child)] = len(nodes)
            table.append(numbers[id(child)])
    return table


def value_field(node: object) -> "str | None":
    """The name of the field that holds a node's value, or `None` for an object that is no node."""
    if hasattr(node, "next") or hasattr(node, "left"):
        return next((name for name in VALUE_FIELDS if hasattr(node, name)), None)
    return "val" if hasattr(node, "val") else None


def as_lists(value: "Any", depth: int = 0) -> object:
    """Turns sets, deques and other collections into lists, as LeetCode does with an answer."""
    if depth == MAX_DEPTH or isinstance(value, (str, bytes, dict)) or not hasattr(value, "__iter__"):
        return value
    items = list(value)
    return items if set(map(type, items)) == {int} else [as_lists(item, depth + 1) for item in items]


def write(value: "Any", put: "Callable[[bytes], object]", depth: int = 0) -> None:
    """Hands the tokens of a value to `put`."""
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        value = value.tolist()
    tag = b"a"
    if field := value_field(value):
        tag = b"T" if hasattr(value, "left") else b"L"
        value = table_of(value, field, NODES[tag][1])
    if isinstance(value, bool):
        put(b"b %d\n" % value)
    elif isinstance(value, int):
        put(b"i %d\n" % value if value.bit_length() < MAX_BITS else b"x 14\na huge integer\n")
    elif isinstance(value, float):
        put(b"d %a\n" % float(value))
    elif isinstance(value, (list, tuple)) and depth < MAX_DEPTH:
        put(b"%s %d\n" % (tag, len(value)))
        for start in range(0, len(value), CHUNK):
            items = tuple(value[start : start + CHUNK])
            if set(map(type, items)) == {int} and max(max(items), -min(items)).bit_length() < MAX_BITS:
                put(b"i %d\n" * len(items) % items)
            else:
                for item in items:
                    write(item, put, depth + 1)
    else:
        tag, text = (b"s", value) if isinstance(value, str) else (b"x", repr(value))
        encoded = text.encode(errors="replace")
        put(b"%s %d\n%s\n" % (tag, len(encoded), encoded))


def set_up() -> "Prepared":
    """Does what `site` would have done, and loads the prepared file."""
    sys.path += filter(None, posix.environ[b"JUDGE_PYTHON_PACKAGES"].decode().split(":"))
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D"))
    with open(BUILD + "/steps.marshal", "rb") as file:
        prepared: Prepared = marshal.load(file)
    return prepared


def lift_recursion_limit() -> None:
    """Lifts a second limit on recursion, which only some versions have: see `judge_recursion.py`."""
    if (3, 12) <= sys.version_info < (3, 14):
        try:
            import judge_recursion
        except ImportError:  # A Python that was built without `ctypes`
            return
        judge_recursion.lift()


def limit_recursion(limit: int) -> None:
    """Sets the limit for a module that the caller executes. The driver's own frames count against no limit."""
    # Before Python 3.12, the call of `exec` counts as a frame too.
    depth = int(sys.version_info < (3, 12))
    frame = sys._getframe().f_back
    while frame:
        depth += 1
        frame = frame.f_back

    def set_limit(new_limit: int) -> None:
        nonlocal limit
        # The first call refuses what Python would refuse.
        set_real_recursion_limit(new_limit)
        set_real_recursion_limit(min(new_limit + depth, LARGEST_RECURSION_LIMIT))
        limit = new_limit

    set_limit(limit)
    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: limit)


def load(steps: "Steps", name: str) -> "dict[str, Any]":
    """Runs the file's top level as a new module of this name, and gives the module's globals."""
    limit_recursion(int(sys._xoptions["recursion_limit"]))
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = sys.argv[0] = posix.getcwd() + "/submission.py"
    if setting := posix.environ.get(b"JUDGE_EDIT"):
        vars(module).update(__import__("judge_edits").names(setting))
    for line, code, may_fail in steps:
        try:
            if code:
                # Python 3.11 stops counting a plain call of `exec` as a frame once it has made a few.
                exec(*(code, vars(module)))
                continue
        except (Exception, SystemExit):
            if not may_fail:
                raise
        posix.write(2, b"@left-out %d\n" % line)
    return vars(module)


def find(names: "dict[str, Any]", function: str) -> "Any":
    """The function, or else a method of that name on a new instance of its class."""
    if callable(names.get(function)):
        return names[function]
    classes = [names.get("Solution"), *names.values()]
    owner = next((item for item in classes if isinstance(item, type) and hasattr(item, function)), None)
    return getattr(owner(), function) if owner else None


def call(steps: "Steps", function: str, given: "_io.BufferedReader[Any]", put: "Callable[[bytes], object]") -> None:
    """Loads the file, calls its function with the `given` tokens, and hands the answer's tokens to `put`."""
    function, _, result = function.partition(":")
    # A call that the file makes by itself is about another input, so a trace must not hold it.
    trace: Any = __import__("judge_trace") if b"JUDGE_TRACE_SIDE" in posix.environ else type(sys)("no trace")
    trace.is_paused = True
    names = load(steps, "submission")
    solution = find(names, function)
    arguments = []
    while given.peek(1):
        arguments.append(read(given, names))
    trace.is_paused = False
    if solution:
        returned = solution(*arguments)
        if result == "list":
            returned = [] if returned is None else as_lists(returned)
        write(arguments[int(result)] if result.isdigit() else returned, put)
    else:
        put(b"!")
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()


def call_in_memory(steps: "Steps", function: str, given: bytes) -> bytes:
    answer = _io.BytesIO()
    call(steps, function, _io.BufferedReader(_io.BytesIO(given)), answer.write)
    return answer.getvalue()


def call_once(steps: "Steps", function: str) -> None:
    with open("arguments", "rb") as arguments, open("answer", "wb") as answer:
        call(steps, function, arguments, answer.write)
    # The solution may have left threads running.
    posix._exit(0)


def main() -> None:
    function, steps, needs_fork, libraries, recurses = set_up()
    if recurses:
        lift_recursion_limit()
    if function:
        sys.stderr = open(2, "w", buffering=1 << 16, errors="backslashreplace", closefd=False)  # noqa: SIM115
    else:
        # The program becomes `__main__`. The driver's own module must stay alive, or its globals would be emptied.
        sys.modules["judge_driver"] = sys.modules["__main__"]
    if sys.argv[1:] == ["--host"]:
        import judge_host

        sys.argv.remove("--host")
        if needs_fork:
            judge_host.serve_by_forking(libraries)
        else:
            judge_host.serve_in_turn(
                lambda given: call_in_memory(steps, function, given), lambda: load(steps, "__main__")
            )
    if function:
        call_once(steps, function)
    else:
        load(steps, "__main__")


if __name__ == "__main__":
    main()
