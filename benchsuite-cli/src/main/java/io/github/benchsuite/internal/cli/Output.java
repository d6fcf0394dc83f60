package io.github.benchsuite.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Json;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Where a command's answer goes, and in which form. Standard output gets nothing else. */
final class Output {
  private enum Format {
    TABLE,
    JSON
  }

  /** For what is no answer. */
  static final Console REMARKS = new Terminal(System.err);

  @Option(names = "--format", paramLabel = "table|json", description = "Default: table.")
  private Format format = Format.TABLE;

  void answer(Object asJson, Consumer<Console> forPeople) {
    if (format == Format.JSON) {
      // JSON is UTF-8, whatever the terminal is.
      System.out.writeBytes(Json.write(asJson).getBytes(UTF_8));
      System.out.flush();
    } else {
      forPeople.accept(new Answers());
    }
  }

  void answer(Object asJson, String sentence) {
    answer(asJson, console -> console.info(sentence));
  }

  <T> void list(List<T> items, Function<List<T>, Table> table, String ifNone) {
    answer(
        items,
        console ->
            (items.isEmpty() ? List.of(ifNone) : ConsoleReport.render(table.apply(items)))
                .forEach(console::info));
  }

  /** Other people wrote these texts, so they are not reworded, and none may steer the terminal. */
  private static final class Answers implements Console {
    @Override
    public void info(String line) {
      System.out.println(Printable.of(Printable.withoutControls(line)));
    }

    @Override
    public void warn(String line) {
      info("[WARNING] " + line);
    }

    @Override
    public void error(String line) {
      info("[ERROR] " + line);
    }

    @Override
    public void alert(String line) {
      warn(line);
    }

    @Override
    public void print(String line) {
      info(line);
    }
  }
}
