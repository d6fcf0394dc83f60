package io.github.benchsuite.internal.jmh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.openjdk.jmh.runner.CompilerHints;

/** Compiles the code that JMH generates around a benchmark, and finds the JVM arguments for it. */
final class Stubs {
  /** HotSpot refuses to start on a pattern with other characters. */
  private static final Pattern PLAIN_HINT = Pattern.compile("[\\w,.:$/*<>]{1,250}");

  private Stubs() {}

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

  static Reply build(ForkCommand.BuildStubs command) throws Throwable {
    Generated generated = Generated.from(command.className());
    compile(generated.sources(), command.folder());
    List<String> hints = new ArrayList<>(generated.hints());
    for (String other : ClassFiles.withCompilerControl(command.neighbours())) {
      hints.addAll(Generated.hintsOf(other));
    }
    return new Reply.StubsBuilt(jvmArgs(hints, Set.copyOf(command.neighbours())));
  }

  private static void compile(Map<String, StringWriter> sources, String folder) {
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
    sources.forEach((name, text) -> files.add(new Source(name, text.toString())));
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
  private static List<String> jvmArgs(List<String> freshHints, Set<String> ownClasses)
      throws IOException {
    List<String> arguments = new ArrayList<>();
    CompilerHints.addCompilerHints(arguments);
    if (arguments.removeIf(argument -> argument.startsWith("-XX:CompileCommandFile="))) {
      List<String> hints =
          new ArrayList<>(Files.readAllLines(Path.of(CompilerHints.hintsFile()), ISO_8859_1));
      hints.removeIf(
          hint -> ownClasses.contains(hint.replaceAll("^\\w+,|\\.[^.]*$", "").replace('/', '.')));
      hints.addAll(freshHints);
      hints.add(Stopwatch.UNCOMPILED_CODEC);
      hints.stream()
          .distinct()
          .filter(PLAIN_HINT.asMatchPredicate())
          .forEach(hint -> arguments.add("-XX:CompileCommand=" + hint));
    }
    return arguments;
  }
}
