package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One command line, as settings.
 *
 * @param toSplit the command that {@code split} prints for each client
 * @param guesses the names that are no settings, and so were taken for flags
 */
record Invocation(
    Command command, String toSplit, List<Entry> entries, List<Grammar.Pair> guesses) {
  private static final Pattern PAIR = Pattern.compile("(?s)(\\p{Alpha}[\\w.-]*)=(.*)");

  static Invocation of(Command command, List<Grammar.Pair> options, List<String> words) {
    List<Grammar.Pair> pairs = new ArrayList<>(options);
    List<String> paths = new ArrayList<>();
    String toSplit = "run";
    for (String word : words) {
      Matcher pair = PAIR.matcher(word);
      Optional<Command> measuring = Grammar.commandNamed(word).filter(Command::measures);
      if (pair.matches() && (!command.takesInputs() || Setting.named(pair.group(1)).isPresent())) {
        pairs.add(new Grammar.Pair(pair.group(1), pair.group(2), pair.group(1)));
      } else if (command.takesInputs()) {
        paths.add(word);
      } else if (command.name().equals("split") && measuring.isPresent()) {
        toSplit = measuring.get().name();
      } else {
        throw new UserError("\"" + word + "\" is no setting. Write NAME=VALUE, or --name VALUE.");
      }
    }
    List<Entry> entries = new ArrayList<>();
    List<Grammar.Pair> guesses = new ArrayList<>();
    for (Grammar.Pair pair : withListsJoined(pairs)) {
      Origin origin = new Origin(Origin.Source.COMMAND_LINE, pair.asTyped());
      Entry entry = Entry.ofProperty(pair.name(), pair.value(), origin);
      if (entry.setting().isEmpty()) {
        guesses.add(pair);
        entry = Entry.ofProperty(Setting.FLAG.key() + "." + pair.name(), pair.value(), origin);
      }
      entries.add(entry);
    }
    if (!paths.isEmpty()) {
      entries.add(
          new Entry(
              Setting.INPUTS.key(),
              new Entry.Items(paths),
              new Origin(Origin.Source.COMMAND_LINE, command.name())));
    }
    return new Invocation(command, toSplit, entries, guesses);
  }

  /** Refuses a name that turned out to be neither a setting nor one of these flags. */
  void checkGuesses(List<String> declaredFlags) {
    for (Grammar.Pair guess : guesses) {
      if (declaredFlags.stream()
          .map(TaskSettings::bareFlag)
          .noneMatch(TaskSettings.bareFlag(guess.name())::equals)) {
        Stream<String> settings =
            Setting.all().stream().map(setting -> setting.fileKey().replace('_', '-'));
        throw new UserError(
            "No setting and no task's flag is named \""
                + guess.name()
                + "\". "
                + Suggestions.didYouMean(
                    guess.name(),
                    Stream.concat(declaredFlags.stream(), settings).toList(),
                    command.name() + " --help lists the settings."));
      }
    }
  }

  private static List<Grammar.Pair> withListsJoined(List<Grammar.Pair> pairs) {
    List<Grammar.Pair> all = new ArrayList<>();
    Map<Setting<?>, Grammar.Pair> lists = new LinkedHashMap<>();
    for (Grammar.Pair pair : pairs) {
      Setting.named(pair.name())
          .filter(Setting::isList)
          .ifPresentOrElse(
              setting ->
                  lists.merge(
                      setting,
                      pair,
                      (first, next) ->
                          new Grammar.Pair(
                              first.name(),
                              first.value()
                                  + (setting == Setting.JVM_ARGS ? " " : ",")
                                  + next.value(),
                              first.asTyped())),
              () -> all.add(pair));
    }
    all.addAll(lists.values());
    return all;
  }
}
