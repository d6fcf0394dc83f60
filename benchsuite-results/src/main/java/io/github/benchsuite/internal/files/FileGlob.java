package io.github.benchsuite.internal.files;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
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

  public static List<Path> matches(String pattern, ModuleLayout module) {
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

  /**
   * The files at any depth of a folder that pass a test, in the order of their paths. A file holds
   * only itself, and a folder that is not there holds none.
   */
  public static List<Path> below(Path folder, Predicate<Path> wanted) {
    return Files.exists(folder)
        ? walk(
            folder,
            Integer.MAX_VALUE,
            wanted.and(Files::isRegularFile),
            FileVisitOption.FOLLOW_LINKS)
        : List.of();
  }

  private static List<Path> childrenOf(Path folder, String segment) {
    return segment.equals("**")
        ? walk(folder, Integer.MAX_VALUE, Files::isDirectory)
        : walk(
            folder,
            1,
            child ->
                !child.equals(folder) && Glob.matches(segment, String.valueOf(child.getFileName())),
            FileVisitOption.FOLLOW_LINKS);
  }

  private static List<Path> walk(
      Path folder, int depth, Predicate<Path> wanted, FileVisitOption... options) {
    try (Stream<Path> all = Files.walk(folder, depth, options)) {
      return all.filter(wanted).sorted().toList();
    } catch (IOException e) {
      throw new UserError("read " + folder, e);
    } catch (UncheckedIOException e) {
      throw new UserError("read " + folder, requireNonNull(e.getCause()));
    }
  }
}
