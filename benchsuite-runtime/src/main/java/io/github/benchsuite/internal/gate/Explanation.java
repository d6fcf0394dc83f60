package io.github.benchsuite.internal.gate;

import io.github.benchsuite.PerfContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An outcome in words. */
public final class Explanation {
  private Explanation() {}

  /** What failed and what to do about it. Each line continues the gate's name. */
  public static List<String> failures(GateResult outcome) {
    List<String> lines = new ArrayList<>();
    outcome.error().ifPresent(error -> lines.add(error.cause()));
    for (AxisReading reading : outcome.readings()) {
      if (reading.is(AxisReading.Reason.OVER_CEILING)) {
        lines.add(overCeiling(reading, outcome) + hint(reading, outcome.readings()));
      } else if (reading.is(AxisReading.Reason.UNDER_FLOOR)) {
        lines.add(
            "is under the floor: "
                + growth(reading)
                + ". "
                + advice(AxisReading.Reason.UNDER_FLOOR));
      }
    }
    outcome
        .selfCheck()
        .filter(check -> !check.passed())
        .ifPresent(check -> lines.add("failed its self-check. " + check.message()));
    return lines;
  }

  /** What could not be measured, also in a gate that passed. Each line continues its name. */
  public static List<String> skips(GateResult outcome) {
    return outcome.readings().stream()
        .filter(
            reading ->
                reading.status() == Status.SKIPPED && !reading.is(AxisReading.Reason.NOT_REACHED))
        .map(reading -> skip(reading, outcome.readings()))
        .distinct()
        .toList();
  }

  /** The breaches that were let pass. Each line continues the gate's name. */
  public static List<String> accepted(GateResult outcome) {
    return outcome.readings().stream()
        .filter(reading -> reading.is(AxisReading.Reason.ACCEPTED))
        .flatMap(
            reading ->
                outcome.terms().acceptanceOf(reading.hotSpots()).stream()
                    .map(how -> overCeiling(reading, outcome) + " " + how.inWords()))
        .toList();
  }

  /** The acceptances that match nothing, if the gate was counted to its end. */
  public static List<String> warnings(GateResult outcome) {
    List<AxisReading> counted =
        outcome.readings().stream()
            .filter(reading -> reading.meter() == Meter.Kind.WORK && !reading.stopped())
            .toList();
    return GateResult.isJudgedOnBothAxes(counted)
        ? outcome
            .terms()
            .unmatchedBy(counted.stream().flatMap(each -> each.hotSpots().stream()).toList())
        : List.of();
  }

  /** For a unit test, where this is the only report. */
  public static String inFull(GateResult outcome) {
    List<String> lines = new ArrayList<>();
    Stream.concat(failures(outcome).stream(), skips(outcome).stream())
        .forEach(line -> lines.add("The scaling gate " + line));
    if (lines.isEmpty()) {
      lines.add("The scaling gate passed.");
    }
    outcome.readings().stream()
        .filter(reading -> reading.ratio().isPresent())
        .forEach(reading -> lines.add("  " + growth(reading)));
    if (outcome.readings().stream().anyMatch(each -> each.ratio().isPresent())
        || !outcome.needsCounts()) {
      lines.add("  at " + outcome.base());
      lines.add(PerfContract.describe());
    }
    return String.join("\n", lines);
  }

  /** Such as "4 times the size took 15.1 times the work". */
  static String growth(AxisReading reading) {
    return String.format(
        Locale.ROOT,
        "%.0f times the %s%s took %s%.2f times the %s",
        PerfContract.SCALE_STEP.value(),
        reading.axis(),
        reading
            .smallerSize()
            .map(size -> " (from size " + size + ", since the base did not end)")
            .orElse(""),
        reading.stopped() ? "over " : "",
        reading.ratio().orElseThrow(),
        reading.meter());
  }

  private static String skip(AxisReading reading, List<AxisReading> all) {
    AxisReading.Reason reason = reading.reason().orElseThrow();
    boolean onBothAxes =
        all.stream()
            .filter(other -> other.meter() == reading.meter())
            .allMatch(other -> other.is(reason));
    return String.format(
        "SKIPPED its %s meter%s (%s). %s",
        reading.meter(), onBothAxes ? "" : " by " + reading.axis(), reason, advice(reason));
  }

  private static String overCeiling(AxisReading reading, GateResult outcome) {
    GateTerms terms = reading.meter() == Meter.Kind.WORK ? outcome.terms() : GateTerms.NONE;
    String where = reading.stopped() ? ", and was stopped in " : ", above all in ";
    return "is over "
        + terms.ceilingInWords()
        + ": "
        + growth(reading)
        + reading.hotSpot().map(spot -> where + spot.text()).orElse("")
        + ".";
  }

  private static String hint(AxisReading breach, List<AxisReading> all) {
    if (breach.unseenInputs()) {
      return " That is on inputs that were new to it, since a cache hides the cost of the others."
          + " To measure it without the cache, clear that in beforePass.";
    }
    boolean workGrewLess =
        all.stream()
            .filter(other -> other.axis() == breach.axis() && other.meter() == Meter.Kind.WORK)
            .anyMatch(work -> work.status() != Status.FAILED);
    return breach.meter() == Meter.Kind.TIME && workGrewLess
        ? " The counted work grew less, which points to caches, native code or waiting."
        : "";
  }

  static String advice(AxisReading.Reason reason) {
    return switch (reason) {
      case UNDER_FLOOR ->
          "Check that the generator uses its size, that the function reads all of its input, and"
              + " that beforePass clears any cache.";
      case PHASE_TOO_SHORT ->
          "A pass is too short to time, or far shorter than making its inputs. Raise baseSize or"
              + " baseCount, or make the generator cheaper.";
      case WARMUP_UNSTABLE ->
          "Its speed never settled. Reset any state with beforePass, or use a quieter machine.";
      case WORK_NOT_VISIBLE ->
          "Its counted work does not grow, as in native code or a wait, so only time can judge it.";
      case WORK_INCOMPLETE -> "Some of its work could not be counted, so only time can pass it.";
      case NEEDS_COUNTS ->
          "Only counted work can judge a gate that explores, or has maxExponent or accept.";
      case OVER_CEILING, ACCEPTED, NOT_REACHED -> "";
    };
  }
}
