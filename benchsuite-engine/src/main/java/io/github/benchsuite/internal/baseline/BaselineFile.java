package io.github.benchsuite.internal.baseline;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.message.Spelling;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a module's baseline of one name is, or will be. */
public record BaselineFile(String name, Path path, String shownName, Spelling spelling) {
  public static BaselineFile of(
      Reference.Baseline baseline, ComparisonSettings settings, ModuleLayout module) {
    Path path = settings.baselineDirectory().resolve(baseline.name() + ".json");
    return new BaselineFile(baseline.name(), path, module.show(path), module.spelling());
  }

  /** Returns a place for a baseline. One that is cut short or has a conflict is still ours. */
  public static OwnFile at(Path path) {
    return new OwnFile(
        path,
        "(?s)[{<].{0,200}\"(baseline_name\"|format\": \\d+,\\s*(\"generated_at\"|\\z))",
        "choose another name for the baseline");
  }

  /** Reads it, to compare with. */
  public Results read() {
    if (!Files.exists(path)) {
      String nearest =
          Suggestions.nearest(name, neighbours())
              .map(other -> "Did you mean \"" + other + "\"? ")
              .orElse("");
      throw new UserError(
          "There is no baseline "
              + shownName
              + ". "
              + nearest
              + "Save one with "
              + saveCommand()
              + (spelling.buildsCommits()
                  ? ", or compare with a commit, as in " + spelling.setting("against=git:HEAD")
                  : "")
              + ".");
    }
    try {
      Results results = ResultsFile.read(path, shownName);
      if (results.runs().stream().anyMatch(run -> run.effort() == Effort.SMOKE)) {
        throw new UserError(
            shownName
                + " holds a smoke run, whose times mean nothing. Replace it with "
                + saveCommand()
                + ".");
      }
      if (results.wasInterrupted()) {
        throw new UserError(
            shownName
                + " holds a run that was interrupted. Replace it with "
                + saveCommand()
                + ".");
      }
      if (results.results().stream().anyMatch(row -> row.untouched() != null)) {
        throw new UserError(
            shownName
                + " holds a comparison, whose untouched rows were not measured. Replace it with "
                + saveCommand()
                + ".");
      }
      return results;
    } catch (ResultsFile.Damaged e) {
      throw new UserError(
          e.getMessage()
              + " Restore it from version control, or replace it with "
              + saveCommand()
              + ".");
    }
  }

  /** The command that saves this baseline. */
  public String saveCommand() {
    return spelling.command("save-baseline")
        + (name.equals("main") ? "" : " " + spelling.setting("baseline=" + name));
  }

  private List<String> neighbours() {
    return Stream.ofNullable(requireNonNull(path.getParent()).toFile().list())
        .flatMap(Stream::of)
        .filter(file -> file.endsWith(".json"))
        .map(file -> file.replaceFirst("\\.json$", ""))
        .sorted()
        .toList();
  }
}
