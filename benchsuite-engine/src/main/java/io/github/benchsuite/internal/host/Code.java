package io.github.benchsuite.internal.host;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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

  public Path mainClasses() {
    return rest.get(0);
  }

  public List<Path> classpath() {
    return Stream.concat(Stream.of(testClasses), rest.stream()).toList();
  }

  /** Whether the test classes and test resources of both are the same, byte for byte. */
  public boolean hasSameTestsAs(Code other) {
    return digest(testClasses).equals(digest(other.testClasses));
  }

  /** Whether the main classes and the dependencies of both are the same, and in the same order. */
  public boolean hasSameRestAs(Code other) {
    return rest.size() == other.rest.size()
        && IntStream.range(0, rest.size()).allMatch(i -> areAlike(rest.get(i), other.rest.get(i)));
  }

  /** The main classes and the dependencies of which the other has no equal. */
  public List<Path> entriesNotIn(Code other) {
    Set<String> theirs =
        other.rest.stream().filter(not(rest::contains)).map(Code::digest).collect(toSet());
    return rest.stream()
        .filter(entry -> !other.rest.contains(entry) && !theirs.contains(digest(entry)))
        .toList();
  }

  private static boolean areAlike(Path one, Path other) {
    return one.equals(other) || digest(one).equals(digest(other));
  }

  private static String digest(Path entry) {
    try {
      return new ClasspathEntry(entry).digest();
    } catch (IOException e) {
      throw new UserError("read " + entry, e);
    }
  }
}
