package io.github.benchsuite.internal.run;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.bundle.SecretVariables;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Partition;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import io.github.benchsuite.internal.workload.Client;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Prints a command for each client, for a POSIX shell.
 *
 * @param program the words that lead each command
 * @param prefix what leads the name of a setting
 */
public record SplitCommands(List<String> program, String prefix) {
  private static final Set<Setting> SHARES =
      EnumSet.of(
          Setting.SPLIT_BINDINGS, Setting.SPLIT_STRIDES, Setting.SPLIT_CYCLES, Setting.SHARD);
  private static final Set<Setting> REPLACED =
      EnumSet.of(Setting.CLIENTS, Setting.CLIENT, Setting.OUTPUT_DIRECTORY);

  /**
   * Checks what was typed, except for what only the clients' machines may have: variables and
   * files.
   */
  public static Optional<Settings> settingsIn(List<Entry> entries, ModuleLayout module) {
    return SettingsReader.readSome(
        entries,
        module,
        entry ->
            REPLACED.stream().anyMatch(entry::is)
                || (entry.origin().source() == Origin.Source.COMMAND_LINE
                    && Stream.of(Setting.WORKLOAD, Setting.SCENARIO, Setting.JVM)
                        .noneMatch(entry::is)
                    && !String.join("", entry.asProperties()).contains("${")));
  }

  /** Takes the logical command as it was typed, so its variables are expanded where it runs. */
  public void print(List<Entry> typed, Settings settings, ModuleLayout module, Console console) {
    Partition partition = settings.selection().tasks().partition();
    int named = partition.shard().orElse(partition.client()).count();
    int clients = settings.gathering().clients().orElse(named);
    if (clients == 1 && settings.gathering().clients().isEmpty()) {
      throw new UserError(
          "split needs to know how many commands to print. Set clients, such as to 4.");
    }
    List<String> shared = new ArrayList<>(program);
    SecretVariables variables = new SecretVariables();
    for (Entry entry : typed) {
      if (entry.setting().filter(REPLACED::contains).isEmpty()) {
        boolean isShare = entry.setting().filter(SHARES::contains).isPresent();
        variables
            .in(entry)
            .asProperties()
            .forEach(
                property ->
                    shared.add(
                        prefix + (isShare ? property.replaceFirst("=.*/.*", "=true") : property)));
      }
    }
    variables.notes().forEach(console::alert);
    Path output = settings.outputDirectory();
    Path folder =
        output.startsWith(module.directory()) ? module.directory().relativize(output) : output;
    for (int number = 1; number <= clients; number++) {
      Stream<String> own =
          Stream.of(
              prefix + Setting.CLIENT.key() + "=" + new Client(number, clients),
              prefix + Setting.OUTPUT_DIRECTORY.key() + "=" + folder.resolve("part-" + number));
      console.print(
          Stream.concat(shared.stream(), own).map(SplitCommands::quoted).collect(joining(" ")));
    }
  }

  private static String quoted(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
