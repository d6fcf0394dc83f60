package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.gate.Explanation;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.SelfCheck;
import io.github.benchsuite.internal.gate.Status;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a gate's outcome into that of the unit test which runs it. */
public final class UnitTests {
  /** What a test framework takes for a skipped test, by the package that its runner is in. */
  private static final Map<String, String> SKIPS =
      Map.of(
          "org.junit.jupiter.",
          "org.opentest4j.TestAbortedException",
          "org.junit.platform.",
          "org.opentest4j.TestAbortedException",
          "org.junit.runners.",
          "org.junit.AssumptionViolatedException",
          "org.testng.",
          "org.testng.SkipException");

  private static final String WAY_TO_COUNT =
      "\nA unit test cannot count work. Register the gate in a Suite, and run"
          + " mvn benchsuite:scaling-gate.";

  private UnitTests() {}

  public static GateResult assertScales(GateSpec<?> gate) {
    GateResult outcome = run(gate);
    if (outcome.status() == Status.FAILED) {
      throw failure(outcome);
    }
    if (outcome.status() == Status.SKIPPED) {
      String report = Explanation.inFull(outcome) + (outcome.needsCounts() ? WAY_TO_COUNT : "");
      System.err.println(report);
      skipTest(report);
    }
    return outcome;
  }

  public static void assertFires(GateSpec<?> gate) {
    GateResult outcome = run(gate);
    if (outcome.selfCheck().filter(SelfCheck.Result::passed).isEmpty()) {
      throw failure(outcome);
    }
  }

  private static GateResult run(GateSpec<?> gate) {
    if (gate.explores()) {
      return GateResult.uncounted(gate.base());
    }
    Meter meter =
        new LocalMeter(
            gate, Meter.Kind.TIME, gate.timeout().or(() -> Optional.of(Timeouts.DEFAULT)));
    return GateResult.of(List.of(meter), gate.base(), gate.twin().isPresent(), Clock.systemUTC())
        .under(gate.terms());
  }

  private static AssertionError failure(GateResult outcome) {
    return new AssertionError(Explanation.inFull(outcome), outcome.error().orElse(null));
  }

  /** The stack says which framework is running. The classpath may hold several, or an idle one. */
  private static void skipTest(String message) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      for (Map.Entry<String, String> skip : SKIPS.entrySet()) {
        if (frame.getClassName().startsWith(skip.getKey())) {
          throw newSkip(skip.getValue(), message);
        }
      }
    }
  }

  private static RuntimeException newSkip(String className, String message) {
    try {
      return Class.forName(className, true, Thread.currentThread().getContextClassLoader())
          .asSubclass(RuntimeException.class)
          .getConstructor(String.class)
          .newInstance(message);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(message, e);
    }
  }
}
