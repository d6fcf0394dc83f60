package io.github.benchsuite.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ParameterColumnsTest {
  @Test
  void theConsoleSaysOnceWhatAllRowsShareAndNamesEachColumn() {
    List<RowName> names = List.of(name("read", "1", "x"), name("read", "20", "y"));

    assertThat(partsOf(names, ""))
        .flatMap(part -> ConsoleReport.render(part.table()))
        .containsExactly(
            "Codecs:read at codec=json",
            "│  log2   @mean   mean",
            "├─ 1          x   0 ns",
            "└─ 20         y   1 ns");
  }

  @Test
  void shortNamesStayAsTheyAreAndEachLineKnowsWhereItWas() {
    List<RowName> names =
        List.of(name("read", "1", "x"), RowName.of("Codecs", "plain"), name("write", "1", "y"));

    List<ParameterColumns.Part> parts = partsOf(names, " work_s");

    assertThat(parts)
        .map(ParameterColumns.Part::origins)
        .containsExactly(List.of(0, 2), List.of(1));
    assertThat(parts.get(0).table().title()).isEqualTo("Codecs at codec=json, log2=1");
    assertThat(parts.get(0).table().lines())
        .containsExactly(List.of("read work_s", "x", "0 ns"), List.of("write work_s", "y", "2 ns"));
    assertThat(parts.get(1).table().lines())
        .containsExactly(List.of("Codecs:plain work_s", "1 ns"));
  }

  private static List<ParameterColumns.Part> partsOf(List<RowName> names, String metric) {
    List<List<String>> lines =
        names.stream()
            .map(name -> List.of(name.id() + metric, names.indexOf(name) + " ns"))
            .toList();
    return ParameterColumns.split(
        new Table("All", List.of("benchmark", "mean"), lines),
        line -> Optional.of(names.get(line)));
  }

  private static RowName name(String benchmark, String log2, String mean) {
    return RowName.of(
        "Codecs",
        benchmark,
        List.of(
            new Row.Coordinate("codec", "", null, "json", false),
            new Row.Coordinate("log2", "", Double.valueOf(log2), log2, false),
            new Row.Coordinate("mean", "", null, mean, false)));
  }
}
