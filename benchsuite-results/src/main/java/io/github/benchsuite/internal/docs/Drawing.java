package io.github.benchsuite.internal.docs;

import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.Curve;
import io.github.benchsuite.internal.report.Template;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A sweep as SVG, with a panel for each metric. It asks no font for its sizes, so the same results
 * give the same bytes on every machine, as a check for stale docs needs.
 */
record Drawing(String title, int height, List<Panel> panels) {
  private static final Template TEMPLATE = new Template(Drawing.class, "curve.svg.mustache");

  // The template's frame has these edges too.
  private static final int LEFT = 100;
  private static final int RIGHT = 600;
  private static final int TOP = 30;
  private static final int BOTTOM = 230;
  private static final int PANEL_HEIGHT = 290;
  private static final int CHARACTER_WIDTH = 7;

  private record Tick(long at, String label) {}

  private record Dot(long x, long y) {}

  private record Panel(
      int top,
      String metric,
      String axis,
      boolean joined,
      List<Dot> dots,
      List<Tick> across,
      List<Tick> up) {}

  /** Lays values out between two pixels. */
  private record Scale(double least, double most, boolean log, int from, int to) {
    long place(double value) {
      double share =
          log ? Math.log(value / least) / Math.log(most / least) : (value - least) / (most - least);
      return Math.round(from + (to - from) * (Double.isFinite(share) ? share : 0.5));
    }
  }

  static OwnFile fileAt(Path path) {
    return new OwnFile(
        path, "<svg [^>]*role=\"img\"[^>]*fill=\"#444c58\"", "take curve off the marker");
  }

  static String of(String title, List<Curve> curves) {
    List<Panel> panels = new ArrayList<>();
    curves.forEach(curve -> panels.add(panel(curve, TOP + panels.size() * PANEL_HEIGHT)));
    return TEMPLATE.render(
        new Drawing(
            title.replaceAll("\\p{Cntrl}", " "), TOP + panels.size() * PANEL_HEIGHT, panels));
  }

  private static Panel panel(Curve curve, int top) {
    List<Double> sizes =
        IntStream.range(0, curve.dots().size())
            .mapToObj(
                i -> curve.dots().get(i).size().filter(any -> curve.isNumeric()).orElse((double) i))
            .toList();
    Scale across =
        new Scale(
            Collections.min(sizes),
            Collections.max(sizes),
            curve.logScale(),
            LEFT + 20,
            RIGHT - 20);
    List<Double> marks = marks(curve);
    Scale up =
        new Scale(marks.get(0), marks.get(marks.size() - 1), curve.hasLogValues(), BOTTOM, TOP);

    List<Dot> dots = new ArrayList<>();
    List<Tick> labels = new ArrayList<>();
    long free = Long.MIN_VALUE;
    for (Curve.Dot dot : curve.dots()) {
      long x = across.place(sizes.get(dots.size()));
      dots.add(new Dot(x, up.place(dot.value())));
      int half = CHARACTER_WIDTH * (dot.label().length() + 1) / 2;
      if (x - half >= free) {
        labels.add(new Tick(x, dot.label()));
        free = x + half;
      }
    }
    return new Panel(
        top,
        curve.metricTitle() + (curve.hasLogValues() ? ", log scale" : ""),
        curve.axisTitle() + (curve.logScale() ? ", log scale" : ""),
        curve.isNumeric(),
        dots,
        labels,
        marks.stream().map(mark -> new Tick(up.place(mark), label(mark, curve))).toList());
  }

  /** Round values that enclose those of the curve, in ascending order. */
  private static List<Double> marks(Curve curve) {
    DoubleSummaryStatistics values =
        curve.dots().stream().mapToDouble(Curve.Dot::value).summaryStatistics();
    if (curve.hasLogValues()) {
      return IntStream.rangeClosed(
              (int) Math.floor(Math.log10(values.getMin())),
              (int) Math.floor(Math.log10(values.getMax())) + 1)
          .mapToObj(power -> Math.pow(10, power))
          .toList();
    }
    double least = Math.min(0, values.getMin());
    double most = Math.max(0, values.getMax());
    double rough = most > least ? (most - least) / 5 : 1;
    double decade = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(digit -> digit * decade)
            .filter(size -> size >= rough)
            .findFirst()
            .orElse(10 * decade);
    return LongStream.rangeClosed((long) Math.floor(least / step), (long) Math.ceil(most / step))
        .mapToObj(count -> count * step)
        .toList();
  }

  private static String label(double mark, Curve curve) {
    String text = curve.isTime() && mark != 0 ? Quantities.time(mark) : Quantities.number(mark);
    return text.replaceFirst("(\\.\\d*[1-9])0+\\b|\\.0+\\b", "$1");
  }
}
