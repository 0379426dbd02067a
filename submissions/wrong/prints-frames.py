# Wrong: a block falls one cell in a round. It prints its own frames, so none need be captured.
def show(stage, grid):
    print("@frame", stage)
    for row in grid:
        print("".join(row))
    print()


def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        cells = set()
        for i in range(m - 1):
            for j in range(n - 1):
                square = [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)]
                if grid[i][j] != "." and all(grid[r][c] == grid[i][j] for r, c in square):
                    cells.update(square)
        if not cells:
            return answer
        answer += len(cells)
        for i, j in cells:
            grid[i][j] = "."
        show("cleared", grid)
        for j in range(n):
            for i in reversed(range(m - 1)):
                if grid[i + 1][j] == ".":
                    grid[i + 1][j], grid[i][j] = grid[i][j], "."
        show("settled", grid)
