package io.github.benchsuite.internal.jmh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Tells which classes use JMH from the names in their files. Reflection would link every class of
 * the module, and fail on any that needs an optional dependency.
 */
final class ClassFiles {
  private static final ClassLoader LOADER = ClassLoader.getSystemClassLoader();

  private final Map<String, Boolean> declaresBenchmarks = new HashMap<>();

  static Class<?> load(String className) throws ClassNotFoundException {
    return Class.forName(className, false, LOADER);
  }

  /** Finds the classes that declare or inherit a benchmark. None of their code runs. */
  Reply.Classified classify(List<String> classNames) {
    return new Reply.Classified(
        classNames.stream()
            .filter(this::mayHaveBenchmarks)
            .map(name -> new Reply.Candidate(name, Reply.Role.SUITE, true))
            .toList());
  }

  static List<String> withCompilerControl(List<String> classNames) {
    return classNames.stream().filter(name -> uses(name, "CompilerControl")).toList();
  }

  private boolean mayHaveBenchmarks(String className) {
    try {
      Class<?> type = load(className);
      return !Modifier.isAbstract(type.getModifiers())
          && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
              .anyMatch(each -> declaresBenchmarks(each.getName()));
    } catch (ClassNotFoundException | LinkageError | SecurityException listingItSaysWhy) {
      return declaresBenchmarks(className);
    }
  }

  private boolean declaresBenchmarks(String className) {
    return declaresBenchmarks.computeIfAbsent(className, name -> uses(name, "Benchmark"));
  }

  private static boolean uses(String className, String annotation) {
    try (InputStream file = LOADER.getResourceAsStream(className.replace('.', '/') + ".class")) {
      return file != null
          && new String(file.readAllBytes(), ISO_8859_1)
              .contains("Lorg/openjdk/jmh/annotations/" + annotation + ";");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
