package io.github.benchsuite.internal.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each way in which a change can slow a row without showing in a short trace of its calls. A row is
 * also paired if the run that watches it fails, so each case names the reason that it must be
 * paired for.
 */
@Execution(ExecutionMode.CONCURRENT)
class HiddenChangesIT {
  private static final String EDITED = "class Lib { static int work() { return {{1|2}}; } }";
  private static final String WORK = "Lib.work()";

  static Stream<Arguments> calls() {
    return Stream.of(
        arguments(
            new PlantedChange("one call in 100,000")
                .runs(
                    """
                    for (long end = System.nanoTime() + 1000; System.nanoTime() < end; ) {}
                    return ++calls % 100_000 == 0 ? Lib.work() : 0;""")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("a rare call through an interface, on a class that is not loaded yet")
                .runs("return late() ? Lib.make().go() : 0;")
                .has(
                    """
                    interface Step { int go(); }
                    class Slow implements Step { public int go() { return {{1|2}}; } }
                    class Lib { static Step make() { return new Slow(); } }"""),
            "Slow.go()"),
        arguments(
            new PlantedChange("a rare callback from the JDK to an inherited method")
                .runs("return late() ? new TreeSet<>(List.of(new Key(), new Key())) : null;")
                .has(
                    """
                    class Base { public int compareTo(Object other) { return {{1|2}}; } }
                    @SuppressWarnings("rawtypes") class Key extends Base implements Comparable {}"""),
            "Base.compareTo(Object)"),
        arguments(
            new PlantedChange("a rare call of toString, by joining strings")
                .runs("Object key = new Key(); return late() ? \"key \" + key : \"\";")
                .has("class Key { public String toString() { return {{\"a\"|\"b\"}}; } }"),
            "Key.toString()"),
        arguments(
            new PlantedChange("a lambda that is made early and called late")
                .runs("IntSupplier later = Holder.LATER; return late() ? later.getAsInt() : 0;")
                .has(EDITED + "class Holder { static final IntSupplier LATER = Lib::work; }"),
            WORK),
        arguments(
            new PlantedChange("a default method of a lambda's interface")
                .runs("Step step = () -> 0; return late() ? step.twice() : 0;")
                .has("interface Step { int go(); default int twice() { return {{1|2}}; } }"),
            "Step.twice()"),
        arguments(
            new PlantedChange("the handler of a rare exception")
                .runs(
                    """
                    try { return Integer.parseInt(late() ? "x" : "1"); }
                    catch (NumberFormatException e) { return Lib.work(); }""")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("a thread that an initializer starts, and that waits a while")
                .runs("late(); return Worker.THREAD;")
                .has(
                    EDITED
                        + """
                        class Worker extends Thread {
                          static final Worker THREAD = new Worker();
                          static { THREAD.setDaemon(true); THREAD.start(); }
                          public void run() {
                            while (Bench.calls < 100) java.util.concurrent.locks.LockSupport.parkNanos(1000000);
                            Lib.work();
                          }
                        }"""),
            WORK),
        arguments(
            new PlantedChange("a rare task in the common pool")
                .runs("return late() ? CompletableFuture.supplyAsync(Lib::work).join() : 0;")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("a rare call from an operation that is a class")
                .registers("b.measure(\"row\", () -> 1, new Work());")
                .has(
                    EDITED
                        + """
                        class Work implements Operation<Integer> {
                          public Object apply(Integer input) throws Exception { return Bench.late() ? Lib.work() : 0; }
                        }"""),
            WORK),
        arguments(
            new PlantedChange("a rare call of a lambda that another row registers too")
                .registers(
                    """
                    Callable<Integer> kept;
                    b.measure("first", kept = () -> Lib.work());
                    b.measure("row", () -> late() ? kept.call() : 0);""")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("a lazy result, which the harness drains")
                .runs("return java.util.stream.Stream.generate(Lib::work).limit(2);")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("an initializer that fills a table")
                .runs("return Lib.TABLE.length;")
                .has("class Lib { static final int[] TABLE = new int[{{8|9}}]; }"),
            "Lib.<clinit>()"),
        arguments(
            new PlantedChange("a constant that the compiler has copied")
                .runs("return new int[Lib.SIZE];")
                .has("class Lib { static final int SIZE = {{8|9}}; }"),
            "Bench.lambda$register$0()"),
        arguments(
            new PlantedChange("a static method that no longer hides its superclass's")
                .runs("return late() ? Lib.work() : 0;")
                .has(
                    """
                    class Base { static int work() { return 2; } }
                    class Lib extends Base { {{static int work() { return 1; } |}} }"""),
            WORK));
  }

  static Stream<Arguments> shapes() {
    return Stream.of(
        arguments(
            new PlantedChange("an override that is added, and never called")
                .runs("return new Sub() == null ? 0 : new Base().go();")
                .has(
                    """
                    class Base { int go() { return 1; } }
                    class Sub extends Base { {{|int go() { return 2; } }} }"""),
            "Sub"),
        arguments(
            new PlantedChange("an override of the JDK's method that is removed")
                .runs("return new HashSet<>(List.of(new Key()));")
                .has("class Key { {{public int hashCode() { return 1; } |}} }"),
            "Key"),
        arguments(
            new PlantedChange("another superclass")
                .runs("return new Names().contains(\"a\");")
                .has("class Names extends {{HashSet|LinkedHashSet}}<String> {}"),
            "Names"),
        arguments(
            new PlantedChange("a marker interface that goes")
                .runs("return RandomAccess.class.isAssignableFrom(Names.class);")
                .has("class Names {{implements RandomAccess|}} {}"),
            "Names"),
        arguments(
            new PlantedChange("more fields in each object")
                .runs("return new Point();")
                .has("class Point { int x; {{|long a, b, c, d;}} }"),
            "Point"),
        arguments(
            new PlantedChange("a field that becomes volatile, in a class without code")
                .runs("return Counter.count++;")
                .has("class Counter { static {{|volatile}} int count; }"),
            "Counter"),
        arguments(
            new PlantedChange("a field of a class that is first used late")
                .runs("return late() ? new Point() : null;")
                .has("class Point { {{int|long}} x; }"),
            "Point"),
        arguments(
            new PlantedChange("a method that becomes synchronized")
                .has("class Lib { static {{|synchronized}} int work() { return 1; } }"),
            WORK),
        arguments(
            new PlantedChange("an annotation on a class")
                .runs("return Lib.class.isAnnotationPresent(Cached.class);")
                .has(
                    """
                    @Retention(RetentionPolicy.RUNTIME) @interface Cached {}
                    {{@Cached|}} class Lib {}"""),
            "Lib"),
        arguments(
            new PlantedChange("the value of an annotation on a field")
                .runs("return Lib.class.getDeclaredFields()[0].getAnnotation(Size.class).value();")
                .has(
                    """
                    @Retention(RetentionPolicy.RUNTIME) @interface Size { int value(); }
                    class Lib { @Size({{1|2}}) int field; }"""),
            "Lib"),
        arguments(
            new PlantedChange("a subclass that only the verifier loads")
                .has(
                    """
                    class Base { int go() { return 1; } }
                    class Sub extends Base { int go() { return 2; } }
                    class Lib {
                      static int work() { return new Base().go(); }
                      static Base unused() { return new {{Base|Sub}}(); }
                    }"""),
            "only one side loads Sub"));
  }

  static Stream<Arguments> reflection() {
    return Stream.of(
        arguments(
            new PlantedChange("a rare call by reflection, on a class whose name is computed")
                .runs(
                    """
                    return late() ? Class.forName("liL".substring(2) + "ib").getDeclaredMethod("work").invoke(null) : 0;""")
                .has(EDITED),
            WORK),
        arguments(
            new PlantedChange("more methods for reflection to go through")
                .runs("return Lib.class.getDeclaredMethods().length;")
                .has("class Lib { {{|private void added() {} }} }"),
            "Lib"),
        arguments(
            new PlantedChange("a method whose absence a handle finds")
                .runs(
                    """
                    try { return MethodHandles.lookup().findStatic(Lib.class, "fast", MethodType.methodType(void.class)); }
                    catch (NoSuchMethodException slow) { return null; }""")
                .has("class Lib { {{static void fast() {} |}} }"),
            "Lib"),
        arguments(
            new PlantedChange("an optional class that goes")
                .runs(
                    """
                    try { return late() ? Class.forName("Fast") : null; }
                    catch (ClassNotFoundException slow) { return null; }""")
                .has("{{class Fast {} |}}"),
            "Fast"),
        arguments(
            new PlantedChange("a method that only serialization calls")
                .runs(
                    """
                    if (late()) new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Lib());
                    return 0;""")
                .has(
                    """
                    class Lib implements Serializable {
                      private void writeObject(ObjectOutputStream out) throws IOException { out.write({{1|2}}); }
                    }"""),
            "Lib.writeObject(ObjectOutputStream)"),
        arguments(
            new PlantedChange("a class in a loader of its own")
                .runs(
                    """
                    URL[] here = {Bench.class.getProtectionDomain().getCodeSource().getLocation()};
                    try (URLClassLoader own = new URLClassLoader(here, null)) { return own.loadClass("Lib"); }""")
                .has(EDITED),
            "Lib.class"),
        arguments(
            new PlantedChange("a class that is read as bytes")
                .runs(
                    "try (InputStream in = Bench.class.getResourceAsStream(\"Lib.class\")) { return in.read(); }")
                .has(EDITED),
            "Lib.class"));
  }

  static Stream<Arguments> resources() {
    String readsIt =
        "try (InputStream in = Bench.class.getResourceAsStream(\"conf/size.txt\")) { return in == null; }";
    String provider = "public class Fast implements Runnable { public void run() {} }";
    return Stream.of(
        arguments(
            new PlantedChange("a resource in a jar, which is read late")
                .runs("if (!late()) return null; " + readsIt)
                .with("lib.jar/conf/size.txt", "{{1|2}}"),
            "conf/size.txt"),
        arguments(
            new PlantedChange("a resource that appears")
                .runs(readsIt)
                .with("classes/conf/size.txt", "{{|2}}"),
            "conf/size.txt"),
        arguments(
            new PlantedChange("a service file that goes")
                .runs("return ServiceLoader.load(Runnable.class).findFirst();")
                .with("lib.jar/Fast.java", provider)
                .with("lib.jar/META-INF/services/java.lang.Runnable", "{{Fast|}}"),
            "META-INF/services/java.lang.Runnable"),
        arguments(
            new PlantedChange("a provider that the JDK loads by itself, late")
                .runs("return late() && java.nio.charset.Charset.isSupported(\"x-own\");")
                .with(
                    "lib.jar/Own.java",
                    """
                    import java.nio.charset.*;
                    public class Own extends java.nio.charset.spi.CharsetProvider {
                      public java.util.Iterator<Charset> charsets() { return null; }
                      public Charset charsetForName(String name) { return name.length() > {{70|80}} ? StandardCharsets.UTF_8 : null; }
                    }""")
                .with("lib.jar/META-INF/services/java.nio.charset.spi.CharsetProvider", "Own"),
            "Own.charsetForName(String)"),
        arguments(
            new PlantedChange("a file beside a resource that is the same")
                .runs(
                    "return Files.size(Path.of(Bench.class.getResource(\"a.txt\").toURI()).resolveSibling(\"b.txt\"));")
                .with("classes/a.txt", "same")
                .with("classes/b.txt", "{{1|22}}"),
            "b.txt"),
        arguments(
            new PlantedChange("a jar's entry beside a resource that is the same")
                .runs(
                    "try (InputStream in = new URL(Bench.class.getResource(\"a.txt\"), \"b.txt\").openStream()) { return in == null; }")
                .with("lib.jar/a.txt", "same")
                .with("lib.jar/b.txt", "{{1|22}}"),
            "b.txt"),
        arguments(
            new PlantedChange("one more file in a folder that is listed")
                .runs(
                    "return new File(Bench.class.getResource(\"rules/a.txt\").toURI()).getParentFile().list();")
                .with("classes/rules/a.txt", "same")
                .with("classes/rules/b.txt", "{{|new}}"),
            "rules"),
        arguments(
            new PlantedChange("a jar that is scanned")
                .runs(
                    """
                    String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
                    try (var jar = new java.util.jar.JarFile(entries[entries.length - 1])) { return jar.stream().count(); }""")
                .with("lib.jar/a.txt", "same")
                .with("lib.jar/b.txt", "{{|new}}"),
            "the classpath"),
        arguments(
            new PlantedChange("a versioned entry, in a jar that the code opens itself")
                .runs(
                    """
                    String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
                    File last = new File(entries[entries.length - 1]);
                    try (var jar = new java.util.jar.JarFile(last, false, 1, Runtime.version())) { return jar.getEntry("a.txt"); }""")
                .with("lib.jar/META-INF/MANIFEST.MF", "Multi-Release: true\n")
                .with("lib.jar/a.txt", "same")
                .with("lib.jar/META-INF/versions/11/a.txt", "{{1|2}}"),
            "a.txt"),
        arguments(
            new PlantedChange("a version in a manifest")
                .runs("return lib.Lib.class.getPackage().getImplementationVersion();")
                .with("lib.jar/lib/Lib.java", "package lib; public class Lib {}")
                .with("lib.jar/META-INF/MANIFEST.MF", "Implementation-Version: {{1|2}}\n"),
            "META-INF/MANIFEST.MF"));
  }

  static Stream<Arguments> unwatchable() {
    return Stream.of(
        arguments(
            new PlantedChange("a child process, which is started late")
                .runs(
                    """
                    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
                    return late() ? new ProcessBuilder(java, "-version").start().waitFor() : 0;""")
                .changesTheOtherRow(),
            "it starts a process"),
        arguments(
            new PlantedChange("a native library")
                .runs(
                    """
                    try { System.loadLibrary("own"); } catch (UnsatisfiedLinkError absent) {}
                    return 0;""")
                .changesTheOtherRow(),
            "it calls native code"),
        arguments(
            new PlantedChange("another agent")
                .runs("return 0;")
                .withJvmArgs(
                    "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0")
                .changesTheOtherRow(),
            "its JVM has an agent"),
        arguments(
            new PlantedChange("jars that are resolved for another JDK")
                .runs("return 0;")
                .withJvmArgs("-Djdk.util.jar.version=11")
                .changesTheOtherRow(),
            "it sets jdk.util.jar.version"),
        arguments(
            new PlantedChange("a changed method that has no room for a hook")
                .runs("return Lib.work();")
                .has(
                    "class Lib { static int work() { return 0; } static void huge(int n) { n = {{1|2}};"
                        + "n++;".repeat(21_844)
                        + "} }"),
            "uses Lib, which could not be instrumented"),
        arguments(
            new PlantedChange("a run that fails")
                .runs("throw new IllegalStateException();")
                .changesTheOtherRow(),
            "the run that was to watch it failed"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"calls", "shapes", "reflection", "resources", "unwatchable"})
  void aRowIsPairedFor(PlantedChange change, String reason, @TempDir Path folder)
      throws IOException {
    assertThat(change.select(folder, true))
        .isInstanceOfSatisfying(
            Reach.Reached.class,
            reached ->
                reached
                    .doubt()
                    .ifPresentOrElse(
                        doubt -> assertThat(doubt).contains(reason),
                        () -> assertThat(reached.used()).contains(reason)));
  }

  /** The hooks in the JDK differ with its version, so one row goes through all of them. */
  @Test
  @EnabledIfEnvironmentVariable(named = "JAVA25_HOME", matches = ".+")
  void theJdksHooksWorkOnJdk25(@TempDir Path folder) throws IOException {
    PlantedChange change =
        new PlantedChange("each hook")
            .on(Path.of(System.getenv("JAVA25_HOME")))
            .runs(
                """
                Path folder = Path.of(Bench.class.getResource("same.txt").toURI()).getParent();
                return List.of(
                    Files.size(folder.resolve("path.txt")),
                    new File(folder + "/file.txt").length(),
                    Bench.class.getResource("entry.txt"),
                    lib.Lib.class.getPackage().getImplementationVersion(),
                    Listed.class.getDeclaredMethods(),
                    MethodHandles.lookup().findStatic(Found.class, "kept", MethodType.methodType(void.class)));""")
            .has(
                """
                class Listed { {{|void added() {} }} }
                class Found { static void kept() {} {{|void added() {} }} }""")
            .with("classes/same.txt", "same")
            .with("classes/path.txt", "{{1|2}}")
            .with("classes/file.txt", "{{1|2}}")
            .with("lib.jar/entry.txt", "{{1|2}}")
            .with("lib.jar/unread.txt", "{{1|2}}")
            .with("lib.jar/lib/Lib.java", "package lib; public class Lib {}")
            .with("lib.jar/META-INF/MANIFEST.MF", "Implementation-Version: {{1|2}}\n");

    assertThat(change.select(folder, true))
        .isEqualTo(
            new Reach.Reached(
                List.of(
                    "Found", "Listed", "META-INF/MANIFEST.MF", "entry.txt", "file.txt", "path.txt"),
                Optional.empty()));
  }
}
