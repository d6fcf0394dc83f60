package io.github.benchsuite.internal.settings;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The settings for baselines, comparisons and the gate.
 *
 * @param reference from {@code baseline} or {@code against}, whichever has the stronger source
 * @param baseline the one that is named, else the default
 * @param baselineToSave for the goal that only saves: from {@code baseline} or {@code
 *     saveBaseline}, whichever has the stronger source
 * @param typedBlank the settings for the old side that were typed without a value, as happens when
 *     a CI variable is not set
 */
public record ComparisonSettings(
    Optional<Reference> reference,
    Reference.Baseline baseline,
    Reference.Baseline baselineToSave,
    Optional<Reference.Baseline> saveBaseline,
    Optional<Reference.Baseline> compareBaseline,
    List<Setting<?>> typedBlank,
    Method method,
    double thresholdPercent,
    boolean failOnRegression,
    boolean failOnInconclusive,
    Path baselineDirectory) {
  /** Where a module's baselines are, unless a setting says otherwise. */
  public static final String BASELINES = "benchmarks/baselines";

  /** The settings that name what to compare with. */
  public static final List<Setting<?>> OLD_SIDE =
      List.of(Setting.AGAINST, Setting.BASELINE, Setting.COMPARE_BASELINE);

  private static final Reference.Baseline DEFAULT_BASELINE = new Reference.Baseline("main");

  /** How the user wants to compare. */
  public enum Method {
    /** Paired whenever the old code can be had, and otherwise stored. */
    AUTO,
    PAIRED,
    STORED
  }

  /** How the JVMs of a pair compile. */
  public enum Jit {
    /** With matched draws at first, wherever those can be had. */
    AUTO,
    FREE
  }

  static ComparisonSettings read(SettingSources sources) {
    Optional<Reference> reference = reference(sources);
    return new ComparisonSettings(
        reference,
        strongestBaseline(sources, Setting.BASELINE),
        strongestBaseline(sources, Setting.BASELINE, Setting.SAVE_BASELINE),
        Setting.SAVE_BASELINE.in(sources),
        Setting.COMPARE_BASELINE.in(sources),
        OLD_SIDE.stream().filter(sources::isTypedBlank).toList(),
        Setting.METHOD.in(sources),
        Setting.REGRESSION_THRESHOLD_PERCENT.in(sources),
        Setting.FAIL_ON_REGRESSION.in(sources),
        Setting.FAIL_ON_INCONCLUSIVE.in(sources),
        Setting.BASELINE_DIRECTORY.in(sources));
  }

  /** Whether a verdict can fail the build. */
  public boolean isGated() {
    return failOnRegression || failOnInconclusive;
  }

  private static Reference.Baseline strongestBaseline(
      SettingSources sources, Setting<?>... settings) {
    return Stream.of(settings)
        .flatMap(setting -> sources.peek(setting).stream())
        .min(Comparator.comparing(entry -> entry.origin().source()))
        .map(entry -> entry.parse(Reference::baseline))
        .orElse(DEFAULT_BASELINE);
  }

  private static Optional<Reference> reference(SettingSources sources) {
    Optional<Entry> baseline = sources.peek(Setting.BASELINE);
    Optional<Entry> against = sources.peek(Setting.AGAINST);
    if (baseline.isPresent() && against.isPresent()) {
      int order = baseline.get().origin().source().compareTo(against.get().origin().source());
      if (order == 0) {
        throw against
            .get()
            .origin()
            .error(
                "baseline is set too, at "
                    + baseline.get().origin().place()
                    + ". Keep one of the two.");
      }
      against = against.filter(entry -> order > 0);
    }
    return against.isPresent()
        ? sources.value(Setting.AGAINST, Reference::against)
        : sources.<Reference>value(Setting.BASELINE, Reference::baseline);
  }
}
