package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.MisplacedSettings;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Reads and checks the settings that a host has for its modules. */
final class HostSettings {
  private HostSettings() {}

  /** Reads a module's settings in some way, or returns empty if the module is to be skipped. */
  static <T> Optional<T> read(
      ModuleInput module, BiFunction<List<Entry>, ModuleLayout, Optional<T>> reader) {
    return module.skippedBy().isPresent()
        ? Optional.empty()
        : reader.apply(module.entries(), module.layout());
  }

  /** Reads all of a module's settings, or returns empty if the module is to be skipped. */
  static Optional<Settings> readAll(ModuleInput module) {
    return read(
        module,
        (entries, layout) -> SettingsReader.readWithSecrets(entries, layout, module.secrets()));
  }

  /** Refuses what is meant as a setting of the current module, but stands where it is not read. */
  static void refuseMisplaced(Host host, Predicate<Setting<?>> isSet) {
    host.refuseUnreadSettings(isSet);
    MisplacedSettings.refuse(
        host.module().entries(),
        host.module().layout(),
        host.build().project().stream().map(module -> module.layout().artifactId()).toList());
  }
}
