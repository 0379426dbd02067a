package judge_runtime;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Calls a Java or Kotlin solution by reflection. It reads the file `arguments` as the types that the
 * method takes, and writes the file `answer`, both in the tokens of `execute/wire.rs`. The answer is `!`
 * if no overload can take those arguments.
 *
 * <p>Lambdas and `+` on strings are avoided, since each costs a new JVM tens of milliseconds.
 */
public final class Driver {
    /** An answer is written in pieces of this length, so that it takes little memory beyond its own. */
    private static final int PIECE = 1 << 14;

    /** The type to read an item of a raw list as: first for an unknown tag, then for each tag in `ildbsa`. */
    private static final Class<?>[] UNTYPED_ITEMS = {
        Void.class, Integer.class, Long.class, Double.class, Boolean.class, String.class, List.class
    };

    private final byte[] bytes;
    private int position;

    private Driver(byte[] bytes) {
        this.bytes = bytes;
    }

    /**
     * `target` is the class, the method, the index of the argument that holds the answer or -1, and then
     * the problem's type for each parameter.
     */
    public static void main(String[] target) throws IOException {
        PrintStream out = buffered(new FileOutputStream(FileDescriptor.out));
        PrintStream err = buffered(new FileOutputStream(FileDescriptor.err));
        System.setOut(out);
        System.setErr(err);
        int status = 0;
        try (OutputStream answer = new FileOutputStream("answer")) {
            call(Driver.class.getClassLoader(), target, readFile("arguments"), answer);
        } catch (Throwable thrown) {
            err.print("\nException in thread \"main\" ");
            (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace(err);
            status = 1;
        }
        out.flush();
        err.flush();
        // The solution may have left threads running.
        Runtime.getRuntime().halt(status);
    }

    static PrintStream buffered(OutputStream stream) throws IOException {
        return new PrintStream(new BufferedOutputStream(stream, 1 << 16), false, "UTF-8");
    }

    static byte[] readFile(String path) throws IOException {
        byte[] contents = new byte[(int) new File(path).length()];
        try (DataInputStream file = new DataInputStream(new FileInputStream(path))) {
            file.readFully(contents);
        }
        return contents;
    }

    /** Calls the first overload that can take the tokens, and writes its answer. */
    static void call(ClassLoader loader, String[] target, byte[] tokens, OutputStream answer)
            throws IOException, ReflectiveOperationException {
        Class<?> owner = Class.forName(target[0], true, loader);
        for (Method method : candidates(owner, target)) {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            Driver reader = new Driver(tokens);
            try {
                for (int index = 0; index < types.length; index++) {
                    arguments[index] = reader.read(types[index]);
                }
            } catch (IllegalArgumentException mismatch) {
                continue;
            }
            method.setAccessible(true);
            Object receiver = Modifier.isStatic(method.getModifiers()) ? null : instance(owner);
            StringBuilder pending = new StringBuilder();
            Object returned = method.invoke(receiver, arguments);
            int result = Integer.parseInt(target[2]);
            write(result < 0 ? returned : arguments[result], pending, answer);
            flush(pending, answer);
            return;
        }
        answer.write('!');
    }

    /** The overloads that can give an answer, with any that has the problem's own types first. */
    private static List<Method> candidates(Class<?> owner, String[] target) {
        List<Method> methods = new ArrayList<>();
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(target[1])
                    && types.length == target.length - 3
                    && (method.getReturnType() != void.class || !target[2].equals("-1"))) {
                boolean usual = true;
                for (int index = 0; index < types.length; index++) {
                    usual &= types[index].getSimpleName().equals(target[index + 3]);
                }
                methods.add(usual ? 0 : methods.size(), method);
            }
        }
        return methods;
    }

    /** A new instance of a class, and of the classes around it if it is an inner class. */
    static Object instance(Class<?> owner) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(owner.getModifiers()) ? null : owner.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }

    /** Reads the next value. Throws `IllegalArgumentException` if the type cannot hold it. */
    private Object read(Type type) throws ReflectiveOperationException {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        char tag = (char) bytes[position];
        if (type == Object.class) {
            return read(UNTYPED_ITEMS["ildbsa".indexOf(tag) + 1]);
        }
        int start = position + 2;
        while (bytes[position] != '\n') {
            position++;
        }
        String word = new String(bytes, start, position++ - start, StandardCharsets.UTF_8);
        if (tag == 'a') {
            return readArray(type, Integer.parseInt(word));
        }
        if ((tag == 'L' || tag == 'T') && type instanceof Class) {
            return Nodes.linked((int[]) readArray(int[].class, Integer.parseInt(word)), tag, (Class<?>) type);
        }
        if (tag == 's') {
            int length = Integer.parseInt(word);
            position += length + 1;
            return text(type, new String(bytes, position - length - 1, length, StandardCharsets.UTF_8));
        }
        if (tag == 'b' && (type == boolean.class || type == Boolean.class)) {
            return word.equals("1");
        }
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        }
        if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        }
        if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        }
        if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        }
        throw new IllegalArgumentException();
    }

    private static Object text(Type type, String text) {
        if (type == String.class) {
            return text;
        }
        if (type == char[].class) {
            return text.toCharArray();
        }
        if ((type == char.class || type == Character.class) && text.length() == 1) {
            return text.charAt(0);
        }
        throw new IllegalArgumentException();
    }

    private Object readArray(Type type, int length) throws ReflectiveOperationException {
        boolean isGeneric = type instanceof ParameterizedType;
        Type raw = isGeneric ? ((ParameterizedType) type).getRawType() : type;
        if (raw instanceof Class && ((Class<?>) raw).isAssignableFrom(ArrayList.class)) {
            List<Object> list = new ArrayList<>(length);
            while (list.size() < length) {
                list.add(read(isGeneric ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class));
            }
            return list;
        }
        if (type instanceof Class && ((Class<?>) type).isArray()) {
            Class<?> element = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(element, length);
            for (int index = 0; index < length; index++) {
                Array.set(array, index, read(element));
            }
            return array;
        }
        throw new IllegalArgumentException();
    }

    private static void flush(StringBuilder pending, OutputStream answer) throws IOException {
        answer.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        pending.setLength(0);
    }

    private static void write(Object value, StringBuilder out, OutputStream answer)
            throws IOException, ReflectiveOperationException {
        if (out.length() > PIECE) {
            flush(out, answer);
        }
        if (value instanceof Boolean) {
            out.append((Boolean) value ? "b 1\n" : "b 0\n");
        } else if (value instanceof Double || value instanceof Float) {
            out.append("d ").append(value).append('\n');
        } else if (value instanceof Number) {
            out.append("i ").append(value).append('\n');
        } else if (value instanceof Collection) {
            write(((Collection<?>) value).toArray(), out, answer);
        } else if (value != null && value.getClass().isArray()) {
            int length = Array.getLength(value);
            out.append("a ").append(length).append('\n');
            for (int index = 0; index < length; index++) {
                write(Array.get(value, index), out, answer);
            }
        } else if (value != null && value.getClass().getName().endsWith("Node") && Nodes.tagOf(value) != 0) {
            List<Object> table = Nodes.tableOf(value);
            out.append(Nodes.tagOf(value)).append(' ').append(table.size()).append('\n');
            for (Object cell : table) {
                write(cell, out, answer);
            }
        } else {
            String text = String.valueOf(value);
            out.append(value instanceof CharSequence || value instanceof Character ? "s " : "x ");
            out.append(text.getBytes(StandardCharsets.UTF_8).length).append('\n').append(text).append('\n');
        }
    }
}
