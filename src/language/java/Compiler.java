package judge_runtime;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compiles many files in one JVM, since starting javac costs several times what a file does. Each file
 * sees only its own folder, and no code of the files runs.
 *
 * <p>It reads a line `FOLDER/FILE` for each file, and prints the `FOLDER` of each file that compiled.
 */
public final class Compiler {
    private Compiler() {}

    /** `flags` are passed on to javac. */
    public static void main(String[] flags) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        BufferedReader files = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String file = files.readLine(); file != null; file = files.readLine()) {
            String folder = new File(file).getParent();
            List<String> arguments = new ArrayList<>(Arrays.asList(flags));
            arguments.addAll(Arrays.asList("-d", folder, "-cp", folder, file));
            OutputStream errors = new ByteArrayOutputStream();
            if (javac.run(null, errors, errors, arguments.toArray(new String[0])) == 0) {
                System.out.println(folder);
            }
        }
    }
}
