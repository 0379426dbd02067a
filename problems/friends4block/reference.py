"""Friends 4 Block with each column as a stack, bottom first: to fall is to close up."""

import os

EMPTY = "."


def solution(m: int, n: int, board: list[str]) -> int:
    """Play rounds until no square is left, and return the number of blocks removed."""
    stacks = ["".join(row[x] for row in reversed(board)) for x in range(n)]
    while (cleared := clear_squares(stacks)) != stacks:
        print_frame("cleared", cleared, m)
        stacks = [stack.replace(EMPTY, "") for stack in cleared]
        print_frame("settled", stacks, m)
    return m * n - sum(map(len, stacks))


def clear_squares(stacks: list[str]) -> list[str]:
    """Return the stacks with a hole in place of every block that lies in a square."""
    cleared = [list(stack) for stack in stacks]
    for x in range(len(stacks) - 1):
        left, right = stacks[x], stacks[x + 1]
        for y, letter in enumerate(left):
            if left[y : y + 2] == right[y : y + 2] == letter * 2:
                cleared[x][y : y + 2] = cleared[x + 1][y : y + 2] = [EMPTY, EMPTY]
    return ["".join(stack) for stack in cleared]


def print_frame(stage: str, stacks: list[str], height: int) -> None:
    """Show the stacks as rows, top first, if the judge asked for frames."""
    if os.environ.get("JUDGE_FRAMES") != "1":
        return
    columns = [stack.ljust(height, EMPTY) for stack in stacks]
    print(f"@frame {stage}")
    for y in reversed(range(height)):
        print("".join(column[y] for column in columns))
    print()
