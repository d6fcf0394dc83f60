package io.github.benchsuite.calibration.scaling;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.results.Scaling;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Exploring gates on real libraries. Their time is so long that only counts decide. */
class ExploringIT {
  private static final Duration NO_BACKSTOP = Duration.ofHours(1);

  @Test
  void manyAttributesOnOneTagAreFoundInAnOldJsoup() throws Exception {
    assertThat(Exploring.JSOUP.prepare(OwnForks.onThisJdk()).count(NO_BACKSTOP).findings())
        .anySatisfy(
            finding -> {
              assertThat(finding.input()).contains("IntStream.range(0, n)");
              assertThat(finding.hotSpot()).startsWith("Attributes.indexOfKey(");
            });
  }

  @Test
  void nothingIsFoundInGson() throws ForkFailure {
    Scaling.Gate gate =
        new Gates(OwnForks.onThisJdk())
            .gatesOf(CleanText.class.getName())
            .get(0)
            .count(NO_BACKSTOP);

    assertThat(gate.status()).as(gate.toString()).isEqualTo(Status.PASSED);
  }
}
