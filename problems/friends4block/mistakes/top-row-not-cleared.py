"""Wrong: counts a removed block of the top row but leaves it on the board."""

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
        for i in range(m - 1, 0, -1):
            for j in range(n):
                if (i, j) in marked:
                    grid[i][j] = EMPTY
        for j in range(n):
            floor = m - 1
            for i in range(m - 1, -1, -1):
                if grid[i][j] != EMPTY:
                    grid[i][j], grid[floor][j] = grid[floor][j], grid[i][j]
                    floor -= 1
    return removed
