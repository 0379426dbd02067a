// Friends 4 Block at the length of a long solution. The scan stops one column short.
let height, width;
let grid;
let marked;

function isInside(row, col) {
    return row >= 0 && row < height && col >= 0 && col < width;
}

function isSquare(row, col) {
    let block = grid[row][col];
    if (block == '.') {
        return false;
    }
    for (let dr = 0; dr < 2; dr++) {
        for (let dc = 0; dc < 2; dc++) {
            if (!isInside(row + dr, col + dc) || grid[row + dr][col + dc] != block) {
                return false;
            }
        }
    }
    return true;
}

function mark() {
    for (let row = 0; row < height - 1; row++) {
        for (let col = 0; col < width - 2; col++) {
            if (isSquare(row, col)) {
                marked[row][col] = true;
                marked[row][col + 1] = true;
                marked[row + 1][col] = true;
                marked[row + 1][col + 1] = true;
            }
        }
    }
}

function clear() {
    let count = 0;
    for (let row = 0; row < height; row++) {
        for (let col = 0; col < width; col++) {
            if (marked[row][col]) {
                marked[row][col] = false;
                grid[row][col] = '.';
                count++;
            }
        }
    }
    return count;
}

function fall(col) {
    let bottom = height - 1;
    for (let row = height - 1; row >= 0; row--) {
        if (grid[row][col] != '.') {
            let block = grid[row][col];
            grid[row][col] = '.';
            grid[bottom][col] = block;
            bottom--;
        }
    }
}

function solution(m, n, board) {
    height = m;
    width = n;
    grid = Array.from({ length: m }, () => []);
    marked = Array.from({ length: m }, () => []);
    for (let row = 0; row < m; row++) {
        for (let col = 0; col < n; col++) {
            grid[row][col] = board[row][col];
        }
    }
    let total = 0;
    while (true) {
        mark();
        let count = clear();
        if (count == 0) {
            break;
        }
        total += count;
        for (let col = 0; col < n; col++) {
            fall(col);
        }
    }
    return total;
}
