package io.github.benchsuite.internal.oldcode;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A module's test classpath.
 *
 * @param rest its main classes and all its dependencies, in order
 */
public record Code(Path testClasses, List<Path> rest) {
  /** Takes a classpath that begins with the test classes. */
  public static Code of(List<Path> classpath) {
    return new Code(classpath.get(0), List.copyOf(classpath.subList(1, classpath.size())));
  }

  public List<Path> classpath() {
    return Stream.concat(Stream.of(testClasses), rest.stream()).toList();
  }

  /** Whether the test classes and test resources of both are the same, byte for byte. */
  public boolean hasSameTestsAs(Code other) {
    return digest(testClasses).equals(digest(other.testClasses));
  }

  /** Whether the main classes and the dependencies of both are the same, byte for byte. */
  public boolean hasSameRestAs(Code other) {
    // Where a dependency was swapped, both sides have most jars in the same place.
    Map<Path, String> known = new HashMap<>();
    return digests(rest, known).equals(digests(other.rest, known));
  }

  private static Set<String> digests(List<Path> entries, Map<Path, String> known) {
    return entries.stream()
        .map(entry -> known.computeIfAbsent(entry, Code::digest))
        .collect(toSet());
  }

  private static String digest(Path entry) {
    try {
      return new ClasspathEntry(entry).digest();
    } catch (IOException e) {
      throw new UserError("read " + entry, e);
    }
  }
}
