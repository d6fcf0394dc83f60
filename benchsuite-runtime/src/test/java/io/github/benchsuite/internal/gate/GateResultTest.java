package io.github.benchsuite.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.PerfContract;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateResultTest {
  private static final Load BASE = new Load(20, 100);

  /**
   * A meter that finds the count linear. A ratio of 0 stands for a pass that is too short, and -1
   * for a base that does not end.
   *
   * @param real the function's ratio by size
   * @param twin likewise
   */
  private record Scripted(
      Meter.Kind kind,
      ToDoubleFunction<Load> real,
      ToDoubleFunction<Load> twin,
      Optional<Integer> difference)
      implements Meter {
    @Override
    public List<AxisReading> read(Role role, Load base) {
      double ratio = (role == Role.REAL ? real : twin).applyAsDouble(base);
      if (ratio < 0) {
        return List.of(
            AxisReading.skipped(GateAxis.SIZE, kind, AxisReading.Reason.NOT_REACHED)
                .stoppedAt(spot("A.b")));
      }
      return Stream.of(GateAxis.values())
          .map(
              axis ->
                  ratio == 0
                      ? AxisReading.skipped(axis, kind, AxisReading.Reason.PHASE_TOO_SHORT)
                      : AxisReading.of(
                          axis,
                          kind,
                          new AxisReading.Amounts(100, 100 * (axis == GateAxis.SIZE ? ratio : 4))))
          .toList();
    }

    @Override
    public Optional<Integer> firstDifference(Load load) {
      return difference;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4  | 4  | PASSED | The scaling gate passed.
          16 | 4  | FAILED | 4 times the size took 16.00 times the work
          4  | 16 | FAILED | points to caches, native code or waiting
          4  | 0  | PASSED | SKIPPED its time meter (phase-too-short)
          1  | 4  | PASSED | SKIPPED its work meter by size (work-not-visible)
          1  | 1  | FAILED | is under the floor
          1  | 0  | FAILED | is under the floor
          4  | 1  | FAILED | is under the floor
          """)
  void bothMetersMakeOneVerdict(double work, double time, Status status, String message) {
    GateResult outcome =
        GateResult.of(
            List.of(meter(Meter.Kind.WORK, work), meter(Meter.Kind.TIME, time)),
            BASE,
            false,
            Clock.systemUTC());

    assertThat(outcome.status()).isEqualTo(status);
    assertThat(Explanation.inFull(outcome)).contains(message, PerfContract.describe());
  }

  @Test
  void aFunctionWhoseBaseNeverEndsIsJudgedAtASmallerOneOrElseHangs() {
    GateResult exponential = withWork(load -> load.size() > 50 ? -1 : load.size() > 10 ? 100 : 5);
    GateResult hanging = withWork(load -> -1);

    assertThat(Explanation.failures(exponential))
        .singleElement()
        .asString()
        .contains("over the ceiling", "from size 25");
    assertThat(Explanation.failures(hanging))
        .singleElement()
        .asString()
        .startsWith("was stopped in A.b, after 15 s");
  }

  @Test
  void aCountThatMissedWorkCanFailAGateButNeedsTimeToPassIt() {
    GateResult linear = withIncompleteWork(4);
    GateResult quadratic = withIncompleteWork(16);

    assertThat(List.of(linear.status(), quadratic.status()))
        .containsExactly(Status.SKIPPED, Status.FAILED);
    assertThat(List.of(linear.needsTime(), quadratic.needsTime())).containsExactly(true, false);
    assertThat(Explanation.inFull(linear)).contains("SKIPPED its work meter (work-incomplete)");
  }

  @ParameterizedTest
  @CsvSource({
    // at fault, accepted, status, warnings
    "a.B$C.slow, B$C.slow, PASSED, 0",
    "a.B$C.slow, a.B.C.slow, PASSED, 0",
    "a.BigC.slow, C.slow, FAILED, 1",
    "a.B.slow a.B.slower, B.slow, FAILED, 0"
  })
  void aBreachPassesOnBothMetersIfAllTheCodeAtFaultIsAccepted(
      String atFault, String accepted, Status status, int warnings) {
    List<HotSpot> spots = Stream.of(atFault.split(" ", -1)).map(GateResultTest::spot).toList();
    List<AxisReading> readings =
        of(meter(Meter.Kind.WORK, 16), meter(Meter.Kind.TIME, 16)).readings().stream()
            .map(
                each ->
                    each.meter() == Meter.Kind.WORK && each.axis() == GateAxis.SIZE
                        ? each.at(spots)
                        : each)
            .toList();

    GateResult outcome =
        new GateResult(BASE, GateTerms.NONE, readings, Optional.empty(), Optional.empty())
            .under(accepting(accepted));

    assertThat(outcome.status()).isEqualTo(status);
    assertThat(Explanation.accepted(outcome)).hasSize(status == Status.PASSED ? 1 : 0);
    assertThat(Explanation.warnings(outcome)).hasSize(warnings);
  }

  @Test
  void aCountThatMissedWorkExcusesNoBreachByTime() {
    GateTerms terms = accepting("A.b");
    List<AxisReading> readings =
        of(meter(Meter.Kind.WORK, 16), meter(Meter.Kind.TIME, 16)).readings().stream()
            .map(
                each ->
                    each.meter() == Meter.Kind.WORK
                        ? each.at(List.of(spot("A.b"))).incomplete(terms)
                        : each)
            .toList();

    assertThat(
            new GateResult(BASE, terms, readings, Optional.empty(), Optional.empty())
                .under(terms)
                .status())
        .isEqualTo(Status.FAILED);
  }

  @Test
  void timeAloneCanFailAGateWithOwnTermsButNeitherPassAnExponentNorBlameAMethod() {
    GateTerms tight = GateTerms.NONE.withMaxExponent(1.2);

    assertThat(of(meter(Meter.Kind.TIME, 4)).under(tight).status()).isEqualTo(Status.SKIPPED);
    assertThat(of(meter(Meter.Kind.TIME, 16)).under(tight).status()).isEqualTo(Status.FAILED);
    assertThat(of(meter(Meter.Kind.TIME, 4)).under(accepting("A.b")).status())
        .isEqualTo(Status.PASSED);
    assertThat(of(meter(Meter.Kind.TIME, 16)).under(accepting("A.b")).status())
        .isEqualTo(Status.SKIPPED);
  }

  @Test
  void aSkipAloneIsNoPass() {
    GateResult outcome =
        GateResult.of(List.of(meter(Meter.Kind.TIME, 0)), BASE, false, Clock.systemUTC());

    assertThat(outcome.status()).isEqualTo(Status.SKIPPED);
    assertThat(Explanation.inFull(outcome)).doesNotContain("passed");
  }

  @Test
  void theSelfCheckPassesIfTheTwinTripsTheGate() {
    assertThat(selfChecked(load -> 4, load -> 8.5).status()).isEqualTo(Status.PASSED);
  }

  @Test
  void aFixtureThatIsTooSmallFailsAndGetsOneWithRoomToSpare() {
    GateResult outcome = selfChecked(load -> 4, load -> 4 + load.size() / 90.0);

    assertThat(outcome.status()).isEqualTo(Status.FAILED);
    assertThat(Explanation.inFull(outcome)).contains("Use baseCount(20).baseSize(1600)");
  }

  @Test
  void aFunctionThatYieldsNoRatioFailsTheSelfCheck() {
    GateResult outcome = selfChecked(load -> load.count() < 80 ? 0 : 4, load -> 16);

    assertThat(outcome.status()).isEqualTo(Status.FAILED);
    assertThat(outcome.selfCheck().orElseThrow().suggestion()).contains(new Load(80, 100));
  }

  @Test
  void noSizeIsSuggestedForATwinThatIsLinear() {
    SelfCheck.Result check = selfChecked(load -> 4, load -> 4).selfCheck().orElseThrow();

    assertThat(check.suggestion()).isEmpty();
    assertThat(check.message()).contains("Check that the twin is quadratic");
  }

  @Test
  void aTwinWithAnotherOutputProvesNothing() {
    Meter meter = new Scripted(Meter.Kind.WORK, load -> 4, load -> 16, Optional.of(3));

    assertThat(Explanation.failures(GateResult.of(List.of(meter), BASE, true, Clock.systemUTC())))
        .singleElement()
        .asString()
        .contains("differs from the function's for input 3");
  }

  private static HotSpot spot(String method) {
    return new HotSpot(method, Optional.empty(), method, List.of(method));
  }

  private static GateTerms accepting(String method) {
    return GateTerms.NONE.with(new GateTerms.Acceptance(method, "It is capped."));
  }

  private static GateResult of(Meter... meters) {
    return GateResult.of(List.of(meters), BASE, false, Clock.systemUTC());
  }

  private static Meter meter(Meter.Kind kind, double ratio) {
    return new Scripted(kind, load -> ratio, load -> 16, Optional.empty());
  }

  private static GateResult selfChecked(ToDoubleFunction<Load> real, ToDoubleFunction<Load> twin) {
    return GateResult.of(
        List.of(new Scripted(Meter.Kind.TIME, real, twin, Optional.empty())),
        BASE,
        true,
        Clock.systemUTC());
  }

  private static GateResult withIncompleteWork(double ratio) {
    List<AxisReading> readings =
        withWork(load -> ratio).readings().stream()
            .map(each -> each.incomplete(GateTerms.NONE))
            .toList();
    return new GateResult(BASE, GateTerms.NONE, readings, Optional.empty(), Optional.empty());
  }

  private static GateResult withWork(ToDoubleFunction<Load> real) {
    return GateResult.of(
        List.of(new Scripted(Meter.Kind.WORK, real, real, Optional.empty())),
        BASE,
        false,
        Clock.systemUTC());
  }
}
