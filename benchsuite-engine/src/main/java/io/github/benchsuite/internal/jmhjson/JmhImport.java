package io.github.benchsuite.internal.jmhjson;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What some JMH files come to.
 *
 * @param byFile the results of each, the oldest first
 * @param notes on what was replaced or left out
 */
public record JmhImport(List<Results> byFile, Results latest, List<String> notes) {
  private static final int DIGEST_LENGTH = 12;

  public static JmhImport of(Settings settings, ModuleLayout module, Instant now) {
    List<JmhFile> files = read(settings.get(Setting.INPUTS), module);
    Secrets secrets = new Secrets(System.getenv(), Settings.Expanded.NOTHING);
    JmhNames names = new JmhNames(files, settings.selection());
    List<Results> byFile = new ArrayList<>();
    Map<String, Row> latest = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (JmhFile file : files) {
      JmhRows converter = new JmhRows(secrets);
      Results results = resultsOf(file, names, converter, settings.selection(), module);
      if (converter.droppedSamples()) {
        notes.add(
            file.shownName()
                + " has over "
                + Quantities.count(JmhResult.MAX_SAMPLES, "iteration")
                + ". The rows past those keep their percentiles and intervals, but no samples.");
      }
      int replaced = 0;
      for (Row row : results.results()) {
        if (latest.put(row.benchmarkId(), row) != null) {
          replaced++;
        }
      }
      if (replaced > 0) {
        notes.add(
            file.shownName()
                + " is later, and replaces "
                + Quantities.count(replaced, "row")
                + " in the results. The history has both.");
      }
      if (!results.results().isEmpty()) {
        byFile.add(results);
      }
    }
    if (latest.isEmpty()) {
      throw new UserError(
          "only, exclude and includes leave none of the results, so nothing was imported.");
    }
    Set<String> counting = latest.values().stream().map(Row::runId).collect(toSet());
    List<Run> runs =
        byFile.stream()
            .flatMap(results -> results.runs().stream())
            .filter(run -> counting.contains(run.id()))
            .toList();
    return new JmhImport(byFile, Results.of(now, runs, List.copyOf(latest.values())), notes);
  }

  /** The oldest first. A folder stands for the JSON files in it, and a copy counts once. */
  private static List<JmhFile> read(List<Settings.Mention> inputs, ModuleLayout module) {
    if (inputs.isEmpty()) {
      throw new UserError("import needs inputs: JMH's JSON files, such as jmh-result.json.");
    }
    Map<String, JmhFile> byDigest = new LinkedHashMap<>();
    for (Settings.Mention input : inputs) {
      List<Path> paths = new ArrayList<>();
      for (Path match : FileGlob.matches(input.name(), module)) {
        paths.addAll(
            Files.isDirectory(match)
                ? FileGlob.below(match, file -> file.toString().endsWith(".json"))
                : List.of(match));
      }
      if (paths.isEmpty()) {
        throw input
            .origin()
            .error("there is no JSON file at " + input.name() + ". Correct the path.");
      }
      for (Path path : paths) {
        JmhFile file = JmhFile.read(path, module.show(path));
        byDigest.putIfAbsent(file.digest(), file);
      }
    }
    return byDigest.values().stream().sorted(Comparator.comparing(JmhFile::writtenAt)).toList();
  }

  /** A file that was put together from several may have a run for each of several JDKs. */
  private static Results resultsOf(
      JmhFile file,
      JmhNames names,
      JmhRows converter,
      Settings.Selection selection,
      ModuleLayout module) {
    // The same file under other filters is another run, or the history would take it for known.
    String filters =
        Stream.of(selection.only(), selection.exclude())
                .map(globs -> globs.stream().map(Settings.Mention::name).toList())
                .toList()
                .toString()
            + selection.includes();
    Map<Run.Environment, Run> runs = new LinkedHashMap<>();
    Map<String, Row> rows = new LinkedHashMap<>();
    file.forEach(
        result -> {
          Run run =
              runs.computeIfAbsent(
                  Run.Environment.ofJdk(result.jdkVersion(), result.vmName()),
                  jdk -> runOf(file, filters, jdk, module));
          List<Row.Coordinate> points = names.pointsOf(result, file);
          RowName name = names.ifSelected(result, points).orElse(null);
          if (name != null
              && rows.put(name.id(), converter.row(result, name, points, run.id())) != null) {
            throw new UserError(
                file.shownName()
                    + " has "
                    + name.id()
                    + " twice. Keep one, or put each in a file of its own.");
          }
        });
    return Results.of(file.writtenAt(), List.copyOf(runs.values()), List.copyOf(rows.values()));
  }

  private static Run runOf(JmhFile file, String filters, Run.Environment jdk, ModuleLayout module) {
    String digest =
        DigestUtils.sha256Hex(
            String.join("\n", file.digest(), filters, jdk.jdkVersion(), jdk.vmName()));
    return new Run(
        Run.idOf(file.writtenAt(), digest.substring(0, DIGEST_LENGTH)),
        null,
        null,
        null,
        null,
        String.valueOf(file.path().getFileName()),
        jdk,
        new Part(module.artifactId(), null, null, null));
  }
}
