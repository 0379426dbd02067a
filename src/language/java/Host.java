package judge_runtime;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs many cases of one file in this JVM. Each case gets a new instance of this class loader, so that
 * no static field of the solution survives it.
 *
 * <p>It reads the cases from standard input, and writes each result to the file `answers`:
 * `language/host/mod.rs` has the protocol.
 */
public final class Host extends ClassLoader {
    /** The solution's class files by name, each read once. */
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /** What the running program has flushed, or null for a function. */
    private static ByteArrayOutputStream printed;
    private static PrintStream out;
    /** Whether the running case has returned, thrown or called `System.exit`. */
    private static boolean hasEnded;
    private static byte[] answer;
    private static String crash;
    private final String folder;

    private Host(String folder) {
        super(ClassLoader.getSystemClassLoader().getParent());
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("judge_runtime.") || name.startsWith("kotlin.")) {
            return Class.forName(name);
        }
        try {
            if (!CLASSES.containsKey(name)) {
                byte[] file = Driver.readFile(folder.concat(name.replace('.', '/')).concat(".class"));
                CLASSES.put(name, Exit.redirected(file));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
        return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
    }

    /** `words` are the folder of the classes, and then the driver's arguments or a program's main class. */
    public static void main(String[] words) throws IOException {
        String[] target = Arrays.copyOfRange(words, 1, words.length);
        DataInputStream cases = new DataInputStream(new BufferedInputStream(System.in));
        PrintStream debug = Driver.buffered(new FileOutputStream(FileDescriptor.err));
        System.setErr(debug);
        System.setOut(debug);
        try (OutputStream answers = new FileOutputStream("answers")) {
            while (cases.available() > 0) {
                String[] request = readLine(cases).split(" ", 3);
                int argumentsLength = Integer.parseInt(request[0]);
                int inputLength = Integer.parseInt(request[1]);
                if (request.length > 2) {
                    Edits.choose(request[2]);
                }
                byte[] arguments = readBytes(cases, argumentsLength);
                // The input is buffered as the real `System.in` is, so that it cannot be read once it is closed.
                System.setIn(new BufferedInputStream(new ByteArrayInputStream(readBytes(cases, inputLength))));
                long started = System.nanoTime();
                attempt(new Host(words[0]), target, argumentsLength < 0 ? null : arguments);
                StringBuilder header = new StringBuilder().append((System.nanoTime() - started) / 1000);
                // A solution that closed the stream has stopped its output from being counted.
                if (debug.checkError()) {
                    break;
                }
                header.append(" 0 ").append(answer == null ? -1 : answer.length).append(crash).append('\n');
                answers.write(header.toString().getBytes(StandardCharsets.UTF_8));
                answers.write(answer == null ? new byte[0] : answer);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Runs one case, and sets `answer` and `crash`. The answer stays null unless the case ended cleanly. */
    private static void attempt(ClassLoader loader, String[] target, byte[] arguments) {
        hasEnded = false;
        answer = null;
        crash = "";
        try {
            if (arguments == null) {
                runProgram(loader, target[0]);
                return;
            }
            ByteArrayOutputStream returned = new ByteArrayOutputStream();
            Driver.call(loader, target, arguments, returned);
            answer = hasEnded ? null : returned.toByteArray();
        } catch (Throwable thrown) {
            crash = hasEnded ? "" : describeCrash(thrown);
            end(false);
        }
    }

    /** The `NAME LINE` of an exception. An `Error` gets none, since a new JVM might have had the stack or the heap. */
    private static String describeCrash(Throwable thrown) {
        Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : null;
        if (cause instanceof Exception) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (CLASSES.containsKey(frame.getClassName())) {
                    return new StringBuilder(" ").append(cause.getClass().getName()).append(' ')
                            .append(frame.getLineNumber()).toString();
                }
            }
        }
        return "";
    }

    private static void runProgram(ClassLoader loader, String name) throws IOException, ReflectiveOperationException {
        printed = new ByteArrayOutputStream();
        out = new PrintStream(new BufferedOutputStream(printed), true, "UTF-8");
        System.setOut(out);
        Method main = Class.forName(name, true, loader).getMethod("main", String[].class);
        if (main.getReturnType() == void.class) {
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            end(true);
        }
    }

    /** Takes a program's answer. Only a case's first end counts, since `finally` blocks go on after an exit. */
    static void end(boolean isClean) {
        if (isClean && !hasEnded && printed != null) {
            // A JVM drops unflushed output as it ends, and how much depends on its version. So such a program
            // gets no answer here.
            int flushed = printed.size();
            out.flush();
            answer = printed.size() == flushed ? printed.toByteArray() : null;
        }
        hasEnded = true;
    }

    private static String readLine(DataInputStream cases) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = cases.read(); next >= ' '; next = cases.read()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private static byte[] readBytes(DataInputStream cases, int length) throws IOException {
        byte[] bytes = new byte[Math.max(length, 0)];
        cases.readFully(bytes);
        return bytes;
    }
}
