package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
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
    return digests(List.of(testClasses)).equals(digests(List.of(other.testClasses)));
  }

  /** Whether the main classes and the dependencies of both are the same, byte for byte. */
  public boolean hasSameRestAs(Code other) {
    return digests(rest).equals(digests(other.rest));
  }

  private static Set<String> digests(List<Path> entries) {
    Set<String> digests = new HashSet<>();
    for (Path entry : entries) {
      try {
        digests.add(new ClasspathEntry(entry).digest());
      } catch (IOException e) {
        throw new UserError("read " + entry, e);
      }
    }
    return digests;
  }
}
