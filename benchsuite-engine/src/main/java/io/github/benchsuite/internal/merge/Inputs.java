package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.discover.Glob;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds and reads the files that {@code inputs} names. */
public final class Inputs {
  private static final String RESULTS = "results.json";
  private static final String COMPARISON = "comparison.json";
  private static final String SCALING = "scaling.json";

  /** What a file holds, and its name for messages. */
  record Read<T>(String file, T content) {}

  final List<Read<Results>> results = new ArrayList<>();
  final List<Read<Scaling>> gates = new ArrayList<>();

  /** By the name of the results file that it judged. */
  final Map<String, Comparisons> comparisons = new HashMap<>();

  private final ModuleLayout module;
  private final Set<Path> seen = new HashSet<>();

  private Inputs(ModuleLayout module) {
    this.module = module;
  }

  public static Inputs read(List<Settings.Mention> patterns, ModuleLayout module) {
    if (patterns.isEmpty()) {
      throw new UserError(
          "merge needs inputs: the folders or the results files of the parts, such as parts/*.");
    }
    Inputs inputs = new Inputs(module);
    try {
      for (Settings.Mention pattern : patterns) {
        List<Path> files = inputs.filesOf(pattern.name());
        if (files.isEmpty()) {
          throw pattern
              .origin()
              .error("there are no results at " + pattern.name() + ". Correct the path.");
        }
        for (Path file : files) {
          inputs.add(file);
        }
      }
    } catch (IOException e) {
      throw new UserError("look for the inputs", e);
    } catch (UncheckedIOException e) {
      throw new UserError("look for the inputs", requireNonNull(e.getCause()));
    } catch (ResultsFile.Damaged e) {
      throw new UserError(e.getMessage() + " Fetch that part again, or run it again.");
    }
    return inputs;
  }

  /** Whether this file holds the results of one process, and no other input has them too. */
  public boolean hasPartAt(Path file) {
    String name = module.show(file);
    return results.stream()
        .filter(read -> read.file().equals(name) && read.content().runs().size() == 1)
        .anyMatch(
            part ->
                results.stream()
                        .filter(read -> read.content().runs().equals(part.content().runs()))
                        .count()
                    == 1);
  }

  /** A folder stands for the results and the gates anywhere in it. */
  private List<Path> filesOf(String pattern) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path match : matchesOf(pattern)) {
      if (Files.isDirectory(match)) {
        try (Stream<Path> all = Files.walk(match, FileVisitOption.FOLLOW_LINKS)) {
          all.filter(file -> file.endsWith(RESULTS) || file.endsWith(SCALING))
              .sorted()
              .forEach(files::add);
        }
      } else if (Glob.isLiteral(pattern) || match.toString().endsWith(".json")) {
        files.add(match);
      }
    }
    return files;
  }

  private List<Path> matchesOf(String pattern) throws IOException {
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

  /** Two stars alone stand for any depth of folders, none included. */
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
    }
  }

  private void add(Path file) throws ResultsFile.Damaged {
    if (!seen.add(file)) {
      return;
    }
    String name = module.show(file);
    if (file.endsWith(SCALING)) {
      gates.add(new Read<>(name, ResultsFile.readScaling(file, name)));
      return;
    }
    if (file.endsWith(COMPARISON)) {
      add(file.resolveSibling(RESULTS));
      return;
    }
    Results rows = ResultsFile.read(file, name);
    results.add(new Read<>(name, rows));
    Path judged = file.resolveSibling(COMPARISON);
    if (Files.exists(judged)) {
      Comparisons comparison = ResultsFile.readComparison(judged, module.show(judged));
      // A plain run leaves an older comparison lying.
      if (comparison.generatedAt().equals(rows.generatedAt())) {
        comparisons.put(name, comparison);
      }
    }
    if (file.endsWith(RESULTS) && Files.exists(file.resolveSibling(SCALING))) {
      add(file.resolveSibling(SCALING));
    }
  }
}
