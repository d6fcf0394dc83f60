package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.FileGlob;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.RowFilters;
import io.github.benchsuite.internal.plan.RowName;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import java.io.IOException;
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
 * @param notes which rows a later file replaced
 */
public record JmhImport(List<Results> byFile, Results latest, List<String> notes) {
  private static final int DIGEST_LENGTH = 12;

  public static JmhImport of(Settings settings, ModuleLayout module, Instant now) {
    List<JmhFile> files = read(settings.gathering().inputs(), module);
    Secrets secrets = new Secrets(System.getenv(), Settings.Expanded.NOTHING);
    Set<String> inUnlikeModes =
        JmhRows.inUnlikeModes(files.stream().flatMap(file -> file.results().stream()).toList());
    List<Results> byFile = new ArrayList<>();
    Map<String, Row> latest = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (JmhFile file : files) {
      Results results =
          resultsOf(file, JmhRows.of(file, inUnlikeModes, secrets), settings.selection(), module);
      int replaced = 0;
      for (Row row : results.results()) {
        Row earlier = latest.put(row.benchmarkId(), row);
        if (earlier != null) {
          refuseNamesakes(earlier, row);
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
      try {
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
      } catch (IOException e) {
        throw new UserError("read " + input.name(), e);
      }
    }
    return byDigest.values().stream().sorted(Comparator.comparing(JmhFile::writtenAt)).toList();
  }

  /** A file that was put together from several may have a run for each of several JDKs. */
  private static Results resultsOf(
      JmhFile file, JmhRows names, Settings.Selection selection, ModuleLayout module) {
    // The same file under other filters is another run, or the history would take it for known.
    String filters =
        Stream.of(selection.only(), selection.exclude())
                .map(globs -> globs.stream().map(Settings.Mention::name).toList())
                .toList()
                .toString()
            + selection.includes();
    RowFilters named =
        new RowFilters(
            selection,
            file.results().stream().map(result -> RowName.of(names.row(result, ""))).toList());
    Map<Run.Environment, Run> runs = new LinkedHashMap<>();
    Map<String, Row> rows = new LinkedHashMap<>();
    for (JmhResult result : file.results()) {
      Run run =
          runs.computeIfAbsent(
              Run.Environment.ofJdk(result.jdkVersion(), result.vmName()),
              jdk ->
                  new Run(
                      Run.idOf(
                          file.writtenAt(),
                          DigestUtils.sha256Hex(
                                  String.join(
                                      "\n", file.digest(), filters, jdk.jdkVersion(), jdk.vmName()))
                              .substring(0, DIGEST_LENGTH)),
                      null,
                      null,
                      null,
                      null,
                      file.fileName(),
                      jdk,
                      new Part(module.artifactId(), null, null, null)));
      Row row = names.row(result, run.id());
      if (JmhRows.classOf(result).isIncludedAsJmhBy(selection.includes())
          && named.passes(RowName.of(row))) {
        Row earlier = rows.put(row.benchmarkId(), row);
        if (earlier != null) {
          refuseNamesakes(earlier, row);
          throw new UserError(
              file.shownName()
                  + " has "
                  + row.benchmarkId()
                  + " twice. Keep one, or put each in a file of its own.");
        }
      }
    }
    return Results.of(file.writtenAt(), List.copyOf(runs.values()), List.copyOf(rows.values()));
  }

  private static void refuseNamesakes(Row one, Row other) {
    String first = requireNonNull(one.jmh()).benchmark();
    String second = requireNonNull(other.jmh()).benchmark();
    if (!first.equals(second)) {
      throw new UserError(
          first
              + " and "
              + second
              + " would both be "
              + one.benchmarkId()
              + ". Import one package at a time, with includes.");
    }
  }
}
