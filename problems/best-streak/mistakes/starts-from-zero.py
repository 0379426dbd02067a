def solution(profits, k):
    days = min(k, len(profits))
    best = 0
    for first in range(len(profits) - days + 1):
        best = max(best, sum(profits[first : first + days]))
    return best
