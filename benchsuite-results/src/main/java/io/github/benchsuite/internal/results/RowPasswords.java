package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.benchsuite.internal.message.Passwords;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Hides the passwords in rows. {@link Results} sends all its rows through here, so a row that was
 * imported, or stored with a password in clear, gets the id that a run gives it today.
 */
final class RowPasswords {
  private RowPasswords() {}

  /** Returns nothing if no row has a password. */
  static Optional<List<Row>> hideIn(List<Row> rows) {
    if (rows.stream().noneMatch(RowPasswords::areIn)) {
      return Optional.empty();
    }
    Map<String, List<Row>> byBenchmark =
        rows.stream().collect(groupingBy(RowPasswords::benchmarkOf));
    return Optional.of(
        rows.stream()
            .map(
                row ->
                    areIn(row) ? hide(row, requireNonNull(byBenchmark.get(benchmarkOf(row)))) : row)
            .toList());
  }

  private static boolean areIn(Row row) {
    return textsOf(row).anyMatch(Passwords::areIn);
  }

  /** The parts that hold the user's text. Searching samples and histograms would slow a history. */
  private static Stream<String> textsOf(Row row) {
    return Stream.of(
            Stream.of(row.baseName()),
            row.points().stream()
                .filter(point -> point.value() == null)
                .map(point -> point.axis() + "=" + point.label()),
            Stream.ofNullable(row.error()),
            row.warnings().stream(),
            row.metrics().keySet().stream(),
            Stream.ofNullable(row.jvmArgs()).flatMap(List::stream).filter(Objects::nonNull),
            Stream.ofNullable(row.task()).flatMap(RowPasswords::textsOf))
        .flatMap(texts -> texts);
  }

  private static Stream<String> textsOf(TaskResult task) {
    return Stream.concat(
        Stream.ofNullable(task.firstError()), textsIn(Json.MAPPER.valueToTree(task.definition())));
  }

  private static Stream<String> textsIn(JsonNode node) {
    return node.isTextual()
        ? Stream.of(node.asText())
        : Stream.concat(
            node.propertyStream().map(Map.Entry::getKey),
            node.valueStream().flatMap(RowPasswords::textsIn));
  }

  private static Row hide(Row row, List<Row> ofItsBenchmark) {
    ObjectNode hidden = (ObjectNode) hide(Json.MAPPER.<JsonNode>valueToTree(row));
    String name = row.name().replace(row.baseName(), Passwords.hide(row.baseName()));
    ArrayNode points = hidden.putArray("points");
    for (Row.Coordinate point : row.points()) {
      Row.Coordinate shown =
          point.hiddenAmong(
              ofItsBenchmark.stream()
                  .flatMap(other -> other.points().stream())
                  .filter(other -> other.axis().equals(point.axis()))
                  .map(Row.Coordinate::label));
      points.add(Json.MAPPER.<JsonNode>valueToTree(shown));
      name = name.replace(point.infix() + point.label(), shown.infix() + shown.label());
    }
    if (row.task() != null) {
      String shown =
          Passwords.hideAmong(
              "",
              row.task().participant(),
              ofItsBenchmark.stream()
                  .flatMap(other -> Stream.ofNullable(other.task()))
                  .map(TaskResult::participant));
      hidden.withObjectProperty("task").put("participant", shown);
      name = name.replace(row.task().participant(), shown);
    }
    hidden.put("name", name).put("benchmark_id", row.suite() + ":" + name);
    return Json.MAPPER.convertValue(hidden, Row.class);
  }

  private static JsonNode hide(JsonNode node) {
    if (node.isObject()) {
      ObjectNode hidden = Json.MAPPER.createObjectNode();
      node.forEachEntry((key, value) -> hidden.set(Passwords.hide(key), hide(value)));
      return hidden;
    }
    if (node.isArray()) {
      return Json.MAPPER
          .createArrayNode()
          .addAll(node.valueStream().map(RowPasswords::hide).toList());
    }
    return node.isTextual() ? TextNode.valueOf(Passwords.hide(node.asText())) : node;
  }

  private static String benchmarkOf(Row row) {
    return row.suite() + ":" + row.baseName();
  }
}
