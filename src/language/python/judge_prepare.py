"""Compiles `submission.py` into steps for the driver, given the function's name, if any.

A file's own test calls are left out: they would change its globals before the real call, and
hang or fail on a wrong solution. What reads input or uses their results may then fail unnoticed.
"""

from __future__ import annotations

import ast
import marshal
import sys
from collections.abc import Callable, Iterator
from types import CodeType

Rewrite = Callable[[ast.Module], ast.Module]

FILE = "submission.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
READING = {"input", "stdin", "open", "fileinput"}

# What LeetCode imports on the author's behalf.
TYPING = "Any Callable Deque DefaultDict Dict Iterable List Optional Set Tuple Union"
LEETCODE = {
    "collections": "Counter OrderedDict defaultdict deque",
    "bisect": "bisect_left bisect_right insort",
    "functools": "cache cmp_to_key lru_cache reduce",
    "heapq": "heapify heappop heappush nlargest nsmallest",
    "itertools": "accumulate chain combinations groupby permutations product",
    "math": "ceil floor gcd inf sqrt",
}

# With only these modules and without these names, ordinary code changes nothing but its own objects.
PURE = {"bisect", "collections", "copy", "dataclasses", "functools", "heapq", "itertools", "math", "re", "typing"}
BEYOND_A_MODULE = {
    *("sys", "os", "builtins", "globals", "locals", "vars", "getattr", "setattr", "delattr", "eval", "exec", "compile"),
    *("open", "input", "exit", "quit", "id", "breakpoint", "register", "dispatch_table", "update_wrapper", "wraps"),
    *("gi_frame", "cr_frame", "ag_frame", "tb_frame"),
}
# All that most functions want of `sys`. The host restores the limit.
HARMLESS_IN_SYS = {"maxsize", "setrecursionlimit"}


def mentioned(node: ast.AST) -> set[str]:
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
    return names | {inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}


def bound(statement: ast.stmt) -> set[str]:
    names = [inner for inner in ast.walk(statement) if isinstance(inner, ast.Name)]
    defined = {inner.name for inner in ast.walk(statement) if isinstance(inner, DEFINITIONS)}
    return defined | {name.id for name in names if isinstance(name.ctx, ast.Store)}


def callers(module: ast.Module, function: str) -> set[str]:
    """The function, and whatever leads to it."""
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    uses = [(node.name, mentioned(node) - bound(node) - {arg.arg for arg in node.args.args}) for node in functions]
    found = {function}
    while more := {name for name, used in uses if used & found} - found:
        found |= more
    return found


def reaches_out(node: ast.AST) -> bool:
    """Whether this may change something that outlives the file's own module."""
    if isinstance(node, ast.Import):
        return any(alias.name not in PURE and (alias.name, alias.asname) != ("sys", None) for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        names = [alias.name for alias in node.names]
        return node.module not in PURE or any(name in BEYOND_A_MODULE or name.startswith("_") for name in names)
    if isinstance(node, ast.Attribute):
        is_own = isinstance(node.value, ast.Name) and node.value.id == "self" and not node.attr.startswith("__")
        is_public_read = isinstance(node.ctx, ast.Load) and not node.attr.startswith("_")
        return node.attr in BEYOND_A_MODULE or not (is_own or is_public_read)
    if isinstance(node, ast.Name):
        return node.id in BEYOND_A_MODULE or (node.id.startswith("__") and node.id != "__name__")
    return False


def keeps_to_itself(module: ast.Module) -> bool:
    nodes = list(ast.walk(module))
    # An import that only one case reaches would stay for the next.
    imports = (node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
    harmless = {node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr in HARMLESS_IN_SYS}
    return all(node in module.body for node in imports) and not any(map(reaches_out, set(nodes) - harmless))


def implied_imports(module: ast.Module) -> Iterator[str]:
    used = mentioned(module)
    is_class_form = any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in module.body)
    for library, names in {"typing": TYPING, **(LEETCODE if is_class_form else {})}.items():
        if library in used:
            yield f"import {library}"
        yield from (f"from {library} import {name}" for name in names.split() if name in used)


def steps(module: ast.Module, function: str, rewrite: Rewrite) -> Iterator[tuple[CodeType, bool]]:
    """Each top-level statement that is kept, and whether it may fail."""
    flags = compile(module, FILE, "exec", dont_inherit=True).co_flags & annotations.compiler_flag
    yield compile("\n".join(implied_imports(module)), FILE, "exec", dont_inherit=True), True
    tests = callers(module, function)
    unsure = set(READING)
    for statement in module.body:
        used = set() if isinstance(statement, DEFINITIONS) else mentioned(statement)
        calls = any(isinstance(node, ast.Call) for node in ast.walk(statement))
        is_test = calls and bool(used & tests) and function not in bound(statement)
        may_fail = is_test or bool(used & unsure)
        if may_fail:
            unsure |= bound(statement)
        if not is_test:
            yield compile(rewrite(ast.Module([statement], [])), FILE, "exec", flags, dont_inherit=True), may_fail


def main(rewrite: Rewrite = lambda module: module) -> None:
    import warnings

    warnings.simplefilter("ignore")
    function = "".join(sys.argv[1:])
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    try:
        module = ast.parse(source, FILE)
        if function:
            compiled = list(steps(module, function, rewrite))
        else:
            compiled = [(compile(rewrite(module), FILE, "exec", dont_inherit=True), False)]
    except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    needs_fork = not (function and keeps_to_itself(module))
    libraries = sorted(PURE & {name for code, _ in compiled for name in code.co_names})
    with open("steps.marshal", "wb") as out:
        marshal.dump((function, compiled, needs_fork, libraries), out)


if __name__ == "__main__":
    main()
