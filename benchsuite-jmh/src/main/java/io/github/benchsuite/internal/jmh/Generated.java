package io.github.benchsuite.internal.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.generators.core.BenchmarkGenerator;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.GeneratorDestination;
import org.openjdk.jmh.generators.core.GeneratorSource;
import org.openjdk.jmh.generators.core.MetadataInfo;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;

/** What JMH's generator makes of one class as it is now, kept in memory. */
final class Generated implements GeneratorDestination {
  private final Map<String, StringWriter> sources = new TreeMap<>();
  private final Map<String, ByteArrayOutputStream> resources = new HashMap<>();
  private final List<Throwable> errors = new ArrayList<>();

  private record Source(ClassInfo only) implements GeneratorSource {
    @Override
    public Collection<ClassInfo> getClasses() {
      return List.of(only);
    }

    @Override
    public ClassInfo resolveClass(String className) {
      throw new UnsupportedOperationException("JMH asked for the class " + className);
    }
  }

  private Generated(Class<?> type) {
    Source source = new Source(new LoadedClass(type));
    BenchmarkGenerator generator = new BenchmarkGenerator();
    generator.generate(source, this);
    generator.complete(source, this);
  }

  /** Throws the first fault that JMH finds. */
  static Generated from(String className) throws Throwable {
    Generated generated = new Generated(ClassFiles.load(className));
    if (!generated.errors.isEmpty()) {
      throw generated.errors.get(0);
    }
    return generated;
  }

  /** A class with a fault may still have hints, and fails where it is needed. */
  static List<String> hintsOf(String className) {
    try {
      return new Generated(ClassFiles.load(className)).hints();
    } catch (ClassNotFoundException | LinkageError neverCompiled) {
      return List.of();
    }
  }

  List<BenchmarkListEntry> entries() {
    return lines(BenchmarkList.BENCHMARK_LIST).stream().map(BenchmarkListEntry::new).toList();
  }

  /** Commands for the JIT. */
  List<String> hints() {
    return lines(CompilerHints.LIST);
  }

  /** By the name of the class. */
  Map<String, StringWriter> sources() {
    return sources;
  }

  private List<String> lines(String resource) {
    return requireNonNull(resources.get(resource.substring(1))).toString(UTF_8).lines().toList();
  }

  @Override
  public OutputStream newResource(String path) {
    return resources.computeIfAbsent(path, any -> new ByteArrayOutputStream());
  }

  /** There is no list from an earlier build, so none can be stale. */
  @Override
  public InputStream getResource(String path) throws IOException {
    throw new FileNotFoundException(path);
  }

  @Override
  public Writer newClass(String className, String origin) {
    return newClass(className);
  }

  /** What an older JMH calls. */
  public Writer newClass(String className) {
    StringWriter source = new StringWriter();
    sources.put(className, source);
    return source;
  }

  @Override
  public void printError(String message) {
    errors.add(new IllegalArgumentException("JMH refuses it: " + message.replaceFirst("\\.$", "")));
  }

  @Override
  public void printError(String message, MetadataInfo element) {
    printError(element + ": " + message);
  }

  @Override
  public void printError(String message, Throwable cause) {
    errors.add(cause);
  }

  @Override
  public void printWarning(String message) {
    System.err.println(message);
  }

  @Override
  public void printWarning(String message, MetadataInfo element) {
    printWarning(element + ": " + message);
  }

  @Override
  public void printWarning(String message, Throwable cause) {
    printWarning(message + " " + cause);
  }

  @Override
  public void printNote(String message) {}
}
