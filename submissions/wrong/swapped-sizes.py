# Wrong: the search runs over m columns, not n. It crashes on a board that is taller than wide
# and overlooks the right side of one that is wider than tall. Both examples pass.
def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        cells = set()
        for i in range(m - 1):
            for j in range(m - 1):
                square = [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)]
                letters = {grid[r][c] for r, c in square}
                if len(letters) == 1 and "." not in letters:
                    cells.update(square)
        if not cells:
            return answer
        answer += len(cells)
        for i, j in cells:
            grid[i][j] = "."
        for j in range(n):
            blocks = [row[j] for row in grid if row[j] != "."]
            for i in reversed(range(m)):
                grid[i][j] = blocks.pop() if blocks else "."
