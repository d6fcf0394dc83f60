package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.docs.Rewrite;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Rewrites the marked regions of Markdown files. After any mistake, it writes none. */
public final class DocsCommand extends FileCommand {
  private static final Settings.Mention README =
      new Settings.Mention("README.md", new Origin(Origin.Source.POM, Setting.DOCS_FILES.key()));

  public DocsCommand() {
    super(
        "docs",
        "Rewrites the marked regions of Markdown files from the results.",
        Setting.INPUTS,
        Setting.OUTPUT_DIRECTORY,
        Setting.DOCS_FILES,
        Setting.DOCS_CHECK);
  }

  /** As for a plain run, only a typed setting makes it a gate. Here that is {@code docsCheck}. */
  @Override
  Optional<Goal> gate() {
    return Optional.of(Goal.RUN);
  }

  @Override
  Failures run(ModuleOutputs top, Host host) {
    warnOfFilters(host);
    Console console = host.console();
    ModuleLayout module = top.module();
    List<Settings.Mention> files = top.settings().get(Setting.DOCS_FILES);
    List<Rewrite> rewrites =
        (files.isEmpty() ? List.of(README) : files)
            .stream()
                .flatMap(named -> filesOf(named, module).stream())
                .distinct()
                .map(file -> new Rewrite(file, module.show(file)))
                .filter(Rewrite::hasRegions)
                .toList();
    if (rewrites.isEmpty()) {
      throw new UserError(
          "No file of docsFiles has a region to fill. Outside any code, put <!-- benchsuite:gen:start:benches --> on one line and <!-- benchsuite:gen:end:benches --> on the next.");
    }
    List<ModuleOutputs> modules = withModulesUnder(top, host);
    List<Results> results = resultsOf(modules);
    boolean partial =
        results.stream().anyMatch(Results::mayLackRows) || lacksAModule(results, modules);
    Map<Path, String> stale = new LinkedHashMap<>();
    rewrites.forEach(rewrite -> stale.putAll(rewrite.with(results, partial)));
    stale.entrySet().removeIf(file -> isCurrent(file.getKey(), file.getValue()));

    String names = stale.keySet().stream().map(module::show).collect(joining(", "));
    if (stale.isEmpty()) {
      console.info("The docs are up to date.");
    } else if (top.settings().get(Setting.DOCS_CHECK)) {
      throw new UserError(
          "The docs are stale: "
              + names
              + ". Run the docs goal with docsCheck=false, and commit what it writes.");
    } else {
      stale.forEach(DocsCommand::write);
      console.info("Wrote " + names);
    }
    return Failures.NONE;
  }

  private static List<Results> resultsOf(List<ModuleOutputs> modules) {
    List<Results> all =
        ModuleOutputs.gather(modules, ModuleOutputs::reports).stream()
            .flatMap(module -> module.reports().results().stream())
            .toList();
    if (all.stream().anyMatch(Results::isSmoke)) {
      throw new UserError(
          "The results are those of a smoke run, whose times mean nothing. Measure with a higher effort.");
    }
    if (all.stream()
        .map(Results::runs)
        .anyMatch(
            runs ->
                runs.size() == 1
                    && !requireNonNullElse(runs.get(0).part(), Part.UNKNOWN)
                        .describe()
                        .isEmpty())) {
      throw new UserError("The results are those of one shard or client. Merge the parts first.");
    }
    return all;
  }

  /** Whether a run names one of these modules as having benchmarks, and no run is of that one. */
  private static boolean lacksAModule(List<Results> results, List<ModuleOutputs> modules) {
    List<Part> parts =
        results.stream()
            .flatMap(each -> each.runs().stream())
            .flatMap(run -> Stream.ofNullable(run.part()))
            .toList();
    return modules.stream()
        .map(outputs -> outputs.module().artifactId())
        .filter(module -> parts.stream().noneMatch(part -> part.module().equals(module)))
        .anyMatch(module -> parts.stream().anyMatch(part -> part.names(module)));
  }

  /** The Markdown has its own line ends already, which may be mixed. */
  private static void write(Path file, String content) {
    if (file.toString().endsWith(".svg")) {
      AtomicFile.writeKeepingLineEnds(file, content);
    } else {
      AtomicFile.write(file, content);
    }
  }

  private static List<Path> filesOf(Settings.Mention named, ModuleLayout module) {
    List<Path> files =
        FileGlob.matches(named.name(), module).stream().filter(Files::isRegularFile).toList();
    if (files.isEmpty()) {
      throw named
          .origin()
          .error(
              "there is no file "
                  + named.name()
                  + " in "
                  + module.directory()
                  + ". Name the Markdown files with docsFiles.");
    }
    return files;
  }

  /** Git may have given a drawing other line ends than it was written with. */
  private static boolean isCurrent(Path file, String wanted) {
    try {
      return Files.exists(file)
          && new String(Files.readAllBytes(file), UTF_8)
              .lines()
              .toList()
              .equals(wanted.lines().toList());
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
  }
}
