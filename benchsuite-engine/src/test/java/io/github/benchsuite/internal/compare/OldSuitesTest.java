package io.github.benchsuite.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.plan.JmhPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OldSuitesTest {
  private static final SuiteClass SUITE = new SuiteClass("demo.Db");

  @Test
  void oldCodeWithOtherPasswordsIsPairedInOrderAndGetsItsOwn() {
    OldSuites old =
        new OldSuites(
            null,
            List.of(
                new Discovered.Registered(SUITE, List.of(open("db?pwd=a", "db?pwd=b")), List.of())),
            List.of());

    assertThat(PlannedPoint.allOf(SUITE, open("db?pwd=c", "db?pwd=d", "other"), TaskSettings.NONE))
        .extracting(
            today -> today.rowName().name(),
            today ->
                old.sideOf(today)
                    .map(side -> ((JmhPoint) side.point()).parameters().get("url"))
                    .orElse("none"))
        .containsExactly(
            tuple("open@url=db?pwd=***", "db?pwd=a"),
            tuple("open@url=db?pwd=***#2", "db?pwd=b"),
            tuple("open@url=other", "none"));
  }

  private static Declaration open(String... urls) {
    JmhDeclaration.Iterations once = new JmhDeclaration.Iterations(1, Duration.ZERO);
    JmhDeclaration jmh =
        new JmhDeclaration(
            "",
            "1.37",
            "demo.Db.open",
            "avgt",
            false,
            Map.of("url", List.of(urls)),
            new JmhDeclaration.Timings(0, 1, once, once),
            false,
            true);
    return new Declaration(
        "open",
        Optional.empty(),
        Declaration.Mode.STEADY,
        1,
        false,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        Optional.of(jmh));
  }
}
