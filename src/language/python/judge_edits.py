"""What a Python file with edits in it calls. `language/spelling.rs` describes them."""

import itertools


def names(setting: bytes) -> "dict[str, object]":
    """The globals of one run. Past its fuel, a tick raises `StopIteration`."""
    edit, fuel = map(int, setting.split())
    return {"judge_edit": edit, "judge_tick": itertools.repeat(None, fuel).__next__}
