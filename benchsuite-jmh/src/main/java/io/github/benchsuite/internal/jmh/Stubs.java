package io.github.benchsuite.internal.jmh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.timing.Stopwatch;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.util.Version;

/** The code that JMH generates around the benchmarks of a class. */
final class Stubs {
  /** HotSpot refuses to start on a pattern with other characters. */
  private static final Pattern PLAIN_HINT = Pattern.compile("[\\w,.:$/*<>]{1,250}");

  private final BenchmarkClass benchmarks;
  private final Generated generated;

  Stubs(String className) throws Throwable {
    this.benchmarks = new BenchmarkClass(className);
    this.generated = Generated.from(className);
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String text;

    Source(String className, String text) {
      super(Path.of(className.replace('.', '/') + ".java").toUri(), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  /**
   * Identifies what {@link #compile} would write. The same sources give other classes if a method
   * that they call returns another type, so the members that they can see are part of it.
   */
  String digest() throws NoSuchAlgorithmException {
    String content =
        List.of(
                Runtime.version(),
                Version.getPlainVersion(),
                generated.sources(),
                benchmarks.signatures())
            .toString();
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(content.getBytes(UTF_8)));
  }

  void compile(String folder) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UnsupportedOperationException(
          "JMH benchmarks need a JDK, and this JVM has no compiler. Name one with the jvm setting");
    }
    List<String> options =
        new ArrayList<>(List.of("-d", folder, "-sourcepath", "", "-proc:none", "-nowarn"));
    // Neither leaves a mark on stubs that do not need it.
    options.addAll(List.of("--add-modules", "ALL-SYSTEM"));
    options.addAll(
        List.of("--enable-preview", "-source", Integer.toString(Runtime.version().feature())));
    List<Source> files = new ArrayList<>();
    generated.sources().forEach((name, text) -> files.add(new Source(name, text.toString())));
    StringWriter output = new StringWriter();
    if (!compiler.getTask(output, null, null, options, null, files).call()) {
      System.err.println(output);
      throw new IllegalArgumentException("The code that JMH generates for it does not compile");
    }
  }

  /**
   * JMH knows what its blackhole needs, and adds whichever hints the classpath holds. Those for the
   * module's own classes may be stale. They are passed one by one, since a file would give way to
   * one that the user names.
   */
  List<String> jvmArgs(List<String> neighbours) throws IOException {
    Set<String> ownClasses = Set.copyOf(neighbours);
    List<String> arguments = new ArrayList<>();
    CompilerHints.addCompilerHints(arguments);
    if (arguments.removeIf(argument -> argument.startsWith("-XX:CompileCommandFile="))) {
      List<String> hints =
          new ArrayList<>(Files.readAllLines(Path.of(CompilerHints.hintsFile()), ISO_8859_1));
      hints.removeIf(
          hint -> ownClasses.contains(hint.replaceAll("^\\w+,|\\.[^.]*$", "").replace('/', '.')));
      hints.addAll(generated.hints());
      ClassFiles.withCompilerControl(neighbours)
          .forEach(other -> hints.addAll(Generated.hintsOf(other)));
      hints.add(Stopwatch.UNCOMPILED_CODEC);
      hints.stream()
          .distinct()
          .filter(PLAIN_HINT.asMatchPredicate())
          .forEach(hint -> arguments.add("-XX:CompileCommand=" + hint));
    }
    return arguments;
  }
}
