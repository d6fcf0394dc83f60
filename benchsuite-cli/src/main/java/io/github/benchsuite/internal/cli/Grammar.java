package io.github.benchsuite.internal.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.bundle.Bundle;
import io.github.benchsuite.internal.engine.Engine;
import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Tells picocli of every setting, and of any other option that was typed, since it may be a flag.
 */
final class Grammar {
  /** An option with its value, or a word of the form {@code name=value}. */
  record Pair(String name, String value, String asTyped) {}

  private static final List<Command> COMMANDS =
      Engine.commands().stream().filter(command -> !command.needsBuildTool()).toList();

  /** What the jar calls some settings besides. */
  private static final Map<String, Setting<?>> ALIASES =
      Map.of(
          "--skip",
          Setting.EXCLUDE,
          "--benchmark",
          Setting.REPORT_SLUG,
          "--name",
          Setting.REPORT_NAME,
          "--dry-run",
          Setting.NO_INGEST);

  private static final Pattern SWITCH_VALUE =
      Pattern.compile("(?i)true|false|yes|no|on|off|[01]|\\d+/\\d+|\\$\\{.*");

  /** In the order in which they were typed. */
  final List<Pair> options = new ArrayList<>();

  static Optional<Command> commandNamed(String word) {
    return COMMANDS.stream().filter(command -> command.name().equalsIgnoreCase(word)).findFirst();
  }

  CommandLine parserFor(List<String> arguments) {
    CommandSpec jar =
        withHelp("java -jar " + Bundle.JAR, "Benchmarks Java code in forked JVMs, without Maven.");
    jar.version(
        requireNonNullElse(Grammar.class.getPackage().getImplementationVersion(), "unknown"));
    jar.usageMessage()
        .footer(
            "It exits with 1 on an error or a failed row, and with 2 on an enforced regression or a failed scaling gate.");
    for (Command command : COMMANDS) {
      jar.addSubcommand(command.name(), specOf(command, arguments));
    }
    CommandLine parser = new CommandLine(jar);
    // They take a moment to load, which other commands need not wait for.
    if (arguments.stream().findFirst().flatMap(Grammar::commandNamed).isEmpty()) {
      TeamCommands.addTo(parser);
    }
    return parser.setExpandAtFiles(false).setSubcommandsCaseInsensitive(true);
  }

  private CommandSpec specOf(Command command, List<String> arguments) {
    CommandSpec spec = withHelp(command.name(), command.summary());
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel(command.takesInputs() ? "INPUT" : "NAME=VALUE")
            .description(
                command.takesInputs()
                    ? "A folder or a file."
                    : "Any setting, or a flag that a task declares.")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build());
    for (Setting<?> setting :
        Setting.all().stream().filter(each -> each != Setting.SKIP).toList()) {
      Stream<String> aliases =
          ALIASES.keySet().stream().filter(alias -> ALIASES.get(alias) == setting);
      spec.addOption(
          option(
                  setting.key(),
                  Stream.concat(Stream.of("--" + setting.fileKey().replace('_', '-')), aliases)
                      .toList())
              // Picocli formats a description, and fills in its variables.
              .description(setting.meaning().replace("%", "%%").replace("${", "$${"))
              .hidden(setting.has(Setting.Trait.BUILD_TOOL) || !command.reads(setting))
              .build());
    }
    for (String argument : arguments) {
      String name = argument.split("=", 2)[0];
      if (name.matches("--\\p{Alpha}[^\\s$]*") && !spec.optionsMap().containsKey(name)) {
        spec.addOption(option(name.substring(2), List.of(name)).hidden(true).build());
      }
    }
    return spec;
  }

  private OptionSpec.Builder option(String name, List<String> spellings) {
    Optional<Setting<?>> setting = Setting.named(name);
    boolean isSwitch = setting.filter(Setting::isSwitch).isPresent();
    return OptionSpec.builder(spellings.toArray(String[]::new))
        .type(String.class)
        .arity(isSwitch ? "0..1" : "1")
        .paramLabel("VALUE")
        .preprocessor(
            (left, spec, option, info) -> {
              boolean attached = "=".equals(info.get("separator"));
              boolean hasValue =
                  !left.isEmpty()
                      && (attached
                          || (isSwitch
                              ? SWITCH_VALUE.matcher(left.peek()).matches()
                              : !left.peek().startsWith("--")));
              if (!hasValue && !isSwitch && setting.isPresent()) {
                throw new CommandLine.ParameterException(
                    spec.commandLine(), spellings.get(0) + " needs a value.");
              }
              options.add(new Pair(name, hasValue ? left.pop() : "true", spellings.get(0)));
              return true;
            });
  }

  private static CommandSpec withHelp(String name, String meaning) {
    CommandSpec spec = CommandSpec.create().name(name).mixinStandardHelpOptions(true);
    spec.usageMessage()
        .description(meaning)
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(110)
        .longOptionsMaxWidth(40);
    return spec;
  }
}
