package io.github.benchsuite.internal.change;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.host.ClasspathEntry;
import io.github.benchsuite.internal.host.Harness;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/**
 * An old and a new build of some files, in which {@code {{old|new}}} marks what differs. A file
 * that comes out empty is absent. Each file's path starts with its entry of the classpath, such as
 * "classes" or "lib.jar".
 */
public final class TwoBuilds {
  private static final Pattern ALTERNATIVES = Pattern.compile("(?s)\\{\\{(.*?)\\|(.*?)}}(?!})");

  private final Map<String, String> files = new LinkedHashMap<>();

  public TwoBuilds with(String path, String content) {
    files.put(path, content);
    return this;
  }

  public List<Path> old(Path folder) throws IOException {
    return build(folder.resolve("old"), "$1");
  }

  public List<Path> today(Path folder) throws IOException {
    return build(folder.resolve("today"), "$2");
  }

  private List<Path> build(Path side, String choice) throws IOException {
    Map<String, List<String>> sourcesByEntry = new LinkedHashMap<>();
    for (Map.Entry<String, String> file : files.entrySet()) {
      String path = ALTERNATIVES.matcher(file.getKey()).replaceAll(choice);
      String content = ALTERNATIVES.matcher(file.getValue()).replaceAll(choice);
      String entry = path.substring(0, path.indexOf('/'));
      Files.createDirectories(side.resolve("content").resolve(entry));
      List<String> sources = sourcesByEntry.computeIfAbsent(entry, any -> new ArrayList<>());
      if (!content.isEmpty()) {
        boolean source = path.endsWith(".java");
        Path written = side.resolve(source ? "sources" : "content").resolve(path);
        Files.createDirectories(written.getParent());
        Files.writeString(written, content);
        if (source) {
          sources.add(written.toString());
        }
      }
    }
    List<Path> classpath = new ArrayList<>();
    List<String> entries = new ArrayList<>(sourcesByEntry.keySet());
    // An entry may use those that follow it.
    Collections.reverse(entries);
    for (String entry : entries) {
      Path content = side.resolve("content").resolve(entry);
      compile(sourcesByEntry.get(entry), content, classpath);
      classpath.add(0, entry.endsWith(".jar") ? pack(content, side.resolve(entry)) : content);
    }
    return classpath;
  }

  private static void compile(List<String> sources, Path folder, List<Path> libraries) {
    if (sources.isEmpty()) {
      return;
    }
    String classpath =
        Stream.concat(libraries.stream(), Stream.of(Harness.onThisClasspath().runtime()))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-cp", classpath, "-d", folder.toString()));
    arguments.addAll(sources);
    StringWriter output = new StringWriter();
    PrintWriter out = new PrintWriter(output, true);
    int code =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(code).as(output.toString()).isZero();
  }

  private static Path pack(Path folder, Path jar) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Path file : new ClasspathEntry(folder).files()) {
        ZipEntry entry =
            new ZipEntry(FilenameUtils.separatorsToUnix(folder.relativize(file).toString()));
        // No two builds of a jar have the same timestamps.
        entry.setTime(1_000_000_000_000L + 2_000L * (jar.hashCode() & 0xffffff));
        out.putNextEntry(entry);
        Files.copy(file, out);
      }
    }
    return jar;
  }
}
