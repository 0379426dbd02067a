count, budget = map(int, input().split())
prices = list(map(int, input().split()))
pairs = [(i, j) for i in range(count) for j in range(i, count) if prices[i] + prices[j] == budget]
print(f"{pairs[0][0] + 1} {pairs[0][1] + 1}" if pairs else "NONE")
