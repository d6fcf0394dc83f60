package io.github.benchsuite.internal.plan;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.measure.RowFactory;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Sweep;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.Typed;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JmhPointsTest {
  private static final Discovered.Registered CODEC =
      Modules.suite(
          "demo.Codec",
          jmh("parse", Map.of("size", List.of("1.0", "10"), "format", List.of("json", "xml"))),
          jmh("grid", Map.of("rows", List.of("1"), "columns", List.of("2"))));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      parse=1,2k                      | parse@format=json@size1.0 parse@format=json@size2000 parse@format=xml@size1.0 parse@format=xml@size2000
      parse@size=5;parse@format=XML   | parse@format=xml@size5
      grid@rows=3,4                   | grid@columns2@rows3 grid@columns2@rows4
      *@rows=3;Codec:grid@rows=4      | grid@columns2@rows4
      """)
  void aScaleTakesTheOneNumericParameterOrTheOneItNames(String scale, String names) {
    Plan plan =
        Modules.plan(
            Typed.onCommandLine("scale=" + scale, "only=" + names.split("@", -1)[0]), CODEC);

    assertThat(plan.points())
        .extracting(point -> point.rowName().name())
        .containsExactly(names.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      grid=3            | Name one, as in grid@columns
      parse@format=jsn  | Did you mean "json"?
      parse=big         | cannot have the point "big"
      """)
  void aScaleThatFitsNoParameterIsRefused(String scale, String cause) {
    assertThatThrownBy(() -> Modules.plan(Typed.onCommandLine("scale=" + scale), CODEC))
        .hasMessageContaining(cause);
  }

  @Test
  void aParameterNamedModeLeavesRoomForTheMode() {
    assertThat(
            RowName.of(
                    "Codec",
                    "parse",
                    JmhPoints.coordinates(Map.of("mode", "fast"), Optional.of("ss")))
                .id())
        .isEqualTo("Codec:parse@jmh-mode=ss@mode=fast");
  }

  @Test
  void everyCombinationIsOneRowAndLiesInOneSweepOfEachAxisThatVaries() {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      Map<String, List<String>> parameters = new TreeMap<>();
      for (String name : List.of("a", "b", "c")) {
        parameters.put(
            name,
            random
                .ints(1 + random.nextInt(4), 0, 50)
                .distinct()
                .mapToObj(Integer::toString)
                .toList());
      }
      RowFactory factory =
          new RowFactory("", new Secrets(Map.of(), Settings.Expanded.NOTHING), List.of());
      Measurement timed =
          Measurement.timed(Timing.of(List.of(List.of(1L)), 1), Optional.empty(), List.of());

      List<Row> rows =
          Modules.plan(List.of(), Modules.suite("demo.Codec", jmh("parse", parameters)))
              .points()
              .stream()
              .map(point -> factory.measured(point, timed))
              .toList();

      assertThat(rows)
          .allMatch(row -> RowName.of(row).id().equals(row.benchmarkId()))
          .hasSize(parameters.values().stream().mapToInt(List::size).reduce(1, (a, b) -> a * b));
      long varying = parameters.values().stream().filter(values -> values.size() > 1).count();
      assertThat(
              Sweep.allIn(rows).stream()
                  .flatMap(sweep -> sweep.rows().stream())
                  .collect(groupingBy(Row::benchmarkId, Collectors.counting())))
          .hasSameSizeAs(rows)
          .allSatisfy((id, count) -> assertThat(count).isEqualTo(Math.max(1, varying)));
    }
  }

  private static Declaration jmh(String name, Map<String, List<String>> parameters) {
    JmhDeclaration.Iterations once = new JmhDeclaration.Iterations(1, Duration.ZERO);
    JmhDeclaration jmh =
        new JmhDeclaration(
            "",
            "1.37",
            "demo.Codec." + name,
            "thrpt",
            false,
            new TreeMap<>(parameters),
            new JmhDeclaration.Timings(0, 1, once, once),
            false,
            true);
    return new Declaration(
        name,
        Optional.empty(),
        Declaration.Mode.STEADY,
        1,
        false,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        Optional.of(jmh));
  }
}
