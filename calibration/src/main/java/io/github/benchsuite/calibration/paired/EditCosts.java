package io.github.benchsuite.calibration.paired;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Asks JMH alone whether each {@link Edit} of a workload is as harmless as it is meant to be. */
public final class EditCosts {
  private static final Path FOLDER = Path.of("target/edits").toAbsolutePath();
  private static final String JMH_OPTIONS =
      "-f 1 -wi 2 -w 1 -i 1 -r 1 -bm avgt -tu ns -prof gc -foe true -v SILENT -rf json";

  /** What one fork measured for a call. */
  private record Call(double nanos, double bytes) {}

  private EditCosts() {}

  /** Takes the number of forks for each edit. The edits take turns. */
  public static void print(Optional<List<String>> workloads, int rounds) throws Exception {
    System.out.println("| Benchmark | Edit | Change in time | Bytes a call |\n|:--|:--|--:|--:|");
    for (Work work : Work.named(workloads)) {
      Map<Edit, List<Call>> forks = new EnumMap<>(Edit.class);
      for (Edit edit : Edit.values()) {
        SideClasses.write(classesOf(work, edit), work, edit, 0);
      }
      for (int round = 0; round < rounds; round++) {
        for (Edit edit : Edit.values()) {
          forks.computeIfAbsent(edit, any -> new ArrayList<>()).add(measure(work, edit));
        }
      }
      List<Call> unedited = forks.getOrDefault(Edit.NONE, List.of());
      forks.forEach(
          (edit, calls) ->
              System.out.printf(
                  Locale.ROOT,
                  "| %s | %s | %s | %.0f |%n",
                  Scorecard.words(work),
                  Scorecard.words(edit),
                  Spread.of(
                      IntStream.range(0, rounds)
                          .mapToObj(round -> calls.get(round).nanos / unedited.get(round).nanos)
                          .toList()),
                  calls.stream().mapToDouble(Call::bytes).average().orElseThrow()));
    }
  }

  private static Path classesOf(Work work, Edit edit) {
    return FOLDER.resolve(work + "-" + edit);
  }

  private static Call measure(Work work, Edit edit) throws IOException, InterruptedException {
    Path report = FOLDER.resolve("jmh.json");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-classpath",
                classesOf(work, edit) + File.pathSeparator + System.getProperty("java.class.path"),
                org.openjdk.jmh.Main.class.getName(),
                PlantedJmh.class.getName(),
                "-p",
                "work=" + work,
                "-rff",
                report.toString()));
    command.addAll(List.of(JMH_OPTIONS.split(" ", -1)));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("JMH failed on " + work + " with the edit " + edit);
    }
    JsonNode result = new ObjectMapper().readTree(report.toFile());
    return new Call(
        result.requiredAt("/0/primaryMetric/score").asDouble(),
        result.requiredAt("/0/secondaryMetrics/gc.alloc.rate.norm/score").asDouble());
  }
}
