package io.github.benchsuite.internal.page;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.DiagnosisReport;
import io.github.benchsuite.internal.results.Diagnosis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tree of calls, from the top down. A box is as wide as its time in this tree. */
record Flame(boolean contrast, int depth, List<Box> boxes) implements Block {
  /** A frame that changed by less than this share of the whole call is shown as unchanged. */
  private static final double LEAST_CHANGE = 0.02;

  /**
   * One frame.
   *
   * @param change "grew", "shrank" or empty, as a class in the style sheet
   * @param heat the share of its time that is new, from 0 to 1
   */
  record Box(
      String label,
      String description,
      int level,
      String left,
      String width,
      String change,
      String heat) {}

  static Flame of(DiagnosisReport report) {
    List<Diagnosis.Frame> frames = report.diagnosis().flame();
    double whole = frames.stream().mapToDouble(Diagnosis.Frame::currentNs).findFirst().orElse(0);
    List<Box> boxes = new ArrayList<>();
    Map<Integer, Double> nextLeft = new HashMap<>();
    for (Diagnosis.Frame frame : frames) {
      double left = nextLeft.getOrDefault(frame.depth(), 0.0);
      nextLeft.put(frame.depth(), left + frame.currentNs());
      nextLeft.put(frame.depth() + 1, left);
      boxes.add(box(frame, left, Math.max(Double.MIN_NORMAL, whole)));
    }
    return new Flame(
        report.isContrast(), 1 + boxes.stream().mapToInt(Box::level).max().orElse(0), boxes);
  }

  private static Box box(Diagnosis.Frame frame, double left, double whole) {
    double now = frame.currentNs();
    double before = requireNonNullElse(frame.baselineNs(), now);
    boolean changed = Math.abs(now - before) > LEAST_CHANGE * whole;
    String sign = now > before ? "▲ " : "▼ ";
    return new Box(
        changed
            ? sign
                + frame.method()
                + (now > before ? " +" : " -")
                + Quantities.time(Math.abs(now - before))
            : frame.method(),
        frame.method()
            + ": "
            + Quantities.time(now)
            + " per call, "
            + Quantities.percent(now / whole)
            + " of all"
            + (frame.baselineNs() == null
                ? ""
                : ". Before: " + (before == 0 ? "none" : Quantities.time(before))),
        frame.depth(),
        forStyle(100 * left / whole),
        forStyle(100 * now / whole),
        changed ? (now > before ? "grew" : "shrank") : "",
        forStyle(changed ? Math.abs(now - before) / Math.max(now, before) : 0));
  }

  /** A number for a style. */
  static String forStyle(double value) {
    return Quantities.plain(Math.round(100 * value) / 100.0);
  }
}
