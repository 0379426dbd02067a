"""Wrong: removes a block that lies in a run both across and down, square or not."""

EMPTY = "."


def solution(m, n, board):
    grid = [list(row) for row in board]
    removed = 0
    while True:
        marked = set()
        for i in range(m):
            for j in range(n):
                letter = grid[i][j]
                across = any(grid[i][c] == letter for c in (j - 1, j + 1) if 0 <= c < n)
                down = any(grid[r][j] == letter for r in (i - 1, i + 1) if 0 <= r < m)
                if letter != EMPTY and across and down:
                    marked.add((i, j))
        if not marked:
            break
        removed += len(marked)
        for i, j in marked:
            grid[i][j] = EMPTY
        for j in range(n):
            floor = m - 1
            for i in range(m - 1, -1, -1):
                if grid[i][j] != EMPTY:
                    grid[i][j], grid[floor][j] = grid[floor][j], grid[i][j]
                    floor -= 1
    return removed
