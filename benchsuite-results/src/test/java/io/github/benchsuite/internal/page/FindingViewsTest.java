package io.github.benchsuite.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Resources;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowBuilder;
import io.github.benchsuite.internal.results.Tone;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FindingViewsTest {
  @Test
  void aRowOfManyParametersHasATableOfItsOwnAndKeepsItsVerdict() throws IOException {
    Comparison.Subject better =
        Resources.comparisonOfFormat1().with(Comparison.Verdict.IMPROVEMENT).get(0).subject();
    String places = "@codec=json@level=low@status=failed";
    Comparisons comparison =
        Json.read(
            Resources.text("formats/1/comparison.json")
                .replace(better.name() + '"', better.name() + places + '"'),
            Comparisons.class);
    Results model = Json.read(Resources.text("formats/1/results-of-jmh.json"), Results.class);
    Row row =
        RowBuilder.builder(model.results().get(0))
            .benchmarkId(better.benchmarkId() + places)
            .suite(better.suite())
            .baseName(better.name())
            .points(List.of(at("codec", "json"), at("level", "low"), at("status", "failed")))
            .build();
    Reports reports =
        Reports.of(
            Optional.of(model.holding(model.runs(), List.of(row))),
            Optional.of(comparison),
            Optional.empty());

    List<Grid> grids =
        FindingViews.changes(new ModuleReports("shop", reports, Map.of(), List.of())).stream()
            .filter(Grid.class::isInstance)
            .map(Grid.class::cast)
            .toList();

    assertThat(grids)
        .map(Grid::caption)
        .containsExactly("", better.suite() + " at codec=json, level=low, status=failed");
    assertThat(grids.get(1).lines())
        .singleElement()
        .extracting(line -> line.cells().get(line.cells().size() - 1))
        .returns("improvement", Grid.Cell::text)
        .returns(Tone.GOOD, Grid.Cell::tone);
  }

  private static Row.Coordinate at(String axis, String label) {
    return new Row.Coordinate(axis, "", null, label, false);
  }
}
