"""Runs many cases in a warm interpreter. `language/host/mod.rs` has the protocol."""

import gc
import posix
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

LONGEST_ANSWER = 1 << 22
MEMORY_UNITS_PER_KIB = 1024 if sys.platform == "darwin" else 1
APPEND = posix.O_WRONLY | posix.O_CREAT | posix.O_APPEND


def cases() -> "Iterator[list[bytes | None]]":
    """The arguments and the input of each."""
    with open(posix.dup(0), "rb") as source:
        batch = source.read()
    position = 0
    while position < len(batch):
        start = batch.index(b"\n", position) + 1
        words, position = batch[position : start - 1].split(maxsplit=2), start
        if words[2:]:
            # Imported before any fork, or each would compile it.
            __import__("judge_edits")
            posix.environ[b"JUDGE_EDIT"] = words[2]
        parts = []
        for length in map(int, words[:2]):
            parts.append(batch[position : position + length] if length >= 0 else None)
            position += max(length, 0)
        yield parts


def record(answers: int, seconds: float, memory_kib: int, answer: "bytes | None") -> None:
    if answer is None or len(answer) > LONGEST_ANSWER:
        posix.write(answers, b"0 0 -1\n")
    else:
        posix.write(answers, b"%d %d %d\n%s" % (seconds * 1e6, memory_kib, len(answer), answer))


def serve_in_turn(call: "Callable[[bytes], bytes]") -> None:
    """For a file that keeps to its own module, which each call makes afresh. It never returns."""
    gc.freeze()
    answers = posix.open("answers", APPEND, 0o600)
    recursion_limit = sys.getrecursionlimit()
    for arguments, _ in cases():
        started = time.process_time()
        try:
            answer = call(arguments or b"")
        except BaseException:
            answer = None
        sys.setrecursionlimit(recursion_limit)
        record(answers, time.process_time() - started, 0, answer)
        # A module, or a function that calls itself, is a cycle, and would count toward the next case's memory.
        sys.modules.pop("submission", None)
        gc.collect()
    posix._exit(0)


def serve_by_forking(libraries: "list[str]") -> None:
    """Returns only in a child, which then runs its case as a new process would."""
    for name in libraries:
        __import__(name)
    gc.freeze()
    answers = posix.open("answers", APPEND, 0o600)
    for arguments, text in cases():
        put("arguments", arguments)
        put("standard-input", text)
        child = posix.fork()
        if child == 0:
            posix.close(answers)
            redirect(0, "/dev/null" if text is None else "standard-input", posix.O_RDONLY)
            if arguments is None:
                redirect(1, "answer", APPEND)
            return
        _, status, usage = posix.wait4(child, 0)
        answer = take_answer()
        seconds = usage.ru_utime + usage.ru_stime
        record(answers, seconds, usage.ru_maxrss // MEMORY_UNITS_PER_KIB, None if status else answer)
    posix._exit(0)


def put(name: str, contents: "bytes | None") -> None:
    if contents is not None:
        file = posix.open(name, posix.O_WRONLY | posix.O_CREAT, 0o600)
        posix.write(file, contents)
        posix.ftruncate(file, len(contents))
        posix.close(file)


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
    return answer
