"""Wrong: moves a block down one cell a round, however deep the hole is."""

EMPTY = "."


def solution(m, n, board):
    grid = [list(row) for row in board]
    removed = 0
    while True:
        marked = set()
        for i in range(m - 1):
            for j in range(n - 1):
                square = [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)]
                letter = grid[i][j]
                if letter != EMPTY and all(grid[r][c] == letter for r, c in square):
                    marked.update(square)
        if not marked:
            break
        removed += len(marked)
        for i, j in marked:
            grid[i][j] = EMPTY
        for j in range(n):
            for i in range(m - 2, -1, -1):
                if grid[i][j] != EMPTY and grid[i + 1][j] == EMPTY:
                    grid[i + 1][j] = grid[i][j]
                    grid[i][j] = EMPTY
    return removed
