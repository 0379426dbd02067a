def solution(orchard):
    rows, columns = len(orchard), len(orchard[0])
    picked = 0
    while True:
        ripe = [(r, c) for r in range(rows) for c in range(columns) if orchard[r][c] == 2]
        if not ripe:
            return picked
        for r, c in ripe:
            for y in range(max(r - 1, 0), min(r + 2, rows)):
                for x in range(max(c - 1, 0), min(c + 2, columns)):
                    if orchard[y][x] == 1:
                        orchard[y][x] = 2
        for r, c in ripe:
            orchard[r][c] = 0
        picked += len(ripe)
