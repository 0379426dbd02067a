def solution(m, n, board):
    # Transposed, a column is a list: falling is dropping the holes and padding the front.
    columns = [list(column) for column in zip(*board)]
    answer = 0
    while True:
        matched = set()
        for x in range(n - 1):
            for y in range(m - 1):
                letters = {*columns[x][y : y + 2], *columns[x + 1][y : y + 2]}
                if len(letters) == 1 and None not in letters:
                    matched |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
        if not matched:
            return answer
        answer += len(matched)
        for x in range(n):
            kept = [columns[x][y] for y in range(m) if (x, y) not in matched]
            columns[x] = [None] * (m - len(kept)) + kept
