package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.bundle.BundleWriter;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.settings.Locations;
import io.github.benchsuite.internal.settings.SettingsReader;
import io.github.benchsuite.internal.system.Shutdown;
import java.nio.file.Path;
import java.util.Optional;

/** Writes a folder that runs a module's benchmarks with only a JDK. */
public final class BundleCommand implements Command {
  @Override
  public String name() {
    return "bundle";
  }

  @Override
  public String summary() {
    return "Writes a folder that runs the benchmarks with only a JDK.";
  }

  @Override
  public boolean needsBuildTool() {
    return true;
  }

  @Override
  public Failures run(Host host) {
    Console console = host.console();
    // The variables of its other settings need to be set only where the bundle runs.
    Optional<Locations> locations = HostSettings.read(host.module(), SettingsReader::locate);
    if (locations.isEmpty()) {
      console.info(SuiteCommand.SKIPPED);
      return Failures.NONE;
    }
    HostSettings.refuseMisplaced(host, any -> true);
    Optional<ModuleCode> code = host.code().filter(any -> !host.module().isAggregator());
    if (code.isPresent()) {
      OutputFolder output = new OutputFolder(locations.get().outputDirectory());
      return Shutdown.deferDuring(
          console, () -> output.whileLocked(() -> write(code.get(), locations.get(), host)));
    }
    if (host.build().turns().size() == 1) {
      throw new UserError("There is nothing to bundle. " + ModuleTurn.NO_RUNTIME);
    }
    console.info("Skipped: " + host.module().layout().artifactId() + " has no suites.");
    return Failures.NONE;
  }

  private static Failures write(ModuleCode code, Locations locations, Host host) {
    ModuleLayout module = host.module().layout();
    Path jar = host.executableJar();
    BundleWriter writer = new BundleWriter(module, locations, host.console());
    writer.write(
        host.module().portableEntries(host.console()),
        writer.cleanClasspath(code),
        Request.installedSiblings(code, module),
        code.harness(),
        jar);
    return Failures.NONE;
  }
}
