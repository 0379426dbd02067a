import os


def print_frame(stage: str, orchard: list[list[int]]) -> None:
    if os.environ.get("JUDGE_FRAMES") == "1":
        rows = (" ".join(str(cell or ".") for cell in row) for row in orchard)
        print(f"@frame {stage}", *rows, "", sep="\n")


def solution(orchard: list[list[int]]) -> int:
    cells = {(r, c) for r, row in enumerate(orchard) for c in range(len(row))}
    picked = 0
    while ripe := [(r, c) for r, c in cells if orchard[r][c] == 2]:
        for r, c in ripe:
            for y, x in cells & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                if orchard[y][x] == 1:
                    orchard[y][x] = 2
        print_frame("spread", orchard)
        for r, c in ripe:
            orchard[r][c] = 0
        print_frame("picked", orchard)
        picked += len(ripe)
    return picked
