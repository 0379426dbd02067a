class Solution {
    public long solution(long[] profits, int k) {
        int days = Math.min(k, profits.length);
        long best = Long.MIN_VALUE;
        for (int first = 0; first + days <= profits.length; first++) {
            int total = 0;
            for (int day = first; day < first + days; day++) total += profits[day];
            best = Math.max(best, total);
        }
        return best;
    }
}
