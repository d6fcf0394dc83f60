package io.github.benchsuite.internal.explore;

import static io.github.benchsuite.internal.message.Quantities.count;
import static io.github.benchsuite.internal.message.Quantities.number;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.message.Spelling;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.ScalingGateBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a search found, and what that means for its gate. */
public final class Exploration {
  private static final int NAMED = 3;

  private final GateTerms terms;
  private final int screened;
  private final int checked;
  private final boolean anyGrew;
  private final List<Finding> findings;
  private final List<Overflow> overflows;
  private final Map<Shape, String> lost;
  private final List<Shape> unsettled;
  private final boolean cutShort;

  /**
   * Takes the outcome of a search.
   *
   * @param anyGrew whether any shape's work grew with its size
   * @param lost the shapes that hung or ended their JVM, each with what happened
   * @param unsettled those of them that had grown too fast before
   */
  Exploration(
      GateTerms terms,
      int screened,
      int checked,
      boolean anyGrew,
      List<Finding> findings,
      List<Overflow> overflows,
      Map<Shape, String> lost,
      List<Shape> unsettled,
      boolean cutShort) {
    this.terms = terms;
    this.screened = screened;
    this.checked = checked;
    this.anyGrew = anyGrew;
    this.findings = findings;
    this.overflows = overflows;
    this.lost = lost;
    this.unsettled = unsettled;
    this.cutShort = cutShort;
  }

  /** The shapes to try first next time. */
  public List<Shape> shapesFound() {
    return findings.stream().map(Finding::shape).toList();
  }

  /**
   * Returns the gate's entry in the report. A search that was cut short, or missed some of the
   * function's work, can fail its gate but cannot pass it.
   */
  public Scaling.Gate toGate(String id, List<String> uncounted, Spelling spelling) {
    List<String> failures = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Finding finding : findings) {
      acceptanceOf(finding)
          .ifPresentOrElse(
              how -> notes.add(inWords(finding) + " " + how.inWords()),
              () -> failures.add(inWords(finding) + waysOut(finding)));
    }
    List<String> skips = skips(uncounted, spelling);
    if (!anyGrew && skips.isEmpty()) {
      failures.add(
          "did the same work on every input, however long. Check that the function reads all of"
              + " its input.");
    }
    if (failures.isEmpty() && skips.isEmpty()) {
      notes.add(
          "tried "
              + tried()
              + ", and found "
              + (findings.isEmpty() ? "none" : "no other")
              + " over "
              + terms.ceilingInWords()
              + ". That is no proof that there is none.");
    }
    return ScalingGateBuilder.builder()
        .gateId(id)
        .status(
            !failures.isEmpty() ? Status.FAILED : skips.isEmpty() ? Status.PASSED : Status.SKIPPED)
        .axes(List.of())
        .maxExponent(terms.maxExponent().orElse(null))
        .shapesTried(screened)
        .findings(findings.stream().map(this::entry).toList())
        .failures(failures)
        .skips(skips)
        .uncounted(uncounted)
        .warnings(warnings(skips.isEmpty()))
        .notes(notes)
        .build();
  }

  private String tried() {
    return count(screened, "shape") + " of input, " + number(checked) + " of them at full size";
  }

  private List<String> skips(List<String> uncounted, Spelling spelling) {
    List<String> skips = new ArrayList<>();
    if (cutShort) {
      skips.add(
          "had its search cut short by exploreTime, after "
              + tried()
              + ". Allow longer, as with "
              + spelling.setting("exploreTime=5m")
              + ".");
    }
    if (!unsettled.isEmpty()) {
      skips.add(
          "cannot pass, since its work grew too fast on "
              + unsettled.get(0).toJava()
              + ", and a larger such input "
              + lost.get(unsettled.get(0)));
    }
    if (!uncounted.isEmpty()) {
      skips.add(
          "cannot pass, since it explores by counted work and some was not counted. A gate with a"
              + " generator is also judged by time.");
    }
    return skips;
  }

  private List<String> warnings(boolean complete) {
    List<String> warnings = new ArrayList<>();
    overflows.stream()
        .limit(NAMED)
        .forEach(
            overflow ->
                warnings.add(
                    "overflows the stack in "
                        + overflow.method()
                        + ", on "
                        + overflow.shape().toJava()
                        + " at n = "
                        + number(overflow.n())
                        + ". That does not fail the gate."));
    lost.entrySet().stream()
        .limit(NAMED)
        .forEach(
            shape ->
                warnings.add(
                    "could not measure "
                        + shape.getKey().toJava()
                        + ", which "
                        + shape.getValue()));
    if (lost.size() > NAMED) {
      warnings.add("lost " + count(lost.size(), "shape") + " in all.");
    }
    if (complete) {
      warnings.addAll(
          terms.unmatchedBy(findings.stream().flatMap(each -> each.hotSpots().stream()).toList()));
    }
    return warnings;
  }

  private Optional<GateTerms.Acceptance> acceptanceOf(Finding finding) {
    return finding.acceptanceBy(terms);
  }

  private Scaling.Finding entry(Finding finding) {
    Breach breach = finding.breach();
    return new Scaling.Finding(
        finding.shape().toJava(),
        breach.n(),
        breach.units().ratio(),
        breach.ending() == Breach.Ending.BOTH_ENDED ? null : true,
        finding.fault().text(),
        finding.fault().path(),
        acceptanceOf(finding).map(GateTerms.Acceptance::why).orElse(null));
  }

  private String inWords(Finding finding) {
    Breach breach = finding.breach();
    String base = "n = " + number(breach.n());
    boolean atOnce = finding.isEndless();
    return String.format(
        Locale.ROOT,
        "is over %s on %s: %s took %s%.2f times the work of %s, above all in %s.",
        terms.ceilingInWords(),
        finding.shape().toJava(),
        atOnce ? base : "n = " + number(PerfContract.SCALE_STEP.value() * breach.n()),
        breach.ending() == Breach.Ending.BOTH_ENDED ? "" : "over ",
        breach.units().ratio(),
        atOnce ? "an example" : base,
        finding.fault().text());
  }

  private String waysOut(Finding finding) {
    return "\n  To test this input alone: ScalingGate.of((index, n) -> "
        + finding.shape().toJava()
        + ", function).baseCount(1).baseSize("
        + finding.breach().n()
        + ")"
        + terms.maxExponent().map(power -> ".maxExponent(" + power + ")").orElse("")
        + finding.breach().thrown().map(type -> ", with a function that catches " + type).orElse("")
        + (finding.isEndless()
            ? ""
            : "\n  To let it pass: .accept(\"" + finding.fault().shortMethod() + "\", \"why\")");
  }
}
