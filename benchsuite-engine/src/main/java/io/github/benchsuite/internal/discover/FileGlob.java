package io.github.benchsuite.internal.discover;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /**
   * The reports that one of the inputs names. A folder stands for the wanted files anywhere in it.
   */
  public static List<Path> reportsAt(
      Settings.Mention input, ModuleLayout module, Predicate<Path> wanted) {
    List<Path> files = new ArrayList<>();
    try {
      for (Path match : matches(input.name(), module)) {
        if (Files.isDirectory(match)) {
          files.addAll(below(match, wanted));
        } else if (Glob.isLiteral(input.name()) || match.toString().endsWith(".json")) {
          files.add(match);
        }
      }
    } catch (IOException e) {
      throw new UserError("look for the inputs", e);
    }
    if (files.isEmpty()) {
      throw input.origin().error("there are no results at " + input.name() + ". Correct the path.");
    }
    return files;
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
