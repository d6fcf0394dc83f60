package io.github.benchsuite.internal.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds files and folders by a path in which {@code **} is any depth of folders. */
public final class FileGlob {
  private FileGlob() {}

  public static List<Path> matches(String pattern, ModuleLayout module) throws IOException {
    if (Glob.isLiteral(pattern)) {
      return Stream.of(module.resolve(pattern)).filter(Files::exists).toList();
    }
    String glob = pattern.replace(File.separatorChar, '/');
    String fixed = glob.replaceFirst("(?s)[^/]*[*?].*", "");
    List<Path> matches = List.of(module.resolve(fixed));
    for (String segment : glob.substring(fixed.length()).split("/", -1)) {
      Set<Path> next = new TreeSet<>();
      for (Path folder : matches.stream().filter(Files::isDirectory).toList()) {
        next.addAll(segment.isEmpty() ? List.of(folder) : childrenOf(folder, segment));
      }
      matches = List.copyOf(next);
    }
    return matches;
  }

  /** The files at any depth of a folder that pass a test, in the order of their paths. */
  public static List<Path> below(Path folder, Predicate<Path> wanted) throws IOException {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(wanted).filter(Files::isRegularFile).sorted().toList();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private static List<Path> childrenOf(Path folder, String segment) throws IOException {
    boolean deep = segment.equals("**");
    try (Stream<Path> children = deep ? Files.walk(folder) : Files.list(folder)) {
      return children
          .filter(
              child ->
                  deep
                      ? Files.isDirectory(child)
                      : Glob.matches(segment, String.valueOf(child.getFileName())))
          .toList();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
