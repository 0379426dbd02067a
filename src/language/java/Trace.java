package judge_runtime;

import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What a probed Java file calls. `language/probes.rs` describes the trace that it writes. */
public final class Trace extends Thread {
    private static final int SIDE = Integer.parseInt(System.getenv("JUDGE_TRACE_SIDE"));
    private static final int DEEPEST = Integer.parseInt(System.getenv("JUDGE_TRACE_DEPTH"));
    private static final Map<String, String> LAST = new HashMap<>();
    private static final PrintWriter OUT = open();
    private static long budget = Long.parseLong(System.getenv("JUDGE_TRACE_EVENTS"));
    private static int calls;
    // The loops around the current call, around its current statement, and around what that calls.
    private static int base;
    private static int around;
    private static int aroundCallee;

    static {
        Runtime.getRuntime().addShutdownHook(new Trace());
    }

    private Trace() {}

    @Override
    public void run() {
        OUT.flush();
    }

    private static PrintWriter open() {
        try {
            return new PrintWriter(new BufferedWriter(new FileWriter("trace")));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static boolean at(int site, int line, int depth, int inner) {
        around = base + depth;
        aroundCallee = base + inner;
        if (--budget == 0) {
            OUT.write("~\n");
            if (System.getenv("JUDGE_TRACE_STOP") != null) {
                OUT.flush();
                Runtime.getRuntime().halt(0);
            }
        }
        if (around > DEEPEST || (budget <= 0 && (depth > 0 || calls > 1))) {
            return false;
        }
        StringBuilder record = new StringBuilder("@ ").append(site).append(' ').append(line);
        OUT.append(record.append(' ').append(depth).append(' ').append(inner).append('\n'));
        return true;
    }

    public static int enter(int function) {
        int outer = base;
        base = aroundCallee;
        calls++;
        if (budget > 0 && base <= DEEPEST) {
            OUT.append("> ").append(Integer.toString(function)).append('\n');
        }
        return outer;
    }

    public static void leave(int outer) {
        if (budget > 0 && base <= DEEPEST) {
            OUT.write("<\n");
        }
        aroundCallee = base;
        base = outer;
        if (--calls == 0) {
            OUT.flush();
        }
    }

    public static void see(String id, long number) {
        if (around <= 1) {
            see(id, (Object) number);
        }
    }

    public static void see(String id, Object value) {
        StringBuilder shown = new StringBuilder();
        show(value, shown, 0, false);
        String json = shown.toString();
        OUT.append("= ").append(id);
        if (!json.equals(LAST.put(id, json))) {
            OUT.append(' ').append(json);
        }
        OUT.append('\n');
    }

    private static void show(Object value, StringBuilder out, int depth, boolean isItem) {
        if (value instanceof int[]) {
            showInts((int[]) value, out, isItem);
        } else if (value instanceof Character) {
            out.append('"').append((int) (Character) value).append('"');
        } else if (value instanceof Boolean) {
            out.append((Boolean) value ? 1 : 0);
        } else if (value instanceof Number) {
            Number number = (Number) value;
            out.append(number.doubleValue() % 1 > 0 ? null : (Object) number.longValue());
        } else if (value instanceof CharSequence) {
            char[] chars = value.toString().toCharArray();
            show(chars.length == 1 ? (Object) chars[0] : chars, out, depth, isItem);
        } else if (value == null || value instanceof Set || depth > 3) {
            out.append("null");
        } else if (value instanceof Collection) {
            show(((Collection<?>) value).toArray(), out, depth, isItem);
        } else if (value.getClass().isArray()) {
            showItems(value, out, depth, isItem);
        } else if (value.getClass().getClassLoader() == Trace.class.getClassLoader()) {
            showFields(value, out, depth, isItem);
        } else {
            out.append("null");
        }
    }

    /** Most boards are these, and reflection is slow in a JVM that has just started. */
    private static void showInts(int[] row, StringBuilder out, boolean isItem) {
        out.append('[');
        for (int index = 0; index < Math.min(isItem ? SIDE : SIDE * 40, row.length); index++) {
            (index > 0 ? out.append(',') : out).append(row[index]);
        }
        out.append(']');
    }

    private static void showItems(Object array, StringBuilder out, int depth, boolean isItem) {
        int first = out.append('[').length();
        int most = SIDE;
        for (int index = 0; index < Math.min(most, Array.getLength(array)); index++) {
            show(Array.get(array, index), out.append(index > 0 ? "," : ""), depth + 1, true);
            most = isItem || out.charAt(first) == '[' || out.charAt(first) == '{' ? SIDE : SIDE * 40;
        }
        out.append(']');
    }

    private static void showFields(Object value, StringBuilder out, int depth, boolean isItem) {
        String separator = "";
        out.append('{');
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                out.append(separator).append('"').append(field.getName()).append("\":");
                separator = ",";
                try {
                    field.setAccessible(true);
                    show(field.get(value), out, depth + 1, isItem);
                } catch (IllegalAccessException error) {
                    out.append("null");
                }
            }
        }
        out.append('}');
    }
}
