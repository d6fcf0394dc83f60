package io.github.benchsuite.calibration;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.calibration.LoggingServer.Behaviour;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskStats;
import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints how a workload, hey and wrk see one server, and how hard each can drive it. */
final class LoadDrivers {
  private static final int CONNECTIONS = 50;
  private static final int SECONDS = 10;
  private static final int RATE = 500;

  /** What a driver reports. Its rate is that of answers. */
  private record Report(double rate, double p50Ms, double p99Ms) {}

  private enum Driver {
    BENCHSUITE,
    HEY,
    /** Has no setting for a rate, so each connection asks again when it has an answer. */
    WRK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private LoadDrivers() {}

  static void print() throws Exception {
    Maven.time("benchsuite:bundle");
    System.out.println(
        "| Server | Driver | Requests a second | p50, ms | p50 in the server's log | p99, ms | p99 in the server's log |\n|:--|:--|--:|--:|--:|--:|--:|");
    for (Behaviour behaviour : List.of(Behaviour.DELAYED, Behaviour.STALLING)) {
      for (Driver driver : Driver.values()) {
        printLatencies(behaviour, driver);
      }
    }
    System.out.println("\n| Driver | Without a rate | The highest rate held |\n|:--|--:|--:|");
    try (LoggingServer server = new LoggingServer(Behaviour.INSTANT)) {
      run(Driver.WRK, server, OptionalInt.empty());
      for (Driver driver : Driver.values()) {
        double most = run(driver, server, OptionalInt.empty()).rate();
        String held =
            driver == Driver.WRK ? "" : Quantities.number(highestHeld(driver, server, most));
        System.out.println(
            "| " + driver + " | " + Quantities.number(Math.rint(most)) + " | " + held + " |");
      }
    }
  }

  private static void printLatencies(Behaviour behaviour, Driver driver) throws Exception {
    try (LoggingServer server = new LoggingServer(behaviour)) {
      Report report = run(driver, server, OptionalInt.of(RATE));
      List<Double> log = server.last(Math.round(report.rate() * SECONDS));
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.0f | %.1f | %.1f | %.1f | %.1f |%n",
          behaviour,
          driver,
          report.rate(),
          report.p50Ms(),
          Statistics.median(log),
          report.p99Ms(),
          Statistics.percentile(log, 99));
    }
  }

  /** Goes down in steps of 15%, until the driver reaches 95% of the rate that it is given. */
  private static int highestHeld(Driver driver, LoggingServer server, double most)
      throws Exception {
    for (double step = most; step >= 1_000; step *= 0.85) {
      int rate = 1_000 * (int) (step / 1_000);
      if (run(driver, server, OptionalInt.of(rate)).rate() >= 0.95 * rate) {
        return rate;
      }
    }
    return 0;
  }

  private static Report run(Driver driver, LoggingServer server, OptionalInt rate)
      throws Exception {
    return switch (driver) {
      case BENCHSUITE -> workload(server.url(), rate);
      case HEY -> hey(server.url(), rate);
      case WRK -> wrk(server.url());
    };
  }

  private static Report workload(String url, OptionalInt rate) throws Exception {
    List<String> settings =
        new ArrayList<>(
            List.of(
                "driver=http",
                "flag.url=" + url,
                "concurrency=" + CONNECTIONS,
                "jvmArgs=-Dhttp.maxConnections=" + CONNECTIONS,
                "warmup=3s",
                "duration=" + SECONDS + "s"));
    rate.ifPresent(each -> settings.add("rate=" + each));
    Row row = WorkloadCosts.rowOf(settings);
    TaskStats stats = requireNonNull(requireNonNull(row.task()).overall());
    TaskStats.Spread latency = stats.metric(TaskStats.LATENCY).orElseThrow();
    return new Report(
        WorkloadCosts.throughput(row) * stats.successRate(), latency.median(), latency.p99());
  }

  private static Report hey(String url, OptionalInt rate) throws IOException {
    int eachConnection = rate.orElse(0) / CONNECTIONS;
    String report =
        output("hey", "-z", SECONDS + "s", "-c", "" + CONNECTIONS, "-q", "" + eachConnection, url);
    return new Report(
        Double.parseDouble(find("Requests/sec:\\s+(\\S+)", report)),
        millis(find("50% in (.+)", report)),
        millis(find("99% in (.+)", report)));
  }

  private static Report wrk(String url) throws IOException {
    String report =
        output("wrk", "--latency", "-t", "1", "-d", SECONDS + "s", "-c", "" + CONNECTIONS, url);
    return new Report(
        Double.parseDouble(find("Requests/sec:\\s+(\\S+)", report)),
        millis(find(" 50%\\s+(\\S+)", report)),
        millis(find(" 99%\\s+(\\S+)", report)));
  }

  private static String output(String... command) throws IOException {
    Program program = Program.run(Path.of("."), command);
    if (!program.succeeded()) {
      throw new IOException(program.errors());
    }
    return program.output();
  }

  private static String find(String pattern, String report) throws IOException {
    Matcher match = Pattern.compile(pattern).matcher(report);
    if (!match.find()) {
      throw new IOException("Nothing matches " + pattern + " in\n" + report);
    }
    return match.group(1);
  }

  private static double millis(String time) {
    return Literals.duration(time).toNanos() / 1e6;
  }
}
