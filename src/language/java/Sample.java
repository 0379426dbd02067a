import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/**
 * Uses what solutions use. It is compiled and never run, so that javac's archive has the classes which javac needs for
 * a solution, and `Compiler.java` has listed the usual packages.
 */
final class Sample implements Comparable<Sample> {
    enum Side { LEFT, RIGHT }

    static final int[][] STEPS = {{0, 1}, {-1, 0}};
    long cost;

    @Override
    public int compareTo(Sample other) {
        return Long.compare(cost, other.cost);
    }

    static String solve(Side side, String... words) throws IOException {
        Map<String, List<Integer>> groups = new HashMap<>();
        Queue<int[]> queue = new PriorityQueue<>((left, right) -> left[0] - right[0]);
        Arrays.sort(words, new Comparator<String>() {
            @Override
            public int compare(String left, String right) {
                return new BigInteger(left).compareTo(new BigInteger(right));
            }
        });
        outer:
        for (String word : words) {
            switch (word) {
                case "end":
                    break outer;
                default:
                    groups.computeIfAbsent(word, key -> new ArrayList<>()).add(word.charAt(0) - '0');
            }
        }
        switch (side) {
            case LEFT:
                queue.add(new int[] {(int) Math.pow(2, 0.5), new Scanner(System.in).nextInt()});
                break;
            default:
        }
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            do {
                STEPS[0][0] += Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
            } while (!queue.isEmpty() && STEPS[0][0]++ < 9);
        } catch (NumberFormatException error) {
            System.out.printf("%d" + side, queue.isEmpty() ? 1 : 2L);
        }
        return Arrays.stream(words).mapToInt(String::length).mapToObj(String::valueOf).collect(Collectors.joining());
    }
}
