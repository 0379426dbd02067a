package judge_runtime;

/**
 * What a Java file with edits in it uses: see `language/spelling.rs`. `JUDGE_EDIT` holds two numbers: the
 * edit to run, and the fuel, which is how many loop turns and calls the run may take.
 */
public final class Edits {
    private static final Error SPENT = new Error("out of fuel");

    public static int chosen;
    private static long fuel;

    static {
        String setting = System.getenv("JUDGE_EDIT");
        if (setting != null) {
            choose(setting);
        }
    }

    private Edits() {}

    /** Takes a value of `JUDGE_EDIT`. The host calls this before each case. */
    static void choose(String setting) {
        String[] words = setting.split(" ");
        chosen = Integer.parseInt(words[0]);
        fuel = Long.parseLong(words[1]);
    }

    public static void tick() {
        if (--fuel < 0) {
            throw SPENT;
        }
    }
}
