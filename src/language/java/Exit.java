package judge_runtime;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for `System.exit` in the host, which has to outlive the program. The host passes each class
 * file through `redirected`, which edits the file's constant pool so that its calls come here.
 */
public final class Exit {
    // These are tags of entries in the constant pool.
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    /** For each tag, how many bytes of the entry follow the tag. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    /** Where a class file has the number of its pool's entries. The entries follow. */
    private static final int POOL_COUNT = 8;

    private Exit() {}

    public static void exit(int status) {
        Host.end(status == 0);
        throw new Error("exit");
    }

    /** The class file, with its calls of `System.exit` turned to this class. */
    static byte[] redirected(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original.clone());
        int count = file.getChar(POOL_COUNT);
        int[] starts = new int[count];
        int end = POOL_COUNT + 2;
        for (int index = 1; index < count; index++) {
            int tag = file.get(end);
            starts[index] = end;
            end += 1 + LENGTHS[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            // A long or a double takes two places.
            index += LENGTHS[tag] == 8 ? 1 : 0;
        }
        // Each reference to `System.exit` gets a new owner: the second of the two entries that are appended below.
        for (int start : starts) {
            if (file.get(start) == METHOD
                    && name(file, starts, start + 1).equals("java/lang/System")
                    && name(file, starts, start + 3).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(POOL_COUNT, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file.array(), 0, end);
        out.write(UTF8);
        out.writeUTF("judge_runtime/Exit");
        out.write(CLASS);
        out.writeShort(count);
        out.write(original, end, original.length - end);
        return bytes.toByteArray();
    }

    /** The name of the class or the member whose index lies at `position`. */
    private static String name(ByteBuffer file, int[] starts, int position) {
        int text = starts[file.getChar(starts[file.getChar(position)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
