package io.github.benchsuite.internal.cli;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.engine.Engine;
import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;

/** Where the jar starts, and what it exits with. */
public final class Main {
  private static final int FAULT = 1;
  private static final int VERDICT = 2;

  private Main() {}

  public static void main(String[] arguments) throws URISyntaxException {
    Failures failures;
    try {
      failures = execute(arguments);
    } catch (UserError | CommandLine.ParameterException e) {
      failures = Failures.faults(List.of(harmless(requireNonNull(e.getMessage()))));
    }
    failures.lines().stream().flatMap(String::lines).forEach(new Terminal(System.err)::error);
    if (!failures.lines().isEmpty()) {
      System.exit(failures.faulty() ? FAULT : VERDICT);
    }
  }

  /** A message may quote a word that was typed in the wrong place, or what a server sent. */
  private static String harmless(String message) {
    return Printable.withoutControls(Credentials.hide(message, Passwords.HIDDEN));
  }

  private static Failures execute(String[] arguments) throws URISyntaxException {
    Grammar grammar = new Grammar();
    CommandLine parser = grammar.parserFor(List.of(arguments));
    if (arguments.length == 0
        || !(arguments[0].startsWith("-") || parser.getSubcommands().containsKey(arguments[0]))) {
      parser.usage(System.err);
      throw new UserError(
          "The first word is a command. "
              + Suggestions.offer(
                  arguments.length == 0 ? "" : arguments[0], parser.getSubcommands().keySet()));
    }
    CommandLine.ParseResult parsed = parser.parseArgs(arguments);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Failures.NONE;
    }
    if (!parser.getSubcommands().containsKey(arguments[0])) {
      throw new UserError("The first word is a command. --help lists them.");
    }
    Command command = Grammar.commandNamed(arguments[0]).orElse(null);
    if (command == null) {
      TeamCommands.execute(parsed);
      return Failures.NONE;
    }
    List<String> words = parsed.subcommand().matchedPositionalValue(0, List.of());
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return Engine.run(
        command.name(), new JarHost(Invocation.of(command, grammar.options, words), jar));
  }
}
