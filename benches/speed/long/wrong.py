# Friends 4 Block at the length of a long solution. The scan stops one column short.


def is_inside(grid, row, col):
    return row >= 0 and row < len(grid) and col >= 0 and col < len(grid[0])


def is_square(grid, row, col):
    block = grid[row][col]
    if block == ".":
        return False
    for dr in range(2):
        for dc in range(2):
            if not is_inside(grid, row + dr, col + dc):
                return False
            if grid[row + dr][col + dc] != block:
                return False
    return True


def mark(grid, height, width):
    marked = [[False] * width for _ in range(height)]
    for row in range(height - 1):
        for col in range(width - 2):
            if is_square(grid, row, col):
                marked[row][col] = True
                marked[row][col + 1] = True
                marked[row + 1][col] = True
                marked[row + 1][col + 1] = True
    return marked


def clear(grid, marked, height, width):
    count = 0
    for row in range(height):
        for col in range(width):
            if marked[row][col]:
                grid[row][col] = "."
                count += 1
    return count


def column_of(grid, height, col):
    blocks = []
    for row in range(height):
        if grid[row][col] != ".":
            blocks.append(grid[row][col])
    return blocks


def fall(grid, height, col):
    blocks = column_of(grid, height, col)
    gap = height - len(blocks)
    for row in range(height):
        if row < gap:
            grid[row][col] = "."
        else:
            grid[row][col] = blocks[row - gap]


def copied(board):
    grid = []
    for line in board:
        grid.append(list(line))
    return grid


def solution(m, n, board):
    grid = copied(board)

    total = 0
    while True:
        marked = mark(grid, m, n)
        count = clear(grid, marked, m, n)
        if count == 0:
            break
        total += count
        for col in range(n):
            fall(grid, m, col)
    return total
