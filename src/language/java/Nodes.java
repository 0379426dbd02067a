package judge_runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Converts between the driver's tables and the lists and trees of a solution's own node class.
 *
 * <p>A table has, for each node, its value and then the number of the node at each link. Nodes are numbered
 * from 1, and 0 is no node. A list has the tag `L`, and a tree has `T`.
 */
final class Nodes {
    /** For each field, the names that it may have. */
    private static final String[] VALUE = {"val", "value", "data"};
    private static final String[][] LIST = {VALUE, {"next"}};
    private static final String[][] TREE = {VALUE, {"left"}, {"right"}};

    private Nodes() {}

    /** The field for a node's value and then for each link, or null if the class lacks any of them. */
    private static Field[] fields(Class<?> type, char tag) {
        String[][] names = tag == 'L' ? LIST : TREE;
        Field[] fields = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            fields[index] = field(type, names[index]);
            if (fields[index] == null) {
                return null;
            }
        }
        return fields;
    }

    private static Field field(Class<?> type, String[] names) {
        for (String name : names) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }

    /** The tag for an object's kind of node, or 0 if the object is no node. */
    static char tagOf(Object node) {
        return fields(node.getClass(), 'T') != null ? 'T' : fields(node.getClass(), 'L') != null ? 'L' : 0;
    }

    /** The root of a table's nodes. Throws `IllegalArgumentException` if the class is no such node. */
    static Object linked(int[] table, char tag, Class<?> type) throws ReflectiveOperationException {
        Field[] fields = fields(type, tag);
        if (fields == null) {
            throw new IllegalArgumentException();
        }
        Object[] nodes = blanks(type, table.length / fields.length);
        for (int cell = 0; cell < table.length; cell++) {
            int column = cell % fields.length;
            Object value = column == 0 ? (Object) table[cell] : table[cell] == 0 ? null : nodes[table[cell] - 1];
            fields[column].set(nodes[cell / fields.length], value);
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    /** New nodes, made by the constructor that has the fewest parameters, with zero or null for each. */
    private static Object[] blanks(Class<?> type, int count) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (shortest == null || constructor.getParameterCount() < shortest.getParameterCount()) {
                shortest = constructor;
            }
        }
        shortest.setAccessible(true);
        Class<?>[] types = shortest.getParameterTypes();
        Object[] zeros = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            boolean isOuter = types[index] == type.getEnclosingClass();
            zeros[index] = isOuter ? Driver.instance(types[index]) : Array.get(Array.newInstance(types[index], 1), 0);
        }
        Object[] nodes = new Object[count];
        for (int index = 0; index < count; index++) {
            nodes[index] = shortest.newInstance(zeros);
        }
        return nodes;
    }

    static List<Object> tableOf(Object root) throws ReflectiveOperationException {
        Field[] fields = fields(root.getClass(), tagOf(root));
        List<Object> nodes = new ArrayList<>();
        List<Object> table = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        nodes.add(root);
        numbers.put(null, 0);
        numbers.put(root, 1);
        for (int index = 0; index < nodes.size(); index++) {
            table.add(fields[0].get(nodes.get(index)));
            for (int column = 1; column < fields.length; column++) {
                Object child = fields[column].get(nodes.get(index));
                if (numbers.putIfAbsent(child, nodes.size() + 1) == null) {
                    nodes.add(child);
                }
                table.add(numbers.get(child));
            }
        }
        return table;
    }
}
