"""The two globals that a Python file with edits in it uses: see `language/spelling.rs`.

`JUDGE_EDIT` holds two numbers: the edit to run, and the fuel, which is how many loop turns and calls the run may take.
"""

import itertools


def names(setting: bytes) -> "dict[str, object]":
    """The globals for one value of `JUDGE_EDIT`. Once the fuel is spent, a tick raises `StopIteration`."""
    edit, fuel = map(int, setting.split())
    return {"judge_edit": edit, "judge_tick": itertools.repeat(None, fuel).__next__}
