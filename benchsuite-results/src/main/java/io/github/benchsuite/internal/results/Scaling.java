package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.Explanation;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.SelfCheck;
import io.github.benchsuite.internal.gate.Status;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The content of a scaling file.
 *
 * @param runId that of the results which the same goal wrote, if it wrote any. A merged file has
 *     none.
 * @param contract the value of each term of the {@link PerfContract}
 * @param contractBasis where each of those comes from
 */
public record Scaling(
    int format,
    String generatedAt,
    @Nullable String runId,
    String module,
    @Nullable Part part,
    Map<String, Double> contract,
    Map<String, PerfContract.Basis> contractBasis,
    List<Gate> gates) {
  /** The version of the file's layout. */
  public static final int FORMAT = 1;

  public Scaling {
    requireNonNull(generatedAt, "generated_at");
    requireNonNull(module, "module");
    ResultsFile.requireAll(gates, "gates");
  }

  public static Scaling of(Instant generatedAt, Run run, List<Gate> gates) {
    Map<String, Double> contract = new LinkedHashMap<>();
    Map<String, PerfContract.Basis> basis = new LinkedHashMap<>();
    for (PerfContract term : PerfContract.values()) {
      String key = term.name().toLowerCase(Locale.ROOT);
      contract.put(key, term.value());
      basis.put(key, term.basis());
    }
    String time = generatedAt.truncatedTo(ChronoUnit.MILLIS).toString();
    Part part = requireNonNull(run.part());
    return new Scaling(FORMAT, time, run.id(), part.module(), part, contract, basis, gates);
  }

  public List<Gate> with(Status status) {
    return gates.stream().filter(gate -> gate.status() == status).toList();
  }

  /**
   * One gate. Each of its sentences continues its id.
   *
   * @param base absent for a suite that could not register
   * @param skips what could not be measured, also if the gate passed on its other meter
   * @param uncounted the code, threads and processes that were left out of the count, each with the
   *     reason
   */
  public record Gate(
      String gateId,
      Status status,
      @Nullable Load base,
      List<Axis> axes,
      @Nullable Check selfCheck,
      List<String> failures,
      List<String> skips,
      List<String> uncounted) {

    public static Gate of(String id, GateResult outcome, List<String> uncounted) {
      return new Gate(
          id,
          outcome.status(),
          outcome.base(),
          Axis.allOf(outcome.readings()),
          outcome.selfCheck().map(Check::of).orElse(null),
          Explanation.failures(outcome),
          Explanation.skips(outcome),
          uncounted);
    }

    public Gate named(String id) {
      return new Gate(id, status, base, axes, selfCheck, failures, skips, uncounted);
    }

    /** Stands for a gate that did not run, or for whatever gates a suite would have registered. */
    public static Gate broken(String id, String cause) {
      return new Gate(
          id, Status.FAILED, null, List.of(), null, List.of(cause), List.of(), List.of());
    }
  }

  /**
   * What one meter found on one axis.
   *
   * @param base the nanoseconds, or the units of work, of a pass
   * @param smallerSize the size that stood in for a base whose pass did not end
   * @param stopped set if the scaled pass was cut short, so that the ratio is a lower bound
   */
  public record Axis(
      GateAxis axis,
      Meter.Kind meter,
      Status status,
      @Nullable Double ratio,
      @Nullable Double base,
      @Nullable Double scaled,
      @Nullable Boolean stopped,
      @Nullable String reason,
      @Nullable String hotSpot,
      @Nullable Integer smallerSize) {

    static List<Axis> allOf(List<AxisReading> readings) {
      return readings.stream()
          .map(
              reading ->
                  new Axis(
                      reading.axis(),
                      reading.meter(),
                      reading.status(),
                      reading.ratio().orElse(null),
                      reading.amounts().map(AxisReading.Amounts::base).orElse(null),
                      reading.amounts().map(AxisReading.Amounts::scaled).orElse(null),
                      reading.stopped() ? true : null,
                      reading.reason().map(AxisReading.Reason::toString).orElse(null),
                      reading.hotSpot().orElse(null),
                      reading.smallerSize().orElse(null)))
          .toList();
    }
  }

  /**
   * A gate's self-check.
   *
   * @param axes the twin's
   */
  public record Check(
      Status status, String message, List<Axis> axes, @Nullable Load suggestedBase) {
    static Check of(SelfCheck.Result result) {
      return new Check(
          result.passed() ? Status.PASSED : Status.FAILED,
          result.message(),
          Axis.allOf(result.twin()),
          result.suggestion().orElse(null));
    }
  }
}
