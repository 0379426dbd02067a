def solution(orchard):
    rows, columns = len(orchard), len(orchard[0])
    picked = 0
    while any(2 in row for row in orchard):
        ripe = [(r, c) for r in range(rows) for c in range(columns) if orchard[r][c] == 2]
        for r, c in ripe:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and orchard[y][x] == 1:
                    orchard[y][x] = 2
        for r in range(rows):
            for c in range(columns):
                if orchard[r][c] == 2:
                    orchard[r][c] = 0
                    picked += 1
    return picked
