package io.github.benchsuite.internal.explore;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks shapes at real sizes, and keeps one finding for each fault, on a shape that it has shrunk.
 */
final class ShapeChecker {
  private static final Stage SHRINK = new Stage(5, 120, 100_000_000);

  /** Enough samples to tell a known fault, and enough to describe a new one. */
  private static final int FEW_SAMPLES = 100;

  private static final int MANY_SAMPLES = 600;

  /** Code whose growth has ended on so many shapes is taken to have a cap. */
  private static final int MOST_DISMISSALS = 5;

  private final ShapeMeter meter;
  private final GateTerms terms;
  private final long exampleUnits;
  private final BooleanSupplier hasTime;

  private final Set<Shape> checked = new HashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** The findings, as they were suspected, confirmed and shrunk. */
  private final List<Finding> known = new ArrayList<>();

  /** The suspicions that did not last. */
  private final List<Finding> dismissed = new ArrayList<>();

  /** The shapes that were lost after they had grown too fast. */
  private final List<Shape> unsettled = new ArrayList<>();

  private final Map<String, Overflow> overflows = new LinkedHashMap<>();
  private final Map<Shape, String> lost = new LinkedHashMap<>();

  ShapeChecker(ShapeMeter meter, GateTerms terms, long exampleUnits, BooleanSupplier hasTime) {
    this.meter = meter;
    this.terms = terms;
    this.exampleUnits = exampleUnits;
    this.hasTime = hasTime;
  }

  /** Notes a shape that hung or ended its JVM. */
  void lose(Shape shape, GateFailure failure) {
    lost.put(shape, failure.cause());
  }

  /** Returns what was found so far, given how the search went. */
  Exploration outcome(int screened, boolean anyGrew, boolean cutShort) {
    return new Exploration(
        terms,
        screened,
        checked.size(),
        anyGrew,
        List.copyOf(findings),
        List.copyOf(overflows.values()),
        lost,
        List.copyOf(unsettled),
        cutShort);
  }

  /**
   * Checks a shape at real sizes, and returns the units to charge for that. Confirming a fault is
   * free, so that a search goes as far whether or not it remembers the fault.
   */
  long check(Shape shape, boolean shrink) {
    checked.add(shape);
    GrowthCheck check = checkOf(shape);
    try {
      Optional<Finding> suspected =
          suspect(
              check,
              Math.sqrt(PerfContract.SCALE_STEP.value() * terms.ceiling()),
              GrowthCheck.COSTLY_UNITS);
      long unitsToSuspect = check.unitsSpent();
      boolean isNew = suspected.filter(this::needsConfirming).isPresent();
      Optional<Finding> found = isNew ? confirm(check) : Optional.empty();
      check.overflow().ifPresent(overflow -> overflows.putIfAbsent(overflow.method(), overflow));
      if (found.isEmpty()) {
        suspected.filter(any -> isNew).ifPresent(dismissed::add);
        return check.unitsSpent();
      }
      Finding finding =
          shrink && !isKnown(found.get())
              ? shrunk(suspected.orElseThrow(), found.get())
              : found.get();
      if (!isKnown(finding)) {
        findings.add(finding);
      }
      // A suspicion of code that fails the gate is not settled by a finding that passes it.
      Stream.of(suspected.orElseThrow(), found.get(), finding)
          .filter(each -> isAccepted(each) || !isAccepted(finding))
          .forEach(known::add);
      return unitsToSuspect;
    } catch (GateFailure failure) {
      lose(shape, failure);
      if (check.hasGrownTooFast()) {
        unsettled.add(shape);
      }
      return check.unitsSpent();
    }
  }

  private boolean needsConfirming(Finding suspected) {
    return !isKnown(suspected)
        && dismissed.stream().filter(each -> each.covers(suspected)).count() < MOST_DISMISSALS;
  }

  private boolean isKnown(Finding finding) {
    return known.stream().anyMatch(each -> each.covers(finding));
  }

  private Optional<Finding> suspect(GrowthCheck check, double ratio, long costlyUnits)
      throws GateFailure {
    return located(check, check.firstOver(ratio, costlyUnits), FEW_SAMPLES);
  }

  private Optional<Finding> confirm(GrowthCheck check) throws GateFailure {
    return located(check, check.lastingBreach(), MANY_SAMPLES);
  }

  private Optional<Finding> located(GrowthCheck check, Optional<Breach> breach, int samples)
      throws GateFailure {
    List<HotSpot> spots = breach.isEmpty() ? List.of() : check.hotSpots(breach.get(), samples);
    return breach
        .filter(any -> !spots.isEmpty())
        .map(each -> new Finding(check.shape(), each, terms.unacceptedFirst(spots)));
  }

  /** Whatever goes wrong on a simpler shape costs only simplicity. */
  private Finding shrunk(Finding suspected, Finding found) {
    Predicate<Finding> isAlike =
        other ->
            (found.blames(other.fault()) || suspected.blames(other.fault()))
                && isAccepted(other) == isAccepted(found);
    long costlyUnits = (long) Math.min(GrowthCheck.COSTLY_UNITS, found.breach().units().scaled());
    List<GrowthCheck> trials = new ArrayList<>();
    try {
      Shape simplest =
          Shrinker.shrink(
              found.shape(),
              shape -> {
                long spent = trials.stream().mapToLong(GrowthCheck::unitsSpent).sum();
                if (!SHRINK.goesOn(trials.size(), spent) || !hasTime.getAsBoolean()) {
                  return false;
                }
                GrowthCheck check = checkOf(shape);
                trials.add(check);
                return suspect(check, terms.ceiling(), costlyUnits).filter(isAlike).isPresent();
              });
      return simplest.equals(found.shape())
          ? found
          : confirm(checkOf(simplest)).filter(isAlike).orElse(found);
    } catch (GateFailure lostTrial) {
      return found;
    }
  }

  private boolean isAccepted(Finding finding) {
    return finding.acceptanceBy(terms).isPresent();
  }

  private GrowthCheck checkOf(Shape shape) {
    return new GrowthCheck(meter, shape, terms.ceiling(), exampleUnits);
  }
}
