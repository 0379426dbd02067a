"""Forks a warm interpreter for each case. `language/host/mod.rs` has the protocol."""

import gc
import posix
import sys

LONGEST_ANSWER = 1 << 22
MEMORY_UNITS_PER_KIB = 1024 if sys.platform == "darwin" else 1

# Safe to import once for all cases: importing them has no effect that a solution could see.
COMMON = {"bisect", "collections", "copy", "dataclasses", "functools", "heapq", "itertools", "math", "re", "typing"}


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = posix.open(path, flags, 0o600)
    posix.dup2(opened, descriptor)
    posix.close(opened)


def take_answer() -> "bytes | None":
    try:
        with open("answer", "rb") as file:
            answer = file.read(LONGEST_ANSWER + 1)
    except OSError:
        return None
    posix.unlink("answer")
    return answer if len(answer) <= LONGEST_ANSWER else None


def serve(names: "set[str]") -> None:
    """Returns only in a child, which then runs its case as a new process would."""
    for name in sorted(COMMON & names):
        __import__(name)
    gc.freeze()
    with open(posix.dup(0), "rb") as source:
        cases = source.read()
    answers = posix.open("answers", posix.O_WRONLY | posix.O_CREAT | posix.O_APPEND, 0o600)
    position = 0
    while position < len(cases):
        start = cases.index(b"\n", position) + 1
        arguments, text = map(int, cases[position:start].split())
        position = start
        for name, length in (("arguments", arguments), ("input.txt", text)):
            if length >= 0:
                file = posix.open(name, posix.O_WRONLY | posix.O_CREAT, 0o600)
                posix.write(file, cases[position : position + length])
                posix.ftruncate(file, length)
                posix.close(file)
                position += length
        child = posix.fork()
        if child == 0:
            posix.close(answers)
            redirect(0, "input.txt" if text >= 0 else "/dev/null", posix.O_RDONLY)
            if arguments < 0:
                redirect(1, "answer", posix.O_WRONLY | posix.O_CREAT | posix.O_APPEND)
            return
        _, status, usage = posix.wait4(child, 0)
        answer = take_answer()
        length = -1 if status or answer is None else len(answer)
        figures = (usage.ru_utime + usage.ru_stime) * 1e6, usage.ru_maxrss // MEMORY_UNITS_PER_KIB, length
        posix.write(answers, b"%d %d %d\n" % figures + (answer if answer and not status else b""))
    posix._exit(0)
