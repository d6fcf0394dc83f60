package io.github.benchsuite.internal.docs;

import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.report.Curve;
import io.github.benchsuite.internal.report.Markdown;
import io.github.benchsuite.internal.report.ResultTables;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Sweep;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** What one Markdown file, and the drawings beside it, should hold. */
public final class Rewrite {
  private static final int MAX_MEBIBYTES = 16;

  private final Path file;
  private final Document document;
  private final Map<Path, String> contents = new LinkedHashMap<>();

  /** Reads the file and checks its markers. */
  public Rewrite(Path file, String shownName) {
    this.file = file;
    this.document = Document.parse(TextFile.readWhole(file, shownName, MAX_MEBIBYTES), shownName);
  }

  public boolean hasRegions() {
    return !document.regions().isEmpty();
  }

  /**
   * Returns the text that each file should have. The Markdown comes after the drawings that it
   * needs.
   *
   * @param partial whether the results may lack rows that the project has
   */
  public Map<Path, String> with(List<Results> modules, boolean partial) {
    contents.clear();
    String text =
        document.filled(
            region -> {
              String content = content(region, modules);
              if (partial) {
                refuseToShrink(region, content);
              }
              return content;
            });
    contents.put(file, text);
    return contents;
  }

  private void refuseToShrink(Region region, String content) {
    List<String> lost = ShownRows.in(document.text().substring(region.from(), region.to()));
    lost.removeAll(Set.copyOf(ShownRows.in(content)));
    if (!lost.isEmpty()) {
      throw region
          .place()
          .error(
              "the results are of only some rows, so this region would lose "
                  + Suggestions.few(lost)
                  + ". Measure all that it shows or, if those are to go, empty the region.");
    }
  }

  private String content(Region region, List<Results> modules) {
    check(region, modules.stream().flatMap(results -> results.results().stream()).toList());
    Markdown part = new Markdown();
    for (Results results : modules) {
      for (List<Row> rows :
          ResultTables.byBenchmark(results.results().stream().filter(region::shows).toList())) {
        List<Sweep> sweeps = Sweep.allIn(rows);
        if (sweeps.isEmpty()) {
          ResultTables.of(rows, true).forEach(table -> part.table(withoutWarnings(table)));
        }
        for (Sweep sweep : sweeps) {
          part.table(withoutWarnings(ResultTables.of(sweep, true)));
          if (region.curve()) {
            part.image(ResultTables.title(sweep), draw(sweep));
          }
        }
      }
    }
    return part.toString();
  }

  /** Docs that show less than their marker asks for would look current all the same. */
  private static void check(Region region, List<Row> rows) {
    for (String filter : region.include()) {
      if (rows.stream().noneMatch(row -> Region.matches(filter, row))) {
        throw region
            .place()
            .error(
                "no row has \""
                    + filter
                    + "\" in its name. "
                    + Suggestions.offer(filter, rows.stream().map(Row::baseName).toList()));
      }
    }
    List<Row> shown = rows.stream().filter(region::shows).toList();
    if (shown.isEmpty()) {
      throw region.place().error("this region would show no row. Change its exclude.");
    }
    for (Row row : shown) {
      if (row.status() != Row.Status.OK) {
        throw region
            .place()
            .error(
                row.benchmarkId()
                    + (row.status() == Row.Status.SKIPPED ? " was skipped" : " failed")
                    + ", and so has no figures. Measure it again, or exclude it.");
      }
      if (row.ranBriefly()) {
        throw region
            .place()
            .error(
                row.benchmarkId()
                    + " was untouched in a comparison, and so ran only briefly. Take the figures from a run.");
      }
    }
  }

  /** A count of warnings means nothing to a reader who cannot see them. */
  private static Table withoutWarnings(Table table) {
    return new Table(
            table.title(),
            table.headers(),
            table.lines().stream()
                .map(
                    line ->
                        line.stream()
                            .map(cell -> cell.replaceFirst("^\\d+ warnings?$", ""))
                            .toList())
                .toList())
        .withoutEmptyColumns();
  }

  /** Returns the drawing's name. Two regions may show different points of one sweep. */
  private String draw(Sweep sweep) {
    String svg = Drawing.of(ResultTables.title(sweep), Curve.allOf(sweep));
    Row first = sweep.rows().get(0);
    String stem =
        (FilenameUtils.getBaseName(file.toString())
                + "-"
                + first.suite()
                + "-"
                + first.baseName()
                + Sweep.describe(sweep.fixed()))
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9_]+", "-");
    for (int number = 1; ; number++) {
      String name = stem + (number == 1 ? "" : "-" + number) + ".svg";
      if (contents.computeIfAbsent(file.resolveSibling(name), any -> svg).equals(svg)) {
        Drawing.fileAt(file.resolveSibling(name)).checkReplaceable();
        return name;
      }
    }
  }
}
