package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A command that measures nothing, and works on files or settings alone. It reads only its own
 * settings, since the job that runs it may well lack the variables of the others.
 */
abstract class FileCommand implements Command {
  private final String name;
  private final String summary;
  private final Set<Setting<?>> settings;

  FileCommand(String name, String summary, Setting<?>... settings) {
    this.name = name;
    this.summary = summary;
    this.settings = Set.of(settings);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public boolean reads(Setting<?> setting) {
    return settings.contains(setting);
  }

  @Override
  public final Failures run(Host host) {
    Optional<Settings> read = HostSettings.read(host.module(), this::read);
    if (read.isEmpty()) {
      host.console().info(SuiteCommand.SKIPPED);
      return Failures.faults(
          gate().flatMap(goal -> GateRequest.errorIfSkipped(goal, host)).stream().toList());
    }
    HostSettings.refuseMisplaced(
        host, setting -> !settings.contains(setting) || read.get().isSet(setting));
    if (!reads(Setting.FLAG)) {
      host.refuseUnknownFlags(List.of());
    }
    read.get().warnings().forEach(host.consoleBesideData()::warn);
    return run(new ModuleOutputs(host.module().layout(), read.get()), host);
  }

  /** Does the command's work, in a module that is not skipped. */
  abstract Failures run(ModuleOutputs outputs, Host host);

  Optional<Settings> read(List<Entry> entries, ModuleLayout module) {
    return SettingsReader.readOnly(entries, module, settings);
  }

  /** The goal whose gate this command enforces, so that it must not be skipped either. */
  Optional<Goal> gate() {
    return Optional.empty();
  }

  /** Returns the outputs of the current module, and then of those under it. */
  final List<ModuleOutputs> withModulesUnder(ModuleOutputs top, Host host) {
    List<ModuleOutputs> all = new ArrayList<>(List.of(top));
    for (ModuleInput module : host.build().modulesUnder()) {
      HostSettings.read(module, this::read)
          .ifPresent(read -> all.add(new ModuleOutputs(module.layout(), read)));
    }
    return all;
  }

  /** Warns of filters that were typed for a command which shows or sends all rows. */
  static void warnOfFilters(Host host) {
    Stream.of(Setting.ONLY, Setting.EXCLUDE)
        .filter(
            filter ->
                host.module().entries().stream()
                    .anyMatch(entry -> entry.isTyped() && entry.is(filter)))
        .forEach(
            filter ->
                host.console()
                    .warn(
                        filter.key()
                            + " has no effect on this goal. The page and a marker have filters of their own."));
  }
}
