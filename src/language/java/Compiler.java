package judge_runtime;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Runs javac. No code of the files runs.
 *
 * <p>A third of javac's time on a small file goes to reading every module of the JDK and listing its packages. So a
 * file is first compiled against the module `java.base` alone, from lists that are made once. Only a success counts:
 * plain javac decides any other file, and gives the errors.
 */
public final class Compiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final URI JDK = URI.create("jrt:/");
    /** For each package that has been listed, the names of its classes with a space after each. */
    private static final Map<String, String> PACKAGES = new HashMap<>();

    private Compiler() {}

    /**
     * `words` are javac's flags, and then the file. The property `packages` may name a file of lists to read if it
     * exists, and the property `record` a file to write them to.
     *
     * <p>With no file, each line of standard input is a `FOLDER/FILE` that sees only its own folder. The `FOLDER` of
     * each that compiles is printed.
     */
    public static void main(String[] words) throws IOException {
        String path = System.getProperty("packages");
        if (path != null && new File(path).exists()) {
            readLists(path);
        }
        int status = 0;
        if (words[words.length - 1].endsWith(".java")) {
            status = compile(Arrays.asList(words), System.err);
        } else {
            compileEach(Arrays.asList(words));
        }
        if (System.getProperty("record") != null) {
            writeLists(System.getProperty("record"));
        }
        System.exit(status);
    }

    private static void compileEach(List<String> flags) throws IOException {
        BufferedReader files = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String file = files.readLine(); file != null; file = files.readLine()) {
            String folder = new File(file).getParent();
            List<String> words = new ArrayList<>(flags);
            words.addAll(Arrays.asList("-d", folder, "-cp", folder, file));
            if (compile(words, new ByteArrayOutputStream()) == 0) {
                System.out.println(folder);
            }
        }
    }

    /** Gives javac's exit status. */
    private static int compile(List<String> words, OutputStream errors) {
        if (compilesAgainstBase(words.subList(0, words.size() - 1), words.get(words.size() - 1))) {
            return 0;
        }
        return JAVAC.run(null, errors, errors, words.toArray(new String[0]));
    }

    private static boolean compilesAgainstBase(List<String> flags, String file) {
        DiagnosticCollector<JavaFileObject> unread = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = JAVAC.getStandardFileManager(unread, null, null)) {
            return JAVAC.getTask(null, new BaseOnly(files), unread, flags, null, files.getJavaFileObjects(file)).call();
        } catch (IOException | RuntimeException | Error failure) {
            return false;
        }
    }

    /** The file has a line with a package's name, and then a line with its list. */
    private static void readLists(String path) throws IOException {
        try (BufferedReader lines = new BufferedReader(new FileReader(path))) {
            for (String name = lines.readLine(); name != null; name = lines.readLine()) {
                PACKAGES.put(name, lines.readLine());
            }
        }
    }

    private static void writeLists(String path) throws IOException {
        try (Writer lines = new FileWriter(path)) {
            for (String name : PACKAGES.keySet()) {
                lines.append(name).append('\n').append(PACKAGES.get(name)).append('\n');
            }
        }
    }

    private static String listPackage(String name) throws IOException {
        StringBuilder names = new StringBuilder();
        Path folder = FileSystems.getFileSystem(JDK).getPath("/modules/java.base", name.replace('.', '/'));
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    String path = file.toString();
                    if (path.endsWith(".class")) {
                        names.append(path, path.lastIndexOf('/') + 1, path.lastIndexOf('.')).append(' ');
                    }
                }
            }
        }
        return names.toString();
    }

    /**
     * Shows javac a JDK of one module, and is itself that module's location. Java 8 has no modules, so its javac
     * never asks for them.
     */
    private static final class BaseOnly extends ForwardingJavaFileManager<JavaFileManager>
            implements JavaFileManager.Location {
        BaseOnly(JavaFileManager files) {
            super(files);
        }

        @Override
        public String getName() {
            return "java.base";
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }

        public Iterable<Set<Location>> listLocationsForModules(Location place) {
            return Collections.nCopies(isJdk(place) ? 1 : 0, Collections.<Location>singleton(this));
        }

        public String inferModuleName(Location module) {
            return getName();
        }

        @Override
        public boolean hasLocation(Location place) {
            return place == this || isJdk(place) || super.hasLocation(place);
        }

        private static boolean isJdk(Location place) {
            return place.getName().equals("SYSTEM_MODULES");
        }

        @Override
        public JavaFileObject getJavaFileForInput(Location place, String name, JavaFileObject.Kind kind)
                throws IOException {
            if (place != this) {
                return super.getJavaFileForInput(place, name, kind);
            }
            return kind == JavaFileObject.Kind.CLASS ? new BaseClass(name) : null;
        }

        @Override
        public String inferBinaryName(Location place, JavaFileObject file) {
            return place == this ? ((BaseClass) file).name : super.inferBinaryName(place, file);
        }

        @Override
        public Iterable<JavaFileObject> list(Location place, String name, Set<JavaFileObject.Kind> kinds, boolean isDeep)
                throws IOException {
            if (place != this) {
                return super.list(place, name, kinds, isDeep);
            }
            if (!PACKAGES.containsKey(name)) {
                PACKAGES.put(name, listPackage(name));
            }
            List<JavaFileObject> classes = new ArrayList<>();
            String prefix = name.concat(".");
            for (String simpleName : PACKAGES.get(name).split(" ")) {
                if (!simpleName.isEmpty()) {
                    classes.add(new BaseClass(prefix.concat(simpleName)));
                }
            }
            return classes;
        }
    }

    /** A class file of `java.base`, which is read from the JVM's own image. */
    private static final class BaseClass extends SimpleJavaFileObject {
        final String name;

        BaseClass(String name) {
            super(JDK, Kind.CLASS);
            this.name = name;
        }

        @Override
        public InputStream openInputStream() {
            return Object.class.getResourceAsStream("/".concat(name.replace('.', '/')).concat(".class"));
        }
    }
}
