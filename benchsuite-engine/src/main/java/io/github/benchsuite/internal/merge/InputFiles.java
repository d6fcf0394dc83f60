package io.github.benchsuite.internal.merge;

import io.github.benchsuite.internal.discover.FileGlob;
import io.github.benchsuite.internal.discover.Glob;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds and reads the files that {@code inputs} names. */
public final class InputFiles {
  private static final String RESULTS = "results.json";
  private static final String COMPARISON = "comparison.json";
  private static final String SCALING = "scaling.json";

  private final Inputs inputs = new Inputs();
  private final ModuleLayout module;
  private final Set<Path> seen = new HashSet<>();

  private InputFiles(ModuleLayout module) {
    this.module = module;
  }

  public static Inputs read(List<Settings.Mention> patterns, ModuleLayout module) {
    if (patterns.isEmpty()) {
      throw new UserError(
          "merge needs inputs: the folders or the results files of the parts, such as parts/*.");
    }
    InputFiles found = new InputFiles(module);
    try {
      for (Settings.Mention pattern : patterns) {
        List<Path> files = found.filesOf(pattern.name());
        if (files.isEmpty()) {
          throw pattern
              .origin()
              .error("there are no results at " + pattern.name() + ". Correct the path.");
        }
        for (Path file : files) {
          found.add(file);
        }
      }
    } catch (IOException e) {
      throw new UserError("look for the inputs", e);
    } catch (ResultsFile.Damaged e) {
      throw new UserError(e.getMessage() + " Fetch that part again, or run it again.");
    }
    return found.inputs;
  }

  /** A folder stands for the results and the gates anywhere in it. */
  private List<Path> filesOf(String pattern) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path match : FileGlob.matches(pattern, module)) {
      if (Files.isDirectory(match)) {
        files.addAll(
            FileGlob.below(match, file -> file.endsWith(RESULTS) || file.endsWith(SCALING)));
      } else if (Glob.isLiteral(pattern) || match.toString().endsWith(".json")) {
        files.add(match);
      }
    }
    return files;
  }

  private void add(Path file) throws ResultsFile.Damaged {
    if (!seen.add(file)) {
      return;
    }
    String name = module.show(file);
    if (file.endsWith(SCALING)) {
      inputs.gates.add(new Inputs.Read<>(name, ResultsFile.readScaling(file, name)));
      return;
    }
    if (file.endsWith(COMPARISON)) {
      add(file.resolveSibling(RESULTS));
      return;
    }
    Results rows = ResultsFile.read(file, name);
    inputs.results.add(new Inputs.Read<>(name, rows));
    Path judged = file.resolveSibling(COMPARISON);
    if (Files.exists(judged)) {
      Comparisons comparison = ResultsFile.readComparison(judged, module.show(judged));
      // A plain run leaves an older comparison lying.
      if (comparison.generatedAt().equals(rows.generatedAt())) {
        inputs.comparisons.put(name, comparison);
      }
    }
    if (file.endsWith(RESULTS) && Files.exists(file.resolveSibling(SCALING))) {
      add(file.resolveSibling(SCALING));
    }
  }
}
