package io.github.benchsuite.internal.gate;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.PerfContract;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one gate adds to the contract: a lower ceiling for its work, and the faults it accepts. */
public record GateTerms(Optional<Double> maxExponent, List<Acceptance> acceptances) {
  public static final GateTerms NONE = new GateTerms(Optional.empty(), List.of());

  private static final double STEP = PerfContract.SCALE_STEP.value();
  private static final double CONTRACTS_EXPONENT = 1.5;

  /** A method that may be at fault without failing the gate. */
  public record Acceptance(String method, String why) {
    private static final Pattern METHOD = Pattern.compile("[^\\s.():#*]+(\\.[^\\s.():#*]+)+");

    public Acceptance {
      method = requireNonNull(method, "method").strip();
      if (!METHOD.matcher(method).matches()) {
        throw new IllegalArgumentException(
            "accept got \""
                + method
                + "\". Name one method with its class, as in \"Parser.findEnd\".");
      }
      if (requireNonNull(why, "why").isBlank()) {
        throw new IllegalArgumentException("accept(\"" + method + "\") needs a reason.");
      }
    }

    public String inWords() {
      return "That is accepted: " + why;
    }

    /** The name may have its package, and a dot for the dollar sign of a nested class. */
    boolean matches(HotSpot spot) {
      return ("." + spot.method()).replace('$', '.').endsWith("." + method.replace('$', '.'));
    }
  }

  public GateTerms withMaxExponent(double exponent) {
    if (!(exponent >= 1 && exponent <= CONTRACTS_EXPONENT)) {
      throw new IllegalArgumentException(
          "maxExponent is "
              + exponent
              + ". Use 1 to "
              + CONTRACTS_EXPONENT
              + ", since it can only tighten the contract. To let known code pass, use accept.");
    }
    return new GateTerms(Optional.of(exponent), acceptances);
  }

  public GateTerms with(Acceptance one) {
    return new GateTerms(maxExponent, Stream.concat(acceptances.stream(), Stream.of(one)).toList());
  }

  /** The highest ratio of counted work that passes. */
  public double ceiling() {
    return maxExponent.map(power -> Math.pow(STEP, power)).orElse(PerfContract.CEILING.value());
  }

  /** Such as "the ceiling of 8". */
  public String ceilingInWords() {
    return "the ceiling of "
        + BigDecimal.valueOf(ceiling())
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        + maxExponent.map(power -> " that maxExponent(" + power + ") sets").orElse("");
  }

  /** Whether the clock alone cannot judge the gate. */
  public boolean needCounts() {
    return !equals(NONE);
  }

  /** Returns why a breach may pass, if each of its hot spots is accepted. */
  public Optional<Acceptance> acceptanceOf(List<HotSpot> spots) {
    return unacceptedFirst(spots).stream().findFirst().flatMap(this::acceptanceOf);
  }

  /** Puts the hot spots that fail the gate ahead of the others. */
  public List<HotSpot> unacceptedFirst(List<HotSpot> spots) {
    return spots.stream()
        .sorted(Comparator.comparing(spot -> acceptanceOf(spot).isPresent()))
        .toList();
  }

  /** Returns a warning for each acceptance that matches none of the hot spots that were found. */
  public List<String> unmatchedBy(List<HotSpot> spots) {
    return acceptances.stream()
        .filter(acceptance -> spots.stream().noneMatch(acceptance::matches))
        .map(
            acceptance ->
                "accepts "
                    + acceptance.method()
                    + ", which was not found at fault. If it is fixed or renamed, remove that accept.")
        .toList();
  }

  private Optional<Acceptance> acceptanceOf(HotSpot spot) {
    return acceptances.stream().filter(acceptance -> acceptance.matches(spot)).findFirst();
  }
}
