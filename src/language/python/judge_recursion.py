"""Lifts the limit that Python 3.12 and 3.13 put on recursion through C, as under `lru_cache` or `sum`.

No setting changes that limit, and it is far below what the sites allow. So `lift` overwrites the interpreter's counter
of remaining calls, in every thread. The stack's size still bounds the recursion.
"""

import ctypes
import sys
import threading

# The counter lies within this many `int`s of the start of a thread's state.
SEARCHED = 32


def lift_in_this_thread() -> None:
    """Finds the counter by moving it, since its place differs between versions."""
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = api.PyThreadState_Get()
    before = state[:SEARCHED]
    api.Py_LeaveRecursiveCall()
    after = state[:SEARCHED]
    moved = [index for index in range(SEARCHED) if after[index] == before[index] + 1]
    if len(moved) == 1:
        state[moved[0]] = 1 << 30


def on_new_thread(*_: object) -> None:
    """A profiler that runs once, as a thread starts."""
    sys.setprofile(None)
    lift_in_this_thread()


def lift() -> None:
    lift_in_this_thread()
    threading.setprofile(on_new_thread)
